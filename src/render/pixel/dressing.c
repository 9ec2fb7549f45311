/* The small things on a stage that show it going by: plants, pebbles, specks in the water. */
#include "render/pixel/plants.h"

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

static void add_pebble(LitScene *scene, const Seedling *seedling, float radius)
{
    vec3s at = seedling->at;
    if (radius < 3 * seedling->pixel || !model_begin(scene, at, radius, 1))
        return;
    model_defocus(scene);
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

static void plant_grit(const Location *location, const Seedling *seedling)
{
    LitScene *scene = location->scene;
    /* Feet that are many spread wide. */
    float feet = (float)world_subject(location->world)->creature->rig.foot_count;
    float clear = clear_of_path(location, seedling, 0.6F + 0.16F * feet);
    if (luck_share(seedling->luck, 21) < 0.06F)
        add_tussock(scene, seedling, 0.3F * clear);
    else
        add_pebble(scene, seedling,
                   0.014F + (0.012F + 0.13F * clear) * powf(luck_share(seedling->luck, 20), 4));
}

/* Sand has stones, and a tussock here and there. */
static void plant_scrub(const Location *location, const Seedling *seedling)
{
    if (luck_share(seedling->luck, 21) < 0.82F)
        add_pebble(location->scene, seedling,
                   0.01F + 0.06F * clear_of_path(location, seedling, 0.7F) *
                               powf(luck_share(seedling->luck, 20), 5));
    else
        add_tussock(location->scene, seedling,
                    (0.08F + 0.3F * glm_pow2(luck_share(seedling->luck, 9))) *
                        clear_of_path(location, seedling, 1.2F));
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
    add_pebble(scene, seedling, 0.04F + 0.24F * powf(luck_share(seedling->luck, 20), 3));
    float tallest = glm_min(0.6F * (environment->surface - environment->level), 1.2F) *
                    glm_smoothstep(0.8F, 2, beyond);
    if (luck_share(seedling->luck, 21) < 0.16F && tallest > 0)
        add_weed(scene, seedling, 0.8F * tallest);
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
        scatter(location, plant_bed, 0.6F * sparse, 1.3F, 2 * distance);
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
        scatter(location, plant_scrub, 0.5F * sparse, 0.3F,
                glm_min(3.5F * distance, 0.04F * scene->lens.focal_y));
    else if (environment->ground == GROUND_EARTH)
        scatter(location, plant_straw, 0.3F * sparse, 0.3F,
                glm_min(2.1F * distance, 0.03F * scene->lens.focal_y));
    else if (environment->ground == GROUND_TURF)
        scatter(location, plant_tuft,
                (environment->sward > 0 ? 0.4F : 0.18F) * sparse *
                    sqrtf(glm_max(grass_size(location), 1)),
                0.3F, glm_min(2.1F * distance, 0.03F * scene->lens.focal_y));
    if (environment->sward > 0 && scene->lens.aperture > 0)
        scatter(location, plant_long_grass, 0.6F * sparse, 0.6F, 2.3F * distance);
    /* Last, as it takes the most ribbons and is the least missed. */
    if (is_creeping(location) && !scene->coarse && !environment->flooded &&
        (environment->ground == GROUND_EARTH || environment->ground == GROUND_DRIFTS))
        scatter(location, plant_grain, 0.1F * sparse, 0.05F, 1.7F * distance);
}
