/* One frame, as the shaders read it: models to march, ribbons to rasterise, and the environment.
 * Lengths are in units of the subject's size, from the camera's target, so that one set of numbers
 * serves an ant and an elephant. Colours are linear. */
#pragma once

#include "anim/shape.h"
#include "render/image.h"
#include "render/pixel/environment.h"
#include "render/pixel/lens.h"

enum { TILE = 16, RIBBONS_MAX = 32768, BANDS = 256 };

typedef struct Affine {
    vec3s rows[3], shift;
} Affine;

typedef struct Box2 {
    float left, top, right, bottom;
} Box2;

typedef struct Box3 {
    vec3s low, high;
} Box3;

/* A material, ready to shade. */
typedef struct Coat {
    vec3s colour, under, tip, marking;
    float tip_from; /* the share of its length at which the tip's colour begins */
    Pattern pattern;
    float pattern_scale; /* repeats in a unit of length */
    float pattern_shift; /* of stripes, in repeats */
    Affine
        pattern_space; /* from the body at rest; x is the way that feathers, scales or rays lie */
    float gloss, metal, glow, hair, thin; /* each from 0 to 1 */
    float plumb;  /* and so is how nearly its hair lies straight down, as on a leg */
    float blend;  /* how widely it melts into others, in its own radii */
    float lumps;  /* the height of the clumps on foliage or a rock */
    vec3s clumps; /* how many of them lie in a unit of length, each way at rest */
    bool leafy, translucent;
    bool bare;    /* no patch colours it: a nose, a hoof, a tail that stands apart */
    float scales; /* how many lie in a unit of length along it, under the pattern ... */
    float girth;  /* ... and its greatest radius, round which they keep their number */
    float clarity, blur, relief, reach; /* of a patch, as in a Material */
    Pupil pupil; /* of a patch that is an eye, whose pattern space is in its radii from the scene */
    float lids;
} Coat;

typedef enum PrimitiveForm { PRIMITIVE_CONE, PRIMITIVE_BOX, PRIMITIVE_PATCH } PrimitiveForm;

/* What a primitive shares with its neighbour in a chain, so that shading does not show the join. */
typedef struct PrimitiveEnd {
    vec3s at;
    float radius;
    vec3s tangent;      /* shorter where the chain bends too sharply to be smoothed */
    float slope;        /* of the radius along that tangent */
    float along, share; /* the way along the chain: as a length, and from 0 to 1 */
    const Affine *to_rest;
} PrimitiveEnd;

/* A round cone, which is the hull of two spheres, or a box. */
typedef struct Primitive {
    PrimitiveForm form;
    const Coat *coat; /* the links of one chain have the same */
    PrimitiveEnd ends[2];
    bool cut[2];
    /* To a space in which it is round, and runs along x from 0 to `length`. */
    Affine to_local;
    float length, taper, lean; /* the radius grows by `taper` along x: the sine of a tangent */
    float width;               /* its flattening ... */
    vec2s across;              /* ... is along this local direction */
    float per_length, squash;  /* 1 / length, and 1 / width^2 - 1 */
    float fur;                 /* the height of the tufts on its outline */
    float finest;              /* the least radius of its curves */
    float hull; /* the radius of a cylinder that holds all the pixels that it can cover */
    float aura; /* and of one that holds all that it melts into */
    float core; /* if above 0, a radius at its first end within which it is surely solid */

    vec2s from, to;    /* its axis, in pixels ... */
    float margin;      /* ... and how far round that it can matter */
    float per_pixels2; /* 1 over the squared length of that axis */
    Box2 bounds;
} Primitive;

/* A capsule that takes light from others, in the sun's space: z is towards the sun. */
typedef struct Occluder {
    vec3s from, span;
    float radius, growth;
    float breadth; /* of a flat one: what is within this behind its axis may be its own skin */
    float per_span2, per_shadow2; /* 1 over the squared length of the span, and of its x and y */
    float bulk;                   /* the share of the radius that hides the sky */
    float faintest;               /* it hides no sky where its radius over its distance is less */
    float weight;                 /* of its occlusion from afar, against that from close by */
    float softest;                /* the widest that its shadow's edge gets */
    Box3 shadow, reach;           /* what it can hide the sun from, and the sky */
} Occluder;

