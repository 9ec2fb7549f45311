/* The light and the surroundings, from a scene or from the subject's stage, which is a scene built
 * in. On a stage the sun stands over the camera's shoulder wherever the camera goes, as a
 * photographer would have it; in a scene it keeps the hour. */
#include "render/pixel/location.h"

#include "render/motion_bounds.h"

/* A scene, and what else there is to a country that has no props. */
typedef struct Country {
    Scene scene;
    TreeForm trees; /* of the last skyline */
    float wooded, flowers;
    float evening; /* how far the sun has sunk from its usual height, as a share of that */
} Country;

static const Country COUNTRIES[HABITAT_COUNT] = {
    [HABITAT_MEADOW] = {{.zenith_rgb = 0x3572C4,
                         .horizon_rgb = 0xD3E2EA,
                         .clouds = 0.45F,
                         .haze = 0.3F,
                         .skylines = {{0x5E6068, 0.105F, 1, 0, 0.42F},
                                      {0x2A4C34, 0.05F, 0, 0.005F, 0},
                                      {0x24462C, 0.002F, 0, 0.045F, 0}},
                         .skyline_count = 3,
                         .soil = SOIL_GRASS,
                         .soil_rgb = {0x4E6E32, 0xA6A454}},
                        .trees = TREES_CONIFER,
                        .wooded = 0.55F,
                        .flowers = 0.16F,
                        .evening = 0},
    [HABITAT_WOODLAND] = {{.zenith_rgb = 0x4A82C4,
                           .horizon_rgb = 0xDCE4DE,
                           .clouds = 0.3F,
                           .haze = 0.5F,
                           .skylines = {{0x3E6058, 0.1F, 0.2F, 0.004F, 0},
                                        {0x2A4C34, 0.035F, 0, 0.016F, 0},
                                        {0x2A4E2C, 0.004F, 0, 0.1F, 0}},
                           .skyline_count = 3,
                           .soil = SOIL_GRASS,
                           .soil_rgb = {0x4C6C31, 0xA29E52}},
                          .trees = TREES_CONIFER,
                          .wooded = 0.75F,
                          .flowers = 0.05F,
                          .evening = 0.18F},
    [HABITAT_PASTURE] = {{.zenith_rgb = 0x3A7AD0,
                          .horizon_rgb = 0xD8E6EE,
                          .clouds = 0.55F,
                          .haze = 0.3F,
                          .skylines = {{0x4C7470, 0.055F, 0.1F, 0, 0},
                                       {0x5C8040, 0.028F, 0, 0, 0},
                                       {0x3E642A, 0.003F, 0, 0.066F, 0}},
                          .skyline_count = 3,
                          .soil = SOIL_GRASS,
                          .soil_rgb = {0x4C7232, 0x98A44C}},
                         .trees = TREES_BROADLEAF,
                         .wooded = 0.55F,
                         .flowers = 0.12F,
                         .evening = 0.1F},
    [HABITAT_SAVANNA] = {{.zenith_rgb = 0x4484D4,
                          .horizon_rgb = 0xEEE8DC,
                          .clouds = 0.4F,
                          .haze = 0.45F,
                          .skylines = {{0x6C7090, 0.07F, 0.5F, 0, 0},
                                       {0x74784C, 0.012F, 0, 0.002F, 0},
                                       {0x485C28, 0.002F, 0, 0.062F, 0}},
                          .skyline_count = 3,
                          .soil = SOIL_GRASS,
                          .soil_rgb = {0x787A3C, 0xC4AA60}},
                         .trees = TREES_ACACIA,
                         .wooded = 0.45F,
                         .flowers = 0,
                         .evening = 0.28F},
    [HABITAT_DESERT] = {{.zenith_rgb = 0x2C6CC8,
                         .horizon_rgb = 0xE4DED4,
                         .clouds = 0.2F,
                         .haze = 0.15F,
                         .skylines = {{0x7C5C4C, 0.065F, 0.7F, 0, 0},
                                      {0x9A7048, 0.014F, 0, 0, 0},
                                      {0x646E40, 0.002F, 0, 0.022F, 0}},
                         .skyline_count = 3,
                         .soil = SOIL_SAND,
                         .soil_rgb = {0xA68860, 0xBAA07A}},
                        .trees = TREES_BROADLEAF,
                        .wooded = 0.35F,
                        .flowers = 0,
                        .evening = 0.06F},
    [HABITAT_SHORE] = {{.zenith_rgb = 0x3070CC,
                        .horizon_rgb = 0xCFE2F0,
                        .clouds = 0.55F,
                        .haze = 0,
                        .skylines = {{0x5C7068, 0.022F, 0.6F, 0, 0}},
                        .skyline_count = 1,
                        .soil = SOIL_SAND,
                        .soil_rgb = {0xA4906E, 0xB8A688},
                        .water = {true, 0x145C80, .waves = 0.8F}},
                       .trees = TREES_EDGE},
};
static const Scene WINTER = {.zenith_rgb = 0x3670C8,
                             .horizon_rgb = 0xC6DAF0,
                             .clouds = 0.3F,
                             .haze = 0.2F,
                             .skylines = {{0x566078, 0.11F, 1, 0, 0.7F},
                                          {0x4F6A78, 0.028F, 0, 0.005F, 0},
                                          {0x24423C, 0.004F, 0, 0.018F, 0}},
                             .skyline_count = 3,
                             .soil = SOIL_SNOW,
                             .soil_rgb = {0xB4C4E2, 0xD0DAEC}};
