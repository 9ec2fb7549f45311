/* The skeleton's overlays. They come from the true pose, not the snapped one, as they are there to
 * be measured. */
#include "render/overlay.h"

#include <stdlib.h>

static const uint32_t BONE_RGB = 0xFFFFFF, PATH_RGB = 0x40A8D0, SUPPORT_RGB = 0xE05050;

void overlay_add(Overlay *overlay, OverlayItem item)
{
    if (overlay->count == overlay->capacity) {
        overlay->capacity = int_max(2 * overlay->capacity, 256);
        overlay->items = reallocate(overlay->items, (size_t)overlay->capacity, sizeof item);
    }
    overlay->items[overlay->count++] = item;
}

void overlay_destroy(Overlay *overlay)
{
    free(overlay->items);
}

void overlay_add_foot_paths(Overlay *overlay, const Instance *subject, const Pose *stride,
                            int count)
{
    const Rig *rig = &subject->creature->rig;
    for (int i = 0; i < count; i++) {
        const Pose *pose = &stride[i];
        for (const Foot *foot = rig->feet; foot < rig->feet + rig->foot_count; foot++) {
            vec3s at = vec_yaw(pose->at[foot->joint], subject->pose->heading - pose->heading);
            overlay_add(overlay, (OverlayItem){OVERLAY_DOT, at, .rgb = PATH_RGB, .under = true});
        }
    }
}

/* By gift wrapping, with the first corner again at the end. Returns how many that makes. */
static int wrap_hull(const vec3s *points, int count, vec3s *hull)
{
    int first = 0, corners = 0;
    for (int i = 1; i < count; i++)
        first = points[i].x < points[first].x ? i : first;
    for (int here = first; corners < count && (corners == 0 || here != first);) {
        hull[corners++] = points[here];
        int next = (here + 1) % count;
        for (int i = 0; i < count; i++) {
            vec3s edge = glms_vec3_sub(points[next], points[here]);
            if (glms_vec3_cross(edge, glms_vec3_sub(points[i], points[here])).z < 0)
                next = i;
        }
        here = next;
    }
    hull[corners] = points[first];
    return corners + 1;
}

void overlay_add_support(Overlay *overlay, const Instance *subject)
{
    const Rig *rig = &subject->creature->rig;
    const Pose *pose = subject->pose;
    vec3s feet[FOOT_MAX], hull[FOOT_MAX + 1];
    int count = 0;
    for (int foot = 0; foot < rig->foot_count; foot++)
        if (foot_in(pose->contacts, foot))
            feet[count++] = pose->at[rig->feet[foot].joint];
    if (count == 0 || !stage_has_ground(pose->stage))
        return;
    int corners = wrap_hull(feet, count, hull);
    for (int i = 1; i < corners; i++)
        overlay_add(overlay, (OverlayItem){OVERLAY_LINE, hull[i - 1], hull[i], SUPPORT_RGB,
                                           .under = true, .grounded = true});
    for (int i = 0; i < count; i++)
        overlay_add(overlay, (OverlayItem){OVERLAY_MARKER, feet[i], .rgb = SUPPORT_RGB,
                                           .glyph = u'▲', .under = true, .grounded = true});
}

static bool is_far(const Instance *instance, int joint, vec3s away)
{
    vec3s outward = vec_yaw(vec(0, (float)instance->creature->rig.joints[joint].side, 0),
                            instance->pose->heading);
    return glms_vec3_dot(outward, away) > 0.4F;
}

void overlay_add_stick_figure(Overlay *overlay, const Instance *instance, vec3s away, vec3s shift,
                              uint32_t rgb)
{
    const Rig *rig = &instance->creature->rig;
    const vec3s *at = instance->pose->at;
    for (int joint = 1; joint < rig->joint_count; joint++) {
        int parent = rig->joints[joint].parent;
        bool facial = rig->head && parent != NO_JOINT && rig_hangs_from(rig, parent, rig->head) &&
                      joint != rig_first_child(rig, rig->head);
        if (parent != NO_JOINT && !facial && !is_far(instance, joint, away))
            overlay_add(overlay,
                        (OverlayItem){OVERLAY_LINE, glms_vec3_add(at[parent], shift),
                                      glms_vec3_add(at[joint], shift), .rgb = rgb, .under = true});
    }
    if (rig->head)
        overlay_add(overlay, (OverlayItem){OVERLAY_MARKER, glms_vec3_add(at[rig->head], shift),
                                           .rgb = rgb, .glyph = 'O', .under = true});
}

void overlay_add_bones(Overlay *overlay, const Instance *subject, vec3s away, float shortest)
{
    const Rig *rig = &subject->creature->rig;
    const vec3s *at = subject->pose->at;
    enum { FAR_BONES, NEAR_BONES, RINGS };
    for (int pass = FAR_BONES; pass <= RINGS; pass++) {
        for (int joint = 1; joint < rig->joint_count; joint++) {
            int parent = rig->joints[joint].parent;
            bool far = is_far(subject, joint, away);
            if (parent == NO_JOINT || far != (pass == FAR_BONES) ||
                (pass == RINGS && glms_vec3_distance(at[parent], at[joint]) <= shortest))
                continue;
            overlay_add(overlay, (OverlayItem){pass == RINGS ? OVERLAY_MARKER : OVERLAY_LINE,
                                               at[parent], at[joint], BONE_RGB, 'o', .far = far});
        }
    }
}
