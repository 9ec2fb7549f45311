/* The ground: where a ray meets it, and its colour there. Each pattern fades to its mean where it
 * would be finer than a pixel, so the distance neither shimmers nor costs bytes. */
#pragma once

#include <cglm/struct/vec2.h>

#include "render/pixel/shaders/noise.h"

enum { GROUND_STEPS = 28 };

/* Hills die away between these distances from the target, in the lens's own, to a level horizon. */
static const float HILLS_FADE = 3, HILLS_END = 9;

SHADER Floats relief_at(const LitScene *scene, Vectors point)
{
    const Environment *environment = &scene->environment;
    Floats z = all(0), from_target = root(square(point.x) + square(point.y));
    for (int i = 0; i < environment->swell_count; i++) {
        TerrainWave swell = environment->swells[i];
        z += swell.amplitude * sine(swell.kx * point.x + swell.ky * point.y + swell.phase);
    }
    return z * smoothstep(HILLS_END * scene->lens.distance, HILLS_FADE * scene->lens.distance,
                          from_target);
}

/* How far each ray goes to the plane that lies `above` the mean ground, or FAR_AWAY. */
SHADER Floats plane_distance(const LitScene *scene, const Rays *rays, float above)
{
    const Environment *environment = &scene->environment;
    vec3s eye = scene->lens.eye;
    float height = eye.z - environment->level - environment->slope * eye.x - above;
    Floats descent = environment->slope * rays->direction.x - rays->direction.z;
    return choose(descent > 1e-6F, lesser(glm_max(height, 0) / descent, all(FAR_AWAY)),
                  all(FAR_AWAY));
}

SHADER Floats clearance(const LitScene *scene, const Rays *rays, Floats distance)
{
    Vectors point = ray_point(scene, rays, distance);
    return point.z - scene->environment.level - scene->environment.slope * point.x -
           relief_at(scene, point);
}

/* Steps through the slab that holds the hills until it is underground, then closes in. */
static Floats hill_distance(const LitScene *scene, const Rays *rays)
{
    const Environment *environment = &scene->environment;
    float tallest = 0, end = (HILLS_END + 1) * scene->lens.distance;
    for (int i = 0; i < environment->swell_count; i++)
        tallest += fabsf(environment->swells[i].amplitude);
    Floats near = plane_distance(scene, rays, tallest);
    if (scene->lens.eye.z < environment->level + environment->slope * scene->lens.eye.x + tallest)
        near = all(0);
    Floats start = near, span = lesser(plane_distance(scene, rays, -tallest), all(end)) - near;
    Floats far = near, above = clearance(scene, rays, near), below = all(-1);
    Mask going = span > 0, hit = {0};
    for (int step = 1; step <= GROUND_STEPS && any(going); step++) {
        Floats next = start + span * ((float)step / GROUND_STEPS),
               gap = clearance(scene, rays, next);
        Mask under = going & (gap <= 0);
        hit |= under;
        going &= ~under;
        far = choose(under, next, far);
        below = choose(under, gap, below);
        near = choose(going, next, near);
        above = choose(going, gap, above);
    }
    Floats guess = far;
    for (int step = 0; step < 3 && any(hit); step++) {
        guess = mix(near, far, saturate(above / (above - below + 1e-9F)));
        Floats gap = clearance(scene, rays, guess);
        near = choose(gap > 0, guess, near);
        above = choose(gap > 0, gap, above);
        far = choose(gap > 0, far, guess);
        below = choose(gap > 0, below, gap);
    }
    return choose(hit, guess, plane_distance(scene, rays, 0));
}

SHADER Floats ground_distance(const LitScene *scene, const Rays *rays)
{
    return scene->environment.swell_count ? hill_distance(scene, rays)
                                          : plane_distance(scene, rays, 0);
}

SHADER Vectors ground_normal(const LitScene *scene, Vectors point)
{
    const float nudge = 0.25F;
    Vectors normal = all3(vec(-scene->environment.slope, 0, 1));
    if (scene->environment.swell_count) {
        Floats here = relief_at(scene, point);
        normal.x -= (relief_at(scene, add3(point, all3(vec(nudge, 0, 0)))) - here) / nudge;
        normal.y -= (relief_at(scene, add3(point, all3(vec(0, nudge, 0)))) - here) / nudge;
    }
    return rough_unit3(normal);
}

/* A place in the ground's patterns. */
typedef struct GroundPoint {
    Floats along, across;
    Floats wide, deep; /* the ground under a pixel, from side to side and from front to back */
    float period;
} GroundPoint;

