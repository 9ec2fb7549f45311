/* A creature keeps the scale and the place of its first motion, side on, for as long as that fits
 * and fills the picture. So a change of gait or facing seldom moves the camera, and a stride never
 * does. */
#include "render/framing.h"

#include "render/landscape/wide_shot.h"

/* Shares of the picture: what the first motion fills, and the least that any does. */
static const float USUAL_FILL = 0.97F, LEAST_FILL = 0.84F;
/* And the most that a hip's height does: legs are what changes, and so what costs bytes. */
static const float LONGEST_LEG = 0.52F;
static const float SHEAR = 0.3F, TILT = 0.2F, WIDENING = 0.5F;
/* One that goes away is seen from higher, so that its head shows over its rump and stays large. */
static const float RECEDING = 0.4F;
static const float HILL_GRADIENT = 0.25F; /* the most that hills usually tip a creature */
static const Terrain FLAT;
static const float DAWDLE = 0.1F; /* in the bounds' reaches a second */

enum { LEAST_EXPOSURES = 2 };

/* A framing, in metres across and down the picture from the pose's origin. */
typedef struct Framing {
    float scale, x, y; /* x and y appear in the middle */
} Framing;

/* The ground opens out as a creature heads towards or away from the viewer, so that its near and
 * far feet part. A raised camera has no need of that. */
static float tilt_for(const Camera *camera, float openness)
{
    return glm_max(TILT * openness - fabsf(camera->rise), 0);
}

/* A treadmill is clear side on or end on, but a tangle as a shallow diamond. A swimmer has no feet
 * on the ground to show its heading, so its body must slant further. */
static float openness_of(Stage stage, float away)
{
    if (stage == STAGE_WATER)
        return glm_min(2.4F * fabsf(away) * fabsf(away), 1.6F);
    return stage == STAGE_TREADMILL ? glm_max(4 * fabsf(away) - 3, 0) : fabsf(away);
}

static vec3s middle_of(const MotionBounds *bounds)
{
    return glms_vec3_center(bounds->low, bounds->high);
}

/* In profile a creature is sheared, so that paired legs and ears part. End on it is seen in
 * perspective from the height of its head, and a narrow one is widened to make room for a face. */
static void illustrate(Camera *camera, const MotionBounds *first, float heading)
{
    float across = cosf(heading - camera->azimuth), away = sinf(heading - camera->azimuth);
    vec3s size = glms_vec3_sub(first->high, first->low);
    float level = camera->upright * camera->upright;
    float slender = glm_clamp(1 - size.y / size.x, 0, 0.6F);
    float widening =
        1 + WIDENING * (away > 0 ? 0.3F : 1) * slender * level * level * away * away * away * away;
    camera->shear = SHEAR * across * across * across * level;
    camera->convergence = (away > 0 ? RECEDING : 1) * tilt_for(camera, fabsf(away)) /
                          glm_max(0.7F * size.z, size.x / 2);
    camera->front = middle_of(first).x * away - fabsf(away) * size.x / 4;
    camera->scale *= widening;
    camera->aspect *= widening;
}

Camera framing_illustrate(const Camera *world, CreatureBounds *bounds, const Pose *pose)
{
    Camera camera = camera_from(world, pose);
    illustrate(&camera, motion_bounds(bounds, 0), pose->heading);
    return camera;
}

/* In metres. The camera is turned in place of the creature. */
static Extent extent_of(CreatureBounds *bounds, int motion, float heading, const Look *look,
                        const Terrain *terrain)
{
    Camera camera = camera_make(look->azimuth - heading, look->elevation, 1, 1);
    bool grounded = stage_is_underfoot(bounds->creature->motions[motion].stage);
    camera.tilt =
        tilt_for(&camera, openness_of(bounds->creature->motions[motion].stage, camera.right.y));
    /* Edge on, the ground hides whatever flesh dips into it. */
    float hidden = grounded ? glm_clamp_zo(1 - 10 * camera_ground_slope(&camera)) : 0;
    illustrate(&camera, motion_bounds(bounds, 0), 0);
    const Ball *hull = motion_bounds(bounds, motion)->hull;
    Extent extent = EXTENT_EMPTY;
    vec3s uphill =
        terrain->gradient != 0 ? vec_yaw(vec(terrain->gradient, 0, 0), -heading) : vec(0, 0, 0);
    float rolling = glm_min(terrain->hills, HILL_GRADIENT) * camera.upright;
    for (const Ball *ball = hull; ball < hull + HULL_SIZE; ball++) {
        vec3s at = vec(ball->at.x, ball->at.y, ball->at.z + glms_vec3_dot(ball->at, uphill));
        at.z += ball->radius > 0 ? hidden * glm_max(ball->radius - ball->at.z, 0) : 0;
        float radius = ball->radius * camera_shrink(&camera, camera_distance(&camera, at));
        extent_take_in(&extent, camera_project(&camera, at), radius * camera.scale,
                       radius + rolling * fabsf(at.x));
    }
    return extent;
}

