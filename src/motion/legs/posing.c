/* The order of work is the feet's goals, the body, then the legs. In a posture the body gives way
 * to the feet: it comes down, at the shoulders or the hips, until every foot on the ground can be
 * reached. In a gait it is then moved until its centre of mass is where the forces have put that.
 * If a planted foot is still out of reach the foot wins, and the body gives way. */
#include <string.h>

#include "motion/legs/state.h"

/* Moving the trunk moves the legs' mass by less, and bends the knees, so it takes two tries. */
enum { CENTRING_PASSES = 2 };
/* Legs can pull different ways. */
enum { GIVING_PASSES = 6, PROPPING_PASSES = 4 };

static const float MOST_DROP = 0.25F;  /* of the hip height */
static const float JOINT_SKIN = 0.02F; /* likewise: how near the ground a leg may fold */
static const float STRETCH = 0.6F; /* how far from its easy span to straight a leg may be held */
/* A pastern's turn for each body weight on four legs, and the nearest to level that it goes. A
 * galloping horse's fetlock then sinks by about 0.1 m (McGuigan and Wilson 2003 found 0.127). */
static const float SAG = 0.8F, FLATTEST_PASTERN = 1.5F;

typedef struct Leg {
    LimbGoal goal;
    LimbGoal footing; /* the spot it is on, has just left or is about to land on */
    const Limb *limb;
    float swing;   /* the part of the goal's height that comes from a step */
    float bearing; /* 1 on that spot, and 0 when well clear of it */
    float slack;   /* how far short it may fall before it pulls on the body; 0 on the ground */
} Leg;

/* max(a, b), with the corner rounded where they are within `width` of each other. */
static float smooth_max(float a, float b, float width)
{
    float overlap = glm_max(width - fabsf(a - b), 0);
    return glm_max(a, b) + overlap * overlap / (4 * width);
}

/* A foot that falls behind rolls up on to its toe. One that reaches ahead tips back a little,
 * unless it is a flat one, whose heel would go through the ground. `slope` is from the vertical. */
static float rolling_pitch(const Limb *limb, const Rig *rig, float slope, float x)
{
    float ahead = (x - rig->joints[limb_end(limb)].rest.x) / limb->full_span;
    if (ahead > 0)
        return slope < PI / 4 ? 0.4F * ahead : 0;
    return 0.7F * ahead - 0.6F * glm_max(slope, 0) * glm_smoothstep(0, 0.5F, -ahead);
}

/* The fetlock is a spring, which stiffens as the pastern nears the ground. */
static float sag_under(float load, const Limb *limb, const Rig *rig, float slope)
{
    float room = FLATTEST_PASTERN - slope, sag = SAG * load * (float)rig->foot_count / 4;
    return limb->bones < 4 || room <= 0 ? 0 : sag / sqrtf(1 + glm_pow2(sag / room));
}

static LimbGoal goal_at(const Mover *mover, vec3s spot, versors turn)
{
    float ground = trunk_ground(mover, spot);
    vec3s grade = legs_in(mover)->grade;
    if (!terrain_is_flat(&mover->terrain))
        turn = glms_quat_mul(turn_from_angles(0, atanf(grade.x), atanf(grade.y)), turn);
    spot.z += ground;
    return (LimbGoal){.end = spot, .foot_turn = turn, .has_ground = true, .ground = ground};
}

/* A foot in the air goes with the body, so that the legs of a leap are not stilts. */
static vec3s carried(vec3s spot, vec3s drift, float progress)
{
    float middle = 4 * progress * (1 - progress), share = middle * (2 - middle);
    return vec(spot.x + share * drift.x, spot.y + share * drift.y,
               glm_max(spot.z, glm_min(4 * middle, 1) * drift.z));
}

