/* Each shape that can be seen becomes a part, with its paint, and a string of spheres. */
#include "render/line/draw_list.h"

#include <stdlib.h>

#include "render/line/builder.h"
#include "render/line/painter.h"

/* A hip's height in columns. Under the first a creature has no marks but its eyes, and under the
 * second only one antler in profile and no fine shapes. Dots show those from the third. */
static const float SMALL_HIP = 11, ROOMY_HIP = 31, FINE_HIP = 22;
/* Under this a trunk has no row between its outlines, and a herd cannot be counted. */
static const float TINY_HIP = 10;
/* In hip heights: masses merge unless one stands this far in front of the other. */
static const float STEP = 0.24F, FACE_STEP = 0.1F;
/* In columns: a shape that is thinner anywhere is slender; one as thick is outlined. */
static const float SLENDER = 0.75F, STOUT = 0.95F, EAR_TIP = 0.6F;
/* The least angle above level of an ear that does not hang. */
static const float PRICKED = 0.95F, PRICKED_UNDER_ANTLERS = 0.45F;

void draw_list_destroy(DrawList *list)
{
    free(list->joints);
    free(list->depths);
    free(list->parts);
    free(list->capsules);
    free(list->vertices);
    free(list->strokes);
    free(list->marks);
}

/* Pages that are never touched cost nothing. */
void draw_list_begin(DrawList *list, size_t links, size_t joints)
{
    if (joints > list->joint_capacity) {
        list->joint_capacity = joints;
        list->joints = reallocate(list->joints, joints, sizeof *list->joints);
    }
    if (links >= list->link_capacity) {
        list->link_capacity = ++links;
        list->depths = reallocate(list->depths, links, sizeof *list->depths);
        list->parts = reallocate(list->parts, links, sizeof *list->parts);
        list->capsules = reallocate(list->capsules, links, sizeof *list->capsules);
        list->vertices = reallocate(list->vertices, 2 * links, sizeof *list->vertices);
        list->strokes = reallocate(list->strokes, links, sizeof *list->strokes);
        list->marks = reallocate(list->marks, links, sizeof *list->marks);
    }
    list->creature_count = list->part_count = list->capsule_count = 0;
    list->vertex_count = list->stroke_count = list->mark_count = 0;
    list->extent = EXTENT_EMPTY;
}

void builder_take_in(const Builder *builder, const Sphere *sphere)
{
    float across = sphere->radius * (builder->shape->form == SHAPE_BOX ? BOX_CORNER : 1),
          down = across;
    if (sphere->width != 1) {
        float flat = sphere->width * sphere->width - 1;
        across *= sqrtf(1 + flat * sphere->side.x * sphere->side.x);
        down *= sqrtf(1 + flat * sphere->side.y * sphere->side.y);
    }
    extent_take_in(&builder->list->extent, sphere->at, across, down / builder->job->camera.aspect);
}

/* Where there is room, the top of a near leg is brought forward, so that it shows against the
 * flank. */
static void relieve_leg(const Builder *builder, Sphere *spheres, int count)
{
    if (!builder->leg || builder->part->paint.remote || builder->job->camera.upright < 0.7F ||
        builder->hip < ROOMY_HIP || count < 3)
        return;
    builder->part->seam = spheres->at.y + 0.3F * spheres->radius / builder->job->camera.aspect;
    for (int i = 0; i < count; i++)
        spheres[i].at.z += 0.7F * spheres[i].radius * fabsf(spheres[i].side.z);
}

/* Drawn as one line, an ear is lost among manes and antlers, and a wing that is edge on is a wire.
 * So an ear is kept a wedge, and a wing keeps two edges for as far as it is broad. */
static void thicken(Builder *builder, Sphere *spheres, int count)
{
    const Shape *shape = builder->shape;
    bool roomy =
        shape->form == SHAPE_MASS && !builder->list->silhouettes && builder->hip >= SMALL_HIP;
    bool ear = roomy && builder->strokes && shape->part == PART_EAR &&
               glm_max(spheres[0].radius, spheres[count / 2].radius) > STOUT / 2;
    builder->stout = ear || (builder->hip < SMALL_HIP + 2 && shape->form == SHAPE_MASS &&
                             shape->side == SIDE_MIDDLE && shape->part != PART_TAIL);
    for (Sphere *sphere = spheres; roomy && sphere < spheres + count; sphere++) {
        float least = ear && sphere == spheres + count - 1 ? EAR_TIP : STOUT;
        if (ear)
            sphere->radius = glm_max(sphere->radius, least);
        if ((ear || shape->part == PART_WING) && sphere->radius >= least)
            sphere->width = glm_max(sphere->width, least / sphere->radius);
    }
}

