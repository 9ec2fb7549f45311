#include "motion/audit.h"

#include <stdio.h>
#include <stdlib.h>

#include "formats/catalogue.h"
#include "motion/legs/legs.h"
#include "support/rigs.h"
#include "support/suite.h"

enum { SAMPLES_IN_A_TICK = 2, HALVINGS = 7 };

static const float ELK_HIP_HEIGHT = 1.22F;

static const struct {
    const char *name;
    float limit;
} FLAWS[FLAW_COUNT] = {
    [FLAW_SLIDE] = {"slides", 1},        [FLAW_HOVER] = {"hovers", 1},
    [FLAW_BURIED] = {"is buried", 0.2F}, [FLAW_STRETCH] = {"stretches", 0.5F},
    [FLAW_FLIP] = {"flips", 0.5F},       [FLAW_JUMP] = {"jumps", 1},
};

int count_built_in(void)
{
    Catalogue *catalogue = catalogue_open();
    int count = catalogue_count(catalogue);
    catalogue_close(catalogue);
    return count;
}

static Creature *load_entry(Catalogue *catalogue, int entry)
{
    Fault fault = {0};
    Creature *creature = entry < 0 ? NULL : catalogue_load(catalogue, entry, &fault);
    catalogue_close(catalogue);
    ck_assert_msg(creature, "entry %d: %s", entry, fault.text);
    return creature;
}

Creature *load_nth(int entry)
{
    return load_entry(catalogue_open(), entry);
}

Creature *load_built_in(const char *name)
{
    Catalogue *catalogue = catalogue_open();
    Fault fault;
    return load_entry(catalogue, catalogue_find(catalogue, name, &fault));
}

bool is_footfall_gait(const Motion *motion)
{
    return motion && motion->kind == &legs_kind && motion->role == ROLE_GAIT;
}

static float in_centimetres(const Audit *audit, double metres)
{
    return (float)(100 * metres * ELK_HIP_HEIGHT / audit->creature->rig.hip_height);
}

static void note(Audit *audit, Flaw flaw, int joint, float size)
{
    if (!(size <= audit->worst[flaw].size))
        audit->worst[flaw] = (Worst){isnan(size) ? INFINITY : size, joint, audit->tick,
                                     audit->actor.mover.cue.motion};
}

static void pose_at(Audit *audit, float ticks, Pose *pose)
{
    Actor copy;
    actor_copy(&copy, &audit->actor);
    actor_advance(&copy, ticks);
    actor_pose(&copy, pose);
}

static bool on_land(const Pose *pose)
{
    return pose->stage != STAGE_WATER && pose->stage != STAGE_SLIDE;
}

static float height_of(const Pose *pose, int joint)
{
    return pose->at[joint].z - pose_ground_under(pose, pose->at[joint]);
}

static void check_feet(Audit *audit, const Pose *pose, FootSet before)
{
    const Rig *rig = &audit->creature->rig;
    bool grips = on_land(pose) && !audit->creature->motions[pose->motion].glides;
    for (int i = 0; i < rig->foot_count; i++) {
        int joint = rig->feet[i].joint;
        Place now = {pose->origin.x + pose->at[joint].x, pose->origin.y + pose->at[joint].y};
        Place *planted = &audit->planted[i];
        if (!grips || !foot_in(before, i))
            *planted = now;
        if (!grips || !foot_in(pose->contacts, i))
            continue;
        note(audit, FLAW_SLIDE, joint,
             in_centimetres(audit, hypot(now.x - planted->x, now.y - planted->y)));
        note(audit, FLAW_HOVER, joint, in_centimetres(audit, height_of(pose, joint)));
    }
}

static vec3s bone_to(const Rig *rig, const Pose *pose, int joint)
{
    return glms_vec3_sub(pose->at[joint], pose->at[rig->joints[joint].parent]);
}

static void check_bones(Audit *audit, const Pose *pose)
{
    const Rig *rig = &audit->creature->rig;
    float centimetres = in_centimetres(audit, 1);
    bool land = on_land(pose);
    for (int i = 1; i < rig->joint_count; i++) {
        float length = glms_vec3_norm(bone_to(rig, pose, i));
        note(audit, FLAW_STRETCH, i, 100 * fabsf(length / audit->lengths[i] - 1));
        if (land)
            note(audit, FLAW_BURIED, i, -centimetres * height_of(pose, i));
    }
}

/* Judged against the body, so that a leg turned inside out does not pass. */
static void check_knees(Audit *audit, const Pose *pose)
{
    const Rig *rig = &audit->creature->rig;
    for (int i = 0; on_land(pose) && i < rig->foot_count; i++) {
        const Limb *limb = rig_limb_ending_at(rig, rig->feet[i].joint);
        if (!limb)
            continue;
        int knee = limb->joints[limb->knee], ankle = limb->joints[limb->ankle];
        vec3s hinge = vec_turn(pose->turn[rig->joints[limb->joints[0]].parent], limb->hinge);
        vec3s bend = glms_vec3_cross(vec_unit(bone_to(rig, pose, knee), hinge),
                                     vec_unit(bone_to(rig, pose, ankle), hinge));
        note(audit, FLAW_FLIP, knee, glm_deg(-glms_vec3_dot(bend, hinge)));
    }
}

