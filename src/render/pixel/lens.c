/* From the camera that every style shares to a lens. Perspective swells what is near and closes up
 * the ranks of a herd, so the picture is framed again, by bounds that hold still through a stride.
 */
#include "render/pixel/location.h"

/* The creature is drawn this much smaller than in glyphs, to leave it some ground and sky. */
static const float MARGIN = 0.88F, CLOSE_MARGIN = 0.94F;
/* From the top of a level picture, and the eye's distance, both in the picture's height. */
static const float HORIZON = 0.52F, HIGH_HORIZON = 0.39F, WIDE_HORIZON = 0.33F,
                   FLYING_HORIZON = 0.2F, TREADMILL_HORIZON = 0.04F, DISTANCE = 2.8F;
static const float SHEAR = 0.17F;

/* How far it may then draw back, and close in on one creature in a scene, and on a herd. */
static const float LEAST_ZOOM = 0.66F, LONE_ZOOM = 1.08F, MOST_ZOOM = 1.5F;

/* How far the eye must rise to see the target over the ground, or the water. */
static float rise_to_clear(const Location *location, vec3s eye, float least)
{
    float rise = 0;
    for (int i = 1; i <= 8; i++) {
        float share = (float)i / 8;
        Place under = place_plus(location->origin, glms_vec3_scale(eye, share * location->unit));
        double here = terrain_height(&location->pose->terrain, location->origin);
        double there = terrain_height(&location->pose->terrain, under);
        double clear = (here + (there - here) / share - location->pose->ground) / location->unit;
        rise = glm_max(rise, (float)clear + least - eye.z);
    }
    return rise;
}

/* The row that is straight ahead of the eye, as a share of the picture's height. */
static float horizon_for(const Location *location, const Camera *camera)
{
    bool scenic = is_scenic(location);
    const Terrain *terrain = &location->pose->terrain;
    float rough = glm_min(10 * fabsf(terrain->gradient) + 3 * terrain->hills / location->unit, 1);
    float horizon = glm_lerp(HORIZON, HIGH_HORIZON, scenic && !is_creeping(location) ? rough : 1);
    horizon = glm_lerp(horizon, WIDE_HORIZON, location->world->field.wideness);
    horizon = glm_lerp(horizon, FLYING_HORIZON, aloft(location));
    if (scenic && location->pose->stage == STAGE_TREADMILL)
        horizon = TREADMILL_HORIZON;
    /* From straight above, what creeps would look flat. The plan of the ground stays true. */
    bool oblique = scenic && is_creeping(location) && stage_has_ground(location->pose->stage);
    return glm_lerp(0.5F, horizon, camera->upright) + (oblique ? 1.7F * powf(camera->rise, 8) : 0);
}

/* The eye stands to one side by this tangent, which parts paired legs. Wings need more in profile,
 * and none on a diagonal. */
static float shift_aside(const Location *location, const Camera *camera)
{
    float slant = glm_min(2 * glm_pow2(sinf(location->pose->heading - camera->azimuth)), 1);
    float shear =
        SHEAR * glm_pow2(camera->upright) * glm_lerp(1, 1.8F * (1 - slant), aloft(location));
    return is_scenic(location) ? shear * face_side(location, camera->azimuth, 1.15F, 2.2F) : 0;
}

