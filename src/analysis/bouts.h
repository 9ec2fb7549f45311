/* The bouts of steady gait in a list of steps. */
#pragma once

#include "analysis/metrics.h"
#include "analysis/steps.h"

typedef struct Bout {
    double start, end; /* seconds from the recording's frame 0, at a pace of 1 */
    GaitMetrics metrics;
    float full_stride; /* the mean length without the strides that start and stop it */
} Bout;

typedef struct BoutList {
    Bout *bouts; /* in order, and never overlapping */
    int count;
} BoutList;

BoutList bouts_find(StepList steps, const Rig *rig, Arena *arena);

/* Cuts the list down to its whole steps, if they give the same bouts near enough, and returns the
 * bouts of what is left. So a table of the steps seldom has an empty cell, and gives the same
 * figures again. */
BoutList bouts_of_whole_steps(StepList *steps, BoutList of_all, const Rig *rig, Arena *arena);

/* These give NULL if there is none. */
const Bout *recording_longest_bout(const Recording *recording);
const Bout *recording_bout_at(const Recording *recording, double seconds);
const TableTrial *recording_trial_at(const Recording *recording, double seconds);
/* The next bout to start after that time (direction 1) or before it (-1), round the ends. */
const Bout *recording_next_bout(const Recording *recording, double seconds, int direction);
