/* The small things on a stage that show it going by: tufts and flowers, pebbles, weed, specks in
 * the water. Each has a place in a lattice that is fixed to the ground, so none is remembered. */
#include "render/pixel/location.h"

#include "world/luck.h"

/* A point of the lattice, with random bits that stay with it. */
typedef struct Seedling {
    vec3s at;
    uint32_t luck;
    float pixel, vigour; /* the latter falls to 0 where the scatter ends */
    float size;          /* of grass, against that beside a deer */
} Seedling;

typedef void Plant(const Location *location, const Seedling *seedling);

/* The part of the ground's patterns that is in sight, as far as a depth. */
static Box2 ground_in_sight(const LitScene *scene, float depth)
{
    const Environment *environment = &scene->environment;
    const Lens *lens = &scene->lens;
    bool flat = environment->slope == 0 && environment->swell_count == 0;
    Box2 box = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (int corner = 0; corner < 8; corner++) {
        vec3s ray = lens_ray(lens, corner & 1 ? (float)scene->image.width : 0,
                             corner & 2 ? (float)scene->image.height : 0);
        float meets =
            flat && ray.z < 0 ? glm_min((environment->level - lens->eye.z) / ray.z, depth) : depth;
        vec3s at = vec_along(lens->eye, ray, corner & 4 ? meets : glm_min(meets, lens_near(lens)));
        float along =
            at.x * environment->course.x + at.y * environment->course.y + environment->place.x;
        float across =
            at.y * environment->course.x - at.x * environment->course.y + environment->place.y;
        box = (Box2){glm_min(box.left, along), glm_min(box.top, across), glm_max(box.right, along),
                     glm_max(box.bottom, across)};
    }
    return box;
}

static bool is_in_sight(const LitScene *scene, vec3s spot, float size)
{
    float margin = size * scene->lens.focal_x / spot.z;
    return spot.z > lens_near(&scene->lens) && spot.x > -margin && spot.y > -margin &&
           spot.x < (float)scene->image.width + margin &&
           spot.y < (float)scene->image.height + margin;
}

/* Plants one about every `pitch`, out to a depth. Each is no bigger than `size`. */
static void scatter(const Location *location, Plant *plant, float pitch, float size, float depth)
{
    const LitScene *scene = location->scene;
    const Environment *environment = &scene->environment;
    int ring = (int)glm_max(roundf(environment->period / pitch), 1),
        rows = (int)roundf(LONG_PERIOD / pitch);
    float step = environment->period / (float)ring, row_step = LONG_PERIOD / (float)rows;
    Box2 box = ground_in_sight(scene, depth);
    vec2s course = environment->course;
    for (int j = (int)floorf((box.bottom + size) / row_step);
         (float)(j + 1) * row_step > box.top - size; j--) {
        for (int i = (int)floorf((box.left - size) / step); (float)i * step < box.right + size;
             i++) {
            Seedling seedling = {.luck = (uint32_t)((i % ring + ring) % ring) * 0x9E3779B1U ^
                                         (uint32_t)((j % rows + rows) % rows + rows) * 0x85EBCA77U};
            float along = ((float)i + luck_share(seedling.luck, 1)) * step - environment->place.x;
            float across =
                ((float)j + luck_share(seedling.luck, 2)) * row_step - environment->place.y;
            seedling.at =
                vec(along * course.x - across * course.y, along * course.y + across * course.x, 0);
            seedling.at.z = ground_height(environment, seedling.at.x, seedling.at.y);
            vec3s spot = lens_project(&scene->lens, seedling.at);
            seedling.size = grass_size(location);
            seedling.pixel = spot.z / scene->lens.focal_y;
            seedling.vigour = glm_clamp_zo(2.5F * (1 - spot.z / depth));
            bool dry = seedling.at.y < environment->pond.near - 0.5F ||
                       seedling.at.y > environment->pond.far + 0.5F ||
                       environment->pond.far == environment->pond.near;
            if (dry && seedling.vigour > 0 && luck_share(seedling.luck, 3) < step / pitch &&
                is_in_sight(scene, spot, size))
                plant(location, &seedling);
        }
    }
}

/* From 0 on the line that the subject is following, where nothing large may lie, to 1 beside it. */
static float clear_of_path(const Location *location, const Seedling *seedling, float width)
{
    float aside = glms_vec3_dot(seedling->at, vec_yaw(GLMS_YUP, location->pose->heading));
    return glm_smoothstep(0.6F * width, width, fabsf(aside));
}

