/* From a table to a creature: read its rows, find a body with its feet, pair its events, and lay
 * its trials end to end as one recording. */
#include "formats/table/table.h"

#include <stdlib.h>
#include <string.h>

#include "analysis/bouts.h"
#include "analysis/statistics.h"
#include "base/text.h"
#include "formats/table/body.h"
#include "motion/legs/timetable.h"

enum { FRAMES_MAX = 1 << 24, TABLE_MAX_SECONDS = 14 * 86400, FRAMES_A_STANCE = 10, PLAIN_ROWS = 3 };

#define BETWEEN_TRIALS 1.0 /* seconds */
#define FRAME_TIME 0.01    /* for a table with no frames of its own, unless its steps are quick */
#define SHORTEST_FRAME 1e-5
#define LONGEST_STRIDE 20 /* metres; more, and the positions are in some other unit */
#define FARTHEST 1e7      /* metres */

typedef struct Sniffing {
    Layout layout;
    int rows; /* from the header on, before any that has a colon */
} Sniffing;

static bool count_plain_row(void *context, const Row *row)
{
    Sniffing *sniffing = context;
    if (row->line < sniffing->layout.line)
        return true;
    for (int i = 0; i < row->count; i++)
        if (strchr(row->cells[i], ':') || row->count < 2)
            return false;
    return ++sniffing->rows < PLAIN_ROWS;
}

/* A list of feet in a gait file could pass for a header, but keys soon follow it. */
bool looks_like_table(char *head, size_t size)
{
    if (size >= 4 && is_workbook(head))
        return true;
    FILE *stream = size ? fmemopen(head, size, "rb") : NULL;
    if (!stream)
        return false;
    Sniffing sniffing = {.rows = 0};
    layout_find(&sniffing.layout, stream);
    if (sniffing.layout.kind)
        rows_visit(stream, (long)size, sniffing.layout.delimiter, count_plain_row, &sniffing);
    fclose(stream);
    return sniffing.rows == PLAIN_ROWS;
}

/* Each trial starts at its first event, and a file's only trial needs no name. Returns when the
 * last one ends. */
static double lay_out_trials(Recording *recording, const StepTable *table, Arena *arena)
{
    Footfall *steps = arena_take(arena, (size_t)table->count, sizeof *steps);
    int count = 0;
    for (int i = 0; i < table->count; i++)
        count += !i || table->steps[i].trial_line != table->steps[i - 1].trial_line;
    TableTrial *trials = arena_take(arena, (size_t)count, sizeof *trials), *trial = trials;
    double end = 0;
    for (int first = 0, next; first < table->count; first = next, trial++) {
        const TableStep *rows = table->steps;
        bool told_apart = count > 1 || table->hints->trial;
        *trial = (TableTrial){arena_copy_text(arena, told_apart ? rows[first].trial : ""),
                              first ? end + BETWEEN_TRIALS : 0, INFINITY, first};
        for (next = first; next < table->count && rows[next].trial_line == rows[first].trial_line;
             next++)
            trial->start = fmin(trial->start, step_time(&rows[next].step));
        for (int i = first; i < next; i++) {
            steps[i] = rows[i].step;
            steps[i].touchdown = steps[i].touchdown - trial->start + trial->from;
            steps[i].liftoff = steps[i].liftoff - trial->start + trial->from;
            end = fmax(end, fmax(steps[i].touchdown, steps[i].liftoff));
        }
    }
    *recording = (Recording){.start = trials->start,
                             .steps = steps,
                             .step_count = table->count,
                             .trials = trials,
                             .trial_count = count};
    return end;
}

static StepList steps_of_trial(const Recording *recording, int trial)
{
    int first = recording->trials[trial].first_step;
    int next = trial + 1 < recording->trial_count ? recording->trials[trial + 1].first_step
                                                  : recording->step_count;
    return (StepList){(Footfall *)recording->steps + first, next - first, false};
}

static float usual_stance(const Recording *recording, Arena *scratch)
{
    float *stances = arena_take(scratch, (size_t)recording->step_count, sizeof *stances);
    int count = 0;
    for (const Footfall *step = recording->steps; step < recording->steps + recording->step_count;
         step++)
        if (step_is_whole(step))
            stances[count++] = (float)(step->liftoff - step->touchdown);
    return median(stances, count);
}

/* The body stands between trials. The feet that end one and begin the next are left time to swing,
 * so that their measured stances keep their length. */
