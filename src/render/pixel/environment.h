/* What surrounds the models: the light, the air, the sky and the ground. It is figures only, which
 * the shaders turn into pixels. */
#pragma once

#include "anim/pose.h"

typedef enum GroundKind {
    GROUND_NONE, /* a bare background */
    GROUND_TURF,
    GROUND_EARTH,
    GROUND_DRIFTS, /* snow or sand */
    GROUND_TILES,
    GROUND_ICE,
    GROUND_SLIDE,
} GroundKind;

enum { RANGES = 3, DENTS_MAX = 512 };

/* Trees are a serrated edge, unless they are near enough to be seen one by one. */
typedef enum TreeForm { TREES_EDGE, TREES_CONIFER, TREES_BROADLEAF, TREES_ACACIA } TreeForm;

/* A line of mountains, hills or trees along the horizon. Heights are tangents of the elevation. */
typedef struct Range {
    vec3s colour;
    float height;
    float crags; /* 0 rolls, and 1 is all ridges */
    float trees; /* the height of those along its top */
    TreeForm form;
    float wooded; /* the share of places for such a tree that have one */
    float snow;   /* the share of its height that is white */
    float haze;
    float shift; /* of a turn, by parallax */
} Range;

static inline float range_top(const Range *range)
{
    return (range->form == TREES_EDGE ? 1.5F * range->height : 0) + range->trees;
}

typedef struct Sky {
    vec3s sunlight, skylight;
    vec3s zenith, horizon;
    vec3s plain; /* what shows below the horizon, where the ground falls away */
    float clouds;
    float drift;     /* of the clouds, in turns */
    float thicket;   /* 1 if it is hidden by leaves and stems, out of focus */
    float lamps;     /* the brightness of those that hang far off, indoors */
    float defocus;   /* 1 if it is a little out of focus, as it would be through a long lens */
    float apron;     /* how far below the horizon it takes over from the ground, as a tangent */
    vec3s fields[2]; /* the two colours of the ground there, as they are lit */
    Range ranges[RANGES]; /* the furthest first */
} Sky;

/* Water that lies on the ground, between two values of y. */
typedef struct Pond {
    float near, far;
    float waves; /* 0 is a mirror, and 1 is surf */
} Pond;

/* A footprint, or a length of furrow. */
typedef struct Dent {
    vec2s from, span;
    float radius;
    float depth; /* from 0 to 1 */
} Dent;

typedef struct Environment {
    Sky sky;
    vec3s sun, sun_right, sun_up; /* unit axes, the first of them towards it */
    vec3s back;                   /* towards the back light */
    vec3s bounce;                 /* the light from the ground */
    vec3s ground_shade;           /* and that on the ground, where the sun does not reach */
    float haze, veil; /* extinction over a unit of length, and the most that it comes to */

    GroundKind ground;
    vec3s soil[2]; /* its two colours */
    float polish;  /* if above 0, it mirrors creatures up to this height */
    float sward;   /* the height of the grass that the ground is drawn with, if above 0 */
    float flowers; /* the share of tufts that have one */
    float level, slope;
    TerrainWave swells[TERRAIN_WAVES];
    int swell_count;
    Dent dents[DENTS_MAX];
    int dent_count;
    /* Patterns on the ground are laid out along this direction and across it, from this place in
     * them, and repeat after `period` along it. */
    vec2s course, place;
    float period;

    float wall;       /* if above 0, a ruled wall stands this far behind the target ... */
    float wall_pitch; /* ... with lines this far apart */
    bool monochrome;
    float vignette; /* how much darker the corners are */

    bool flooded; /* water stands at `surface`, cut away in front of the subject as in a tank */
    float surface, glass;
    float turbidity; /* below 1 in a wide shot, which looks through more of it */
    Pond pond;
    vec3s water;
    float time; /* seconds, wrapped */

    vec3s background; /* where there is no ground */
    float background_alpha;
} Environment;

/* A pattern that need not loop repeats after this many units. */
#define LONG_PERIOD 1024.0F

/* The shaders take a gamma of 2, which costs one square root to undo. */
static inline vec3s linear_colour(uint32_t rgb)
{
    vec3s coded = vec((float)(rgb >> 16 & 0xFF), (float)(rgb >> 8 & 0xFF), (float)(rgb & 0xFF));
    return glms_vec3_scale(glms_vec3_mul(coded, coded), 1.0F / (255 * 255));
}

static inline vec3s towards_sun(const Environment *environment, vec3s v)
{
    return vec(glms_vec3_dot(v, environment->sun_right), glms_vec3_dot(v, environment->sun_up),
               glms_vec3_dot(v, environment->sun));
}

static inline float ground_height(const Environment *environment, float x, float y)
{
    float z = environment->level + environment->slope * x;
    for (const TerrainWave *swell = environment->swells;
         swell < environment->swells + environment->swell_count; swell++)
        z += swell->amplitude * sinf(swell->kx * x + swell->ky * y + swell->phase);
    return z;
}
