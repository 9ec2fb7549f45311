/* The top level of a gait file. */
#include <string.h>

#include "anim/mass.h"
#include "base/text.h"
#include "formats/gait/parse.h"
#include "formats/gait/sections.h"

static const char *const CREATURE_KEYS[] = {
    "format",   "like",     "name",    "about", "view",  "stage",   "scale", "hip-height",
    "joints",   "limbs",    "feet",    "roles", "sizes", "library", "mass",  "gaits",
    "postures", "gestures", "colours", "body",  "herd",  "habitat", NULL};

static const char *const HERD_KEYS[] = {"companion", "young",   "young-scale", "feeding",
                                        "watching",  "resting", "fleeing",     NULL};

/* In the order of Habitat and View. */
static const char *const HABITAT_KEYS[HABITAT_COUNT + 1] = {"meadow",  "woodland", "pasture",
                                                            "savanna", "desert",   "shore"};
static const char *const VIEW_KEYS[] = {"side", "iso", "top", NULL};

#define MASS ((Quantity){UNIT_PLAIN, 1e-12, 1e7})
#define SCALE ((Quantity){UNIT_PLAIN, 0.001, 100})
#define YOUNG_SCALE ((Quantity){UNIT_PLAIN, 0.1, 1})

enum { ABOUT_LENGTH_MAX = 200 };

static const char *read_label(Reader *reader, const Node *node, int limit, const char *fallback)
{
    const char *text = read_text(reader, node, NULL);
    if (text && strlen(text) > (size_t)limit)
        read_mistake(reader, node, "'%s' is longer than the limit of %d bytes", node->key, limit);
    return text && *text ? text : text_clean(arena_copy_text(&reader->creature->arena, fallback));
}

/* One that is wrong spoils all that are made from it, so only the first is told. */
static bool read_sizes(Reader *reader, const Node *file)
{
    const Node *sizes = node_get(file, "sizes");
    int before = read_mistake_count(reader), count = read_map(reader, sizes, NULL);
    read_map(reader, node_get(file, "library"), NULL);
    reader->sizes = sizes_open(sizes, reader->scratch);
    for (int i = 0; i < count && read_mistake_count(reader) == before; i++)
        read_number(reader, sizes->items[i], (Quantity){UNIT_PLAIN, -1e6, 1e6}, 0);
    return read_mistake_count(reader) == before;
}

/* Its names are looked up when a herd is gathered, so an heir may drop a motion that one names. */
static Habits read_habits(Reader *reader, const Node *herd)
{
    read_map(reader, herd, HERD_KEYS);
    return (Habits){
        .companion = read_text(reader, node_get(herd, "companion"), NULL),
        .young = read_text(reader, node_get(herd, "young"), NULL),
        .young_scale = read_number(reader, node_get(herd, "young-scale"), YOUNG_SCALE, 0),
        .feeding = read_text(reader, node_get(herd, "feeding"), NULL),
        .watching = read_text(reader, node_get(herd, "watching"), NULL),
        .resting = read_text(reader, node_get(herd, "resting"), NULL),
        .fleeing = read_text(reader, node_get(herd, "fleeing"), NULL),
    };
}

Creature *read_creature(const Node *file, const char *name, bool whole, Report *report)
{
    if (!node_get(file, "joints") && (node_get(file, "ground") || node_get(file, "sky"))) {
        report_mistake(report, file->file, 0, "this is a scene, which is given with --scene");
        return NULL;
    }
    Creature *creature = allocate(1, sizeof *creature);
    Reader reader = {.creature = creature,
                     .scratch = report->arena,
                     .file = file->file,
                     .whole = whole,
                     .scale = 1,
                     .report = report};
    read_map(&reader, file, CREATURE_KEYS);
    creature->name = read_label(&reader, node_get(file, "name"), NAME_LENGTH_MAX, name);
    creature->about = read_label(&reader, node_get(file, "about"), ABOUT_LENGTH_MAX, "");
    creature->view = (View)read_choice(&reader, node_get(file, "view"), VIEW_KEYS, VIEW_SIDE);
    creature->habitat =
        (Habitat)read_choice(&reader, node_get(file, "habitat"), HABITAT_KEYS, HABITAT_MEADOW);
    bool sized = read_sizes(&reader, file);
    reader.scale = read_number(&reader, node_get(file, "scale"), SCALE, 1);
    creature->mass = powf(reader.scale, 3) * read_number(&reader, node_get(file, "mass"), MASS, 0);
    creature->habits = read_habits(&reader, node_get(file, "herd"));
    if (sized && read_joints(&reader, file) && read_limbs(&reader, file)) {
        reader.sizes.hip_height = creature->rig.hip_height / reader.scale;
        read_motions(&reader, file);
        read_body(&reader, file);
    }
    if (report->mistakes) {
        creature_destroy(creature);
        return NULL;
    }
    creature->masses =
        mass_distribute(&creature->rig, creature->shapes, creature->shape_count, &creature->arena);
    return creature;
}
