/* Marks on the ground belong to a lattice fixed in the world, each jittered by a hash of its place.
 * So they pass at exactly the creature's speed, in any direction, and nothing need be remembered.
 */
#include "render/scenery/scenery.h"

/* In units: how much of the ground a level camera shows, in front of the horizon. */
static const float FIELD_DEPTH = 4;

static void (*const STAGES[STAGE_COUNT])(const Setting *) = {
    [STAGE_GRASS] = stage_ground, [STAGE_FLOOR] = stage_ground, [STAGE_TREADMILL] = stage_treadmill,
    [STAGE_WATER] = stage_water,  [STAGE_SLIDE] = stage_slide,  [STAGE_SNOW] = stage_ground,
    [STAGE_ICE] = stage_ground,   [STAGE_SKY] = stage_sky,
};

typedef struct ScatterGrid {
    Place origin; /* the pose's, in the lattice's axes */
    float yaw, pitch;
    int64_t period; /* of its columns; 0 if they never repeat */
} ScatterGrid;

/* To the right of the camera's target, and beyond it. */
typedef struct GroundPatch {
    float left, right, near, far;
} GroundPatch;

void scenery_draw(const Setting *setting)
{
    STAGES[setting->pose->stage](setting);
}

float scenery_pitch(const Setting *setting, float wanted)
{
    float loop = setting->shot->loop;
    return loop > wanted / 4 ? loop / fmaxf(roundf(loop / wanted), 1) : wanted;
}

float scenery_unit(const Setting *setting)
{
    return glm_max(setting->rig->hip_height, 0.6F * motion_bounds_reach(setting->bounds));
}

/* To a level camera it is at the furthest that a foot gets, so that no foot stands above it. It
 * draws away as the camera rises. */
float scenery_horizon(const Setting *setting)
{
    const Camera *camera = setting->canvas->camera;
    float ahead = sinf(setting->pose->heading - camera->azimuth);
    float feet = glm_max(ahead * setting->bounds->feet_low.x, ahead * setting->bounds->feet_high.x);
    float aside = sqrtf(1 - ahead * ahead) * setting->bounds->feet_high.y;
    const Field *field = &setting->world->field;
    float herd = field->centre.x * camera->away.x + field->centre.y * camera->away.y +
                 fabsf(field->reach.x * camera->away.x) + fabsf(field->reach.y * camera->away.y);
    /* It drops out of sight as a flyer climbs. */
    float receding = glm_max(1 - setting->pose->altitude / (4 * scenery_unit(setting)), 0);
    return glm_max(feet + aside, herd) +
           60 * receding * scenery_unit(setting) * camera->rise * camera->rise;
}

static GroundPatch patch_in_sight(const Setting *setting)
{
    const Camera *camera = setting->canvas->camera;
    Rect area = setting->canvas->area;
    float unit = scenery_unit(setting), horizon = scenery_horizon(setting);
    float ground = camera_project(camera, camera_ground_point(camera, 0, 0)).y;
    float metres_a_row =
        camera->aspect / camera->scale / glm_max(camera_ground_slope(camera), 1e-3F);
    float near = horizon - unit * FIELD_DEPTH *
                               (1 + 100 * camera->rise + 10 * setting->world->field.wideness);
    return (GroundPatch){-(camera->x + 3) / camera->scale,
                         ((float)area.cols - camera->x) / camera->scale,
                         glm_max(near, (ground - (float)area.rows - 1) * metres_a_row),
                         glm_min(horizon, (ground + 1) * metres_a_row)};
}

/* A loop needs a lattice that lies along the creature's path. */
static ScatterGrid lattice_for(const Setting *setting, float pitch)
{
    const Pose *pose = setting->pose;
    const Camera *camera = setting->canvas->camera;
    if (setting->shot->loop <= 0) {
        /* It moves by whole columns, so that its marks step together. */
        double across = pose->origin.x * camera->right.x + pose->origin.y * camera->right.y;
        double nudge = round(across * camera->scale) / camera->scale - across;
        Place place = {pose->origin.x + nudge * camera->right.x,
                       pose->origin.y + nudge * camera->right.y};
        return (ScatterGrid){place, 0, pitch, 0};
    }
    pitch = scenery_pitch(setting, pitch);
    return (ScatterGrid){
        {pose->travel, 0}, pose->heading, pitch, llroundf(setting->shot->loop / pitch)};
}

static uint32_t hash(int64_t column, int64_t row)
{
    uint64_t bits =
        (uint64_t)column * 0x9E3779B97F4A7C15U + (uint64_t)row * 0xC2B2AE3D27D4EB4FU + 1;
    bits = (bits ^ bits >> 31) * 0xD6E8FEB86659FD93U;
    return (uint32_t)(bits >> 32);
}

