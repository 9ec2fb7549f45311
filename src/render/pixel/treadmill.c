/* The treadmill, whose belt keeps pace with the creature on it. */
#include "render/pixel/location.h"

#include "render/motion_bounds.h"

static const float HALF_LENGTH = TREADMILL_HALF_LENGTH, HALF_WIDTH = TREADMILL_HALF_WIDTH,
                   ROLLER = TREADMILL_DEPTH * 0.5F;

typedef struct Treadmill {
    LitScene *scene;
    vec3s centre, ahead, left; /* the first is level with the axles */
    const Affine *to_rest;
} Treadmill;

/* Its ends are `half` to each side of `middle`, both of them along the treadmill's own axes. */
static void add_bar(const Treadmill *mill, Chain bar, vec3s middle, vec3s half, float radius,
                    const Coat *coat)
{
    for (bar.count = 0; bar.count < 2; bar.count++) {
        vec3s end = vec_along(middle, half, bar.count ? 1 : -1);
        vec3s at = vec_along(vec_along(mill->centre, mill->ahead, end.x), mill->left, end.y);
        bar.nodes[bar.count] = (ChainNode){vec_along(at, GLMS_ZUP, end.z), radius, mill->left,
                                           .to_rest = mill->to_rest};
    }
    model_add_chain(mill->scene, &bar, coat);
}

static Coat belt_coat(const Location *location, const Pose *pose)
{
    const float slat = 0.3F, period = location->scene->environment.period;
    Coat coat = coat_of(linear_colour(0x4C525C));
    coat.pattern = PATTERN_STRIPES;
    coat.pattern_scale =
        location->shot->loop > 0 ? glm_max(roundf(period / slat), 1) / period : 1 / slat;
    coat.pattern_shift = wrap_phase(pose->travel / location->unit * coat.pattern_scale);
    coat.marking = linear_colour(0x585E6A);
    return coat;
}

/* A slatted belt runs round two rollers, between rails that each have a strip of light. */
void location_add_treadmill(const Location *location, const Pose *pose)
{
    LitScene *scene = location->scene;
    vec3s centre = location_point(location, pose, GLMS_VEC3_ZERO);
    vec3s ahead = vec_yaw(vec(1, 0, 0), pose->heading), left = vec(-ahead.y, ahead.x, 0);
    ahead.z = scene->environment.slope * ahead.x;
    if (!model_begin(scene, centre, HALF_LENGTH, 1))
        return;
    Treadmill mill = {scene, vec_along(centre, GLMS_ZUP, -ROLLER), ahead, left,
                      lit_scene_keep(scene, affine_shift(GLMS_VEC3_ZERO))};
    Coat belt = belt_coat(location, pose), rubber = coat_of(belt.colour),
         steel = coat_of(linear_colour(0xA8B0C0)), paint = coat_of(linear_colour(0x262C38)),
         lamp = coat_of(linear_colour(0x40B8E0));
    steel.metal = steel.gloss = paint.gloss = 0.8F;
    lamp.glow = 1;
    const Chain cylinder = {.width = 1, .cut = {true, true}};
    vec3s lengthwise = vec(HALF_LENGTH, 0, 0);
    add_bar(&mill, (Chain){PRIMITIVE_BOX, .width = HALF_WIDTH / ROLLER}, GLMS_VEC3_ZERO, lengthwise,
            ROLLER, &belt);
    for (int i = 0; i < 2; i++) {
        float side = i ? 1 : -1;
        vec3s axle = vec(side * HALF_LENGTH, 0, 0), rail = vec(0, side * HALF_WIDTH, -0.01F);
        add_bar(&mill, cylinder, axle, vec(0, HALF_WIDTH, 0), 0.98F * ROLLER, &rubber);
        add_bar(&mill, cylinder, axle, vec(0, HALF_WIDTH + 0.07F, 0), 0.6F * ROLLER, &steel);
        add_bar(&mill, (Chain){.width = 0.5F}, rail, lengthwise, ROLLER, &paint);
        rail.y += side * 0.5F * ROLLER;
        add_bar(&mill, (Chain){.width = 1}, rail, vec(0.85F * HALF_LENGTH, 0, 0), 0.008F, &lamp);
    }
    model_in_hand(scene)->floor = true;
    model_in_hand(scene)->depth += HALF_LENGTH;
    model_end(scene);
}
