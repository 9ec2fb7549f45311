/* The readers of a gait file's parts, in the order that they run. `file` is its top-level map,
 * with whatever it, or any motion in it, is `like` already merged in. */
#pragma once

#include "formats/gait/reader.h"
#include "formats/report.h"

/* `joints`; then `limbs`, `feet` and `hip-height`. Each is false if it leaves the rig unfit for
 * the readers that follow, which then do not run. */
bool read_joints(Reader *reader, const Node *file);
bool read_limbs(Reader *reader, const Node *file);

/* `gaits`, `postures`, `gestures` and `stage`. */
void read_motions(Reader *reader, const Node *file);

/* `colours` and `body`, either of which may be missing: fills in the creature's shapes. */
void read_body(Reader *reader, const Node *file);

/* NULL if the report then holds any mistake. `name` is for a file that gives none. Shapes that only
 * light shows are left out unless it is to be `whole`. The caller destroys the creature. */
Creature *read_creature(const Node *file, const char *name, bool whole, Report *report);

/* The key that holds the motions of each MotionRole. */
extern const char *const ROLE_KEYS[];

/* The greatest distance of a joint from the root. */
float rig_extent(const Rig *rig);
