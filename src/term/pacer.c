/* The link is modelled as a queue that drains at a steady rate, followed by a fixed round trip, and
 * each answer corrects the model. ssh delivers only whole packets, and joins writes that come close
 * together; so the round trip is timed by a probe with a pause after it, and packets are kept
 * short. A flood cannot be taken back, so while there is doubt the link is taken to be slow. */
#include "term/pacer.h"

#include <math.h>
#include <string.h>

/* Bytes that ssh adds to a packet, with the probe; and that TCP and IP add, which count only
 * against a limit, since a measured rate is net of them. */
static const double SSH_OVERHEAD = 44, TCP_OVERHEAD = 52;

/* A packet has this many bytes, and what crosses in this time. An urgent one holds a status line.
 */
static const double PACKET_BYTES = 230, PACKET_SECONDS = 0.08;
static const double URGENT_BYTES = 160, URGENT_INTERVAL = 0.25;

/* Seconds. */
static const double SLACK = 0.04;   /* of queue, which rides out jitter */
static const double OVERDUE = 0.12; /* an answer this late holds packets back ... */
static const double PATIENCE = 3;   /* ... and this late, were the link ten times slower, is lost */
static const double LINGER = 1.5;
static const double PAUSE = 0.02; /* after a bare probe */
/* Timing the link leaves it idle for a round trip, which may take this share of the time. */
static const double TIMING_INTERVAL = 8, TIMING_SHARE = 0.05, LONG_TRIP = 0.4;
/* The most between probes: time on the wire, and time in all, in seconds or else round trips. What
 * is typed just after q gets among any answers that are due, so a fast link should have few. */
static const double BRIEF = 0.02, SPARSE_INTERVAL = 1, SPARSE_TRIPS = 4;

/* The rate in doubt, and how long that lasts before it starts to double: quickly for a terminal
 * that has never answered, and slowly, to a share of the last rate, for one that has stopped. */
static const double DOUBT_RATE = 600, DOUBT_SECONDS = 2;
static const double MUTE_DOUBLING = 0.12, SILENT_DOUBLING = 1, SILENT_SHARE = 0.25;

/* A sample of the rate is of at least so many bytes, and cannot be timed more finely than this. */
static const double RATE_MEMORY = 600, LEAST_SAMPLE = 48, RESOLUTION = 0.001;
/* Output can turn this much more novel before a link that compresses is expected to slow. */
static const double NOVELTY_MARGIN = 1.3;
/* Bytes that go with the first probe, and whose time is thus in the round trip. */
static const double SETUP_BYTES = 24;
/* A shaper passes a short burst at any speed, so a rate is trusted only by degrees. */
static const double FIRST_WINDOW = 700, WINDOW_GAIN = 6;

Pacer pacer_create(ProbePolicy policy, double limit)
{
    return (Pacer){.policy = policy,
                   .limit = limit > 0 ? limit : INFINITY,
                   .last_probe = -INFINITY,
                   .last_urgent = -INFINITY};
}

static Load load_sum(Load a, double times, Load b)
{
    return (Load){a.bytes * times + b.bytes, a.novel * times + b.novel};
}

static Load batch_load(const Batch *batch)
{
    return load_sum(batch->earlier, 1, batch->last);
}

static double link_rate(const Pacer *pacer, double now)
{
    double doubted = now - pacer->doubt_since;
    if (pacer->heard && pacer->silent)
        return fmin(DOUBT_RATE * exp2(doubted / SILENT_DOUBLING),
                    fmax(SILENT_SHARE * pacer->carried.bytes / pacer->seconds, DOUBT_RATE));
    if (pacer->heard)
        return pacer->carried.bytes / pacer->seconds;
    if (pacer->policy == PROBE_NEVER || pacer->silent || isfinite(pacer->limit))
        return INFINITY;
    return DOUBT_RATE * (pacer->count ? exp2(fmax(doubted - DOUBT_SECONDS, 0) / MUTE_DOUBLING) : 1);
}

double pacer_rate(const Pacer *pacer, double now)
{
    return fmin(link_rate(pacer, now), pacer->limit);
}

/* As many bytes of the kind that the rate was measured on. There is no knowing whether the link
 * compresses, so this is the worse of the two cases. */
static double weight_of(const Pacer *pacer, Load load)
{
    if (!pacer->heard)
        return load.bytes;
    double novel = fmax(NOVELTY_MARGIN * pacer->carried.novel, DOUBT_RATE * pacer->seconds);
    return fmax(load.bytes, load.novel * pacer->carried.bytes / novel);
}

/* By the measured rate. */
static double crossing_time(const Pacer *pacer, Load load)
{
    return pacer->heard ? weight_of(pacer, load) * pacer->seconds / pacer->carried.bytes : 0;
}

static double batch_through(const Pacer *pacer, const Batch *batch, double free_at)
{
    free_at = fmax(free_at, batch->first_sent) + crossing_time(pacer, batch->earlier);
    return fmax(free_at, batch->sent) + crossing_time(pacer, batch->last);
}

