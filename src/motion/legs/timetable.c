/* Real tables start and end in mid-stride, miss steps, pause between trials and leave feet out. A
 * foot is taken to stand through any gap with room for a step, and one with no steps at all follows
 * another as it would in a walk. */
#include "motion/legs/timetable.h"

#include <stdlib.h>

/* A foot is seen to land or to lift once in a tick. */
static const double SHORTEST = 1.1 / TICKS_PER_SECOND;
/* The forces of a quicker stance or stride cannot be planned a tick at a time. */
static const double QUICKEST_STANCE = 3.0 / TICKS_PER_SECOND, QUICKEST_STRIDE = 0.125;
/* No body strides more than this much quicker than in its own quickest gait. */
static const double MOST_HASTE = 1.6;
static const double LEAST_DUTY = 0.05;
static const double LEAST_STUB = 0.8; /* of the foot's nearest stance */
/* No flight rises higher than the hips, or for a small body, than this many metres. */
static const float HIGHEST_LEAP = 0.5F;
static const double LONGEST_SEAM = 1.6; /* times the longest flight */
enum { MOST_SLOWING = 1 << 16 };
/* Measured steps are played at their own length if that is between these shares of the body's. */
static const float SHORTEST_SWEEP = 0.45F, LONGEST_SWEEP = 1.6F;

typedef struct Stances {
    Stance *list;
    int count;
} Stances;

typedef double Figure(const Stance *stance);

/* These look back at the stance before. */
static double swing_before(const Stance *stance)
{
    return stance->down - stance[-1].up;
}

static double period_before(const Stance *stance)
{
    return stance->down - stance[-1].down;
}

static double stance_before(const Stance *stance)
{
    return stance[-1].up - stance[-1].down;
}

static double sweep_before(const Stance *stance)
{
    return stance->stride * (1 - swing_before(stance) / period_before(stance));
}

static int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* The lower one, of those that are known. */
static double median_of(Stances stances, Figure *figure, double fallback)
{
    double *values = allocate((size_t)stances.count + 1, sizeof *values);
    size_t count = 0;
    for (int i = 1; i < stances.count; i++) {
        values[count] = figure(&stances.list[i]);
        count += isnan(values[count]) ? 0 : 1;
    }
    qsort(values, count, sizeof *values, compare_doubles);
    double median = count ? values[(count - 1) / 2] : fallback;
    free(values);
    return median;
}

/* The steps of one trial, and the time that they span. */
typedef struct TrialSpan {
    const Footfall *first, *end;
    double from, to;
    float ground_speed;
} TrialSpan;

static TrialSpan trial_of(const Recording *recording, int index)
{
    TrialSpan trial = {recording->steps, recording->steps + recording->step_count, 0,
                       recording_seconds(recording), recording->ground_speed};
    if (index > 0) {
        trial.first += recording->trials[index].first_step;
        trial.from = recording->trials[index].from;
    }
    if (index + 1 < recording->trial_count) {
        trial.end = recording->steps + recording->trials[index + 1].first_step;
        trial.to = trial.from;
        for (const Footfall *step = trial.first; step < trial.end; step++)
            trial.to = fmax(trial.to, fmax(step->touchdown, step->liftoff));
    }
    return trial;
}

/* A lift-off that was missed comes halfway to the foot's next step, or as the trial ends. */
static double liftoff_of(const Footfall *step, TrialSpan trial)
{
    for (const Footfall *next = step + 1; isnan(step->liftoff) && next < trial.end; next++)
        if (next->foot == step->foot)
            return (step->touchdown + next->touchdown) / 2;
    return isnan(step->liftoff) ? trial.to : step->liftoff;
}

/* Whether the trial's start or end has cut off much of a stance. What is left could bear its share
 * of the weight only with a blow. */
static bool is_stub(const Footfall *step, TrialSpan trial)
{
    bool first = isnan(step->touchdown);
    if (!first && !(isnan(step->liftoff) && liftoff_of(step, trial) == trial.to))
        return false;
    double seconds = first ? step->liftoff - trial.from : trial.to - step->touchdown;
    for (const Footfall *other = step; other != (first ? trial.end - 1 : trial.first);) {
        other += first ? 1 : -1;
        if (other->foot == step->foot)
            return seconds < LEAST_STUB * (other->liftoff - other->touchdown);
    }
    return false;
}

