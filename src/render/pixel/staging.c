/* Each link of a chain becomes a primitive for the eye and an occluder for the light, with the
 * bounds that let a tile pass over all but a few of them. */
#include "render/pixel/staging.h"

#include <cglm/struct/vec2.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* Pages that are never used are never touched, so the room costs nothing. */
enum { MODELS_MAX = 2048, PRIMITIVES_MAX = 1 << 16, AFFINES_MAX = 1 << 17 };

/* How far an occluder dims the sky, in its radii. A trunk's reach takes in the ground under it. */
static const float LIMB_REACH = 3.8F, TRUNK_REACH = 11;

static const Box3 NO_REACH = {{{INFINITY, INFINITY, INFINITY}},
                              {{-INFINITY, -INFINITY, -INFINITY}}};

LitScene lit_scene_create(void)
{
    return (LitScene){.models = allocate(MODELS_MAX, sizeof(LitModel)),
                      .primitives = allocate(PRIMITIVES_MAX, sizeof(Primitive)),
                      .occluders = allocate(PRIMITIVES_MAX, sizeof(Occluder)),
                      .ribbons = allocate(RIBBONS_MAX, sizeof(Ribbon)),
                      .ribbon_rows = allocate(BANDS, sizeof(RibbonSet)),
                      .ribbon_cols = allocate(BANDS, sizeof(RibbonSet)),
                      .coats = allocate(PRIMITIVES_MAX, sizeof(Coat)),
                      .affines = allocate(AFFINES_MAX, sizeof(Affine))};
}

void lit_scene_destroy(LitScene *scene)
{
    free(scene->models);
    free(scene->primitives);
    free(scene->occluders);
    free(scene->ribbons);
    free(scene->ribbon_rows);
    free(scene->ribbon_cols);
    free(scene->coats);
    free(scene->affines);
}

void lit_scene_clear(LitScene *scene)
{
    size_t used = (size_t)(scene->ribbon_count + 63) / 64 * sizeof(uint64_t);
    for (int i = 0; i < BANDS; i++) {
        memset(&scene->ribbon_rows[i], 0, used);
        memset(&scene->ribbon_cols[i], 0, used);
    }
    scene->model_count = scene->primitive_count = scene->occluder_count = 0;
    scene->ribbon_count = scene->coat_count = scene->affine_count = 0;
}

static int by_depth(const void *first, const void *second)
{
    const LitModel *a = first, *b = second;
    if (a->depth != b->depth)
        return a->depth > b->depth ? -1 : 1;
    return a->first - b->first;
}

void lit_scene_sort(LitScene *scene)
{
    qsort(scene->models, (size_t)scene->model_count, sizeof(LitModel), by_depth);
}

const Affine *lit_scene_keep(LitScene *scene, Affine affine)
{
    scene->affine_count += scene->affine_count < AFFINES_MAX;
    scene->affines[scene->affine_count - 1] = affine;
    return &scene->affines[scene->affine_count - 1];
}

Affine affine_shift(vec3s shift)
{
    return (Affine){{vec(1, 0, 0), vec(0, 1, 0), vec(0, 0, 1)}, shift};
}

static Box2 image_box(const LitScene *scene)
{
    return (Box2){0, 0, (float)scene->image.width, (float)scene->image.height};
}

static Box2 box_round(vec3s from, vec3s to, float margin)
{
    return (Box2){glm_min(from.x, to.x) - margin, glm_min(from.y, to.y) - margin,
                  glm_max(from.x, to.x) + margin, glm_max(from.y, to.y) + margin};
}

/* Of a sphere at a spot. Off the axis its image is longer, by the secant of the angle. */
static float pixels_across(const Lens *lens, float radius, vec3s spot)
{
    float tangent2 =
        glm_pow2((spot.x - lens->x) / lens->focal_x) + glm_pow2((spot.y - lens->y) / lens->focal_y);
    return (1.04F + 0.5F * glm_min(tangent2, 2)) * radius * glm_max(lens->focal_x, lens->focal_y) /
           glm_max(spot.z, lens_near(lens));
}

