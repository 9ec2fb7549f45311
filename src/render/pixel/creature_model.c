/* A posed creature becomes a model, a chain for each shape; what is translucent goes in a second
 * one, over the first. Marks, which were placed for glyphs, become eyes that sit in the skin and
 * hooves that stand on their soles. */
#include <string.h>

#include "render/pixel/hair.h"
#include "render/pixel/location.h"

enum { STEPS_MAX = 5 };

static const float CELL_OPACITY = 0.2F;

typedef struct Modeller {
    const Location *location;
    const Instance *instance;
    const Pose *pose;
    Presence presence;
    vec3s origin; /* of the pose, in the scene */
    float pixel;
} Modeller;

static vec3s mirror(const Modeller *modeller, vec3s v)
{
    return vec(v.x, v.y, modeller->presence == PRESENCE_MIRRORED ? -v.z : v.z);
}

static vec3s scene_point(const Modeller *modeller, vec3s point)
{
    return mirror(modeller, vec_along(modeller->origin, point, 1 / modeller->location->unit));
}

/* From the scene to where that flesh is when the rig is at rest. */
static const Affine *undo_joint(const Modeller *modeller, int joint)
{
    Affine affine = affine_shift(GLMS_VEC3_ZERO);
    vec3s at = scene_point(modeller, modeller->pose->at[joint]);
    vec3s rest = modeller->instance->creature->rig.joints[joint].rest;
    for (int i = 0; i < 3; i++) {
        affine.rows[i] = mirror(modeller, vec_turn(modeller->pose->turn[joint], affine.rows[i]));
        affine.shift.raw[i] =
            rest.raw[i] / modeller->location->unit - glms_vec3_dot(affine.rows[i], at);
    }
    return lit_scene_keep(modeller->location->scene, affine);
}

static ChainNode place_knot(const Modeller *modeller, const Shape *shape, const Knot *knot)
{
    const Pose *pose = modeller->pose;
    return (ChainNode){scene_point(modeller, knot_position(knot, pose)),
                       knot->radius * (shape->trunk ? pose->girth : 1) / modeller->location->unit,
                       mirror(modeller, vec_turn(pose->turn[knot->joint], shape_across(shape))),
                       .to_rest = undo_joint(modeller, knot->joint)};
}

/* Catmull-Rom, from the second of four values to the third. */
static float spline(float a, float b, float c, float d, float t)
{
    return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2;
}

static ChainNode node_on_curve(const Modeller *modeller, const ChainNode around[4], float t)
{
    const ChainNode *a = around, *b = a + 1, *c = a + 2, *d = a + 3;
    ChainNode node = {.between = true,
                      .radius = glm_max(spline(a->radius, b->radius, c->radius, d->radius, t), 0),
                      .across = vec_unit(glms_vec3_lerp(b->across, c->across, t), b->across)};
    Affine to_rest = {.shift = glms_vec3_lerp(b->to_rest->shift, c->to_rest->shift, t)};
    for (int i = 0; i < 3; i++) {
        node.at.raw[i] = spline(a->at.raw[i], b->at.raw[i], c->at.raw[i], d->at.raw[i], t);
        to_rest.rows[i] = glms_vec3_lerp(b->to_rest->rows[i], c->to_rest->rows[i], t);
    }
    node.to_rest = lit_scene_keep(modeller->location->scene, to_rest);
    return node;
}

/* Adds nodes between the knots, as many as bring the chain within a pixel of the curve. */
static void smooth_chain(const Modeller *modeller, Chain *chain)
{
    ChainNode knots[CHAIN_MAX];
    int count = chain->count, most = int_min((CHAIN_MAX - 1) / (count - 1), STEPS_MAX);
    for (int i = 0; i < count; i++)
        knots[i] = chain->nodes[i];
    chain->count = 1;
    for (int i = 0; i + 1 < count; i++) {
        ChainNode around[4] = {knots[int_max(i - 1, 0)], knots[i], knots[i + 1],
                               knots[int_min(i + 2, count - 1)]};
        ChainNode middle = node_on_curve(modeller, around, 0.5F);
        vec3s chord = glms_vec3_sub(knots[i + 1].at, knots[i].at);
        float sag = glms_vec3_norm(vec_across(glms_vec3_sub(middle.at, knots[i].at),
                                              vec_unit(chord, GLMS_VEC3_ZERO))) +
                    fabsf(middle.radius - (knots[i].radius + knots[i + 1].radius) / 2);
        int steps = (int)glm_min(sqrtf(sag / modeller->pixel) + 1, (float)most);
        for (int step = 1; step < steps; step++)
            chain->nodes[chain->count++] =
                node_on_curve(modeller, around, (float)step / (float)steps);
        chain->nodes[chain->count++] = knots[i + 1];
    }
}