static void gather_trial(Stances *stances, TrialSpan trial, int foot, double slowing, double delay)
{
    const Footfall *before = NULL;
    for (const Footfall *step = trial.first; step < trial.end; step++) {
        if (step->foot != foot || is_stub(step, trial))
            continue;
        double down = delay + slowing * (isnan(step->touchdown) ? trial.from : step->touchdown);
        double up = delay + slowing * liftoff_of(step, trial);
        float stride = before ? (float)hypot(step->x - before->x, step->y - before->y) : NAN;
        if (before && trial.ground_speed > 0)
            stride = trial.ground_speed * (float)(step->touchdown - before->touchdown);
        if (!stances->count || down - stances->list[stances->count - 1].up >= SHORTEST)
            stances->list[stances->count++] = (Stance){down, down + SHORTEST, stride};
        stances->list[stances->count - 1].up = fmax(stances->list[stances->count - 1].up, up);
        before = step;
    }
}

/* The caller frees the list. */
static Stances gather(const Recording *recording, int foot, double slowing, double delay)
{
    Stances stances = {allocate((size_t)recording->step_count + 1, sizeof(Stance)), 0};
    for (int i = 0; i < int_max(recording->trial_count, 1); i++)
        gather_trial(&stances, trial_of(recording, i), foot, slowing, delay);
    return stances;
}

/* Leaves time for a swing between the last stance and the first of the next lap. */
static void open_seam(Stances *stances, double lap, double swing)
{
    double latest = stances->list[0].down + lap - fmax(0.6 * swing, SHORTEST);
    while (stances->count > 1 && stances->list[stances->count - 1].down + SHORTEST > latest)
        stances->count--;
    Stance *last = &stances->list[stances->count - 1];
    last->up = fmax(fmin(last->up, latest), last->down + SHORTEST);
}

/* One foot's measured stances. */
typedef struct FootStances {
    Stances stances;
    double swing; /* its usual one */
} FootStances;

/* The swing at the tempo of that stance, going by the two before it (-1) or after it (1). */
static double swing_near(const FootStances *foot, int index, int way)
{
    const Stance *list = foot->stances.list;
    double swing = INFINITY;
    for (int i = 0, at = index + (way > 0); i < 2 && at > 0 && at < foot->stances.count;
         i++, at += way)
        swing = fmin(swing, swing_before(&list[at]));
    double longest = fmax(2 * foot->swing, list[index].up - list[index].down);
    return swing <= longest ? swing : foot->swing;
}

/* A time with no foot down. */
typedef struct Airtime {
    double from, to;
    int lifts, lands;   /* the feet on either side of it */
    int lifted, landed; /* their stances */
} Airtime;

/* Moves on to the next one, given how many of each foot's stances are behind. */
static bool next_flight(Airtime *flight, const FootStances *feet, int count, int *passed)
{
    for (;;) {
        int foot = -1;
        const Stance *stance = NULL;
        for (int i = 0; i < count; i++) {
            const Stance *next = &feet[i].stances.list[passed[i]];
            if (passed[i] < feet[i].stances.count && (!stance || next->down < stance->down)) {
                foot = i;
                stance = next;
            }
        }
        if (!stance)
            return false;
        if (stance->down > flight->from && flight->from > -INFINITY && stance->down != flight->to) {
            *flight = (Airtime){flight->from, stance->down,   flight->lifts,
                                foot,         flight->lifted, passed[foot]};
            return true;
        }
        if (stance->up > flight->from)
            *flight = (Airtime){stance->up, flight->to, foot, 0, passed[foot], 0};
        passed[foot]++;
    }
}

static bool walks(const FootStances *foot, int index, int way)
{
    double stance = foot->stances.list[index].up - foot->stances.list[index].down;
    double swing = swing_near(foot, index, way);
    return stance > swing && stance < 5 * swing;
}

/* Whether it is a break in the record, and no leap: too long for the steps on either side. */
static bool is_lull(const Airtime *flight, const FootStances *feet)
{
    const FootStances *lifts = &feet[flight->lifts], *lands = &feet[flight->lands];
    double before = swing_near(lifts, flight->lifted, -1);
    double after = swing_near(lands, flight->landed, 1);
    bool walking = walks(lifts, flight->lifted, -1) && walks(lands, flight->landed, 1);
    return flight->to - flight->from >
           (walking ? fmin(before, after) / 2 : 2 * fmax(before, after));
}

