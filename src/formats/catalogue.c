/* Opening the catalogue lists one folder and reads no file, so neither start-up time nor a broken
 * file in that folder troubles a creature that was not asked for. */
#include "formats/catalogue.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/atomic_file.h"
#include "base/text.h"
#include "formats/entry.h"
#include "formats/gait/sections.h"
#include "motion/legs/legs.h"

struct Catalogue {
    Arena arena;
    Entry *entries;
    int count, room;
    const char *folder;
};

static int add_entry(Catalogue *catalogue, Entry entry)
{
    if (catalogue->count == catalogue->room) {
        catalogue->room = 2 * catalogue->room + BUILT_IN_COUNT;
        catalogue->entries = reallocate(catalogue->entries, (size_t)catalogue->room, sizeof entry);
    }
    catalogue->entries[catalogue->count] = entry;
    return catalogue->count++;
}

static int entry_named(const Catalogue *catalogue, const char *name)
{
    for (int i = 0; i < catalogue->count; i++)
        if (strcasecmp(catalogue->entries[i].name, name) == 0)
            return i;
    return -1;
}

static Entry file_entry(Catalogue *catalogue, const char *path)
{
    return (Entry){.name = text_clean(path_stem(&catalogue->arena, path)), .path = path};
}

/* A file with a built-in creature's name takes its place. */
static void add_users_file(Catalogue *catalogue, const char *name)
{
    const char *path = arena_print(&catalogue->arena, "%s/%s", catalogue->folder, name);
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return;
    Entry entry = file_entry(catalogue, path);
    int old = entry_named(catalogue, entry.name);
    if (old < 0)
        add_entry(catalogue, entry);
    else if (catalogue->entries[old].built_in)
        catalogue->entries[old] = entry;
}

static int is_gait_file(const struct dirent *file)
{
    return file->d_name[0] != '.' && path_is_yaml(file->d_name);
}

Catalogue *catalogue_open(void)
{
    Catalogue *catalogue = allocate(1, sizeof *catalogue);
    for (int i = 0; i < BUILT_IN_COUNT; i++)
        add_entry(catalogue, (Entry){.name = BUILT_INS[i].name, .built_in = &BUILT_INS[i]});
    catalogue->folder = data_folder(&catalogue->arena);
    struct dirent **files = NULL;
    int count = catalogue->folder ? scandir(catalogue->folder, &files, is_gait_file, alphasort) : 0;
    for (int i = 0; i < count; i++) {
        add_users_file(catalogue, files[i]->d_name);
        free(files[i]);
    }
    free(files);
    return catalogue;
}

void catalogue_close(Catalogue *catalogue)
{
    if (!catalogue)
        return;
    for (int i = 0; i < catalogue->count; i++)
        entry_close(&catalogue->entries[i]);
    free(catalogue->entries);
    arena_free(&catalogue->arena);
    free(catalogue);
}

int catalogue_count(const Catalogue *catalogue)
{
    return catalogue->count;
}

const char *catalogue_name(const Catalogue *catalogue, int entry)
{
    return catalogue->entries[entry].name;
}

const char *catalogue_path(const Catalogue *catalogue, int entry)
{
    return catalogue->entries[entry].path;
}

int catalogue_find(Catalogue *catalogue, const char *name, Fault *fault)
{
    int entry = entry_named(catalogue, name);
    if (entry >= 0)
        return entry;
    const BuiltIn *base = built_in_named(name); /* built in, but not on offer */
    if (base)
        return add_entry(catalogue, (Entry){.name = base->name, .built_in = base});
    const char **names = allocate((size_t)catalogue->count, sizeof(const char *));
    for (int i = 0; i < catalogue->count; i++)
        names[i] = catalogue->entries[i].name;
    fail(fault, FAULT_USAGE, "unknown creature '%.64s'; %s", name,
         text_advise(name, names, catalogue->count).text);
    free(names);
    return -1;
}

int catalogue_add_file(Catalogue *catalogue, const char *path, const ClipHints *hints)
{
    bool piped = strcmp(path, "-") == 0;
    for (int i = 0; piped && i < catalogue->count; i++)
        if (!catalogue->entries[i].path && !catalogue->entries[i].built_in)
            return i;
    Entry entry = piped ? (Entry){.name = "stdin"}
                        : file_entry(catalogue, arena_copy_text(&catalogue->arena, path));
    if (hints)
        entry.hints = *hints;
    return add_entry(catalogue, entry);
}

