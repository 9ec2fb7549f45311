#include "motion/creature.h"

#include <stdlib.h>
#include <strings.h>

#include "base/text.h"

const char *const VIEW_NAMES[VIEW_COUNT] = {"side", "iso", "top"};

/* A gait is kept this far past its Froude numbers, so that it does not flicker at a boundary. */
static const float HYSTERESIS = 1.15F;
/* Lets the ends of a range, as printed and typed back, count as inside it. */
static const float RANGE_SLACK = 1.005F;

void creature_destroy(Creature *creature)
{
    if (!creature)
        return;
    if (creature->deferred)
        creature_destroy(creature->deferred->whole);
    arena_free(&creature->arena);
    free(creature);
}

const Creature *creature_whole(const Creature *creature)
{
    Deferred *deferred = creature->deferred;
    if (deferred && !deferred->whole)
        deferred->whole = deferred->read(deferred);
    return deferred ? deferred->whole : creature;
}

const Motion *creature_find_motion(const Creature *creature, const char *name)
{
    for (int i = 0; i < creature->motion_count; i++) {
        const Motion *motion = &creature->motions[i];
        if (!motion->hidden && strcasecmp(motion->name, name) == 0)
            return motion;
    }
    return NULL;
}

int creature_motion_names(const Creature *creature, const char *names[MOTION_MAX])
{
    int count = 0;
    for (int i = 0; i < creature->motion_count; i++)
        if (!creature->motions[i].hidden)
            names[count++] = creature->motions[i].name;
    return count;
}

const Motion *creature_need_motion(const Creature *creature, const char *name, Fault *fault)
{
    const Motion *motion = creature_find_motion(creature, name);
    const char *names[MOTION_MAX];
    if (!motion)
        fail(fault, FAULT_USAGE, "%s has no motion '%.40s'; %s", creature->name, name,
             text_advise(name, names, creature_motion_names(creature, names)).text);
    return motion;
}

int motion_find_knob(const Motion *motion, const char *name)
{
    for (int i = 0; i < motion->knob_count; i++)
        if (strcasecmp(motion->knobs[i].name, name) == 0)
            return i;
    return -1;
}

static bool travels(const Motion *motion)
{
    return motion->role == ROLE_GAIT && motion->speed > 0 && !motion->hidden;
}

bool motion_allows_speed(const Motion *motion, float speed)
{
    return travels(motion) && speed * RANGE_SLACK >= motion->speed * motion->min_pace &&
           speed <= motion->speed * motion->max_pace * RANGE_SLACK;
}

/* Of the automatic gaits that can go at this speed, the last to have set in by this Froude
 * number; failing that, the first. */
static const Motion *gait_for_froude(const Creature *creature, float speed, float froude)
{
    const Motion *best = NULL;
    for (int i = 0; i < creature->motion_count; i++) {
        const Motion *gait = &creature->motions[i];
        if (!gait->automatic || !motion_allows_speed(gait, speed))
            continue;
        if (!best || (gait->from_froude <= froude && gait->from_froude > best->from_froude))
            best = gait;
    }
    return best;
}

const Motion *creature_gait_for_speed(const Creature *creature, float speed, const Motion *now)
{
    float froude = speed * speed / (GRAVITY * creature->rig.hip_height);
    const Motion *best = gait_for_froude(creature, speed, froude);
    if (now && motion_allows_speed(now, speed) &&
        (!best || now == gait_for_froude(creature, speed, froude * HYSTERESIS) ||
         now == gait_for_froude(creature, speed, froude / HYSTERESIS)))
        return now;
    for (int i = 0; !best && i < creature->motion_count; i++)
        if (motion_allows_speed(&creature->motions[i], speed))
            best = &creature->motions[i];
    return best;
}

void creature_speed_range(const Creature *creature, float *slowest, float *fastest)
{
    *slowest = *fastest = 0;
    for (int i = 0; i < creature->motion_count; i++) {
        const Motion *gait = &creature->motions[i];
        if (!travels(gait))
            continue;
        float low = gait->speed * gait->min_pace;
        *slowest = *fastest > 0 ? fminf(*slowest, low) : low;
        *fastest = fmaxf(*fastest, gait->speed * gait->max_pace);
    }
}
