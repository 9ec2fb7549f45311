/* The footfall kind of motion: gaits from tables of touchdowns, and the postures and gestures of a
 * creature that stands on its legs. Every foot of the rig must be the end of a limb. */
#pragma once

#include "motion/mover.h"

enum { SPRING_MAX = 24 }; /* joints with a spring */

/* Motion.data of a gait. Arrays are indexed like rig.feet. Motion.speed is the speed at which
 * these hold; others follow by dynamic similarity. */
typedef struct GaitTable {
    float touchdown[FOOT_MAX];  /* phase */
    float duty;                 /* the hind feet's on four legs, else the mean */
    float duty_ratio[FOOT_MAX]; /* of each foot's to that */
    float sweep;                /* how far a planted foot passes under the body */
    float stride_power;         /* the stride grows as this power of the speed */
    float lift[FOOT_MAX];       /* the height of the swing */
    float crest[FOOT_MAX];      /* how far through the swing it is highest, 0 to 1 */
    float fold[FOOT_MAX];       /* how far the foot bone folds back in mid-swing */
    float trail[FOOT_MAX];      /* how far it follows through after lift-off; above 0 */
    float reach[FOOT_MAX];      /* and reaches past its mark before touchdown */
    float bob; /* the centre of mass's rise, from lowest to highest; NAN asks for the natural one */
    Side lead;
} GaitTable;

/* Motion.data of a posture or gesture. */
typedef struct Posture {
    float period;  /* seconds for its tracks to go round */
    float seconds; /* to take it up, or leave it */
    /* A posture: the only one it is entered from and left by, or NULL for any. No cycles. */
    const Motion *from;
    /* A gesture: bit i is set if it can be made in posture i. It drives only its own channels.
     * The creature's first posture is the one it stands in, and always allowed. */
    uint64_t during;
} Posture;

extern const MotionKind legs_kind;
/* The same legs, on the steps of a table. */
extern const MotionKind retrace_kind;

/* The first posture, which a creature stands in, and the first gait, which it steps round with. */
const Motion *legs_standing(const Creature *creature);
const Motion *legs_walking(const Creature *creature);

/* These give their data and their knobs to a motion whose role and speed are set. */
void legs_finish_gait(Motion *motion, GaitTable *table, Creature *creature);
void legs_finish_posture(Motion *motion, const Posture *posture, Creature *creature);

/* Makes the creature's only motion one that takes the recording's steps, and hides the others. It
 * must have a gait of this kind, and the recording must last as long as it does. */
Motion *legs_motion_of_steps(Creature *creature, const Recording *recording);

/* The feet that cannot reach their marks in this motion without the body dropping out of shape. */
FootSet legs_out_of_reach(const Creature *creature, const Motion *motion);
