/* The treadmill, whose belt keeps pace with the subject. */
#include "render/pixel/location.h"

#include "render/motion_bounds.h"

static void add_bar(LitScene *scene, PrimitiveForm form, const ChainNode ends[2], float width,
                    const Coat *coat)
{
    Chain chain = {form, {ends[0], ends[1]}, 2, width, .cut = {true, true}};
    model_add_chain(scene, &chain, coat);
}

/* A slatted belt between two rails. */
void location_add_treadmill(const Location *location)
{
    const float half_length = 1.45F, half_width = 0.62F, radius = TREADMILL_DEPTH * 0.4F,
                slat = 0.3F;
    LitScene *scene = location->scene;
    vec3s centre = location_point(location, location->pose, GLMS_VEC3_ZERO);
    vec3s ahead = vec_yaw(vec(1, 0, 0), location->pose->heading), left = vec(-ahead.y, ahead.x, 0);
    ahead.z = scene->environment.slope * ahead.x;
    if (!model_begin(scene, centre, half_length, 1))
        return;
    ChainNode node = {.radius = radius,
                      .across = left,
                      .to_rest = lit_scene_keep(scene, affine_shift(GLMS_VEC3_ZERO))};
    for (int side = -1; side <= 1; side++) {
        Coat coat = coat_of(linear_colour(side ? 0x586070 : 0x585C64));
        ChainNode ends[2] = {node, node};
        vec3s middle = vec_along(vec_along(centre, GLMS_ZUP, side ? -1.5F * radius : -radius), left,
                                 (float)side * half_width);
        for (int i = 0; i < 2; i++)
            ends[i].at =
                vec_along(middle, ahead, (float)(2 * i - 1) * (half_length + (side ? radius : 0)));
        coat.metal = coat.gloss = side ? 0.8F : 0;
        if (!side) {
            float slats = location->shot->loop > 0
                              ? glm_max(roundf(scene->environment.period / slat), 1) /
                                    scene->environment.period
                              : 1 / slat;
            coat.pattern = PATTERN_STRIPES;
            coat.pattern_scale = slats;
            coat.pattern_shift = wrap_phase(location->pose->travel / location->unit * slats);
            coat.marking = linear_colour(0x666A74);
        }
        add_bar(scene, PRIMITIVE_BOX, ends, side ? 0.6F : half_width / radius, &coat);
    }
    model_in_hand(scene)->floor = true;
    model_in_hand(scene)->depth += half_length;
    model_end(scene);
}
