#include "motion/mover.h"

void mover_start(Mover *mover, const Creature *creature, const Cue *cue)
{
    mover_start_at(mover, creature, cue, &(Outset){0});
}

void mover_start_at(Mover *mover, const Creature *creature, const Cue *cue, const Outset *outset)
{
    *mover = (Mover){
        .creature = creature,
        .cue = *cue,
        .terrain = outset->terrain,
        .strides = outset->phase,
        .place = outset->place,
        .heading = cue->facing,
    };
    cue->motion->kind->start(mover);
}

void mover_sketch(Mover *mover, const Creature *creature, const Cue *cue, double strides)
{
    const MotionKind *kind = cue->motion->kind;
    if (kind->sketch) {
        *mover = (Mover){.creature = creature, .cue = *cue, .strides = strides};
        kind->sketch(mover);
        return;
    }
    if (!mover->creature)
        mover_start(mover, creature, cue);
    while (mover->time + 0.5 / TICKS_PER_SECOND < strides * mover->period)
        mover_advance(mover, 1);
}

void mover_start_after(Mover *mover, const Mover *before, const Cue *cue)
{
    *mover = (Mover){
        .creature = before->creature,
        .cue = *cue,
        .time = before->time,
        .terrain = before->terrain,
        .place = before->place,
        .travel = before->travel,
        .heading = before->heading,
    };
    mover->cue.facing = before->heading;
    cue->motion->kind->start(mover);
}

void mover_recue(Mover *mover, const Cue *cue)
{
    Cue before = mover->cue;
    mover->cue = *cue;
    if (cue->motion->kind->recue)
        cue->motion->kind->recue(mover, &before);
}

void mover_advance(Mover *mover, float ticks)
{
    mover->cue.motion->kind->advance(mover, ticks);
    mover->time += (double)ticks / TICKS_PER_SECOND;
}

/* Stands a pose that was made for flat ground on the slope at its origin. */
static void tilt_to_terrain(Pose *pose)
{
    vec3s up = vec(0, 0, 1), none = vec(0, 0, 0);
    versors tilt = glms_quat_from_vecs(up, terrain_normal(&pose->terrain, pose->origin));
    pose_move(pose, tilt, none, none);
}

void mover_pose(const Mover *mover, Pose *pose)
{
    const Motion *motion = mover->cue.motion;
    *pose = (Pose){
        .at = pose->at,
        .turn = pose->turn,
        .joint_count = pose->joint_count,
        .furrows = pose->furrows,
        .origin = mover->place,
        .speed = mover->speed,
        .time = mover->time,
        .travel = mover->travel,
        .contacts = mover->contacts,
        .girth = 1,
        .width = 1,
        .stage = motion->stage,
        .motion = (int)(motion - mover->creature->motions),
        .showing = UINT64_C(1) << (motion - mover->creature->motions),
    };
    if (stage_has_ground(motion->stage)) {
        pose->terrain = mover->terrain;
        pose->ground = terrain_height(&mover->terrain, mover->place);
    }
    motion->kind->pose(mover, pose);
    pose_yaw(pose, mover->heading);
    if (!motion->kind->follows_terrain && !terrain_is_flat(&pose->terrain))
        tilt_to_terrain(pose);
    for (int i = 0; i < pose->print_count; i++)
        pose->prints[i].z = pose_ground_under(pose, pose->prints[i]);
}

void mover_go(Mover *mover, float distance)
{
    mover->place.x += distance * cos((double)mover->heading);
    mover->place.y += distance * sin((double)mover->heading);
    mover->travel += distance;
}
