/* Turns nodes into checked values. A function that meets a mistake reports it and gives its
 * fallback, so a reader runs straight on, and one pass finds every mistake. A creature with any
 * mistake is thrown away unplayed: after one, a reader need only avoid crashing.
 *
 * A NULL node is a key left out. It is no mistake, and gives the fallback. So:
 *
 *     static const char *const PADDLE_KEYS[] = {"joint", "reach", NULL};
 *
 *     read_map(reader, map, PADDLE_KEYS);
 *     paddle->joint = read_joint(reader, read_required(reader, map, "joint"));
 *     paddle->reach = read_number(reader, node_get(map, "reach"), LENGTH, rig->hip_height / 2);
 *
 * Name every list of keys *_KEYS: a test finds them so, and looks for each key in amble.5. */
#pragma once

#include "formats/gait/tree/formula.h"
#include "motion/creature.h"

typedef struct Reader {
    Creature *creature; /* being built; its arena owns whatever a reader keeps */
    Arena *scratch;     /* lasts until loading ends */
    const char *file;   /* a node of any other is inherited */
    bool whole;         /* it also reads the shapes that only light shows */
    float scale;        /* the file's `scale` */
    struct Report *report;
    Sizes sizes;
    float *tilts; /* for each joint, the pitch of the axes that offsets from it are given in */
    short joint_slots[2 * JOINT_MAX]; /* a hash table by name, of joints counted from 1 */
} Reader;

/* What a number is in the file. It comes back in metres, radians and seconds, times the scale
 * (lengths), times its square root (times and speeds) or divided by that (rates). */
typedef enum Unit {
    UNIT_PLAIN,
    UNIT_WHOLE,
    UNIT_METRES,
    UNIT_DEGREES,
    UNIT_SECONDS,
    UNIT_SPEED,
    UNIT_RATE
} Unit;

typedef struct Quantity {
    Unit unit;
    double min, max; /* as written in the file, both allowed */
} Quantity;

#define SHARE ((Quantity){UNIT_PLAIN, 0, 1})
#define ANGLE ((Quantity){UNIT_DEGREES, -360, 360})
#define OFFSET ((Quantity){UNIT_METRES, -100, 100})
#define LENGTH ((Quantity){UNIT_METRES, 0, 100})
#define DURATION ((Quantity){UNIT_SECONDS, 0.05, 600})

/* Reports "FILE:LINE: ...": say what is wrong, and what would be right. */
void read_mistake(Reader *reader, const Node *where, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
/* Reports "unknown WHAT 'NAME'; did you mean ...?". */
void read_unknown(Reader *reader, const Node *where, const char *what, const char *name,
                  const char *const *names, int count);
/* How many there have been, those met twice included. */
int read_mistake_count(const Reader *reader);

/* These give how many of node->items to read: 0 if it is NULL or the wrong thing.
 * `keys` ends with NULL, and any other key is a mistake; with no list, any key will do. */
int read_map(Reader *reader, const Node *node, const char *const *keys);
int read_list(Reader *reader, const Node *node, int min, int max);

/* As node_get(), but a map without the key is a mistake. */
const Node *read_required(Reader *reader, const Node *map, const char *key);

/* The fallback is returned as it is, neither converted nor scaled. */
float read_number(Reader *reader, const Node *node, Quantity quantity, float fallback);
/* The same for the node's key, as in {0.25: ...}. */
float read_key_number(Reader *reader, const Node *node, Quantity quantity, float fallback);
/* A list of exactly `count`. Without one, it is false and numbers[] is left alone. */
bool read_numbers(Reader *reader, const Node *node, Quantity quantity, float *numbers, int count);
/* [x, y, z] in metres. */
vec3s read_point(Reader *reader, const Node *node, vec3s fallback);
bool read_flag(Reader *reader, const Node *node, bool fallback);
/* "#rrggbb". The node must be there. */
uint32_t read_rgb(Reader *reader, const Node *node);
/* Printable text, copied to the creature's arena; with no creature, to the scratch one. */
const char *read_text(Reader *reader, const Node *node, const char *fallback);
/* An index into `names`, which ends with NULL. */
int read_choice(Reader *reader, const Node *node, const char *const *names, int fallback);

/* A number, {mean, swing, cycles, peak, lag} or {keys, linear, cycles, lag}. `rest` is the mean if
 * none is given. Keys go in the creature's arena. */
Curve read_curve(Reader *reader, const Node *node, Quantity quantity, float rest);

/* The index of what the node's text names, or -1 (NO_JOINT). Hidden motions count. */
int read_joint(Reader *reader, const Node *node);
int read_motion_name(Reader *reader, const Node *node);
/* The same for a name from elsewhere, such as where->key. */
int read_joint_named(Reader *reader, const Node *where, const char *name);

/* The joints that a name stands for: one joint; `ear` for ear-L and ear-R; or `fore`, `hind` or
 * `feet`. Returns how many, or 0 after reporting an unknown name. */
int read_joint_group(Reader *reader, const Node *where, const char *name, int joints[FOOT_MAX]);

/* An offset from the joint, given in its tilted axes, in the creature's. */
vec3s joint_offset(const Reader *reader, int joint, vec3s offset);

/* Into room for the longest name and its NUL, which is returned. */
char *name_copy(char *copy, const char *name);
/* The side that a name such as ear-L, R, LF or R2 is on. */
Side name_side(const char *name);
/* The name of its twin on the other side, in the arena; NULL if it is on neither. */
const char *name_twin(Arena *arena, const char *name);
/* Makes the joint known to joint_named(). */
void index_joint(Reader *reader, int joint);
/* In any letter case; NO_JOINT if there is none. */
int joint_named(const Reader *reader, const char *name);
/* In any letter case, and hidden or not; -1 if there is none. */
int motion_named(const Reader *reader, const char *name);
/* The joint's twin on the other side, or the joint itself if it has none. */
int joint_twin(const Reader *reader, int joint);
