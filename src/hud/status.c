/* The status line is a row of fields. When they do not all fit, the least needed go first, whole.
 * It shows what has been asked for, not what the creature has yet achieved, so it answers a key at
 * once and then stays still. */
#include "hud/status.h"

#include <stdio.h>
#include <string.h>

#include "analysis/bouts.h"
#include "base/text.h"
#include "hud/figures.h"
#include "hud/words.h"
#include "motion/facing.h"

typedef enum StatusField {
    CREATURE,
    MOTION,
    TUNING,
    FACING,
    SPEED,
    SYNC,
    SLOWNESS,
    FIELD_COUNT
} StatusField;

static const StatusField least_needed_first[FIELD_COUNT] = {SPEED,    SYNC,   SLOWNESS, FACING,
                                                            CREATURE, TUNING, MOTION};

enum { FIELD_SIZE = 256, SEPARATOR_COLS = 3, GAP = 2 };

typedef struct StatusFields {
    char text[FIELD_COUNT][FIELD_SIZE]; /* empty if left out */
} StatusFields;

static void write_facing(char *text, float facing)
{
    int degrees = (int)lroundf(wrap_phase(facing / TAU) * 360) % 360;
    if (degrees % 45 == 0)
        snprintf(text, FIELD_SIZE, "facing %s", compass_point(degrees / 45));
    else
        snprintf(text, FIELD_SIZE, "facing %d", degrees);
}

/* No speed is set, or a slider may have changed it. */
static bool must_measure_speed(const Cue *cue)
{
    return cue->motion->role == ROLE_GAIT &&
           (cue->motion->speed * cue->pace == 0 || cue->motion->recording || cue_is_tuned(cue));
}

static bool has_message(const ScreenSettings *settings)
{
    return settings->message && settings->message[0];
}

static bool is_footer(const Comparison *comparison, const Lane *lane)
{
    return !lane || comparison->count == 1;
}

bool status_is_still(const ScreenSettings *settings, const Comparison *comparison, const Lane *lane)
{
    if (is_footer(comparison, lane) && (settings->stepping || has_message(settings)))
        return false;
    if (!lane)
        return true;
    const Cue *cue = &player_now(lane->player)->cue;
    const Recording *recording = cue->motion->recording;
    if (recording)
        return recording->bout_count <= 1 && recording->trial_count <= 1;
    return (comparison->count > 1 && !lane->scripted) || !must_measure_speed(cue);
}

/* A measured speed is the mean over the stride, which does not flicker. */
static void write_speed(char *text, Lane *lane)
{
    Cue cue = player_now(lane->player)->cue;
    float speed = cue.motion->speed * cue.pace;
    if (cue.motion->role != ROLE_GAIT)
        return;
    const Recording *recording = cue.motion->recording;
    if (recording && recording->bout_count > 1 &&
        !recording_bout_at(recording, moment_in_recording(player_now(lane->player))))
        return;
    if (must_measure_speed(&cue)) {
        const Footfalls *footfalls = lane_footfalls(lane);
        speed = recording                ? present_metrics(lane).speed
                : footfalls->seconds > 0 ? footfalls->distance / footfalls->seconds
                                         : 0;
    }
    if (isnan(speed))
        return;
    if (fabsf(speed) < 1e-4F)
        speed = 0;
    snprintf(text, FIELD_SIZE, "%.*f m/s", words_decimals(speed, fabsf(speed) < 1 ? 2 : 1), speed);
}

static void write_lane(StatusFields *fields, Lane *lane, bool alone)
{
    const Moment *now = player_now(lane->player);
    text_append(fields->text[CREATURE], FIELD_SIZE, "%s", now->creature->name);
    if (alone && lane->herd && herd_count(lane->herd) > 1)
        text_append(fields->text[CREATURE], FIELD_SIZE, " %d of %d", herd_chosen(lane->herd) + 1,
                    herd_count(lane->herd));
    const Recording *recording = now->cue.motion->recording;
    const TableTrial *trial =
        recording ? recording_trial_at(recording, moment_in_recording(now)) : NULL;
    text_append(fields->text[MOTION], FIELD_SIZE, "%s",
                trial && *trial->name ? trial->name : now->cue.motion->name);
    if (alone || now->cue.facing != 0)
        write_facing(fields->text[FACING], now->cue.facing);
    write_speed(fields->text[SPEED], lane);
    /* What sets a lane apart from another in the same gait; alone, only what outlasts the gait. */
    cue_append_tuning(&now->cue, alone, fields->text[TUNING], FIELD_SIZE);
}

