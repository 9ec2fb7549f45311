/* The stages with no ground: open water, and a drop of it under a microscope. */
#include "render/line/painter.h"
#include "render/scenery/scenery.h"

static const uint32_t WATER_RGB = 0x5FAFD7, DEEP_RGB = 0x5F87AF, SPECK_RGB = 0x87875F,
                      RIM_RGB = 0x6C6C6C;

enum { DROPS = 3, BUBBLES = 2, RIM_POINTS = 41 };

/* Spray and bubbles keep time by the distance swum, so that they loop when the stroke does. */
static float cycle(const Setting *setting, float hip_heights, float offset)
{
    float pitch = scenery_pitch(setting, hip_heights * setting->rig->hip_height);
    return wrap_phase(setting->pose->travel / pitch + offset);
}

static void draw_splash(const Setting *setting, vec3s foot, Pen pen)
{
    const Canvas *canvas = setting->canvas;
    float hip = setting->rig->hip_height;
    for (int drop = 0; drop < DROPS; drop++) {
        float age = cycle(setting, 0.3F, 0.37F * (float)drop), angle = 2.4F * (float)drop;
        vec3s at = vec_along(foot, vec(cosf(angle), sinf(angle), 0), hip * (0.1F + 0.2F * age));
        at.z = hip * (0.02F + 0.8F * age * (1 - age));
        canvas_stamp(canvas, camera_project(canvas->camera, at), u"'°."[drop], pen);
    }
}

/* They are left behind, and rise. */
static void draw_bubbles(const Setting *setting, vec3s foot, int number, Pen pen)
{
    const Canvas *canvas = setting->canvas;
    vec3s wake = vec_yaw(vec(-0.5F * setting->rig->hip_height, 0, 0), setting->pose->heading);
    wake.z = -0.7F * foot.z;
    for (int bubble = 0; bubble < BUBBLES; bubble++) {
        float age = cycle(setting, 0.5F, (float)bubble / BUBBLES + 0.13F * (float)number);
        vec3s spot = camera_project(canvas->camera, vec_along(foot, wake, 0.2F + age * 0.8F));
        canvas_stamp(canvas, spot, age < 0.5F ? u'°' : 'o', pen);
    }
}

static void draw_ripples(const Setting *setting, Pen pen)
{
    const Canvas *canvas = setting->canvas;
    Speck specks[SCATTER_MAX];
    int count = scenery_scatter(setting, 1.7F, false, specks);
    Pen deep = grid_pen(canvas->grid, DEEP_RGB);
    for (const Speck *speck = specks; speck < specks + count; speck++) {
        canvas_write(canvas, scenery_spot(setting, speck->at), speck->luck & 1 ? u"~~" : u"~~~",
                     pen);
        if (camera_looks_down(canvas->camera))
            continue;
        /* Motes give depth to the water, and rise as they are passed by one who comes head on. */
        vec3s spot = camera_project(canvas->camera, speck->at);
        float below = (float)canvas->area.rows - spot.y - 1;
        spot.y += 1 + below * wrap_phase((float)(speck->luck >> 8) / 256 +
                                         camera_distance(canvas->camera, speck->at) /
                                             scenery_unit(setting) / 4);
        canvas_stamp(canvas, spot, u'·', deep);
    }
}

void stage_water(const Setting *setting)
{
    const Canvas *canvas = setting->canvas;
    const Rig *rig = setting->rig;
    Pen pen = grid_pen(canvas->grid, WATER_RGB);
    scenery_rule(setting, 0, pen);
    draw_ripples(setting, pen);
    for (int foot = 0; foot < rig->foot_count && !setting->shot->plate; foot++) {
        /* Bubbles do not follow the limb, but rise from where it mostly is. */
        int joint = rig->feet[foot].joint;
        vec3s at = setting->pose->at[joint];
        vec3s usual = vec_yaw(setting->bounds->usual.at[joint], setting->pose->heading);
        if (fabsf(at.z) < 0.1F * rig->hip_height)
            draw_splash(setting, at, pen);
        if (usual.z < 0)
            draw_bubbles(setting, usual, foot, pen);
    }
}

/* The edge of the microscope's round field, of that radius in columns. */
static void draw_rim(const Canvas *canvas, float radius)
{
    Paint paint = canvas_paint(canvas, RIM_RGB, false);
    LineVertex rim[RIM_POINTS];
    for (int i = 0; i < RIM_POINTS; i++) {
        float angle = TAU * (float)i / (RIM_POINTS - 1);
        rim[i] = (LineVertex){
            vec((float)canvas->area.cols / 2 + radius * sinf(angle),
                (float)canvas->area.rows / 2 + radius * cosf(angle) / canvas->camera->aspect, 0),
            &paint};
    }
    canvas->painter->line(canvas, rim, RIM_POINTS);
}

void stage_slide(const Setting *setting)
{
    const Canvas *canvas = setting->canvas;
    const Camera *camera = canvas->camera;
    if (setting->shot->plate)
        return;
    float radius =
        fmaxf((float)canvas->area.cols / 2 - 2, 0.7F * (float)canvas->area.rows * camera->aspect);
    draw_rim(canvas, radius);

    Speck specks[SCATTER_MAX];
    float reach = motion_bounds_reach(setting->bounds);
    int count = scenery_scatter(setting, 0.7F * reach / scenery_unit(setting), false, specks);
    double time = setting->shot->loop > 0 ? 0 : setting->pose->time;
    Pen pen = grid_pen(canvas->grid, SPECK_RGB);
    for (const Speck *speck = specks; speck < specks + count; speck++) {
        float drift = TAU * wrap_phase(time / 11 + speck->luck / 97.0);
        vec3s at = vec_along(speck->at, vec(cosf(drift), sinf(drift), 0), reach / 16);
        at.z = reach * ((float)(speck->luck >> 8) / 256 - 0.5F);
        vec3s spot = camera_project(camera, at);
        if (hypotf(spot.x - (float)canvas->area.cols / 2,
                   (spot.y - (float)canvas->area.rows / 2) * camera->aspect) < radius - 2)
            canvas_stamp(canvas, spot, u"·.°·o.,·"[speck->luck % 8], pen);
    }
}
