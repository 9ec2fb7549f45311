/* The footfall kind's state, shared by its parts:
 *
 *     transitions.c  decides what to take up next on the way to the cue
 *     retrace.c      or else follows a timetable of measured steps
 *     steps.c        lifts, swings and lands each foot, and foresees when it will
 *     blend.c        mixes the motions' channels, and trails the spring bones
 *     headroom.c     finds how high the body can ride on the steps to come
 *     dynamics.c     plans the feet's forces, and moves the centre of mass by them
 *     trunk.c        poses the body without its legs
 *     posing.c       hangs the body on its centre of mass, and the legs on the body
 *
 * Points are in the travelling frame, unless they are said to be in the world's axes: from the
 * ground at the mover's place, with x along its heading. */
#pragma once

#include "anim/ease.h"
#include "anim/spring.h"
#include "motion/legs/cadence.h"
#include "motion/legs/timetable.h"

enum { FORECAST_LENGTH = 3 };

#define CROUCH_STRIDES 0.45F /* before a leap from rest */
#define TICK (1.0F / TICKS_PER_SECOND)

/* A motion's share in the blend. */
typedef struct Layer {
    Ease weight;
    double zero; /* the reading of its clock at phase 0 */
} Layer;

/* A stance, in seconds from now. An event that is not foreseen is at INFINITY. */
typedef struct Contact {
    float down, up;
} Contact;

/* Each foot's present or coming stance, and those after it. */
typedef struct Forecast {
    Contact contacts[FOOT_MAX][FORECAST_LENGTH];
} Forecast;

/* What a leg asks of the centre of mass at a touchdown or a lift-off. */
typedef struct Headroom {
    float ahead, above; /* where the gait has it then, from the anchor */
    /* The leg reaches if the anchor's z is no more than ceiling + tilt * its x. */
    float ceiling, tilt;
} Headroom;

typedef struct FootState {
    bool swinging;
    bool raised;        /* held off the ground by a posture */
    bool surveyed;      /* its headroom is that of the stance it is in or coming to */
    float yaw;          /* of a foot that is down, or when it lifted */
    double began, ends; /* on the step clock; only a swing knows its end */
    double landed;      /* likewise; `began` is moved on while it stands and waits its turn */
    vec3s home;         /* where the blend wants it, before any stride; z is how high it is held */
    vec3s from, to;     /* a foot that is down is at `from`; z is from the ground there */
    long stance;        /* in a timetable: the one that it is in or coming to */
    float lift, crest, fold, trail, reach;

    Headroom headroom[2];
    vec3s natural; /* where the channels alone put the centre of mass over that stance */
    Contact contact;
    Pulse pulse;
    float loads[2]; /* at the start and the end of the tick */
} FootState;

/* The centre of mass, and the forces planned for the coming tick. Vectors are in the world's axes,
 * times are from the start of the tick, and forces are for each kilogram. */
typedef struct Dynamics {
    Ease share; /* how far the forces place the body: 0 in a posture, whose channels do */
    vec3s centre, velocity;
    vec3s anchor; /* in the travelling frame: what it bounces or vaults from */
    vec3s anchor_rate;
    vec3s drift;   /* likewise: how far it is from there */
    float elapsed; /* part of a tick, in a copy that is posed and thrown away */

    float walking; /* the share of the force that is `support`; the rest is pulses */
    vec3s support, support_rate;
    Contact gap;           /* there is no support from its `up` until its `down` */
    vec3s veer;            /* a velocity that is added to the mover's own */
    bool pulsing;          /* the gain has been planned */
    vec3s gain, gain_rate; /* the force for each unit of a pulse's load */
    vec3s last_gain;       /* as the tick ends, or the last foot lifts */
    vec3s limps[2];        /* the fore end's rise, the hind end's and the roll, as the loads are */
} Dynamics;

typedef struct Legs {
    const Motion *base;    /* the gait or posture being taken up, or held */
    const Motion *gesture; /* made on top of it, or NULL */
    Sequence sequence;     /* of the gait that times the steps */
    bool hops;             /* it leaves the ground even to step on the spot */
    bool recued;           /* the cadence has yet to follow the cue */
    double clock;          /* gaits' and steps' clock, in strides */
    double age;            /* postures' clock, in seconds */

    Ease speed, frequency, duty, sweep, lift, vault, peak, gravity; /* a Cadence */
    bool weakened; /* that gravity is less than the cue's */
    Ease heading;
    Ease crouch, look;          /* a posture's knobs */
    Link bend, lean;            /* into a turn: -1 to 1, and radians */
    Link nod;                   /* follows the body's rise, in hip heights */
    double ground;              /* its height at the mover's place */
    vec3s grade;                /* the ground's rise for each metre ahead, and to the left */
    float paced_grade;          /* the one that the cadence was chosen for */
    const Timetable *timetable; /* or NULL */
    Cadence paced;              /* of its steps about now, with the longest sweep allowed */
    Dynamics dynamics;

    vec3s prints[PRINT_MAX];
    float print_headings[PRINT_MAX]; /* in the world */
    int print_count;
    SpringBone springs[SPRING_MAX];
    int spring_count;
    Layer layers[MOTION_MAX];
    FootState feet[FOOT_MAX];
} Legs;

_Static_assert(sizeof(Legs) <= MOVER_STATE_SIZE, "the state must fit in a mover");

static inline Legs *legs_of(Mover *mover)
{
    return (Legs *)mover->state;
}

static inline const Legs *legs_in(const Mover *mover)
{
    return (const Legs *)mover->state;
}