static const Scene LAKE = {.zenith_rgb = 0x3A74CC,
                           .horizon_rgb = 0xCFE2EE,
                           .clouds = 0.45F,
                           .haze = 0.15F,
                           .skylines = {{0x6A7080, 0.07F, 1, 0, 0.3F},
                                        {0x35603F, 0.022F, 0, 0.004F, 0},
                                        {0x24492C, 0.003F, 0, 0.01F, 0}},
                           .skyline_count = 3,
                           .soil = SOIL_SAND,
                           .water.rgb = 0x187A98};
static const Scene STUDIO = {.zenith_rgb = 0x245868,
                             .horizon_rgb = 0xB8D8D0,
                             .haze = 4,
                             .soil = SOIL_FLOOR,
                             .soil_rgb = {0x628480, 0x74948E}};
static const Scene LABORATORY = {.zenith_rgb = 0x0C1820,
                                 .horizon_rgb = 0x4C6C84,
                                 .haze = 4,
                                 .soil = SOIL_FLOOR,
                                 .soil_rgb = {0x485868, 0x526272}};
static const Scene SLIDE = {
    .zenith_rgb = 0x5090B0, .horizon_rgb = 0xC0E8F0, .soil_rgb = {0x04121E, 0x14465A}};
static const Scene PLATE = {.zenith_rgb = 0x808080,
                            .horizon_rgb = 0xB8B8B8,
                            .soil = SOIL_FLOOR,
                            .soil_rgb = {0x9A9A9A, 0x9A9A9A},
                            .monochrome = true};
/* What a meadow is to an insect or a lizard. */
static const Scene UNDERGROWTH = {.zenith_rgb = 0x3F7030,
                                  .horizon_rgb = 0x94A85C,
                                  .haze = 3,
                                  .soil = SOIL_EARTH,
                                  .soil_rgb = {0x6A563E, 0x9C8866}};

static const uint32_t ICE[] = {0x6F9ABC, 0xB9D2E6}, BED[] = {0xB0A884, 0xE4D4A4};
/* Of xterm's 256 colours, the one green against which every coat shows. */
static const uint32_t LAWN[] = {0x44702E, 0x829A40};

/* The turn of the mountains that puts no peak behind a creature's head. */
static const float PEAKS = 0.347F;

/* The ripples' own period, in seconds. */
static const double WAVE_SECONDS = 2.5;

/* In 256 colours dry ground is the colour of the coats that are on it, so there it is green. */
static const Country *country_of(const Location *location)
{
    Habitat habitat = world_subject(location->world)->creature->habitat;
    bool dry = habitat == HABITAT_SAVANNA || habitat == HABITAT_DESERT;
    return &COUNTRIES[dry && location->scene->flat ? HABITAT_PASTURE : habitat];
}

