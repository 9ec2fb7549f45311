/* A pose, nudged by less than a cell so that the parts which barely move keep their glyphs. */
#pragma once

#include "render/line/model.h"

/* Whether a leg's thin part is drawn with two lines. */
static inline bool leg_is_doubled(const Model *model, const Camera *camera)
{
    return model->shin * camera->scale >= 0.33F;
}

typedef struct SnappedJoint {
    vec3s at;
    versors turn;
    vec3s nudge; /* added to the spots of all that rides on it */
    bool far;    /* it is beyond the body, and is drawn dimmer */
} SnappedJoint;

typedef struct SnapJob {
    Model *model;
    const Pose *pose;
    const Camera *camera;
    Subsamples subsamples;
    bool true_legs; /* they may not be moved apart, as the bones are to be drawn in them */
} SnapJob;

/* Fills in one for each of the rig's joints. */
void snap_pose(SnappedJoint *joints, const SnapJob *job);

static inline vec3s snap_spot(const SnappedJoint *joint, vec3s offset, const Camera *camera)
{
    vec3s point = glms_vec3_add(joint->at, vec_turn(joint->turn, offset));
    return glms_vec3_add(camera_project(camera, point), joint->nudge);
}