static Leg plan_leg(const Mover *mover, const float *values, int foot, float going)
{
    const Legs *legs = legs_in(mover);
    const Rig *rig = rig_of(mover);
    const FootState *step = &legs->feet[foot];
    int joint = rig->feet[foot].joint;
    float s = step_progress(legs, step), arc = step->swinging ? sinf(PI * s) : 0;
    float held = glm_max(step->home.z, 0), edge = glm_min(s, 1 - s);
    vec3s angles = channels_triple(&mover->creature->channels, values, joint, AXIS_YAW);
    angles.x += step->yaw * (1 - glm_smooth(s));

    Leg leg = {.limb = rig_limb_ending_at(rig, joint)};
    vec3s bone = rig_span(rig, leg.limb->joints[leg.limb->ankle], joint);
    float slope = atan2f(bone.x, sqrtf(bone.y * bone.y + bone.z * bone.z));
    vec3s footing = s < 0.5F ? step->from : step->to;
    vec3s spot = carried(step_position(legs, step), legs->dynamics.drift, s);
    leg.swing = spot.z;
    footing.z += held;
    spot.z += held;
    float pitch = angles.y + rolling_pitch(leg.limb, rig, slope, footing.x);
    leg.footing = goal_at(mover, footing, turn_from_angles(angles.x, pitch, angles.z));
    float load = glm_lerp(step->loads[0], step->loads[1], legs->dynamics.elapsed / TICK);
    pitch = angles.y + rolling_pitch(leg.limb, rig, slope, spot.x);
    pitch += sag_under(going * load, leg.limb, rig, slope + pitch) - step->fold * arc;
    leg.goal = goal_at(mover, spot, turn_from_angles(angles.x, pitch, angles.z));

    float lifted = glm_smoothstep(0, 0.04F * rig->hip_height, held);
    leg.goal.fold = glm_max(glm_min(1.5F * arc, 1), lifted);
    leg.goal.soft = glm_lerp(1 - STRETCH, 1, glm_max(glm_smoothstep(0, 0.15F, edge), lifted));
    leg.bearing = (1 - glm_smoothstep(0, 0.4F, edge)) *
                  (1 - glm_smoothstep(0, 0.25F * rig->hip_height, held));
    /* A foot that lifts lets go as fast as the body might run. */
    float aloft = edge * (float)(step->ends - step->began) / legs->frequency.value;
    leg.slack = aloft * (legs->speed.value + 0.4F * sqrtf(GRAVITY * rig->hip_height)) + 4 * held;
    return leg;
}

static float drop_for(const Leg *leg, const Rig *rig, const Pose *pose, float softness)
{
    if (leg->bearing == 0)
        return -2 * softness;
    float shortfall = limb_shortfall(leg->limb, rig, &leg->footing, pose, leg->limb->easy_span);
    return glm_lerp(-2 * softness, shortfall, leg->bearing);
}

/* Brings each end of the body down as far as its own legs need. */
static void pitch_to_reach(const Leg *legs, const Rig *rig, Pose *pose, float softness)
{
    float drop[2] = {0}, x[2] = {0}, count[2] = {0};
    for (int i = 0; i < rig->foot_count; i++) {
        int root = legs[i].limb->joints[0];
        int end = rig->joints[root].rest.x > rig->joints[0].rest.x;
        drop[end] = smooth_max(drop[end], drop_for(&legs[i], rig, pose, softness), softness);
        x[end] += rig->joints[root].rest.x;
        count[end]++;
    }
    float hind = x[0] / glm_max(count[0], 1), span = x[1] / glm_max(count[1], 1) - hind;
    if (count[0] == 0 || count[1] == 0 || span < 0.2F * rig->hip_height)
        return;
    vec3s hips = vec(hind, 0, pose->at[0].z);
    /* Legs that all spring from a short thorax would rock the whole body. */
    float lever = glm_max(span, 0.7F * rig->hip_height);
    versors turn = turn_from_angles(0, atanf((drop[0] - drop[1]) / lever), 0);
    pose_move(pose, turn, hips, vec(0, 0, -drop[0]));
}

static void sink_to_reach(const Leg *legs, const Rig *rig, Pose *pose, float softness)
{
    float drop = 0;
    for (int i = 0; i < rig->foot_count; i++)
        drop = smooth_max(drop, drop_for(&legs[i], rig, pose, softness), softness);
    pose_raise(pose, -drop);
}

