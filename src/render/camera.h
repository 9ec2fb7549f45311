/* From metres to a place in the picture. A spot's x is in columns and its y in rows, from the
 * area's top left corner; its z is in columns too, and grows towards the viewer. */
#pragma once

#include "anim/pose.h"

typedef struct Camera {
    /* Where in the world the space is that the target and all points are given in, as for a pose.
     */
    Place origin;
    double ground;

    vec3s target;  /* the point ... */
    float x, y, z; /* ... that appears at this spot */
    float azimuth, elevation;
    float scale;  /* columns to a metre */
    float aspect; /* columns to a row */

    /* camera_make() works these out. */
    vec3s right, away;   /* level unit vectors */
    float rise, upright; /* the sine and cosine of the elevation */
    float depth_scale;   /* of z */

    /* An illustrator's licence. With all of these 0 the projection is orthographic. */
    float tilt;  /* how far up a point moves for each metre further off: it opens the ground */
    float shear; /* how far right: it parts paired legs */
    float convergence; /* the share by which things shrink for each metre ... */
    float front;       /* ... beyond this distance from the target */
} Camera;

/* A rectangle in the picture, or in metres across and down it. */
typedef struct Extent {
    float left, top, right, bottom;
} Extent;

#define EXTENT_EMPTY ((Extent){INFINITY, INFINITY, -INFINITY, -INFINITY})

/* Orthographic, with its target at the origin and at the picture's corner. */
Camera camera_make(float azimuth, float elevation, float scale, float aspect);
/* Magnifies the picture about the target. */
void camera_zoom(Camera *camera, float factor);
/* The same picture, for points in a pose's space. Its origin, at its altitude, becomes the target.
 */
Camera camera_from(const Camera *camera, const Pose *pose);

/* How far up the picture the ground goes, for each metre further off. */
static inline float camera_ground_slope(const Camera *camera)
{
    return camera->rise + camera->tilt;
}

/* Whether it is high enough for things that lie on the ground to be seen from above. */
static inline bool camera_looks_down(const Camera *camera)
{
    return camera->rise > 0.25F;
}

/* How large a thing is drawn, as a share of the scale, at a distance beyond the target. */
static inline float camera_shrink(const Camera *camera, float away)
{
    return 1 - camera->convergence * (away - camera->front);
}

static inline float camera_distance(const Camera *camera, vec3s point)
{
    return (point.x - camera->target.x) * camera->away.x +
           (point.y - camera->target.y) * camera->away.y;
}

static inline vec3s camera_project(const Camera *camera, vec3s point)
{
    vec3s from = glms_vec3_sub(point, camera->target);
    float right = from.x * camera->right.x + from.y * camera->right.y;
    float away = camera_distance(camera, point), shrink = camera_shrink(camera, away);
    float up = (from.z * camera->upright + away * camera->rise) * shrink + camera->tilt * away;
    return vec(camera->x + (right + camera->shear * away) * shrink * camera->scale,
               camera->y - up * camera->scale / camera->aspect,
               camera->z + (from.z * camera->rise - away * camera->upright) * camera->depth_scale);
}

/* A direction as the viewer has it, in metres: right, down and towards. */
static inline vec3s camera_direction(const Camera *camera, vec3s v)
{
    float away = v.x * camera->away.x + v.y * camera->away.y;
    return vec(v.x * camera->right.x + v.y * camera->right.y,
               -v.z * camera->upright - away * camera->rise,
               v.z * camera->rise - away * camera->upright);
}

/* The point so far to the right of the target and beyond it, at z = 0. */
vec3s camera_ground_point(const Camera *camera, float right, float away);
/* The z in metres of what appears at a spot, but for the illustrator's licence. */
float camera_height_at(const Camera *camera, vec3s spot);

static inline void extent_take_in(Extent *extent, vec3s spot, float across, float down)
{
    *extent =
        (Extent){glm_min(extent->left, spot.x - across), glm_min(extent->top, spot.y - down),
                 glm_max(extent->right, spot.x + across), glm_max(extent->bottom, spot.y + down)};
}

/* Rounds down, faster than floorf() where that is a call. */
static inline int cell_of(float position)
{
    int whole = (int)position;
    return whole - (position < (float)whole);
}