static bool is_shown(const Modeller *modeller, const Shape *shape)
{
    return shape->worn & modeller->pose->showing && shape_shows_in(shape, DETAIL_LIT);
}

static bool is_glyph_hoof(const Shape *shape)
{
    return shape->form == SHAPE_MARK && (shape->glyph == u'▄' || shape->part == PART_HOOF);
}

static bool has_glyph_hoof(const Modeller *modeller, int joint)
{
    const Creature *creature = modeller->instance->creature;
    for (const Shape *shape = creature->shapes; shape < creature->shapes + creature->shape_count;
         shape++)
        for (int i = 0; is_glyph_hoof(shape) && is_shown(modeller, shape) && i < shape->knot_count;
             i++)
            if (shape->knots[i].joint == joint)
                return true;
    return false;
}

static float hoof_height(const Modeller *modeller)
{
    return 0.055F * modeller->instance->creature->rig.hip_height;
}

static Knot coronet(const Modeller *modeller, int joint, float radius)
{
    return (Knot){joint, glms_vec3_scale(vec(-0.3F, 0, 1), hoof_height(modeller)), radius};
}

static void add_halo(const Modeller *modeller, const ChainNode *lamp, vec3s colour)
{
    LitScene *scene = modeller->location->scene;
    if (scene->coarse || !is_scenic(modeller->location) || modeller->presence != PRESENCE_SOLID)
        return;
    float radius = 3 * lamp->radius;
    lit_scene_add_ribbon(scene, (Ribbon){RIBBON_MIST,
                                         {lamp->at, lamp->at},
                                         {colour, colour},
                                         {radius, radius},
                                         .opacity = 0.4F});
}

static void add_chain(const Modeller *modeller, Chain *chain, const Coat *coat)
{
    LitScene *scene = modeller->location->scene;
    float thinnest = scene->thinnest * modeller->pixel, thickest = thinnest;
    for (ChainNode *node = chain->nodes; node < chain->nodes + chain->count; node++) {
        node->radius = glm_max(node->radius, thinnest);
        thickest = glm_max(thickest, node->radius);
    }
    chain->width = glm_max(chain->width, glm_min(thinnest / thickest, 1));
    chain->shadowless |= thickest < 0.8F * modeller->pixel;
    /* A highlight that is finer than a pixel would be a row of dots. */
    Coat dulled = *coat;
    if (chain->count > 1)
        dulled.gloss = glm_min(coat->gloss, 0.25F + 0.05F * thickest / modeller->pixel);
    model_add_chain(scene, chain, &dulled);
    if (coat->glow == 1 && chain->form == PRIMITIVE_CONE && chain->count == 1)
        add_halo(modeller, chain->nodes, coat->colour);
}

static void add_hoof(const Modeller *modeller, const Shape *shape, int joint, const Coat *coat)
{
    float height = hoof_height(modeller);
    Knot top = coronet(modeller, joint, 0.5F * height),
         sole = {joint, vec(-0.05F * height, 0, 0), 0.75F * height};
    Chain chain = {.nodes = {place_knot(modeller, shape, &top), place_knot(modeller, shape, &sole)},
                   .count = 2,
                   .width = 0.9F,
                   .cut = {false, true}};
    add_chain(modeller, &chain, coat);
}

/* A place on the skin, and the way out of it there. */
typedef struct SkinPoint {
    vec3s at, out;
} SkinPoint;

/* The nearest on the model so far; or the point itself, with no way out, if none is within reach.
 */
static SkinPoint nearest_skin(const LitScene *scene, vec3s point, float reach)
{
    SkinPoint best = {point, GLMS_VEC3_ZERO};
    float least = reach;
    for (int i = model_in_hand(scene)->first; i < scene->primitive_count; i++) {
        const Primitive *cone = &scene->primitives[i];
        if (cone->form != PRIMITIVE_CONE || cone->coat->blend == 0)
            continue;
        vec3s local = affine_apply(&cone->to_local, point);
        float x = glm_clamp(local.x + cone->lean * hypotf(local.y, local.z), 0, cone->length);
        float radius = cone->ends[0].radius + cone->taper * x;
        float away = glms_vec3_distance(local, vec(x, 0, 0)) + 1e-9F;
        if (away - radius >= least)
            continue;
        least = away - radius;
        vec3s axis = glms_vec3_lerp(cone->ends[0].at, cone->ends[1].at, x / cone->length);
        best.at = vec_along(axis, glms_vec3_sub(point, axis), radius / away);
        best.out = glms_vec3_normalize(glms_vec3_sub(point, axis));
    }
    return best;
}

