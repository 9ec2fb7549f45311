/* Hair and cilia are ribbons, rooted in a spiral all over a chain. Each keeps its place on the skin
 * and its own luck, so they move with the body and do not flicker. */
#include "render/pixel/hair.h"

#include "world/luck.h"

enum { CILIA = 1800, HAIRS_MAX = 900 };

static const float GOLDEN_ANGLE = 2.39996F;

typedef struct Follicle {
    vec3s at, out, axis;
    float way; /* from 0 to 1 along the chain, or beyond on its ends */
} Follicle;

static Follicle follicle_on(const Chain *chain, int index, int count)
{
    const float cap = chain->count > 1 ? 0.15F : 1000;
    int last = chain->count - 1;
    float way = (1 + 2 * cap) * ((float)index + 0.5F) / (float)count - cap;
    float place = glm_clamp_zo(way) * (float)last, pole = (way - glm_clamp_zo(way)) / cap;
    const ChainNode *from = &chain->nodes[int_max(int_min((int)place, last - 1), 0)],
                    *to = from + (last > 0);
    float share = place - (float)(from - chain->nodes), angle = GOLDEN_ANGLE * (float)index;
    vec3s axis = vec_unit(glms_vec3_sub(to->at, from->at), from->to_rest->rows[0]);
    vec3s side = vec_unit(vec_across(from->across, axis), from->across);
    float round = sqrtf(glm_max(1 - pole * pole, 0));
    vec3s out = vec_along(glms_vec3_scale(side, round * cosf(angle)), glms_vec3_cross(axis, side),
                          round * sinf(angle));
    out = vec_along(out, axis, pole);
    float radius = glm_lerp(from->radius, to->radius, share);
    vec3s offset =
        vec_along(out, from->across, glms_vec3_dot(out, from->across) * (chain->width - 1));
    return (Follicle){vec_along(glms_vec3_lerp(from->at, to->at, share), offset, radius), out, axis,
                      way};
}

/* It leaves the skin one way, and bends to another. */
static void add_strand(LitScene *scene, Ribbon strand, const vec3s spans[2])
{
    Ribbon inner = strand, outer = strand;
    inner.at[1] = outer.at[0] = glms_vec3_add(strand.at[0], spans[0]);
    outer.at[1] = glms_vec3_add(outer.at[0], spans[1]);
    inner.colour[1] = outer.colour[0] = glms_vec3_center(strand.colour[0], strand.colour[1]);
    inner.radius[1] = outer.radius[0] = glm_lerp(strand.radius[0], strand.radius[1], 0.25F);
    inner.way[1] = outer.way[0] = 0.5F;
    outer.way[1] = 1;
    lit_scene_add_ribbon(scene, inner);
    lit_scene_add_ribbon(scene, outer);
}

void hair_add_cilia(LitScene *scene, const Chain *chain, const Coat *coat, float length, float beat)
{
    float pixel = model_in_hand(scene)->pixel;
    int count = scene->coarse ? CILIA / 20 : CILIA;
    for (int i = 0; i < count && length > 2 * pixel; i++) {
        Follicle root = follicle_on(chain, i, count);
        float phase = beat - 26 * root.way,
              side_on = 1 - fabsf(glms_vec3_dot(root.out, scene->lens.forward));
        vec3s spans[2], astern = vec_across(root.axis, root.out);
        for (int k = 0; k < 2; k++)
            spans[k] = glms_vec3_scale_as(
                vec_along(root.out, astern,
                          (0.35F + 0.4F * sinf(phase - (float)k)) * (float)(1 + 2 * k)),
                0.48F * length);
        float radius = glm_max(0.02F * length, scene->thinnest * pixel);
        add_strand(
            scene,
            (Ribbon){RIBBON_MOTE,
                     {root.at},
                     {glms_vec3_adds(coat->colour, 0.15F), glms_vec3_adds(coat->colour, 0.35F)},
                     {radius, 0.4F * radius},
                     .opacity = scene->coarse ? 0.13F + 0.6F * side_on * side_on
                                              : 0.1F + 0.35F * side_on * side_on},
            spans);
    }
}

/* A ribbon has no normal, so it is lit here, as the skin that it grows from is. */
static vec3s light_on_hair(const Environment *environment, vec3s out)
{
    vec3s ambient =
        glms_vec3_lerp(environment->bounce, environment->sky.skylight, 0.5F + 0.5F * out.z);
    return vec_along(ambient, environment->sky.sunlight,
                     glm_clamp_zo(0.25F + 0.7F * glms_vec3_dot(out, environment->sun)));
}

void hair_add_locks(LitScene *scene, const Chain *chain, const Coat *coat, Locks locks)
{
    float pixel = model_in_hand(scene)->pixel;
    float radius = glm_min((0.2F - 0.22F * locks.lift) * locks.length, 0.016F);
    int count = (int)glm_min(locks.area / (0.5F * locks.length * radius), HAIRS_MAX);
    for (int i = 0; i < count && locks.length > 4 * pixel; i++) {
        Follicle root = follicle_on(chain, i, count);
        if (glms_vec3_dot(root.out, scene->lens.forward) > 0.35F ||
            (locks.along == 1 && root.way < 0))
            continue;
        vec3s stray = vec(luck_between(0, i, -0.12F, 0.12F), luck_between(1, i, -0.12F, 0.12F),
                          luck_between(2, i, -0.12F, 0.12F));
        vec3s lie =
            glms_vec3_add(vec_along(stray, root.axis, locks.along), vec(0, 0, -locks.droop));
        /* What would hang into the body lies along it. */
        lie = vec_along(lie, root.out, 0.85F * glm_max(-glms_vec3_dot(lie, root.out), 0));
        float half = locks.length * luck_between(3, i, 0.45F, 0.8F), shine = luck_share(4, i);
        vec3s spans[2] = {
            glms_vec3_scale_as(vec_along(lie, root.out, locks.lift), half),
            glms_vec3_scale_as(vec_along(vec_along(lie, GLMS_ZUP, -0.4F * locks.droop), root.out,
                                         0.4F * locks.lift),
                               half)};
        vec3s albedo = coat->tip.x < 0
                           ? coat->colour
                           : glms_vec3_lerp(coat->colour, coat->tip,
                                            glm_smoothstep(coat->tip_from, 0.9F, root.way));
        vec3s light = light_on_hair(&scene->environment, root.out);
        vec3s colours[2] = {glms_vec3_mul(glms_vec3_scale(albedo, 0.8F), light),
                            glms_vec3_mul(vec_along(glms_vec3_scale(albedo, 0.85F + 0.6F * shine),
                                                    vec(0.06F, 0.045F, 0.03F), shine * shine),
                                          light)};
        add_strand(scene,
                   (Ribbon){RIBBON_HAIR,
                            {vec_along(root.at, root.out, pixel)},
                            {colours[0], colours[1]},
                            {0.8F * radius, 1.1F * radius},
                            .opacity = 0.95F,
                            .luck = (uint32_t)i},
                   spans);
    }
}