static inline const Rig *rig_of(const Mover *mover)
{
    return &mover->creature->rig;
}

static inline const Layer *layer_in(const Mover *mover, const Motion *motion)
{
    return &legs_in(mover)->layers[motion - mover->creature->motions];
}

/* Any steps are on the spot, with a foot always down. */
static inline bool legs_shuffling(const Legs *legs)
{
    return legs->base->role != ROLE_GAIT && legs->speed.value == 0 && !legs->hops;
}

/* The step clock's reading at that time in the timetable, as it now runs. */
static inline double legs_clock_at(const Legs *legs, double time)
{
    return legs->clock + (time - legs->age) * legs->frequency.value;
}

/* Where the mover is expected to be, from its place and the ground there, in the world's axes. */
typedef struct Course {
    vec3s at;
    float heading;
} Course;

/* What the body has done in a tick, or in part of one. */
typedef struct Advance {
    vec3s gone; /* over the ground, in the travelling frame */
    float turn, seconds, strides;
} Advance;

/* legs.c. A time is seconds from now. */
void legs_ease_speed(Legs *legs, float speed, float seconds);
/* All but the speed. It changes at once if `seconds` is 0. */
void legs_ease_cadence(Legs *legs, const Cadence *cadence, float seconds);
Cadence legs_cadence(const Legs *legs, float time);
Course legs_course(const Mover *mover, float time);
/* Moves a copy of the mover on to that time, all but its feet and its centre of mass. */
void legs_skip(Mover *mover, float time);

/* transitions.c */
void transitions_start(Mover *mover);
void transitions_recue(Mover *mover);
void transitions_update(Mover *mover);
void transitions_steer(Mover *mover);
Side transitions_lead(const Mover *mover);
/* It is standing still in its base posture, or gesture. */
bool transitions_settled(const Mover *mover);

/* retrace.c */
void retrace_start(Mover *mover);
void retrace_update(Mover *mover);

/* steps.c; `values` are the blended channels. */
void steps_start(Mover *mover, const float *values);
/* The zero for the timing gait's layer that asks least change of the feet. */
double steps_best_zero(const Mover *mover);
/* Puts feet that are at rest on the timing gait's schedule. */
void steps_reschedule(Mover *mover);
/* Before the body moves: lifts the feet that are due before the step clock reaches `until`. */
void steps_lift(Mover *mover, double until);
/* After it has moved. */
void steps_follow(Mover *mover, const float *values, const Advance *advance);
/* The body is still, and no foot is in mid-step. */
bool steps_at_rest(const Mover *mover);
/* Every foot is down, or held, where the blend wants it. */
bool steps_settled(const Mover *mover);
void steps_forecast(const Mover *mover, Forecast *forecast);
/* Puts the feet of a mover that has skipped `time` about where the forecast has them. */
void steps_imagine(Mover *mover, const float *values, const Forecast *forecast, float time);
/* 0 to 1 through its swing; 0 for a foot that is down. */
float step_progress(const Legs *legs, const FootState *step);
vec3s step_position(const Legs *legs, const FootState *step);

/* blend.c */
double blend_phase(const Mover *mover, const Motion *motion);
void blend_channels(const Mover *mover, float *values);
/* Eases the motion in, and out all others of its sort: gestures, or the rest. */
void blend_fade_to(Mover *mover, const Motion *motion, bool gestures, float seconds);
/* The share of the blend that is gaits. */
float blend_going(const Mover *mover);
void blend_follow_springs(Mover *mover, const float *values, float ticks);

/* headroom.c */
/* Looks at the stances that have not been, and returns where the anchor should be. */
vec3s headroom_anchor(Mover *mover, const Forecast *forecast);
/* Has them all looked at again, when the plans have changed. */
void headroom_forget(Mover *mover);

/* dynamics.c */
/* The centre of mass's excursion from the anchor in the steady gait, at that phase. */
Excursion dynamics_steady(const Mover *mover, float phase);
/* The part of a lame gait's limp that shows at that time: see Dynamics.limps. */
vec3s dynamics_limp(const Mover *mover, const Forecast *forecast, float time);
void dynamics_start(Mover *mover);
/* Moves the centre of mass by the planned forces, while the mover's place moves by `gone`. */
void dynamics_advance(Mover *mover, vec3s gone, float seconds);
void dynamics_plan(Mover *mover);
/* The ground's push on each foot, in body weights. */
void dynamics_forces(const Mover *mover, vec3s forces[FOOT_MAX]);

/* trunk.c */
/* The z of the ground under a point. */
float trunk_ground(const Mover *mover, vec3s point);
/* From the hind feet to the fore at rest; 0 for a biped. */
float trunk_length(const Rig *rig);
/* 0 to 1. */
float trunk_lying(const Mover *mover, const float *values);
/* Poses every joint by its angles, the legs as at rest. */
void trunk_pose(const Mover *mover, const float *values, Pose *pose);
/* How high its lowest point is above the ground. */
float trunk_clearance(const Mover *mover, const Pose *pose);
/* Bends a neck or a tail that would go into the ground. */
void trunk_keep_clear(const Mover *mover, Pose *pose);

/* posing.c */
/* Returns the feet that are out of reach. */
FootSet posing_pose(const Mover *mover, Pose *pose);
/* Where the channels alone put the centre of mass, with the body low enough to reach its feet. */
vec3s posing_centre(const Mover *mover);
/* The same before the body comes down, and what one foot asks of it, with no excursion. */
vec3s posing_headroom(const Mover *mover, const float *values, int foot, Headroom *headroom);