/* Between laps, a walker's last foot waits for its first. A runner's flight there is a lull if it
 * is much longer than any that was measured. */
static bool close_seam(Airtime *seam, FootStances *feet, int count, double lap, double longest)
{
    seam->to = INFINITY;
    for (int i = 0; i < count; i++)
        seam->to = fmin(seam->to, feet[i].stances.list->down + lap);
    FootStances *last = &feet[seam->lifts];
    double swing = last->stances.list->down + lap - seam->to;
    if (seam->to > seam->from && swing > 8 * SHORTEST && walks(last, seam->lifted, -1)) {
        last->stances.list[seam->lifted].up = seam->to;
        return false;
    }
    return seam->to - seam->from > fmax(LONGEST_SEAM * longest, 12 * SHORTEST);
}

/* The lulls and the breaks between trials, in order. The caller frees the list. */
static Stances find_lulls(FootStances *feet, int count, const Recording *recording, double slowing,
                          double lap)
{
    size_t room = 1;
    for (int i = 0; i < count; i++)
        room += (size_t)feet[i].stances.count;
    Stances lulls = {allocate(room, sizeof(Stance)), 0};
    int passed[FOOT_MAX] = {0}, trial = 1;
    double longest = 0;
    Airtime flight = {.from = -INFINITY};
    while (next_flight(&flight, feet, count, passed)) {
        while (trial < recording->trial_count &&
               slowing * recording->trials[trial].from < flight.from)
            trial++;
        if (is_lull(&flight, feet) || (trial < recording->trial_count &&
                                       slowing * recording->trials[trial].from <= flight.to))
            lulls.list[lulls.count++] = (Stance){flight.from, flight.to, NAN};
        else
            longest = fmax(longest, flight.to - flight.from);
    }
    if (count > 0 && close_seam(&flight, feet, count, lap, longest))
        lulls.list[lulls.count++] = (Stance){flight.from, flight.to, NAN};
    return lulls;
}

/* A swing beside a lull is over before it, or failing that, leaves its middle third alone. */
static double swing_beside(const Stance *lull, double swing, double room)
{
    return fmax(fmin(swing, fmax(0.8 * room, (lull->up - lull->down) / 3)), SHORTEST);
}

static void enter(Timetable *table, int foot, const FootStances *steps, Stances lulls, float scale,
                  Arena *arena)
{
    Stances own = steps->stances;
    Stance *list = table->stances[foot] = arena_take(arena, 2 * (size_t)own.count, sizeof *list);
    const Stance *lull = lulls.list, *no_lull = lulls.list + lulls.count;
    int count = 0;
    for (int i = 0; i < own.count; i++) {
        int later = (i + 1) % own.count;
        Stance stance = own.list[i];
        double next = own.list[later].down + (later ? 0 : table->lap);
        double out = swing_near(steps, i, -1), in = swing_near(steps, later, 1);
        double least = fmin(stance.up - stance.down, own.list[later].up - own.list[later].down);
        least = fmin(least / 2, fmax(out, in));
        while (lull < no_lull && lull->down < stance.up)
            lull++;
        if (lull < no_lull && lull->up <= next) {
            out = swing_beside(lull, out, lull->down - stance.up);
            in = swing_beside(lull, in, next - lull->up);
            least = 0;
        }
        stance.stride *= count > 0 && list[count - 1].down == own.list[i - 1].down ? scale : NAN;
        list[count++] = stance;
        if (next - stance.up > out + in + fmax(least, SHORTEST))
            list[count++] = (Stance){stance.up + out, next - in, NAN};
    }
    table->counts[foot] = count;
}

static float gravity_for(const Timetable *table, const Rig *rig)
{
    FootStances feet[FOOT_MAX];
    double first = INFINITY, longest = 0;
    for (int i = 0; i < rig->foot_count; i++) {
        feet[i].stances = (Stances){table->stances[i], table->counts[i]};
        first = fmin(first, table->stances[i]->down);
    }
    int passed[FOOT_MAX] = {0};
    Airtime flight = {.from = -INFINITY};
    while (next_flight(&flight, feet, rig->foot_count, passed))
        longest = fmax(longest, flight.to - flight.from);
    longest = fmax(fmax(longest, first + table->lap - flight.from), SHORTEST);
    return (float)fmin(8 * fmaxf(rig->hip_height, HIGHEST_LEAP) / (longest * longest), GRAVITY);
}