bool model_begin(LitScene *scene, vec3s centre, float radius, float opacity)
{
    const Environment *environment = &scene->environment;
    float height = centre.z - ground_height(environment, centre.x, centre.y);
    vec3s shadow = vec_along(centre, environment->sun, -height / environment->sun.z);
    vec3s spot = lens_project(&scene->lens, centre),
          shadow_spot = lens_project(&scene->lens, shadow);
    float margin = pixels_across(&scene->lens, radius / environment->sun.z, spot);
    if (spot.z < lens_near(&scene->lens) || scene->model_count == MODELS_MAX ||
        !boxes_overlap(box_round(spot, shadow_spot, margin), image_box(scene)))
        return false;
    *model_in_hand(scene) = (LitModel){.first = scene->primitive_count,
                                       .first_occluder = scene->occluder_count,
                                       .bounds = {INFINITY, INFINITY, -INFINITY, -INFINITY},
                                       .reach = NO_REACH,
                                       .depth = spot.z,
                                       .pixel = spot.z / scene->lens.focal_y,
                                       .opacity = opacity};
    return true;
}

void model_defocus(LitScene *scene)
{
    LitModel *model = model_in_hand(scene);
    model->pixel *= 1 + lens_blur(&scene->lens, model->depth);
}

void model_end(LitScene *scene)
{
    LitModel *model = model_in_hand(scene);
    model->count = scene->primitive_count - model->first;
    model->occluder_count = scene->occluder_count - model->first_occluder;
    scene->model_count += model->count + model->occluder_count > 0;
}

/* Scales the part of `v` that lies along the unit vector `across`. */
static vec3s stretched(vec3s v, vec3s across, float by)
{
    return vec_along(v, across, glms_vec3_dot(v, across) * (by - 1));
}

/* The local frame has x along the axis, and y as nearly across as it can be. With a sole, it is
 * sheared until the axis is square to that. */
static void find_frame(Primitive *primitive, vec3s across, vec3s sole)
{
    const PrimitiveEnd *from = primitive->ends, *to = from + 1;
    vec3s span = glms_vec3_sub(to->at, from->at);
    vec3s x = vec_unit(span, glms_vec3_normalize(glms_vec3_ortho(across))), slant = GLMS_VEC3_ZERO;
    float rise = glms_vec3_dot(span, sole);
    if (fabsf(rise) > 0.7F * glms_vec3_norm(span)) {
        slant = glms_vec3_divs(vec_across(span, sole), fabsf(rise));
        span = glms_vec3_scale(sole, rise);
    }
    if (primitive->form == PRIMITIVE_BOX)
        across = vec_unit(vec_across(across, x), glms_vec3_normalize(glms_vec3_ortho(x)));
    span = stretched(span, across, 1 / primitive->width);
    x = vec_unit(span, x);
    vec3s y = vec_across(across, x);
    y = glms_vec3_normalize(glms_vec3_norm2(y) > 1e-6F ? y : glms_vec3_ortho(x));
    vec3s axes[3] = {x, y, glms_vec3_cross(x, y)};
    for (int i = 0; i < 3; i++) {
        vec3s row = stretched(axes[i], across, 1 / primitive->width);
        primitive->to_local.rows[i] = vec_along(row, x, -glms_vec3_dot(row, slant));
        primitive->to_local.shift.raw[i] = -glms_vec3_dot(primitive->to_local.rows[i], from->at);
    }
    primitive->across = (vec2s){{glms_vec3_dot(across, x), glms_vec3_dot(across, y)}};
    primitive->length = glm_max(glms_vec3_norm(span), 1e-5F);
    primitive->per_length = 1 / primitive->length;
    primitive->squash = 1 / (primitive->width * primitive->width) - 1;
    primitive->taper = (to->radius - from->radius) / primitive->length;
    float sine = glm_clamp(primitive->taper, -0.999F, 0.999F);
    primitive->lean = sine / sqrtf(1 - sine * sine);
}

