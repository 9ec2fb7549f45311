/* A scene's trees, rocks and flowers. What has volume is a model, like a creature; the rest are
 * ribbons. A conifer's few tiers are doubled and cut square, for light shows more than glyphs do.
 */
#include "render/pixel/plants.h"

#include "world/prop.h"

enum { PROPS_MAX = 1500 };

static void add_blade(const Location *location, const Prop *prop, const PropPart *part)
{
    LitScene *scene = location->scene;
    vec3s from = location_point(location, location->pose, part->from),
          colour = linear_colour(part->rgb);
    float pixel = lit_scene_pixel(scene, from), least = (scene->coarse ? 0.9F : 0.2F) * pixel;
    if (prop->form == PROP_FLOWER && part->to_radius == part->from_radius && !scene->coarse) {
        add_bloom(scene, &(Seedling){from, prop->luck, pixel, .vigour = 1},
                  1.4F * part->from_radius / location->unit, colour);
        return;
    }
    lit_scene_add_ribbon(
        scene,
        (Ribbon){RIBBON_GROWTH,
                 {from, location_point(location, location->pose, part->to)},
                 {glms_vec3_scale(colour, part->to_radius < part->from_radius ? 0.6F : 1), colour},
                 {glm_max(0.7F * part->from_radius / location->unit, least),
                  glm_max(0.7F * part->to_radius / location->unit, least)},
                 .opacity = 1});
}

static void add_solid(const Location *location, const Prop *prop, const PropPart *part,
                      const Affine *to_rest)
{
    LitScene *scene = location->scene;
    float least = scene->thinnest * model_in_hand(scene)->pixel,
          radius = part->from_radius / location->unit;
    bool ball = glms_vec3_eqv(part->from, part->to),
         tier = prop->form == PROP_CONIFER && part->stuff == STUFF_FOLIAGE;
    Chain chain;
    chain_begin(&chain, PRIMITIVE_CONE, part->flatness);
    chain.nodes[0] = (ChainNode){location_point(location, location->pose, part->from),
                                 glm_max(radius, least), GLMS_ZUP, .to_rest = to_rest};
    chain.nodes[1] =
        (ChainNode){location_point(location, location->pose, part->to),
                    glm_max(part->to_radius / location->unit, least), GLMS_ZUP, .to_rest = to_rest};
    chain.count = ball ? 1 : 2;
    Coat coat = coat_of(linear_colour(part->rgb));
    if (part->stuff == STUFF_FOLIAGE)
        coat_add_lumps(&coat, (tier ? 0.04F : 0.07F) * prop->height / location->unit *
                                  (prop->form == PROP_BUSH ? 2.5F : 1));
    else if (part->stuff == STUFF_STONE)
        coat_add_lumps(&coat, 0.3F * radius);
    else
        coat.hair = 0.6F;
    coat.clumps.z *= tier ? 2.2F : 1; /* boughs */
    coat.leafy = part->stuff == STUFF_FOLIAGE;
    coat.blend = tier ? 0 : 0.2F;
    chain.nodes[0].radius += 0.5F * coat.lumps;
    chain.nodes[1].radius += 0.5F * coat.lumps;
    if (tier) {
        vec3s span = glms_vec3_sub(chain.nodes[1].at, chain.nodes[0].at);
        ChainNode foot = chain.nodes[0], top = chain.nodes[1];
        chain.cut[0] = true;
        chain.nodes[0].at = vec_along(foot.at, span, -0.5F);
        chain.nodes[0].radius *= 1.1F;
        chain.nodes[1].at = vec_along(top.at, span, -0.5F);
        model_add_chain(scene, &chain, &coat);
        chain.nodes[0].at = vec_along(foot.at, span, -0.2F);
        chain.nodes[0].radius = foot.radius;
        chain.nodes[1] = top;
    }
    model_add_chain(scene, &chain, &coat);
}

static void add_prop(const Location *location, const Prop *prop)
{
    LitScene *scene = location->scene;
    Environment *environment = &scene->environment;
    vec3s foot = location_point(location, location->pose, prop->at);
    float height = prop->height / location->unit;
    if (prop->form == PROP_FOOTPRINT && environment->dent_count < DENTS_MAX)
        environment->dents[environment->dent_count++] =
            (Dent){{{foot.x, foot.y}}, .radius = 0.6F * height, .depth = 1};
    PropPart parts[PROP_PARTS_MAX];
    int count = prop_parts(prop, parts);
    for (int i = 0; i < count; i++)
        if (parts[i].stuff == STUFF_BLADE)
            add_blade(location, prop, &parts[i]);
    if (prop->form <= PROP_REEDS || count == 0 ||
        !model_begin(scene, vec_along(foot, GLMS_ZUP, height / 2), 1.2F * height, 1))
        return;
    const Affine *to_rest = lit_scene_keep(
        scene, affine_shift(glms_vec3_sub(vec((float)(prop->luck % 61), 0, 0), foot)));
    for (int i = 0; i < count; i++)
        add_solid(location, prop, &parts[i], to_rest);
    model_end(scene);
}

void location_add_props(const Location *location)
{
    const LitScene *scene = location->scene;
    const Lens *lens = &scene->lens;
    float unit = location->unit, pixel = unit * lens->distance / lens->focal_x,
          eye = unit * lens->distance;
    /* The camera's target is not always the subject. Shadows come from a little out of sight. */
    vec3s subject = location_point(location, location->pose, GLMS_VEC3_ZERO);
    vec3s middle = vec_along(lens->eye, lens_ray(lens, (float)scene->image.width / 2, lens->y),
                             lens->distance);
    float aside = unit * glms_vec3_dot(glms_vec3_sub(middle, subject), lens->right);
    float shear = unit * glms_vec3_dot(glms_vec3_sub(lens->eye, middle), lens->right);
    float half = 0.65F * (float)scene->image.width * pixel;
    bool downward = lens->forward.z < -0.3F;
    Sight sight = {location->pose,
                   lens->azimuth,
                   aside - half - shear,
                   aside + half + 0.5F * shear,
                   -0.55F * eye,
                   (downward ? 1.5F : 9) * eye,
                   downward ? 3 * eye : eye,
                   .least = (scene->coarse ? 5.0F : 3.0F) * pixel};
    Prop props[PROPS_MAX];
    int count = landscape_props(&location->world->landscape, &sight, props, PROPS_MAX);
    for (int i = 0; i < count; i++)
        add_prop(location, &props[i]);
}
