/* Small changes to a pose, for the sake of the lit picture alone. */
#include "render/pixel/location.h"

/* A hoof or a paw turns with the bone above it in the rig, but on the ground it lies flat, and the
 * joint above sinks less than in the rig, whose legs have all their give there. */
static void plant_feet(const Creature *creature, Pose *pose)
{
    for (const Foot *foot = creature->rig.feet;
         foot < creature->rig.feet + creature->rig.foot_count; foot++) {
        bool soled = false;
        for (const Shape *shape = creature->shapes;
             shape < creature->shapes + creature->shape_count; shape++)
            soled |= (shape->part == PART_HOOF || shape->part == PART_PAW) &&
                     shape->knots[shape->knot_count - 1].joint == foot->joint;
        vec3s at = pose->at[foot->joint], up = vec_turn(pose->turn[foot->joint], GLMS_ZUP);
        float ground = pose_ground_under(pose, at), step = 0.1F * creature->rig.hip_height;
        float flat =
            glm_smoothstep(0.7F * step, 0, at.z - ground) * glm_smoothstep(0.2F, 0.65F, up.z);
        if (!soled || flat == 0)
            continue;
        vec3s normal = glms_vec3_normalize(
            vec(ground - pose_ground_under(pose, vec_along(at, GLMS_XUP, step)),
                ground - pose_ground_under(pose, vec_along(at, GLMS_YUP, step)), step));
        pose->turn[foot->joint] = glms_quat_mul(turn_between(up, glms_vec3_lerp(up, normal, flat)),
                                                pose->turn[foot->joint]);
        int above = creature->rig.joints[foot->joint].parent;
        if (above > 0)
            pose->at[above] = glms_vec3_lerp(
                pose->at[above],
                glms_vec3_add(at, vec_turn(pose->turn[foot->joint],
                                           rig_span(&creature->rig, foot->joint, above))),
                0.6F * flat);
    }
}

/* In strict profile two ears are one, and from half behind there is no face. So a head with ears,
 * or a bird's, turns a little to the eye, as for a portrait. */
static void turn_head(const Location *location, const Creature *creature, Pose *pose)
{
    if (!creature->rig.head || !is_scenic(location) || location->scene->coarse ||
        pose->stage == STAGE_WATER)
        return;
    float ears = 0;
    bool bird = false;
    for (const Shape *shape = creature->shapes; shape < creature->shapes + creature->shape_count;
         shape++) {
        bird |= shape->part == PART_WING;
        for (int i = 0; shape->part == PART_EAR && i < shape->knot_count; i++)
            ears = glm_max(ears, shape->knots[i].radius / creature->rig.hip_height);
    }
    if (ears == 0 && !bird)
        return;
    /* A very broad ear would be swung into the shoulder. */
    float most = glm_lerp(0.4F, 0.15F, glm_smoothstep(0.2F, 0.3F, ears));
    const Lens *lens = &location->scene->lens;
    vec3s face = vec_turn(pose->turn[creature->rig.head], GLMS_XUP);
    float side_on = glms_vec3_dot(face, lens->right);
    float away = glm_max(glms_vec3_dot(face, lens_away(lens)), 0);
    pose_swing(
        pose, &creature->rig, creature->rig.head,
        turn_from_angles(-most * side_on * (side_on * side_on + 1.4F * away) * lens->up.z, 0, 0));
}

/* What is drawn to be measured is left as it is. */
void location_retouch(const Location *location, const Creature *creature, Pose *pose)
{
    if (location->look->skeleton)
        return;
    plant_feet(creature, pose);
    turn_head(location, creature, pose);
}
