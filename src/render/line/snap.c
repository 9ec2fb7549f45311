/* A back that bobs by a tenth of a row would shimmer as each of its cells crossed a threshold. So
 * the body and the head move by whole cells, like sprites, and joints turn by whole steps. Each is
 * rounded about the place where it spends its time in the motion, and is slow to leave it. */
#include "render/line/snap.h"

/* How much of a step a joint must have moved from its usual place, to take the first. */
static const float RELUCTANCE = 1.0F;
/* And sideways, where a step is half as long. */
static const float SURGE = 2.0F;
/* End on, the near pair of legs moves out and the far pair in, by these shares of their offsets. */
static const float NEAR_SPLAY = 0.3F, FAR_SPLAY = -0.55F;

typedef struct Snapper {
    SnapJob job;
    const Rig *rig;
    const Pose *usual;
    SnappedJoint *joints;
    versors heading;
    vec3s forward; /* as the viewer has it */
    vec3s cell;    /* the least that can be seen of a move of the whole */
    vec3s sample;  /* and of a part */
    float step;    /* radians */
} Snapper;

static float round_to(float value, float step)
{
    return step * (float)cell_of(value / step + 0.5F);
}

static float round_reluctantly(float value, float step, float reluctance)
{
    return fabsf(value) < reluctance * step ? 0 : round_to(value, step);
}

/* The nudge that makes a move from the usual place a whole number of steps. */
static vec3s nudge_for(vec3s move, vec3s step)
{
    return vec(round_reluctantly(move.x, step.x, SURGE) - move.x,
               round_reluctantly(move.y, step.y, RELUCTANCE) - move.y, 0);
}

static versors round_turn(versors turn, versors usual, float step)
{
    versors own = glms_quat_mul(glms_quat_conjugate(usual), turn);
    if (glm_max(fabsf(own.x), glm_max(fabsf(own.y), fabsf(own.z))) < RELUCTANCE * step / 2)
        return usual;
    for (int axis = 0; axis < 3; axis++)
        own.raw[axis] = round_reluctantly(own.raw[axis], step / 2, RELUCTANCE);
    return glms_quat_mul(usual, glms_quat_normalize(own));
}

static SnappedJoint usual_joint(const Snapper *snapper, int index)
{
    vec3s at = vec_turn(snapper->heading, snapper->usual->at[index]);
    at.z += snapper->job.pose->altitude;
    return (SnappedJoint){.at = at,
                          .turn = glms_quat_mul(snapper->heading, snapper->usual->turn[index])};
}

/* It is rounded from where its parent's nudge would put it, so that a bob is taken all at once. */
static SnappedJoint snap_body(const Snapper *snapper, int index, vec3s carried, vec3s step)
{
    const Pose *pose = snapper->job.pose;
    const Camera *camera = snapper->job.camera;
    SnappedJoint usual = usual_joint(snapper, index);
    vec3s spot = glms_vec3_add(camera_project(camera, pose->at[index]), carried);
    vec3s nudge = nudge_for(glms_vec3_sub(spot, camera_project(camera, usual.at)), step);
    return (SnappedJoint){pose->at[index], round_turn(pose->turn[index], usual.turn, snapper->step),
                          glms_vec3_add(carried, nudge), false};
}

/* The point between the eyes goes in the middle of a cell, or of a dot. */
static SnappedJoint snap_head(const Snapper *snapper, int index)
{
    const Pose *pose = snapper->job.pose;
    const Knot *eye = snapper->job.model->bounds.eye;
    SnappedJoint usual = usual_joint(snapper, index);
    SnappedJoint joint = {.at = pose->at[index],
                          .turn = round_turn(pose->turn[index], usual.turn, 1.5F * snapper->step)};
    vec3s brow = eye ? vec(eye->offset.x, 0, eye->offset.z) : vec(0, 0, 0), cell = snapper->cell;
    if (snapper->job.subsamples.across == 1)
        brow = glms_vec3_lerp(vec(0, 0, snapper->job.model->crown), brow,
                              model_face_gain(snapper->job.model, snapper->job.camera));
    vec3s home = snap_spot(&usual, brow, snapper->job.camera);
    joint.nudge =
        nudge_for(glms_vec3_sub(snap_spot(&joint, brow, snapper->job.camera), home), cell);
    joint.nudge.x += round_to(home.x - cell.x / 2, cell.x) + cell.x / 2 - home.x;
    joint.nudge.y += round_to(home.y - cell.y / 2, cell.y) + cell.y / 2 - home.y;
    return joint;
}

