/* A rig at one instant: the one thing that passes from a motion to the drawing.
 * World axes: x east, y north, z up. Points are metres from the ground at `origin`, which keeps
 * floats precise however far the creature has gone or climbed. */
#pragma once

#include "anim/rig.h"
#include "anim/terrain.h"

enum { PRINT_MAX = 12, FURROW_MAX = 40 };

/* What the creature moves in or on. Water has its surface at z = 0. */
typedef enum Stage {
    STAGE_GRASS,
    STAGE_FLOOR,
    STAGE_TREADMILL,
    STAGE_WATER,
    STAGE_SLIDE, /* a drop of water under a microscope */
    STAGE_SNOW,
    STAGE_ICE,
    STAGE_SKY, /* the air; the ground is still at z = 0, but may be far below */
    STAGE_COUNT
} Stage;

static inline bool stage_has_ground(Stage stage)
{
    return stage != STAGE_WATER && stage != STAGE_SLIDE;
}

/* What moves the body, in the pose's space. analysis/forces.h makes a force plate of it. */
typedef struct Kinetics {
    bool known; /* false, and the rest zero, in a motion that has no forces */
    float gravity;
    vec3s centre; /* of mass, of the body as posed */
    /* The forces alone have put it there. Otherwise a posture's channels have, or a leg at full
     * stretch: there is then no velocity, and the forces only say how the feet share the load. */
    bool exact;
    vec3s velocity;
    vec3s forces[FOOT_MAX]; /* the ground's push on each foot, in body weights */
} Kinetics;

/* A straight length of the mark that a body has pressed into the ground. */
typedef struct Furrow {
    vec2s from, to;
    float depth; /* from 0 to 1 */
} Furrow;

typedef struct Pose {
    vec3s *at;     /* each joint's position */
    versors *turn; /* each joint's whole rotation from rest, its parents' included */
    int joint_count;

    Place origin;  /* the spot on the ground that a camera follows */
    double ground; /* the terrain's height there: a point's z in the world is ground + z */
    Terrain terrain;
    float altitude; /* how far a flyer has climbed: it is in at[], and a camera rises with it */
    float headroom; /* how much higher its sliders make it leap than its file does */
    float heading;
    float speed; /* m/s along the heading */
    double time;
    double travel; /* distance covered along the heading, which turns a treadmill */
    FootSet contacts;
    float girth, width; /* multiply the trunk's radii, and its width alone */
    Stage stage;
    int motion;              /* the index in the creature of the one asked for */
    int former_motion;       /* the one asked for before that ... */
    float former_share;      /* ... and how much of its framing is left: eases from 1 to 0 */
    uint64_t showing;        /* bit i: it looks like motion i, and wears that motion's shapes */
    vec3s prints[PRINT_MAX]; /* where feet have lately stood */
    float print_headings[PRINT_MAX];
    int print_count;
    Furrow *furrows; /* room for FURROW_MAX, or NULL in a pose that is only worked in */
    int furrow_count;
    Side lead; /* the leading foreleg of a canter or gallop; otherwise SIDE_MIDDLE */
    Kinetics kinetics;
} Pose;

/* The z of the ground under a point of the pose. */
static inline float pose_ground_under(const Pose *pose, vec3s point)
{
    if (terrain_is_flat(&pose->terrain))
        return 0;
    return (float)(terrain_height(&pose->terrain, place_plus(pose->origin, point)) - pose->ground);
}

/* Room on the stack for a pose of a gait file's rig to work in. */
typedef struct PoseStorage {
    vec3s at[JOINT_MAX];
    versors turn[JOINT_MAX];
} PoseStorage;

static inline Pose pose_stored_in(PoseStorage *storage, const Rig *rig)
{
    return (Pose){.at = storage->at, .turn = storage->turn, .joint_count = rig->joint_count};
}

/* The only allocations a pose makes. It starts at rest. */
Pose pose_create(const Rig *rig);
void pose_destroy(Pose *pose);

/* Forward kinematics, in place: on entry turn[] holds each joint's rotation relative to its
 * parent. `root` is where joint 0 goes. */
void pose_forward(Pose *pose, const Rig *rig, vec3s root);

/* Turns every joint about `pivot`, then shifts it. */
void pose_move(Pose *pose, versors turn, vec3s pivot, vec3s shift);
/* Turns a joint, and all that hangs from it, about itself. */
void pose_swing(Pose *pose, const Rig *rig, int joint, versors turn);
void pose_raise(Pose *pose, float rise);

/* Turns the joints, prints, furrows, kinetics and heading about the vertical through the origin. */
void pose_yaw(Pose *pose, float angle);

/* Yaw turns left, then pitch raises what points forward, then roll raises the left side. */
versors turn_from_angles(float yaw, float pitch, float roll);
/* The least rotation from one direction to another, of any lengths. */
versors turn_between(vec3s from, vec3s to);