/* Plans the legs, and poses the body over them by its channels. Returns how far it came down. */
static float stand_over_feet(const Mover *mover, const float *values, Leg *legs, Pose *pose)
{
    const Legs *state = legs_in(mover);
    const Rig *rig = rig_of(mover);
    float going = blend_going(mover);
    for (int i = 0; i < rig->foot_count; i++)
        legs[i] = plan_leg(mover, values, i, going);
    trunk_pose(mover, values, pose);
    float height = pose->at[0].z;
    float stride = glm_min(fabsf(state->speed.value) / state->frequency.value, rig->hip_height);
    float softness = 0.002F * rig->hip_height + 0.025F * stride;
    pitch_to_reach(legs, rig, pose, softness);
    sink_to_reach(legs, rig, pose, softness);
    return height - pose->at[0].z;
}

/* The leg's goal as seen from a body that is about to be shifted. Under a low body a foot cannot be
 * lifted as far, or it would pass through its own shoulder. */
static LimbGoal goal_from(const Leg *leg, const Rig *rig, const Pose *pose, vec3s shift)
{
    const Limb *limb = leg->limb;
    LimbGoal goal = leg->goal;
    goal.end = glms_vec3_sub(goal.end, shift);
    goal.ground -= shift.z;
    int top = limb->joints[limb->top];
    float span = rig_span(rig, limb->joints[limb->ankle], top).z;
    float risen = pose->at[top].z - goal.ground - rig->joints[top].rest.z;
    float room = glm_max(0.6F * span + risen, 0.05F * limb->full_span);
    goal.end.z -= smooth_max(leg->swing - room, 0, 0.3F * room);
    return goal;
}

/* How far the centre of mass moves when the limb's joints go from the pose to at[]. Flesh beside a
 * bone turns with it, about the limb's hinge. */
static vec3s limb_mass_shift(const Creature *creature, const Limb *limb, const Pose *pose,
                             const vec3s *at)
{
    vec3s shift = vec(0, 0, 0), sideways = shift;
    for (int i = 0; i <= limb->bones; i++) {
        const PointMass *mass = &creature->masses[limb->joints[i]];
        int bone = int_min(i, limb->bones - 1), from = limb->joints[bone],
            to = limb->joints[bone + 1];
        vec3s rest = rig_span(&creature->rig, from, to);
        vec3s change = glms_vec3_sub(glms_vec3_sub(at[bone + 1], at[bone]),
                                     glms_vec3_sub(pose->at[to], pose->at[from]));
        float lever = mass->share / glm_max(glms_vec3_norm2(rest), FLT_MIN);
        shift = vec_along(shift, glms_vec3_sub(at[i], pose->at[limb->joints[i]]), mass->share);
        shift = vec_along(shift, change, lever * glms_vec3_dot(mass->offset, rest));
        sideways =
            vec_along(sideways, change,
                      lever * glms_vec3_dot(mass->offset, glms_vec3_cross(limb->hinge, rest)));
    }
    return glms_vec3_add(
        shift, glms_vec3_cross(vec_turn(pose->turn[limb->joints[0]], limb->hinge), sideways));
}

/* The centre of mass once the body is shifted and its legs are solved, given what it is now. */
static vec3s centre_after(const Mover *mover, const Leg *legs, const Pose *pose, vec3s centre,
                          vec3s shift)
{
    const Rig *rig = rig_of(mover);
    for (const Leg *leg = legs; leg < legs + rig->foot_count; leg++) {
        vec3s at[LIMB_MAX_BONES + 1];
        LimbGoal goal = goal_from(leg, rig, pose, shift);
        limb_try(leg->limb, rig, &goal, pose, at);
        centre = glms_vec3_add(centre, limb_mass_shift(mover->creature, leg->limb, pose, at));
    }
    return glms_vec3_add(centre, shift);
}

