/* A treadmill in a laboratory. It turns with the creature, and its belt and rollers are driven by
 * the distance travelled, so a planted foot keeps its place on the belt. */
#include "render/scenery/scenery.h"

static const uint32_t FRAME_RGB = 0x8A8A8A, BELT_RGB = 0x5FAFAF, TINT_RGB = 0x5F8787;

static const uint16_t MONITOR[][11] = {
    u"┌────────┐",
    u"│_/\\_/\\__│",
    u"└───┬┬───┘",
};

typedef struct Mill {
    const Setting *setting;
    Canvas canvas;               /* with the subject's camera */
    float centre, length, width; /* along the creature; from the middle to an end, and to a side */
    float depth;
    float across, ahead; /* how far it points to the right, and away */
    Paint frame, belt;
} Mill;

static vec3s on_mill(const Mill *mill, float forward, float left, float up)
{
    vec3s at = vec_yaw(vec(mill->centre + forward, left, up), mill->setting->pose->heading);
    at.z += pose_ground_under(mill->setting->pose, at);
    return at;
}

static vec3s spot_on_mill(const Mill *mill, float forward, float left, float up)
{
    return camera_project(mill->canvas.camera, on_mill(mill, forward, left, up));
}

/* Its top, and those of its four sides that face the viewer. */
static void draw_deck(const Mill *mill)
{
    float x = mill->length, y = mill->width;
    const vec3s top[] = {on_mill(mill, -x, -y, 0), on_mill(mill, x, -y, 0), on_mill(mill, x, y, 0),
                         on_mill(mill, -x, y, 0), on_mill(mill, -x, -y, 0)};
    const float facing[] = {mill->across, -mill->ahead, -mill->across, mill->ahead};
    vec3s down = vec(0, 0, -mill->depth);
    for (int i = 0; i < COUNT_OF(facing); i++) {
        const vec3s side[] = {top[i], glms_vec3_add(top[i], down), glms_vec3_add(top[i + 1], down),
                              top[i + 1]};
        if (facing[i] * mill->canvas.camera->upright > 0.4F)
            canvas_path(&mill->canvas, side, COUNT_OF(side), &mill->frame);
        canvas_line(&mill->canvas, top[i], top[i + 1], &mill->frame);
    }
}

/* Seen from above, the belt has a tone, which says that it is a surface. */
static void tint_belt(const Mill *mill)
{
    const Canvas *canvas = &mill->canvas;
    vec3s middle = spot_on_mill(mill, 0, 0, 0);
    vec3s ahead = glms_vec3_sub(spot_on_mill(mill, mill->length, 0, 0),
                                spot_on_mill(mill, -mill->length, 0, 0));
    vec3s aside = glms_vec3_sub(spot_on_mill(mill, 0, mill->width, 0),
                                spot_on_mill(mill, 0, -mill->width, 0));
    float area = ahead.x * aside.y - ahead.y * aside.x;
    Pen pen = grid_pen(canvas->grid, TINT_RGB);
    for (int row = 0; fabsf(area) > 1 && row < canvas->area.rows; row++) {
        for (int col = 0; col < canvas->area.cols; col++) {
            float x = (float)col + 0.5F - middle.x, y = (float)row + 0.5F - middle.y;
            if (glm_max(fabsf(x * aside.y - y * aside.x), fabsf(x * ahead.y - y * ahead.x)) <
                fabsf(area) / 2)
                canvas_put(canvas, col, row, u'░', pen);
        }
    }
}

/* Slats, on the belt or, where that is edge on, along its edge. */
static void draw_belt(const Mill *mill)
{
    const Setting *setting = mill->setting;
    const Camera *camera = mill->canvas.camera;
    float pitch = scenery_pitch(setting, fmaxf(setting->rig->hip_height / 2, 5 / camera->scale));
    float first = -mill->length + pitch * wrap_phase(-setting->pose->travel / pitch);
    float deep = fabsf(mill->width * mill->across) + fabsf(mill->length * mill->ahead);
    int tracks = deep * camera_ground_slope(camera) * camera->scale > camera->aspect;
    for (int slat = 0; first + (float)slat * pitch < mill->length; slat++) {
        for (int track = -tracks; track <= tracks; track++) {
            vec3s spot = spot_on_mill(mill, first + (float)slat * pitch,
                                      0.6F * mill->width * (float)track, 0);
            spot.y += tracks ? 0 : 0.5F;
            canvas_stamp(&mill->canvas, spot, '=', paint_pen(&mill->belt));
        }
    }
}

