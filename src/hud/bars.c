/* The bars show the contacts as they are played. Every mark has a glyph of its own, so that they
 * read without colour and in any charset:
 *
 *     LH ━━━━━━━━━━━━━━··········│·······
 *     RH ··················━━━━━━█━━━━━··  down
 *        0      ◆      ~~~~      ▲            ◆ a key frame, ~ suspension
 */
#include "hud/chart.h"

#include "analysis/metrics.h"
#include "hud/timeline.h"
#include "hud/words.h"

enum {
    LABEL_MAX_COLS = 12,
    MIN_TRACK_COLS = 12,
    NOTE_GAP = 2,
    COLS_TO_A_SECOND = 10 /* a recording is never packed tighter */
};

static const uint32_t AIRBORNE_RGB = 0x00AFD7;

static int label_cols(const Rig *rig, bool forces)
{
    int widest = forces ? 2 : 0;
    for (int foot = 0; foot < rig->foot_count; foot++)
        widest = int_max(widest, grid_text_width(rig->feet[foot].label));
    return int_min(widest, LABEL_MAX_COLS) + 1;
}

/* Room for "airborne" or, with forces, for a number with or without its words. */
static int note_cols(int cols, bool forces)
{
    return forces && cols >= 64 ? 23 : cols >= 40 ? 10 : forces && cols >= 28 ? 6 : 0;
}

/* A multiple of four, so that the quarters fall on columns. */
static int track_cols(int labels, int cols, bool forces)
{
    return (cols - labels - note_cols(cols, forces)) / 4 * 4;
}

int bars_rows(Lane *lane, int cols, bool force_plate)
{
    const Rig *rig = lane_footfalls(lane)->rig;
    if (track_cols(label_cols(rig, false), cols, false) < MIN_TRACK_COLS)
        return 0;
    return timeline_is_wanted(player_now(lane->player)->cue.motion) + rig->foot_count + 1 +
           (force_plate && lane_has_forces(lane) ? ENERGY_ROWS : 0);
}

int bars_pages(Player *player, int cols)
{
    const Footfalls *footfalls = player_footfalls(player);
    if (footfalls->cyclic)
        return 1;
    int track = int_max(track_cols(label_cols(footfalls->rig, false), cols, false), 1);
    double pages = footfalls->seconds * COLS_TO_A_SECOND / (float)track;
    /* However slow its frames, a page holds a good number of them. */
    return (int)fmax(1, fmin(ceil(pages), floor(footfalls->count / (double)MIN_TRACK_COLS)));
}

FootfallRange bars_range(Comparison *comparison, Lane *lane, int cols)
{
    if (comparison->count > 1)
        return comparison_range(comparison, lane);
    /* A step lands on a stride's start only to within rounding. */
    double pages = bars_pages(lane->player, cols);
    double page = floor((player_now(lane->player)->strides + 1e-6) * pages);
    return (FootfallRange){page / pages, (page + 1) / pages};
}

static Chart chart_of(const Footfalls *footfalls, const Motion *motion, int labels, bool forces,
                      Grid *grid, Rect area)
{
    labels = int_min(labels, area.cols - MIN_TRACK_COLS);
    return (Chart){
        .footfalls = footfalls,
        .motion = motion,
        .grid = grid,
        .track = {area.col + labels, area.row, track_cols(labels, area.cols, forces),
                  footfalls->rig->foot_count + (forces ? ENERGY_ROWS : 0)},
        .label_col = area.col,
        .note_cols = int_max(note_cols(area.cols, forces) - NOTE_GAP, 0),
        .by_phase = footfalls->cyclic,
    };
}

int chart_column(const Chart *chart, double share)
{
    double along = (share - chart->from) / (chart->to - chart->from) * chart->track.cols;
    return chart->track.col + int_min(int_max((int)(along + 0.01), 0), chart->track.cols - 1);
}

FootSet chart_contacts(const Chart *chart, int offset)
{
    double share = chart->from + (chart->to - chart->from) * (offset + 0.5) / chart->track.cols;
    int count = chart->footfalls->count;
    return count ? chart->footfalls->samples[(int)((share - floor(share)) * count)] : 0;
}

void chart_label(const Chart *chart, int row, const char *label, Pen pen)
{
    int cols = chart->track.col - chart->label_col - 1;
    grid_text(chart->grid, chart->label_col, chart->track.row + row, cols,
              grid_text_width(label) <= cols ? label : words_shorten(label, cols).text, pen);
}

void chart_note(const Chart *chart, int row, const char *note, Pen pen)
{
    if (grid_text_width(note) <= chart->note_cols)
        grid_text(chart->grid, chart->track.col + chart->track.cols + NOTE_GAP,
                  chart->track.row + row, chart->note_cols, note, pen);
}

