/* The body without its legs: the channels, and on top of them the bend and lean of a turn, the lag
 * of the head, a limp, and the lie of the ground. */
#include "motion/legs/state.h"

static const float FULL_LOOK = 0.7F; /* radians of looking that bend it as a whole turn does */
static const float HEAD_LAG = 0.4F;  /* the share of the trunk's rise that a head sits out */
static const float MOST_NOD = 0.3F, MOST_LIFT = 0.5F; /* of the neck, in radians */
/* A lame horse's head rises and falls about twice as unevenly as its withers (recalled). */
static const float HEAD_LIMP = 1.3F;
static const float HIKE_LEVER = 0.25F; /* of the hip height */
static const float SKIN = 0.04F;       /* likewise: how near the ground a joint may come */

float trunk_ground(const Mover *mover, vec3s point)
{
    if (terrain_is_flat(&mover->terrain))
        return 0;
    Place place = place_plus(mover->place, vec_yaw(point, mover->heading));
    return (float)(terrain_height(&mover->terrain, place) - legs_in(mover)->ground);
}

float trunk_length(const Rig *rig)
{
    float fore = -INFINITY, hind = INFINITY;
    for (int i = 0; i < rig->foot_count; i++) {
        fore = glm_max(fore, rig->joints[rig->feet[i].joint].rest.x);
        hind = glm_min(hind, rig->joints[rig->feet[i].joint].rest.x);
    }
    return fore - hind < 0.2F * rig->hip_height ? 0 : fore - hind;
}

/* The lowest joint that is posed by its angle above level and carries the head; or NO_JOINT. */
static int neck_of(const Rig *rig)
{
    int neck = NO_JOINT;
    for (int joint = rig->joints[rig->head].parent; joint > 0; joint = rig->joints[joint].parent)
        neck = rig->joints[joint].level ? joint : neck;
    return neck;
}

static void raise_head(const Rig *rig, float rise, vec3s *angles)
{
    int neck = neck_of(rig);
    if (neck == NO_JOINT)
        return;
    vec3s reach = rig_span(rig, neck, rig->head);
    float angle = rise * reach.x / glm_max(glms_vec3_norm2(reach), FLT_MIN);
    angles[neck].y += angle / sqrtf(1 + glm_pow2(angle / MOST_NOD));
}

static void add_limp(const Mover *mover, vec3s limp, vec3s *angles)
{
    const Rig *rig = rig_of(mover);
    int lame = legs_in(mover)->sequence.lame;
    float length = trunk_length(rig);
    if (length > 0)
        angles[0].y += (limp.x - limp.y) / length;
    int foot = rig->feet[lame == NO_FOOT || rig->feet[lame].pair == PAIR_FORE ? 0 : lame].joint;
    int pelvis = rig->joints[rig_limb_ending_at(rig, foot)->joints[0]].parent;
    angles[pelvis].z += limp.z / (HIKE_LEVER * rig->hip_height);
}

/* 1 for legs that stand out to the side, as a lizard's do, and 0 for legs under the body. */
static float sprawl_of(const Rig *rig)
{
    return glm_smoothstep(0.4F, 0.9F,
                          fabsf(rig->joints[rig->feet[0].joint].rest.y) / rig->hip_height);
}

/* A long body pitches with the ground. It rolls too only if it sprawls, or lies on it. */
static void tilt_to_ground(const Mover *mover, float lying, Pose *pose)
{
    const Rig *rig = rig_of(mover);
    vec3s grade = legs_in(mover)->grade;
    float pitch = atanf(grade.x) * (trunk_length(rig) > 0 ? 1 : lying);
    float roll = atanf(grade.y / sqrtf(1 + grade.x * grade.x)) * glm_max(sprawl_of(rig), lying);
    pose_move(pose, turn_from_angles(0, pitch, roll), pose->at[0], vec(0, 0, 0));
}

float trunk_clearance(const Mover *mover, const Pose *pose)
{
    const Creature *creature = mover->creature;
    float lowest = pose->at[0].z - trunk_ground(mover, pose->at[0]);
    for (int i = 0; i < creature->shape_count; i++) {
        const Shape *shape = &creature->shapes[i];
        for (int k = 0; shape->trunk && shape->detail != DETAIL_LIT && k < shape->knot_count; k++) {
            vec3s at = knot_position(&shape->knots[k], pose);
            lowest = glm_min(lowest,
                             at.z - trunk_ground(mover, at) - shape->knots[k].radius * pose->girth);
        }
    }
    return lowest;
}

float trunk_lying(const Mover *mover, const float *values)
{
    return glm_clamp_zo(channels_triple(&mover->creature->channels, values, 0, AXIS_SINK).x);
}

