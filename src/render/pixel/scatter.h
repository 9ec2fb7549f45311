/* Small things have their places in a lattice that is fixed to the ground, so none is remembered.
 */
#pragma once

#include "render/pixel/location.h"
#include "world/luck.h"

/* A point of the lattice, with random bits that stay with it. */
typedef struct Seedling {
    vec3s at;
    uint32_t luck;
    float pixel, vigour; /* the latter falls to 0 where the scatter ends */
    float size;          /* of grass, against that beside a deer */
} Seedling;

typedef void Plant(const Location *location, const Seedling *seedling);

/* Plants one about every `pitch`, out to a depth. Each is no bigger than `size`. */
void scatter(const Location *location, Plant *plant, float pitch, float size, float depth);
/* From 0 on the line that the subject is following, where nothing large may lie, to 1 beside it. */
float clear_of_path(const Location *location, const Seedling *seedling, float width);
