/* The tables with a row for each bout and for each step. Their columns are the same for every
 * subject, so a folder of files streams through them one at a time. */
#include <string.h>

#include "analysis/bouts.h"
#include "base/text.h"
#include "export/data/csv.h"
#include "export/data/data.h"
#include "export/data/sampling.h"
#include "export/text.h"

enum { DECIMALS = 6, SHARE_DECIMALS = 4 };

/* Any other foot's duty goes in one cell, as "head=0.5 tail=0.4". */
static const char *const DUTY_COLUMNS[] = {"L",  "R",  "LH", "LF", "RF", "RH", "L1",
                                           "L2", "L3", "L4", "R1", "R2", "R3", "R4"};

typedef struct RowWriter {
    char name[FILENAME_MAX];
    const Rig *rig;
    const Recording *recording; /* or NULL */
    float pace;                 /* of a recording */
    FILE *out;
} RowWriter;

static RowWriter row_writer(const Export *export, const char *name, FILE *out)
{
    const Moment *now = player_now(export->player);
    const Motion *motion = now->cue.motion;
    RowWriter writer = {.rig = rig_of_bars(now),
                        .recording = motion->recording,
                        .pace = motion->recording ? now->cue.pace : 1,
                        .out = out};
    text_append(writer.name, sizeof writer.name, "%s", name ? name : now->creature->name);
    if (!name && !motion->recording && export->script_seconds == 0)
        text_append(writer.name, sizeof writer.name, " %s", motion->name);
    return writer;
}

/* Writes the name for a row about that time. Returns what turns the time into the file's own. */
static double start_row(RowWriter *writer, double time)
{
    size_t length = strlen(writer->name);
    double shift = append_trial(writer->name, sizeof writer->name, writer->recording, time);
    csv_put_text(writer->name, writer->out);
    writer->name[length] = '\0';
    return shift;
}

void export_table_header(FILE *out)
{
    fputs("name,start,end,gait,strides,speed,stride,frequency,duty,limb_phase,suspension,froude,"
          "speed_sd,stride_sd,frequency_sd,duty_sd,limb_phase_sd",
          out);
    for (int i = 0; i < COUNT_OF(DUTY_COLUMNS); i++)
        fprintf(out, ",duty_%s", DUTY_COLUMNS[i]);
    fputs(",duty_other,doubts\n", out);
}

static void write_duties(const RowWriter *writer, const GaitMetrics *metrics)
{
    unsigned written = 0;
    for (int i = 0; i < COUNT_OF(DUTY_COLUMNS); i++) {
        int foot = rig_find_foot(writer->rig, DUTY_COLUMNS[i]);
        csv_add_number(foot < 0 ? NAN : metrics->foot_duty[foot], SHARE_DECIMALS, writer->out);
        written |= foot < 0 ? 0 : 1U << foot;
    }
    char others[1024] = "";
    for (int foot = 0; foot < writer->rig->foot_count; foot++)
        if (!foot_in((FootSet)written, foot) && !isnan(metrics->foot_duty[foot]))
            text_append(others, sizeof others, "%s%s=%.4f", *others ? " " : "",
                        writer->rig->feet[foot].label, metrics->foot_duty[foot]);
    fputc(',', writer->out);
    csv_put_text(others, writer->out);
}

static void write_figures(const GaitMetrics *metrics, FILE *out)
{
    const GaitSpread *spread = &metrics->spread;
    csv_add_number(metrics->strides ? (double)metrics->strides : NAN, 0, out);
    csv_add_number(metrics->speed, DECIMALS, out);
    csv_add_number(metrics->stride, DECIMALS, out);
    csv_add_number(metrics->frequency, SHARE_DECIMALS, out);
    csv_add_number(metrics->duty, SHARE_DECIMALS, out);
    csv_add_number(metrics->limb_phase >= 0.99995F ? 0 : metrics->limb_phase, SHARE_DECIMALS, out);
    csv_add_number(metrics->suspension, SHARE_DECIMALS, out);
    csv_add_number(metrics->froude, DECIMALS, out);
    csv_add_number(spread->speed, DECIMALS, out);
    csv_add_number(spread->stride, DECIMALS, out);
    csv_add_number(spread->frequency, SHARE_DECIMALS, out);
    csv_add_number(spread->duty, SHARE_DECIMALS, out);
    csv_add_number(spread->limb_phase, SHARE_DECIMALS, out);
}

