/* Cycles are taken in order, and each joins a run of like ones that is still going or starts a
 * new one, so an odd stride neither breaks a run nor colours it. Runs with one name then merge,
 * and where two overlap the shorter gives way. What is left is timed without the short strides
 * that start and stop it. */
#include "analysis/bouts.h"

#include <stdlib.h>
#include <string.h>

#include "analysis/cycles.h"
#include "analysis/statistics.h"
#include "analysis/tally.h"

enum { OPEN_MAX = 8, NO_RUN = -1, EDGE_CYCLES = 64 };

/* How like a run's mean a cycle must be: a ratio of times, and shares of a stride. */
#define SAME_TEMPO 1.3F
#define SAME_PHASE 0.12F
#define SAME_DUTY 0.12F

/* In strides. */
#define LAPSE 0.6    /* a run ends when no cycle has joined it for this long */
#define BREAK 1.5    /* runs of one gait are one bout across a gap of this */
#define SHORTEST 1.8 /* but for a record that holds little else */
#define CERTAIN 2.8  /* a run this long is not there by chance */

#define MOSTLY 0.5 /* of the time in motion, which shorter ones must fill to be believed */
#define AGREEMENT 0.02F
#define FULL_STRIDE 0.78F /* of the length of those near it */

typedef struct Run {
    Stride mean;
    float tempo; /* the seconds of its latest cycles */
    int count;
    double start, end;
    int merged; /* the run that it has become part of, or itself */
} Run;

typedef struct BoutSearch {
    const Rig *rig;
    Cycles cycles;
    int *run_of; /* for each cycle */
    Run *runs;
    int run_count, capacity;
    int open[OPEN_MAX], open_count;
    int *chosen, chosen_count; /* the runs that will be bouts, in order */
} BoutSearch;

static bool fits(const Run *run, const Stride *one, int feet)
{
    float ratio = one->seconds / run->tempo, duty = 0;
    for (int foot = 0; foot < feet; foot++) {
        if (fabsf(phase_lag(run->mean.touchdown[foot], one->touchdown[foot])) > SAME_PHASE)
            return false;
        duty += (one->duty[foot] - run->mean.duty[foot]) / (float)feet;
    }
    return fabsf(duty) < SAME_DUTY && ratio < SAME_TEMPO && ratio > 1 / SAME_TEMPO;
}

static void close_lapsed(BoutSearch *search, double time)
{
    int kept = 0;
    for (int i = 0; i < search->open_count; i++) {
        const Run *run = &search->runs[search->open[i]];
        if (time < run->end + LAPSE * run->tempo)
            search->open[kept++] = search->open[i];
    }
    search->open_count = kept;
}

/* With too many open, it takes the place of the latest. */
static int start_run(BoutSearch *search, const Cycle *cycle)
{
    if (search->run_count == search->capacity) {
        search->capacity = 2 * search->capacity + OPEN_MAX;
        search->runs = reallocate(search->runs, (size_t)search->capacity, sizeof(Run));
    }
    int index = search->run_count++;
    search->runs[index] =
        (Run){.tempo = cycle->seconds, .start = cycle->start, .end = cycle->start, .merged = index};
    search->open_count = int_min(search->open_count + 1, OPEN_MAX);
    return search->open[search->open_count - 1] = index;
}

static int join_run(BoutSearch *search, const Cycle *cycle, const Stride *stride)
{
    int best = NO_RUN, feet = search->rig->foot_count;
    close_lapsed(search, cycle->start);
    for (const int *open = search->open; open < search->open + search->open_count; open++)
        if (fits(&search->runs[*open], stride, feet) &&
            (best == NO_RUN || search->runs[*open].count > search->runs[best].count))
            best = *open;
    best = best == NO_RUN ? start_run(search, cycle) : best;
    Run *run = &search->runs[best];
    stride_blend(&run->mean, stride, 1 / (float)++run->count, feet);
    run->tempo = glm_lerp(run->tempo, cycle->seconds, 1 / (float)int_min(run->count, 2 * feet));
    run->end = fmax(run->end, cycle_end(cycle));
    return best;
}

static void find_runs(BoutSearch *search)
{
    for (int i = 0; i < search->cycles.count; i++) {
        const Cycle *cycle = &search->cycles.list[i];
        Stride stride;
        bool whole = cycle_measure(&search->cycles, cycle, &stride);
        search->run_of[i] = whole ? join_run(search, cycle, &stride) : NO_RUN;
    }
}

static double run_seconds(const Run *run)
{
    return run->end - run->start;
}

/* Each foot gives two cycles to a stride, so few cycles over a long time count for little. */
static double run_strides(const BoutSearch *search, const Run *run)
{
    return fmin(run_seconds(run) / run->mean.seconds,
                1 + (double)run->count / search->rig->foot_count);
}