static void add_blade(LitScene *scene, const Seedling *seedling, float height, vec3s colour)
{
    vec3s lean = vec(luck_between(seedling->luck, 4, -0.55F, 0.55F),
                     luck_between(seedling->luck, 5, -0.55F, 0.55F), 0);
    vec3s root = vec_along(seedling->at, lean, 0.07F * seedling->size),
          tip = vec_along(root, vec(lean.x, lean.y, 1), height);
    vec3s soil = scene->environment.soil[0];
    lit_scene_add_ribbon(
        scene,
        (Ribbon){RIBBON_GROWTH,
                 {root, tip},
                 {glms_vec3_scale(soil, scene->environment.sward > 0 ? 0.85F : 0.3F), colour},
                 {glm_max(0.0045F * seedling->size, 0.7F * seedling->pixel), 0.0012F},
                 .opacity = seedling->vigour});
}

/* A ring of petals round a yellow heart, or from afar a dot. */
static void add_flower(LitScene *scene, const Seedling *seedling, uint32_t rgb)
{
    enum { PETALS = 7 };
    vec3s head = glms_vec3_add(seedling->at,
                               vec(luck_between(seedling->luck, 6, -0.03F, 0.03F), 0,
                                   seedling->size * luck_between(seedling->luck, 7, 0.05F, 0.11F)));
    vec3s petal = linear_colour(rgb), stem = scene->environment.soil[0],
          heart = linear_colour(0xE0A818);
    float radius = seedling->size * luck_between(seedling->luck, 8, 0.009F, 0.015F);
    Ribbon ribbon = {RIBBON_GROWTH,
                     {seedling->at, head},
                     {stem, stem},
                     {0.002F, 0.002F},
                     .opacity = seedling->vigour};
    bool near = radius > 3 * seedling->pixel;
    if (near)
        lit_scene_add_ribbon(scene, ribbon);
    ribbon.colour[0] = ribbon.colour[1] = petal;
    ribbon.radius[0] = 0.12F * radius;
    ribbon.radius[1] = 0.2F * radius;
    float tilt = luck_between(seedling->luck, 13, -0.4F, 0.4F);
    for (int i = 0; near && i < PETALS; i++) {
        float angle = TAU * (float)i / PETALS + 9 * tilt;
        ribbon.at[0] = vec_along(head, scene->lens.forward, -0.01F);
        ribbon.at[1] =
            vec_along(vec_along(vec_along(head, scene->lens.forward, -0.03F), scene->lens.right,
                                radius * cosf(angle)),
                      scene->lens.up, radius * (0.55F * sinf(angle) + tilt * cosf(angle)));
        lit_scene_add_ribbon(scene, ribbon);
    }
    ribbon.at[0] = ribbon.at[1] = vec_along(head, scene->lens.forward, -0.06F);
    ribbon.colour[0] = ribbon.colour[1] = near ? heart : petal;
    ribbon.radius[0] = ribbon.radius[1] = (near ? 0.3F : 0.5F) * radius;
    lit_scene_add_ribbon(scene, ribbon);
}

static void plant_tuft(const Location *location, const Seedling *seedling)
{
    LitScene *scene = location->scene;
    const vec3s *soil = scene->environment.soil;
    float luck = luck_share(seedling->luck, 9),
          height = glm_max(0.055F * seedling->size, 6 * seedling->pixel) *
                   (1 + 1.2F * luck * luck * luck);
    vec3s colour =
        glms_vec3_scale(glms_vec3_lerp(soil[0], soil[1], luck_between(seedling->luck, 10, 0.1F, 1)),
                        luck_between(seedling->luck, 11, 0.85F, 1.4F));
    static const uint32_t BLOOMS[] = {0xE4E2D8, 0xE4E2D8, 0xE8C42A, 0x9C84D4};
    for (int i = 0; i < 3 && luck_share(seedling->luck, 12) < scene->environment.flowers; i++) {
        Seedling stem = *seedling;
        stem.luck = luck_of(seedling->luck, 40 + i);
        stem.at = vec_along(
            stem.at, vec(luck_between(stem.luck, 0, -1, 1), luck_between(stem.luck, 1, -2, 2), 0),
            0.06F * stem.size);
        stem.vigour *= clear_of_path(location, &stem, 0.6F);
        add_flower(scene, &stem, BLOOMS[luck_of(seedling->luck, 8) % COUNT_OF(BLOOMS)]);
    }
    for (int i = 3 + (int)(4 * luck * luck); i > 0; i--) {
        Seedling blade = *seedling;
        blade.luck = luck_of(seedling->luck, -i);
        add_blade(scene, &blade, height * luck_between(blade.luck, 0, 0.6F, 1.2F), colour);
    }
}