static void draw_rollers(const Mill *mill)
{
    const Camera *camera = mill->canvas.camera;
    float span = mill->length - mill->depth / 2;
    int gaps = (int)fminf(2 * span * fabsf(mill->across) * camera->scale / 9, 5);
    /* A spoke looks the same after half a turn. */
    double half_turns =
        mill->setting->pose->travel / scenery_pitch(mill->setting, PI * mill->depth / 2);
    uint16_t spoke = u"|\\-/"[(int)(4 * wrap_phase(mill->across > 0 ? half_turns : -half_turns))];
    for (int i = 0; gaps > 0 && camera_ground_slope(camera) < 0.1F && i <= gaps; i++) {
        vec3s spot = spot_on_mill(mill, span * (2 * (float)i / (float)gaps - 1),
                                  copysignf(mill->width, -mill->across), -0.55F * mill->depth);
        spot.x--;
        canvas_write(&mill->canvas, spot, (uint16_t[]){'(', spoke, ')', 0}, paint_pen(&mill->belt));
    }
}

/* The post and its console, at the front, on the side where they are clear of the creature. */
static void draw_console(const Mill *mill)
{
    float hip = mill->setting->rig->hip_height;
    float y = copysignf(mill->width, mill->ahead > 0.3F ? -mill->across : mill->across);
    vec3s top = on_mill(mill, mill->length, y, 1.1F * hip);
    canvas_line(&mill->canvas, on_mill(mill, mill->length, y, 0), top, &mill->frame);
    vec3s spot = camera_project(mill->canvas.camera, top);
    spot.x -= 2;
    canvas_write(&mill->canvas, spot, u"[::]", paint_pen(&mill->frame));
}

/* The monitor hangs on the far wall, and leaves the picture with it as the camera rises. */
static void draw_laboratory(const Mill *mill)
{
    const Setting *setting = mill->setting;
    const Camera *camera = setting->canvas->camera;
    if (camera_ground_slope(camera) < 0.02F && terrain_is_flat(&setting->pose->terrain))
        scenery_rule(setting, -mill->depth, paint_pen(&mill->frame));
    float spare = (float)setting->canvas->area.cols / 2 - mill->length * camera->scale;
    float top = 1 - scenery_horizon(setting) * camera->rise * camera->scale / camera->aspect;
    for (int row = 0; spare > COUNT_OF(MONITOR[0]) && row < COUNT_OF(MONITOR); row++)
        canvas_write(setting->canvas, vec(1, top + (float)row, 0), MONITOR[row],
                     paint_pen(&mill->frame));
}

void stage_treadmill(const Setting *setting)
{
    const Canvas *canvas = setting->canvas;
    const MotionBounds *bounds = setting->bounds;
    float hip = setting->rig->hip_height, row = canvas->camera->aspect / canvas->camera->scale;
    float turn = setting->pose->heading - canvas->camera->azimuth;
    Mill mill = {setting,
                 *canvas,
                 (bounds->feet_low.x + bounds->feet_high.x) / 2,
                 (bounds->feet_high.x - bounds->feet_low.x) / 2 + 0.6F * hip,
                 glm_max(0.45F * hip, 1.2F * bounds->feet_high.y),
                 row * fmaxf(roundf(TREADMILL_DEPTH * hip / row), 1),
                 cosf(turn),
                 sinf(turn),
                 canvas_paint(canvas, FRAME_RGB, false),
                 canvas_paint(canvas, BELT_RGB, false)};
    /* Edge on, perspective would only make it lopsided. */
    Camera camera = *setting->subject_camera;
    camera.convergence *= glm_clamp_zo(10 * camera_ground_slope(&camera));
    mill.canvas.camera = &camera;
    if (!setting->shot->plate) {
        draw_laboratory(&mill);
        draw_console(&mill);
    }
    draw_deck(&mill);
    if (camera_looks_down(&camera))
        tint_belt(&mill);
    draw_belt(&mill);
    draw_rollers(&mill);
}
