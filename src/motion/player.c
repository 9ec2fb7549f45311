#include "motion/player.h"

#include <limits.h>
#include <stdlib.h>

#include "motion/history.h"

enum { STRIDE_SAMPLES = 240, SEARCH_STRIDES = 2 };

/* Absorbs rounding, so that a moment meant to be on a tick or a frame is not just short of it. */
static const double NEARLY = 1e-6;

/* A moment in the history: a snapshot, and part of the tick that follows it. */
typedef struct Cursor {
    Snapshot snapshot;
    float ticks;
    double strides;
    Actor actor; /* at that moment */
} Cursor;

struct Player {
    History history;
    Cursor now;
    Cursor scout; /* visits other moments without disturbing the present */
    bool scouted; /* it is somewhere in the history as that now stands */
    Moment moment;
    Outset outset;
    unsigned cues, edition;
    double epoch; /* the time at the history's tick 0 */
    float spin;   /* turns the history's world into the one shown */
    Pose pose;
    bool posed;
    Footfalls footfalls;
    FootSet samples[STRIDE_SAMPLES];
    double sampled_stride; /* NAN when the footfalls are stale */
};

static void cursor_settle(Cursor *cursor, double ticks)
{
    cursor->ticks = (float)fmin(fmax(ticks, 0), 1);
    actor_copy(&cursor->actor, &cursor->snapshot.actor);
    if (cursor->ticks > 0)
        actor_advance(&cursor->actor, cursor->ticks);
    cursor->strides = actor_strides(&cursor->actor);
}

static void cursor_seek_strides(Cursor *cursor, History *history, double strides)
{
    history_go_to_strides(history, &cursor->snapshot, strides + NEARLY / 100);
    double start = actor_strides(&cursor->snapshot.actor);
    double in_a_tick = cursor->snapshot.next_strides - start;
    cursor_settle(cursor, in_a_tick > 0 ? (strides - start) / in_a_tick : 0);
    if (strides > start)
        cursor->strides = strides;
}

static void cursor_seek_ticks(Cursor *cursor, History *history, double ticks)
{
    history_go_to_tick(history, &cursor->snapshot, lround(floor(ticks + NEARLY)));
    double part = ticks - (double)cursor->snapshot.tick;
    cursor_settle(cursor, part < NEARLY ? 0 : part);
}

static double cursor_ticks(const Cursor *cursor)
{
    return (double)cursor->snapshot.tick + cursor->ticks;
}

static Place spun(const Player *player, Place place)
{
    if (player->spin == 0)
        return place;
    double c = cos((double)player->spin), s = sin((double)player->spin);
    return (Place){c * place.x - s * place.y, s * place.x + c * place.y};
}

static void cursor_pose(const Player *player, const Cursor *cursor, Pose *pose)
{
    actor_pose(&cursor->actor, pose);
    pose_yaw(pose, player->spin);
    pose->origin = spun(player, pose->origin);
    pose->time = cursor_ticks(cursor) / TICKS_PER_SECOND;
}

/* A cue shows from the moment it is asked for, up to a tick before it takes effect. */
static const Cue *latest_cue(const Player *player)
{
    const History *history = &player->history;
    int next = player->now.snapshot.cues_given;
    if (next < history->cue_count && history->cues[next].asked <= cursor_ticks(&player->now))
        return &history->cues[next].cue;
    return actor_latest_cue(&player->now.snapshot.actor);
}

static const Rig *bars_of(const Mover *mover)
{
    return mover->cue.motion->bars ? mover->cue.motion->bars : &mover->creature->rig;
}

static void update_moment(Player *player)
{
    const Mover *mover = &player->now.actor.mover;
    player->moment = (Moment){
        .creature = mover->creature,
        .bars = bars_of(mover),
        .cue = *latest_cue(player),
        .time = player->epoch + cursor_ticks(&player->now) / TICKS_PER_SECOND,
        .strides = player->now.strides,
        .period = mover->period,
        .speed = mover->speed,
        .heading = mover->heading + player->spin,
        .place = spun(player, mover->place),
        .cues = player->cues,
        .edition = player->edition,
        .contacts = actor_contacts(&player->now.actor),
    };
    player->moment.cue.facing += player->spin;
    player->posed = false;
}

static void restart(Player *player, const Creature *creature, const Cue *cue, const Outset *outset)
{
    history_start(&player->history, creature, cue, outset);
    snapshot_copy(&player->now.snapshot, &player->history.oldest);
    player->epoch = player->spin = 0;
    player->edition++;
    player->sampled_stride = NAN;
    player->scouted = false;
    cursor_settle(&player->now, 0);
    update_moment(player);
}

Player *player_create(const Creature *creature, const Cue *cue)
{
    return player_create_at(creature, cue, &(Outset){0});
}

Player *player_create_at(const Creature *creature, const Cue *cue, const Outset *outset)
{
    Player *player = allocate(1, sizeof *player);
    player->outset = *outset;
    player->pose = pose_create(&creature->rig);
    restart(player, creature, cue, outset);
    return player;
}

void player_destroy(Player *player)
{
    if (!player)
        return;
    pose_destroy(&player->pose);
    free(player);
}

void player_reserve(Player *player)
{
    history_reserve(&player->history);
}

const Moment *player_now(const Player *player)
{
    return &player->moment;
}

const Pose *player_pose(Player *player)
{
    if (!player->posed)
        cursor_pose(player, &player->now, &player->pose);
    player->posed = true;
    return &player->pose;
}

/* The scout goes on from where it was, unless the present is nearer. */
static void ready_scout(Player *player, Milestone milestone)
{
    if (player->scouted)
        snapshot_take_nearer(&player->scout.snapshot, &player->now.snapshot, milestone);
    else
        snapshot_copy(&player->scout.snapshot, &player->now.snapshot);
    player->scouted = true;
}

