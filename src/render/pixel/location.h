/* Where a LitScene is in the world, and what is going on there. */
#pragma once

#include "render/pixel/lit.h"
#include "render/pixel/staging.h"

typedef struct Location {
    LitScene *scene;
    const World *world;
    const Look *look;
    const Shot *shot;
    const Pose *pose; /* the subject's */
    Place origin;     /* of the scene's space; its z = 0 is the ground under the subject */
    float unit;       /* metres */
} Location;

#define TREADMILL_HALF_LENGTH 1.25F
#define TREADMILL_HALF_WIDTH 0.62F

/* Whether the subject is down among the stems of the grass. */
static inline bool is_creeping(const Location *location)
{
    return world_subject(location->world)->creature->rig.joints[0].rest.z < 0.06F;
}

/* Grass comes higher on a cat than on a giraffe, though never so high as to hide a foot. */
static inline float grass_size(const Location *location)
{
    return glm_clamp(sqrtf(1.2F / location->unit), 0.7F, 1.8F);
}

/* From 0 on the ground to 1 for a flyer that has climbed well clear of it. */
static inline float aloft(const Location *location)
{
    return glm_smoothstep(0, 4 * location->unit, location->pose->altitude);
}

/* Whether it is a picture of a creature somewhere, and not a sprite or a plate. */
static inline bool is_scenic(const Location *location)
{
    return !location->look->bare && !location->shot->plate;
}

/* How far to the right to put the eye or the sun: 1, unless a creature is alone on its stage. Then
 * they go to the side of its face, by `abreast` in profile and up to `astern` more from behind. */
static inline float face_side(const Location *location, float azimuth, float abreast, float astern)
{
    float heading = location->pose->heading - azimuth, away = sinf(heading);
    if (!is_scenic(location) || location->world->instance_count > 1 ||
        location->world->landscape.scene)
        return 1;
    return cosf(heading) * (abreast + astern * away) + powf(away, 16);
}

/* From a pose's space to the scene's. */
static inline vec3s location_point(const Location *location, const Pose *pose, vec3s point)
{
    vec3s origin = vec((float)(pose->origin.x - location->origin.x),
                       (float)(pose->origin.y - location->origin.y),
                       (float)(pose->ground - location->pose->ground));
    return glms_vec3_divs(glms_vec3_add(origin, point), location->unit);
}

static inline vec3s knot_at_rest(const Knot *knot, const Rig *rig)
{
    return glms_vec3_add(rig->joints[knot->joint].rest, knot->offset);
}

/* From a shape's first knot to its last. */
static inline vec3s span_at_rest(const Shape *shape, const Rig *rig)
{
    return glms_vec3_sub(knot_at_rest(&shape->knots[shape->knot_count - 1], rig),
                         knot_at_rest(shape->knots, rig));
}

typedef enum Presence {
    PRESENCE_SOLID,
    PRESENCE_GLASS, /* to show its bones */

    PRESENCE_MIRRORED, /* in the ice */
} Presence;

/* lens.c */
Lens location_lens(const Location *location, const LitJob *job, Rect area);
/* creature_model.c and coat.c */
void location_add_creature(const Location *location, const Instance *instance, Presence presence);
/* `age` is from 0 to 1. */
void location_add_exposure(const Location *location, const Exposure *exposure, float age);
Coat coat_for_shape(const Shape *shape, const Instance *instance, float unit);
/* retouch.c */
void location_retouch(const Location *location, const Creature *creature, Pose *pose);
/* environment.c */
void location_set_environment(const Location *location);
/* dents.c */
void location_leave_dents(const Location *location);
/* props.c */
void location_add_props(const Location *location);
/* dressing.c, which calls on treadmill.c and wake.c */
void location_dress(const Location *location);
void location_add_treadmill(const Location *location, const Pose *pose);
void location_add_wake(const Location *location);
void location_add_dust(const Location *location);
/* annotation.c */
void location_annotate(const Location *location, const Overlay *overlay);