float framing_proportion(CreatureBounds *bounds, int motion, float heading, const Look *look)
{
    Extent extent = extent_of(bounds, motion, heading, look, &FLAT);
    return (extent.right - extent.left) / (extent.bottom - extent.top);
}

/* A row is kept for the ground, if one can be spared. */
static float usable_rows(const FramingJob *job, int motion)
{
    bool ground = stage_is_underfoot(job->bounds->creature->motions[motion].stage);
    return job->rows - (ground && job->rows > 4 ? 1.0F : 0.0F);
}

static float fitting_scale(const FramingJob *job, int motion, Extent extent)
{
    return glm_min(usable_rows(job, motion) * job->aspect / (extent.bottom - extent.top),
                   0.96F * job->cols / (extent.right - extent.left));
}

/* The nearest to `wanted` from which a window of that size shows all from `low` to `high`. */
static float centre_showing(float wanted, float low, float high, float size)
{
    float spare = glm_max(size - (high - low), 0) / 2, middle = (low + high) / 2;
    return glm_clamp(wanted, middle - spare, middle + spare);
}

/* Where a creature is in a picture `seen` wide, from -0.5 to 0.5 of that and its own size together.
 * Going at `pace` (0 to 1) it leaves whole and comes back at the other edge; as it stops it is
 * brought into sight. */
static float wrap_place(double place, float seen, float size, float pace)
{
    float wrapped = wrap_phase(place / (seen + size) + 0.5) - 0.5F;
    float limit = glm_max(seen - size / 2, 0) / 2 / (seen + size);
    return glm_lerpc(glm_clamp(wrapped, -limit, limit), wrapped, pace);
}

static bool is_fixed(const FramingJob *job, int motion)
{
    return job->bounds->creature->motions[motion].fixed_camera && !shot_follows(job->shot) &&
           job->shot->ghost_count == 0 && job->world->instance_count == 1 &&
           !job->world->landscape.scene;
}

/* The world is wrapped at the width that a level camera sees, whatever this one does. Otherwise a
 * creature that has gone far would be flung about as the camera moved. */
static void hold_still(const FramingJob *job, int motion, Framing *framing)
{
    const Pose *pose = job->pose;
    Camera camera = camera_make(job->look->azimuth, job->look->elevation, 1, 1);
    float size = 2.4F * motion_bounds_reach(motion_bounds(job->bounds, motion));
    float seen = job->cols / job->look->zoom / USUAL_FILL /
                 fitting_scale(job, motion, extent_of(job->bounds, motion, 0, &(Look){0}, &FLAT));
    float pace = pose->speed / (DAWDLE * size / 2);
    vec3s place = vec(wrap_place(pose->origin.x, seen, size, fabsf(pace * cosf(pose->heading))),
                      wrap_place(pose->origin.y, seen, size, fabsf(pace * sinf(pose->heading))), 0);
    place = glms_vec3_divs(place, glm_max(fabsf(camera.right.x), fabsf(camera.right.y)));
    framing->x -= glms_vec3_dot(place, camera.right) * (job->cols / framing->scale + size);
    framing->y += glms_vec3_dot(place, camera.away) * camera.rise * camera.rise *
                  (job->rows * job->aspect / framing->scale + size);
}

/* From one exposure to the next, in metres; negative if they trail to the left. Those of a tall
 * creature overlap only at the feet, but a long one would lose its head in the next one's rump. */