/* Its x runs to its inner corner, which is a little the lower, and its y is up. */
static void add_eye_patch(const Modeller *modeller, const Shape *shape, ChainNode eye, vec3s out,
                          Coat coat)
{
    const vec3s *rest = eye.to_rest->rows;
    vec3s up = vec_unit(vec_across(vec_along(rest[2], rest[0], 0.25F), out), rest[0]),
          inward = glms_vec3_cross(up, out);
    inward = glms_vec3_scale(inward, glms_vec3_dot(inward, rest[0]) < 0 ? -1 : 1);
    coat.pattern_space =
        (Affine){.rows = {glms_vec3_divs(inward, eye.radius), glms_vec3_divs(up, eye.radius),
                          glms_vec3_divs(out, eye.radius)}};
    coat.pattern_space.shift = glms_vec3_negate(affine_apply(&coat.pattern_space, eye.at));
    coat.pupil = shape->material.pupil;
    coat.lids = shape->material.lids;
    eye.radius *= 2.2F;
    add_chain(modeller, &(Chain){PRIMITIVE_PATCH, {eye}, 1, .width = 1}, &coat);
}

static void add_marks(const Modeller *modeller, const Shape *shape, const Coat *coat)
{
    const LitScene *scene = modeller->location->scene;
    float least = 0.014F * modeller->instance->creature->rig.hip_height / modeller->location->unit;
    for (const Knot *knot = shape->knots; knot < shape->knots + shape->knot_count; knot++) {
        if (is_glyph_hoof(shape)) {
            add_hoof(modeller, shape, knot->joint, coat);
            continue;
        }
        Chain chain = {.nodes = {place_knot(modeller, shape, knot)},
                       .count = 1,
                       .width = shape->width,
                       .shadowless = true};
        ChainNode *node = chain.nodes;
        node->radius = glm_max(node->radius > 0 ? node->radius : least,
                               1.4F * scene->thinnest * modeller->pixel);
        SkinPoint skin = nearest_skin(scene, node->at, 2 * node->radius);
        node->at = vec_along(skin.at, skin.out,
                             (shape->part == PART_NOSE ? -0.55F : -0.3F) * node->radius);
        Coat own = *coat;
        if (shape->material.pupil && !scene->coarse && !glms_vec3_eq(skin.out, 0)) {
            add_eye_patch(modeller, shape, *node, skin.out, own);
            continue;
        }
        if (shape->material.pupil) {
            own.colour = glms_vec3_scale(own.colour, 0.15F);
            own.tip.x = -1;
        }
        add_chain(modeller, &chain, &own);
    }
}

/* A tail's hair flows along it, and a mane's hangs. */
static Locks locks_of(const Modeller *modeller, const Shape *shape)
{
    const Rig *rig = &modeller->instance->creature->rig;
    float unit = modeller->location->unit, thickest = 0;
    for (int i = 0; i < shape->knot_count; i++)
        thickest = glm_max(thickest, shape->knots[i].radius / unit);
    vec3s span = glms_vec3_divs(span_at_rest(shape, rig), unit);
    bool tail = shape->part == PART_TAIL;
    float usual = tail ? glm_min(2.6F * thickest, 0.25F) : glm_min(1.9F * thickest, 0.12F);
    return (Locks){shape->fringe > 0 ? shape->fringe / unit : usual,
                   TAU * thickest * (glms_vec3_norm(span) + thickest),
                   thickest,
                   tail ? 1 : 0,
                   tail ? 0.35F : 1,
                   tail ? 0.06F : 0.13F};
}

/* A tine grows forwards before it turns up. */
static void bow_tine(Chain *chain)
{
    ChainNode *node = chain->nodes;
    node[chain->count++] = node[1];
    node[1].at = vec_along(glms_vec3_center(node[0].at, node[2].at), node->to_rest->rows[0],
                           0.13F * glms_vec3_distance(node[0].at, node[2].at));
    node[1].radius = 0.7F * node[0].radius;
}

