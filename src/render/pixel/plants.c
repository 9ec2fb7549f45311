#include "render/pixel/plants.h"

static void add_blade(LitScene *scene, const Seedling *seedling, float height, vec3s colour)
{
    vec3s lean = vec(luck_between(seedling->luck, 4, -0.55F, 0.55F),
                     luck_between(seedling->luck, 5, -0.55F, 0.55F), 0);
    vec3s root = vec_along(seedling->at, lean, 0.07F * seedling->size),
          tip = vec_along(root, vec(lean.x, lean.y, 1), height);
    vec3s soil = scene->environment.soil[0];
    lit_scene_add_ribbon(
        scene,
        (Ribbon){RIBBON_GROWTH,
                 {root, tip},
                 {glms_vec3_scale(soil, scene->environment.sward > 0 ? 0.85F : 0.3F), colour},
                 {glm_max(0.0045F * seedling->size, 0.7F * seedling->pixel), 0.0012F},
                 .opacity = seedling->vigour});
}

void add_bloom(LitScene *scene, const Seedling *head, float radius, vec3s colour)
{
    enum { PETALS = 7 };
    const Lens *lens = &scene->lens;
    bool near = radius > 3 * head->pixel;
    float tilt = luck_between(head->luck, 13, -0.4F, 0.4F);
    Ribbon ribbon = {RIBBON_GROWTH,
                     {vec_along(head->at, lens->forward, -0.01F)},
                     {glms_vec3_scale(colour, 0.7F), colour},
                     {0.12F * radius, 0.2F * radius},
                     .opacity = head->vigour};
    for (int i = 0; near && i < PETALS; i++) {
        float angle = TAU * (float)i / PETALS + 9 * tilt;
        ribbon.at[1] = vec_along(vec_along(vec_along(head->at, lens->forward, -0.03F), lens->right,
                                           radius * cosf(angle)),
                                 lens->up, radius * (0.55F * sinf(angle) + tilt * cosf(angle)));
        lit_scene_add_ribbon(scene, ribbon);
    }
    ribbon.at[0] = ribbon.at[1] = vec_along(head->at, lens->forward, -0.06F);
    ribbon.colour[0] = ribbon.colour[1] = near ? linear_colour(0xE0A818) : colour;
    ribbon.radius[0] = ribbon.radius[1] = (near ? 0.3F : 0.5F) * radius;
    lit_scene_add_ribbon(scene, ribbon);
}

static void add_flower(LitScene *scene, const Seedling *seedling, uint32_t rgb)
{
    Seedling head = *seedling;
    head.at.x += luck_between(head.luck, 6, -0.03F, 0.03F);
    head.at.z += head.size * luck_between(head.luck, 7, 0.05F, 0.11F);
    float radius = head.size * luck_between(head.luck, 8, 0.009F, 0.015F);
    vec3s stem = scene->environment.soil[0];
    if (radius > 3 * head.pixel)
        lit_scene_add_ribbon(scene, (Ribbon){RIBBON_GROWTH,
                                             {seedling->at, head.at},
                                             {stem, stem},
                                             {0.002F, 0.002F},
                                             .opacity = head.vigour});
    add_bloom(scene, &head, radius, linear_colour(rgb));
}

void plant_tuft(const Location *location, const Seedling *seedling)
{
    LitScene *scene = location->scene;
    const vec3s *soil = scene->environment.soil;
    float luck = luck_share(seedling->luck, 9),
          height = glm_max(0.055F * seedling->size, 6 * seedling->pixel) *
                   (1 + 1.2F * luck * luck * luck);
    vec3s colour =
        glms_vec3_scale(glms_vec3_lerp(soil[0], soil[1], luck_between(seedling->luck, 10, 0.1F, 1)),
                        luck_between(seedling->luck, 11, 0.85F, 1.4F));
    static const uint32_t BLOOMS[] = {0xE4E2D8, 0xE4E2D8, 0xE8C42A, 0x9C84D4};
    for (int i = 0; i < 3 && luck_share(seedling->luck, 12) < scene->environment.flowers; i++) {
        Seedling stem = *seedling;
        stem.luck = luck_of(seedling->luck, 40 + i);
        stem.at = vec_along(
            stem.at, vec(luck_between(stem.luck, 0, -1, 1), luck_between(stem.luck, 1, -2, 2), 0),
            0.06F * stem.size);
        stem.vigour *= clear_of_path(location, &stem, 0.6F);
        add_flower(scene, &stem, BLOOMS[luck_of(seedling->luck, 8) % COUNT_OF(BLOOMS)]);
    }
    for (int i = 3 + (int)(4 * luck * luck); i > 0; i--) {
        Seedling blade = *seedling;
        blade.luck = luck_of(seedling->luck, -i);
        add_blade(scene, &blade, height * luck_between(blade.luck, 0, 0.6F, 1.2F), colour);
    }
}