static const char *without_unevenness(const char *name)
{
    return strncmp(name, "uneven ", strlen("uneven ")) ? name : name + strlen("uneven ");
}

static bool continues(const BoutSearch *search, const Run *before, const Run *run)
{
    GaitMetrics one = metrics_of_stride(&before->mean, search->rig);
    GaitMetrics other = metrics_of_stride(&run->mean, search->rig);
    return run->start < before->end + BREAK * fminf(before->mean.seconds, run->mean.seconds) &&
           !strcmp(without_unevenness(one.name), without_unevenness(other.name));
}

static void merge(Run *into, Run *run, int feet)
{
    into->count += run->count;
    stride_blend(&into->mean, &run->mean, (float)run->count / (float)into->count, feet);
    into->end = fmax(into->end, run->end);
    run->merged = into->merged;
}

static void choose(BoutSearch *search, int index)
{
    Run *run = &search->runs[index];
    for (; search->chosen_count; search->chosen_count--) {
        Run *before = &search->runs[search->chosen[search->chosen_count - 1]];
        if (continues(search, before, run)) {
            merge(before, run, search->rig->foot_count);
            return;
        }
        if (run_seconds(run) <= run_seconds(before))
            run->start = fmax(run->start, before->end);
        else
            before->end = fmin(before->end, run->start);
        if (run_strides(search, before) >= SHORTEST)
            break;
    }
    if (run_strides(search, run) >= SHORTEST)
        search->chosen[search->chosen_count++] = index;
}

/* From the first touchdown to the last, less any pause of more than a stride. */
static double seconds_in_motion(StepList steps, double stride)
{
    double seconds = 0;
    for (int i = 1; i < steps.count; i++)
        if (!isnan(steps.steps[i - 1].touchdown))
            seconds += fmin(steps.steps[i].touchdown - steps.steps[i - 1].touchdown, stride);
    return seconds;
}

/* A dancer's feet fall into step now and then, and that is no gait. */
static bool is_believable(const BoutSearch *search, StepList steps)
{
    double seconds = 0, stride = 0;
    for (int i = 0; i < search->chosen_count; i++) {
        const Run *run = &search->runs[search->chosen[i]];
        if (run_strides(search, run) >= CERTAIN)
            return true;
        seconds += run_seconds(run);
        stride = fmax(stride, run->mean.seconds);
    }
    return seconds >= MOSTLY * seconds_in_motion(steps, stride);
}

static void choose_runs(BoutSearch *search, StepList steps)
{
    int largest = 0;
    for (int i = 0; i < search->run_count; i++) {
        if (search->runs[i].count > search->runs[largest].count)
            largest = i;
        if (run_strides(search, &search->runs[i]) >= SHORTEST)
            choose(search, i);
    }
    if (!search->chosen_count && search->run_count)
        search->chosen[search->chosen_count++] = largest;
    if (!is_believable(search, steps))
        search->chosen_count = 0;
}

/* Lists the cycles of a chosen run, going on from `*next`, and returns how many. */
static int gather(const BoutSearch *search, int index, int *next, int *members)
{
    const Run *run = &search->runs[index];
    int count = 0;
    for (; *next < search->cycles.count; ++*next) {
        const Cycle *cycle = &search->cycles.list[*next];
        int own = search->run_of[*next];
        if (cycle->start + cycle->seconds / 2 > run->end && count)
            break;
        if (own != NO_RUN && search->runs[own].merged == index &&
            cycle->start + cycle->seconds / 2 >= run->start)
            members[count++] = *next;
    }
    return count;
}

/* Strikes out the cycles in the first stride (way 1) or the last (-1) that are short beside those
 * of the first or last three. `edge` is the first or last member. */
static void strike_short(const BoutSearch *search, int *edge, int count, int way)
{
    int per_stride = 2 * search->rig->foot_count, known = 0;
    float lengths[EDGE_CYCLES];
    for (int i = 0; i < int_min(count, int_min(3 * per_stride, EDGE_CYCLES)); i++) {
        int member = edge[(ptrdiff_t)i * way];
        if (member != NO_RUN && !isnan(search->cycles.list[member].length))
            lengths[known++] = search->cycles.list[member].length;
    }
    float full = quantile(lengths, known, 0.75F);
    for (int i = 0; i < int_min(count, per_stride); i++) {
        int *member = &edge[(ptrdiff_t)i * way];
        if (*member != NO_RUN && search->cycles.list[*member].length < FULL_STRIDE * full)
            *member = NO_RUN;
    }
}

