/* Looking things up in a tree, and making new trees from old: what `like` and `~` mean. */
#include "formats/gait/node.h"

const char *const CURVE_KEYS[] = {"mean", "swing", "cycles", "peak", "keys", "linear", "lag", NULL};

int names_find(const char *const *names, const char *name)
{
    for (int i = 0; names[i]; i++)
        if (names_match(names[i], name))
            return i;
    return -1;
}

int names_count(const char *const *names)
{
    int count = 0;
    while (names[count])
        count++;
    return count;
}

const Node *node_get(const Node *map, const char *key)
{
    if (!node_is(map, NODE_MAP))
        return NULL;
    for (int i = 0; i < map->count; i++)
        if (names_match(map->items[i]->key, key))
            return map->items[i];
    return NULL;
}

Node *node_new_map(Arena *arena, const Node *like, int room)
{
    Node *map = arena_take(arena, 1, sizeof *map);
    *map = (Node){NODE_MAP, like->key, "", .file = like->file, .line = like->line};
    map->items = arena_take(arena, (size_t)room, sizeof(const Node *));
    return map;
}

static bool is_curve(const Node *map)
{
    for (int i = 0; i < map->count; i++)
        if (names_find(CURVE_KEYS, map->items[i]->key) < 0)
            return false;
    return node_get(map, "mean") || node_get(map, "swing") ||
           node_is(node_get(map, "keys"), NODE_MAP);
}

/* Two ways to say one thing. */
static bool has_rival(const Node *old, const Node *over)
{
    static const char *const RIVALS[] = {"sweep", "stride", "at", "by", NULL};
    int key = old->form == NODE_MAP ? -1 : names_find(RIVALS, old->key);
    const Node *rival = key < 0 ? NULL : node_get(over, RIVALS[key ^ 1]);
    return rival && rival->form != NODE_NULL;
}

/* One duty for all, as a map, so that an heir can change one foot's. */
static const Node *for_all_feet(Arena *arena, const Node *duty)
{
    Node *map = node_new_map(arena, duty, 1), *feet = arena_take(arena, 1, sizeof *feet);
    *feet = *duty;
    feet->key = "feet";
    map->items[map->count++] = feet;
    return map;
}

/* What an heir says of a shape holds under light too. */
static const Node *without_keys_of(Arena *arena, const Node *lit, const Node *over)
{
    for (int i = 0; i < over->count; i++)
        lit = node_without(arena, lit, over->items[i]->key);
    return lit;
}

const Node *node_merge(Arena *arena, const Node *base, const Node *over)
{
    if (node_is(base, NODE_TEXT) && node_is(over, NODE_MAP) && names_match(base->key, "duty"))
        base = for_all_feet(arena, base);
    if (!node_is(base, NODE_MAP) || !node_is(over, NODE_MAP) || is_curve(base))
        return over;
    Node *merged = node_new_map(arena, over, base->count + over->count);
    for (int i = 0; i < base->count; i++) {
        const Node *old = base->items[i], *change = node_get(over, old->key);
        if (names_match(old->key, "lit"))
            old = without_keys_of(arena, old, over);
        if (change || !has_rival(old, over))
            merged->items[merged->count++] = change ? node_merge(arena, old, change) : old;
    }
    for (int i = 0; i < over->count; i++)
        if (!node_get(base, over->items[i]->key))
            merged->items[merged->count++] = over->items[i];
    return merged;
}

const Node *node_without(Arena *arena, const Node *map, const char *key)
{
    const Node *unwanted = node_get(map, key);
    if (!unwanted)
        return map;
    Node *rest = node_new_map(arena, map, map->count);
    for (int i = 0; i < map->count; i++)
        if (map->items[i] != unwanted)
            rest->items[rest->count++] = map->items[i];
    return rest;
}

static bool holds_null(const Node *map)
{
    for (int i = 0; map->form == NODE_MAP && i < map->count; i++)
        if (map->items[i]->form == NODE_NULL || holds_null(map->items[i]))
            return true;
    return false;
}

const Node *node_prune(Arena *arena, const Node *node)
{
    if (!holds_null(node))
        return node;
    Node *pruned = node_new_map(arena, node, node->count);
    for (int i = 0; i < node->count; i++)
        if (node->items[i]->form != NODE_NULL)
            pruned->items[pruned->count++] = node_prune(arena, node->items[i]);
    return pruned;
}

Advice node_advise(const Node *map, const char *key, Arena *arena)
{
    int count = node_is(map, NODE_MAP) ? map->count : 0;
    const char **names = arena_take(arena, (size_t)count, sizeof *names);
    for (int i = 0; i < count; i++)
        names[i] = map->items[i]->key;
    return text_advise(key, names, count);
}