SHADER GroundPoint spot_at(const LitScene *scene, const Rays *rays, Vectors point, Floats distance)
{
    const Environment *environment = &scene->environment;
    vec2s course = environment->course;
    Floats pixel = distance / scene->lens.focal_y * (scene->coarse ? 4.0F : 1.0F);
    if (scene->lens.aperture > 0) {
        Floats depth = distance * toward(rays->direction, scene->lens.forward);
        pixel += at_least(magnitude(depth - scene->lens.distance) - DEPTH_OF_FIELD * depth, 0) *
                 (0.4F * scene->lens.aperture / scene->lens.focal_y);
    }
    return (GroundPoint){point.x * course.x + point.y * course.y + environment->place.x,
                         point.y * course.x - point.x * course.y + environment->place.y, pixel,
                         pixel / at_least(magnitude(rays->direction.z), 0.004F),
                         environment->period};
}

/* From -0.5 to 0.5, in blotches of about that size. */
static Floats mottle(const GroundPoint *spot, float size, uint32_t seed)
{
    Floats clear = saturate(1.25F - spot->deep * (0.9F / size));
    if (!any(clear > 0))
        return all(0);
    Lattice along =
        lattice_ring(spot->along * (1 / spot->period), spot->period * (1 / size), STEP_X);
    Lattice across = lattice_ring(spot->across * (1 / LONG_PERIOD), LONG_PERIOD / size, STEP_Y);
    return (noise2(along, across, salt(seed)) - 0.5F) * clear;
}

typedef struct Soil {
    Vectors albedo;
    Floats tilt; /* towards the sun, where the ground is uneven */
} Soil;

SHADER Vectors blotches(const LitScene *scene, const GroundPoint *spot)
{
    const vec3s *soil = scene->environment.soil;
    if (scene->coarse)
        return between3(soil[0], soil[1],
                        scene->flat ? all(0.35F) : 0.35F - 0.5F * decay(spot->deep * 1.2F));
    Floats fine = mottle(spot, 0.22F, 3);
    if (scene->environment.sward == 0)
        fine += mottle(spot, 0.06F, 4) + mottle(spot, 0.016F, 13);
    Floats dry = 0.5F + 0.7F * mottle(spot, 7, 1) + 0.6F * mottle(spot, 1.1F, 2);
    return scale3(between3(soil[0], soil[1], saturate(dry + 0.4F * fine)), 1 + 0.4F * fine);
}

SHADER Soil turf(const LitScene *scene, const GroundPoint *spot)
{
    return (Soil){blotches(scene, spot),
                  scene->coarse ? all(0)
                                : 0.7F * mottle(spot, 19, 5) + 0.5F * mottle(spot, 2.9F, 6)};
}

/* Whether the ground's patterns run across the picture, more than into it. */
SHADER bool lays_abeam(const LitScene *scene)
{
    vec2s course = scene->environment.course;
    return fabsf(scene->lens.right.x * course.x + scene->lens.right.y * course.y) > 0.7F;
}

/* Blades of grass stand in rows across the line of sight, like fences. A ray looks back at the few
 * that it passed over last, and takes the shade of the nearest blade that it went through.
 * `short_by` is how far before the ground that was. */
SHADER Floats sward(const LitScene *scene, const Rays *rays, const GroundPoint *spot,
                    Floats *short_by)
{
    enum { FENCES = 3 };
    const Environment *environment = &scene->environment;
    float height = environment->sward, gap = 2 * height, pitch = 0.3F * height;
    Floats clear = saturate(1.7F - spot->wide * (2.2F / pitch));
    if (!any(clear > 0))
        return all(1);
    vec2s course = environment->course;
    Floats along = rays->direction.x * course.x + rays->direction.y * course.y,
           across = rays->direction.y * course.x - rays->direction.x * course.y;
    bool abeam = lays_abeam(scene);
    /* Both are counted in cells, of which a whole number go to the ground's period. */
    float blades = glm_max(roundf((abeam ? spot->period : LONG_PERIOD) / pitch), 1),
          rows = glm_max(roundf((abeam ? LONG_PERIOD : spot->period) / gap), 1);
    float per_pitch = blades / (abeam ? spot->period : LONG_PERIOD),
          per_gap = rows / (abeam ? LONG_PERIOD : spot->period);
    Floats x = (abeam ? spot->along : spot->across) * per_pitch,
           y = (abeam ? spot->across : spot->along) * per_gap;
    Floats onward = (abeam ? across : along) * per_gap, way = choose(onward < 0, all(-1), all(1));
    Floats pace = 1 / at_least(magnitude(onward), 1e-3F);
    Floats drift = (abeam ? along : across) * per_pitch * pace,
           climb = -rays->direction.z * pace * (1 / height);
    Floats past = fraction(y * way), sharp = pitch * inverse_root(square(spot->wide)),
           shade = all(0.85F);
    for (int i = FENCES - 1; i >= 0; i--) {
        Floats back = past + (float)i, row = y - way * back + 0.5F;
        Bits key = (Bits)round_down(fraction(row * (1 / rows)) * rows) * STEP_Y;
        Floats lean = floats_of((Mask)(key >> 24)) * (1.0F / 256), up = back * climb;
        Floats place =
            fraction((x - back * drift + lean + 2.2F * (lean - 0.5F) * up) * (1 / blades)) * blades;
        Bits luck = scramble((Bits)round_down(place) * STEP_X + key);
        Floats tall = 0.3F + floats_of((Mask)(luck >> 24)) * (0.9F / 256),
               tone = floats_of((Mask)(luck >> 8 & 255)) * (1.0F / 256);
        Floats aside =
            magnitude(fraction(place) - 0.5F -
                      (floats_of((Mask)(luck >> 16 & 255)) * (1.0F / 256) - 0.5F) * 0.5F * up);
        Floats inside = saturate(0.5F + (lesser(0.55F * (tall - up), all(0.33F)) - aside) * sharp);
        inside *= saturate(3.5F * up);
        shade = mix(shade, 0.42F + 0.85F * tone + 0.55F * up, inside);
        *short_by = mix(*short_by, back * pace * clear, inside);
    }
    return mix(all(1), shade, clear * saturate(2.2F - climb));
}

