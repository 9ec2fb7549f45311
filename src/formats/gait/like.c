/* A file is laid over the creature that it is like, which is laid over its own, and so on. A bare
 * name means the built-in creature if there is one, so a built-in file means the same wherever it
 * is copied and whatever it is then called. */
#include "formats/gait/like.h"

#include <errno.h>
#include <string.h>

#include "base/text.h"
#include "formats/gait/parse.h"
#include "formats/gait/tree/library.h"
#include "formats/gait/tree/repeat.h"

enum { SUGGESTED_MAX = 64 };

typedef struct Lineage {
    Ancestry *ancestry;
    Watch *watch;
    Report *report;
    Arena *arena;
    const char *blame; /* opens each message about a built-in ancestor */
} Lineage;

__attribute__((format(printf, 3, 4))) static void refuse(Report *report, const Node *where,
                                                         const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_mistake_list(report, where->file, where->line, format, arguments);
    va_end(arguments);
}

static bool open_file(Lineage *lineage, const Node *like, const char *path, Source *parent)
{
    bool cycle = watch_holds(lineage->watch, path);
    watch_add(lineage->watch, path);
    struct stat status;
    /* Opening a pipe or a device could wait for ever. */
    bool special = stat(path, &status) == 0 && !S_ISREG(status.st_mode);
    FILE *stream = cycle || special ? NULL : fopen(path, "rb");
    if (!stream) {
        refuse(lineage->report, like, "cannot be like %s: %s", path,
               cycle     ? "that makes a cycle of 'like'"
               : special ? "it is not an ordinary file"
                         : strerror(errno));
        return false;
    }
    *parent = (Source){.label = path, .path = path};
    bool read = source_read(parent, stream, lineage->report);
    fclose(stream);
    return read;
}

static const char *beside(Lineage *lineage, const Source *child, const char *name)
{
    const char *slash = child->path && name[0] != '/' ? strrchr(child->path, '/') : NULL;
    if (!slash)
        return name;
    return arena_print(lineage->arena, "%.*s/%s", (int)(slash - child->path), child->path, name);
}

/* NAME.yaml in the data folder, or else beside the file; NULL if it is in neither. */
static const char *find_named(Lineage *lineage, const Source *child, const char *name)
{
    static const char *const EXTENSIONS[] = {"yaml", "yml"};
    const char *folder = data_folder(lineage->arena);
    const char *stems[] = {folder ? arena_print(lineage->arena, "%s/%s", folder, name) : NULL,
                           beside(lineage, child, name)};
    for (int i = 0; i < COUNT_OF(stems); i++) {
        for (int j = 0; stems[i] && j < COUNT_OF(EXTENSIONS); j++) {
            const char *path = arena_print(lineage->arena, "%s.%s", stems[i], EXTENSIONS[j]);
            if (stat(path, &(struct stat){0}) == 0)
                return path;
            watch_add(lineage->watch, path);
        }
    }
    return NULL;
}

static void refuse_unknown(Lineage *lineage, const Node *like)
{
    const char *names[SUGGESTED_MAX];
    int count = 0;
    for (; count < BUILT_IN_COUNT + BASE_COUNT && count < SUGGESTED_MAX; count++)
        names[count] = BUILT_INS[count].name;
    refuse(lineage->report, like, "unknown creature '%.64s'; %s", like->text,
           text_advise(like->text, names, count).text);
}

/* To a file of format 1, a name that was not then built in means the user's own file first. */
static const BuiltIn *find_built_in(Lineage *lineage, const Source *child, const char *name,
                                    int format)
{
    const BuiltIn *present = built_in_named(name), *frozen = format_1_named(name);
    if (!present || format != 1)
        return present;
    if (frozen)
        return lineage->ancestry->format == 1 ? frozen : present;
    const char *path = child->built_in ? NULL : find_named(lineage, child, name);
    return path && !watch_holds(lineage->watch, path) ? NULL : present;
}

static bool open_parent(Lineage *lineage, const Source *child, const Node *like, int format,
                        Source *parent)
{
    const BuiltIn *built_in = find_built_in(lineage, child, like->text, format);
    if (built_in) {
        *parent = source_built_in(lineage->arena, built_in);
        /* A mistake that shows in a built-in file was made in the user's. */
        if (!child->built_in)
            lineage->blame = arena_print(lineage->arena, "%s:%d: in ", like->file, like->line);
        parent->label = arena_print(lineage->arena, "%s%s", lineage->blame, parent->label);
        return true;
    }
    bool is_path = strchr(like->text, '/') || path_is_yaml(like->text);
    const char *path = NULL;
    if (!child->built_in)
        path =
            is_path ? beside(lineage, child, like->text) : find_named(lineage, child, like->text);
    if (!path)
        refuse_unknown(lineage, like);
    return path && open_file(lineage, like, path, parent);
}

/* 0 if it is unknown. A file that does not say is of format 1, unless its keys are newer. */
static int format_of(const Node *file, Report *report)
{
    const Node *format = node_get(file, "format");
    double number = node_get(file, "sizes") || node_get(file, "library") ? 2 : 1;
    if (!format || (text_to_number(format->text, &number) && (number == 1 || number == 2)))
        return (int)number;
    refuse(report, format, "this amble reads 'format: 1' and 'format: 2', not '%.20s'",
           format->text);
    return 0;
}

