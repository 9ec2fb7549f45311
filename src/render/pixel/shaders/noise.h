/* Noise from hashed lattice points, which needs no table and so no gather. Values are 0 to 1. */
#pragma once

#include "render/pixel/shaders/packet.h"

static const uint32_t STEP_X = 0x9E3779B1, STEP_Y = 0x85EBCA77, STEP_Z = 0xC2B2AE3D;

SHADER Bits scramble(Bits key)
{
    key = (key ^ key >> 15) * 0x2C1B3C6DU;
    return key ^ key >> 13;
}

SHADER Floats chance(Bits key)
{
    return floats_of((Mask)((key ^ key >> 15) * 0x2C1B3C6DU >> 8)) * (1.0F / (1 << 24));
}

/* The lattice points on each side of a coordinate, as parts of a key, and the way between them. */
typedef struct Lattice {
    Bits low, high;
    Floats share, ease;
} Lattice;

SHADER Lattice lattice(Floats position, uint32_t step)
{
    Floats share = fraction(position);
    Bits key = (Bits)round_down(position) * step;
    return (Lattice){key, key + step, share, share * share * (3 - 2 * share)};
}

/* A lattice that closes on itself after a whole turn, in about so many cells. */
SHADER Lattice lattice_ring(Floats turns, float cells, uint32_t step)
{
    uint32_t count = (uint32_t)glm_max(cells + 0.5F, 1);
    Lattice ring = lattice(fraction(turns) * (float)count, step);
    ring.high &= (Bits)(ring.high != count * step);
    return ring;
}

SHADER Floats noise1(Lattice x, Bits key)
{
    return mix(chance(x.low + key), chance(x.high + key), x.ease);
}

SHADER Floats noise2(Lattice x, Lattice y, Bits key)
{
    return mix(noise1(x, y.low + key), noise1(x, y.high + key), y.ease);
}

SHADER Bits salt(uint32_t number)
{
    return number * 0x632BE5ABU + (Bits){0};
}

/* Its arguments are apart because a struct of vectors is passed through memory, in halves. */
static Floats noise_at(Floats along, Floats across, Floats up)
{
    Lattice x = lattice(along, STEP_X), y = lattice(across, STEP_Y), z = lattice(up, STEP_Z);
    return mix(noise2(x, y, z.low), noise2(x, y, z.high), z.ease);
}

SHADER Floats noise3(Vectors at)
{
    return noise_at(at.x, at.y, at.z);
}

/* Worley's noise: the distances to the nearest two of some scattered points. */
typedef struct Worley {
    Floats first, second, luck;
} Worley;

SHADER Worley worley(Vectors at)
{
    Worley found = {all(9), all(9), all(0)};
    Mask x = round_down(at.x - 0.5F), y = round_down(at.y - 0.5F), z = round_down(at.z - 0.5F);
    for (int corner = 0; corner < 8; corner++) {
        Mask i = x + (corner & 1), j = y + (corner >> 1 & 1), k = z + (corner >> 2);
        Mask luck = (Mask)scramble((Bits)i * STEP_X + (Bits)j * STEP_Y + (Bits)k * STEP_Z);
        Vectors jitter = {floats_of(luck & 255), floats_of(luck >> 8 & 255),
                          floats_of(luck >> 16 & 255)};
        Vectors cell = {floats_of(i) + 0.15F, floats_of(j) + 0.15F, floats_of(k) + 0.15F};
        Vectors gap = sub3(along3(cell, jitter, all(0.7F / 255)), at);
        Floats distance = dot3(gap, gap);
        found.second = lesser(found.second, greater(found.first, distance));
        found.luck = choose(distance < found.first, chance((Bits)luck), found.luck);
        found.first = lesser(found.first, distance);
    }
    return (Worley){root(found.first), root(found.second), found.luck};
}
