#include "anim/pose.h"

#include <cglm/struct/vec2.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

Pose pose_create(const Rig *rig)
{
    size_t count = (size_t)rig->joint_count;
    Pose pose = {
        .at = allocate(count, sizeof *pose.at),
        .turn = allocate(count, sizeof *pose.turn),
        .joint_count = rig->joint_count,
        .furrows = allocate(FURROW_MAX, sizeof *pose.furrows),
        .girth = 1,
        .width = 1,
    };
    for (int i = 0; i < rig->joint_count; i++) {
        pose.at[i] = rig->joints[i].rest;
        pose.turn[i] = glms_quat_identity();
    }
    return pose;
}

void pose_destroy(Pose *pose)
{
    free(pose->at);
    free(pose->turn);
    free(pose->furrows);
    *pose = (Pose){0};
}

void pose_forward(Pose *pose, const Rig *rig, vec3s root)
{
    pose->at[0] = root;
    for (int i = 1; i < rig->joint_count; i++) {
        int parent = rig->joints[i].parent;
        vec3s bone = vec_turn(pose->turn[parent], rig_span(rig, parent, i));
        pose->at[i] = glms_vec3_add(pose->at[parent], bone);
        pose->turn[i] = glms_quat_mul(pose->turn[parent], pose->turn[i]);
    }
}

void pose_move(Pose *pose, versors turn, vec3s pivot, vec3s shift)
{
    vec3s moved_pivot = glms_vec3_add(pivot, shift);
    for (int i = 0; i < pose->joint_count; i++) {
        pose->at[i] = glms_vec3_add(moved_pivot, vec_turn(turn, glms_vec3_sub(pose->at[i], pivot)));
        pose->turn[i] = glms_quat_mul(turn, pose->turn[i]);
    }
}

void pose_swing(Pose *pose, const Rig *rig, int joint, versors turn)
{
    vec3s pivot = pose->at[joint];
    for (int i = joint; i < rig->joint_count; i++)
        if (rig_hangs_from(rig, i, joint)) {
            pose->at[i] = glms_vec3_add(pivot, vec_turn(turn, glms_vec3_sub(pose->at[i], pivot)));
            pose->turn[i] = glms_quat_mul(turn, pose->turn[i]);
        }
}

void pose_raise(Pose *pose, float rise)
{
    for (int i = 0; i < pose->joint_count; i++)
        pose->at[i].z += rise;
}

void pose_yaw(Pose *pose, float angle)
{
    if (angle == 0)
        return;
    versors turn = turn_from_angles(angle, 0, 0);
    pose_move(pose, turn, vec(0, 0, 0), vec(0, 0, 0));
    for (int i = 0; i < pose->print_count; i++) {
        pose->prints[i] = vec_turn(turn, pose->prints[i]);
        pose->print_headings[i] += angle;
    }
    for (int i = 0; i < pose->furrow_count; i++) {
        pose->furrows[i].from = glms_vec2_rotate(pose->furrows[i].from, angle);
        pose->furrows[i].to = glms_vec2_rotate(pose->furrows[i].to, angle);
    }
    pose->heading += angle;
    Kinetics *kinetics = &pose->kinetics;
    kinetics->centre = vec_turn(turn, kinetics->centre);
    kinetics->velocity = vec_turn(turn, kinetics->velocity);
    for (int i = 0; kinetics->known && i < FOOT_MAX; i++)
        kinetics->forces[i] = vec_turn(turn, kinetics->forces[i]);
}

/* Most joints turn about one axis or none, so the others' sines are skipped. */
versors turn_from_angles(float yaw, float pitch, float roll)
{
    versors turn = glms_quat_identity();
    if (pitch != 0)
        turn = glms_quat_init(0, -sinf(pitch / 2), 0, cosf(pitch / 2));
    if (yaw != 0)
        turn = glms_quat_mul(glms_quat_init(0, 0, sinf(yaw / 2), cosf(yaw / 2)), turn);
    if (roll != 0)
        turn = glms_quat_mul(turn, glms_quat_init(sinf(roll / 2), 0, 0, cosf(roll / 2)));
    return turn;
}

versors turn_between(vec3s from, vec3s to)
{
    vec3s a = vec_unit(from, vec(0, 0, -1)), b = vec_unit(to, a), axis = glms_vec3_cross(a, b);
    return glms_quat_normalize(glms_quat_init(axis.x, axis.y, axis.z, 1 + glms_vec3_dot(a, b)));
}