void plant_straw(const Location *location, const Seedling *seedling)
{
    LitScene *scene = location->scene;
    float height =
        glm_max(0.08F, 7 * seedling->pixel) * luck_between(seedling->luck, 9, 0.5F, 1.5F);
    vec3s colour =
        glms_vec3_scale(scene->environment.soil[1], luck_between(seedling->luck, 11, 0.6F, 1.5F));
    for (int i = 0; i < 8; i++) {
        Seedling blade = *seedling;
        blade.luck = luck_of(seedling->luck, -i - 1);
        add_blade(scene, &blade, height * luck_between(blade.luck, 0, 0.6F, 1.2F), colour);
    }
}

void plant_dab(const Location *location, const Seedling *seedling)
{
    LitScene *scene = location->scene;
    const vec3s *soil = scene->environment.soil;
    vec3s colour = luck_share(seedling->luck, 14) < 0.5F ? glms_vec3_scale(soil[0], 0.72F)
                                                         : glms_vec3_scale(soil[1], 1.05F);
    vec3s half = glms_vec3_scale(scene->lens.right, luck_between(seedling->luck, 15, 0.03F, 0.11F));
    vec3s at = vec_along(seedling->at, scene->lens.forward, -0.3F);
    float radius = 1.1F * seedling->pixel;
    lit_scene_add_ribbon(scene, (Ribbon){RIBBON_GROWTH,
                                         {glms_vec3_sub(at, half), glms_vec3_add(at, half)},
                                         {colour, colour},
                                         {radius, radius},
                                         .opacity = 1});
}

/* A long leaf, which is dark at its root. */
typedef struct Leaf {
    RibbonKind kind;
    vec3s root;
    vec3s lean, droop; /* added to the way up: all along it, and more towards its tip */
    float sway, phase; /* of a wave that runs up it */
    float length, radius;
    vec3s colour;
} Leaf;

static void add_leaf(LitScene *scene, const Seedling *seedling, Leaf leaf, int links)
{
    Ribbon ribbon = {leaf.kind, .at[1] = leaf.root, .opacity = seedling->vigour};
    for (int k = 0; k < links; k++) {
        float way[2] = {(float)k / (float)links, (float)(k + 1) / (float)links};
        vec3s along = vec_along(glms_vec3_add(GLMS_ZUP, leaf.lean), leaf.droop, way[0] * way[1]);
        if (leaf.sway > 0)
            along =
                vec_along(along, scene->lens.right, leaf.sway * sinf(leaf.phase - 5.5F * way[0]));
        ribbon.at[0] = ribbon.at[1];
        ribbon.at[1] =
            glms_vec3_add(ribbon.at[0], glms_vec3_scale_as(along, leaf.length / (float)links));
        for (int i = 0; i < 2; i++) {
            ribbon.colour[i] = glms_vec3_scale(leaf.colour, 0.25F + 1.3F * way[i]);
            ribbon.radius[i] = leaf.radius * (0.6F + way[i] * (1.9F - 2.35F * way[i]));
        }
        lit_scene_add_ribbon(scene, ribbon);
    }
}

/* One of a clump, splayed any way. */
static Leaf leaf_of_clump(const Seedling *seedling, uint32_t luck, float height, float breadth,
                          float droop)
{
    vec3s out = vec_yaw(vec(luck_share(luck, 0), 0, 0), luck_between(luck, 2, 0, TAU));
    return (Leaf){RIBBON_GROWTH,
                  vec_along(seedling->at, out, breadth * height),
                  glms_vec3_scale(out, 0.3F),
                  glms_vec3_scale(out, droop),
                  .length = height * luck_between(luck, 1, 0.55F, 1.2F),
                  .radius = glm_max(0.015F * height, 0.55F * seedling->pixel)};
}

static void shade_roots(LitScene *scene, const Seedling *seedling, float radius)
{
    if (!model_begin(scene, seedling->at, 3 * radius, 1))
        return;
    model_add_contact(scene, vec_along(seedling->at, GLMS_ZUP, 0.8F * radius),
                      radius * seedling->vigour);
    model_end(scene);
}