static Creature *load(Reading *reading, Entry *entry, Watch *watch)
{
    return reading_begin(reading, entry, watch) ? reading_load(reading, entry, watch) : NULL;
}

static void tell_first(const Reading *reading, Fault *fault)
{
    const Report *report = &reading->report;
    FaultKind kind = !report->mistakes ? FAULT_NONE : reading->misused ? FAULT_USAGE : FAULT_INPUT;
    fail(fault, kind, "%s", report->count ? report->messages[0] : "");
}

Creature *catalogue_load(Catalogue *catalogue, int entry, Fault *fault)
{
    Entry *chosen = &catalogue->entries[entry];
    Reading reading;
    Creature *creature = load(&reading, chosen, &chosen->watch);
    tell_first(&reading, fault);
    reading_end(&reading, chosen);
    return creature;
}

Creature *catalogue_load_sized(Catalogue *catalogue, int entry, float size, Fault *fault)
{
    Entry *chosen = &catalogue->entries[entry];
    Reading reading;
    Watch watch = {0};
    bool opened = reading_begin(&reading, chosen, &watch);
    reading.source.growth = size;
    Creature *creature = opened ? reading_load(&reading, chosen, &watch) : NULL;
    tell_first(&reading, fault);
    reading_end(&reading, chosen);
    watch_clear(&watch);
    return creature;
}

const char *catalogue_source(Catalogue *catalogue, int entry, size_t *size, Fault *fault)
{
    Entry *chosen = &catalogue->entries[entry];
    Reading reading;
    Watch watch = {0};
    char *text = NULL;
    if (reading_begin(&reading, chosen, &watch) && reading.format != FORMAT_GAIT)
        report_mistake(&reading.report, reading.source.label, 0, "a %s has no gait file",
                       reading.format == FORMAT_BVH ? "clip" : "table");
    if (!reading.report.mistakes) {
        *size = reading.source.size;
        text = memcpy(arena_take(&catalogue->arena, *size + 1, 1), reading.source.text, *size);
    }
    tell_first(&reading, fault);
    reading_end(&reading, chosen);
    watch_clear(&watch);
    return text;
}

static void warn_at_motion(Reading *reading, const Motion *motion, const char *text)
{
    const Node *map = node_get(node_get(reading->file, ROLE_KEYS[motion->role]), motion->name);
    const Node *where = map ? map : reading->file;
    report_warning(&reading->report, where->file, where->line, text);
}

static void warn_of_reach(Reading *reading, const Creature *creature, const Motion *motion)
{
    FootSet feet = motion->kind == &legs_kind ? legs_out_of_reach(creature, motion) : 0;
    if (!feet)
        return;
    char text[512] = "";
    for (int i = 0; i < creature->rig.foot_count; i++)
        if (foot_in(feet, i))
            text_append(text, sizeof text, "%s%s", *text ? ", " : "", creature->rig.feet[i].label);
    text_append(text, sizeof text, " cannot reach in '%s'; %s", motion->name,
                motion->role == ROLE_GAIT ? "shorten 'sweep', or lengthen the legs"
                                          : "bring the body and the feet closer");
    warn_at_motion(reading, motion, text);
}

static void warn_of_cue(Reading *reading, const Creature *creature, const Motion *motion)
{
    Cue cue = cue_for(motion, 0);
    Fault warning = {0};
    if (cue_warning(&cue, creature, &warning))
        warn_at_motion(reading, motion, warning.text);
}

/* A shape that the file describes whole is likely to be meant as new. If an ancestor has one of
 * that name, the two have merged, and a key of the ancestor's may hide it. */
static void warn_of_namesake(Reading *reading, const Node *shape)
{
    static const char *const HIDING[] = {"parts", "during", "detail"};
    const Node *points = node_get(shape, "points"), *radius = node_get(shape, "radius");
    if (!points || !radius || points->file != reading->file->file || radius->file != points->file)
        return;
    for (int i = 0; i < COUNT_OF(HIDING); i++) {
        const Node *key = node_get(shape, HIDING[i]);
        if (key && key->file != points->file && !names_match(key->text, "fine") &&
            !names_match(key->text, "any")) {
            report_warning(&reading->report, points->file, points->line,
                           arena_print(reading->report.arena,
                                       "'%.64s' changes an inherited part, and may be hidden by "
                                       "its '%s'; rename it if it is new",
                                       shape->key, HIDING[i]));
            return;
        }
    }
}