/* Bare earth has tall, dry tussocks. */
static void plant_straw(const Location *location, const Seedling *seedling)
{
    LitScene *scene = location->scene;
    float height =
        glm_max(0.08F, 7 * seedling->pixel) * luck_between(seedling->luck, 9, 0.5F, 1.5F);
    vec3s colour =
        glms_vec3_scale(scene->environment.soil[1], luck_between(seedling->luck, 11, 0.6F, 1.5F));
    for (int i = 0; i < 8; i++) {
        Seedling blade = *seedling;
        blade.luck = luck_of(seedling->luck, -i - 1);
        add_blade(scene, &blade, height * luck_between(blade.luck, 0, 0.6F, 1.2F), colour);
    }
}

/* In cells a tuft is one bold dab, as anything finer would only flicker. */
static void plant_dab(const Location *location, const Seedling *seedling)
{
    LitScene *scene = location->scene;
    const vec3s *soil = scene->environment.soil;
    vec3s colour = luck_share(seedling->luck, 14) < 0.5F ? glms_vec3_scale(soil[0], 0.72F)
                                                         : glms_vec3_scale(soil[1], 1.05F);
    vec3s half = glms_vec3_scale(scene->lens.right, luck_between(seedling->luck, 15, 0.03F, 0.11F));
    vec3s at = vec_along(seedling->at, scene->lens.forward, -0.3F);
    float radius = 1.1F * seedling->pixel;
    lit_scene_add_ribbon(scene, (Ribbon){RIBBON_GROWTH,
                                         {glms_vec3_sub(at, half), glms_vec3_add(at, half)},
                                         {colour, colour},
                                         {radius, radius},
                                         .opacity = 1});
}

/* A bubble, or a speck on a slide. The further one is out of focus, the larger and fainter. */
static void plant_mote(const Location *location, const Seedling *seedling)
{
    LitScene *scene = location->scene;
    const Environment *environment = &scene->environment;
    bool slide = environment->ground == GROUND_SLIDE;
    float blur = slide ? powf(luck_share(seedling->luck, 16), 4) : 0;
    float radius = glm_max(luck_between(seedling->luck, 17, 0.003F, 0.009F) + 0.06F * blur,
                           1.2F * scene->thinnest * seedling->pixel);
    vec3s at = seedling->at;
    at.z = slide ? luck_between(seedling->luck, 18, -0.8F, 1.2F)
                 : glm_lerp(environment->level, environment->surface - 0.05F,
                            luck_share(seedling->luck, 19));
    vec3s colour = vec(0.6F, 0.85F, 0.9F);
    if (slide || glms_vec3_dot(seedling->at, lens_away(&scene->lens)) > -environment->glass)
        lit_scene_add_ribbon(scene,
                             (Ribbon){blur > 0.1F ? RIBBON_MIST : RIBBON_MOTE,
                                      {at, at},
                                      {colour, colour},
                                      {radius, radius},
                                      .opacity = 0.55F * seedling->vigour / (1 + 25 * blur)});
}

/* A seedling's leaves, in a ring. */
static void add_rosette(LitScene *scene, const Seedling *seedling, float unit)
{
    float size =
        glm_min(luck_between(seedling->luck, 27, 0.08F, 0.2F), 0.025F / unit) * seedling->vigour;
    if (scene->coarse || size < 8 * seedling->pixel || !model_begin(scene, seedling->at, size, 1))
        return;
    Coat coat = coat_of(vec(0.05F, luck_between(seedling->luck, 28, 0.13F, 0.2F), 0.025F));
    coat.tip = vec(0.16F, 0.3F, 0.05F);
    coat.gloss = 0.25F;
    const Affine *to_rest = lit_scene_keep(scene, affine_shift(GLMS_VEC3_ZERO));
    for (int i = 0; i < 5; i++) {
        vec3s leaf = vec_yaw(vec(size, 0, size * luck_between(seedling->luck, 30 + i, 0.1F, 0.5F)),
                             TAU * ((float)i / 5 + luck_share(seedling->luck, 29)));
        Chain chain = {.nodes = {{seedling->at, 0.04F * size, GLMS_ZUP, .to_rest = to_rest},
                                 {vec_along(seedling->at, leaf, 0.6F), 0.22F * size, GLMS_ZUP,
                                  .to_rest = to_rest},
                                 {vec_along(seedling->at, leaf, 1.1F), 0.03F * size, GLMS_ZUP,
                                  .to_rest = to_rest}},
                       .count = 3,
                       .width = 0.3F};
        model_add_chain(scene, &chain, &coat);
    }
    model_end(scene);
}

