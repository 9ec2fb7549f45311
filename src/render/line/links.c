/* Each stretch between two spheres becomes a capsule or a stroke. Outlining a thin part gives only
 * noise, so a leg is a capsule as far down as it is thick enough, then two lines, or one. */
#include "render/line/builder.h"

/* Radii in columns: a mass, a stroke, a slender mass or a far leg under these is a line. */
static const float THIN_MASS = 0.62F, THIN_STROKE = 1.6F, THIN_SLENDER = 0.9F, THIN_FAR = 1.25F;
/* In columns: a thin tip shorter than this is no stroke. */
static const float STUB = 2.2F;

static void add_capsule(const Builder *builder, const Sphere *from, const Sphere *to, unsigned cuts)
{
    DrawList *list = builder->list;
    Capsule *capsule = &list->capsules[list->capsule_count++];
    capsule_shape(capsule, from, to, builder->shape->form == SHAPE_BOX, builder->job->camera.aspect,
                  builder->finest);
    capsule->part = (int)(builder->part - list->parts);
    capsule->cuts = cuts;
}

static bool is_doubled(const Builder *builder)
{
    return builder->leg && builder->shape->form == SHAPE_MASS &&
           leg_is_doubled(builder->job->model, &builder->job->camera);
}

/* A stroke stays out of level ground, and a tip that only just overshoots the top is bent in. */
static float row_in_sight(const Builder *builder, float y)
{
    return y < 0 && y > -1.5F ? 0 : glm_min(y, builder->part->floor);
}

/* Carries on the last stroke, if that ended where this starts. A line is at its near surface. */
static void add_stroke(const Builder *builder, const Sphere *start, const Sphere *end)
{
    DrawList *list = builder->list;
    const Paint *paint = &builder->part->paint;
    bool doubled = is_doubled(builder);
    vec3s from = glms_vec3_add(start->at, vec(doubled ? -0.5F : 0, 0, start->radius));
    vec3s to = glms_vec3_add(end->at, vec(doubled ? -0.5F : 0, 0, end->radius));
    /* A flat shape's round end is still there when it is edge on, and may be what joins it on. */
    if (start->ends && start->width < 1 && start->radius > 2) {
        vec3s back = vec(from.x - to.x, (from.y - to.y) * builder->job->camera.aspect, 0);
        back = glms_vec3_scale_as(back, 0.8F * start->radius);
        from = glms_vec3_add(from, vec(back.x, back.y / builder->job->camera.aspect, 0));
    }
    from.y = row_in_sight(builder, from.y);
    to.y = row_in_sight(builder, to.y);
    const LineVertex *last = list->vertex_count ? &list->vertices[list->vertex_count - 1] : NULL;
    if (!last || last->paint != paint || !glms_vec3_eqv(last->at, from)) {
        list->strokes[list->stroke_count++] =
            (Polyline){.first = list->vertex_count, .count = 1, .doubled = doubled};
        list->vertices[list->vertex_count++] = (LineVertex){from, paint};
    }
    list->vertices[list->vertex_count++] = (LineVertex){to, paint};
    Polyline *stroke = &list->strokes[list->stroke_count - 1];
    stroke->count++;
    stroke->end_joint =
        end->ends ? builder->shape->knots[builder->shape->knot_count - 1].joint : NO_JOINT;
}

/* The radius that shows across a link, which a flattened shape has less of edge on. */
static float girth_seen(const Sphere *sphere, vec3s link, float aspect)
{
    if (sphere->width == 1)
        return sphere->radius;
    float x = link.x, y = link.y * aspect, across = sphere->side.x * y - sphere->side.y * x;
    float share = across * across / (x * x + y * y + 1e-6F);
    return sphere->radius * sqrtf(1 + (sphere->width * sphere->width - 1) * share);
}

/* Part capsule and part stroke. `share` of the way along is where it changes. */
static void add_tapering(const Builder *builder, const Sphere *from, const Sphere *to, float share,
                         bool thins)
{
    Sphere cut = sphere_between(*from, to, share);
    /* Its two edges close on the line or lines that carry it on. */
    float girth = girth_seen(&cut, glms_vec3_sub(to->at, from->at), builder->job->camera.aspect);
    cut.radius *= glm_min((is_doubled(builder) ? 0.7F : 0.55F) / girth, 1);
    const Sphere *tip = thins ? to : from;
    vec3s rest = glms_vec3_sub(tip->at, cut.at);
    rest.y *= builder->job->camera.aspect;
    /* Lying level, its edges may be a row apart, and it needs a cap between them. */
    bool capped = fabsf(rest.x) > 1.5F * fabsf(rest.y);
    if (tip->ends && rest.x * rest.x + rest.y * rest.y < STUB * STUB) {
        add_capsule(builder, from, to, 0);
    } else if (thins) {
        add_capsule(builder, from, &cut, capped ? 0 : CUT_TO);
        add_stroke(builder, &cut, to);
    } else {
        add_stroke(builder, from, &cut);
        add_capsule(builder, &cut, to, capped ? 0 : CUT_FROM);
    }
}

/* A shape that is a stroke in places becomes one sooner, and lying level sooner still, as its two
 * edges would then share a row. */
static float thinnest_capsule(const Builder *builder, vec3s link)
{
    if (builder->stout)
        return 0;
    if (builder->shape->form == SHAPE_STROKE)
        return THIN_STROKE;
    if (!builder->slender ||
        (!builder->leg && builder->shape->side && !builder->job->model->pillared))
        return THIN_MASS;
    if (builder->leg && builder->part->paint.remote && !is_doubled(builder))
        return THIN_FAR;
    return fabsf(link.x) > 2.5F * fabsf(link.y) ? 1.25F * THIN_SLENDER : THIN_SLENDER;
}

void builder_add_link(const Builder *builder, const Sphere *from, const Sphere *to)
{
    vec3s link = glms_vec3_sub(to->at, from->at);
    float thin = thinnest_capsule(builder, link);
    float start = girth_seen(from, link, builder->job->camera.aspect);
    float end = girth_seen(to, link, builder->job->camera.aspect);

    if (!builder->strokes || builder->shape->form == SHAPE_PATCH || glm_min(start, end) >= thin)
        add_capsule(builder, from, to, 0);
    else if (glm_max(start, end) < thin)
        add_stroke(builder, from, to);
    else
        add_tapering(builder, from, to, (thin - start) / (end - start), start > end);
}