/* False if it is out of sight. */
static bool find_bounds(const LitScene *scene, Primitive *primitive, vec3s across)
{
    LitModel *model = model_in_hand(scene);
    float thickest = glm_max(primitive->ends[0].radius, primitive->ends[1].radius);
    float corner = primitive->form == PRIMITIVE_BOX ? 1.42F : 1;
    vec3s from = primitive->ends[0].at, to = primitive->ends[1].at;
    /* Its width takes up no room where it lies along the line of sight. */
    float side_on = 0, wide = glm_max(primitive->width * primitive->width - 1, 0);
    for (int i = 0; i < 2 && wide + primitive->coat->reach > 0; i++) {
        vec3s sight = glms_vec3_normalize(glms_vec3_sub(primitive->ends[i].at, scene->lens.eye));
        side_on = glm_max(side_on, glms_vec3_norm(vec_across(across, sight)));
    }
    side_on = primitive->form == PRIMITIVE_BOX ? 1 : side_on;
    float swell = sqrtf(1 + wide * side_on * side_on) * corner +
                  (primitive->form == PRIMITIVE_PATCH ? 0.3F : primitive->coat->blend);
    float radius = thickest * swell + primitive->coat->reach * side_on + model->pixel;
    vec3s start = lens_project(&scene->lens, from), end = lens_project(&scene->lens, to);
    float depth = glm_min(start.z, end.z);
    primitive->from = (vec2s){{start.x, start.y}};
    primitive->to = (vec2s){{end.x, end.y}};
    primitive->per_pixels2 = 1 / (glms_vec2_distance2(primitive->from, primitive->to) + 1e-6F);
    primitive->margin = pixels_across(&scene->lens, radius, vec(start.x, start.y, depth));

    primitive->fur = glm_smoothstep(0.5F, 1, primitive->coat->hair) *
                     glm_min(0.045F * thickest, 1.8F * model->pixel) * glm_min(primitive->width, 1);
    float flat = glm_min(primitive->width, 1 / primitive->width);
    primitive->finest =
        (glm_min(primitive->ends[0].radius, primitive->ends[1].radius) - primitive->coat->lumps) *
        flat *
        (primitive->form == PRIMITIVE_BOX || primitive->cut[0] || primitive->cut[1] ? 0.2F : 1);
    /* A smooth union bulges by a quarter of its blend, and more where several meet. */
    float thinness = glm_min(primitive->width, 1);
    primitive->hull =
        thickest * corner + (0.4F * primitive->coat->blend * thickest + model->pixel) / thinness;
    primitive->aura = primitive->hull + 0.6F * primitive->coat->blend * thickest / thinness;
    if (primitive->form == PRIMITIVE_CONE && !primitive->cut[0] && !primitive->cut[1])
        primitive->core =
            primitive->ends[0].radius - (2 * primitive->coat->lumps + 2 * model->pixel) / thinness;

    Box2 box = primitive->bounds = box_round(start, end, primitive->margin),
         *bounds = &model->bounds;
    if (depth < lens_near(&scene->lens) || !boxes_overlap(box, image_box(scene)))
        return false;
    *bounds = (Box2){glm_min(bounds->left, box.left), glm_min(bounds->top, box.top),
                     glm_max(bounds->right, box.right), glm_max(bounds->bottom, box.bottom)};
    return true;
}

static Box3 box3_round(vec3s from, vec3s to, float margin)
{
    return (Box3){glms_vec3_subs(glms_vec3_minv(from, to), margin),
                  glms_vec3_adds(glms_vec3_maxv(from, to), margin)};
}

static void keep_occluder(LitScene *scene, Occluder occluder)
{
    Box3 *reach = &model_in_hand(scene)->reach;
    scene->occluders[scene->occluder_count++] = occluder;
    *reach = (Box3){glms_vec3_minv(reach->low, occluder.reach.low),
                    glms_vec3_maxv(reach->high, occluder.reach.high)};
}