static void add_pebble(LitScene *scene, const Seedling *seedling, float radius)
{
    vec3s at = seedling->at;
    if (radius < 3 * seedling->pixel || !model_begin(scene, at, radius, 1))
        return;
    const Affine *to_rest = lit_scene_keep(scene, affine_shift(glms_vec3_negate(at)));
    radius = radius * seedling->vigour + 1e-4F;
    vec3s half =
        vec_yaw(vec(0.45F * radius, 0, 0.1F * radius), luck_between(seedling->luck, 28, 0, TAU));
    at.z += 0.25F * radius;
    Chain chain = {
        .nodes = {{glms_vec3_add(at, half), 0.85F * radius, GLMS_ZUP, .to_rest = to_rest},
                  {glms_vec3_sub(at, half), 0.6F * radius, GLMS_ZUP, .to_rest = to_rest}},
        .count = 2,
        .width = 0.8F};
    Coat coat = coat_of(
        glms_vec3_scale(scene->environment.soil[1], luck_between(seedling->luck, 25, 0.25F, 1) *
                                                        (scene->environment.flooded ? 0.45F : 1)));
    coat.colour = glms_vec3_lerp(coat.colour, vec(0.13F, 0.115F, 0.11F),
                                 0.7F * luck_share(seedling->luck, 27));
    coat.hair = 0.5F;
    coat_add_lumps(&coat, 0.3F * radius);
    coat.pattern = PATTERN_SPOTS;
    coat.pattern_scale = 7 / radius;
    coat.marking = glms_vec3_scale(coat.colour, 0.65F);
    model_add_chain(scene, &chain, &coat);
    model_add_contact(scene, at, 0.75F * radius);
    model_end(scene);
}

/* A grain of grit is too small to be a model, so it is a dab over its own shadow. */
static void plant_grain(const Location *location, const Seedling *seedling)
{
    LitScene *scene = location->scene;
    const Environment *environment = &scene->environment;
    float radius = (0.003F + 0.009F * powf(luck_share(seedling->luck, 20), 4)) *
                   (environment->ground == GROUND_EARTH ? 1.7F : 0.75F);
    if (radius < 0.6F * seedling->pixel)
        return;
    vec3s at = vec_along(seedling->at, scene->lens.forward, -3 * radius),
          shade = vec_along(at, vec(environment->sun.x, environment->sun.y, 0), -radius);
    vec3s colour =
              glms_vec3_scale(environment->soil[1], luck_between(seedling->luck, 25, 0.35F, 1.15F)),
          dark = glms_vec3_scale(environment->soil[0], 0.3F);
    lit_scene_add_ribbon(scene, (Ribbon){RIBBON_GROWTH,
                                         {at, shade},
                                         {dark, dark},
                                         {radius, radius},
                                         .opacity = 0.7F * seedling->vigour});
    at = vec_along(vec_along(at, scene->lens.forward, -radius), GLMS_ZUP, 0.5F * radius);
    lit_scene_add_ribbon(
        scene, (Ribbon){RIBBON_GROWTH,
                        {at, vec_along(at,
                                       vec_along(environment->sun, scene->lens.right,
                                                 luck_between(seedling->luck, 26, -1.5F, 1.5F)),
                                       0.7F * radius)},
                        {glms_vec3_scale(colour, 0.6F), glms_vec3_scale(colour, 1.25F)},
                        {radius, 0.5F * radius},
                        .opacity = seedling->vigour});
}

