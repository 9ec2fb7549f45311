/* What a creature stirs up: spray, foam and bubbles in water, and dust on dry ground. Each drop's
 * age comes from the clock, and each puff's from how far behind it is, so none is remembered. */
#include "render/pixel/location.h"

#include "world/luck.h"

enum { DROPS = 200, BUBBLES = 70, PUFFS = 90 }; /* to a joint, a hand or foot, and a footprint */

static const vec3s WHITE = {{0.95F, 1, 1}};

static void add_speck(LitScene *scene, RibbonKind kind, vec3s at, float radius, vec3s colour,
                      float opacity)
{
    if (opacity > 0.01F)
        lit_scene_add_ribbon(
            scene,
            (Ribbon){kind, {at, at}, {colour, colour}, {radius, radius}, .opacity = opacity});
}

/* Where a joint breaks the surface, drops fly up and foam is left behind. */
static void add_splash(const Location *location, int joint, float afloat)
{
    LitScene *scene = location->scene;
    const Pose *pose = location->pose;
    vec3s back = vec_yaw(vec(-1, 0, 0), pose->heading), side = vec(-back.y, back.x, 0);
    vec3s from = location_point(location, pose, pose->at[joint]);
    float surface = scene->environment.surface;
    float breaking = afloat * glm_smoothstep(0.2F, 0.05F, fabsf(from.z - surface));
    from.z = surface;
    for (int i = joint * DROPS; i < (joint + 1) * DROPS && breaking > 0; i++) {
        float age = wrap_phase(3 * scene->environment.time + luck_share(0, i));
        float fade = breaking * glm_min(8 * age, 1) * (1 - age * age), size = luck_share(5, i);
        vec3s at = vec_along(vec_along(from, back, luck_between(3, i, -0.1F, 0.5F) * age), side,
                             luck_between(4, i, -0.35F, 0.35F) * sqrtf(age));
        float vigour = luck_share(1, i) * luck_share(2, i),
              radius = 0.0012F + 0.005F * size * size * size;
        if (i % 3) {
            at.z += 0.012F - 0.2F * vigour * vigour * sqrtf(age);
            add_speck(scene, RIBBON_MOTE, at, 1.4F * radius, WHITE, 0.7F * fade);
            continue;
        }
        /* A drop is drawn out along its flight. */
        at.z += 1.1F * vigour * age * (1 - age);
        vec3s flight = vec_along(vec(0, 0, 1.1F * vigour * (1 - 2 * age)), back,
                                 luck_between(3, i, -0.1F, 0.5F));
        lit_scene_add_ribbon(scene, (Ribbon){RIBBON_MOTE,
                                             {at, vec_along(at, flight, -0.05F)},
                                             {WHITE, WHITE},
                                             {radius, 0.3F * radius},
                                             .opacity = 0.9F * fade});
    }
}

/* A hand or a foot drags air down with it, which streams back and rises. */
static void add_bubbles(const Location *location, int joint, float afloat)
{
    LitScene *scene = location->scene;
    const Pose *pose = location->pose;
    vec3s from = location_point(location, pose, pose->at[joint]);
    float depth = scene->environment.surface - from.z;
    for (int i = joint * BUBBLES; i < (joint + 1) * BUBBLES && depth > 0; i++) {
        float age = wrap_phase(2 * scene->environment.time + luck_share(6, i));
        vec3s stray = vec(luck_between(7, i, -0.4F, -0.05F), luck_between(8, i, -0.15F, 0.15F),
                          luck_between(9, i, 0, 1) * glm_min(depth, 0.3F));
        float size = luck_share(10, i);
        add_speck(scene, RIBBON_MOTE, vec_along(from, vec_yaw(stray, pose->heading), age),
                  0.0015F + 0.005F * size * size, WHITE,
                  0.7F * afloat * (1 - age) * glm_min(10 * depth, 1));
    }
}

void location_add_wake(const Location *location)
{
    const Pose *pose = location->pose;
    const Rig *rig = &world_subject(location->world)->creature->rig;
    float afloat = glm_smoothstep(0.5F, 0.3F,
                                  fabsf(location_point(location, pose, pose->at[0]).z -
                                        location->scene->environment.surface));
    for (int joint = 0; joint < pose->joint_count && afloat > 0; joint++)
        add_splash(location, joint, afloat);
    for (int foot = 0; foot < rig->foot_count && afloat > 0; foot++)
        add_bubbles(location, rig->feet[foot].joint, afloat);
}

/* A foot that pushes off at a run throws up grit, and a cloud that swells, rises and thins. */
void location_add_dust(const Location *location)
{
    const float lifetime = 0.8F; /* seconds */
    const Pose *pose = location->pose;
    const Environment *environment = &location->scene->environment;
    float vigour = glm_smoothstep(1, 2.5F, pose->speed / sqrtf(GRAVITY * location->unit));
    vec3s ahead = vec_yaw(GLMS_XUP, pose->heading);
    vec3s soil = glms_vec3_mul(environment->soil[1], vec_along(environment->sky.skylight,
                                                               environment->sky.sunlight, 0.6F));
    for (int print = 0; print < pose->print_count && vigour > 0; print++) {
        float age = -glms_vec3_dot(pose->prints[print], ahead) / (pose->speed * lifetime);
        vec3s from = location_point(location, pose, pose->prints[print]);
        for (int i = 0; i < PUFFS && age > 0 && age < 1; i++) {
            float reach = luck_share(0, i), size = luck_share(3, i);
            vec3s drift = vec_yaw(vec(1.8F * reach - 0.4F, luck_between(1, i, -0.3F, 0.3F),
                                      luck_share(2, i) * (0.55F - 0.35F * reach)),
                                  pose->heading);
            vec3s at = vec_along(from, drift, sqrtf(age));
            float fade = vigour * glm_min(10 * age, 1) * (1 - age);
            if (i % 3 == 0) {
                add_speck(location->scene, RIBBON_MIST, at, 0.04F + 0.2F * sqrtf(age) * size,
                          glms_vec3_adds(glms_vec3_scale(soil, 0.8F + size / 3), 0.06F),
                          0.3F * fade * (1 - age));
                continue;
            }
            at.z -= 0.7F * age * age;
            add_speck(location->scene, RIBBON_MOTE, at, 0.002F + 0.005F * size * size,
                      glms_vec3_scale(soil, 0.3F + 0.5F * reach), fade);
        }
    }
}