/* When the first `count` batches should be through the queue. */
static double through_at(const Pacer *pacer, int count)
{
    double time = pacer->last_answer - pacer->round_trip;
    for (int i = 0; i < count; i++)
        time = batch_through(pacer, &pacer->batches[i], time);
    return time;
}

static double answer_due(const Pacer *pacer)
{
    return through_at(pacer, 1) + pacer->round_trip;
}

static double give_up_at(const Pacer *pacer)
{
    if (!pacer->heard)
        return pacer->doubt_since + DOUBT_SECONDS + PATIENCE;
    return answer_due(pacer) + PATIENCE +
           fmin(10 * crossing_time(pacer, pacer->batches[0].last), PATIENCE);
}

static double window_left(const Pacer *pacer)
{
    double left = pacer->heard && !pacer->silent ? pacer->window : INFINITY;
    for (int i = 0; i < pacer->count; i++)
        left -= pacer->batches[i].last.bytes;
    return left;
}

/* A route that has grown longer looks like a slow link, until it is emptied and timed afresh. */
static bool wants_timing(const Pacer *pacer, double time)
{
    if (pacer->policy == PROBE_NEVER || pacer->silent)
        return false;
    if (!pacer->heard)
        return pacer->count == 0;
    return (pacer->trip_doubted || time > pacer->next_timing) &&
           time > pacer->last_urgent + 2 * pacer->round_trip &&
           crossing_time(pacer, pacer->last_load) > SLACK;
}

static bool must_hear_first(const Pacer *pacer, double time)
{
    return pacer->heard && !pacer->silent && pacer->count > 0 &&
           (time > answer_due(pacer) + OVERDUE || window_left(pacer) <= 0 ||
            pacer->count >= BATCH_MAX || wants_timing(pacer, time));
}

static double turn_at(const Pacer *pacer, double wanted)
{
    double clear_at = fmax(pacer->clear_at, pacer->limit_clear_at);
    double time = fmax(fmax(wanted, pacer->quiet_until), clear_at - SLACK);
    return must_hear_first(pacer, time) ? fmax(time, give_up_at(pacer)) : time;
}

/* Packets that jump their turn take no more than half of the link. */
double pacer_next(const Pacer *pacer, double wanted, bool urgent)
{
    double turn = turn_at(pacer, wanted);
    if (!urgent || turn <= wanted)
        return turn;
    double interval = 2 * (URGENT_BYTES + SSH_OVERHEAD + TCP_OVERHEAD) / pacer_rate(pacer, wanted);
    return fmin(turn, fmax(wanted, pacer->last_urgent + fmax(interval, URGENT_INTERVAL)));
}

double pacer_budget(const Pacer *pacer, double now, bool urgent)
{
    if (pacer->count == 0 && wants_timing(pacer, now) && !(urgent && pacer->heard))
        return 0;
    if (now < turn_at(pacer, now))
        return URGENT_BYTES;
    double novel_rate = fmin(link_rate(pacer, now) / weight_of(pacer, (Load){1, 1}), pacer->limit);
    return PACKET_BYTES + fmin(PACKET_SECONDS * novel_rate, fmax(window_left(pacer), 0));
}

static void give_up(Pacer *pacer, double now)
{
    pacer->silent = true;
    pacer->count = 0;
    pacer->doubt_since = now;
}

static bool wants_probe(const Pacer *pacer, double now, bool urgent)
{
    const Batch *batch = &pacer->unprobed;
    bool free = pacer->policy == PROBE_FREELY;
    if (pacer->policy == PROBE_NEVER || pacer->count >= BATCH_MAX)
        return false;
    if (pacer->silent)
        return (free || urgent) && now > pacer->last_probe + PATIENCE;
    if (!pacer->heard)
        return batch->bare || now < pacer->doubt_since + DOUBT_SECONDS;
    if (batch->bare || urgent || pacer->clear_at > now || crossing_time(pacer, batch->last) > BRIEF)
        return true;
    return free &&
           (now > pacer->last_probe + fmax(SPARSE_INTERVAL, SPARSE_TRIPS * pacer->round_trip) ||
            crossing_time(pacer, batch_load(batch)) > BRIEF);
}

bool pacer_send(Pacer *pacer, Load load, double now, bool urgent)
{
    bool bare = pacer_budget(pacer, now, urgent) <= 0;
    if (now < turn_at(pacer, now))
        pacer->last_urgent = now;
    if (pacer->count > 0 && !pacer->silent && now >= give_up_at(pacer))
        give_up(pacer, now);
    if (bare) {
        pacer->doubt_since = now;
        pacer->quiet_until = now + PAUSE;
    }

    Batch *batch = &pacer->unprobed;
    load = pacer->last_load = load_sum((Load){1, 1}, SSH_OVERHEAD, load);
    *batch = (Batch){batch->last.bytes > 0 ? batch->first_sent : now, now, batch_load(batch), load,
                     bare};
    bool probe = wants_probe(pacer, now, urgent);
    if (probe) {
        pacer->count = pacer->silent ? 0 : pacer->count;
        pacer->batches[pacer->count++] = *batch;
        pacer->last_probe = now;
        *batch = (Batch){0};
    }
    /* The first packet follows the first probe closely, to be answered soon after it. */
    if (pacer->heard || !bare)
        pacer->clear_at =
            fmax(pacer->clear_at, now) + weight_of(pacer, load) / link_rate(pacer, now);
    pacer->limit_clear_at =
        fmax(pacer->limit_clear_at, now) + (load.bytes + TCP_OVERHEAD) / pacer->limit;
    return probe;
}