static void add_occluder(LitScene *scene, const Primitive *primitive, vec3s across,
                         const Chain *chain)
{
    const Environment *environment = &scene->environment;
    LitModel *model = model_in_hand(scene);
    vec3s from = primitive->ends[0].at, to = primitive->ends[1].at;
    vec3s axis = vec_unit(glms_vec3_sub(to, from), glms_vec3_ortho(across));
    float edge_on =
        glms_vec3_dot(across, vec_unit(glms_vec3_cross(axis, environment->sun), across));
    float width = primitive->width, seen = sqrtf(1 + (width * width - 1) * edge_on * edge_on);
    float start = primitive->ends[0].radius * seen + chain->bristles,
          end = primitive->ends[1].radius * seen + chain->bristles;
    /* An occluder's ends are round, so they are drawn in where the primitive's are square. */
    float most = glms_vec3_distance(from, to) / 2;
    bool box = primitive->form == PRIMITIVE_BOX;
    from = vec_along(from, axis, box || primitive->cut[0] ? glm_min(0.7F * start, most) : 0);
    to = vec_along(to, axis, box || primitive->cut[1] ? -glm_min(0.7F * end, most) : 0);
    from = towards_sun(environment, from);
    to = towards_sun(environment, to);

    float radius = glm_max(start, end);
    float bulk = radius > glm_max(2 * model->pixel, 0.04F)
                     ? sqrtf(glm_min(width, 1)) * glm_min(1 / seen, 1)
                     : 0;
    float softest = 0.07F + 0.6F * radius, reach = chain->trunk ? TRUNK_REACH : LIMB_REACH;
    Box3 shadow = box3_round(from, to, glm_max(radius, THINNEST_SHADOW) + softest);
    Box3 box3 = box3_round(
        from, to, glm_max(reach * bulk * radius, glm_max(radius, THINNEST_SHADOW) + softest));
    vec3s span = glms_vec3_sub(to, from);
    keep_occluder(
        scene,
        (Occluder){
            from, span, start, end - start,
            width < 0.5F ? 1.6F * glm_max(primitive->ends[0].radius, primitive->ends[1].radius) : 0,
            1 / (glms_vec3_norm2(span) + 1e-9F), 1 / (span.x * span.x + span.y * span.y + 1e-9F),
            bulk, 1 / reach, chain->trunk ? 0.9F : 0.35F, softest, shadow, box3});
}

void model_add_contact(LitScene *scene, vec3s at, float radius)
{
    at = towards_sun(&scene->environment, at);
    if (scene->occluder_count < PRIMITIVES_MAX)
        keep_occluder(scene, (Occluder){at, .radius = radius, .bulk = 1, .faintest = 1 / LIMB_REACH,
                                        .weight = 0.35F, .shadow = NO_REACH,
                                        .reach = box3_round(at, at, LIMB_REACH * radius)});
}

/* The tangent and the slope at a node are the mean of its two links'. */
static PrimitiveEnd chain_end(const Chain *chain, int index)
{
    const ChainNode *node = &chain->nodes[index];
    PrimitiveEnd end = {.at = node->at, .radius = node->radius, .to_rest = node->to_rest};
    if (index == 0 || index + 1 == chain->count)
        return end;
    float before = glms_vec3_distance(node[-1].at, node->at),
          after = glms_vec3_distance(node->at, node[1].at);
    if (glm_min(before, after) < 1e-5F)
        return end;
    vec3s in = glms_vec3_divs(glms_vec3_sub(node->at, node[-1].at), before);
    vec3s out = glms_vec3_divs(glms_vec3_sub(node[1].at, node->at), after);
    float slope =
        ((node->radius - node[-1].radius) / before + (node[1].radius - node->radius) / after) / 2;
    float trust = glm_smoothstep(-0.2F, 0.5F, glms_vec3_dot(in, out)) *
                  glm_smoothstep(0.2F, 0.5F, chain->width);
    end.tangent = glms_vec3_scale(vec_unit(glms_vec3_add(in, out), in), trust);
    end.slope = glm_clamp(slope, -0.9F, 0.9F) * trust;
    return end;
}