void trunk_pose(const Mover *mover, const float *values, Pose *pose)
{
    const Legs *legs = legs_in(mover);
    const Dynamics *dynamics = &legs->dynamics;
    const Creature *creature = mover->creature;
    const Rig *rig = &creature->rig;
    vec3s *angles = pose->at;
    channels_angles(&creature->channels, values, rig, angles);
    for (int i = 0; i < rig->joint_count; i++) {
        float look = rig->joints[i].level ? legs->look.value / FULL_LOOK : 0;
        angles[i].x += rig->joints[i].steer * (legs->bend.angle + look);
    }
    spring_bones_apply(legs->springs, legs->spring_count, angles);
    vec3s limp = glms_vec3_lerp(dynamics->limps[0], dynamics->limps[1], dynamics->elapsed / TICK);
    if (!glms_vec3_eq(limp, 0))
        add_limp(mover, limp, angles);
    float lag = legs->nod.angle * rig->hip_height - dynamics->drift.z;
    raise_head(rig, HEAD_LAG * lag + HEAD_LIMP * limp.x, angles);
    channels_pose_angles(&creature->channels, values, rig, angles, pose);

    float lying = trunk_lying(mover, values);
    if (!terrain_is_flat(&mover->terrain))
        tilt_to_ground(mover, lying, pose);
    if (legs->lean.angle != 0) { /* a sprawler has no need to lean, and no room */
        versors lean = turn_from_angles(0, 0, legs->lean.angle * (1 - sprawl_of(rig)));
        pose_move(pose, lean, vec(0, 0, 0), vec(0, 0, 0));
    }
    /* It goes its `sink` share of the way to the ground, and never into it. */
    float room = trunk_clearance(mover, pose) - legs->crouch.value;
    pose_raise(pose, -legs->crouch.value - room * (room < 0 ? 1 : lying));
}

static bool is_in_a_leg(const Rig *rig, int joint)
{
    for (int i = 0; i < rig->foot_count; i++)
        if (rig_hangs_from(rig, joint, rig_limb_ending_at(rig, rig->feet[i].joint)->joints[0]))
            return true;
    return false;
}

/* Swings the joint's parent, with all that hangs from it, until the joint has risen that far. */
static void lift_joint(const Mover *mover, int joint, float rise, Pose *pose)
{
    const Rig *rig = rig_of(mover);
    int parent = rig->joints[joint].parent;
    vec3s grade = legs_in(mover)->grade, up = glms_vec3_normalize(vec(-grade.x, -grade.y, 1));
    vec3s bone = glms_vec3_sub(pose->at[joint], pose->at[parent]), level = vec_across(bone, up);
    float length = glms_vec3_norm(bone), height = glms_vec3_dot(bone, up);
    if (!(length > 0))
        return;
    /* A bone that points straight down goes round by the side, rather than flip. */
    float steepness = glm_max(1 - glms_vec3_norm(level) / (0.7F * length), 0);
    vec3s side = vec_across(vec(0, rig->joints[joint].rest.y < 0 ? -1 : 1, 0), up);
    level = vec_unit(vec_along(level, side, 3 * rise * steepness), side);
    float sine = glm_clamp((height + rise * up.z) / length, -1, 1);
    vec3s lifted = vec_along(glms_vec3_scale(up, sine), level, sqrtf(1 - sine * sine));
    pose_swing(pose, rig, parent, turn_between(bone, lifted));
}

/* How far a joint that is not in a leg must rise to be clear of the ground; 0 or less if it is. */
static float rise_needed(const Mover *mover, const Pose *pose, int joint)
{
    const Rig *rig = rig_of(mover);
    vec3s grade = legs_in(mover)->grade, at = pose->at[joint];
    float skin = SKIN * rig->hip_height;
    float near = skin + (mover->terrain.hills > 0 ? 0.3F * rig->hip_height : 0);
    if (at.z - grade.x * at.x - grade.y * at.y > near)
        return 0;
    float rise = trunk_ground(mover, at) + glm_min(skin, rig->joints[joint].rest.z) - at.z;
    return rise > 0 && is_in_a_leg(rig, joint) ? 0 : rise;
}

/* What hangs from the head, as a trunk does, would whip about if it had to bend clear by itself. */
static void hold_head_clear(const Mover *mover, Pose *pose)
{
    const Rig *rig = rig_of(mover);
    int neck = neck_of(rig);
    float rise = 0;
    for (int i = rig->head + 1; neck != NO_JOINT && i < rig->joint_count; i++) {
        float own = rise_needed(mover, pose, i);
        rise = own > rise && rig_hangs_from(rig, i, rig->head) ? own : rise;
    }
    if (rise == 0)
        return;
    vec3s reach = glms_vec3_sub(pose->at[rig->head], pose->at[neck]);
    float angle = rise / glm_max(glms_vec3_norm(reach), FLT_MIN);
    vec3s axis = glms_vec3_cross(vec_unit(reach, vec(1, 0, 0)), vec(0, 0, 1));
    angle *= glms_vec3_norm(axis) / sqrtf(1 + glm_pow2(angle / MOST_LIFT));
    pose_swing(pose, rig, neck, glms_quatv(angle, vec_unit(axis, vec(0, -1, 0))));
}

void trunk_keep_clear(const Mover *mover, Pose *pose)
{
    const Rig *rig = rig_of(mover);
    hold_head_clear(mover, pose);
    for (int i = 1; i < rig->joint_count; i++) {
        float rise = rise_needed(mover, pose, i);
        bool carries_legs = false;
        for (int foot = 0; rise > 0 && foot < rig->foot_count; foot++)
            carries_legs |= rig_hangs_from(rig, rig->feet[foot].joint, rig->joints[i].parent);
        if (rise > 0 && !carries_legs)
            lift_joint(mover, i, rise, pose);
    }
}
