#include "motion/history.h"

#include <limits.h>
#include <string.h>

enum { SNAPSHOT_TICKS = 2 * TICKS_PER_SECOND };

void snapshot_copy(Snapshot *to, const Snapshot *from)
{
    to->tick = from->tick;
    to->cues_given = from->cues_given;
    to->next_strides = from->next_strides;
    actor_copy(&to->actor, &from->actor);
}

static bool is_kept(const History *history, int slot)
{
    return history->kept >> slot & 1;
}

static void forget_snapshots_outside(History *history, long first, long last)
{
    for (int i = 0; i < HISTORY_SNAPSHOTS; i++)
        if (is_kept(history, i) &&
            (history->snapshots[i].tick < first || history->snapshots[i].tick > last))
            history->kept &= ~(1 << i);
}

void history_start(History *history, const Creature *creature, const Cue *cue, const Outset *outset)
{
    history->cue_count = history->kept = history->oldest.cues_given = 0;
    history->oldest.tick = 0;
    history->oldest.next_strides = NAN;
    actor_start(&history->oldest.actor, creature, cue, outset);
}

void history_reserve(History *history)
{
    memset(history->cues + history->cue_count, 0,
           (size_t)(HISTORY_CUES - history->cue_count) * sizeof(TimedCue));
    for (int i = 0; i < HISTORY_SNAPSHOTS; i++)
        if (!is_kept(history, i))
            memset(&history->snapshots[i], 0, sizeof(Snapshot));
}

/* Makes the earliest snapshot that has had a cue the oldest, and drops the cues that it has had. */
static void forget_earliest_cues(History *history, Snapshot *now)
{
    const Snapshot *earliest = now;
    for (int i = 0; i < HISTORY_SNAPSHOTS; i++)
        if (is_kept(history, i) && history->snapshots[i].cues_given > 0 &&
            history->snapshots[i].tick < earliest->tick)
            earliest = &history->snapshots[i];
    snapshot_copy(&history->oldest, earliest);
    forget_snapshots_outside(history, history->oldest.tick, now->tick);

    int dropped = history->oldest.cues_given;
    history->cue_count -= dropped;
    memmove(history->cues, history->cues + dropped, (size_t)history->cue_count * sizeof(TimedCue));
    history->oldest.cues_given = 0;
    now->cues_given -= dropped;
    for (int i = 0; i < HISTORY_SNAPSHOTS; i++)
        if (is_kept(history, i))
            history->snapshots[i].cues_given -= dropped;
}

void history_add(History *history, Snapshot *now, const TimedCue *cue)
{
    /* A cue for the same tick is replaced, since the actor would never act on it. */
    while (history->cue_count > now->cues_given &&
           history->cues[history->cue_count - 1].tick >= cue->tick)
        history->cue_count--;
    forget_snapshots_outside(history, 0, now->tick);
    if (history->cue_count == HISTORY_CUES)
        forget_earliest_cues(history, now);
    history->cues[history->cue_count++] = *cue;
}

/* Snapshot n goes to the slot of its lowest set bit, like the marks on a ruler: each slot is
 * renewed half as often as the one before. */
static void keep_snapshot(History *history, const Snapshot *snapshot)
{
    int slot = 0;
    for (long n = snapshot->tick / SNAPSHOT_TICKS; n % 2 == 0 && slot < HISTORY_SNAPSHOTS - 1;
         n /= 2)
        slot++;
    snapshot_copy(&history->snapshots[slot], snapshot);
    history->kept |= 1 << slot;
}

static void play_tick(History *history, Snapshot *snapshot)
{
    actor_advance(&snapshot->actor, 1);
    snapshot->tick++;
    snapshot->next_strides = NAN;
    while (snapshot->cues_given < history->cue_count &&
           history->cues[snapshot->cues_given].tick <= snapshot->tick)
        actor_cue(&snapshot->actor, &history->cues[snapshot->cues_given++].cue);
    if (snapshot->tick % SNAPSHOT_TICKS == 0)
        keep_snapshot(history, snapshot);
}

static bool is_past(const Snapshot *snapshot, Milestone milestone)
{
    return snapshot->tick > milestone.tick || actor_strides(&snapshot->actor) > milestone.strides;
}

static const Snapshot *nearer(const Snapshot *snapshot, const Snapshot *other, Milestone milestone)
{
    if (is_past(snapshot, milestone))
        return other;
    return other->tick > snapshot->tick && !is_past(other, milestone) ? other : snapshot;
}

void snapshot_take_nearer(Snapshot *snapshot, const Snapshot *other, Milestone milestone)
{
    if (nearer(snapshot, other, milestone) != snapshot)
        snapshot_copy(snapshot, other);
}

/* To the latest known snapshot that is not past the milestone. */
static void skip_towards(const History *history, Snapshot *snapshot, Milestone milestone)
{
    const Snapshot *best = snapshot;
    for (int i = 0; i < HISTORY_SNAPSHOTS; i++)
        if (is_kept(history, i))
            best = nearer(best, &history->snapshots[i], milestone);
    best = nearer(best, &history->oldest, milestone);
    if (best != snapshot)
        snapshot_copy(snapshot, best);
}

void history_go_to_tick(History *history, Snapshot *snapshot, long tick)
{
    skip_towards(history, snapshot, (Milestone){tick, INFINITY});
    while (snapshot->tick < tick)
        play_tick(history, snapshot);
}

void history_go_to_strides(History *history, Snapshot *snapshot, double strides)
{
    skip_towards(history, snapshot, (Milestone){LONG_MAX, strides});
    if (snapshot->next_strides > strides)
        return;
    Snapshot next;
    for (snapshot_copy(&next, snapshot);; snapshot_copy(snapshot, &next)) {
        play_tick(history, &next);
        snapshot->next_strides = actor_strides(&next.actor);
        if (snapshot->next_strides > strides)
            break;
    }
}
