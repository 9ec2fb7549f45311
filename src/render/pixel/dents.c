/* The marks that the subject leaves in sand or snow. */
#include <stdlib.h>

#include "render/pixel/location.h"

static void add_dent(Environment *environment, vec3s from, vec3s to, float radius, float depth)
{
    if (depth > 0)
        environment->dents[environment->dent_count++] =
            (Dent){{{from.x, from.y}}, {{to.x - from.x, to.y - from.y}}, radius, depth};
}

/* A foot sinks into snow, and on sand leaves only the marks of its toes. A pose keeps few prints,
 * so those of many feet would vanish in plain sight. */
static void leave_prints(Environment *environment, const Location *location)
{
    const Pose *pose = location->pose;
    if (world_subject(location->world)->creature->rig.foot_count > 4)
        return;
    int toes = is_creeping(location) ? 2 : 1; /* each side of the middle one */
    for (int i = 0; i < pose->print_count; i++) {
        vec3s at = location_point(location, pose, pose->prints[i]);
        if (pose->stage == STAGE_SNOW)
            add_dent(environment, at, at, 0.075F, 1);
        for (int toe = -toes; toe <= toes && pose->stage != STAGE_SNOW; toe++) {
            vec3s way = vec_yaw(GLMS_XUP,
                                pose->print_headings[i] + 0.55F * (float)toe / sqrtf((float)toes));
            add_dent(environment, vec_along(at, way, 0.01F),
                     vec_along(at, way, 0.12F - 0.02F * (float)abs(toe)), 0.012F, 0.55F);
        }
    }
}

static void leave_furrows(Environment *environment, const Location *location)
{
    const Pose *pose = location->pose;
    const Creature *creature = world_subject(location->world)->creature;
    float radius = 0;
    for (const Shape *shape = creature->shapes; shape < creature->shapes + creature->shape_count;
         shape++)
        for (int i = 0; shape->trunk && i < shape->knot_count; i++)
            radius = glm_max(radius, shape->knots[i].radius / location->unit);
    for (int i = 0; radius > 0 && i < pose->furrow_count; i++) {
        Furrow furrow = pose->furrows[i];
        add_dent(environment, location_point(location, pose, vec(furrow.from.x, furrow.from.y, 0)),
                 location_point(location, pose, vec(furrow.to.x, furrow.to.y, 0)), 0.85F * radius,
                 furrow.depth);
    }
}

/* A scene keeps its own footprints, and in cells the finer marks would be noise. */
void location_leave_dents(const Location *location)
{
    Environment *environment = &location->scene->environment;
    bool fine = !location->scene->coarse;
    if (!location->world->landscape.scene && (fine || location->pose->stage == STAGE_SNOW))
        leave_prints(environment, location);
    if (fine)
        leave_furrows(environment, location);
}