/* An ear or a jaw goes with the head. */
static SnappedJoint snap_feature(const Snapper *snapper, int index, int above)
{
    const versors *turns = snapper->job.pose->turn, *usual = snapper->usual->turn;
    SnappedJoint joint = snapper->joints[above];
    versors own = round_turn(glms_quat_mul(glms_quat_conjugate(turns[above]), turns[index]),
                             glms_quat_mul(glms_quat_conjugate(usual[above]), usual[index]),
                             2 * snapper->step);
    joint.at = glms_vec3_add(joint.at, vec_turn(joint.turn, rig_span(snapper->rig, above, index)));
    joint.turn = glms_quat_mul(joint.turn, own);
    return joint;
}

/* From -1 for the far pair of a quadruped's legs, end on, to 1 for the near pair; 0 side on. */
static float nearness_of(const Snapper *snapper, int top)
{
    const Model *model = snapper->job.model;
    if (!model->pillared || !model->joints[top].leg)
        return 0;
    float end_on = copysignf(glm_clamp_zo(8 * fabsf(snapper->forward.z) - 7), snapper->forward.z);
    return snapper->rig->joints[top].rest.x > model->legs_middle ? end_on : -end_on;
}

/* Judged by the joint that its limb hangs from, so a turned head has its own far side. */
static bool is_far(const Snapper *snapper, int index, int above)
{
    if (snapper->job.model->joints[index].top != index)
        return snapper->joints[above].far;
    float nearness = nearness_of(snapper, index);
    vec3s outward = vec_turn(snapper->job.pose->turn[above],
                             vec(0, (float)snapper->rig->joints[index].side, 0));
    return fabsf(nearness) > 0.35F ? nearness < 0
                                   : camera_direction(snapper->job.camera, outward).z < -0.4F;
}

/* It goes in the middle of a column, or between two if it has two lines, so that an upright bone is
 * straight. Its top goes with the body. */
static SnappedJoint snap_limb(const Snapper *snapper, int index, int above, bool far)
{
    const SnapJob *job = &snapper->job;
    int top = job->model->joints[index].top;
    vec3s at = job->pose->at[index], sample = snapper->sample;
    float nearness = job->true_legs || top == index ? 0 : nearness_of(snapper, top);
    if (nearness != 0) {
        float splay = fabsf(nearness) * (nearness > 0 ? NEAR_SPLAY : FAR_SPLAY);
        at = glms_vec3_add(
            at, vec_turn(snapper->heading, vec(0, splay * snapper->rig->joints[top].rest.y, 0)));
    }
    vec3s carried = top == index ? snapper->joints[above].nudge : vec(0, 0, 0);
    vec3s spot = glms_vec3_add(camera_project(job->camera, at), carried);
    bool doubled = sample.x == 1 && leg_is_doubled(job->model, job->camera);
    float home = doubled ? 0 : sample.x / 2;
    return (SnappedJoint){at,
                          round_turn(job->pose->turn[index], snapper->heading, 2 * snapper->step),
                          vec(carried.x + round_to(spot.x - home, sample.x) + home - spot.x,
                              carried.y + round_to(spot.y, sample.y) - spot.y, 0),
                          far};
}

static SnappedJoint snap_joint(const Snapper *snapper, int index)
{
    int above = snapper->rig->joints[index].parent;
    JointRole role = snapper->job.model->joints[index];
    if (above == NO_JOINT)
        return snap_body(snapper, index, vec(0, 0, 0), snapper->cell);
    if (index == snapper->rig->head)
        return snap_head(snapper, index);
    bool far = role.top && is_far(snapper, index, above);
    SnappedJoint joint = role.facial ? snap_feature(snapper, index, above)
                         : role.top
                             ? snap_limb(snapper, index, above, far)
                             : snap_body(snapper, index, snapper->joints[0].nudge, snapper->sample);
    joint.far = far;
    return joint;
}

void snap_pose(SnappedJoint *joints, const SnapJob *job)
{
    const Rig *rig = &job->model->bounds.creature->rig;
    const MotionBounds *bounds = motion_bounds(&job->model->bounds, job->pose->motion);
    vec3s sample = vec(1 / (float)job->subsamples.across, 1 / (float)job->subsamples.down, 0);
    float size =
        glm_max(rig->hip_height, motion_bounds_reach(bounds) / 2) * job->camera->depth_scale;
    Snapper snapper = {.job = *job,
                       .rig = rig,
                       .usual = &bounds->usual,
                       .joints = joints,
                       .heading = turn_from_angles(job->pose->heading, 0, 0),
                       .cell = job->subsamples.across == 1 ? vec(1, 1, 0) : sample,
                       .sample = sample,
                       .step = glm_min(4 * sample.x / size, 0.2F)};
    snapper.forward = camera_direction(job->camera, vec_turn(snapper.heading, vec(1, 0, 0)));
    for (int i = 0; i < rig->joint_count; i++)
        joints[i] = snap_joint(&snapper, i);
}
