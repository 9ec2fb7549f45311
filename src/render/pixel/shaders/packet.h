/* A packet is PACKET pixels that are shaded at once, four across. The shaders are headers, so that
 * they can be compiled once for each width of vector. No lane may depend on another, or the widths
 * would give different pictures. */
#pragma once

#include <string.h>

#include "render/pixel/lit_scene.h"

#define SHADER static inline __attribute__((always_inline))

/* A block is 4 by 4 pixels: what is decided for a whole block is the same at every width. */
enum { BLOCK_PACKETS = 16 / PACKET };

typedef float Floats __attribute__((vector_size(PACKET * sizeof(float))));
typedef int32_t Mask
    __attribute__((vector_size(PACKET * sizeof(float)))); /* -1 or 0; or integers */
typedef uint32_t Bits __attribute__((vector_size(PACKET * sizeof(float))));

typedef Floats Stored
    __attribute__((aligned(sizeof(float)), may_alias)); /* in an array of floats */

#if PACKET == 16
#define NATIVE(name) _mm512_##name##_ps
#define SIGNS(mask) _mm512_movepi32_mask((__m512i)(mask))
#elif PACKET == 8
#define NATIVE(name) _mm256_##name##_ps
#define SIGNS(mask) _mm256_movemask_ps((__m256)(mask))
#elif defined __SSE2__
#include <emmintrin.h>
#define NATIVE(name) _mm_##name##_ps
#define SIGNS(mask) _mm_movemask_ps((__m128)(mask))
#endif

SHADER Floats all(float value)
{
    return value - (Floats){0};
}

/* Each one's own number. */
SHADER Mask lanes(void)
{
    Mask lane;
    for (int i = 0; i < PACKET; i++)
        lane[i] = i;
    return lane;
}

SHADER Floats choose(Mask mask, Floats yes, Floats no)
{
    return (Floats)((mask & (Mask)yes) | (~mask & (Mask)no));
}

#ifdef NATIVE

/* NOLINTBEGIN(portability-simd-intrinsics): the portable forms follow */
SHADER bool any(Mask mask)
{
    return SIGNS(mask) != 0;
}

SHADER Floats lesser(Floats a, Floats b)
{
    return NATIVE(min)(a, b);
}

SHADER Floats greater(Floats a, Floats b)
{
    return NATIVE(max)(a, b);
}

SHADER Floats root(Floats value)
{
    return NATIVE(sqrt)(value);
}
/* NOLINTEND(portability-simd-intrinsics) */

#else

SHADER bool any(Mask mask)
{
    return mask[0] | mask[1] | mask[2] | mask[3];
}

SHADER Floats lesser(Floats a, Floats b)
{
    return choose(a < b, a, b);
}

SHADER Floats greater(Floats a, Floats b)
{
    return choose(a > b, a, b);
}

SHADER Floats root(Floats value)
{
    return (Floats){sqrtf(value[0]), sqrtf(value[1]), sqrtf(value[2]), sqrtf(value[3])};
}

#endif

/* Within 0.07%, by one step of Newton's method from a guess made of the float's bits. It is several
 * times as fast as a root and a division, and unlike the processor's own is the same everywhere. */
SHADER Floats inverse_root(Floats value)
{
    Floats guess = (Floats)(0x5F1FFFF9U - ((Bits)value >> 1));
    return 0.703952253F * guess * (2.38924456F - value * guess * guess);
}

SHADER Floats rough_root(Floats value)
{
    return value * inverse_root(value);
}

SHADER Floats at_least(Floats value, float low)
{
    return greater(value, all(low));
}

SHADER Floats within(Floats value, float low, float high)
{
    return lesser(at_least(value, low), all(high));
}

SHADER Floats saturate(Floats value)
{
    return within(value, 0, 1);
}

SHADER Floats magnitude(Floats value)
{
    return (Floats)((Mask)value & INT32_MAX);
}

SHADER Floats square(Floats value)
{
    return value * value;
}

SHADER Floats mix(Floats from, Floats to, Floats share)
{
    return from + (to - from) * share;
}

SHADER Floats between(float from, float to, Floats share)
{
    return from + (to - from) * share;
}