static const Scene *scene_of_stage(const Location *location)
{
    Stage stage = location->pose->stage;
    if (stage == STAGE_SLIDE)
        return &SLIDE;
    if (location->shot->plate)
        return &PLATE;
    if (location->world->landscape.scene)
        return location->world->landscape.scene;
    if (stage == STAGE_FLOOR)
        return &STUDIO;
    if (stage == STAGE_TREADMILL)
        return &LABORATORY;
    if (stage == STAGE_SNOW || stage == STAGE_ICE)
        return &WINTER;
    if (stage == STAGE_WATER)
        return &LAKE;
    const Scene *country = &country_of(location)->scene;
    return is_creeping(location) && country->soil == SOIL_GRASS ? &UNDERGROWTH : country;
}

static void set_soil(Environment *environment, GroundKind ground, const uint32_t rgb[2])
{
    environment->ground = ground;
    for (int i = 0; i < 2; i++)
        environment->soil[i] = linear_colour(rgb[i]);
}

static void set_scene(Environment *environment, const Scene *scene)
{
    static const GroundKind KINDS[SOIL_COUNT] = {[SOIL_GRASS] = GROUND_TURF,
                                                 [SOIL_EARTH] = GROUND_EARTH,
                                                 [SOIL_SAND] = GROUND_DRIFTS,
                                                 [SOIL_SNOW] = GROUND_DRIFTS,
                                                 [SOIL_FLOOR] = GROUND_TILES};
    static const float HAZES[RANGES] = {0.36F, 0.25F, 0.15F};
    Sky *sky = &environment->sky;
    set_soil(environment, scene == &SLIDE ? GROUND_SLIDE : KINDS[scene->soil], scene->soil_rgb);
    sky->zenith = linear_colour(scene->zenith_rgb);
    sky->horizon = linear_colour(scene->horizon_rgb);
    sky->clouds = scene->clouds;

    environment->monochrome = scene->monochrome;
    environment->flowers = 0.05F;
    for (int i = 0; i < scene->skyline_count; i++) {
        const Skyline *line = &scene->skylines[i];
        sky->ranges[i] = (Range){linear_colour(line->rgb),
                                 line->height,
                                 line->crags,
                                 line->trees,
                                 .snow = line->snow,
                                 .haze = glm_min(HAZES[i] * (0.8F + scene->haze), 0.9F)};
    }
}

/* With no skyline and no sea, the ground is lost in the haze altogether. */
static void set_haze(LitScene *lit, const Scene *scene)
{
    bool open = scene->skyline_count == 0 && !scene->water.present;
    lit->environment.veil = open ? 1 : lit->flat ? 0 : lit->coarse ? 0.16F : 0.3F;
    lit->environment.haze = (0.001F + 0.02F * scene->haze) / (open ? 1 : 0.3F);
}

/* As the sun sinks its light reddens, the horizon glows and the zenith deepens. */
static void set_sun(Environment *environment, vec3s sun)
{
    Sky *sky = &environment->sky;
    float dusk = glm_smoothstep(0.55F, 0.02F, sun.z), height = glm_max(sun.z, 0.16F);
    vec3s level = vec_unit(vec(sun.x, sun.y, 0), vec(0, -1, 0));
    environment->sun = vec_along(vec(0, 0, height), level, sqrtf(1 - height * height));
    environment->sun_right = vec(-level.y, level.x, 0);
    environment->sun_up = glms_vec3_cross(environment->sun, environment->sun_right);
    sky->sunlight = glms_vec3_lerp(vec(2.0F, 1.82F, 1.48F), vec(2.3F, 1.28F, 0.56F), dusk);
    sky->skylight = glms_vec3_lerp(vec(0.27F, 0.38F, 0.54F), vec(0.25F, 0.25F, 0.42F), dusk);
    sky->horizon = glms_vec3_lerp(sky->horizon, vec(1, 0.55F, 0.27F), 0.85F * dusk * dusk);
    sky->zenith = glms_vec3_lerp(sky->zenith, vec(0.08F, 0.12F, 0.34F), 0.7F * dusk);
    vec3s soil = glms_vec3_lerp(environment->soil[0], environment->soil[1], 0.5F);
    sky->plain = glms_vec3_mul(soil, vec_along(sky->skylight, sky->sunlight, 0.45F));
    environment->bounce = glms_vec3_add(glms_vec3_scale(soil, 0.3F), vec(0.21F, 0.18F, 0.14F));
}