static Speck speck_at(const ScatterGrid *lattice, int64_t column, int64_t row, bool regular)
{
    int64_t period = lattice->period;
    uint32_t luck = hash(period ? (column % period + period) % period : column, row);
    uint32_t jitter = regular ? 0 : luck;
    double x = ((double)column + (jitter & 255) / 256.0) * lattice->pitch - lattice->origin.x;
    double y = ((double)row + (jitter >> 8 & 255) / 256.0) * lattice->pitch - lattice->origin.y;
    vec3s at = vec((float)x, (float)y, 0);
    return (Speck){lattice->yaw != 0 ? vec_yaw(at, lattice->yaw) : at, luck >> 16};
}

int scenery_scatter(const Setting *setting, float spacing, bool regular, Speck specks[SCATTER_MAX])
{
    const Camera *camera = setting->canvas->camera;
    GroundPatch patch = patch_in_sight(setting);
    vec3s half = vec((patch.right - patch.left) / 2, (patch.far - patch.near) / 2, 0);
    if (half.y < 0)
        return 0;
    /* Seen from far off, it thins out. */
    float pitch = spacing * scenery_unit(setting);
    while (pitch * camera->scale < (setting->world->instance_count > 1 ? 20 : 6) ||
           8 * half.x * half.y > pitch * pitch * SCATTER_MAX)
        pitch *= 2;
    ScatterGrid lattice = lattice_for(setting, pitch);

    vec3s middle = camera_ground_point(camera, patch.left + half.x, patch.near + half.y);
    vec3s centre = vec_yaw(middle, -lattice.yaw);
    float along = fabsf(cosf(lattice.yaw - camera->azimuth)),
          aside = fabsf(sinf(lattice.yaw - camera->azimuth));
    double x = lattice.origin.x + centre.x, wide = half.x * along + half.y * aside;
    double y = lattice.origin.y + centre.y, deep = half.x * aside + half.y * along;
    int64_t left = llround((x - wide) / lattice.pitch) - 1,
            right = llround((x + wide) / lattice.pitch);
    int64_t near = llround((y - deep) / lattice.pitch) - 1,
            far = llround((y + deep) / lattice.pitch);

    int count = 0;
    for (int64_t row = far; row >= near; row--) {
        for (int64_t column = left; column <= right && count < SCATTER_MAX; column++) {
            specks[count] = speck_at(&lattice, column, row, regular);
            vec3s off = glms_vec3_sub(specks[count].at, middle);
            count += fabsf(glms_vec3_dot(off, camera->right)) <= half.x &&
                     fabsf(glms_vec3_dot(off, camera->away)) <= half.y;
        }
    }
    return count;
}

vec3s scenery_spot(const Setting *setting, vec3s at)
{
    at.z = pose_ground_under(setting->pose, at);
    vec3s spot = camera_project(setting->canvas->camera, at);
    spot.y += 0.5F * setting->canvas->camera->upright;
    return spot;
}

void scenery_ridge(const Setting *setting, uint32_t rgb)
{
    const Canvas *canvas = setting->canvas;
    const Camera *camera = canvas->camera;
    Paint paint = canvas_paint(canvas, rgb, false);
    float horizon = scenery_horizon(setting);
    int count = int_min(canvas->area.cols / 2 + 2, PATH_POINTS_MAX);
    vec3s points[PATH_POINTS_MAX];
    for (int i = 0; i < count; i++) {
        float x = (float)(canvas->area.cols + 2) * (float)i / (float)(count - 1) - 1;
        points[i] = camera_ground_point(camera, (x - camera->x) / camera->scale, horizon);
        points[i].z = pose_ground_under(setting->pose, points[i]);
    }
    canvas_path(canvas, points, count, &paint);
}

/* Where the ground is open, its edge would seem to cut through the legs, and stops short of them.
 */
static Extent gap_for_legs(const Setting *setting)
{
    const MotionBounds *bounds = setting->bounds;
    Extent gap = EXTENT_EMPTY;
    if (camera_ground_slope(setting->canvas->camera) < 0.05F || setting->world->instance_count > 1)
        return gap;
    for (int corner = 0; corner < 4; corner++) {
        vec3s at = vec((corner & 1 ? bounds->feet_low : bounds->feet_high).x,
                       (corner & 2 ? bounds->feet_low : bounds->feet_high).y, 0);
        extent_take_in(&gap,
                       camera_project(setting->subject_camera, vec_yaw(at, setting->pose->heading)),
                       6, 0);
    }
    return gap;
}

void scenery_rule(const Setting *setting, float z, Pen pen)
{
    static const uint16_t RULES[] = {
        [CHARSET_ASCII] = '-', [CHARSET_VT100] = u'─', [CHARSET_UNICODE] = u'‾'};
    const Canvas *canvas = setting->canvas;
    vec3s edge = camera_ground_point(canvas->camera, 0, scenery_horizon(setting));
    edge.z = z;
    int row = cell_of(camera_project(canvas->camera, edge).y + 0.25F);
    Cell *cells = canvas_cell(canvas, 0, row), cell = {RULES[canvas->grid->charset], pen};
    Extent gap = stage_has_ground(setting->pose->stage) ? gap_for_legs(setting) : EXTENT_EMPTY;
    for (int col = 0; cells && col < canvas->area.cols; col++)
        if ((float)col < gap.left || (float)col > gap.right)
            cells[col] = cell;
}
