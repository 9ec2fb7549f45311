/* The flesh on a rig: chains of tapered capsules that ride on joints. A chain can be flattened
 * along any axis, which makes a wing, a fin or an ear of it, and cut off square, which makes a
 * hoof. Zero is a sound default for every field but the knots, the width and `worn`. */
#pragma once

#include "anim/pose.h"

typedef enum ShapeForm {
    SHAPE_MASS,   /* has volume and an outline; becomes a line wherever it is too thin for one */
    SHAPE_BOX,    /* a mass with flat sides and square ends */
    SHAPE_STROKE, /* stays a line until it is several cells thick */
    SHAPE_PATCH,  /* only colours the surfaces that it encloses */
    SHAPE_MARK,   /* a glyph at each knot: an eye, a nose, a hoof, a rivet */
    SHAPE_FORM_COUNT
} ShapeForm;

/* What a shape is to the animal, where a renderer treats that specially. */
typedef enum BodyPart {
    PART_NONE,
    PART_EYE,
    PART_NOSE,
    PART_EAR,
    PART_ANTLER, /* or a horn, a tusk, an antenna */
    PART_HOOF,
    PART_PAW,
    PART_TAIL,
    PART_WING, /* or a fin */
    PART_COUNT
} BodyPart;

/* The pictures that a shape is in. Each renderer judges whether its picture is coarse or fine. */
typedef enum Detail {
    DETAIL_ANY,
    DETAIL_COARSE, /* a stand-in for what small pictures cannot show: a glyph for a hoof */
    DETAIL_FINE,   /* large pictures in glyphs, and lit ones */
    DETAIL_LIT,    /* modelling that only light shows: a muscle, a nostril */
    DETAIL_GLYPHS, /* a stand-in, at any size, for what only light shows: an organ painted on */
    DETAIL_COUNT
} Detail;

/* How glyphs fill it. */
typedef enum Texture {
    TEXTURE_PLAIN,
    TEXTURE_PALE,
    TEXTURE_SOLID,
    TEXTURE_SHAGGY,
    TEXTURE_SPOTTED,
    TEXTURE_STRIPED,
    TEXTURE_COUNT
} Texture;

typedef enum Finish {
    FINISH_MATTE, /* fur, feathers, cloth */
    FINISH_SATIN, /* skin, horn, a groomed coat */
    FINISH_GLOSS, /* an eye, chitin, wet scales */
    FINISH_METAL,
    FINISH_TRANSLUCENT,
    FINISH_GLOW, /* a lamp */
    FINISH_COUNT
} Finish;

typedef enum Pattern {
    PATTERN_NONE,
    PATTERN_SPOTS,
    PATTERN_PATCHES,  /* polygons, with the ground colour between them: a giraffe's */
    PATTERN_STRIPES,  /* bands round the chain */
    PATTERN_DIAMONDS, /* a row down the back, each with a pale border */
    PATTERN_SCALES,   /* small, overlapping and faint */
    PATTERN_WRINKLES, /* of hide, or the folds of cloth */
    PATTERN_FEATHERS, /* overlapping, and lying backwards; on a flat chain, flight feathers */
    PATTERN_RAYS,     /* a fin's */
    PATTERN_COUNT
} Pattern;

/* An eye that has one is painted on the skin, and any other is a ball. */
typedef enum Pupil { PUPIL_NONE, PUPIL_ROUND, PUPIL_SLIT, PUPIL_BAR, PUPIL_COUNT } Pupil;

/* How a shape looks under light. Colours are 0xRRGGBB, and true to life; 0 stands for none. */
typedef struct Material {
    uint32_t rgb;       /* with none, the shape's own */
    uint32_t under_rgb; /* countershading: what faces down at rest fades to this */
    uint32_t tip_rgb;   /* it fades to this from its first knot to its last */
    Finish finish;
    Pattern pattern;
    uint32_t pattern_rgb;
    float pattern_size; /* metres from one spot or stripe to the next */
    float scale_size;   /* of scales that lie under the pattern, if above 0 */
    float
        firmness; /* from 0, which melts into its neighbours, to 1, which meets them in a crease */
    Pupil pupil;
    float lids; /* from 0, which leaves an eye round, to 1 */
    /* Of a patch: */
    float clarity; /* how much of the coat shows through it */
    float blur;    /* the share of its radius over which it fades */
    float relief;  /* from -1, a groove, to 1, a ridge */
    float reach;   /* metres that it is drawn out each way across */
} Material;

#define WORN_ALWAYS UINT64_MAX

typedef struct Knot {
    int joint;
    vec3s offset; /* from the joint, at rest */
    float radius;
} Knot;

typedef struct Shape {
    ShapeForm form;
    Knot *knots; /* a capsule joins each to the next; one alone is a ball */
    int knot_count;
    BodyPart part;
    Detail detail;
    bool unlit;   /* under light, another shape takes its place, or none */
    float width;  /* along `across`, as a share of the radius */
    vec3s across; /* see shape_across() */
    bool blunt;   /* its two ends are cut off square at their knots, not rounded */
    uint32_t rgb; /* 0xRRGGBB; black and white are the terminal's own foreground */
    Texture texture;
    Material material;
    uint32_t glyph; /* of a mark; 0 for a dot */
    Side side;      /* the far side is drawn dimmer */
    bool smooth;    /* a curve through the knots */
    bool outlined;  /* keeps its edge where it lies on another mass, rather than merging */
    bool trunk;     /* swells with the pose's girth, and is what a lying creature rests on */
    float fringe;   /* the length of hairs or cilia round its edge */
    float beat;     /* their waves a second */
    uint64_t worn;  /* bit i: shown during motion i */
} Shape;

static inline vec3s knot_position(const Knot *knot, const Pose *pose)
{
    return glms_vec3_add(pose->at[knot->joint], vec_turn(pose->turn[knot->joint], knot->offset));
}

/* The unit direction, at rest, in which the width applies. It turns with each knot's joint. */
static inline vec3s shape_across(const Shape *shape)
{
    return glms_vec3_eq(shape->across, 0) ? vec(0, 1, 0) : shape->across;
}

/* Whether it belongs in a picture that is DETAIL_COARSE, DETAIL_FINE or DETAIL_LIT. */
static inline bool shape_shows_in(const Shape *shape, Detail picture)
{
    if (shape->unlit && picture == DETAIL_LIT)
        return false;
    if (shape->detail == DETAIL_GLYPHS)
        return picture != DETAIL_LIT;
    return shape->detail == DETAIL_COARSE ? picture == DETAIL_COARSE : shape->detail <= picture;
}

/* For a body that states no parts, as a clip's and the first gait files do not. The first mark is
 * an eye, unless it is on the root or a leg, and so are those abreast of it. Its joint is then the
 * head, if the rig has none yet, and strokes that grow from there are antlers. */
void shapes_guess_parts(Shape *shapes, int count, Rig *rig);