static void stand_between(FootSet *contacts, int landing, const Rig *rig)
{
    int first = landing;
    while (first > 0 && !contacts[first - 1])
        first--;
    unsigned all = (1U << rig->foot_count) - 1, lifted = first ? contacts[first - 1] : 0;
    int third = (landing - first) / 3;
    for (int frame = first; frame < landing; frame++)
        contacts[frame] = (FootSet)(all & ~(frame < first + third      ? lifted
                                            : frame >= landing - third ? contacts[landing]
                                                                       : 0U));
}

/* A stance whose end was missed is shown as long as most are. */
static void sample_contacts(Recording *recording, const Rig *rig, double stance, Arena *arena)
{
    FootSet *contacts = arena_take(arena, (size_t)recording->frame_count, sizeof *contacts);
    int marked[FOOT_MAX] = {0};
    for (int trial = 0; trial < recording->trial_count; trial++) {
        StepList list = steps_of_trial(recording, trial);
        for (const Footfall *step = list.steps; step < list.steps + list.count; step++) {
            double from = fmax(step->touchdown, recording->trials[trial].from);
            double to = isnan(step->liftoff) ? from + stance : step->liftoff;
            int last = (int)fmin(round(to / recording->frame_time), recording->frame_count);
            int frame = int_max((int)lround(from / recording->frame_time), marked[step->foot]);
            for (; frame < last; frame++)
                contacts[frame] |= (FootSet)(1U << step->foot);
            marked[step->foot] = frame;
        }
    }
    for (int trial = 1; trial < recording->trial_count; trial++) {
        int landing = (int)lround(recording->trials[trial].from / recording->frame_time);
        stand_between(contacts, int_min(landing, recording->frame_count - 1), rig);
    }
    recording->contacts = contacts;
}

static void find_bouts(Recording *recording, const Rig *rig, Arena *arena)
{
    Bout *bouts = NULL;
    size_t count = 0, room = 0;
    for (int trial = 0; trial < recording->trial_count; trial++) {
        Arena scratch = {0};
        BoutList found = bouts_find(steps_of_trial(recording, trial), rig, &scratch);
        if (count + (size_t)found.count > room) {
            room = 2 * room + (size_t)found.count;
            bouts = reallocate(bouts, room, sizeof *bouts);
        }
        for (int i = 0; i < found.count; i++)
            bouts[count++] = found.bouts[i];
        arena_free(&scratch);
    }
    recording->bouts = arena_adopt(arena, bouts);
    recording->bout_count = (int)count;
}

/* Footprints that cannot be in metres are worse than none. */
static void check_footprints(StepTable *table)
{
    float *lengths = arena_take(&table->scratch, (size_t)table->count, sizeof *lengths);
    const Footfall *last[FOOT_MAX] = {0};
    int count = 0;
    double farthest = 0;
    for (const TableStep *row = table->steps; row < table->steps + table->count; row++) {
        const Footfall *step = &row->step, *before = last[step->foot];
        if (isnan(step->x))
            continue;
        if (before)
            lengths[count++] = (float)hypot(step->x - before->x, step->y - before->y);
        farthest = fmax(farthest, hypot(step->x, step->y));
        last[step->foot] = step;
    }
    float stride = median(lengths, count);
    if (!(stride > LONGEST_STRIDE) && farthest < FARTHEST)
        return;
    doubt(&table->doubts, "the footprints are too far apart to be in metres, and are left out "
                          "(--unit settles it)");
    for (TableStep *row = table->steps; row < table->steps + table->count; row++)
        row->step.x = row->step.y = NAN;
}

/* With no positions, a treadmill's or a timed speed gives the stride. A Froude number needs the
 * height of the hips, which only a body that was asked for can be trusted to have. */
static void finish_figures(Recording *recording, const Rig *rig, const ClipHints *hints,
                           bool own_body)
{
    Statistic speed = {0};
    for (int i = 0; i < recording->bout_count; i++) {
        GaitMetrics *metrics = (GaitMetrics *)&recording->bouts[i].metrics;
        if (hints->has_ground_speed) {
            metrics->speed = hints->ground_speed;
            metrics->stride = fabsf(metrics->speed) / metrics->frequency;
            metrics->spread.speed = metrics->spread.stride = NAN;
        }
        metrics->froude =
            own_body ? metrics->speed * metrics->speed / (GRAVITY * rig->hip_height) : NAN;
        statistic_add(&speed, metrics->speed);
    }
    recording->ground_speed = hints->has_ground_speed ? fabsf(hints->ground_speed) : 0;
    recording->distance = speed.count ? (float)(speed.mean * recording_seconds(recording)) : NAN;
}

static void check_froude(StepTable *table, const Recording *recording, const Creature *creature)
{
    if (table->hints->as && !isnan(recording->distance))
        doubt(&table->doubts, "the Froude number takes its hip height, %.3g m, from %s (--as)",
              creature->rig.hip_height, creature->name);
}

