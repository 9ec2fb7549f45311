/* What a force plate would show of the motion being played. These are a model's forces, and only
 * the footfall kind has them: docs/mechanics.md says how they are made. */
#pragma once

#include "motion/player.h"

enum { FORCE_SAMPLES = 120 };

/* J/kg. The potential is from the world's z = 0, so on a slope it needs a double. */
typedef struct Energy {
    double kinetic, potential;
} Energy;

typedef struct ForceSample {
    Place place; /* of the centre of mass, in the world ... */
    double z;    /* ... and its height there */
    vec3s velocity;
    Energy energy;
    vec3s forces[FOOT_MAX]; /* the ground's push on each foot, in body weights and world axes */
} ForceSample;

/* One stride, sampled evenly from phase 0. */
typedef struct StrideForces {
    ForceSample samples[FORCE_SAMPLES];
    float peaks[FOOT_MAX]; /* each foot's greatest vertical force */
    float peak;            /* the greatest of those */
    float recovery;        /* 0 to 1: the share of energy swapped between height and speed */
    float gravity;         /* m/s², for the Froude number */
} StrideForces;

/* These are false, and leave the result alone, where the motion has no forces. */
bool forces_now(Player *player, ForceSample *sample);
/* The present stride, as it was and will be played. It costs FORCE_SAMPLES poses, so keep it until
 * the stride or the cue changes. Of a table it is a stride well inside the longest bout, if that
 * has five. */
bool forces_over_stride(Player *player, StrideForces *stride);
/* The same between any two points, in the player's strides. */
bool forces_between(Player *player, double from, double to, StrideForces *stride);