/* The plane through the camera's target is seen just as the camera has it, but for the zoom. */
static Lens lens_for(const Location *location, const Camera *camera, Rect area, float zoom)
{
    float width = (float)location->scene->image.width,
          height = (float)location->scene->image.height;
    bool scenic = is_scenic(location);
    float cols = (float)area.cols, rows = (float)area.rows;
    /* A swimmer's legs and a flyer's wings reach far along the line of sight, and would shrink. */
    float telephoto = !scenic                                ? 2.36F
                      : location->pose->stage == STAGE_WATER ? 1.4F
                                                             : 1 + 0.3F * aloft(location);
    float focal = glm_max(DISTANCE * rows * camera->aspect, cols) * telephoto; /* in columns */
    float distance = focal / (camera->scale * zoom * location->unit);
    float across = camera->scale * zoom * location->unit * width / cols; /* pixels to a unit */
    float down = camera->scale * zoom * location->unit * height / rows / camera->aspect;
    float x = width * (0.5F + zoom * (camera->x / cols - 0.5F));
    float y = height * (0.5F + zoom * (camera->y / rows - 0.5F) -
                        (scenic ? (0.03F + 0.06F * aloft(location)) * camera->upright : 0));

    Lens lens = {.right = camera->right,
                 .up = vec_along(vec(0, 0, camera->upright), camera->away, camera->rise),
                 .forward = vec_along(vec(0, 0, -camera->rise), camera->away, camera->upright),
                 .x = width * (0.5F + shift_aside(location, camera) * focal / cols),
                 .y = height * horizon_for(location, camera),
                 .distance = distance,
                 .azimuth = camera->azimuth};
    lens.focal_x = focal * width / cols;
    lens.focal_y = focal * height / rows / camera->aspect;
    lens.panorama = lens.focal_y / (DISTANCE * height);
    lens.eye =
        vec_along(vec(0, 0, camera->target.z / location->unit), lens.forward, -lens.distance);
    lens.eye = vec_along(vec_along(lens.eye, lens.right, (lens.x - x) / across), lens.up,
                         (y - lens.y) / down);
    /* Seen from only just above it, the water's face is one line across a swimmer, and not two. */
    float least = scenic && location->pose->stage == STAGE_WATER ? 0.045F : 0.2F;
    float rise = rise_to_clear(location, lens.eye, least * height / down);
    lens.eye = vec_along(lens.eye, lens.up, rise);
    lens.y -= rise * down;
    return lens;
}

/* The largest zoom, up to `most`, that keeps balls in the pose's space between the top and bottom
 * of the picture; and with `sides`, between those too. What the user zooms in by comes on top. */
static float zoom_holding(const Location *location, const Camera *camera, Rect area,
                          const Ball *balls, int count, bool sides, float most)
{
    float width = (float)location->scene->image.width,
          height = (float)location->scene->image.height;
    float zoom = most, asked = glm_max(location->look->zoom, 1);
    for (int pass = 0; pass < 3; pass++) {
        Lens lens = lens_for(location, camera, area, zoom / asked);
        float reach = 0;
        for (const Ball *ball = balls; ball < balls + count; ball++) {
            vec3s spot = lens_project(&lens, location_point(location, location->pose, ball->at));
            float radius = ball->radius / location->unit * lens.focal_y / spot.z;
            reach = glm_max(reach, (fabsf(2 * spot.y - height) + 2 * radius) / (0.94F * height));
            reach = glm_max(reach,
                            sides ? (fabsf(2 * spot.x - width) + 2 * radius) / (0.98F * width) : 0);
        }
        zoom = glm_clamp(zoom / reach, glm_min(LEAST_ZOOM, most), most);
    }
    return zoom;
}

/* The box round the flesh and hair in a picture of that detail. */
static void measure_box(const Creature *creature, const Pose *pose, Detail detail, vec3s *low,
                        vec3s *high)
{
    *low = *high = pose->at[0];
    for (const Shape *shape = creature->shapes; shape < creature->shapes + creature->shape_count;
         shape++) {
        bool shown = shape->form != SHAPE_PATCH && shape_shows_in(shape, detail);
        for (int i = 0; shown && i < shape->knot_count; i++) {
            vec3s at = knot_position(&shape->knots[i], pose);
            float reach = knot_reach(shape, &shape->knots[i]);
            *low = glms_vec3_minv(*low, glms_vec3_subs(at, reach));
            *high = glms_vec3_maxv(*high, glms_vec3_adds(at, reach));
        }
    }
}

/* A motion's bounds are of the shapes that glyphs show. This is how far lit ones stand out. */
static float overhang(const Creature *creature, const Pose *usual)
{
    vec3s low[2], high[2];
    measure_box(creature, usual, DETAIL_COARSE, &low[0], &high[0]);
    measure_box(creature_whole(creature), usual, DETAIL_LIT, &low[1], &high[1]);
    vec3s most = glms_vec3_maxv(glms_vec3_sub(low[0], low[1]), glms_vec3_sub(high[1], high[0]));
    return glm_max(glms_vec3_max(most), 0);
}

