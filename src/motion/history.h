/* An actor's past and future in bounded memory: the cues it was given, and snapshots to replay
 * them from. Snapshots are dense near the latest tick visited and sparser further back. */
#pragma once

#include "motion/actor.h"

enum { HISTORY_CUES = 256, HISTORY_SNAPSHOTS = 10 };

/* The actor at a tick, with that tick's cues already given. */
typedef struct Snapshot {
    long tick;
    int cues_given;
    double next_strides; /* the actor's at the next tick; NAN until they have been looked for */
    Actor actor;
} Snapshot;

typedef struct TimedCue {
    double asked; /* in ticks; it takes effect on a whole one */
    long tick;
    Cue cue;
} TimedCue;

typedef struct History {
    int cue_count;
    int kept; /* bit i: snapshots[i] is in use. Until then its memory is not touched */
    Snapshot oldest;
    TimedCue cues[HISTORY_CUES];
    Snapshot snapshots[HISTORY_SNAPSHOTS];
} History;

/* A moment to go to, by whichever of the two comes first. */
typedef struct Milestone {
    long tick;
    double strides;
} Milestone;

void snapshot_copy(Snapshot *to, const Snapshot *from);
/* Takes the other's place, if that is a shorter replay from the milestone. */
void snapshot_take_nearer(Snapshot *snapshot, const Snapshot *other, Milestone milestone);

void history_start(History *history, const Creature *creature, const Cue *cue,
                   const Outset *outset);
/* Touches the memory that is not yet in use. */
void history_reserve(History *history);

/* Adds a cue that takes effect after `now`, and forgets those asked for later than it.
 * When there is no room the earliest part of the past is forgotten too. */
void history_add(History *history, Snapshot *now, const TimedCue *cue);

/* Move the snapshot to the last tick at or before that point, or else to the oldest one. Going
 * by strides also finds its next_strides. */
void history_go_to_tick(History *history, Snapshot *snapshot, long tick);
void history_go_to_strides(History *history, Snapshot *snapshot, double strides);