static void set_terrain(Environment *environment, const Location *location)
{
    const Terrain *terrain = &location->pose->terrain;
    float unit = location->unit;
    environment->slope = terrain->gradient;
    environment->level =
        (float)((terrain->gradient * location->origin.x - location->pose->ground) / unit);
    for (int i = 0; terrain->hills > 0 && i < TERRAIN_WAVES; i++) {
        TerrainWave wave = terrain_wave_from(terrain, i, location->origin);
        environment->swells[environment->swell_count++] =
            (TerrainWave){wave.amplitude / unit, wave.kx * unit, wave.ky * unit, wave.phase};
    }
}

/* A loop's patterns run along the subject's way, and repeat in the length of the loop. */
static void lay_patterns(Environment *environment, const Location *location)
{
    float loop = location->shot->loop, heading = loop > 0 ? location->pose->heading : 0;
    vec2s course = {{cosf(heading), sinf(heading)}};
    Place at = {location->origin.x / location->unit, location->origin.y / location->unit};
    environment->course = course;
    environment->period = loop > 0 ? loop / location->unit : LONG_PERIOD;
    environment->place.x =
        wrap_phase((at.x * course.x + at.y * course.y) / environment->period) * environment->period;
    environment->place.y = (float)remainder(at.y * course.x - at.x * course.y, LONG_PERIOD);
    environment->time = loop > 0 ? environment->place.x / environment->period
                                 : wrap_phase(location->pose->time / WAVE_SECONDS);
}

/* The ranges move by whole pixels, so that most frames find the sky as it was. */
static void set_parallax(Environment *environment, const Location *location)
{
    const double nearest = 900; /* units to the nearest range */
    const Lens *lens = &location->scene->lens;
    float pixels = lens->focal_x / lens->panorama; /* to a radian */
    double aside =
        (location->origin.x * lens->right.x + location->origin.y * lens->right.y) / location->unit;
    environment->sky.ranges[0].shift = PEAKS;
    for (int i = 1; i < RANGES && location->shot->loop <= 0 && !location->scene->coarse; i++)
        environment->sky.ranges[i].shift =
            wrap_phase(round(aside * i * i / (4 * nearest) * pixels) / pixels / TAU);
}

static void flood(Environment *environment, const Location *location, const Scene *scene)
{
    const Lens *lens = &location->scene->lens;
    float lowest = lens->eye.z +
                   lens->distance * lens_ray(lens, lens->x, (float)location->scene->image.height).z;
    set_soil(environment, GROUND_DRIFTS, BED);
    environment->flooded = true;
    environment->bounce = vec(0.48F, 0.5F, 0.48F);
    environment->water = linear_colour(scene->water.rgb ? scene->water.rgb : LAKE.water.rgb);
    environment->turbidity = glm_min(9 / lens->distance, 1);
    const Field *field = &location->world->field;
    float deepest =
        glm_min(location->pose->at[0].z + field->centre.z - field->reach.z, 0) / location->unit;
    environment->level = glm_min(lens->forward.z > -0.1F ? 0.95F * lowest : 0,
                                 deepest - 1.2F / environment->turbidity);
    /* From above, a ray has come a long way down through it before it meets a fish. */
    environment->turbidity *= glm_lerp(1, 0.4F, glm_smoothstep(0.05F, 0.3F, -lens->forward.z));
    vec3s away = lens_away(lens);
    float school = fabsf(field->reach.x * away.x) + fabsf(field->reach.y * away.y) -
                   glms_vec3_dot(field->centre, away);
    school *= location->world->instance_count > 1 ? 1 / location->unit : 0;
    environment->glass = 0.55F + 0.9F * fabsf(sinf(location->pose->heading - lens->azimuth)) +
                         school + 12 * lens->distance * lens->forward.z * lens->forward.z;
}