/* The median distance from a footprint to that foot's next. */
static float stride_length(const BoutSearch *search, const int *members, int count)
{
    float *lengths = allocate((size_t)count, sizeof *lengths);
    int known = 0;
    for (int pass = 0; pass < 2 && !known; pass++)
        for (int i = 0; i < count; i++) {
            const Cycle *cycle = &search->cycles.list[members[i]];
            if (!isnan(cycle->length) && (pass || !cycle->again))
                lengths[known++] = cycle->length;
        }
    float length = median(lengths, known);
    free(lengths);
    return length;
}

static Bout measure_bout(BoutSearch *search, const Run *run, int *members, int count)
{
    float length = stride_length(search, members, count);
    strike_short(search, members, count, 1);
    strike_short(search, members + count - 1, count, -1);
    StrideTally tally = {0};
    for (int i = 0; i < count; i++) {
        Stride stride;
        if (members[i] != NO_RUN &&
            cycle_measure(&search->cycles, &search->cycles.list[members[i]], &stride))
            tally_add(&tally, &stride, search->rig);
    }
    int strides = (int)fmax(run_seconds(run) / tally.mean.seconds + 0.25, 1);
    return (Bout){run->start, run->end, tally_metrics(&tally, search->rig, strides, length),
                  (float)tally.length.mean};
}

BoutList bouts_find(StepList steps, const Rig *rig, Arena *arena)
{
    Arena scratch = {0};
    BoutSearch search = {rig, .cycles = cycles_find(steps, rig->foot_count, &scratch)};
    size_t cycles = (size_t)search.cycles.count;
    search.run_of = arena_take(&scratch, cycles, sizeof(int));
    search.chosen = arena_take(&scratch, cycles, sizeof(int));
    find_runs(&search);
    choose_runs(&search, steps);

    BoutList list = {arena_take(arena, (size_t)search.chosen_count, sizeof(Bout)), 0};
    int *members = arena_take(&scratch, cycles, sizeof(int));
    for (int i = 0, next = 0; i < search.chosen_count; i++) {
        int count = gather(&search, search.chosen[i], &next, members);
        if (count)
            list.bouts[list.count++] =
                measure_bout(&search, &search.runs[search.chosen[i]], members, count);
    }
    free(search.runs);
    arena_free(&scratch);
    return list;
}

static bool agree(const GaitMetrics *one, const GaitMetrics *other)
{
    return !strcmp(one->name, other->name) && fabsf(one->duty - other->duty) < AGREEMENT &&
           fabsf(one->frequency / other->frequency - 1) < AGREEMENT &&
           !(fabsf(one->stride / other->stride - 1) > AGREEMENT);
}

BoutList bouts_of_whole_steps(StepList *steps, BoutList of_all, const Rig *rig, Arena *arena)
{
    StepList whole = {arena_take(arena, (size_t)steps->count, sizeof(Footfall)), 0,
                      steps->computed};
    for (int i = 0; i < steps->count; i++)
        if (step_is_whole(&steps->steps[i]))
            whole.steps[whole.count++] = steps->steps[i];
    BoutList list = whole.count < steps->count ? bouts_find(whole, rig, arena) : of_all;
    if (list.count != of_all.count)
        return of_all;
    for (int i = 0; i < list.count; i++)
        if (!agree(&list.bouts[i].metrics, &of_all.bouts[i].metrics))
            return of_all;
    *steps = whole;
    return list;
}

const Bout *recording_longest_bout(const Recording *recording)
{
    const Bout *longest = NULL;
    for (int i = 0; i < recording->bout_count; i++) {
        const Bout *bout = &recording->bouts[i];
        if (!longest || bout->end - bout->start > longest->end - longest->start)
            longest = bout;
    }
    return longest;
}

/* How many bouts start before that time. */
static int bouts_before(const Recording *recording, double seconds)
{
    int low = 0, high = recording->bout_count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (recording->bouts[middle].start < seconds)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

const Bout *recording_bout_at(const Recording *recording, double seconds)
{
    int index = bouts_before(recording, seconds + recording->frame_time / 2) - 1;
    return index >= 0 && seconds < recording->bouts[index].end ? &recording->bouts[index] : NULL;
}

const TableTrial *recording_trial_at(const Recording *recording, double seconds)
{
    int low = 0, high = recording->trial_count;
    while (high - low > 1) {
        int middle = low + (high - low) / 2;
        *(recording->trials[middle].from <= seconds ? &low : &high) = middle;
    }
    return high > 0 ? &recording->trials[low] : NULL;
}

const Bout *recording_next_bout(const Recording *recording, double seconds, int direction)
{
    int count = recording->bout_count;
    int before = bouts_before(recording, seconds + direction * recording->frame_time * 0.51);
    return count ? &recording->bouts[(before - (direction < 0) + count) % count] : NULL;
}