static void add_tussock(LitScene *scene, const Seedling *seedling, float height)
{
    enum { LINKS = 3 };
    if (height < 2 * seedling->pixel)
        return;
    int before = scene->ribbon_count;
    float radius = glm_max(0.012F * height, 0.45F * seedling->pixel);
    for (int i = 0, count = (int)glm_min(1.5F * height / seedling->pixel, 60); i < count; i++) {
        uint32_t luck = luck_of(seedling->luck, -i - 1);
        float splay = luck_share(luck, 0),
              link = height * luck_between(luck, 1, 0.6F, 1.2F) / LINKS;
        vec3s out = vec_yaw(vec(splay, 0, 0), luck_between(luck, 2, 0, TAU));
        vec3s at = vec_along(seedling->at, out, 0.2F * height);
        vec3s colour =
            glms_vec3_lerp(vec(0.1F, 0.15F, 0.04F), vec(0.42F, 0.38F, 0.15F), luck_share(luck, 3));
        for (int k = 0; k < LINKS; k++) {
            float from = (float)k / LINKS, to = (float)(k + 1) / LINKS;
            vec3s next = glms_vec3_add(
                at, glms_vec3_scale_as(vec_along(GLMS_ZUP, out, 0.3F + 3 * from * to), link));
            lit_scene_add_ribbon(scene, (Ribbon){RIBBON_GROWTH,
                                                 {at, next},
                                                 {glms_vec3_scale(colour, 0.3F + from),
                                                  glms_vec3_scale(colour, 0.3F + to)},
                                                 {radius * (1.2F - from), radius * (1.2F - to)},
                                                 .opacity = seedling->vigour});
            at = next;
        }
    }
    if (scene->ribbon_count > before && model_begin(scene, seedling->at, height, 1)) {
        model_add_contact(scene, vec_along(seedling->at, GLMS_ZUP, 0.3F * height),
                          0.36F * height * seedling->vigour);
        model_end(scene);
    }
}

static void plant_grit(const Location *location, const Seedling *seedling)
{
    LitScene *scene = location->scene;
    float clear = clear_of_path(location, seedling, 1.2F);
    if (luck_share(seedling->luck, 21) < 0.06F)
        add_tussock(scene, seedling, 0.3F * clear);
    else
        add_pebble(scene, seedling,
                   0.014F + (0.012F + 0.13F * clear) * powf(luck_share(seedling->luck, 20), 4));
}

/* Sand has stones, and a tussock here and there. */
static void plant_scrub(const Location *location, const Seedling *seedling)
{
    if (luck_share(seedling->luck, 21) < 0.7F)
        add_pebble(location->scene, seedling,
                   0.01F + 0.06F * powf(luck_share(seedling->luck, 20), 5));
    else
        add_tussock(location->scene, seedling,
                    luck_between(seedling->luck, 9, 0.08F, 0.24F) *
                        clear_of_path(location, seedling, 1.2F));
}

/* A blade of grass that towers over an insect. In pixels the panorama has them, out of focus. */
static void add_stem(LitScene *scene, const Seedling *seedling, float opacity)
{
    vec3s at = seedling->at, lean = vec_along(GLMS_ZUP, scene->lens.right,
                                              luck_between(seedling->luck, 22, -0.35F, 0.35F));
    vec3s green =
        glms_vec3_scale(vec(0.1F, 0.27F, 0.04F), luck_between(seedling->luck, 23, 0.6F, 1.7F));
    lit_scene_add_ribbon(
        scene, (Ribbon){RIBBON_MOTE,
                        {at, vec_along(at, lean, luck_between(seedling->luck, 24, 3, 12))},
                        {glms_vec3_scale(green, 0.35F), glms_vec3_scale(green, 1.8F)},
                        {0.16F, 0.01F},
                        .opacity = seedling->vigour * opacity});
}

/* To an insect a grain of sand is a boulder. */
static void plant_undergrowth(const Location *location, const Seedling *seedling)
{
    LitScene *scene = location->scene;
    float beyond = glms_vec3_dot(seedling->at, lens_away(&scene->lens));
    if (scene->coarse && luck_share(seedling->luck, 21) < 0.13F * glm_smoothstep(3, 6, beyond))
        add_stem(scene, seedling, glm_smoothstep(3, 4, beyond));
    else if (luck_share(seedling->luck, 26) < 0.07F * clear_of_path(location, seedling, 2.6F))
        add_rosette(scene, seedling, location->unit);
    else
        add_pebble(scene, seedling,
                   0.025F + 0.14F * clear_of_path(location, seedling, 2.6F) *
                                powf(luck_share(seedling->luck, 20), 6));
}

