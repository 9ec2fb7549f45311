/* Who is in a herd, and where each belongs. Stations lie in staggered ranks along the path, and do
 * not turn when the leader does: all turn at once on curves of one size, as starlings do, and so no
 * two paths meet. The leader has the near front corner, with open ground on three sides. */
#include <stdlib.h>

#include "motion/mover.h"
#include "world/herd/member.h"
#include "world/luck.h"

/* In the order in which they join, so that a small herd has some of each. */
static const struct {
    enum { KIN_COMPANION, KIN_YOUNG, KIN_LEADER } kin;
    float size;
} FOLLOWERS[BUILD_MAX - 1] = {{KIN_COMPANION, 1},     {KIN_YOUNG, 1},     {KIN_COMPANION, 0.92F},
                              {KIN_COMPANION, 1.05F}, {KIN_YOUNG, 1.16F}, {KIN_LEADER, 0.9F}};
/* The builds of each eleven followers. */
static const uint8_t MAKE_UP[] = {1, 2, 3, 4, 1, 5, 3, 6, 4, 2, 1};

/* In lengths of the longest animal, and in heights of the tallest. */
static const float FILE_LENGTHS = 1.65F, FILE_HEIGHTS = 0.9F;
static const float RANK_LENGTHS = 1.9F, RANK_HEIGHTS = 2.1F;
static const float FILES_A_RANK = 1.4F, MOST_SPREAD = 0.4F;
/* Shares of a file and of a rank, and seconds. */
static const float TAGGING = 0.14F, RAGGED = 0.13F;
static const float STRAY_ALONG = 0.14F, STRAY_ACROSS = 0.13F, STRAY_PERIOD = 11;

static void take_in(vec3s box[2], const Creature *creature, const Pose *pose)
{
    for (const Shape *shape = creature->shapes; shape < creature->shapes + creature->shape_count;
         shape++) {
        if (shape->form == SHAPE_PATCH || shape->detail == DETAIL_LIT ||
            !(shape->worn & pose->showing))
            continue;
        for (const Knot *knot = shape->knots; knot < shape->knots + shape->knot_count; knot++) {
            vec3s at = knot_position(knot, pose);
            at.z -= pose->altitude;
            box[0] = glms_vec3_minv(box[0], glms_vec3_subs(at, knot->radius));
            box[1] = glms_vec3_maxv(box[1], glms_vec3_adds(at, knot->radius));
        }
    }
}

/* Through a stride of its first motion; or at the start of a recording, which may be long. */
static void measure(Build *build)
{
    enum { SAMPLES = 4 };
    const Creature *creature = build->creature;
    Cue cue = cue_for(creature->motions, 0);
    Pose pose = pose_create(&creature->rig);
    Mover mover = {0};
    vec3s box[2] = {glms_vec3_broadcast(INFINITY), glms_vec3_broadcast(-INFINITY)};
    for (int i = 0; i < (cue.motion->recording ? 1 : SAMPLES); i++) {
        mover_sketch(&mover, creature, &cue, (double)i / SAMPLES);
        mover_pose(&mover, &pose);
        take_in(box, creature, &pose);
    }
    pose_destroy(&pose);
    build->flank = glm_max(glm_max(box[1].y, -box[0].y), 0.1F * creature->rig.hip_height);
    /* Legs swing further in a faster gait, and wings need room in a turn. */
    float least = glm_max(0.6F * build->flank, 0.5F * creature->rig.hip_height);
    build->nose = glm_max(box[1].x, least);
    build->tail = glm_max(-box[0].x, least);
    build->height = glm_max(box[1].z - box[0].z, 0.4F * (build->nose + build->tail));
}

static const Motion *habit(const Creature *creature, const char *name, const char *usual)
{
    return creature_find_motion(creature, name ? name : usual);
}

static const Motion *first_posture(const Creature *creature)
{
    for (int i = 0; i < creature->motion_count; i++)
        if (creature->motions[i].role == ROLE_POSTURE && !creature->motions[i].hidden)
            return &creature->motions[i];
    return NULL;
}

static Build build_of(const Creature *creature)
{
    const Habits *habits = &creature->habits;
    Build build = {.creature = creature,
                   .standing = first_posture(creature),
                   .feeding = habit(creature, habits->feeding, "graze"),
                   .watching = habit(creature, habits->watching, "alert"),
                   .resting = habit(creature, habits->resting, "lie"),
                   .fleeing = habit(creature, habits->fleeing, ""),
                   .gliding = creature_find_motion(creature, "glide")};
    measure(&build);
    creature_speed_range(creature, &build.slowest, &build.fastest);
    const Motion *slowest = creature_gait_for_speed(creature, build.slowest, NULL);
    build.strolling = slowest ? slowest->speed : 0;
    return build;
}

