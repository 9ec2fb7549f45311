/* Watches an actor perform, and keeps the worst of each fault that a rig can show. Lengths are in
 * elk centimetres: hundredths of a metre, scaled to the creature's size. */
#pragma once

#include "motion/actor.h"

typedef enum Flaw {
    FLAW_SLIDE,   /* a foot in contact moves */
    FLAW_HOVER,   /* a foot in contact is off the ground */
    FLAW_BURIED,  /* a joint is under the ground */
    FLAW_STRETCH, /* a bone changes length, in per cent */
    FLAW_FLIP,    /* a knee is bent the wrong way, in degrees */
    FLAW_JUMP,    /* a joint moves in no time */
    FLAW_COUNT
} Flaw;

typedef struct Worst {
    float size;
    int joint;
    long tick;
    const Motion *motion;
} Worst;

typedef struct Audit {
    const Creature *creature;
    float *lengths; /* of the bone to each joint, at rest */
    Actor actor;
    long tick;
    Pose poses[3]; /* the latest three, newest first */
    Pose probes[3];
    int seen;
    Place planted[FOOT_MAX];
    Worst worst[FLAW_COUNT];
} Audit;

/* Fails the test if the creature does not load. */
Creature *load_built_in(const char *name);
/* By its place in the catalogue; NULL past the end. */
Creature *load_nth(int entry);
int count_built_in(void);
/* False for NULL. */
bool is_footfall_gait(const Motion *motion);

Audit *audit_start(const Creature *creature, const Cue *cue);
Audit *audit_start_on(const Creature *creature, const Cue *cue, Terrain terrain);
void audit_run(Audit *audit, float seconds);
/* Frees the audit. False, after printing each flaw over its limit and `what`, if there are any. */
bool audit_finish(Audit *audit, const char *what);