static void draw_labels(const Chart *chart, FootSet highlighted)
{
    Pen down = grid_pen(chart->grid, STANCE_RGB);
    down.attributes = CELL_REVERSE;
    for (int foot = 0; foot < chart->footfalls->rig->foot_count; foot++)
        chart_label(chart, foot, chart->footfalls->rig->feet[foot].label,
                    foot_in(highlighted, foot) ? down : (Pen){0});
}

static void draw_stances(const Chart *chart, FootSet highlighted)
{
    Grid *grid = chart->grid;
    Pen bright = grid_pen(grid, STANCE_RGB), faint = grid_pen(grid, FAINT_RGB);
    for (int i = 0; i < chart->track.cols; i++) {
        FootSet contacts = chart_contacts(chart, i);
        for (int foot = 0; foot < chart->track.rows; foot++) {
            bool down = foot_in(contacts, foot);
            grid_put(grid, chart->track.col + i, chart->track.row + foot, down ? u'━' : u'·',
                     !down                        ? faint
                     : foot_in(highlighted, foot) ? bright
                                                  : (Pen){0});
        }
    }
}

/* What a row's being on means. Along a spine, it is that the wave is bearing the joint left. */
static const char *note_for(const Motion *motion, const Rig *rig)
{
    bool swims = !stage_has_ground(motion->stage);
    if (motion->glides && rig->limb_count == 0 && (swims || motion->role == ROLE_GAIT))
        return "left";
    return swims ? "stroke" : "down";
}

static void draw_cursor(const Chart *chart, int col, FootSet contacts)
{
    Grid *grid = chart->grid;
    Pen stance = grid_pen(grid, STANCE_RGB);
    for (int foot = 0; foot < chart->track.rows; foot++) {
        bool down = foot_in(contacts, foot);
        grid_put(grid, col, chart->track.row + foot, down ? u'█' : u'│', down ? stance : (Pen){0});
        if (down)
            chart_note(chart, foot, note_for(chart->motion, chart->footfalls->rig), stance);
    }
    if (!contacts && footfalls_bear_weight(chart->motion, chart->footfalls))
        chart_note(chart, chart->track.rows, "airborne", grid_pen(grid, AIRBORNE_RGB));
}

/* A recording's axis goes by the file's own clock. */
static double clock_zero(const Motion *motion)
{
    return motion->recording ? -motion->recording->start / recording_seconds(motion->recording) : 0;
}

void bars_draw(Comparison *comparison, Lane *lane, BarForces forces, Grid *grid, Rect area)
{
    Moment now = *player_now(lane->player);
    bool loaded = forces.forces && forces.forces->known, alone = comparison->count == 1;
    if (timeline_is_wanted(now.cue.motion)) {
        timeline_draw(&now, grid, area);
        area.row++;
    }
    /* Every lane's track starts in the same column, so that their cursors line up. */
    int labels = 0;
    for (int i = 0; i < comparison->count; i++)
        labels =
            int_max(labels, label_cols(lane_footfalls(&comparison->lanes[i])->rig, forces.forces));
    Chart chart = chart_of(lane_footfalls(lane), now.cue.motion, labels, forces.forces, grid, area);
    chart.track.rows -= forces.forces && !loaded ? ENERGY_ROWS : 0;
    FootfallRange range = bars_range(comparison, lane, area.cols);
    chart.from = range.from;
    chart.to = range.to;
    chart.zero = alone ? floor(range.from) + clock_zero(now.cue.motion) : range.from;
    chart.by_phase = alone ? chart.by_phase : comparison->sync == SYNC_PHASE;
    int cursor = chart_column(&chart, now.strides + 1e-6);
    draw_labels(&chart, now.contacts);
    if (loaded) {
        chart_draw_forces(&chart, forces, cursor);
    } else {
        /* Recolouring a row costs bytes, which several lanes cannot spare. */
        draw_stances(&chart, alone ? now.contacts : 0);
        draw_cursor(&chart, cursor, now.contacts);
    }
    chart_draw_axis(&chart, cursor);
}

void bars_draw_page(Player *player, int page, Grid *grid, Rect area)
{
    double pages = bars_pages(player, area.cols);
    const Footfalls *footfalls = player_footfalls(player);
    Chart chart = chart_of(footfalls, player_now(player)->cue.motion,
                           label_cols(footfalls->rig, false), false, grid, area);
    chart.from = page / pages;
    chart.to = (page + 1) / pages;
    chart.zero = clock_zero(chart.motion);
    draw_labels(&chart, 0);
    draw_stances(&chart, 0);
    chart_draw_axis(&chart, -1);
}