static bool mentions(const Node *node, const char *name)
{
    for (int i = 0; i < node->count; i++)
        if (mentions(node->items[i], name))
            return true;
    for (const char *at = node->text; *at; at++)
        if (strncasecmp(at, name, strlen(name)) == 0)
            return true;
    return false;
}

/* A size that is neither inherited nor used is misspelt. */
static void check_sizes(const Node *file, const Node *base, Report *report)
{
    const Node *sizes = node_get(file, "sizes"), *inherited = node_get(base, "sizes");
    for (int i = 0; inherited && node_is(sizes, NODE_MAP) && i < sizes->count; i++) {
        const Node *size = sizes->items[i];
        if (!node_get(inherited, size->key) &&
            !mentions(node_without(report->arena, file, "about"), size->key))
            refuse(report, size, "unknown size '%s'; %s", size->key,
                   node_advise(inherited, size->key, report->arena).text);
    }
}

static const Node *merge_creatures(Lineage *lineage, const Source *source, int depth);

static const Node *merge_parent(Lineage *lineage, const Source *source, const Node *like,
                                int format, int depth)
{
    Source parent;
    if (like->form != NODE_TEXT || !*like->text) {
        refuse(lineage->report, like, "'like' should name one creature or file");
        return NULL;
    }
    if (depth == LIKE_MAX) {
        refuse(lineage->report, like, "more levels of 'like' than the limit of %d", LIKE_MAX);
        return NULL;
    }
    if (!open_parent(lineage, source, like, format, &parent))
        return NULL;
    const Node *base = merge_creatures(lineage, &parent, parent.built_in ? 0 : depth + 1);
    if (parent.built_in) {
        lineage->ancestry->built_in = base;
        lineage->ancestry->is_old = format == 1 && format_1_named(like->text);
        lineage->ancestry->changes = NULL;
    }
    return base;
}

static const Node *merge_creatures(Lineage *lineage, const Source *source, int depth)
{
    Report *report = lineage->report;
    Ancestry *ancestry = lineage->ancestry;
    const Node *file = parse_yaml(source->text, source->size, source->label, report);
    int format = file ? format_of(file, report) : 0;
    if (format && (format > 1 || ancestry->format > 1))
        file = repeat_expand(file, report);
    if (!format || !file)
        return NULL;
    const Node *like = node_get(file, "like"), *base = NULL;
    if (!like || like->form == NODE_NULL)
        ancestry->is_old = format == 1;
    else if (!(base = merge_parent(lineage, source, like, format, depth)))
        return NULL;
    check_sizes(file, base, report);
    file = library_take_listed(file, base, report);
    if (format == 1)
        ancestry->changes = node_merge(lineage->arena, ancestry->changes, file);
    return node_merge(lineage->arena, node_without(lineage->arena, base, "name"), file);
}

/* Those of the retired parts that the body changes without describing them; NULL if none. */
static const Node *parts_to_restore(Arena *arena, const Node *retired, const Node *body)
{
    if (!node_is(retired, NODE_MAP))
        return NULL;
    Node *wanted = node_new_map(arena, retired, retired->count);
    for (int i = 0; i < retired->count; i++) {
        const Node *old = retired->items[i], *change = node_get(body, old->key);
        const Node *parts = node_get(old, "parts");
        if (parts && old->count == 1) {
            Node *group = node_new_map(arena, old, 1);
            group->items[group->count++] =
                parts_to_restore(arena, parts, node_get(change, "parts"));
            if (group->items[0])
                wanted->items[wanted->count++] = group;
        } else if (node_is(change, NODE_MAP) &&
                   !(node_get(change, "points") && node_get(change, "radius"))) {
            wanted->items[wanted->count++] = old;
        }
    }
    return wanted->count ? wanted : NULL;
}

/* A file may have been written for an ancestor that had other parts then. */
static const Node *restore_retired(Arena *arena, const Node *file)
{
    const Node *body = node_get(file, "body");
    const Node *parts = parts_to_restore(arena, node_get(file, "retired"), body);
    file = node_without(arena, file, "retired");
    if (!parts)
        return file;
    Node *change = node_new_map(arena, file, 1);
    change->items[change->count++] = node_merge(arena, parts, body);
    return node_merge(arena, file, change);
}

/* A deleted colour stays, as no colour, since inherited shapes may name it. */
static const Node *drop_deleted(Arena *arena, const Node *file)
{
    const Node *colours = node_get(file, "colours");
    Node *kept = node_new_map(arena, file, 1);
    if (node_is(colours, NODE_MAP))
        kept->items[kept->count++] = colours;
    return node_merge(arena, node_prune(arena, file), kept);
}

const Node *like_resolve(const Source *source, Ancestry *ancestry, Watch *watch, Report *report)
{
    Lineage lineage = {ancestry, watch, report, report->arena, ""};
    const Node *file = merge_creatures(&lineage, source, 0);
    file = file ? library_resolve(restore_retired(report->arena, file), report) : NULL;
    return file ? drop_deleted(report->arena, file) : NULL;
}