static int busiest_foot(const Recording *recording)
{
    int counts[FOOT_MAX] = {0}, busiest = 0;
    for (int i = 0; i < recording->step_count; i++)
        if (++counts[recording->steps[i].foot] > counts[busiest])
            busiest = recording->steps[i].foot;
    return busiest;
}

static double quickest_stride(const Creature *creature)
{
    double period = INFINITY;
    for (int i = 0; i < creature->motion_count; i++) {
        const Motion *motion = &creature->motions[i];
        const GaitTable *gait = motion->data;
        if (motion->kind == &legs_kind && motion->role == ROLE_GAIT)
            period = fmin(period, gait->sweep / gait->duty / motion->speed);
    }
    return fmax(period / MOST_HASTE, QUICKEST_STRIDE);
}

int timetable_slowing(const Creature *creature, const Recording *recording)
{
    Stances stances = gather(recording, busiest_foot(recording), MOST_SLOWING, 0);
    double stance = median_of(stances, stance_before, INFINITY);
    double period = median_of(stances, period_before, INFINITY);
    /* A stance that is next to nothing is a slip in the table, and no reason for a crawl. */
    stance = fmax(stance, LEAST_DUTY * period);
    double haste =
        MOST_SLOWING * fmax(QUICKEST_STANCE / stance, quickest_stride(creature) / period);
    free(stances.list);
    int slowing = 1;
    while (slowing < 0.99 * haste && slowing < MOST_SLOWING)
        slowing *= 2;
    return slowing;
}

const Timetable *timetable_make(Creature *creature, const Recording *recording)
{
    const GaitTable *walk = legs_walking(creature)->data;
    Timetable *table = arena_take(&creature->arena, 1, sizeof *table);
    int model = busiest_foot(recording), slowing = timetable_slowing(creature, recording);
    Stances stances = gather(recording, model, slowing, 0);
    table->lap = fmax(slowing * recording_seconds(recording), 4 * SHORTEST);
    table->period = (float)median_of(stances, period_before, table->lap);
    float size = (float)median_of(stances, sweep_before, NAN) / walk->sweep;
    float scale = size > SHORTEST_SWEEP && size < LONGEST_SWEEP ? 1 : size > 0 ? 1 / size : NAN;
    free(stances.list);

    FootStances feet[FOOT_MAX];
    int count = creature->rig.foot_count;
    for (int foot = 0; foot < count; foot++) {
        stances = gather(recording, foot, slowing, 0);
        if (stances.count == 0) {
            free(stances.list);
            float lag = wrap_phase(walk->touchdown[foot] - walk->touchdown[model]);
            stances = gather(recording, model, slowing, lag * table->period);
        }
        if (stances.count == 0)
            stances.list[stances.count++] = (Stance){0, table->lap, NAN};
        double swing = fmin(median_of(stances, swing_before, 0.4 * table->period), table->lap / 2);
        feet[foot] = (FootStances){stances, swing};
        swing = fmin(swing_near(&feet[foot], stances.count - 1, -1), swing_near(&feet[foot], 0, 1));
        open_seam(&feet[foot].stances, table->lap, fmin(swing, table->lap / 2));
    }
    Stances lulls = find_lulls(feet, count, recording, slowing, table->lap);
    for (int foot = 0; foot < count; foot++) {
        enter(table, foot, &feet[foot], lulls, scale, &creature->arena);
        free(feet[foot].stances.list);
    }
    free(lulls.list);
    table->gravity = gravity_for(table, &creature->rig);
    return table;
}

Stance timetable_stance(const Timetable *table, int foot, long index)
{
    long count = table->counts[foot], within = (index % count + count) % count;
    long laps = (index - within) / count;
    Stance stance = table->stances[foot][within];
    stance.down += (double)laps * table->lap;
    stance.up += (double)laps * table->lap;
    return stance;
}

long timetable_find(const Timetable *table, int foot, double time)
{
    long count = table->counts[foot];
    long low = count * lround(floor((time - table->stances[foot][0].up) / table->lap)) - 1;
    long high = low + count + 2;
    while (high - low > 1) {
        long middle = low + (high - low) / 2;
        *(timetable_stance(table, foot, middle).up > time ? &high : &low) = middle;
    }
    return high;
}