/* A foot sinks into the grass: this is its colour with the blades that stand before it. `light` is
 * what falls on the ground behind it. */
SHADER Vectors behind_blades(const LitScene *scene, const Rays *rays, Vectors colour,
                             Floats distance, Vectors light, float pixel)
{
    const Environment *environment = &scene->environment;
    Floats up = clearance(scene, rays, distance) * (1 / environment->sward);
    Mask low = magnitude(up) < 1;
    if (!any(low))
        return colour;
    GroundPoint spot = spot_at(scene, rays, ray_point(scene, rays, distance), distance);
    float period = lays_abeam(scene) ? spot.period : LONG_PERIOD,
          pitch = glm_max(0.25F * environment->sward, 3 * pixel);
    for (uint32_t row = 0; row < 2; row++) {
        Floats way = (lays_abeam(scene) ? spot.along : spot.across) +
                     (row ? 0.3F : -0.25F) * environment->sward * square(up);
        Lattice blade = lattice_ring(way * (1 / period), period / pitch, STEP_X);
        Floats tall = 0.25F + 0.5F * chance(blade.low + salt(row));
        Floats inside =
            coverage(0.5F * (tall - up) - magnitude(blade.share - 0.5F), all(pixel / pitch)) *
            saturate(6 * (tall - up));
        Vectors green =
            between3(environment->soil[0], environment->soil[1], chance(blade.high + salt(row)));
        /* Their roots are in the shade that is round the foot, and their tips rise out of it. */
        green = mul3(green, along3(light, all3(environment->sky.sunlight), 0.05F + 0.22F * up));
        colour = mix3(colour, green, choose(low, inside, all(0)));
    }
    return colour;
}

SHADER Soil earth(const LitScene *scene, const GroundPoint *spot)
{
    Soil soil = {blotches(scene, spot), all(0)};
    if (!scene->coarse)
        soil.tilt = 0.4F * mottle(spot, 0.013F, 14) + 0.2F * mottle(spot, 0.037F, 6) +
                    0.1F * mottle(spot, 0.13F, 7);
    return soil;
}

SHADER Soil drifts(const LitScene *scene, const GroundPoint *spot)
{
    const vec3s *soil = scene->environment.soil;
    if (scene->coarse)
        return (Soil){between3(soil[0], soil[1], saturate(0.5F + mottle(spot, 4, 1))), all(0)};
    Floats broad = mottle(spot, 3.5F, 1), bend = mottle(spot, 0.8F, 2);
    /* The wind leaves each with a long slope and a short one. */
    Floats phase = spot->across * (TAU * 5) + 9 * bend + 30 * broad + 4 * mottle(spot, 0.21F, 5);
    Floats ripples = 1.3F * sine(phase + 0.7F * sine(phase)) * saturate(0.8F + 2 * bend) *
                     saturate(1 - 7 * spot->deep);
    return (Soil){between3(soil[0], soil[1], saturate(0.5F + broad + 0.5F * bend)),
                  0.6F * broad + 0.3F * bend + 0.14F * ripples - 0.1F +
                      0.12F * mottle(spot, 0.045F, 3) + 0.3F * mottle(spot, 0.009F, 4)};
}

/* From -1 to 1: a square wave, averaged over `blur`. */
SHADER Floats square_wave(Floats x, Floats blur)
{
    Floats ahead = magnitude(fraction(0.5F * (x + 0.5F * blur)) - 0.5F);
    return 2 * (magnitude(fraction(0.5F * (x - 0.5F * blur)) - 0.5F) - ahead) / blur;
}