/* Before its oldest moment the history is taken to have been as it is a stride later. */
static const Cursor *scout_at(Player *player, double strides)
{
    double missing = actor_strides(&player->history.oldest.actor) - strides;
    if (missing > NEARLY)
        strides += ceil(missing - NEARLY);
    ready_scout(player, (Milestone){LONG_MAX, strides});
    cursor_seek_strides(&player->scout, &player->history, strides);
    return &player->scout;
}

static void sample_footfalls(Player *player, double stride)
{
    Footfalls *footfalls = &player->footfalls;
    *footfalls = (Footfalls){.samples = player->samples, .count = STRIDE_SAMPLES, .cyclic = true};
    for (int i = 0; i < footfalls->count; i++) {
        double strides = stride + (double)i / footfalls->count;
        player->samples[i] = actor_contacts(&scout_at(player, strides)->actor);
    }
    const Cursor *scout = scout_at(player, stride);
    double ticks = cursor_ticks(scout), travel = scout->actor.mover.travel;
    scout_at(player, scout->strides + 1);
    footfalls->seconds = (float)((cursor_ticks(scout) - ticks) / TICKS_PER_SECOND);
    footfalls->distance = (float)(scout->actor.mover.travel - travel);
}

const Footfalls *player_footfalls(Player *player)
{
    const Moment *now = &player->moment;
    const Recording *recording = now->cue.motion->recording;
    double stride = recording ? NAN : fmax(floor(now->strides + NEARLY), 0);
    if (recording)
        player->footfalls = recording_footfalls(recording, now->bars, now->cue.pace);
    else if (stride != player->sampled_stride)
        sample_footfalls(player, stride);
    player->sampled_stride = stride;
    player->footfalls.rig = now->bars;
    return &player->footfalls;
}

void player_peek(Player *player, double strides, Pose *pose)
{
    cursor_pose(player, scout_at(player, strides), pose);
}

void player_peek_time(Player *player, double time, Pose *pose)
{
    double ticks = (time - player->epoch) * TICKS_PER_SECOND;
    ready_scout(player, (Milestone){lround(floor(ticks + NEARLY)), INFINITY});
    cursor_seek_ticks(&player->scout, &player->history, ticks);
    cursor_pose(player, &player->scout, pose);
}

void player_cue(Player *player, const Cue *cue)
{
    TimedCue timed = {cursor_ticks(&player->now), player->now.snapshot.tick + 1, *cue};
    timed.cue.facing -= player->spin;
    player->cues++;
    history_add(&player->history, &player->now.snapshot, &timed);
    player->sampled_stride = NAN;
    player->scouted = false;
    update_moment(player);
}

void player_cut(Player *player, const Cue *cue)
{
    Moment before = player->moment;
    Cue copy = *cue; /* it may be the moment's own */
    Outset outset = {.terrain = player->outset.terrain};
    if (!terrain_is_flat(&outset.terrain))
        outset.place = player->now.actor.mover.place;
    restart(player, before.creature, &copy, &outset);
    player_seek_strides(player, fmax(before.strides - floor(before.strides + NEARLY), 0));
    player->epoch = before.time - player->moment.time;
    update_moment(player);
}

void player_face(Player *player, float facing)
{
    if (!terrain_is_flat(&player->outset.terrain)) {
        Cue cue = player->moment.cue;
        cue.facing = facing;
        player_cut(player, &cue);
    }
    player->spin += facing - player->moment.cue.facing;
    player->edition++;
    update_moment(player);
}

void player_perform(Player *player, const Script *script)
{
    restart(player, player->moment.creature, &script->opening, &player->outset);
    for (int i = 0; i < script->count; i++) {
        const ScriptStep *step = &script->steps[i];
        double asked = step->start * TICKS_PER_SECOND - NEARLY;
        TimedCue timed = {asked, lround(fmax(ceil(asked), 1)), step->cue};
        history_add(&player->history, &player->now.snapshot, &timed);
    }
    update_moment(player);
}

void player_seek(Player *player, double time)
{
    cursor_seek_ticks(&player->now, &player->history, (time - player->epoch) * TICKS_PER_SECOND);
    update_moment(player);
}

void player_seek_strides(Player *player, double strides)
{
    cursor_seek_strides(&player->now, &player->history, strides);
    update_moment(player);
}

/* The strides at a frame counted from the very start, brought round if that is before the oldest.
 */
static double strides_at_frame(const Player *player, int frames, double frame)
{
    double oldest = actor_strides(&player->history.oldest.actor), strides = frame / frames;
    return strides < oldest - NEARLY ? strides + ceil(oldest - strides - NEARLY) : strides;
}

void player_step(Player *player, int frames, int count)
{
    double frame = round(player->moment.strides * frames) + count;
    player_seek_strides(player, strides_at_frame(player, frames, frame));
}

bool player_step_to_footfall(Player *player, int frames, int direction)
{
    double start = round(player->moment.strides * frames);
    for (int i = 1; i <= SEARCH_STRIDES * frames; i++) {
        double frame = start + i * direction;
        FootSet before = actor_contacts(&scout_at(player, (frame - 1) / frames)->actor);
        if (actor_contacts(&scout_at(player, frame / frames)->actor) != before) {
            player_seek_strides(player, strides_at_frame(player, frames, frame));
            return true;
        }
    }
    return false;
}

int player_frame(const Player *player, int frames)
{
    double frame = floor((player->moment.strides + NEARLY / 100) * frames + NEARLY);
    return (int)(frame - frames * floor(frame / frames));
}
