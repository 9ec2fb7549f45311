/* cglm's by-value vectors and quaternions, and the few scalar helpers that every layer needs.
 * Inside the program lengths are metres, times seconds and angles radians. */
#pragma once

#include <cglm/common.h>

/* cglm takes the address of every vector that it is given, and GCC's sanitizers would then keep
 * each temporary in guarded memory, at twice the cost of all else. What is left after inlining
 * belongs to the caller, and is checked as that is. */
#ifdef __SANITIZE_ADDRESS__
#undef CGLM_INLINE
#define CGLM_INLINE static inline __attribute__((always_inline, no_sanitize("address,undefined")))
#endif

#include <cglm/struct/quat.h>
#include <cglm/struct/vec3.h>
#include <math.h>
#include <stdbool.h>

/* It needs the others, and does not include them. */
#include <cglm/bezier.h>

#include "base/integer.h"

#define PI GLM_PIf
#define TAU (2 * GLM_PIf)
#define GRAVITY 9.81F

CGLM_INLINE vec3s vec(float x, float y, float z)
{
    return (vec3s){{x, y, z}};
}

/* `from`, moved by `amount` times `direction`. */
CGLM_INLINE vec3s vec_along(vec3s from, vec3s direction, float amount)
{
    return glms_vec3_add(from, glms_vec3_scale(direction, amount));
}

/* Of length 1. Unlike glms_vec3_normalize, it works at the scale of an ant's foot. */
CGLM_INLINE vec3s vec_unit(vec3s v, vec3s if_zero)
{
    float length = glms_vec3_norm(v);
    return length > 1e-15F ? glms_vec3_scale(v, 1 / length) : if_zero;
}

/* What is left of `v` without its part along the unit vector `axis`. */
CGLM_INLINE vec3s vec_across(vec3s v, vec3s axis)
{
    return vec_along(v, axis, -glms_vec3_dot(v, axis));
}

/* Turned anticlockwise about the vertical. */
CGLM_INLINE vec3s vec_yaw(vec3s v, float angle)
{
    float c = cosf(angle), s = sinf(angle);
    return vec(c * v.x - s * v.y, s * v.x + c * v.y, v.z);
}

/* Turned by a unit quaternion. glms_quat_rotatev normalises first, which doubles the cost. */
CGLM_INLINE vec3s vec_turn(versors turn, vec3s v)
{
    vec3s axis = vec(turn.x, turn.y, turn.z);
    vec3s twice = glms_vec3_scale(glms_vec3_cross(axis, v), 2);
    return glms_vec3_add(vec_along(v, twice, turn.w), glms_vec3_cross(axis, twice));
}

/* To within half a turn of 0. */
static inline float wrap_angle(float angle)
{
    return angle - TAU * floorf(angle / TAU + 0.5F);
}

/* The fractional part, 0 to 1, of negative numbers too. */
static inline float wrap_phase(double phase)
{
    float fraction = (float)(phase - floor(phase));
    return fraction < 1 ? fraction : 0;
}