SHADER Soil tiles(const LitScene *scene, const GroundPoint *spot)
{
    const vec3s *soil = scene->environment.soil;
    float pitch = 2 * glm_max(roundf(spot->period * 0.7F), 1) / spot->period;
    Floats sharp = scene->coarse ? all(0.3F) : all(1);
    Floats check =
        square_wave(spot->along * pitch, (spot->wide + 0.2F * spot->deep) * pitch * sharp + 1e-3F) *
        square_wave(spot->across * 1.5F, spot->deep * 1.5F * sharp + 1e-3F);
    return (Soil){between3(soil[0], soil[1], 0.5F + 0.5F * check * saturate(1.3F - spot->deep)),
                  all(0)};
}

/* Ice is cloudy, and scored by blades. */
SHADER Soil ice(const LitScene *scene, const GroundPoint *spot)
{
    const vec3s *soil = scene->environment.soil;
    Floats cloud = 0.4F + mottle(spot, 4, 1);
    if (!scene->coarse) {
        Floats scores = magnitude(fraction(spot->across * 1.5F + 3 * mottle(spot, 5, 2)) - 0.5F);
        cloud += 0.3F * mottle(spot, 0.5F, 3) +
                 0.5F * coverage(0.004F - scores, 2 * spot->deep) * saturate(1 - 8 * spot->deep);
    }
    return (Soil){between3(soil[0], soil[1], saturate(cloud)), all(0)};
}

typedef struct Dents {
    const Dent *items[DENTS_MAX];
    int count;
} Dents;

/* In its radii, how far out a dent's lip reaches. */
static const float DENT_END = 2;

/* Those near a box in the sun's space. */
SHADER void gather_dents(const Environment *environment, const Box3 *box, Dents *dents)
{
    dents->count = 0;
    vec2s right = {{environment->sun_right.x, environment->sun_right.y}};
    for (int i = 0; i < environment->dent_count && box->low.x <= box->high.x; i++) {
        const Dent *dent = &environment->dents[i];
        float half = glms_vec2_dot(dent->span, right) / 2,
              x = glms_vec2_dot(dent->from, right) + half,
              reach = fabsf(half) + DENT_END * dent->radius;
        if (x + reach > box->low.x && x - reach < box->high.x)
            dents->items[dents->count++] = dent;
    }
}

/* A dent is dark under the wall that is nearer to the sun, and has a raised lip. */
SHADER void add_dents(const Environment *environment, Soil *soil, const GroundPoint *spot,
                      Vectors point, const Dents *dents)
{
    Floats away = all(DENT_END * DENT_END), sunward = all(0), depth = all(0);
    for (int i = 0; i < dents->count; i++) {
        const Dent *dent = dents->items[i];
        Floats x = point.x - dent->from.x, y = point.y - dent->from.y;
        Floats share = saturate((x * dent->span.x + y * dent->span.y) *
                                (1 / (glms_vec2_norm2(dent->span) + 1e-9F)));
        x = (x - share * dent->span.x) * (1 / dent->radius);
        y = (y - share * dent->span.y) * (1 / dent->radius);
        Mask nearer = square(x) + square(y) < away;
        away = lesser(away, square(x) + square(y));
        sunward = choose(nearer, x * environment->sun.x + y * environment->sun.y, sunward);
        depth =
            choose(nearer, dent->depth * saturate(2.5F - spot->deep * (1 / dent->radius)), depth);
    }
    if (!any(depth > 0))
        return;
    Floats out = rough_root(away);
    out += 0.35F * smoothstep(DENT_END, 1.5F, out) *
           (mottle(spot, 0.05F, 17) + mottle(spot, 0.17F, 18));
    Floats inside = smoothstep(1.2F, 0.95F, out) * depth,
           lip = smoothstep(DENT_END, 1.2F, out) * depth - inside;
    soil->tilt = soil->tilt * (1 - 0.5F * inside) + sunward * (0.45F * lip - 0.9F * inside * out) -
                 0.28F * inside;
    soil->albedo = scale3(soil->albedo, 1 + 0.08F * lip - 0.15F * inside);
}

SHADER Soil soil_at(const LitScene *scene, const GroundPoint *spot, Vectors point,
                    const Dents *dents)
{
    GroundKind ground = scene->environment.ground;
    Soil soil = ground == GROUND_TURF     ? turf(scene, spot)
                : ground == GROUND_EARTH  ? earth(scene, spot)
                : ground == GROUND_DRIFTS ? drifts(scene, spot)
                : ground == GROUND_TILES  ? tiles(scene, spot)
                                          : ice(scene, spot);
    add_dents(&scene->environment, &soil, spot, point, dents);
    return soil;
}
