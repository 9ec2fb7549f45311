#include "hud/screen.h"

#include <stdlib.h>

#include "hud/bars.h"
#include "hud/caption.h"
#include "hud/figures.h"
#include "hud/lane_view.h"

struct Screen {
    LaneView views[LANE_MAX];
    Caption captions[LANE_MAX], footer;
    FiguresPanel figures;
};

Screen *screen_create(void)
{
    return allocate(1, sizeof(Screen));
}

void screen_destroy(Screen *screen)
{
    if (!screen)
        return;
    for (int i = 0; i < LANE_MAX; i++) {
        lane_view_destroy(&screen->views[i]);
        caption_destroy(&screen->captions[i]);
    }
    caption_destroy(&screen->footer);
    free(screen);
}

static bool lanes_fit(const ScreenSettings *settings, int lanes, int cols, int rows)
{
    bool fit = lanes == 1;
    for (int across = 1; across <= lanes && !fit; across++)
        fit = tiling_fits(layout_tile(settings, lanes, across, (Rect){0, 0, cols, rows}));
    return fit;
}

bool screen_fits(const ScreenSettings *settings, int lanes, int cols, int rows, Fault *fault)
{
    if (lanes_fit(settings, lanes, cols, rows))
        return true;
    /* The nearest size that will do. */
    for (int more = 1;; more++)
        for (int down = 0; down <= more / 2; down++)
            if (lanes_fit(settings, lanes, cols + more - 2 * down, rows + down))
                return fail(fault, FAULT_USAGE, "%d lanes need %dx%d or more, not %dx%d", lanes,
                            cols + more - 2 * down, rows + down, cols, rows);
}

static void draw_refusal(const ScreenSettings *settings, int lanes, Grid *grid, Rect area)
{
    Fault fault = {0};
    screen_fits(settings, lanes, area.cols, area.rows, &fault);
    const char *text = fault.text;
    for (int row = 0; row < area.rows / 2 + 1 && *text; row++)
        grid_text(grid, area.col, area.row + row, area.cols, words_take(&text, area.cols).text,
                  (Pen){0});
}

/* In real time all lanes have one scale, and otherwise those of the same creature do. */
static float shared_scale(const Comparison *comparison, const float *scales, int index)
{
    float least = scales[index];
    for (int i = 0; i < comparison->count; i++)
        if (comparison->sync == SYNC_TIME ||
            comparison->lanes[i].entry == comparison->lanes[index].entry)
            least = fminf(least, scales[i]);
    return least;
}

/* Forces have one scale in every lane. It is rounded up, so that it holds from stride to stride. */
static void weigh_lanes(Screen *screen, Comparison *comparison, const ScreenLayout *layout)
{
    float peak = 0.1F;
    for (int i = 0; i < comparison->count; i++) {
        Lane *lane = &comparison->lanes[i];
        FootfallRange range = bars_range(comparison, lane, layout->captions[i].area.cols);
        peak = fmaxf(peak, lane_view_weigh(&screen->views[i], lane, range));
    }
    for (int i = 0; i < comparison->count; i++)
        screen->views[i].peak = ceilf(20 * peak) / 20;
}

static void draw_lanes(Screen *screen, const ScreenSettings *settings, Comparison *comparison,
                       const ScreenLayout *layout, Grid *grid)
{
    if (settings->force_plate)
        weigh_lanes(screen, comparison, layout);
    float scales[LANE_MAX] = {0};
    for (int i = 0; comparison->count > 1 && i < comparison->count; i++)
        scales[i] = lane_view_scale(&screen->views[i], &comparison->lanes[i], settings,
                                    layout->pictures[i], grid->aspect);
    for (int i = 0; i < comparison->count; i++) {
        Lane *lane = &comparison->lanes[i];
        ScreenSettings own = *settings;
        own.look.scale = shared_scale(comparison, scales, i);
        Shot shot = {.still = settings->stepping || settings->still,
                     .loop = settings->loop ? fabsf(lane_footfalls(lane)->distance) : 0};
        lane_view_draw(&screen->views[i], lane, &own, shot, grid, layout->pictures[i]);
        Rect bars = caption_draw(&screen->captions[i], &layout->captions[i], settings, comparison,
                                 lane, grid);
        const LaneView *view = &screen->views[i];
        /* Bars that are too wide for their lane have been left no rows. */
        if (bars.rows && bars_rows(lane, bars.cols, settings->force_plate))
            bars_draw(comparison, lane,
                      (BarForces){settings->force_plate ? &view->forces : NULL, view->peak}, grid,
                      bars);
    }
}

void screen_draw(Screen *screen, const ScreenSettings *settings, Comparison *comparison, Grid *grid,
                 Rect area)
{
    area = grid_clip(grid, area);
    if (area.cols == 0)
        return;
    grid_clear(grid, area);
    int lanes = comparison->count;
    float proportions[LANE_MAX];
    for (int i = 0; lanes > 1 && i < lanes; i++)
        proportions[i] = lane_view_proportion(&screen->views[i], &comparison->lanes[i],
                                              &settings->look, grid->aspect);
    ScreenLayout layout = layout_screen(settings, comparison, proportions, area);
    if (layout.pictures->cols)
        draw_lanes(screen, settings, comparison, &layout, grid);
    else
        draw_refusal(settings, lanes, grid, area);
    if (lanes > 1)
        caption_draw(&screen->footer, &layout.footer, settings, comparison, NULL, grid);
    if (layout.panel.cols)
        figures_draw(&screen->figures, comparison, grid, layout.panel);
}
