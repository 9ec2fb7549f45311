/* The stages that are only ground: grass, a floor, snow and ice. */
#include "render/scenery/scenery.h"

enum { TUFT_KINDS = 4 };

typedef struct Ground {
    uint32_t rgb;
    float spacing; /* of its marks, in units */
    bool regular;  /* they are in rows, like the corners of tiles */
    bool standing; /* they stand on it, rather than lie in it */
    uint16_t marks[TUFT_KINDS][4];
    uint16_t print; /* 0 if it takes none */
} Ground;

static const Ground GROUNDS[STAGE_COUNT] = {
    [STAGE_GRASS] = {0x5F875F, 1.8F, false, true, {u"v", u",", u"w", u"v"}, '"'},
    [STAGE_SKY] = {0x5F875F, 1.8F, false, true, {u"v", u",", u"w", u"v"}, 0},
    [STAGE_FLOOR] = {0x808080, 1.5F, true, false, {u"+", u"+", u"+", u"+"}, 0},
    [STAGE_SNOW] = {0x87AFD7, 1.6F, false, true, {u"*", u".", u"..", u"."}, 'u'},
    [STAGE_ICE] = {0x5FAFD7, 1.7F, false, false, {u"//", u"/", u"-", u"--"}, '='},
};

static const uint32_t SHADOW_RGB = 0x6C6C6C;
static const float SHUTTER = 1 / 24.0F, SHORTEST_STREAK = 8; /* seconds, and columns */

/* It says that the creature is in the air, so it is cast only then. */
static void draw_shadow(const Setting *setting)
{
    const Canvas *canvas = setting->canvas;
    const Camera *camera = canvas->camera;
    const Pose *pose = setting->pose;
    if (pose->contacts || setting->rig->foot_count == 0 ||
        pose->at[0].z < setting->rig->hip_height / 2)
        return;
    vec3s centre = scenery_spot(setting, vec(pose->at[0].x, pose->at[0].y, 0));
    float length = 0.4F * motion_bounds_reach(setting->bounds) * camera->scale,
          breadth = 0.4F * length;
    float across = glm_lerp(breadth, length, fabsf(cosf(pose->heading - camera->azimuth)));
    float down = glm_lerp(breadth, length, fabsf(sinf(pose->heading - camera->azimuth))) *
                 camera_ground_slope(camera) / camera->aspect;
    Pen pen = grid_pen(canvas->grid, SHADOW_RGB);
    uint32_t glyph = camera_ground_slope(camera) > 0.05F        ? u'░'
                     : canvas->grid->charset == CHARSET_UNICODE ? u'▔'
                                                                : '=';
    for (int row = -(int)down; row <= (int)down; row++) {
        float share = (float)row / (down + 0.5F);
        int half = (int)(across * sqrtf(1 - share * share));
        for (int col = -half; col <= half; col++)
            canvas_put(canvas, cell_of(centre.x) + col, cell_of(centre.y) + row, glyph, pen);
    }
}

/* Seen from above, a mark that would jump far from one frame to the next is drawn out into a
 * streak, as a camera's shutter would leave it. False if it is too slow for that. */
static bool draw_streak(const Setting *setting, vec3s at)
{
    const Canvas *canvas = setting->canvas;
    float length = SHUTTER * setting->pose->speed;
    if (canvas->camera->rise < 0.25F || length * canvas->camera->scale < SHORTEST_STREAK)
        return false;
    Paint paint = canvas_paint(canvas, SHADOW_RGB, false);
    vec3s ends[] = {at, glms_vec3_add(at, vec_yaw(vec(-length, 0, 0), setting->pose->heading))};
    for (int i = 0; i < COUNT_OF(ends); i++)
        ends[i].z = pose_ground_under(setting->pose, ends[i]);
    canvas_path(canvas, ends, COUNT_OF(ends), &paint);
    return true;
}

static void draw_marks(const Setting *setting, const Ground *ground, Pen pen)
{
    const Canvas *canvas = setting->canvas;
    Speck specks[SCATTER_MAX];
    int count = scenery_scatter(setting, ground->spacing, ground->regular, specks);
    for (const Speck *speck = specks; speck < specks + count; speck++) {
        if (draw_streak(setting, speck->at))
            continue;
        vec3s spot = scenery_spot(setting, speck->at);
        spot.y -= ground->standing ? canvas->camera->upright : 0;
        canvas_write(canvas, spot, ground->marks[speck->luck % TUFT_KINDS], pen);
    }
    /* Prints come and go, so they would show the seam of a loop. Edge on, they do not show. */
    const Pose *pose = setting->pose;
    if (!ground->print || setting->shot->loop > 0 || camera_ground_slope(canvas->camera) <= 0.1F)
        return;
    float horizon = scenery_horizon(setting);
    for (int i = 0; i < pose->print_count; i++)
        if (glms_vec3_dot(pose->prints[i], canvas->camera->away) < horizon &&
            !draw_streak(setting, pose->prints[i]))
            canvas_stamp(canvas, scenery_spot(setting, pose->prints[i]), ground->print, pen);
}

void stage_ground(const Setting *setting)
{
    const Canvas *canvas = setting->canvas;
    const Ground *ground = &GROUNDS[setting->pose->stage];
    Pen pen = grid_pen(canvas->grid, ground->rgb);
    bool own = !setting->world->landscape.scene;
    if (own && terrain_is_flat(&setting->pose->terrain))
        scenery_rule(setting, 0, pen);
    else if (own)
        scenery_ridge(setting, ground->rgb);
    if (own && !setting->shot->plate)
        draw_marks(setting, ground, pen);
    if (setting->world->instance_count == 1)
        draw_shadow(setting);
}