static float exposure_pitch(const FramingJob *job, Extent extent)
{
    float width = extent.right - extent.left, height = extent.bottom - extent.top;
    float length = stage_is_underfoot(job->pose->stage) ? 2 * width / height - 1.4F : 1;
    float pitch = glm_max(0.3F * height, glm_lerpc(0.65F, 1, length) * width);
    return cosf(job->pose->heading - job->look->azimuth) < -0.01F ? pitch : -pitch;
}

static int count_exposures(const FramingJob *job, Extent extent, float scale)
{
    float spare = job->cols / scale - (extent.right - extent.left);
    int count = (int)glm_min(spare / fabsf(exposure_pitch(job, extent)), EXPOSURES_MAX);
    return int_min(int_max(count, LEAST_EXPOSURES), job->shot->ghost_count);
}

int framing_exposures(const FramingJob *job, const Camera *camera,
                      Exposure exposures[EXPOSURES_MAX])
{
    static const uint32_t FADES[] = {0x87AFD7, 0x5F87AF, 0x5F5F87};
    const Shot *shot = job->shot;
    if (shot->ghost_count == 0)
        return 0;
    Extent extent = extent_of(job->bounds, job->pose->motion, job->pose->heading, job->look,
                              &job->pose->terrain);
    int count = count_exposures(job, extent, camera->scale);
    for (int i = 0; i < count; i++) {
        int ghost = ((i + 1) * (shot->ghost_count + 1) + count / 2) / (count + 1) - 1;
        exposures[i] =
            (Exposure){&shot->ghosts[ghost], (float)(i + 1) * exposure_pitch(job, extent),
                       FADES[i * COUNT_OF(FADES) / count]};
    }
    return count;
}

/* Draws back until the fewest exposures that tell a stride fit, and centres the row of them. */
static void make_room_for_exposures(const FramingJob *job, Extent extent, Framing *framing)
{
    float pitch = exposure_pitch(job, extent), width = extent.right - extent.left;
    float fewest = (float)int_min(LEAST_EXPOSURES, job->shot->ghost_count);
    if (job->look->scale <= 0)
        framing->scale = glm_min(framing->scale, 0.96F * job->look->zoom * job->cols /
                                                     (width + fewest * fabsf(pitch)));
    framing->x =
        (extent.left + extent.right + pitch * (float)count_exposures(job, extent, framing->scale)) /
        2;
}

static Framing frame_motion(const FramingJob *job, int motion)
{
    const Look *look = job->look;
    const Terrain *terrain = &job->pose->terrain;
    const Motion *motions = job->bounds->creature->motions;
    bool grounded = stage_is_underfoot(motions[motion].stage);
    int model = grounded == stage_is_underfoot(motions[0].stage) ? 0 : motion;
    Extent own = extent_of(job->bounds, motion, job->pose->heading, look, terrain);
    Extent usual =
        model == motion ? own : extent_of(job->bounds, model, job->pose->heading, look, terrain);
    own.top -= job->pose->headroom * cosf(look->elevation);
    Extent side_on = fabsf(sinf(job->pose->heading - look->azimuth)) < 1e-4F
                         ? usual
                         : extent_of(job->bounds, model, look->azimuth, look, terrain);

    float most = fitting_scale(job, motion, own);
    float wanted =
        glm_min(USUAL_FILL * fitting_scale(job, model, side_on),
                LONGEST_LEG * job->rows * job->aspect / job->bounds->creature->rig.hip_height);
    /* A microscope's field has a rim to keep clear of. */
    wanted *= motions[motion].stage == STAGE_SLIDE ? LEAST_FILL : 1;
    /* Bounds before a fixed camera take in a leap that few strides match. */
    float least = motions[motion].fixed_camera ? USUAL_FILL : LEAST_FILL;
    float scale = glm_clamp(wanted, least * most, USUAL_FILL * most);
    scale = (look->scale > 0 ? look->scale : scale) * look->zoom;
    float height = usable_rows(job, motion) * job->aspect / scale;

    Framing framing = {
        scale,
        centre_showing((usual.left + usual.right) / 2, own.left, own.right, job->cols / scale),
        centre_showing((usual.top + usual.bottom) / 2, own.top, own.bottom, height)};
    /* Creatures drawn to one scale stand on one line. */
    if (grounded && look->scale > 0 && look->zoom == 1)
        framing.y = own.bottom - height / 2;
    framing.y += (job->rows * job->aspect / scale - height) / 2;
    if (job->shot->ghost_count > 0 && motions[motion].role != ROLE_POSTURE)
        make_room_for_exposures(job, own, &framing);
    if (is_fixed(job, motion))
        hold_still(job, motion, &framing);
    return framing;
}

