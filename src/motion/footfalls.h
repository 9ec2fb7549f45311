/* Which feet were down, and when: over one stride of a gait, or through a whole recording. */
#pragma once

#include "anim/rig.h"

/* One stance of one foot. */
typedef struct Footfall {
    int foot;                  /* in rig.feet */
    double touchdown, liftoff; /* seconds from the start; NAN where the record cuts it short */
    double x, y;               /* the footprint, in metres; NAN if it was not measured */
} Footfall;

/* One of several takes that a table holds, which are played one after another. */
typedef struct TableTrial {
    const char *name;
    double from;  /* seconds from the recording's frame 0 */
    double start; /* that moment by the trial's own clock */
    int first_step;
} TableTrial;

/* A motion that was measured rather than made: a clip, or a table of footfalls. It has frames of
 * its own, and its "stride" is the whole of it. Times are at a pace of 1. */
typedef struct Recording {
    int frame_count;
    int first_moving; /* the first frame that is clear of any T-pose */
    double frame_time;
    double start;       /* the time of frame 0 by the file's own clock */
    bool loops;         /* its end leads smoothly round to its start */
    bool repeats_first; /* the file has one frame more, which closes the loop */
    int slowing;        /* above 1 for a table that is played that many times slower than life */
    float distance;     /* metres; NAN for a table with no positions */
    float ground_speed; /* m/s that a table was said to go at, whatever its positions; or 0 */

    const FootSet *contacts; /* in each frame */
    const Footfall *steps;   /* in order of touchdown; a loop's run on for several laps */
    int step_count;
    const struct Bout *bouts; /* in order; see analysis/bouts.h */
    int bout_count;
    const TableTrial *trials; /* in order; a clip has none */
    int trial_count;
    const char *doubts; /* what may be wrong with the figures, and how to settle it; or NULL */
} Recording;

/* Contacts sampled evenly. */
typedef struct Footfalls {
    const Rig *rig;
    const FootSet *samples; /* sample i is at i / count of the way through */
    int count;
    bool cyclic;    /* one stride, whose end leads round to its start */
    float seconds;  /* from start to end */
    float distance; /* covered in that time, in metres; negative backwards */
} Footfalls;

static inline double recording_seconds(const Recording *recording)
{
    return recording->frame_count * recording->frame_time;
}

/* The seconds of it that are played in a second. */
static inline double recording_rate(const Recording *recording, float pace)
{
    return recording->slowing > 1 ? (double)pace / recording->slowing : pace;
}

static inline Footfalls recording_footfalls(const Recording *recording, const Rig *rig, float pace)
{
    return (Footfalls){.rig = rig,
                       .samples = recording->contacts,
                       .count = recording->frame_count,
                       .seconds = (float)(recording_seconds(recording) / pace),
                       .distance = recording->distance};
}