static void write_bout(RowWriter *writer, const Bout *bout, float gravity)
{
    FILE *out = writer->out;
    GaitMetrics metrics = metrics_at_pace(bout->metrics, writer->pace);
    metrics.froude *= GRAVITY / gravity;
    double shift = start_row(writer, bout->start);
    csv_add_number((bout->start + shift) / writer->pace, DECIMALS, out);
    csv_add_number((bout->end + shift) / writer->pace, DECIMALS, out);
    fputc(',', out);
    csv_put_text(metrics.name, out);
    write_figures(&metrics, out);
    write_duties(writer, &metrics);
    fputc(',', out);
    csv_put_text(writer->recording && writer->recording->doubts ? writer->recording->doubts : "",
                 out);
    csv_end_row(0, out);
}

/* A motion that repeats is one bout of one stride. So that no subject goes unmentioned, one with
 * no steady gait gets a row too. */
static Bout whole_motion(const Export *export, const RowWriter *writer)
{
    Player *player = export->player;
    if (player_now(player)->strides < 0)
        player_seek_strides(player, 0);
    const Footfalls *footfalls = player_footfalls(player);
    GaitMetrics metrics = metrics_of_motion(player_now(player)->cue.motion, footfalls);
    return (Bout){.end = footfalls->seconds * writer->pace,
                  .metrics = metrics_at_pace(metrics, 1 / writer->pace)};
}

static BoutList bouts_as_played(const Export *export, const Rig *rig, Arena *arena)
{
    StepList steps = steps_as_played(export, arena);
    return bouts_of_whole_steps(&steps, bouts_find(steps, rig, arena), rig, arena);
}

bool export_table_rows(const Export *export, const char *name, FILE *out, Fault *fault)
{
    RowWriter writer = row_writer(export, name, out);
    const Moment *now = player_now(export->player);
    Bout whole = whole_motion(export, &writer);
    Arena arena = {0};
    BoutList played = {0};
    if (!writer.recording && export->script_seconds > 0) {
        Footfalls none = {.rig = writer.rig, .seconds = 1, .distance = NAN};
        whole = (Bout){now->time, now->time + footage_seconds(export),
                       .metrics = metrics_measure(&none)};
        played = bouts_as_played(export, writer.rig, &arena);
    }
    const Bout *bouts = writer.recording ? writer.recording->bouts : played.bouts;
    int count = writer.recording ? writer.recording->bout_count : played.count;
    for (int i = 0; i < int_max(count, 1); i++) {
        if (played.count)
            player_seek(export->player, (bouts[i].start + bouts[i].end) / 2);
        write_bout(&writer, count ? &bouts[i] : &whole,
                   cue_gravity(&player_now(export->player)->cue));
    }
    arena_free(&arena);
    return text_finish(out, fault);
}

void export_steps_header(FILE *out)
{
    fputs("name,foot,touchdown,liftoff,x,y\n", out);
}

static void write_step(RowWriter *writer, const Footfall *step)
{
    double shift = start_row(writer, fmax(step->touchdown, step->liftoff));
    fputc(',', writer->out);
    csv_put_text(writer->rig->feet[step->foot].label, writer->out);
    csv_add_number((step->touchdown + shift) / writer->pace, DECIMALS, writer->out);
    csv_add_number((step->liftoff + shift) / writer->pace, DECIMALS, writer->out);
    csv_add_number(step->x, DECIMALS, writer->out);
    csv_add_number(step->y, DECIMALS, writer->out);
    csv_end_row(0, writer->out);
}

/* A recording has kept a step that is cut short only if its figures depend on it. */
bool export_steps_rows(const Export *export, const char *name, FILE *out, Fault *fault)
{
    RowWriter writer = row_writer(export, name, out);
    Arena arena = {0};
    StepList played = writer.recording ? (StepList){0} : steps_as_played(export, &arena);
    for (int i = 0; i < played.count; i++)
        if (step_is_whole(&played.steps[i]))
            write_step(&writer, &played.steps[i]);
    for (int i = 0; writer.recording && i < writer.recording->step_count && !ferror(out); i++)
        write_step(&writer, &writer.recording->steps[i]);
    arena_free(&arena);
    return text_finish(out, fault);
}
