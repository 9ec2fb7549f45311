/* A frame is staged on one thread, as a LitScene, and then shaded on all of them, a row of tiles
 * at a time. For cells it is shaded small and plain, and each row is fitted with glyphs. */
#include "render/pixel/lit.h"

#include <stdlib.h>
#include <string.h>

#include "render/pixel/cells.h"
#include "render/pixel/location.h"
#include "render/pixel/workers.h"

/* All that the sky's pixels depend on. */
typedef struct SkyKey {
    Sky sky;
    Lens lens; /* but for its eye */
    vec3s sun;
    float vignette;
    int width, height, coarse, flat, monochrome;
} SkyKey;

enum { SKY_TILES_MAX = 4096 };

struct LitRenderer {
    SkyKey sky_key;
    Workers *workers;
    void (*shade_row)(const LitScene *scene, int row);
    LitScene scene;
    Image samples; /* for cells */
    Grid *grid;
    Rect area;
};

LitRenderer *lit_create(int threads, int vector_width)
{
    LitRenderer *renderer = allocate(1, sizeof *renderer);
    *renderer = (LitRenderer){.workers = workers_create(threads), shade_row_4, lit_scene_create()};
    renderer->scene.sky_tiles = allocate(SKY_TILES_MAX, sizeof(SkyTile));
#ifdef __x86_64__
    if (vector_width != 4 && __builtin_cpu_supports("avx2"))
        renderer->shade_row = shade_row_8;
    if (vector_width % 16 == 0 && __builtin_cpu_supports("avx512dq"))
        renderer->shade_row = shade_row_16;
#else
    (void)vector_width;
#endif
    return renderer;
}

void lit_destroy(LitRenderer *renderer)
{
    if (!renderer)
        return;
    workers_destroy(renderer->workers);
    free(renderer->scene.sky_tiles);
    lit_scene_destroy(&renderer->scene);
    image_destroy(&renderer->samples);
    free(renderer);
}

/* The hip's height, or more for a creature that is long and low. */
static float size_of(const Rig *rig)
{
    vec3s low = rig->joints[0].rest, high = low;
    for (int i = 1; i < rig->joint_count; i++) {
        low = glms_vec3_minv(low, rig->joints[i].rest);
        high = glms_vec3_maxv(high, rig->joints[i].rest);
    }
    return glm_max(rig->hip_height, 0.35F * glms_vec3_max(glms_vec3_sub(high, low)));
}

static void stage_frame(LitScene *scene, const LitJob *job, Rect area)
{
    const World *world = job->world;
    const Instance *subject = world_subject(world);
    Location location = {scene,
                         world,
                         job->look,
                         job->shot,
                         subject->pose,
                         place_plus(job->camera->origin, job->camera->target),
                         size_of(&subject->creature->rig)};
    lit_scene_clear(scene);
    scene->lens = location_lens(&location, job, area);
    location_set_environment(&location);
    for (int i = 0; i < world->instance_count; i++) {
        const Instance *instance = &world->instances[(world->subject + i) % world->instance_count];
        location_add_creature(&location, instance,
                              i == 0 && job->look->skeleton ? PRESENCE_GLASS : PRESENCE_SOLID);
        if (scene->environment.polish > 0 && terrain_is_flat(&subject->pose->terrain))
            location_add_creature(&location, instance, PRESENCE_MIRRORED);
    }
    for (int i = 0; i < job->exposure_count; i++)
        location_add_exposure(&location, &job->exposures[i], (float)i / (float)job->exposure_count);
    if (world->landscape.scene && !job->look->bare && !job->shot->plate &&
        subject->pose->stage != STAGE_SLIDE && !scene->environment.flooded)
        location_add_props(&location);
    location_dress(&location);
    location_annotate(&location, job->overlay);
    lit_scene_sort(scene);
}

static void forget_changed_sky(LitRenderer *renderer)
{
    LitScene *scene = &renderer->scene;
    const Environment *environment = &scene->environment;
    SkyKey key = {environment->sky,      scene->lens,        environment->sun,
                  environment->vignette, scene->image.width, scene->image.height,
                  scene->coarse,         scene->flat,        environment->monochrome};
    key.lens.eye = GLMS_VEC3_ZERO;
    int across = scene->image.width / TILE + 1, first = 0;
    int tiles = int_min(across * (scene->image.height / TILE + 1), SKY_TILES_MAX);
    /* The sky above a range that has moved is as it was. */
    SkyKey unmoved = key;
    float highest = -1;
    for (int i = 0; i < RANGES; i++) {
        Range *range = &unmoved.sky.ranges[i];
        if (range->shift != renderer->sky_key.sky.ranges[i].shift)
            highest = glm_max(highest, range_top(range) + unmoved.sky.apron);
        range->shift = renderer->sky_key.sky.ranges[i].shift;
    }
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): a false alarm only costs a frame */
    if (tiles == scene->sky_tile_count && memcmp(&unmoved, &renderer->sky_key, sizeof key) == 0) {
        float top = key.lens.y - 1.2F * highest * key.lens.focal_y / key.lens.panorama - 2;
        bool level = key.lens.forward.z == 0;
        first = highest < 0 ? tiles : level ? (int)glm_max(top, 0) / TILE * across : 0;
    }
    renderer->sky_key = key;
    scene->sky_tile_count = tiles;
    for (int i = first; i < tiles; i++) {
        memset(scene->sky_tiles[i].known, false, sizeof scene->sky_tiles[i].known);
        scene->sky_tiles[i].finished = false;
    }
}

static void finish_row(const void *context, int row)
{
    const LitRenderer *renderer = context;
    renderer->shade_row(&renderer->scene, row);
    if (!renderer->scene.coarse)
        return;
    int rows = TILE / CELL_SAMPLES_DOWN;
    for (int i = row * rows; i < int_min((row + 1) * rows, renderer->area.rows); i++)
        cells_fit_row(&renderer->scene.image, i, renderer->grid, renderer->area);
}

static Image samples_for(LitRenderer *renderer, Rect area)
{
    int width = area.cols * CELL_SAMPLES_ACROSS, height = area.rows * CELL_SAMPLES_DOWN;
    Image *samples = &renderer->samples;
    if (width > samples->width || height > samples->height) {
        Image larger =
            image_create(int_max(width, samples->width), int_max(height, samples->height));
        image_destroy(samples);
        *samples = larger;
    }
    return image_part(samples, 0, 0, width, height);
}

void lit_draw(LitRenderer *renderer, const LitJob *job, Grid *grid, Rect area)
{
    LitScene *scene = &renderer->scene;
    scene->coarse = !job->pixels || grid->cell_width == 0;
    scene->image = scene->coarse ? samples_for(renderer, area) : grid_image(grid, area);
    scene->flat = scene->coarse && grid->palette < PALETTE_RGB;
    scene->thinnest = scene->coarse ? 1.1F : 0.45F;
    renderer->grid = grid;
    renderer->area = area;
    stage_frame(scene, job, area);
    forget_changed_sky(renderer);
    workers_run(renderer->workers, finish_row, renderer, (scene->image.height + TILE - 1) / TILE);
    if (!scene->coarse)
        grid_show_image(grid, area);
}
