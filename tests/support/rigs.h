/* What only tests need to do with rigs and poses. */
#pragma once

#include <string.h>

#include "anim/pose.h"

static inline int rig_find_joint(const Rig *rig, const char *name)
{
    for (int i = 0; i < rig->joint_count; i++)
        if (strcmp(rig->joints[i].name, name) == 0)
            return i;
    return NO_JOINT;
}

static inline void pose_copy(Pose *to, const Pose *from)
{
    vec3s *at = memcpy(to->at, from->at, (size_t)from->joint_count * sizeof *at);
    versors *turn = memcpy(to->turn, from->turn, (size_t)from->joint_count * sizeof *turn);
    Furrow *furrows = to->furrows;
    for (int i = 0; i < from->furrow_count; i++)
        furrows[i] = from->furrows[i];
    *to = *from;
    to->furrows = furrows;
    to->at = at;
    to->turn = turn;
}