static void add_pond(Environment *environment, const Location *location, const Scene *scene)
{
    float near, far;
    if (!landscape_water(&location->world->landscape, &location->pose->terrain, &near, &far))
        return;
    environment->water = linear_colour(scene->water.rgb);
    environment->pond = (Pond){(float)(near - location->origin.y) / location->unit,
                               glm_min((float)(far - location->origin.y) / location->unit, 1e6F),
                               scene->water.waves};
}

/* Muybridge stood dark animals before a white wall, and pale ones before a black. */
static bool is_pale(const Location *location)
{
    const Instance *subject = world_subject(location->world);
    const Creature *creature = subject->creature;
    for (int i = 0; i < creature->shape_count; i++)
        if (creature->shapes[i].trunk)
            return glms_vec3_min(coat_for_shape(&creature->shapes[i], subject, 1).colour) > 0.4F;
    return false;
}

/* The sea is behind a walker, and under a flyer. */
static void set_country(Environment *environment, const Location *location, const Country *country)
{
    Range *nearest = &environment->sky.ranges[RANGES - 1];
    nearest->form = location->scene->flat ? TREES_EDGE : country->trees;
    nearest->wooded = country->wooded;
    nearest->haze *= 0.6F;
    /* In cells, tall trees would be taken for part of the creature. */
    nearest->trees = glm_min(nearest->trees, location->scene->flat     ? 0.012F
                                             : location->scene->coarse ? 0.025F
                                                                       : 1);
    environment->flowers = country->flowers;
    if (location->scene->flat && environment->ground == GROUND_TURF)
        set_soil(environment, GROUND_TURF, LAWN);
    /* Each creature has its own part of the country, unless there are peaks to keep clear of. */
    if (country->scene.skylines[0].snow == 0) {
        environment->sky.drift = wrap_phase(7 * location->unit);
        for (int i = 0; i < RANGES; i++)
            environment->sky.ranges[i].shift += environment->sky.drift;
    }
    if (!country->scene.water.present)
        return;
    environment->water = linear_colour(country->scene.water.rgb);
    float shore = 4 - (float)(location->origin.y / location->unit);
    /* The beach slips away beneath one that takes off. */
    environment->pond = (Pond){glm_max(shore, 2) - 100 * glm_pow2(aloft(location)), 1e6F,
                               country->scene.water.waves};
}

/* Behind a creature alone on its stage, the distance is out of focus. On the level, the panorama
 * also has the far fields, which lets them roll, and lets trees stand out in them. */
static void set_distance(Environment *environment, const Location *location, const Scene *scene)
{
    Sky *sky = &environment->sky;
    const Country *country = country_of(location);
    float height = (float)location->scene->image.height;
    bool shallow = scene != location->world->landscape.scene && height >= 400;
    sky->defocus = shallow && scene->skyline_count > 0;
    if (shallow)
        location->scene->lens.aperture = (is_creeping(location) ? 0.05F : 0.018F) * height;
    if (scene != &country->scene || country->scene.water.present ||
        location->pose->stage == STAGE_SKY || !terrain_is_flat(&location->pose->terrain) ||
        location->scene->lens.forward.z != 0)
        return;
    sky->apron = 0.034F;
    for (int i = 0; i < 2; i++)
        sky->fields[i] =
            glms_vec3_mul(environment->soil[i], vec_along(sky->skylight, sky->sunlight, 0.6F));
}

