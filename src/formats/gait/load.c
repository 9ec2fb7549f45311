/* Files of format 1 name the joints, shapes and motions that the built-in creatures then had, and
 * those creatures have since been remade. So the program keeps them as they were too, and such a
 * file has two readings. It gets the old creature if it builds on that one's anatomy, and otherwise
 * the present one; and whichever of the two it cannot be read over, it is read over the other. */
#include "formats/gait/load.h"

#include "formats/gait/like.h"
#include "formats/gait/sections.h"
#include "formats/gait/tree/packed.h"

/* The file, read as one format would have it. */
typedef struct Attempt {
    Ancestry ancestry;
    Report report;
    const Node *file;
    Creature *creature;
} Attempt;

static const Node *grown(const Node *file, float growth, Arena *arena)
{
    const Node *scale = node_get(file, "scale");
    double number = 1;
    Sizes sizes = sizes_open(node_get(file, "sizes"), arena);
    if (!file || growth == 0 || (scale && !formula_value(scale, &sizes, &number)))
        return file;
    Node *change = node_new_map(arena, file, 1), *product = arena_take(arena, 1, sizeof *product);
    *product = (Node){NODE_TEXT,          "scale",           "",
                      .file = file->file, .is_number = true, .number = number * growth};
    change->items[change->count++] = product;
    return node_merge(arena, file, change);
}

static Attempt attempt(const Source *source, const char *name, Watch *watch, const Report *report,
                       int format)
{
    Attempt made = {.ancestry.format = format, .report = *report};
    made.file = grown(like_resolve(source, &made.ancestry, watch, &made.report), source->growth,
                      report->arena);
    made.creature = made.file ? read_creature(made.file, name, true, &made.report) : NULL;
    return made;
}

static bool has_motion(const Node *file, const char *name)
{
    for (const char *const *key = ROLE_KEYS; *key; key++)
        if (node_get(node_get(file, *key), name))
            return true;
    return false;
}

/* Whether a motion that was the file's own would now be merged with a namesake. */
static bool motions_collide(const Node *changes, const Node *old, const Node *present)
{
    for (const char *const *key = ROLE_KEYS; *key; key++) {
        const Node *section = node_get(changes, *key);
        for (int i = 0; node_is(section, NODE_MAP) && i < section->count; i++) {
            const Node *motion = section->items[i];
            bool shelved =
                node_get(node_get(present, "library"), motion->key) && !node_get(motion, "like");
            if (!has_motion(old, motion->key) && (shelved || has_motion(present, motion->key)))
                return true;
        }
    }
    return false;
}

/* Whether the section deletes something that only the present creature has. */
static bool deletes_new(const Node *section, const Node *old, const Node *present)
{
    for (int i = 0; i < section->count; i++) {
        const Node *item = section->items[i];
        if (item->form == NODE_NULL && node_get(present, item->key) && !node_get(old, item->key))
            return true;
    }
    return false;
}

static bool builds_on_old(const Ancestry *old, const Ancestry *present)
{
    static const char *const ANATOMY[] = {"joints", "limbs", "feet", "body"};
    bool builds = motions_collide(old->changes, old->built_in, present->built_in);
    for (int i = 0; i < COUNT_OF(ANATOMY); i++) {
        const Node *section = node_get(old->changes, ANATOMY[i]);
        if (node_is(section, NODE_MAP) && deletes_new(section, node_get(old->built_in, ANATOMY[i]),
                                                      node_get(present->built_in, ANATOMY[i])))
            return false;
        builds |= section != NULL;
    }
    return builds;
}

static bool old_is_better(const Attempt *old, const Attempt *present)
{
    if (!old->creature != !present->creature)
        return old->creature;
    if (!old->ancestry.built_in)
        return false;
    if (old->report.count != present->report.count)
        return old->report.count < present->report.count;
    return builds_on_old(&old->ancestry, &present->ancestry);
}

typedef struct DeferredSource {
    Deferred deferred;
    Source source; /* labelled with the creature's name */
} DeferredSource;

static Creature *read_whole(const Deferred *deferred)
{
    const Source *source = &((const DeferredSource *)deferred)->source;
    Arena arena = {0};
    Creature *whole = read_creature(grown(packed_tree(source, &arena), source->growth, &arena),
                                    source->label, true, &(Report){.arena = &arena});
    arena_free(&arena);
    return whole;
}

static Creature *read_packed(const Node *file, const Source *source, const char *name,
                             Report *report)
{
    Creature *creature = read_creature(file, name, false, report);
    if (creature) {
        DeferredSource *rest = arena_take(&creature->arena, 1, sizeof *rest);
        *rest = (DeferredSource){{.read = read_whole}, *source};
        rest->source.label = creature->name;
        creature->deferred = &rest->deferred;
    }
    return creature;
}

Creature *gait_file_load(const Source *source, const char *name, Watch *watch, Report *report,
                         const Node **file)
{
    *file = grown(packed_tree(source, report->arena), source->growth, report->arena);
    if (*file)
        return read_packed(*file, source, name, report);

    int watched = watch->count;
    Attempt present = attempt(source, name, watch, report, 2), old = {0};
    const Attempt *chosen = &present;
    if (present.ancestry.is_old && (present.ancestry.built_in || !present.creature)) {
        watch_truncate(watch, watched);
        old = attempt(source, name, watch, report, 1);
        chosen = old_is_better(&old, &present) ? &old : &present;
    }
    creature_destroy(chosen == &old ? present.creature : old.creature);
    *report = chosen->report;
    *file = chosen->file;
    return chosen->creature;
}
