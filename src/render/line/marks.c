/* A mark is one glyph, and small ones carry much of a likeness. So the features of a face are shown
 * or hidden by the way that it is turned, and a hoof is tied to its leg. */
#include "render/line/builder.h"

/* Of the way that a face is turned: beyond these it is seen from half in front, and end on. */
static const float HALF_FACE = 0.45F, FULL_FACE = 0.85F;
/* In columns: two eyes that are closer than this on a long face seem to share a cheek. */
static const float EYE_PARTING = 5;

/* A hoof takes the last cell of the leg's stroke, wherever that is fitted, so it cannot float. */
static bool shoe_stroke(const Builder *builder, int joint)
{
    const DrawJob *job = builder->job;
    DrawList *list = builder->list;
    if (builder->shape->part != PART_HOOF && builder->shape->glyph != u'▄')
        return false;
    for (Polyline *stroke = list->strokes + builder->first_stroke;
         stroke < list->strokes + list->stroke_count; stroke++) {
        if (stroke->end_joint == joint) {
            float across = cosf(job->pose->heading - job->camera.azimuth);
            stroke->hoof = builder_paints(builder)[list->vertices[stroke->first].paint->remote];
            stroke->hoof.creature = list->creature_count;
            stroke->toe = (across > 0.35F) - (across < -0.35F);
            return true;
        }
    }
    return false;
}

/* From -1 for a face that is turned from the viewer to 1 for one that looks at them. */
static float facing_of(const Builder *builder)
{
    vec3s gaze = vec_turn(builder->job->pose->turn[builder->shape->knots->joint], vec(1, 0, 0));
    const Camera *camera = &builder->job->camera;
    float away = glms_vec3_dot(gaze, camera->away), right = glms_vec3_dot(gaze, camera->right);
    return -camera->upright * away / glm_max(sqrtf(away * away + right * right), 0.4F);
}

static bool far_eye_has_room(const Builder *builder, float facing)
{
    const Model *model = builder->job->model;
    float parting =
        2 * fabsf(builder->shape->knots->offset.y) * builder->job->camera.scale * facing;
    return facing > FULL_FACE || parting > (model->snout < 1.7F * model->skull ? 1 : EYE_PARTING);
}

/* A face that is turned this way shows all its features, whatever is in the way, and any other
 * those of its near side. False if this one is to be left out. */
static bool bring_out_feature(const Builder *builder, Sphere *spheres, int count)
{
    const Shape *shape = builder->shape;
    Paint *paint = &builder->part->paint;
    float facing = facing_of(builder);
    if (facing < -FULL_FACE && (shape->part == PART_EYE || shape->part == PART_NOSE))
        return false;
    if (paint->remote && !far_eye_has_room(builder, facing))
        return camera_looks_down(&builder->job->camera);
    if (facing > FULL_FACE) {
        *paint = builder_paints(builder)[0];
        paint->creature = builder->list->creature_count;
    }
    paint->remote = false;
    bool near = facing > -HALF_FACE || shape->side != SIDE_MIDDLE;
    for (int i = 0; near && i < count; i++)
        spheres[i].at.z += (facing > HALF_FACE ? 0.3F : 0.12F) * builder->hip;
    return true;
}

void builder_add_marks(const Builder *builder, Sphere *spheres, int count)
{
    DrawList *list = builder->list;
    const Shape *shape = builder->shape;
    if ((shape->part == PART_EYE || model_is_of_face(builder->job->model, shape)) &&
        !bring_out_feature(builder, spheres, count))
        return;
    for (int i = 0; i < count; i++)
        if (shape->smooth || !shoe_stroke(builder, shape->knots[i].joint))
            list->marks[list->mark_count++] = (Mark){spheres[i], builder->part};
}