float chain_length(const Chain *chain)
{
    float length = 1e-6F;
    for (int i = 1; i < chain->count; i++)
        length += glms_vec3_distance(chain->nodes[i - 1].at, chain->nodes[i].at);
    return length;
}

void model_add_chain(LitScene *scene, const Chain *chain, const Coat *coat)
{
    if (int_max(scene->primitive_count, scene->occluder_count) + chain->count > PRIMITIVES_MAX ||
        chain->count == 0)
        return;
    Coat *kept = &scene->coats[scene->coat_count];
    *kept = *coat;
    int before = scene->primitive_count;
    bool shades =
        !chain->shadowless && chain->form != PRIMITIVE_PATCH && model_in_hand(scene)->opacity == 1;
    float length = chain_length(chain);
    PrimitiveEnd start = chain_end(chain, 0), knot = start;
    for (int i = chain->count > 1; i < chain->count; i++) {
        PrimitiveEnd end = chain_end(chain, i);
        end.along = start.along + glms_vec3_distance(start.at, end.at);
        end.share = end.along / length;
        Primitive *primitive = &scene->primitives[scene->primitive_count];
        *primitive = (Primitive){
            .form = chain->form,
            .coat = kept,
            .ends = {start, end},
            .width = chain->width,
            .cut = {chain->cut[0] && i == 1, chain->cut[1] && i > 0 && i + 1 == chain->count}};
        vec3s across = chain->nodes[i].across;
        across = vec_unit(glms_vec3_add(across, chain->nodes[int_max(i - 1, 0)].across), across);
        if (shades && !chain->nodes[i].between) {
            primitive->ends[0] = knot;
            add_occluder(scene, primitive, across, chain);
            primitive->ends[0] = start;
            knot = end;
        }
        if (find_bounds(scene, primitive, across)) {
            find_frame(primitive, across, chain->sole);
            scene->primitive_count++;
        }
        start = end;
    }
    scene->coat_count += scene->primitive_count > before;
}

static void enter_ribbon(RibbonSet *bands, float from, float to, int size, int ribbon)
{
    for (int i = (int)glm_max(from, 0) / TILE; i <= (int)glm_min(to, (float)size) / TILE; i++)
        bands[i % BANDS].words[ribbon / 64] |= (uint64_t)1 << ribbon % 64;
}

void lit_scene_add_ribbon(LitScene *scene, Ribbon ribbon)
{
    /* Hair leaves room for the scenery, and that for overlays. */
    int eighths = ribbon.kind == RIBBON_HAIR ? 5 : ribbon.kind == RIBBON_OVERLAY ? 8 : 7;
    if (scene->ribbon_count >= RIBBONS_MAX / 8 * eighths)
        return;
    vec3s spot;
    for (int i = 0; i < 2; i++) {
        spot = lens_project(&scene->lens, ribbon.at[i]);
        if (spot.z < lens_near(&scene->lens))
            return;
        ribbon.radius[i] *= scene->lens.focal_y / spot.z;
        ribbon.at[i] = vec(spot.x, spot.y, glms_vec3_distance(ribbon.at[i], scene->lens.eye));
    }
    bool sharp = ribbon.kind == RIBBON_HAIR || ribbon.kind == RIBBON_OVERLAY;
    ribbon.blur = 1 + (sharp ? 0 : lens_blur(&scene->lens, spot.z));
    Box2 box = ribbon.bounds =
        box_round(ribbon.at[0], ribbon.at[1],
                  glm_max(ribbon.radius[0], ribbon.radius[1]) + (ribbon.blur - 1) / 2);
    if (!boxes_overlap(box, image_box(scene)))
        return;
    enter_ribbon(scene->ribbon_rows, box.top, box.bottom, scene->image.height, scene->ribbon_count);
    enter_ribbon(scene->ribbon_cols, box.left, box.right, scene->image.width, scene->ribbon_count);
    scene->ribbons[scene->ribbon_count++] = ribbon;
}
