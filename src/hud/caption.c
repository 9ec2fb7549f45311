/* Lettering the words takes a tenth of a frame's time, and while a creature plays they seldom
 * change. So they are lettered on a grid of their own, which is kept. */
#include "hud/caption.h"

#include <stdio.h>
#include <string.h>

#include "hud/status.h"

static const uint32_t HINT_RGB = 0x808080;

void caption_destroy(Caption *caption)
{
    if (caption->lettered.cells)
        grid_destroy(&caption->lettered);
}

static void fit(Caption *caption, int cols, int rows, const Grid *grid)
{
    Grid *own = &caption->lettered;
    if (own->cols == cols && own->rows == rows && own->charset == grid->charset &&
        own->palette == grid->palette)
        return;
    grid_destroy(own);
    *own = grid_create(cols, rows, grid->charset, grid->palette);
    caption->state.still = false;
}

static CaptionState state_of(const CaptionLayout *layout, const ScreenSettings *settings,
                             Comparison *comparison, const Lane *lane)
{
    const Lane *told = lane ? lane : comparison_chosen(comparison);
    return (CaptionState){.serial = told->serial,
                          .lanes = comparison->count,
                          .chosen = comparison->chosen,
                          .status_rows = layout->status_rows,
                          .sync = comparison->sync,
                          .cue = player_now(told->player)->cue,
                          .slowness = settings->slowness,
                          .still = status_is_still(settings, comparison, lane)};
}

static bool says_the_same(const CaptionState *a, const CaptionState *b)
{
    return a->still && b->still && a->serial == b->serial && a->lanes == b->lanes &&
           a->chosen == b->chosen && a->status_rows == b->status_rows && a->sync == b->sync &&
           a->slowness == b->slowness && cue_equals(&a->cue, &b->cue);
}

/* A long message runs on into a second row, and pushes the hint out. Returns the status's rows. */
static int letter(Caption *caption, const CaptionLayout *layout, const ScreenSettings *settings,
                  Comparison *comparison, Lane *lane)
{
    Grid *own = &caption->lettered;
    grid_clear(own, (Rect){0, 0, own->cols, own->rows});
    Rect area = {0, 0, layout->area.cols, own->rows};
    int rows = layout->status_rows ? status_draw(settings, comparison, lane, own, area) : 0;
    if (rows < own->rows)
        grid_text(own, 0, rows, own->cols, words_shorten(caption->hint.text, own->cols).text,
                  grid_pen(own, HINT_RGB));
    return rows;
}

Rect caption_draw(Caption *caption, const CaptionLayout *layout, const ScreenSettings *settings,
                  Comparison *comparison, Lane *lane, Grid *grid)
{
    Rect area = layout->area;
    if (area.cols <= 0 || area.rows == 0)
        return (Rect){0};
    Grid *own = &caption->lettered;
    fit(caption, int_max(area.cols, layout->hint_cols), layout->status_rows + layout->hint_rows,
        grid);
    CaptionState state = state_of(layout, settings, comparison, lane);
    const char *hint = layout->hint_rows ? settings->hint : "";
    if (!says_the_same(&state, &caption->state) || strcmp(caption->hint.text, hint) != 0) {
        snprintf(caption->hint.text, sizeof caption->hint.text, "%s", hint);
        caption->state = state;
        caption->status_rows = letter(caption, layout, settings, comparison, lane);
    }
    for (int row = 0; row < own->rows; row++) {
        bool hint_row = row >= caption->status_rows;
        memcpy(grid_cell(grid, area.col, area.row + row + (hint_row ? layout->bars_rows : 0)),
               grid_cell(own, 0, row), (size_t)(hint_row ? own->cols : area.cols) * sizeof(Cell));
    }
    return (Rect){area.col, area.row + caption->status_rows, area.cols, layout->bars_rows};
}