static void add_flesh(const Modeller *modeller, const Shape *shape, const Coat *coat, bool inside)
{
    Chain chain;
    PrimitiveForm round = shape->form == SHAPE_PATCH && !inside ? PRIMITIVE_PATCH : PRIMITIVE_CONE;
    chain_begin(&chain, shape->form == SHAPE_BOX ? PRIMITIVE_BOX : round,
                shape->width * (shape->trunk ? modeller->pose->width : 1));
    chain.count = int_min(shape->knot_count, CHAIN_MAX);
    chain.cut[0] = chain.cut[1] = shape->blunt;
    chain.trunk = shape->trunk && !modeller->location->scene->coarse;
    for (int i = 0; i < chain.count; i++) {
        Knot knot = shape->knots[i];
        bool tip = i > 0 && i + 1 == chain.count;
        if (tip && shape->form == SHAPE_MASS && has_glyph_hoof(modeller, knot.joint))
            knot =
                coronet(modeller, knot.joint, glm_min(knot.radius, 0.48F * hoof_height(modeller)));
        if (knot.radius == 0 && shape->knots[0].radius == 0)
            knot.radius = 0.014F * modeller->instance->creature->rig.hip_height;
        if (tip && shape->part == PART_ANTLER && knot.radius < shape->knots[0].radius &&
            !shape->material.rgb)
            knot.radius *= 0.3F;
        chain.nodes[i] = place_knot(modeller, shape, &knot);
    }
    if (shape->blunt && shape->part == PART_HOOF && chain.count > 0)
        chain.sole = chain.nodes[chain.count - 1].to_rest->rows[2];
    if (chain.form == PRIMITIVE_BOX && chain.count == 1) {
        ChainNode *node = chain.nodes;
        node[chain.count++] = *node;
        node[0].at = vec_along(node->at, node->to_rest->rows[0], -node->radius);
        node[1].at = vec_along(node->at, node->to_rest->rows[0], 2 * node->radius);
    }
    if (chain.count == 2 && shape->smooth && shape->part == PART_ANTLER)
        bow_tine(&chain);
    if (chain.count > 2 && (shape->smooth || shape->trunk) && chain.form != PRIMITIVE_BOX)
        smooth_chain(modeller, &chain);
    LitScene *scene = modeller->location->scene;
    bool shaggy =
        shape->texture == TEXTURE_SHAGGY && modeller->presence == PRESENCE_SOLID && !scene->coarse;
    Locks locks = shaggy ? locks_of(modeller, shape) : (Locks){0};
    chain.bristles = locks.lift * locks.length;
    add_chain(modeller, &chain, coat);
    if (chain.count == 0 || chain.form == PRIMITIVE_PATCH ||
        modeller->presence == PRESENCE_MIRRORED)
        return;
    if (shape->fringe > 0 && shape->texture != TEXTURE_SHAGGY)
        hair_add_cilia(scene, &chain, coat, shape->fringe / modeller->location->unit,
                       TAU * wrap_phase(modeller->pose->time * shape->beat));
    if (shaggy && is_creeping(modeller->location))
        hair_add_bristles(scene, &chain, coat, locks);
    else if (shaggy)
        hair_add_locks(scene, &chain, coat, locks);
}

static Coat coat_as_shown(const Modeller *modeller, const Shape *shape)
{
    Coat coat = coat_for_shape(shape, modeller->instance, modeller->location->unit);
    /* A highlight in 256 colours is a blotch of another hue. */
    coat.gloss *= modeller->location->scene->flat ? coat.metal : 1;

    return coat;
}

/* Adds the shapes that are translucent, or those that are not. Marks go last, on to the rest.
 * With `inside`, patches are organs. */
static void add_shapes(const Modeller *modeller, bool translucent, bool inside)
{
    const Creature *creature = modeller->instance->creature;
    for (int marks = 0; marks < 2; marks++) {
        for (const Shape *shape = creature->shapes;
             shape < creature->shapes + creature->shape_count; shape++) {
            if ((shape->form == SHAPE_MARK) != marks || !is_shown(modeller, shape))
                continue;
            /* Cells are too coarse for modelling that is only painted on. */
            if (modeller->location->scene->coarse && shape->material.clarity == 1)
                continue;
            Coat coat = coat_as_shown(modeller, shape);
            if (coat.translucent != translucent)
                continue;
            if (marks)
                add_marks(modeller, shape, &coat);
            else
                add_flesh(modeller, shape, &coat, inside);
        }
    }
}

