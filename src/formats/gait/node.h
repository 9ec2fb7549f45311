/* A gait file as a tree of nodes, each of which remembers where it was written. Nodes never
 * change once made, so trees share them. An arena owns them, and it is freed when loading ends:
 * a creature must not point into a node. */
#pragma once

#include <stdbool.h>
#include <strings.h>

#include "base/memory.h"
#include "base/text.h"

typedef enum NodeForm { NODE_NULL, NODE_TEXT, NODE_LIST, NODE_MAP } NodeForm;

typedef struct Node {
    NodeForm form;
    const char *key;  /* its key in a map; an item of a list has the list's key. Never NULL */
    const char *text; /* "" unless it is NODE_TEXT */
    const struct Node **items; /* of a list or map, in the file's order */
    int count;
    const char *file;
    int line;
    bool is_number; /* its text has been worked out already, and comes to ... */
    double number;
} Node;

/* NULL if `map` is NULL, is no map, or lacks the key. Keys match in any letter case. */
const Node *node_get(const Node *map, const char *key);

static inline bool node_is(const Node *node, NodeForm form)
{
    return node && node->form == form;
}

/* An empty map, placed where `like` is and under its key, with room for `room` items. */
Node *node_new_map(Arena *arena, const Node *like, int room);

/* `over` laid on `base`. Maps merge key by key, but a curve, like anything else, is replaced
 * whole, and a key drops its rival, as `stride` does `sweep`, and its namesake in `lit`. A null
 * stays in the result, so that it can still delete in a later merge. */
const Node *node_merge(Arena *arena, const Node *base, const Node *over);
const Node *node_without(Arena *arena, const Node *map, const char *key);
/* Without the keys whose values are null, at any depth. */
const Node *node_prune(Arena *arena, const Node *node);

/* What to say of a key that the map, which may be NULL, lacks. */
Advice node_advise(const Node *map, const char *key, Arena *arena);

/* In any letter case. Most names differ in their first two letters, which is quicker to see. */
static inline bool names_match(const char *a, const char *b)
{
    enum { BUT_CASE = ~('a' ^ 'A') };
    if ((a[0] ^ b[0]) & BUT_CASE || (a[0] && b[0] && (a[1] ^ b[1]) & BUT_CASE))
        return false;
    return a == b || strcasecmp(a, b) == 0;
}

/* The place of a name, in any letter case, in a list that ends with NULL; or -1. */
int names_find(const char *const *names, const char *name);
int names_count(const char *const *names);

extern const char *const CURVE_KEYS[];