static void check_feet(StepTable *table, const Rig *rig)
{
    unsigned stepping = 0;
    for (int i = 0; i < table->count; i++)
        stepping |= 1U << table->steps[i].step.foot;
    for (int foot = 0; foot < rig->foot_count; foot++)
        if (!foot_in((FootSet)stepping, foot))
            doubt(&table->doubts, "%s takes no step, so no gait can be named",
                  rig->feet[foot].label);
}

static const Recording *record(StepTable *table, TableBody body)
{
    Arena *arena = &body.creature->arena;
    Recording *recording = arena_take(arena, 1, sizeof *recording);
    check_feet(table, &body.creature->rig);
    check_footprints(table);
    table_find_slips(table);
    double seconds = lay_out_trials(recording, table, arena);
    if (seconds > TABLE_MAX_SECONDS) {
        table_fail(table, 0, "the steps last longer than the limit of two weeks");
        return NULL;
    }
    double stance = fmax(usual_stance(recording, &table->scratch), 0);
    double frame_time = table->frame_time > 0 ? table->frame_time : FRAME_TIME;
    while (!(table->frame_time > 0) && stance > 0 && frame_time * FRAMES_A_STANCE > stance)
        frame_time /= 2;
    recording->frame_time = fmax(fmax(frame_time, SHORTEST_FRAME), seconds / FRAMES_MAX);
    recording->frame_count = (int)lround(seconds / recording->frame_time) + 1;
    sample_contacts(recording, &body.creature->rig, stance, arena);
    find_bouts(recording, &body.creature->rig, arena);
    finish_figures(recording, &body.creature->rig, table->hints, body.named);
    check_froude(table, recording, body.creature);
    recording->slowing = timetable_slowing(body.creature, recording);
    if (recording->slowing > 1)
        doubt(&table->doubts,
              "the steps are too quick for %s, and are played at 1/%d speed, but measured as they "
              "are (--as picks another body)",
              body.creature->name, recording->slowing);
    recording->doubts = doubts_keep(&table->doubts, table->file, arena, table->fault);
    return recording;
}

static void name_creature(Creature *creature, const char *file, const Recording *recording)
{
    char about[CELL_SIZE] = "";
    text_append(about, sizeof about, "%d steps", recording->step_count);
    if (recording->trial_count > 1)
        text_append(about, sizeof about, " in %d trials", recording->trial_count);
    text_append(about, sizeof about, ", as %s", creature->name);
    const char *slash = strrchr(file, '/');
    creature->about = text_clean(arena_copy_text(&creature->arena, about));
    creature->name = text_clean(arena_copy_text(&creature->arena, slash ? slash + 1 : file));
}

static Creature *load(StepTable *table, FILE *stream)
{
    Fault *fault = table->fault;
    TableBody body = {0};
    if (table_read_rows(table, stream) && table_choose_trials(table))
        body = table_find_body(table);
    *fault = body.creature ? (Fault){0} : *fault;
    const Recording *recording =
        body.creature && table_pair_events(table) ? record(table, body) : NULL;
    if (recording) {
        name_creature(body.creature, table->file, recording);
        legs_motion_of_steps(body.creature, recording);
    } else {
        creature_destroy(body.creature);
    }
    arena_free(&table->scratch);
    free(table->steps);
    return recording ? body.creature : NULL;
}

/* It is read again if its numbers turn out to be in thousands. If the trials are mixed up, each
 * column of unknown text is tried as the one that parts them. */
Creature *table_load(FILE *stream, const char *file, const ClipHints *hints, Fault *fault)
{
    StepTable *table = allocate(1, sizeof *table);
    *table = (StepTable){file, hints, fault, .stranger = NO_COLUMN};
    Creature *creature = load(table, stream);
    Grouping grouping = table->grouping;
    grouping.assumed = grouping.possible && !grouping.refuted &&
                       (grouping.pointed || (grouping.fine && !grouping.coarse));
    if (grouping.assumed) {
        creature_destroy(creature);
        *table = (StepTable){file, hints, fault, .stranger = NO_COLUMN, .grouping = grouping};
        creature = load(table, stream);
    }
    Columns strangers = table->mixed ? table->strangers : (Columns){0};
    for (int i = 0; !creature && i < strangers.count; i++) {
        Fault warning = {0};
        *table =
            (StepTable){file, hints, &warning, .stranger = strangers.at[i], .grouping = grouping};
        creature = load(table, stream);
        *fault = creature ? warning : *fault;
    }
    free(table);
    return creature;
}
