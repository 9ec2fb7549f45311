/*     ····├walk──────────┤··├trot───▼───┤·├rotary gallop┤···     */
#include "hud/timeline.h"

#include <string.h>

#include "analysis/bouts.h"
#include "hud/chart.h"

bool timeline_is_wanted(const Motion *motion)
{
    const Recording *recording = motion->recording;
    if (!recording || recording->bout_count != 1)
        return recording && recording->bout_count > 1;
    return recording->bouts->end - recording->bouts->start < 0.6 * recording_seconds(recording);
}

static int column_of(const Recording *recording, double seconds, Rect area)
{
    int col = (int)(seconds / recording_seconds(recording) * area.cols);
    return area.col + int_min(int_max(col, 0), area.cols - 1);
}

/* The end of a name tells most: "walk" of a "lateral-sequence singlefoot walk". A lead is left
 * out. */
static void draw_name(const char *name, Grid *grid, Rect room, Pen pen)
{
    char text[GAIT_NAME_SIZE] = "";
    strncat(text, name, strcspn(name, ","));
    const char *shown = text;
    while ((int)strlen(shown) > room.cols && strchr(shown, ' '))
        shown = strchr(shown, ' ') + 1;
    grid_text(grid, room.col, room.row, room.cols, shown, pen);
}

void timeline_draw(const Moment *now, Grid *grid, Rect area)
{
    const Recording *recording = now->cue.motion->recording;
    double seconds = moment_in_recording(now);
    const Bout *present = recording_bout_at(recording, seconds);
    for (int col = 0; col < area.cols; col++)
        grid_put(grid, area.col + col, area.row, u'·', grid_pen(grid, FAINT_RGB));
    for (const Bout *bout = recording->bouts; bout < recording->bouts + recording->bout_count;
         bout++) {
        int first = column_of(recording, bout->start, area);
        int last = column_of(recording, bout->end, area);
        Pen pen = bout == present ? grid_pen(grid, STANCE_RGB) : (Pen){0};
        for (int col = first; col <= last; col++)
            grid_put(grid, col, area.row, col == first ? u'├' : col == last ? u'┤' : u'─', pen);
        draw_name(bout->metrics.name, grid, (Rect){first + 1, area.row, last - first - 1, 1}, pen);
    }
    Cell *cursor = grid_cell(grid, column_of(recording, seconds, area), area.row);
    cursor->pen.attributes = CELL_REVERSE;
    if (cursor->glyph < 'a' || cursor->glyph > 'z')
        *cursor = (Cell){charset_glyph(grid->charset, u'▼'), (Pen){0}};
}