static vec3s solved_centre(const Mover *mover, const Leg *legs, const Pose *pose)
{
    return centre_after(mover, legs, pose, mass_centre(mover->creature->masses, pose),
                        vec(0, 0, 0));
}

vec3s posing_centre(const Mover *mover)
{
    PoseStorage storage;
    Pose pose = pose_stored_in(&storage, rig_of(mover));
    float values[CHANNEL_MAX];
    Leg legs[FOOT_MAX];
    blend_channels(mover, values);
    stand_over_feet(mover, values, legs, &pose);
    return solved_centre(mover, legs, &pose);
}

vec3s posing_headroom(const Mover *mover, const float *values, int foot, Headroom *headroom)
{
    const Rig *rig = rig_of(mover);
    PoseStorage storage;
    Pose pose = pose_stored_in(&storage, rig);
    Leg legs[FOOT_MAX];
    float drop = stand_over_feet(mover, values, legs, &pose);
    vec3s centre = solved_centre(mover, legs, &pose);

    const Leg *leg = &legs[foot];
    const Limb *limb = leg->limb;
    LimbGoal behind = leg->footing;
    behind.end.x -= 0.02F * limb->full_span;
    float shortfall = limb_shortfall(limb, rig, &leg->footing, &pose, limb->easy_span);
    headroom->tilt = (shortfall - limb_shortfall(limb, rig, &behind, &pose, limb->easy_span)) /
                     (0.02F * limb->full_span);
    headroom->ceiling = centre.z - shortfall - headroom->tilt * centre.x;
    centre.z += drop;
    return centre;
}

/* The shift of the body that puts its centre of mass at the goal. */
static vec3s centring_shift(const Mover *mover, const Leg *legs, const Pose *pose, vec3s goal)
{
    vec3s centre = mass_centre(mover->creature->masses, pose), shift = glms_vec3_sub(goal, centre);
    for (int pass = 0; pass < CENTRING_PASSES; pass++)
        shift = vec_along(
            shift, glms_vec3_sub(goal, centre_after(mover, legs, pose, centre, shift)), 1.08F);
    return shift;
}

static void shift_pose(Pose *pose, vec3s shift)
{
    for (int i = 0; i < pose->joint_count; i++)
        pose->at[i] = glms_vec3_add(pose->at[i], shift);
}

/* A foot that is out of reach goes on tiptoe, and then pulls the body towards it. Returns
 * whether any has pulled. */
static bool give_way(const Mover *mover, Leg *legs, Pose *pose, bool tiptoe)
{
    const Rig *rig = rig_of(mover);
    bool pulled = false;
    for (Leg *leg = legs; leg < legs + rig->foot_count; leg++) {
        const Limb *limb = leg->limb;
        float easy = limb->easy_span + leg->slack;
        if (easy > 2 * limb->full_span ||
            glms_vec3_norm(limb_gap(limb, rig, &leg->goal, pose)) <= easy)
            continue;
        if (tiptoe)
            limb_tiptoe(limb, rig, &leg->goal, pose, easy);
        float span = easy + STRETCH * (limb->full_span - limb->easy_span);
        vec3s gap = limb_gap(limb, rig, &leg->goal, pose);
        if (glms_vec3_norm(gap) <= span)
            continue;
        shift_pose(pose, glms_vec3_scale(gap, span / glms_vec3_norm(gap) - 1));
        pulled = true;
    }
    return pulled;
}

static void keep_feet_in_reach(const Mover *mover, Leg *legs, Pose *pose)
{
    for (int pass = 0; pass < GIVING_PASSES && give_way(mover, legs, pose, pass == 0);)
        pass++;
}

static void obey_forces(const Mover *mover, Leg *legs, Pose *pose)
{
    const Dynamics *dynamics = &legs_in(mover)->dynamics;
    vec3s shift = centring_shift(mover, legs, pose, vec_yaw(dynamics->centre, -mover->heading));
    shift_pose(pose, glms_vec3_scale(shift, dynamics->share.value));
    keep_feet_in_reach(mover, legs, pose);
    if (dynamics->drift.z < 0 || shift.z < 0)
        pose_raise(pose, glm_max(-trunk_clearance(mover, pose), 0));
}

