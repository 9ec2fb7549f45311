/* From any side a tapered capsule is two circles and their tangents, and a box is where three slabs
 * cross. A flattened capsule is a round one in a picture stretched to match. */
#include "render/line/capsule.h"

static const float SHORTEST = 0.01F;

static vec3s squared_up(vec3s spot, float aspect)
{
    return vec(spot.x, spot.y * aspect, spot.z);
}

static void shape_capsule(Capsule *capsule, const Sphere *from, vec3s axis, float end_radius,
                          float finest)
{
    /* Stretching v by (v . side) * side * gain makes the ends round. */
    vec3s side = from->side;
    float width = glm_max(from->width, finest / glm_max(capsule->radius, end_radius));
    float flat = width * width - 1, seen = side.x * side.x + side.y * side.y;
    float gain = seen > 1e-4F ? (1 / sqrtf(1 + flat * seen) - 1) / seen : 0;
    float xx = 1 + gain * side.x * side.x, xy = gain * side.x * side.y;
    float yy = 1 + gain * side.y * side.y;

    float x = xx * axis.x + xy * axis.y, y = xy * axis.x + yy * axis.y;
    float length = sqrtf(x * x + y * y);
    x = length > SHORTEST ? x / length : 1;
    y = length > SHORTEST ? y / length : 0;
    capsule->length = glm_max(length, SHORTEST);
    capsule->along[0] = x * xx + y * xy;
    capsule->along[1] = x * xy + y * yy;
    capsule->across[0] = x * xy - y * xx;
    capsule->across[1] = x * yy - y * xy;
    capsule->flare = (end_radius - capsule->radius) / capsule->length;
    capsule->slant = capsule->flare / sqrtf(glm_max(1 - capsule->flare * capsule->flare, 1e-8F));
    capsule->thickness = sqrtf(1 + flat * side.z * side.z);

    /* One end may lie wholly within the other. */
    if (fabsf(capsule->flare) >= 1) {
        float share = capsule->flare > 0 ? 1 : 0;
        capsule->x += share * axis.x;
        capsule->y += share * axis.y;
        capsule->z += share * axis.z;
        capsule->radius = glm_max(capsule->radius, end_radius);
        capsule->length = SHORTEST;
        capsule->depth = capsule->flare = capsule->slant = 0;
    }
    capsule->climb = capsule->depth / capsule->length;
    capsule->tilt = capsule->climb / sqrtf(1 + capsule->climb * capsule->climb);
}

static void shape_box(Capsule *capsule, const Sphere *from, vec3s axis, float finest)
{
    float length = glms_vec3_norm(axis);
    vec3s forward = length > SHORTEST ? glms_vec3_divs(axis, length) : glms_vec3_ortho(from->side);
    vec3s up = glms_vec3_cross(forward, from->side);
    up = glms_vec3_normalize(glms_vec3_norm2(up) > 1e-4F ? up : glms_vec3_ortho(forward));
    vec3s halves[3] = {glms_vec3_scale(glms_vec3_normalize(forward),
                                       length > SHORTEST ? length / 2 : capsule->radius),
                       glms_vec3_scale(up, capsule->radius),
                       glms_vec3_scale(glms_vec3_normalize(glms_vec3_cross(up, forward)),
                                       glm_max(capsule->radius * from->width, finest))};

    capsule->x += axis.x / 2;
    capsule->y += axis.y / 2;
    capsule->z += axis.z / 2;
    for (int i = 0; i < 3; i++) {
        float *slab = capsule->slabs[i], seen = glm_max(hypotf(halves[i].x, halves[i].y), SHORTEST);
        slab[0] = -halves[i].y / seen;
        slab[1] = halves[i].x / seen;
        slab[2] = seen > SHORTEST ? 0 : INFINITY;
        for (int j = 0; j < 3; j++)
            slab[2] += fabsf(slab[0] * halves[j].x + slab[1] * halves[j].y);
    }
    float seen = axis.x * axis.x + axis.y * axis.y + capsule->radius * capsule->radius;
    capsule->along[0] = axis.x / seen;
    capsule->along[1] = axis.y / seen;
    /* Seen end on, its face is at the near end. */
    capsule->thickness = fabsf(halves[1].z) + fabsf(halves[2].z) +
                         fabsf(halves[0].z) * capsule->radius * capsule->radius / seen;
}

/* It is shaped in square units, columns across and down alike, and then made to take rows. */
void capsule_shape(Capsule *capsule, const Sphere *from, const Sphere *to, bool box, float aspect,
                   float finest)
{
    vec3s first = squared_up(from->at, aspect),
          axis = glms_vec3_sub(squared_up(to->at, aspect), first);
    float start = glm_max(from->radius, finest), end = glm_max(to->radius, finest);
    if (box)
        start = end = (start + end) / 2;
    *capsule = (Capsule){.x = first.x,
                         .y = first.y,
                         .z = first.z,
                         .depth = axis.z,
                         .radius = start,
                         .length = 1,
                         .box = box};
    if (box)
        shape_box(capsule, from, axis, finest);
    else
        shape_capsule(capsule, from, axis, end, finest);
    capsule->y /= aspect;
    capsule->nearer[0] = axis.z > 0 ? axis.x : -axis.x;
    capsule->nearer[1] = (axis.z > 0 ? axis.y : -axis.y) / aspect;
    capsule->along[1] *= aspect;
    capsule->across[1] *= aspect;
    for (int i = 0; box && i < 3; i++)
        capsule->slabs[i][1] *= aspect;

    float most = glm_max(from->width, 1) * (box ? 1.74F : 1);
    capsule->extent = EXTENT_EMPTY;
    extent_take_in(&capsule->extent, from->at, most * start, most * start / aspect);
    extent_take_in(&capsule->extent, to->at, most * end, most * end / aspect);
}

/* Only a point of the near end is still in the box when it is moved back by the box's length. */
bool capsule_shows_end(const Capsule *box, float x, float y)
{
    return fabsf(box->depth) > fabsf(box->nearer[0]) / 3 &&
           capsule_sample_box(box, simd_splat(x - box->nearer[0]), simd_splat(y - box->nearer[1]))
               .inside[0];
}