/* Less the creature's travel, which on an ant is quick enough to pass for a jump. */
static vec3s origin_move(const Pose *a, const Pose *b)
{
    vec3s origin = vec((float)(b->origin.x - a->origin.x), (float)(b->origin.y - a->origin.y), 0);
    return glms_vec3_sub(origin, vec_yaw(vec((float)(b->travel - a->travel), 0, 0), b->heading));
}

static vec3s move_between(const Pose *a, const Pose *b, int joint)
{
    return glms_vec3_add(origin_move(a, b), glms_vec3_sub(b->at[joint], a->at[joint]));
}

/* Fast movement shrinks when the interval is halved, and a jump does not. */
static void chase_jump(Audit *audit, int joint, float from, float to)
{
    Pose *start = &audit->probes[0], *middle = &audit->probes[1], *end = &audit->probes[2];
    pose_copy(start, &audit->poses[1]);
    pose_copy(end, &audit->poses[0]);
    float jump = INFINITY;
    for (int i = 0; i < HALVINGS && jump > FLAWS[FLAW_JUMP].limit; i++) {
        float half = (from + to) / 2;
        pose_at(audit, half, middle);
        bool first = glms_vec3_norm(move_between(start, middle, joint)) >
                     glms_vec3_norm(move_between(middle, end, joint));
        pose_copy(first ? end : start, middle);
        *(first ? &to : &from) = half;
        jump = in_centimetres(audit, glms_vec3_norm(move_between(start, end, joint)));
    }
    note(audit, FLAW_JUMP, joint, jump);
}

/* Only the joint whose velocity has changed most can be hiding the worst jump. */
static void check_jumps(Audit *audit, float from, float to)
{
    const Pose *poses = audit->poses;
    int suspect = NO_JOINT;
    const vec3s *now = poses[0].at, *last = poses[1].at, *first = poses[2].at;
    vec3s early = origin_move(&poses[2], &poses[1]), late = origin_move(&poses[1], &poses[0]);
    float most = 0;
    for (int i = 0, count = poses->joint_count; i < count; i++) {
        float change = glms_vec3_distance(glms_vec3_add(early, glms_vec3_sub(last[i], first[i])),
                                          glms_vec3_add(late, glms_vec3_sub(now[i], last[i])));
        if (change > most) {
            most = change;
            suspect = i;
        }
    }
    if (in_centimetres(audit, most) > FLAWS[FLAW_JUMP].limit)
        chase_jump(audit, suspect, from, to);
}

/* `actor` is the audit's own, advanced by `to`. */
static void sample(Audit *audit, const Actor *actor, float from, float to)
{
    Pose reused = audit->poses[2];
    audit->poses[2] = audit->poses[1];
    audit->poses[1] = audit->poses[0];
    audit->poses[0] = reused;
    actor_pose(actor, &audit->poses[0]);
    check_feet(audit, &audit->poses[0], audit->poses[1].contacts);
    check_bones(audit, &audit->poses[0]);
    check_knees(audit, &audit->poses[0]);
    if (++audit->seen >= 3)
        check_jumps(audit, from, to);
}

Audit *audit_start(const Creature *creature, const Cue *cue)
{
    return audit_start_on(creature, cue, (Terrain){0});
}

Audit *audit_start_on(const Creature *creature, const Cue *cue, Terrain terrain)
{
    Audit *audit = allocate(1, sizeof *audit);
    audit->creature = creature;
    actor_start(&audit->actor, creature, cue, &(Outset){.terrain = terrain});
    const Rig *rig = &creature->rig;
    audit->lengths = allocate((size_t)rig->joint_count, sizeof *audit->lengths);
    for (int i = 1; i < rig->joint_count; i++)
        audit->lengths[i] = glms_vec3_norm(rig_span(rig, rig->joints[i].parent, i));
    for (int i = 0; i < 3; i++) {
        audit->poses[i] = pose_create(rig);
        audit->probes[i] = pose_create(rig);
    }
    return audit;
}

void audit_run(Audit *audit, float seconds)
{
    for (long end = audit->tick + lroundf(seconds * TICKS_PER_SECOND); audit->tick < end;
         audit->tick++) {
        Actor later;
        for (int i = 0; i < SAMPLES_IN_A_TICK; i++) {
            float from = (float)i / SAMPLES_IN_A_TICK, to = (float)(i + 1) / SAMPLES_IN_A_TICK;
            actor_copy(&later, &audit->actor);
            actor_advance(&later, to);
            sample(audit, &later, from, to);
        }
        actor_copy(&audit->actor, &later);
    }
}

bool audit_finish(Audit *audit, const char *what)
{
    bool sound = true;
    for (int i = 0; i < FLAW_COUNT; i++) {
        Worst worst = audit->worst[i];
        if (worst.size <= FLAWS[i].limit)
            continue;
        sound = false;
        fprintf(stderr, "%s, %s: %s %s by %.1f at %.3f s, in %s\n", audit->creature->name, what,
                audit->creature->rig.joints[worst.joint].name, FLAWS[i].name, (double)worst.size,
                (double)worst.tick / TICKS_PER_SECOND, worst.motion->name);
    }
    for (int i = 0; i < 3; i++) {
        pose_destroy(&audit->poses[i]);
        pose_destroy(&audit->probes[i]);
    }
    free(audit->lengths);
    free(audit);
    return sound;
}