Creature *catalogue_check(Catalogue *catalogue, int entry, Listener *listener, void *context)
{
    Entry *chosen = &catalogue->entries[entry];
    Reading reading;
    Creature *creature = load(&reading, chosen, &chosen->watch);
    for (int i = 0; creature && reading.file && i < creature->motion_count; i++) {
        warn_of_reach(&reading, creature, &creature->motions[i]);
        warn_of_cue(&reading, creature, &creature->motions[i]);
    }
    const Node *body = creature && reading.file ? node_get(reading.file, "body") : NULL;
    for (int i = 0; body && i < body->count; i++)
        warn_of_namesake(&reading, body->items[i]);
    for (int i = 0; i < reading.report.count; i++)
        listener(context, reading.report.messages[i]);
    reading_end(&reading, chosen);
    return creature;
}

const char *catalogue_watched(const Catalogue *catalogue, int entry, int index)
{
    const Watch *watch = &catalogue->entries[entry].watch;
    return index < watch->count ? watch->stamps[index].path : NULL;
}

bool catalogue_changed(const Catalogue *catalogue, int entry)
{
    return watch_changed(&catalogue->entries[entry].watch);
}

const char *catalogue_tuning_path(Catalogue *catalogue, int entry)
{
    return arena_print(&catalogue->arena, "%s/%s-tuned.yaml",
                       catalogue->folder ? catalogue->folder : ".",
                       catalogue_name(catalogue, entry));
}

/* The file's name if it is in the data folder, or else NULL. */
static const char *name_in_data_folder(const Catalogue *catalogue, const char *path)
{
    size_t length = catalogue->folder ? strlen(catalogue->folder) : 0;
    bool inside = length && strncmp(path, catalogue->folder, length) == 0 && path[length] == '/';
    return inside ? path + length + 1 : NULL;
}

/* As `mkdir -p`. A failure shows when the file is opened. */
static void make_data_folder(Catalogue *catalogue)
{
    char *folder = arena_print(&catalogue->arena, "%s/", catalogue->folder);
    for (char *slash = folder; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(folder, 0700);
        *slash = '/';
    }
}

static bool write_tuning(const Reading *reading, const Entry *entry, Tuning tuning,
                         const char *path, bool replace, Fault *fault)
{
    char *whole = reading->source.path ? realpath(reading->source.path, NULL) : NULL;
    AtomicFile file;
    bool saved = atomic_file_open(&file, path, replace, fault);
    if (saved) {
        tuning_write(file.stream, whole ? whole : entry->name, reading->file, tuning);
        saved = atomic_file_commit(&file, fault);
    }
    free(whole);
    return saved;
}

Saving catalogue_save_tuning(Catalogue *catalogue, int entry, Tuning tuning, const char *path,
                             bool replace, Fault *fault)
{
    Entry *chosen = &catalogue->entries[entry];
    Reading reading;
    Watch watch = {0};
    Saving saving = SAVING_FAILED;
    if (reading_begin(&reading, chosen, &watch) && reading.format == FORMAT_GAIT)
        creature_destroy(reading_load(&reading, chosen, &watch));
    const char *name = name_in_data_folder(catalogue, path);
    if (name)
        make_data_folder(catalogue);
    if (reading.report.mistakes)
        tell_first(&reading, fault);
    else if (reading.format != FORMAT_GAIT || chosen->spool)
        fail(fault, FAULT_INPUT, "tuning can be saved only for a creature with a gait file");
    else if (watch_holds(&watch, path))
        fail(fault, FAULT_INPUT, "%s: the creature is made from this file; choose another", path);
    else if (write_tuning(&reading, chosen, tuning, path, replace, fault))
        saving = SAVING_DONE;
    else if (!replace && stat(path, &(struct stat){0}) == 0)
        saving = SAVING_WOULD_REPLACE;
    reading_end(&reading, chosen);
    watch_clear(&watch);
    if (name && saving == SAVING_DONE)
        add_users_file(catalogue, name);
    return saving;
}
