/* A view camera: a pinhole whose picture plane stays square to the line of sight while the eye is
 * raised. A level view thus shows the ground, and yet a creature in profile keeps the very shape
 * that the glyph styles give it. Pixels count from the top left corner of the image. */
#pragma once

#include "anim/maths.h"

typedef struct Lens {
    vec3s eye, right, up, forward;
    float x, y;             /* the pixel that is straight ahead of the eye */
    float focal_x, focal_y; /* pixels to a unit of length, at a depth of 1 */
    float distance;         /* the depth of the target */
    float azimuth;
    float aperture; /* the blur of what is far away, in pixels */
    float panorama; /* the sky's angles are widened by this, or a long lens would fill it with one
                       hill */
} Lens;

/* The pixel, and in z the depth. */
static inline vec3s lens_project(const Lens *lens, vec3s point)
{
    vec3s from = glms_vec3_sub(point, lens->eye);
    float depth = glms_vec3_dot(from, lens->forward), near = 1 / glm_max(depth, 1e-6F);
    return vec(lens->x + glms_vec3_dot(from, lens->right) * lens->focal_x * near,
               lens->y - glms_vec3_dot(from, lens->up) * lens->focal_y * near, depth);
}

/* The way from the eye through a pixel, as far as a depth of 1. */
static inline vec3s lens_ray(const Lens *lens, float x, float y)
{
    vec3s across = vec_along(lens->forward, lens->right, (x - lens->x) / lens->focal_x);
    return vec_along(across, lens->up, (lens->y - y) / lens->focal_y);
}

/* The level unit vector that points away from the eye. */
static inline vec3s lens_away(const Lens *lens)
{
    return vec(-lens->right.y, lens->right.x, 0);
}

/* The share of its depth by which a thing may be off the target's, and be as sharp. */
#define DEPTH_OF_FIELD 0.12F

/* The width in pixels of the circle of confusion. */
static inline float lens_blur(const Lens *lens, float depth)
{
    return lens->aperture * glm_max(fabsf(1 - lens->distance / depth) - DEPTH_OF_FIELD, 0);
}

/* Nothing nearer than this is drawn. */
static inline float lens_near(const Lens *lens)
{
    return 0.15F * lens->distance;
}