static void write_clock(StatusFields *fields, const ScreenSettings *settings,
                        const Comparison *comparison)
{
    if (comparison->count > 1 && comparison->sync == SYNC_PHASE)
        snprintf(fields->text[SYNC], FIELD_SIZE, "in phase with lane %d", comparison->chosen + 1);
    else if (comparison->count > 1)
        snprintf(fields->text[SYNC], FIELD_SIZE, "real time, one scale");
    if (settings->slowness > 1)
        snprintf(fields->text[SLOWNESS], FIELD_SIZE, "slow 1/%.3g", settings->slowness);
    else if (settings->slowness > 0 && settings->slowness < 1)
        snprintf(fields->text[SLOWNESS], FIELD_SIZE, "fast x%.3g", 1 / settings->slowness);
}

static int fields_width(const StatusFields *fields)
{
    int width = 0;
    for (int i = 0; i < FIELD_COUNT; i++)
        if (fields->text[i][0])
            width += (width ? SEPARATOR_COLS : 0) + grid_text_width(fields->text[i]);
    return width;
}

/* Returns the columns used. */
static int draw_fields(StatusFields *fields, Grid *grid, Rect area)
{
    for (int i = 0; i < FIELD_COUNT && fields_width(fields) > area.cols; i++)
        fields->text[least_needed_first[i]][0] = '\0';
    const char *separator = grid->charset == CHARSET_ASCII ? " - " : " · ";
    int used = 0;
    for (int i = 0; i < FIELD_COUNT; i++) {
        if (!fields->text[i][0])
            continue;
        Pen pen = {.attributes = i <= MOTION ? CELL_BOLD : 0};
        if (used)
            used += grid_text(grid, area.col + used, area.row, SEPARATOR_COLS, separator, (Pen){0});
        used += grid_text(grid, area.col + used, area.row, area.cols - used, fields->text[i], pen);
    }
    return used;
}

/* Returns the columns it takes from the end of the line. */
static int draw_frame(const ScreenSettings *settings, const Comparison *comparison, Grid *grid,
                      Rect area)
{
    char text[48];
    int frames = frames_in_stride(settings, comparison);
    int widest = snprintf(text, sizeof text, "frame %d/%d", frames - 1, frames);
    int width =
        snprintf(text, sizeof text, "frame %d/%d", comparison_frame(comparison, frames), frames);
    if (widest > area.cols)
        return 0;
    grid_text(grid, area.col + area.cols - width, area.row, width, text, (Pen){0});
    return widest + GAP;
}

/* Returns the rows used. `first` is its room on the status line, and `area` is the whole. */
static int draw_message(const char *message, Grid *grid, Rect first, Rect area)
{
    Pen pen = grid_pen(grid, 0xd78700);
    pen.attributes = CELL_BOLD;
    bool runs_on = area.rows > 1 && grid_text_width(message) > first.cols;
    Words line = runs_on ? words_take(&message, first.cols) : words_shorten(message, first.cols);
    grid_text(grid, first.col, first.row, first.cols, line.text, pen);
    if (runs_on)
        grid_text(grid, area.col, area.row + 1, area.cols, words_shorten(message, area.cols).text,
                  pen);
    return runs_on ? 2 : 1;
}

/* Its number is marked if it is the lane that keys act on. */
static void draw_lane(const Comparison *comparison, Lane *lane, Grid *grid, Rect area)
{
    int index = (int)(lane - comparison->lanes);
    bool chosen = index == comparison->chosen;
    StatusFields fields = {0};
    write_lane(&fields, lane, false);
    grid_put(grid, area.col, area.row, (uint32_t)('1' + index),
             (Pen){.attributes = chosen ? CELL_REVERSE : 0});
    grid_put(grid, area.col + 1, area.row, chosen ? u'▸' : ' ', (Pen){0});
    draw_fields(&fields, grid, (Rect){area.col + 2, area.row, area.cols - 2, 1});
}

int status_draw(const ScreenSettings *settings, Comparison *comparison, Lane *lane, Grid *grid,
                Rect area)
{
    if (!is_footer(comparison, lane)) {
        draw_lane(comparison, lane, grid, area);
        return 1;
    }
    Rect line = {area.col, area.row, area.cols, 1};
    if (settings->stepping)
        line.cols -= draw_frame(settings, comparison, grid, line);
    StatusFields fields = {0};
    if (lane)
        write_lane(&fields, lane, true);
    write_clock(&fields, settings, comparison);
    Rect room = line;
    room.cols -= has_message(settings) ? grid_text_width(settings->message) + GAP : 0;
    int used = draw_fields(&fields, grid, room);
    if (!has_message(settings))
        return 1;
    used += used ? GAP : 0;
    line.col += used;
    line.cols -= used;
    return draw_message(settings->message, grid, line, area);
}