/* Stones lie on the bed, and weed sways behind the swimmer. */
static void plant_bed(const Location *location, const Seedling *seedling)
{
    LitScene *scene = location->scene;
    const Environment *environment = &scene->environment;
    float beyond = glms_vec3_dot(seedling->at, lens_away(&scene->lens));
    if (beyond < 0.3F - environment->glass)
        return;
    add_pebble(scene, seedling, 0.03F + 0.17F * powf(luck_share(seedling->luck, 20), 4));
    float tallest = glm_min(0.6F * (environment->surface - environment->level), 1.2F) *
                    glm_smoothstep(0.8F, 2, beyond);
    for (int i = 0; i < 5 && luck_share(seedling->luck, 21) < 0.3F && tallest > 0; i++) {
        uint32_t luck = luck_of(seedling->luck, -i);
        vec3s at = vec_along(seedling->at, scene->lens.right, luck_between(luck, 0, -0.1F, 0.1F));
        vec3s green = glms_vec3_scale(vec(0.07F, 0.24F, 0.04F), luck_between(luck, 1, 0.5F, 1.5F));
        float link = tallest * luck_between(luck, 2, 0.07F, 0.16F);
        for (int k = 0; k < 6; k++) {
            float sway =
                luck_between(luck, 3, -0.3F, 0.3F) +
                0.3F * sinf(TAU * (environment->time + luck_share(luck, 4)) - 0.9F * (float)k);
            vec3s to = vec_along(at, vec_along(GLMS_ZUP, scene->lens.right, sway), link);
            lit_scene_add_ribbon(scene, (Ribbon){RIBBON_MOTE,
                                                 {at, to},
                                                 {green, green},
                                                 {0.004F * (float)(7 - k), 0.004F * (float)(6 - k)},
                                                 .opacity = seedling->vigour});
            at = to;
        }
    }
}

void location_dress(const Location *location)
{
    const LitScene *scene = location->scene;
    const Environment *environment = &scene->environment;
    float distance = scene->lens.distance;
    if (environment->ground == GROUND_NONE || environment->wall > 0)
        return;
    /* A wide shot thins the scatter in steps, so that its cost has a bound. */
    float sparse = exp2f(ceilf(log2f(glm_max(distance / 9, 1))));
    if (environment->flooded && !scene->coarse) {
        scatter(location, plant_bed, 0.8F * sparse, 1.3F, 2 * distance);
        location_add_wake(location);
    }
    if (environment->ground != GROUND_TURF && environment->ground != GROUND_TILES &&
        location->pose->stage == STAGE_GRASS && !scene->coarse && !is_creeping(location))
        location_add_dust(location);
    if (location->pose->stage == STAGE_TREADMILL)
        for (int i = 0; i < location->world->instance_count; i++)
            location_add_treadmill(location, location->world->instances[i].pose);
    else if (environment->flooded || environment->ground == GROUND_SLIDE)
        scatter(location, plant_mote, (scene->coarse ? 0.9F : 0.3F) * sparse, 2.5F,
                1.5F * distance);
    else if (is_creeping(location) && !location->world->landscape.scene &&
             environment->ground == GROUND_EARTH)
        scatter(location, plant_undergrowth, 0.5F * sparse, scene->coarse ? 3 : 0.4F,
                (scene->coarse ? 3.5F : 2) * distance);
    else if (scene->coarse && environment->ground != GROUND_TILES)
        scatter(location, plant_dab, 1.3F * sparse, 0.2F, 1.9F * distance);
    else if (is_creeping(location) && environment->ground == GROUND_DRIFTS)
        scatter(location, plant_grit, 0.34F * sparse, 0.4F, 2 * distance);
    else if (environment->ground == GROUND_DRIFTS && !location->world->landscape.scene &&
             location->pose->stage != STAGE_SNOW)
        scatter(location, plant_scrub, 0.6F * sparse, 0.3F,
                glm_min(3.5F * distance, 0.04F * scene->lens.focal_y));
    else if (environment->ground == GROUND_EARTH)
        scatter(location, plant_straw, 0.3F * sparse, 0.3F,
                glm_min(2.1F * distance, 0.03F * scene->lens.focal_y));
    else if (environment->ground == GROUND_TURF)
        scatter(location, plant_tuft,
                (environment->sward > 0 ? 0.33F : 0.18F) * sparse *
                    sqrtf(glm_max(grass_size(location), 1)),
                0.3F, glm_min(2.1F * distance, 0.03F * scene->lens.focal_y));
    /* Last, as it takes the most ribbons and is the least missed. */
    if (is_creeping(location) && !scene->coarse && !environment->flooded &&
        (environment->ground == GROUND_EARTH || environment->ground == GROUND_DRIFTS))
        scatter(location, plant_grain, 0.1F * sparse, 0.05F, 1.7F * distance);
}
