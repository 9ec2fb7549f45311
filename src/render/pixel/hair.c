/* Hair and cilia are ribbons, rooted in a spiral all over a chain. Each keeps its place on the skin
 * and its own luck, so they move with the body and do not flicker. */
#include "render/pixel/hair.h"

#include "world/luck.h"

enum { CILIA = 1800, HAIRS_MAX = 1800 };

static const float GOLDEN_ANGLE = 2.39996F;

typedef struct Follicle {
    vec3s at, out, axis;
    float way;   /* from 0 to 1 along the chain, or beyond on its ends */
    float girth; /* the radius of the ring that it is in */
} Follicle;

/* Goes along a chain by its length, so that hairs keep their places however many nodes it has. */
typedef struct Spiral {
    const Chain *chain;
    int count, link;
    float length, passed; /* of the chain, and of the links before that one */
} Spiral;

static Spiral spiral_on(const Chain *chain, int count)
{
    return (Spiral){chain, count, .length = chain_length(chain)};
}

/* `index` may not go back. */
static Follicle follicle_on(Spiral *spiral, int index)
{
    const Chain *chain = spiral->chain;
    const float cap = chain->count > 1 ? 0.15F : 1000;
    float way = (1 + 2 * cap) * ((float)index + 0.5F) / (float)spiral->count - cap;
    float place = glm_clamp_zo(way) * spiral->length, pole = (way - glm_clamp_zo(way)) / cap;
    const ChainNode *from = &chain->nodes[spiral->link], *to = from + (chain->count > 1);
    float span = glms_vec3_distance(from->at, to->at);
    for (; spiral->link + 2 < chain->count && spiral->passed + span < place; spiral->link++) {
        spiral->passed += span;
        from = to++;
        span = glms_vec3_distance(from->at, to->at);
    }
    float share = glm_clamp_zo((place - spiral->passed) / (span + 1e-9F)),
          angle = GOLDEN_ANGLE * (float)index;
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
                      way, radius * round};
}

/* It leaves the skin one way, and bends to another. A blunt root would show as a scale. */
static void add_strand(LitScene *scene, Ribbon strand, const vec3s spans[2])
{
    Ribbon inner = strand, outer = strand;
    inner.at[1] = outer.at[0] = glms_vec3_add(strand.at[0], spans[0]);
    outer.at[1] = glms_vec3_add(outer.at[0], spans[1]);
    inner.colour[1] = outer.colour[0] = glms_vec3_center(strand.colour[0], strand.colour[1]);
    inner.radius[1] = outer.radius[0] = glm_lerp(strand.radius[0], strand.radius[1], 0.25F);
    inner.radius[0] *= 0.3F;
    lit_scene_add_ribbon(scene, inner);
    lit_scene_add_ribbon(scene, outer);
}

