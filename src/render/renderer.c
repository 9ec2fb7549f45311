/* What every style shares: the framing and the overlay. */
#include "render/renderer.h"

#include <stdlib.h>

#include "render/line/drawing.h"
#include "render/line/painter.h"
#include "render/pixel/lit.h"

struct Renderer {
    Drawing drawing;
    LitRenderer *lit; /* made when first wanted, as it has threads */
    Overlay overlay;
};

static const struct {
    const char *name;
    const Painter *(*painter)(
        Charset charset); /* of a lit style, for where there is no light to be had */
} STYLES[STYLE_COUNT] = {
    [STYLE_LINES] = {"lines", lines_painter},       [STYLE_ASCII] = {"ascii", ascii_painter},
    [STYLE_BRAILLE] = {"braille", braille_painter}, [STYLE_BLOCKS] = {"blocks", blocks_painter},
    [STYLE_SHADED] = {"shaded", blocks_painter},    [STYLE_PIXELS] = {"pixels", blocks_painter},
};

const char *style_name(Style style)
{
    return STYLES[style].name;
}

float view_elevation(View view)
{
    return view == VIEW_SIDE ? 0 : view == VIEW_ISO ? PI / 6 : PI / 2;
}

View view_nearest(float elevation)
{
    return elevation < PI / 12 ? VIEW_SIDE : elevation < PI / 3 ? VIEW_ISO : VIEW_TOP;
}

Renderer *renderer_create(void)
{
    return allocate(1, sizeof(Renderer));
}

void renderer_destroy(Renderer *renderer)
{
    if (!renderer)
        return;
    drawing_destroy(&renderer->drawing);
    lit_destroy(renderer->lit);
    overlay_destroy(&renderer->overlay);
    free(renderer);
}

float renderer_proportion(Renderer *renderer, const Creature *creature, const Look *look)
{
    return framing_proportion(&drawing_model(&renderer->drawing, creature)->bounds, 0,
                              look->azimuth, look);
}

static FramingJob framing_job(Renderer *renderer, const World *world, const Look *look,
                              const Shot *shot, Rect area, float aspect)
{
    const Instance *subject = world_subject(world);
    return (FramingJob){world,
                        &drawing_model(&renderer->drawing, subject->creature)->bounds,
                        subject->pose,
                        look,
                        shot,
                        (float)area.cols,
                        (float)area.rows,
                        aspect};
}

float renderer_scale(Renderer *renderer, const Instance *subject, const Look *look, int ghosts,
                     Rect area, float aspect)
{
    Look fitted = {.azimuth = look->azimuth, .elevation = look->elevation, .zoom = 1};
    const Shot shot = {.ghost_count = ghosts, .plate = true};
    World alone = {.instances = subject, .instance_count = 1};
    FramingJob job = framing_job(renderer, &alone, &fitted, &shot, area, aspect);
    return framing_camera(&job).scale;
}

static void add_skeleton(Overlay *overlay, const FramingJob *job, const Instance *subject,
                         const Camera *camera)
{
    vec3s away = glms_vec3_scale(camera->away, camera->upright);
    Exposure exposures[EXPOSURES_MAX];
    for (int i = framing_exposures(job, camera, exposures); i-- > 0;) {
        Instance earlier = *subject;
        earlier.pose = exposures[i].pose;
        overlay_add_stick_figure(overlay, &earlier, away,
                                 glms_vec3_scale(camera->right, exposures[i].right),
                                 exposures[i].rgb);
    }
    if (job->shot->ghost_count == 0)
        overlay_add_foot_paths(overlay, subject, job->shot->stride, job->shot->stride_count);
    overlay_add_support(overlay, subject);
    overlay_add_bones(overlay, subject, away, 3 / camera->scale);
}

static bool can_light(const Look *look, const Grid *grid)
{
    bool cells = grid->palette >= PALETTE_256 && grid->charset == CHARSET_UNICODE;
    return style_is_lit(look->style) &&
           (cells || (look->style == STYLE_PIXELS && grid->cell_width > 0));
}

static void draw_lit(Renderer *renderer, const FramingJob *job, Camera camera, Grid *grid,
                     Rect area)
{
    if (!renderer->lit)
        renderer->lit = lit_create(0, 0);
    framing_keep_in_sight(job, &camera, framing_extent(job, &camera));
    Exposure exposures[EXPOSURES_MAX];
    int count = job->look->skeleton ? 0 : framing_exposures(job, &camera, exposures);
    lit_draw(renderer->lit,
             &(LitJob){job->world, job->look, job->shot, &camera, &renderer->overlay,
                       job->look->style == STYLE_PIXELS, exposures, count, job->bounds},
             grid, area);
}

void renderer_draw(Renderer *renderer, const World *world, const Look *look, const Shot *shot,
                   Grid *grid, Rect area)
{
    area = grid_clip(grid, area);
    if (area.cols == 0)
        return;
    FramingJob job = framing_job(renderer, world, look, shot, area, grid->aspect);
    Camera camera = framing_camera(&job);
    Overlay *overlay = &renderer->overlay;
    overlay->count = 0;
    if (look->skeleton)
        add_skeleton(overlay, &job, world_subject(world), &camera);
    for (int i = 0; shot->overlay && i < shot->overlay->count; i++)
        overlay_add(overlay, shot->overlay->items[i]);

    if (can_light(look, grid)) {
        draw_lit(renderer, &job, camera, grid, area);
        return;
    }
    /* The ascii style is 7-bit throughout, scenery included. */
    Grid limited = *grid;
    limited.charset = look->style == STYLE_ASCII ? CHARSET_ASCII : grid->charset;
    drawing_draw(&renderer->drawing, &job, overlay,
                 (Canvas){.grid = &limited,
                          .area = area,
                          .camera = &camera,
                          .painter = STYLES[look->style].painter(limited.charset)});
}
