/* Filling a LitScene. A model is begun, given chains of spheres, and ended; what is out of sight,
 * and throws no shadow into it, is dropped. Nothing is allocated: past its room, a scene takes no
 * more. */
#pragma once

#include "render/pixel/lit_scene.h"

enum { CHAIN_MAX = 96 };

/* A sphere that a chain passes through. */
typedef struct ChainNode {
    vec3s at;
    float radius;
    vec3s across; /* the unit direction in which the chain's width applies */
    bool between; /* it only rounds off a curve, which a shadow is too soft to show */
    const Affine *to_rest;
} ChainNode;

typedef struct Chain {
    PrimitiveForm form;
    ChainNode nodes[CHAIN_MAX];
    int count;
    float width;
    bool cut[2];     /* square, at its first and last node */
    vec3s sole;      /* if not zero, the cuts are square to this, whatever way the chain leans */
    bool shadowless; /* too slight to be worth a shadow */
    float bristles;  /* how far hair stands out from it, and widens its shadow */
    bool trunk;      /* it darkens the ground from afar */
} Chain;

/* Empty, round at its ends, and with a shadow. Its nodes are left as they are, being many. */
static inline void chain_begin(Chain *chain, PrimitiveForm form, float width)
{
    chain->form = form;
    chain->count = 0;
    chain->width = width;
    chain->bristles = 0;
    chain->sole = GLMS_VEC3_ZERO;
    chain->cut[0] = chain->cut[1] = chain->shadowless = chain->trunk = false;
}

/* Above 0. */
float chain_length(const Chain *chain);

LitScene lit_scene_create(void);
void lit_scene_destroy(LitScene *scene);
/* Empties it of models and ribbons. */
void lit_scene_clear(LitScene *scene);
/* Puts the models in the order of drawing. */
void lit_scene_sort(LitScene *scene);

/* False, with nothing begun, if the sphere round it cannot matter or the scene is full. */
bool model_begin(LitScene *scene, vec3s centre, float radius, float opacity);
/* Blurs it by its depth, as a larger pixel would. Its chains are yet to be added. */
void model_defocus(LitScene *scene);
void model_add_chain(LitScene *scene, const Chain *chain, const Coat *coat);
/* An unseen ball that dims the sky round it, where a foot is too slight to. */
void model_add_contact(LitScene *scene, vec3s at, float radius);
void model_end(LitScene *scene);

static inline LitModel *model_in_hand(const LitScene *scene)
{
    return &scene->models[scene->model_count];
}

/* The scene's own copy. */
const Affine *lit_scene_keep(LitScene *scene, Affine affine);
/* A shift alone. */
Affine affine_shift(vec3s shift);

/* The ends and radii are in the scene's space.  */
void lit_scene_add_ribbon(LitScene *scene, Ribbon ribbon);

/* The size of a pixel at a point. */
static inline float lit_scene_pixel(const LitScene *scene, vec3s point)
{
    const Lens *lens = &scene->lens;
    return glm_max(glms_vec3_dot(glms_vec3_sub(point, lens->eye), lens->forward), lens_near(lens)) /
           lens->focal_y;
}

/* A plain one, with no countershading and no tip. */
static inline Coat coat_of(vec3s colour)
{
    return (Coat){.colour = colour, .under.x = -1, .tip.x = -1};
}

/* As broad as they are high. */
static inline void coat_add_lumps(Coat *coat, float height)
{
    coat->lumps = height;
    coat->clumps = glms_vec3_broadcast(0.75F / height);
}