/* One that cannot choose its speed keeps up only with its own size. */
static bool can_vary(const Creature *creature)
{
    return creature->motions[0].speed > 0 && !creature->motions[0].recording;
}

static Build load_follower(const HerdDef *def, const Build *leader, int index)
{
    const Habits *habits = &leader->creature->habits;
    bool young = FOLLOWERS[index].kin == KIN_YOUNG && habits->young_scale > 0;
    const char *name = FOLLOWERS[index].kin == KIN_LEADER ? NULL : habits->companion;
    float size = FOLLOWERS[index].size;
    if (FOLLOWERS[index].kin == KIN_YOUNG)
        size *= young ? habits->young_scale : 0.82F;
    if (young && habits->young)
        name = habits->young;
    Creature *creature =
        def->load && can_vary(leader->creature) ? def->load(def->context, name, size) : NULL;
    Build build = creature ? build_of(creature) : *leader;
    build.owned = creature;
    build.young = young && creature;
    return build;
}

void formation_create(Formation *formation, const HerdDef *def, Player *leader)
{
    *formation = (Formation){.builds = {build_of(player_now(leader)->creature)},
                             .build_count = 1,
                             .members = allocate((size_t)def->count, sizeof(Member)),
                             .count = def->count};
    for (int i = 0; i < def->count; i++) {
        int index = i == 0 ? 0 : MAKE_UP[(i - 1) % COUNT_OF(MAKE_UP)];
        if (index == formation->build_count)
            formation->builds[formation->build_count++] =
                load_follower(def, formation->builds, index - 1);
        const Build *build = &formation->builds[index];
        formation->members[i] = (Member){.build = build, .luck = luck_of(def->seed, i)};
        formation->length = glm_max(formation->length, build->nose + build->tail);
        formation->high.z = glm_max(formation->high.z, build->height);
    }
    formation->file = glm_max(FILE_LENGTHS * formation->length, FILE_HEIGHTS * formation->high.z);
    formation->rank = glm_max(RANK_LENGTHS * formation->length, RANK_HEIGHTS * formation->high.z);
    formation->members[0].player = leader;
}

void formation_destroy(Formation *formation)
{
    for (int i = 1; i < formation->count; i++)
        player_destroy(formation->members[i].player);
    for (int i = 0; i < formation->build_count; i++)
        creature_destroy(formation->builds[i].owned);
    free(formation->members);
}

void formation_lay_out(Formation *formation, float heading)
{
    formation->ahead = cosf(heading) < -0.01F ? -1 : 1;
    int ranks = (int)lroundf(sqrtf((float)formation->count / FILES_A_RANK) + 0.05F);
    formation->low = vec(0, 0, 0);
    formation->high = vec(0, 0, formation->high.z);
    for (int i = 1; i < formation->count; i++) {
        int rank = i % ranks, file = i / ranks;
        float behind = (float)file + (rank == 0 ? 0.1F : rank % 2 ? 0.65F : 1.05F);
        float aside = (float)rank + (ranks == 1 ? 0.3F * (float)(file % 2) : 0);
        /* The young close up to whoever is ahead, and the ranks are ragged. */
        const Member *member = &formation->members[i];
        behind -= member->build->young ? TAGGING : 0;
        aside += luck_between(member->luck, 10, rank == 0 ? 0 : -RAGGED, RAGGED);
        vec3s station =
            vec(-formation->ahead * behind * formation->file, aside * formation->rank, 0);
        formation->members[i].station = station;
        formation->low = glms_vec3_minv(formation->low, station);
        formation->high = glms_vec3_maxv(formation->high, station);
    }
}

/* Whatever an animal is late in doing costs it more ground the faster it goes. */
vec3s formation_spread(const Formation *formation)
{
    const Moment *leader = player_now(formation->members->player);
    float more = MOST_SPREAD * glm_smoothstep(0.4F, 1.8F, leader->speed / formation->file);
    /* On the path its ranks stay as they are, clear of the trees and the water. */
    float off_path = glm_min(2 * fabsf(sinf(leader->heading)), 1);
    return vec(1 + more, 1 + more * off_path, 1);
}

vec3s formation_place(const Formation *formation, const Member *member, double time)
{
    double at = time / STRAY_PERIOD + luck_share(member->luck, 0);
    float freedom = member->build->gliding ? 1.6F : 1;
    vec3s stray =
        vec(STRAY_ALONG * formation->file * (2 * luck_noise(member->luck + 1, at) - 1),
            STRAY_ACROSS * formation->rank * (2 * luck_noise(member->luck + 2, at / 3) - 1), 0);
    return vec_along(glms_vec3_mul(member->station, formation_spread(formation)), stray, freedom);
}
