/* A tapered capsule or a box, made ready to be sampled at the picture's spots. */
#pragma once

#include "render/camera.h"
#include "render/simd.h"

/* A knot in the picture. Its radius is in columns. */
typedef struct Sphere {
    vec3s at;
    float radius;
    vec3s side; /* the unit direction in which the shape's width applies: right, down, towards */
    float width;
    bool ends; /* it is the first or last of its shape */
} Sphere;

/* A stroke carries on from that end, so it has no cap to outline. */
enum { CUT_FROM = 1, CUT_TO = 2 };

/* Lengths are in columns. */
typedef struct Capsule {
    float x, y, z; /* the spot of its first end */
    /* Offsets from there, to distances along its axis and across it. */
    float along[2], across[2];
    float length, depth; /* of the axis: in the picture, and towards the viewer */
    float radius, flare; /* at the first end, and its gain for each unit of length */
    float slant;         /* where on the axis the nearest ball is, for each unit across it */
    float tilt, climb;   /* the sine and tangent of the axis's angle towards the viewer */
    float thickness;     /* towards the viewer, as a share of the radius */
    float slabs[3][3];   /* of a box: a normal's x and y, and the half width */
    float nearer[2];     /* of a box: from its far end to its near one, in columns and rows */
    bool box;
    Extent extent;
    int part;
    unsigned cuts;
} Capsule;

/* What is found at several points at once. */
typedef struct CapsuleSample {
    Int4 inside;
    Float4 outside;       /* the distance beyond its edge; negative inside */
    Float4 along;         /* from its first end; below 0 or beyond its length on the caps */
    Float4 middle, bulge; /* inside, its surfaces are at a z of middle plus and minus bulge */
} CapsuleSample;

/* No radius is less than `finest`. */
void capsule_shape(Capsule *capsule, const Sphere *from, const Sphere *to, bool box, float aspect,
                   float finest);

/* Whether a box shows its near end, and not a side, at an offset from its middle. */
bool capsule_shows_end(const Capsule *box, float x, float y);

/* These take offsets from its first end. They are inlined, so that a caller pays only for the
 * fields it reads. */

__attribute__((always_inline)) static inline CapsuleSample
capsule_sample_round(const Capsule *capsule, Float4 x, Float4 y)
{
    Float4 along = x * capsule->along[0] + y * capsule->along[1];
    Float4 across = simd_abs(x * capsule->across[0] + y * capsule->across[1]);
    Float4 ball =
        simd_clamp(along + across * capsule->slant, simd_splat(0), simd_splat(capsule->length));
    Float4 radius = capsule->radius + capsule->flare * ball;
    Float4 squared = (along - ball) * (along - ball) + across * across;

    /* Seen nearly end on, the ball in front is further towards the near end. */
    Float4 spare = radius * radius - squared;
    Float4 shift = simd_clamp(simd_sqrt(spare) * capsule->tilt, -ball, capsule->length - ball);
    return (CapsuleSample){spare >= 0, simd_sqrt(squared) - radius, along,
                           capsule->z + capsule->climb * (ball + shift),
                           simd_sqrt(spare - shift * shift) * capsule->thickness};
}

__attribute__((always_inline)) static inline CapsuleSample capsule_sample_box(const Capsule *box,
                                                                              Float4 x, Float4 y)
{
    Float4 along =
        simd_clamp(x * box->along[0] + y * box->along[1], simd_splat(-0.5F), simd_splat(0.5F));
    Float4 outside = simd_splat(-INFINITY);
    for (int i = 0; i < 3; i++)
        outside = simd_max(outside, simd_abs(x * box->slabs[i][0] + y * box->slabs[i][1]) -
                                        box->slabs[i][2]);
    return (CapsuleSample){outside <= 0, outside, along + 0.5F, box->z + along * box->depth,
                           simd_splat(box->thickness)};
}

__attribute__((always_inline)) static inline CapsuleSample capsule_sample(const Capsule *capsule,
                                                                          Float4 x, Float4 y)
{
    return capsule->box ? capsule_sample_box(capsule, x, y) : capsule_sample_round(capsule, x, y);
}