/* Ears that lie level, to the side or laid back, would make a flat lid of the head, so they are
 * raised. */
static void prick_ear(const Builder *builder, Sphere *spheres, int count)
{
    if (builder->shape->part != PART_EAR || !builder->strokes)
        return;
    const Camera *camera = &builder->job->camera;
    float right = spheres[count - 1].at.x - spheres->at.x;
    float up = (spheres->at.y - spheres[count - 1].at.y) * camera->aspect;
    float least = builder->job->model->antler_joint == NO_JOINT ? PRICKED : PRICKED_UNDER_ANTLERS;
    float rise = atan2f(up, fabsf(right));
    if (camera->upright < 0.9F || rise < -0.45F || rise >= least)
        return;
    for (Sphere *sphere = spheres + 1; sphere < spheres + count; sphere++) {
        vec3s arm = glms_vec3_sub(sphere->at, spheres->at);
        arm.y *= camera->aspect;
        arm = vec_yaw(arm, copysignf(least - rise, -right));
        arm.y /= camera->aspect;
        sphere->at = glms_vec3_add(spheres->at, arm);
    }
}

static void add_shape(Builder *builder)
{
    ShapeForm form = builder->shape->form;
    Sphere spheres[SPHERES_MAX];
    int count = spheres_string(builder, spheres);
    if (count == 0)
        return;
    builder->part->anchor = spheres[0].at;
    builder->slender = false;
    thicken(builder, spheres, count);
    prick_ear(builder, spheres, count);
    spheres[0].ends = spheres[count - 1].ends = true;
    for (int i = 0; i < count && form != SHAPE_PATCH; i++) {
        builder->slender |= spheres[i].radius < SLENDER;
        builder_take_in(builder, &spheres[i]);
    }
    if (form == SHAPE_MARK) {
        builder_add_marks(builder, spheres, count);
        return;
    }
    relieve_leg(builder, spheres, count);
    /* An antler shows only from where it leaves the skull. */
    if (builder->shape->part == PART_ANTLER)
        spheres->at.z -= glm_min(0.25F * builder->hip,
                                 0.6F * glms_vec3_distance(spheres->at, spheres[count - 1].at));
    for (int i = count > 1; i < count; i++)
        builder_add_link(builder, &spheres[i ? i - 1 : 0], &spheres[i]);
    builder->stout = false; /* hairs stay thin */
    if (builder->shape->fringe > 0)
        builder_add_fringe(builder, spheres, count);
}

/* One of a pair goes by its limb, or else by the joint on the midline that carries it. */
static bool is_far(const Builder *builder, int joint)
{
    const DrawJob *job = builder->job;
    if (builder->shape->side == SIDE_MIDDLE || job->model->joints[joint].top)
        return builder->list->joints[joint].far;
    vec3s outward = vec_turn(job->pose->turn[joint], vec(0, (float)builder->shape->side, 0));
    return camera_direction(&job->camera, outward).z < -0.4F;
}

/* Small and in profile, two branching antlers are a tangle, and the near one is better alone. */
static bool has_tangled_antlers(const Builder *builder)
{
    int joint = builder->job->model->antler_joint;
    if (joint == NO_JOINT || builder->hip > ROOMY_HIP)
        return false;
    vec3s side = vec_turn(builder->list->joints[joint].turn, vec(0, 1, 0));
    return fabsf(camera_direction(&builder->job->camera, side).z) > 0.93F;
}