Camera framing_camera(const FramingJob *job)
{
    const Pose *pose = job->pose;
    Framing framing = frame_motion(job, pose->motion);
    if (pose->former_share > 0) {
        Framing former = frame_motion(job, pose->former_motion);
        framing = (Framing){glm_lerp(framing.scale, former.scale, pose->former_share),
                            glm_lerp(framing.x, former.x, pose->former_share),
                            glm_lerp(framing.y, former.y, pose->former_share)};
    }
    Camera camera =
        camera_make(job->look->azimuth, job->look->elevation, framing.scale, job->aspect);
    camera.origin = pose->origin;
    camera.ground = pose->ground;
    camera.target.z = pose->altitude;
    camera.x = job->cols / 2 - framing.x * framing.scale;
    camera.y = job->rows / 2 - framing.y * framing.scale / job->aspect;
    camera.tilt =
        tilt_for(&camera, job->world->instance_count > 1 && stage_is_underfoot(pose->stage)
                              ? 1
                              : openness_of(pose->stage, sinf(pose->heading - camera.azimuth)));
    wide_shot(&camera, job->world, job->cols, job->rows, job->look);
    return camera;
}

Extent framing_extent(const FramingJob *job, const Camera *camera)
{
    const Creature *creature = job->bounds->creature;
    Extent extent = EXTENT_EMPTY;
    for (const Shape *shape = creature->shapes; shape < creature->shapes + creature->shape_count;
         shape++) {
        for (int i = 0; shape_is_outermost(shape, job->pose) && i < shape->knot_count; i++) {
            float radius = knot_reach(shape, &shape->knots[i]) * camera->scale;
            extent_take_in(&extent,
                           camera_project(camera, knot_position(&shape->knots[i], job->pose)),
                           radius, radius / camera->aspect);
        }
    }
    return extent;
}

/* The share of a reach from the camera's target that there is space for. */
static float share_within(float reach, float space)
{
    return reach > space && space > 0 ? space / reach : 1;
}

/* How far to move what lies from `low` to `high` for it to be within 0 to `size`. */
static float shift_within(float low, float high, float size)
{
    return size / 2 - centre_showing(size / 2, low, high, size);
}

bool framing_keep_in_sight(const FramingJob *job, Camera *camera, Extent subject)
{
    /* Snapping alone can move the head by this many rows. */
    const float slack = 0.9F;
    bool fixed = is_fixed(job, job->pose->motion), grounded = stage_is_underfoot(job->pose->stage);
    if (job->world->field.wideness > 0 || job->look->zoom > 1 || job->look->scale > 0 ||
        (fixed && camera->rise > 0.1F) || subject.left > subject.right)
        return false;
    float share = grounded ? share_within(camera->y - subject.top, camera->y + slack)
                           : share_within(subject.bottom - subject.top, job->rows + 2 * slack);
    if (!fixed)
        share = glm_min(share, share_within(subject.right - subject.left, job->cols + 1));
    float right = fixed ? 0
                        : shift_within(glm_lerp(camera->x, subject.left, share) + 0.5F,
                                       glm_lerp(camera->x, subject.right, share) - 0.5F, job->cols);
    float down = grounded
                     ? -glm_clamp(subject.bottom - job->rows - slack, 0, glm_max(subject.top, 0))
                     : shift_within(glm_lerp(camera->y, subject.top, share) + slack,
                                    glm_lerp(camera->y, subject.bottom, share) - slack, job->rows);
    camera_zoom(camera, share);
    camera->x += right;
    camera->y += down;
    return share < 1 || right != 0 || down != 0;
}