static float zoom_for_motion(const Location *location, const LitJob *job, Rect area, int motion,
                             float margin)
{
    const Pose *pose = location->pose;
    bool fixed = job->bounds->creature->motions[motion].fixed_camera && !shot_follows(job->shot);
    if (job->look->scale > 0 || (fixed && job->camera->rise > 0.1F))
        return margin;
    const MotionBounds *bounds = motion_bounds(job->bounds, motion);
    /* The hull has only one of a pair of tips that are level, and no swing of a spring, which
     * a sprite or a plate must keep. */
    float slack = is_scenic(location)
                      ? (is_creeping(location) ? 0.16F : 0.02F) * location->unit
                      : 0.16F * location->unit + overhang(job->bounds->creature, &bounds->usual);
    Ball balls[2 * HULL_SIZE + 4];
    int count = 2 * HULL_SIZE;
    bool treadmill =
        pose->stage == STAGE_TREADMILL && is_scenic(location) && !location->scene->coarse;
    for (int i = 0; treadmill && i < 4; i++) {
        vec3s corner = vec(i & 1 ? TREADMILL_HALF_LENGTH : -TREADMILL_HALF_LENGTH,
                           i & 2 ? TREADMILL_HALF_WIDTH : -TREADMILL_HALF_WIDTH, -TREADMILL_DEPTH);
        corner = vec_yaw(glms_vec3_scale(corner, location->unit), pose->heading);
        corner.z += pose->terrain.gradient * corner.x;
        balls[count++] = (Ball){corner, 0};
    }
    for (int i = 0; i < 2 * HULL_SIZE; i++) {
        Ball ball = bounds->hull[i / 2];
        ball.at.y *= i % 2 ? -1 : 1;
        ball.at.z += i % 2 ? pose->headroom : 0;
        vec3s at = vec_yaw(ball.at, pose->heading);
        at.z += pose->altitude + pose->terrain.gradient * at.x;
        balls[i] = (Ball){at, ball.radius + slack};
    }
    return zoom_holding(location, job->camera, area, balls, count, !fixed, margin);
}

/* The framing takes a while to pass from one motion's to the next's, and a leap may not wait. */
static float zoom_for_pose(const Location *location, const LitJob *job, Rect area, float most)
{
    const Creature *creature = job->bounds->creature;
    Ball top = {location->pose->at[0], 0};
    for (const Shape *shape = creature->shapes; shape < creature->shapes + creature->shape_count;
         shape++) {
        for (int i = 0; shape_is_outermost(shape, location->pose) && i < shape->knot_count; i++) {
            Ball ball = {knot_position(&shape->knots[i], location->pose),
                         knot_reach(shape, &shape->knots[i])};
            top = ball.at.z + ball.radius > top.at.z + top.radius ? ball : top;
        }
    }
    /* Of a pair of tips that are level, either may be the higher in the picture. */
    Ball pair[2] = {top, top};
    vec3s left = vec_yaw(GLMS_YUP, location->pose->heading);
    pair[1].at = vec_along(top.at, left, -2 * glms_vec3_dot(top.at, left));
    return zoom_holding(location, job->camera, area, pair, 2, false, most);
}

static float zoom_for_field(const Location *location, const LitJob *job, Rect area, float margin)
{
    const Field *field = &job->world->field;

    Ball corners[8];
    for (int i = 0; i < 8; i++) {
        vec3s at = vec(field->centre.x + (i & 1 ? field->reach.x : -field->reach.x),
                       field->centre.y + (i & 2 ? field->reach.y : -field->reach.y), 0);
        at.z = location->pose->terrain.gradient * at.x + (i & 4 ? field->height : 0);
        corners[i] = (Ball){at, 0.15F * field->height + location->pose->terrain.hills / 2};
    }
    float zoom = zoom_holding(location, job->camera, area, corners, 8, true, MOST_ZOOM);
    return glm_lerp(glm_clamp(zoom, margin, MOST_ZOOM), margin, field->aloft);
}

Lens location_lens(const Location *location, const LitJob *job, Rect area)
{
    const Pose *pose = location->pose;
    float margin = is_scenic(location) && !location->scene->coarse ? MARGIN : CLOSE_MARGIN;
    float wideness = job->world->field.wideness;
    bool alone = job->world->instance_count == 1;
    if (alone)
        margin = glm_lerp(margin, glm_lerp(LONE_ZOOM, MOST_ZOOM, job->camera->rise), wideness);
    float zoom = zoom_for_motion(location, job, area, pose->motion, margin);
    if (pose->former_share > 0)
        zoom = glm_lerp(zoom, zoom_for_motion(location, job, area, pose->former_motion, margin),
                        pose->former_share);
    if (pose->former_share > 0 && alone && job->look->scale <= 0)
        zoom = zoom_for_pose(location, job, area, zoom);
    if (!alone)
        zoom = glm_lerp(zoom, zoom_for_field(location, job, area, margin), wideness);
    return lens_for(location, job->camera, area, zoom);
}
