/* A creature's performance, which can be played, steered, and stepped both ways. The player keeps
 * a bounded ring of snapshots and cues, and reaches any moment by replaying from one of them.
 * It allocates only when created. Times are seconds from the start. */
#pragma once

#include "motion/footfalls.h"
#include "motion/script.h"

typedef struct Player Player;

/* The present moment. */
typedef struct Moment {
    const Creature *creature;
    const Rig *bars; /* whose feet are the rows of the bars, and the bits of `contacts` */
    Cue cue;         /* the latest asked for, which the creature may still be working towards */
    double time;
    double strides; /* its fraction is the phase */
    float period, speed, heading;
    Place place;
    unsigned cues;    /* how many times player_cue() has been called */
    unsigned edition; /* rises whenever the past is rewritten: by a cut, a facing or a script */
    FootSet contacts;
} Moment;

/* The time in the recording that is being played. */
static inline double moment_in_recording(const Moment *now)
{
    return wrap_phase(now->strides + 1e-9) * recording_seconds(now->cue.motion->recording);
}

/* The creature must outlive the player. */
Player *player_create(const Creature *creature, const Cue *cue);
/* The same at a place on a terrain, which player_cut() and player_perform() keep. */
Player *player_create_at(const Creature *creature, const Cue *cue, const Outset *outset);
void player_destroy(Player *player);
/* Its memory is otherwise taken from the system as its history grows, up to a bound. */
void player_reserve(Player *player);

/* The pointers are good until the player next changes. */
const Moment *player_now(const Player *player);
const Pose *player_pose(Player *player);
/* The contacts of the present stride, from phase 0 to 1, as they were and will be played. */
const Footfalls *player_footfalls(Player *player);
/* The pose at another point, for onion skins; the player stays where it is. */
void player_peek(Player *player, double strides, Pose *pose);
void player_peek_time(Player *player, double time, Pose *pose);

/* The creature works its way to the cue as an animal would. What was to come is forgotten. */
void player_cue(Player *player, const Cue *cue);
/* Takes up the cue at once, at the same phase and time, and forgets the past. */
void player_cut(Player *player, const Cue *cue);
/* Turns the whole performance, past and future, so that it now has this facing. Hills cannot be
 * turned, so on them it is a cut. */
void player_face(Player *player, float facing);
/* Starts again from time 0 and performs the script. */
void player_perform(Player *player, const Script *script);

/* These stop at the oldest moment that is still remembered. */
void player_seek(Player *player, double time);
void player_seek_strides(Player *player, double strides);

/* Moves by `count` frames, of which a stride has `frames`; 0 settles on the nearest frame.
 * Going back from the oldest moment comes round to the end of that stride. */
void player_step(Player *player, int frames, int count);
/* Steps (direction 1 or -1) to the next frame on which a foot has landed or lifted.
 * False, without moving, if two strides hold none. */
bool player_step_to_footfall(Player *player, int frames, int direction);
/* Which frame of its stride this is, from 0. */
int player_frame(const Player *player, int frames);