static void set_stage(Environment *environment, const Location *location, const Scene *scene)
{
    const Landscape *landscape = &location->world->landscape;
    Stage stage = location->pose->stage;
    if (scene == &PLATE || scene->rules > 0) {
        bool own = scene == &PLATE;
        environment->wall =
            1.3F + (own ? 0 : (float)(landscape->north - location->origin.y) / location->unit);
        environment->wall_pitch = own ? 0.1F : scene->rules * landscape->scale / location->unit / 5;
        bool pale = is_pale(location);
        environment->sky.zenith = linear_colour(pale ? 0x242424 : 0xD2D2D2);
        environment->sky.horizon = linear_colour(pale ? 0xB8B8B8 : 0x505050);
        environment->level -= stage == STAGE_WATER ? 2 : 0;
        return;
    }
    if (scene == &country_of(location)->scene)
        set_country(environment, location, country_of(location));
    if (!location->scene->coarse) {
        environment->vignette = scene == &LABORATORY || scene == &STUDIO ? 0.55F : 0.2F;
        environment->sky.thicket = scene == &UNDERGROWTH;
        environment->sky.lamps = scene == &STUDIO ? 0.5F : 0;
        if (location->world->instance_count == 1)
            set_distance(environment, location, scene);
        environment->sward =
            environment->ground == GROUND_TURF && location->scene->lens.forward.z > -0.3F
                ? 0.07F * glm_min(grass_size(location), 1.35F)
                : 0;
    }
    if (stage == STAGE_WATER)
        flood(environment, location, scene);
    else if (scene == landscape->scene)
        add_pond(environment, location, scene);
    if (stage == STAGE_TREADMILL)
        environment->level -= TREADMILL_DEPTH;
    if (stage == STAGE_ICE)
        set_soil(environment, GROUND_ICE, ICE);
    if (environment->ground == GROUND_DRIFTS && stage != STAGE_WATER)
        location_leave_dents(location);
    environment->polish = stage == STAGE_ICE                             ? 3
                          : scene == &STUDIO && !location->scene->coarse ? 0.33F
                                                                         : 0;
}

/* The sine of its elevation. A laboratory's lamp hangs high, to put the shadow on a treadmill's
 * belt, and a low sun would part a creeping thing from its shadow. */
static float sun_height(const Location *location, const Scene *scene)
{
    const Country *country = country_of(location);
    if (location->look->bare)
        return 0.63F;
    if (scene == &LABORATORY || is_creeping(location))
        return scene == &LABORATORY ? 0.92F : 0.72F;
    return 0.7F * (1 - (scene == &country->scene ? country->evening : 0));
}

static vec3s sun_on_stage(const Location *location, const Scene *scene)
{
    float azimuth = location->scene->lens.azimuth;
    float side = face_side(location, azimuth, 1.1F, 0.7F);
    /* From above, a shadow that fell away from the eye would hide behind what lies on the ground.
     */
    float above =
        is_creeping(location) ? glm_smoothstep(0.2F, 0.5F, -location->scene->lens.forward.z) : 0;
    return vec_yaw(vec(0.64F * side, glm_lerp(-0.48F, 0.05F, above), sun_height(location, scene)),
                   azimuth);
}

void location_set_environment(const Location *location)
{
    const Look *look = location->look;
    const Landscape *landscape = &location->world->landscape;
    const Scene *scene = look->bare ? &COUNTRIES[HABITAT_MEADOW].scene : scene_of_stage(location);
    Environment *environment = &location->scene->environment;
    *environment = (Environment){0};
    set_scene(environment, scene);
    set_haze(location->scene, scene);
    set_sun(environment,
            scene == landscape->scene ? scene_sun(landscape->hour) : sun_on_stage(location, scene));
    environment->back = vec_yaw(vec(-0.62F * sun_side(location->scene), 0.3F, 0.72F),
                                location->scene->lens.azimuth);
    /* xterm's 256 colours have few dark ones and few faint ones, so the light is even and white,
     * with no rim. */
    if (location->scene->flat) {
        environment->sky.sunlight = vec(1.6F, 1.52F, 1.38F);
        environment->sky.skylight = vec(0.42F, 0.41F, 0.4F);
        environment->bounce = vec(0.58F, 0.54F, 0.47F);
        environment->back = GLMS_VEC3_ZERO;
    }
    /* Grains of sand or snow light each other. */
    environment->ground_shade =
        vec_along(environment->sky.skylight, environment->soil[1],
                  environment->ground == GROUND_DRIFTS && !location->scene->flat ? 0.4F : 0);
    set_terrain(environment, location);
    lay_patterns(environment, location);
    set_parallax(environment, location);
    if (!look->bare) {
        set_stage(environment, location, scene);
        return;
    }
    environment->ground = GROUND_NONE;
    environment->haze = 0;
    environment->bounce = vec(0.24F, 0.21F, 0.18F);
    environment->background = linear_colour(colour_to_rgb(look->background, 0));
    environment->background_alpha = look->background ? 1 : 0;
}
