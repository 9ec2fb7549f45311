/* The panel of figures. */
#include "hud/figures.h"

#include <stdio.h>
#include <string.h>

#include "analysis/bouts.h"
#include "hud/words.h"

enum { VALUE_COL = 12, NAME_ROWS = 2 };

MetricText metric_text(const GaitMetrics *metrics, Metric metric)
{
    const struct {
        const char *name, *unit;
        float value;
    } all[METRIC_COUNT] = {
        [METRIC_SPEED] = {"speed", " m/s", metrics->speed},
        [METRIC_STRIDE] = {"stride", " m", metrics->stride},
        [METRIC_FREQUENCY] = {"frequency", " Hz", metrics->frequency},
        [METRIC_DUTY] = {"duty", "", metrics->duty},
        [METRIC_LIMB_PHASE] = {"limb phase", "", gait_point(metrics).limb_phase},
        [METRIC_SUSPENSION] = {"suspension", "", metrics->suspension},
        [METRIC_FROUDE] = {"Froude", "", metrics->froude},
    };
    MetricText reading = {all[metric].name, "n/a"};
    float value = fabsf(all[metric].value) < 1e-4F ? 0 : all[metric].value;
    bool share = metric >= METRIC_DUTY && metric <= METRIC_SUSPENSION;
    if (isfinite(value))
        snprintf(reading.value, sizeof reading.value, "%.*f%s",
                 share ? 2 : words_decimals(value, 2), value, all[metric].unit);
    return reading;
}

GaitMetrics metrics_of_lane(Lane *lane)
{
    const Cue *cue = &player_now(lane->player)->cue;
    GaitMetrics metrics = metrics_of_motion(cue->motion, lane_footfalls(lane));
    metrics.froude *= GRAVITY / cue_gravity(cue);
    return metrics;
}

GaitMetrics present_metrics(Lane *lane)
{
    const Moment *now = player_now(lane->player);
    const Recording *recording = now->cue.motion->recording;
    const Bout *bout = recording ? recording_bout_at(recording, moment_in_recording(now)) : NULL;
    return bout ? metrics_at_pace(bout->metrics, now->cue.pace) : metrics_of_lane(lane);
}

static void measure_gaits(FiguresPanel *panel, const Lane *lane)
{
    panel->gaits_serial = lane->serial;
    for (int i = 0; i < lane->creature->motion_count; i++) {
        const Motion *motion = &lane->creature->motions[i];
        panel->gaits[i] = (GaitPoint){.limb_phase = NAN};
        if (motion->role != ROLE_GAIT || motion->hidden || motion->recording)
            continue;
        Cue cue = cue_for(motion, 0);
        Player *player = player_create(lane->creature, &cue);
        GaitMetrics metrics = metrics_of_motion(motion, player_footfalls(player));
        panel->gaits[i] = gait_point(&metrics);
        panel->gaits[i].name = motion->name;
        player_destroy(player);
    }
}

static bool is_on_show(const Comparison *comparison, const char *creature, const char *motion)
{
    for (int i = 0; i < comparison->count; i++) {
        const Moment *now = player_now(comparison->lanes[i].player);
        if (strcmp(now->creature->name, creature) == 0 &&
            strcmp(now->cue.motion->name, motion) == 0 && !cue_is_tuned(&now->cue))
            return true;
    }
    return false;
}

static void draw_plot(FiguresPanel *panel, Comparison *comparison, Grid *grid, Rect area)
{
    GaitPoint points[MOTION_MAX + LANE_MAX];
    const Lane *chosen = comparison_chosen(comparison);
    if (panel->gaits_serial != chosen->serial)
        measure_gaits(panel, chosen);
    int count = 0, placed = 0;
    for (int i = 0; i < chosen->creature->motion_count; i++)
        if (!is_on_show(comparison, chosen->creature->name, chosen->creature->motions[i].name))
            points[count++] = panel->gaits[i];
    for (int i = 0; i < comparison->count; i++) {
        GaitMetrics metrics = present_metrics(&comparison->lanes[i]);
        points[count] = gait_point(&metrics);
        points[count++].glyph = comparison->count > 1 ? (uint32_t)('1' + i) : 0;
        placed += !isnan(metrics.limb_phase);
    }
    if (placed)
        hildebrand_draw(points, count, grid, area);
}

/* A long name is broken before its lead, if it has one. */
static Words take_name(const char **name, int cols)
{
    const char *comma = strchr(*name, ',');
    bool at_comma = comma && comma - *name < cols && grid_text_width(*name) > cols;
    return words_take(name, at_comma ? (int)(comma - *name) + 1 : cols);
}

void figures_draw(FiguresPanel *panel, Comparison *comparison, Grid *grid, Rect area)
{
    GaitMetrics measured = present_metrics(comparison_chosen(comparison)), *metrics = &measured;
    int row = area.row, end = area.row + area.rows;
    const char *name = metrics->name;
    /* A short name leaves its second row empty, so that nothing moves as the name changes. */
    int least_rows = area.rows >= NAME_ROWS + METRIC_COUNT ? NAME_ROWS : 1;
    while (row < end && (*name || row < area.row + least_rows))
        grid_text(grid, area.col, row++, area.cols, take_name(&name, area.cols).text,
                  (Pen){.attributes = CELL_BOLD});
    for (int i = 0; i < METRIC_COUNT && row < end; i++, row++) {
        MetricText reading = metric_text(metrics, (Metric)i);
        grid_text(grid, area.col, row, VALUE_COL, reading.name, (Pen){0});
        grid_text(grid, area.col + VALUE_COL, row, area.cols - VALUE_COL, reading.value, (Pen){0});
    }
    draw_plot(panel, comparison, grid, (Rect){area.col, row, area.cols, end - row});
}