void plant_long_grass(const Location *location, const Seedling *seedling)
{
    LitScene *scene = location->scene;
    const Lens *lens = &scene->lens;
    const vec3s *soil = scene->environment.soil;
    float beyond = glms_vec3_dot(seedling->at, lens_away(lens));
    float room =
        beyond > 0 ? 0.22F * (beyond - 1.6F) : (-beyond - 1) * lens->eye.z / lens->distance;
    float height =
        glm_min(room, seedling->size * (0.1F + 0.25F * glm_pow2(luck_share(seedling->luck, 9))));
    for (int i = 0; height > 0.05F && i < (int)glm_min(0.45F * height / seedling->pixel, 20); i++) {
        uint32_t luck = luck_of(seedling->luck, -i - 1);
        Leaf leaf = leaf_of_clump(seedling, luck, height, 0.5F, 1.6F);
        leaf.droop.x += 0.4F;
        leaf.colour = glms_vec3_scale(glms_vec3_lerp(soil[0], soil[1], luck_share(luck, 3)),
                                      luck_between(luck, 4, 0.6F, 1.2F));
        add_leaf(scene, seedling, leaf, 3);
    }
}

void add_tussock(LitScene *scene, const Seedling *seedling, float height)
{
    if (height < 2 * seedling->pixel)
        return;
    int before = scene->ribbon_count;
    for (int i = 0; i < (int)glm_min(1.1F * height / seedling->pixel, 50); i++) {
        uint32_t luck = luck_of(seedling->luck, -i - 1);
        Leaf leaf = leaf_of_clump(seedling, luck, height, 0.2F, 3);
        leaf.colour = glms_vec3_lerp(vec(0.08F, 0.12F, 0.035F), vec(0.36F, 0.32F, 0.13F),
                                     luck_share(luck, 3));
        add_leaf(scene, seedling, leaf, 3);
    }
    if (scene->ribbon_count > before)
        shade_roots(scene, seedling, 0.36F * height);
}

void add_weed(LitScene *scene, const Seedling *seedling, float height)
{
    for (int i = 0; i < 14; i++) {
        uint32_t luck = luck_of(seedling->luck, -i - 1);
        Leaf leaf = leaf_of_clump(seedling, luck, height, 0.07F, 0.8F);
        leaf.kind = RIBBON_MOTE;
        leaf.lean = glms_vec3_scale(leaf.lean, 2);
        leaf.sway = 0.25F;
        leaf.phase = TAU * (scene->environment.time + 0.4F * luck_share(luck, 4));
        leaf.colour = glms_vec3_scale(vec(0.16F, 0.3F, 0.03F), luck_between(luck, 3, 0.4F, 1.5F));
        add_leaf(scene, seedling, leaf, 7);
    }
    shade_roots(scene, seedling, 0.2F * height);
}

void add_rosette(LitScene *scene, const Seedling *seedling, float unit)
{
    float size =
        glm_min(luck_between(seedling->luck, 27, 0.08F, 0.2F), 0.025F / unit) * seedling->vigour;
    if (scene->coarse || size < 8 * seedling->pixel || !model_begin(scene, seedling->at, size, 1))
        return;
    model_defocus(scene);
    Coat coat = coat_of(vec(0.05F, luck_between(seedling->luck, 28, 0.13F, 0.2F), 0.025F));
    coat.tip = vec(0.16F, 0.3F, 0.05F);
    coat.gloss = 0.25F;
    const Affine *to_rest = lit_scene_keep(scene, affine_shift(GLMS_VEC3_ZERO));
    for (int i = 0; i < 5; i++) {
        vec3s leaf = vec_yaw(vec(size, 0, size * luck_between(seedling->luck, 30 + i, 0.1F, 0.5F)),
                             TAU * ((float)i / 5 + luck_share(seedling->luck, 29)));
        Chain chain = {.nodes = {{seedling->at, 0.04F * size, GLMS_ZUP, .to_rest = to_rest},
                                 {vec_along(seedling->at, leaf, 0.6F), 0.22F * size, GLMS_ZUP,
                                  .to_rest = to_rest},
                                 {vec_along(seedling->at, leaf, 1.1F), 0.03F * size, GLMS_ZUP,
                                  .to_rest = to_rest}},
                       .count = 3,
                       .width = 0.3F};
        model_add_chain(scene, &chain, &coat);
    }
    model_end(scene);
}

void add_stem(LitScene *scene, const Seedling *seedling, float opacity)
{
    vec3s at = seedling->at, lean = vec_along(GLMS_ZUP, scene->lens.right,
                                              luck_between(seedling->luck, 22, -0.35F, 0.35F));
    vec3s green =
        glms_vec3_scale(vec(0.1F, 0.27F, 0.04F), luck_between(seedling->luck, 23, 0.6F, 1.7F));
    lit_scene_add_ribbon(
        scene, (Ribbon){RIBBON_MOTE,
                        {at, vec_along(at, lean, luck_between(seedling->luck, 24, 3, 12))},
                        {glms_vec3_scale(green, 0.35F), glms_vec3_scale(green, 1.8F)},
                        {0.16F, 0.01F},
                        .opacity = seedling->vigour * opacity});
}
