/* The state of a slithering body, and how that is laid along its track. slither.c lays the track.
 */
#pragma once

#include <assert.h>

#include "anim/spring.h"
#include "motion/kinds/steering.h"
#include "motion/kinds/waves/furrows.h"
#include "motion/kinds/waves/ground_track.h"
#include "motion/kinds/waves/slither.h"

typedef struct Slithering {
    Steering steering;
    Serpenoid curve;
    float wavelength;           /* metres */
    float sliding;              /* m/s along the track */
    float phase, axis, bearing; /* at the front of the track */
    float laid;                 /* body lengths since the motion began, up to 2 */
    float coil;                 /* how far round the posture being laid goes; NAN in a gait */
    float coil_from;            /* the bearing at which it began */
    Ease grip;                  /* 1 while sidewinding */
    Ease lift;
    vec3s drift; /* of a sidewinder's track, for each metre that the body slides along it */
    vec3s at[WAVE_MAX_JOINTS];
    float where[WAVE_MAX_JOINTS];                         /* on the track */
    Link yaws[WAVE_MAX_JOINTS], pitches[WAVE_MAX_JOINTS]; /* the pose's bends */
    GroundTrack track;
    Furrows furrows;
    int ploughing;                  /* the furrow that the neck is drawing out, or 0 */
    int landed_in[WAVE_MAX_JOINTS]; /* the one that each joint of a sidewinder last came down in */
    bool down[WAVE_MAX_JOINTS];
} Slithering;
static_assert(sizeof(Slithering) <= MOVER_STATE_SIZE, "the state must fit a mover");

static inline Slithering *state_of(Mover *mover)
{
    return (Slithering *)mover->state;
}

static inline const Slither *slither_of(const Mover *mover)
{
    return mover->cue.motion->data;
}

static inline bool travels(const Cue *cue)
{
    return cue->motion->role == ROLE_GAIT;
}

/* From the tail forwards, each joint a bone's length from the last. A bone that climbs covers less
 * of the track, and how far it climbs depends on where it ends, so that is found twice. */
void slither_lie_on_track(Mover *mover);
/* A joint's bend turns all that is ahead of it, since what is behind lies on the ground. */
void slither_raise_front(Mover *mover);
/* A posture's bends come on as its coil is finished. With no ticks they are taken up at once. */
void slither_follow_pose(Mover *mover, float ticks);
/* The joint that a sidewinder's track is held by: of the straight part nearest the middle, the one
 * that has longest to go on it. -1 if there is none. */
int slither_anchor(const Slithering *self, const Spine *spine);
/* A sidewinder's bars show what stands still. A slitherer's show what is bearing left. */
FootSet slither_contacts(const Mover *mover, int anchor);
/* A slitherer's neck ploughs the line that the rest follows. Each joint of a sidewinder stays where
 * it comes down, and so lengthens the furrow of the joint before it. */
void slither_mark_ground(Mover *mover);
/* Those that it would have left in coming to where it starts. */
void slither_start_furrows(Mover *mover);
void slither_pose(const Mover *mover, Pose *pose);