void hair_add_cilia(LitScene *scene, const Chain *chain, const Coat *coat, float length, float beat)
{
    float pixel = model_in_hand(scene)->pixel;
    int count = scene->coarse ? CILIA / 20 : CILIA;
    Spiral spiral = spiral_on(chain, count);
    for (int i = 0; i < count && length > 2 * pixel; i++) {
        Follicle root = follicle_on(&spiral, i);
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

/* Of its root and its tip. `pale` is how far the sun has bleached that. */
static void colour_hair(const LitScene *scene, const Coat *coat, const Follicle *root, float shine,
                        float pale, Ribbon *hair)
{
    vec3s albedo = coat->tip.x < 0
                       ? coat->colour
                       : glms_vec3_lerp(coat->colour, coat->tip,
                                        glm_smoothstep(coat->tip_from, 0.9F, root->way));
    vec3s light = light_on_hair(&scene->environment, root->out);
    hair->colour[0] = glms_vec3_mul(glms_vec3_scale(albedo, 0.7F), light);
    hair->colour[1] = glms_vec3_mul(
        vec_along(glms_vec3_scale(albedo, 0.7F + shine), vec(0.3F, 0.19F, 0.11F), pale), light);
}

/* Hairs that are finer than a pixel are thinned out: this is the share that is kept. */
static float share_kept(float radius, float pixel)
{
    return glm_min(2.5F * radius / pixel, 1);
}

static vec3s stray_of(int hair, float most)
{
    return vec(luck_between(0, hair, -most, most), luck_between(1, hair, -most, most),
               luck_between(2, hair, -most, most));
}

void hair_add_bristles(LitScene *scene, const Chain *chain, const Coat *coat, Locks locks)
{
    const float radius = 0.0032F;
    float pixel = model_in_hand(scene)->pixel, pile = glm_smoothstep(0.8F, 0.4F, coat->gloss);
    int count = (int)glm_min((0.65F + 34 * pile) * locks.area / glm_pow2(locks.length), HAIRS_MAX);
    Spiral spiral = spiral_on(chain, count);
    for (int i = 0; i < count && locks.length > pixel; i++) {
        Follicle root = follicle_on(&spiral, i);
        if (glms_vec3_dot(root.out, scene->lens.forward) > 0.3F ||
            root.girth < locks.girth * luck_share(5, i) ||
            pile * luck_share(6, i) > share_kept(radius, pixel))
            continue;
        float guard = powf(luck_share(3, i), 0.5F + 6.5F * pile);
        vec3s lie = vec_along(glms_vec3_add(stray_of(i, 0.3F), root.axis), root.out,
                              0.5F + guard * (1.5F - pile));
        Ribbon hair = {
            RIBBON_HAIR,
            {root.at,
             glms_vec3_add(root.at, glms_vec3_scale_as(lie, locks.length * (0.5F + 1.1F * guard)))},
            .radius = {radius, 0.2F * radius},
            .opacity = 0.9F};
        colour_hair(scene, coat, &root, 0.5F, 0.06F + guard, &hair);
        lit_scene_add_ribbon(scene, hair);
    }
}

void hair_add_locks(LitScene *scene, const Chain *chain, const Coat *coat, Locks locks)
{
    float pixel = model_in_hand(scene)->pixel;
    const float radius = 0.005F;
    int count = (int)glm_min(locks.area / (0.5F * glm_max(locks.length, 0.1F) * radius), HAIRS_MAX);
    Spiral spiral = spiral_on(chain, count);
    for (int i = 0; i < count && locks.length > 4 * pixel; i++) {
        Follicle root = follicle_on(&spiral, i);
        if (glms_vec3_dot(root.out, scene->lens.forward) > 0.25F ||
            (locks.along == 1 && root.way < 0) || luck_share(6, i) > share_kept(radius, pixel))
            continue;
        /* Neighbours share a lock, which has one length, one lie and one shine. */
        int lock =
            97 * (int)(24 * root.way + 9) + (int)(1.3F * fmodf(GOLDEN_ANGLE * (float)i, TAU));
        vec3s lie = glms_vec3_add(glms_vec3_add(stray_of(lock, 0.1F), stray_of(i, 0.08F)),
                                  vec_along(vec(0, 0, -locks.droop), root.axis, locks.along));
        /* What would hang into the body lies along it. */
        lie = vec_along(lie, root.out, 0.85F * glm_max(-glms_vec3_dot(lie, root.out), 0));
        float half =
            locks.length * (luck_between(3, i, 0.15F, 0.5F) + luck_between(3, lock, 0.1F, 0.25F));
        float shine = (luck_share(4, i) + luck_share(4, lock)) / 2;
        vec3s spans[2] = {
            glms_vec3_scale_as(vec_along(lie, root.out, locks.lift), half),
            glms_vec3_scale_as(vec_along(vec_along(lie, GLMS_ZUP, -0.4F * locks.droop), root.out,
                                         0.4F * locks.lift),
                               half)};
        Ribbon hair = {RIBBON_HAIR,
                       {vec_along(root.at, root.out, pixel)},
                       .radius = {1.2F * radius, 0.15F * radius},
                       .opacity = 0.9F};
        colour_hair(scene, coat, &root, shine, 0.25F * shine * shine * shine, &hair);
        add_strand(scene, hair, spans);
    }
}