/* Whether any of it is translucent, and in `hollow` whether all of its masses are. */
static bool has_glass(const Modeller *modeller, bool *hollow)
{
    const Creature *creature = modeller->instance->creature;
    int glass = 0, opaque = 0;
    for (const Shape *shape = creature->shapes; shape < creature->shapes + creature->shape_count;
         shape++) {
        bool translucent =
            shape->material.finish == FINISH_TRANSLUCENT ||
            (modeller->pose->stage == STAGE_SLIDE && coat_as_shown(modeller, shape).translucent);
        glass += translucent;
        opaque += !translucent && shape->form == SHAPE_MASS;
    }
    *hollow = glass > 0 && opaque == 0;
    return glass > 0;
}

static float reach_from_root(const Instance *instance)
{
    const Creature *creature = instance->creature;
    float reach = 0;
    for (const Shape *shape = creature->shapes; shape < creature->shapes + creature->shape_count;
         shape++)
        for (const Knot *knot = shape->knots; knot < shape->knots + shape->knot_count; knot++)
            reach = glm_max(
                reach, glms_vec3_distance(instance->pose->at[0], instance->pose->at[knot->joint]) +
                           glms_vec3_norm(knot->offset) + knot->radius * glm_max(shape->width, 1));
    return reach;
}

/* The ground darkens as a foot comes to it, which is what shows that it is down. */
static void add_contacts(const Modeller *modeller)
{
    const Rig *rig = &modeller->instance->creature->rig;
    LitScene *scene = modeller->location->scene;
    float radius =
        glm_max((scene->coarse ? 0.085F : 0.07F) * rig->hip_height / modeller->location->unit,
                scene->coarse ? 0 : 0.055F);
    for (const Foot *foot = rig->feet; foot < rig->feet + rig->foot_count; foot++)
        model_add_contact(scene,
                          vec_along(scene_point(modeller, modeller->pose->at[foot->joint]),
                                    GLMS_ZUP, 0.7F * radius),
                          radius);
}

/* `behind` sets it back in the order of drawing, by that many of its own sizes. */
static void add_models(Modeller modeller, float opacity, float behind)
{
    LitScene *scene = modeller.location->scene;
    vec3s centre = scene_point(&modeller, modeller.pose->at[0]);
    float reach = reach_from_root(modeller.instance) / modeller.location->unit;
    bool hollow;
    modeller.pixel = lit_scene_pixel(scene, centre);
    for (int glass = 0, models = 1 + has_glass(&modeller, &hollow); glass < models; glass++) {
        if (!model_begin(scene, centre, reach, opacity * (glass ? CELL_OPACITY : 1)))
            return;
        add_shapes(&modeller, glass, hollow);
        if (opacity == 1 && !glass)
            add_contacts(&modeller);
        model_in_hand(scene)->to_rest = undo_joint(&modeller, 0);
        model_in_hand(scene)->in_front = modeller.presence == PRESENCE_MIRRORED;
        model_in_hand(scene)->depth += behind * reach;
        model_end(scene);
    }
}

void location_add_creature(const Location *location, const Instance *instance, Presence presence)
{
    static const float OPACITIES[] = {
        [PRESENCE_SOLID] = 1, [PRESENCE_GLASS] = 0.4F, [PRESENCE_MIRRORED] = 0.35F};
    Instance whole = *instance;
    whole.creature = creature_whole(instance->creature);
    PoseStorage storage;
    Pose pose = *instance->pose;
    if (pose.joint_count <= JOINT_MAX) {
        pose.at = memcpy(storage.at, pose.at, (size_t)pose.joint_count * sizeof *pose.at);
        pose.turn = memcpy(storage.turn, pose.turn, (size_t)pose.joint_count * sizeof *pose.turn);
        location_retouch(location, whole.creature, &pose);
    }
    add_models((Modeller){location, &whole, &pose, presence,
                          .origin = location_point(location, instance->pose, GLMS_VEC3_ZERO)},
               OPACITIES[presence], presence == PRESENCE_MIRRORED ? 1 : 0);
}

void location_add_exposure(const Location *location, const Exposure *exposure, float age)
{
    Instance ghost = {.creature = creature_whole(world_subject(location->world)->creature),
                      .pose = exposure->pose};
    vec3s aside = glms_vec3_scale(location->scene->lens.right, exposure->right);
    aside.z = pose_ground_under(location->pose, aside);
    add_models((Modeller){location, &ghost, ghost.pose, PRESENCE_GLASS,
                          .origin = location_point(location, location->pose, aside)},
               glm_lerp(0.62F, 0.25F, age), 1 + age);
}
