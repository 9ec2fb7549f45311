/* A creature: a rig, its flesh and its motions. It does not change once loaded, and its arena
 * owns everything that it points to. */
#pragma once

#include "anim/mass.h"
#include "base/fault.h"
#include "base/memory.h"
#include "motion/channel.h"
#include "motion/footfalls.h"

enum { MOTION_MAX = 64, KNOB_MAX = 10 };

typedef enum View { VIEW_SIDE, VIEW_ISO, VIEW_TOP, VIEW_COUNT } View;

extern const char *const VIEW_NAMES[VIEW_COUNT];

typedef enum MotionRole { ROLE_GAIT, ROLE_POSTURE, ROLE_GESTURE } MotionRole;

/* A slider of the tuning panel, in the units that the user sees. */
typedef struct Knob {
    const char *name, *unit;
    float min, max, value;
    bool lasting;               /* it is the creature's or the world's, and outlasts the motion */
    const char *const *choices; /* if not NULL, the names of the values 0 to max, then NULL */
} Knob;

typedef struct Motion {
    const char *name;
    MotionRole role;
    bool hidden; /* a stage on the way to another posture, not offered by itself */
    const struct MotionKind *kind;
    const void *data; /* the kind's own figures */

    Track *tracks;
    int track_count;
    Knob knobs[KNOB_MAX];
    int knob_count;

    float speed;              /* m/s at a pace of 1; 0 for a motion that has no set speed */
    float min_pace, max_pace; /* its plausible range, as multiples of that; 1 and 1 if fixed */
    bool automatic;           /* taken up unasked ... */
    float from_froude;        /* ... from this Froude number on */

    Stage stage;
    bool fixed_camera; /* the creature crosses the scene, and comes back at the other edge */
    bool glides;       /* a foot in contact moves by design: skates, a swimmer's pull */

    const Rig *bars; /* if not NULL, the rig with more feet after its own, for the bars: wings */
    const Recording *recording; /* of a clip or a footfall table; otherwise NULL */

    const float *key_phases; /* step mode marks these */
    int key_count;
} Motion;

/* How it lives in a herd. The names are unresolved, and NULL if not given. */
typedef struct Habits {
    const char *companion, *young; /* creatures */
    float young_scale;
    const char *feeding, *watching, *resting, *fleeing; /* motions */
} Habits;

/* The country that the lit styles put it in, when no scene is asked for. */
typedef enum Habitat {
    HABITAT_MEADOW,
    HABITAT_WOODLAND,
    HABITAT_PASTURE,
    HABITAT_SAVANNA,
    HABITAT_DESERT,
    HABITAT_SHORE,
    HABITAT_COUNT
} Habitat;

/* Most of a built-in creature's shapes show only under light. So that glyphs do not pay for them,
 * it is read without them, and read again whole if it is ever lit. */
typedef struct Deferred {
    struct Creature *(*read)(const struct Deferred *deferred);
    struct Creature *whole; /* once it has been read */
} Deferred;

typedef struct Creature {
    Arena arena;
    const char *name;
    const char *about; /* a few words for the chooser */
    View view;
    Habitat habitat;
    Rig rig;
    float mass; /* kg; 0 if it is not known */
    int shape_count;
    Shape *shapes;
    const PointMass *masses; /* at each joint; a clip has none */
    Channels channels;
    Motion *motions; /* gaits, postures, gestures; the first is the default */
    int motion_count;
    Habits habits;
    Deferred *deferred; /* NULL if it is whole */
} Creature;

/* Frees a creature made with allocate(). NULL is allowed. */
void creature_destroy(Creature *creature);
/* The same creature, with the shapes that only light shows. It lasts as long as the first. */
const Creature *creature_whole(const Creature *creature);

/* Ignores letter case. NULL if there is none, or it is hidden. */
const Motion *creature_find_motion(const Creature *creature, const char *name);
/* The same, but NULL comes with a FAULT_USAGE that lists the near names. */
const Motion *creature_need_motion(const Creature *creature, const char *name, Fault *fault);
/* Fills `names` with those of the motions that are not hidden, and returns how many. */
int creature_motion_names(const Creature *creature, const char *names[MOTION_MAX]);

/* The gait for that speed, given the one in use (or NULL), which is kept a little past its
 * Froude numbers. NULL if no gait goes at that speed. */
const Motion *creature_gait_for_speed(const Creature *creature, float speed, const Motion *now);

/* The slowest and fastest that creature_gait_for_speed() has a gait for, in m/s. */
void creature_speed_range(const Creature *creature, float *slowest, float *fastest);

/* The knob's index, or -1. */
int motion_find_knob(const Motion *motion, const char *name);
bool motion_allows_speed(const Motion *motion, float speed);