SHADER Floats smoothstep(float from, float to, Floats value)
{
    Floats share = saturate((value - from) * (1 / (to - from)));
    return share * share * (3 - 2 * share);
}

/* The share of a pixel, which spans `blur`, that lies where `inside` is positive. */
SHADER Floats coverage(Floats inside, Floats blur)
{
    return saturate(0.5F + inside / blur);
}

SHADER Floats floats_of(Mask whole)
{
    return __builtin_convertvector(whole, Floats);
}

SHADER Floats floored(Floats value)
{
#if PACKET > 4
    return NATIVE(floor)(value);
#else
    Mask whole = __builtin_convertvector(value, Mask);
    return floats_of(whole + (value < floats_of(whole)));
#endif
}

SHADER Mask round_down(Floats value)
{
    return __builtin_convertvector(floored(value), Mask);
}

/* Always under 1, to which that of a tiny negative number would round. */
SHADER Floats fraction(Floats value)
{
    return lesser(value - floored(value), all(1 - FLT_EPSILON));
}

/* Two parabolas and a correction: within 0.0011. */
SHADER Floats sine(Floats angle)
{
    Floats x = 1 - 2 * fraction(angle * (1 / TAU));
    Floats y = 4 * x * (1 - magnitude(x));
    return y * (0.775F + 0.225F * magnitude(y));
}

/* Falls from 1 much as exp(-x) does. */
SHADER Floats decay(Floats x)
{
    return 1 / (1 + x * (1 + x * (0.48F + 0.235F * x)));
}

/* A point, a direction or a colour in each lane. */
typedef struct Vectors {
    Floats x, y, z;
} Vectors;

SHADER Vectors all3(vec3s v)
{
    return (Vectors){all(v.x), all(v.y), all(v.z)};
}

SHADER Vectors add3(Vectors a, Vectors b)
{
    return (Vectors){a.x + b.x, a.y + b.y, a.z + b.z};
}

SHADER Vectors sub3(Vectors a, Vectors b)
{
    return (Vectors){a.x - b.x, a.y - b.y, a.z - b.z};
}

SHADER Vectors mul3(Vectors a, Vectors b)
{
    return (Vectors){a.x * b.x, a.y * b.y, a.z * b.z};
}

SHADER Vectors scale3(Vectors v, Floats by)
{
    return (Vectors){v.x * by, v.y * by, v.z * by};
}

SHADER Vectors along3(Vectors from, Vectors direction, Floats amount)
{
    return add3(from, scale3(direction, amount));
}

SHADER Vectors mix3(Vectors from, Vectors to, Floats share)
{
    return along3(from, sub3(to, from), share);
}

SHADER Vectors between3(vec3s from, vec3s to, Floats share)
{
    return mix3(all3(from), all3(to), share);
}

SHADER Vectors choose3(Mask mask, Vectors yes, Vectors no)
{
    return (Vectors){choose(mask, yes.x, no.x), choose(mask, yes.y, no.y),
                     choose(mask, yes.z, no.z)};
}

SHADER Floats dot3(Vectors a, Vectors b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

SHADER Floats toward(Vectors v, vec3s direction)
{
    return dot3(v, all3(direction));
}

SHADER Vectors unit3(Vectors v)
{
    return scale3(v, 1 / root(dot3(v, v) + 1e-20F));
}

SHADER Vectors rough_unit3(Vectors v)
{
    return scale3(v, inverse_root(dot3(v, v) + 1e-20F));
}

SHADER Vectors turn3(const Affine *affine, Vectors v)
{
    return (Vectors){toward(v, affine->rows[0]), toward(v, affine->rows[1]),
                     toward(v, affine->rows[2])};
}

SHADER Vectors transform3(const Affine *affine, Vectors point)
{
    return add3(turn3(affine, point), all3(affine->shift));
}

/* The rays from the eye through a packet's pixels. */
typedef struct Rays {
    Floats x, y;
    Vectors direction; /* of length 1 */
} Rays;

SHADER Vectors ray_point(const LitScene *scene, const Rays *rays, Floats distance)
{
    return along3(all3(scene->lens.eye), rays->direction, distance);
}

/* The distance of the sky. */
#define FAR_AWAY 1e5F