/* Primitives that are marched as one surface: a creature, a tree. */
typedef struct LitModel {
    int first, count;
    int first_occluder, occluder_count;
    Box2 bounds;
    Box3 reach; /* of all its occluders */
    float depth;
    float pixel;           /* the size of one at that depth */
    float opacity;         /* below 1, it is glass, and hides nothing */
    const Affine *to_rest; /* a creature's, for the fur on its outline; or NULL */
    bool floor;            /* it is stood on, and so is darkened as the ground is */
    bool in_front;         /* of the ground, wherever it is: a reflection */
} LitModel;

typedef enum RibbonKind {
    RIBBON_GROWTH, /* lit as the ground under it is */
    RIBBON_MOTE,   /* its own colour */
    RIBBON_MIST,   /* a mote that thins out to its edge, and hides nothing: dust, a halo */
    RIBBON_HAIR,   /* a mote that stays in focus, and lies among others of its kind */
    RIBBON_OVERLAY /* and in front of everything */
} RibbonKind;

/* A tapered line that faces the eye. x, y and the radius are in pixels; z is from the eye. */
typedef struct Ribbon {
    RibbonKind kind;
    vec3s at[2], colour[2];
    float radius[2];
    float opacity;
    float blur;  /* the width of its edge; lit_scene_add_ribbon() works this out ... */
    Box2 bounds; /* ... and this */
} Ribbon;

/* A bit for each ribbon that crosses a row or a column of tiles. Those BANDS apart share one. */
typedef struct RibbonSet {
    uint64_t words[RIBBONS_MAX / 64];
} RibbonSet;

/* A tile's worth of sky, which is dear to shade and seldom changes. */
typedef struct SkyTile {
    bool known[TILE * TILE / 4]; /* for each packet */
    float colours[3 * TILE * TILE];
    bool finished; /* `pixels` are those of the tile when nothing is in front of the sky */
    Rgba pixels[TILE * TILE];
} SkyTile;

typedef struct LitScene {
    Image image;
    Lens lens;
    Environment environment;
    float thinnest; /* the radius in pixels to which thin parts swell */
    bool coarse;    /* bound for cells, where detail is noise, and costs bytes */

    bool flat; /* and for 256 colours, in which a gradient is a row of stripes */

    SkyTile *sky_tiles; /* row after row, of the first `sky_tile_count`; shaders write to these */
    int sky_tile_count;

    LitModel *models; /* the furthest first */
    Primitive *primitives;
    Occluder *occluders;
    Ribbon *ribbons;
    RibbonSet *ribbon_rows, *ribbon_cols;
    Coat *coats;
    Affine *affines;
    int model_count, primitive_count, occluder_count, ribbon_count, coat_count, affine_count;
} LitScene;

/* How fast a shadow's edge spreads. */
#define PENUMBRA 0.085F
/* Seen aslant, a thin leg's shadow would fall between the pixels. It swells, up to this radius. */
#define THINNEST_SHADOW 0.03F

static inline vec3s affine_apply(const Affine *affine, vec3s point)
{
    return vec(glms_vec3_dot(affine->rows[0], point) + affine->shift.x,
               glms_vec3_dot(affine->rows[1], point) + affine->shift.y,
               glms_vec3_dot(affine->rows[2], point) + affine->shift.z);
}

/* From -1, when the sun is well to the left of the picture, to 1. */
static inline float sun_side(const LitScene *scene)
{
    return glm_clamp(3 * glms_vec3_dot(scene->environment.sun, scene->lens.right), -1, 1);
}

static inline bool boxes_overlap(Box2 a, Box2 b)
{
    return (a.left < b.right) & (b.left < a.right) & (a.top < b.bottom) & (b.top < a.bottom);
}

/* Each shades one row of tiles, with vectors of that many floats, and all give the same pixels. */
void shade_row_4(const LitScene *scene, int row);
void shade_row_8(const LitScene *scene, int row);
void shade_row_16(const LitScene *scene, int row);