/* That a probe went there and back in this time puts a floor under the rate. */
static void learn_first(Pacer *pacer, double taken)
{
    double rate = fmax(2 * SSH_OVERHEAD / (taken + RESOLUTION), DOUBT_RATE);
    pacer->heard = true;
    pacer->carried = (Load){1, 1};
    pacer->seconds = 1 / rate;
    pacer->window = FIRST_WINDOW + PACKET_SECONDS * rate;
}

static void learn_round_trip(Pacer *pacer, double taken, double now)
{
    pacer->trip_doubted = !pacer->heard && taken > LONG_TRIP;
    if (!pacer->heard)
        learn_first(pacer, taken);
    pacer->round_trip = taken;
    pacer->next_timing = now + TIMING_INTERVAL + taken / TIMING_SHARE;
    pacer->quiet_until = fmin(pacer->quiet_until, now);
}

/* The last packet and the whole batch each give a rate that is too low, if the one had to wait or
 * the other had gaps in it. The round trip includes the overhead of a packet that did not wait. */
static void learn_rate(Pacer *pacer, const Batch *batch, double now)
{
    double unhindered = batch->sent + pacer->round_trip;
    Load load = batch->last;
    if (unhindered > pacer->last_answer)
        load = (Load){load.bytes - SSH_OVERHEAD, fmax(load.novel - SSH_OVERHEAD - SETUP_BYTES, 0)};
    double seconds = now - fmax(unhindered, pacer->last_answer) + RESOLUTION;
    Load all = load_sum(batch->earlier, 1, load);
    double all_seconds =
        now - fmax(batch->first_sent + pacer->round_trip, pacer->last_answer) + RESOLUTION;
    if (all.bytes * seconds > load.bytes * all_seconds) {
        load = all;
        seconds = all_seconds;
    }
    if (load.bytes < LEAST_SAMPLE)
        return;
    /* A round trip that is too long makes the link seem fast; the gap between answers cannot. */
    if (pacer->trip_doubted && pacer->carried.bytes > 1 && seconds < crossing_time(pacer, load)) {
        seconds = now - pacer->last_answer + RESOLUTION;
        if (seconds > crossing_time(pacer, load))
            return;
    }
    pacer->trip_doubted &= seconds > BRIEF;
    /* A sample that is much slower is believed at once, which is the safe mistake. */
    bool collapse = seconds > 2 * crossing_time(pacer, load) + OVERDUE;
    double kept = collapse ? 0 : fmax(RATE_MEMORY / (RATE_MEMORY + load.bytes), 0.5);
    if (now < pacer->last_answer + RESOLUTION) /* answers that were held up together are one */
        kept = 1;
    pacer->carried = load_sum(pacer->carried, kept, load);
    pacer->seconds = pacer->seconds * kept + seconds;
}

/* A busy sshd joins a bare probe to the packets after it, in spite of the pause. Then the round
 * trip includes their crossing, and all that they show of the rate is a floor. */
static void learn_joined(Pacer *pacer, const Batch *batch)
{
    pacer->trip_doubted = true;
    if (pacer->carried.bytes > 1)
        return;
    pacer->carried = batch_load(batch);
    pacer->seconds = fmin(pacer->round_trip, pacer->carried.bytes / DOUBT_RATE);
}

void pacer_answer(Pacer *pacer, double now)
{
    /* There is no telling which probe this answers, or what the link has become. */
    if (pacer->silent)
        *pacer = pacer_create(pacer->policy, pacer->limit);
    if (pacer->count == 0)
        return;
    Batch batch = pacer->batches[0];
    memmove(pacer->batches, pacer->batches + 1, (size_t)--pacer->count * sizeof batch);
    bool joined = pacer->just_timed && batch.sent < pacer->last_answer &&
                  now < pacer->last_answer + PAUSE / 4;
    pacer->just_timed = batch.bare || joined;
    if (batch.bare) {
        learn_round_trip(pacer, now - batch.sent, now);
    } else if (joined) {
        learn_joined(pacer, &batch);
    } else {
        pacer->round_trip = fmin(pacer->round_trip, now - batch.sent);
        learn_rate(pacer, &batch, now);
    }
    pacer->window += WINDOW_GAIN * batch_load(&batch).bytes;
    pacer->last_answer = now;
    pacer->clear_at = batch_through(pacer, &pacer->unprobed, through_at(pacer, pacer->count));
}

double pacer_linger(const Pacer *pacer)
{
    if (pacer->count == 0 || pacer->silent)
        return -INFINITY;
    if (!pacer->heard)
        return pacer->doubt_since + DOUBT_SECONDS;
    return through_at(pacer, pacer->count) + pacer->round_trip + LINGER;
}