static bool is_left_out(const Builder *builder, Detail detail)
{
    const Shape *shape = builder->shape;
    if (!(shape->worn & builder->job->pose->showing) || !shape_shows_in(shape, detail) ||
        shape->knot_count == 0)
        return true;
    /* A block is too thick for a whisker. */
    if (shape->form == SHAPE_STROKE && builder->canvas->painter->subsamples.down == 2 &&
        !builder->strokes && shape->knots->radius < builder->job->model->skull / 50)
        return true;
    if (shape->form >= SHAPE_PATCH && builder->job->mode != DRAW_SOLID)
        return true;
    return shape->form == SHAPE_MARK && shape->part != PART_EYE && builder->hip < SMALL_HIP;
}

static Paint paint_for(const Builder *builder, const Paint *ghost, bool far)
{
    const DrawJob *job = builder->job;
    const Shape *shape = builder->shape;

    Paint paint = job->mode == DRAW_SOLID ? builder_paints(builder)[far] : *ghost;
    paint.remote = far;
    paint.hollow = job->mode != DRAW_SOLID;
    paint.creature = builder->list->creature_count;
    /* Dots are the whole silhouette, so there only a patch can afford to be pale. */
    if (shape->texture != TEXTURE_PALE || builder->strokes || shape->form == SHAPE_PATCH)
        paint.texture = shape->texture;
    return paint;
}

/* Level ground hides whatever flesh dips into it, if it is edge on. */
static float floor_of(const DrawJob *job)
{
    bool edge_on =
        camera_ground_slope(&job->camera) < 0.01F && terrain_is_flat(&job->pose->terrain);
    return edge_on && stage_is_underfoot(job->pose->stage) ? job->camera.y : INFINITY;
}

void draw_list_add(DrawList *list, const Canvas *canvas, const DrawJob *job)
{
    const Creature *creature = job->model->bounds.creature;
    Subsamples subsamples = canvas->painter->subsamples;
    Builder builder = {
        .list = list,
        .canvas = canvas,
        .job = job,
        .hip = glm_max(creature->rig.hip_height,
                       0.6F * motion_bounds_reach(motion_bounds(&job->model->bounds, 0))) *
               job->camera.depth_scale,
        .finest = glm_max(0.56F / (float)subsamples.across,
                          0.52F * job->camera.aspect / (float)subsamples.down),
        .first_stroke = list->stroke_count,
        .strokes = canvas->painter->strokes};
    if (list->creature_count == 0)
        list->silhouettes = job->leads_herd && job->mode == DRAW_SOLID && builder.hip < TINY_HIP;
    list->depths[++list->creature_count] = job->camera.z;
    model_mix_paints(job->model, canvas);
    snap_pose(list->joints,
              &(SnapJob){job->model, job->pose, &job->camera, subsamples, job->mode == DRAW_GLASS});

    Detail detail =
        builder.hip > (builder.strokes ? ROOMY_HIP : FINE_HIP) ? DETAIL_FINE : DETAIL_COARSE;
    bool tangled = has_tangled_antlers(&builder);
    Paint ghost =
        job->mode != DRAW_SOLID ? canvas_paint(canvas, job->ghost_rgb, false) : (Paint){0};
    ghost.faint = canvas->grid->palette < (job->mode == DRAW_GLASS ? PALETTE_256 : PALETTE_8);
    float floor = floor_of(job);
    for (builder.shape = creature->shapes; builder.shape < creature->shapes + creature->shape_count;
         builder.shape++) {
        const Shape *shape = builder.shape;
        if (is_left_out(&builder, detail))
            continue;
        int joint = shape->knots[shape->knot_count - 1].joint;
        bool far = is_far(&builder, joint);
        bool crowns = shape->part == PART_ANTLER || shape->part == PART_EAR;
        if (far && (job->mode == DRAW_GHOST || (tangled && crowns)))
            continue;
        JointRole role = job->model->joints[joint];
        float step =
            builder.hip * (job->model->joints[shape->knots->joint].facial ? FACE_STEP : STEP);
        builder.leg = role.leg;
        builder.gain = builder.strokes && model_is_of_face(job->model, shape)
                           ? model_face_gain(job->model, &job->camera)
                           : 1;
        builder.part = &list->parts[list->part_count++];
        *builder.part = (DrawPart){paint_for(&builder, &ghost, far),
                                   shape,
                                   role.leg ? role.top : 0,
                                   .step = glm_max(step, 2),
                                   .seam = INFINITY,
                                   .floor = floor};
        add_shape(&builder);
    }
}