static void report_kinetics(const Mover *mover, const float *values, Pose *pose)
{
    const Legs *legs = legs_in(mover);
    const Dynamics *dynamics = &legs->dynamics;
    float gravity = legs->gravity.value;
    /* A lying body is not on its feet, and one that needs less gravity than it has is a fiction. */
    if (trunk_lying(mover, values) > 0.02F || legs->weakened)
        return;
    float share = dynamics->share.value;
    vec3s centre = vec_yaw(dynamics->centre, -mover->heading);
    if (share < 1)
        centre = glms_vec3_lerp(mass_centre(mover->creature->masses, pose), centre,
                                glm_smoothstep(0.9F, 1, share));
    Kinetics *kinetics = &pose->kinetics;
    *kinetics =
        (Kinetics){.known = true, .gravity = gravity, .centre = centre, .exact = share == 1};
    kinetics->velocity = vec_yaw(dynamics->velocity, -mover->heading);
    dynamics_forces(mover, kinetics->forces);
}

/* Whether the leg asks the body to drop out of shape, or misses the ground even so. */
static bool is_strained(const Leg *leg, const Rig *rig, const Pose *pose, float drop)
{
    float miss = glms_vec3_distance(leg->goal.end, pose->at[limb_end(leg->limb)]);
    return leg->bearing * drop > MOST_DROP * rig->hip_height ||
           (leg->bearing == 1 && miss > 0.01F * rig->hip_height);
}

/* How far the lowest elbow, stifle or knee is from being clear of the ground; 0 if all are. */
static float burial(const Mover *mover, const Leg *legs, const Pose *pose)
{
    const Rig *rig = rig_of(mover);
    float deepest = 0;
    for (const Leg *leg = legs; leg < legs + rig->foot_count; leg++)
        for (int i = 1; i < leg->limb->ankle; i++) {
            int joint = leg->limb->joints[i];
            float skin = glm_min(JOINT_SKIN * rig->hip_height, rig->joints[joint].rest.z);
            deepest = glm_max(deepest, leg->goal.ground + skin - pose->at[joint].z);
        }
    return deepest;
}

/* A leg that can fold no further without going into the ground holds the body up. */
static void solve_legs(const Mover *mover, const Leg *legs, Pose *pose)
{
    const Rig *rig = rig_of(mover);
    for (int pass = 0;; pass++) {
        for (const Leg *leg = legs; leg < legs + rig->foot_count; leg++) {
            LimbGoal goal = goal_from(leg, rig, pose, vec(0, 0, 0));
            limb_solve(leg->limb, rig, &goal, pose);
        }
        float depth = pass < PROPPING_PASSES ? burial(mover, legs, pose) : 0;
        if (depth == 0)
            return;
        pose_raise(pose, depth);
    }
}

FootSet posing_pose(const Mover *mover, Pose *pose)
{
    const Legs *state = legs_in(mover);
    const Rig *rig = rig_of(mover);
    float values[CHANNEL_MAX];
    Leg legs[FOOT_MAX];
    blend_channels(mover, values);
    float drop = stand_over_feet(mover, values, legs, pose);
    if (state->dynamics.share.value > 0)
        obey_forces(mover, legs, pose);
    else if (state->base->role == ROLE_GAIT) /* a sketch has only its drift */
        pose_raise(pose, state->dynamics.drift.z);
    else
        keep_feet_in_reach(mover, legs, pose);
    trunk_keep_clear(mover, pose);

    solve_legs(mover, legs, pose);

    FootSet strained = 0;
    for (int i = 0; i < rig->foot_count; i++)
        strained |= (FootSet)(is_strained(&legs[i], rig, pose, drop) << i);
    report_kinetics(mover, values, pose);
    memcpy(pose->prints, state->prints, sizeof pose->prints);
    pose->print_count = state->print_count;
    for (int i = 0; i < state->print_count; i++)
        pose->print_headings[i] = state->print_headings[i] - mover->heading;
    return strained;
}
