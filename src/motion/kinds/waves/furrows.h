/* The latest of the marks that a snake's belly has left, in the world's axes, from the mover's
 * place. */
#pragma once

#include "anim/pose.h"

typedef struct Furrows {
    vec2s from[FURROW_MAX], to[FURROW_MAX]; /* a ring */
    int count;                              /* of all that there have been */
} Furrows;

/* Begins one at a point, and returns its number, which is above 0. */
int furrows_begin(Furrows *furrows, vec3s at);
/* Moves its far end to a point, and returns its length. */
float furrows_extend(Furrows *furrows, int number, vec3s to);
void furrows_shift(Furrows *furrows, vec3s by);
/* Gives them to a pose that is yet to be turned by `heading`. The oldest fade. */
void furrows_show(const Furrows *furrows, float heading, Pose *pose);
