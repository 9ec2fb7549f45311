/* The command line has failed by now, so these load whichever creatures they like. */
#include "cli/advice.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/text.h"
#include "formats/gait/node.h"
#include "formats/scene/scenes.h"

static bool has_motion(Catalogue *catalogue, int entry, const char *name)
{
    Creature *creature = catalogue_load(catalogue, entry, &(Fault){0});
    bool has = creature && creature_find_motion(creature, name);
    creature_destroy(creature);
    return has;
}

/* Another operand's creature if that has the motion, or else the first that has; or -1. */
static int owner_of_motion(Catalogue *catalogue, const Options *options, const char *word)
{
    for (int i = 0; i < options->operand_count; i++) {
        int entry = catalogue_find(catalogue, options->operands[i], &(Fault){0});
        if (entry >= 0 && has_motion(catalogue, entry, word))
            return entry;
    }
    for (int entry = 0; entry < catalogue_count(catalogue); entry++)
        if (has_motion(catalogue, entry, word))
            return entry;
    return -1;
}

/* The extension with which the word names a file, or NULL. */
static const char *missing_extension(const char *word)
{
    static const char *const EXTENSIONS[] = {".yaml", ".yml", ".bvh", ".csv", ".tsv"};
    for (int i = 0; i < COUNT_OF(EXTENSIONS); i++) {
        char path[FILENAME_MAX];
        snprintf(path, sizeof path, "%s%s", word, EXTENSIONS[i]);
        if (access(path, F_OK) == 0)
            return EXTENSIONS[i];
    }
    return NULL;
}

static Advice advise_creature_or_motion(Catalogue *catalogue, const Creature *creature,
                                        const char *word, bool prefers_motion)
{
    int count = catalogue_count(catalogue);
    const char **names = allocate((size_t)count + MOTION_MAX, sizeof *names);
    for (int entry = 0; entry < count; entry++)
        names[entry] = catalogue_name(catalogue, entry);
    int motions = creature ? creature_motion_names(creature, names + count) : 0;
    Advice advice = text_advise(word, names + count, motions);
    if (!prefers_motion || !advice.is_guess)
        advice = text_advise(word, names, count + motions);
    free(names);
    return advice;
}

bool advise_order(Catalogue *catalogue, const char *motion, int entry, Fault *fault)
{
    const char *name = catalogue_name(catalogue, entry);
    if (!motion)
        return fail(fault, FAULT_USAGE, "parameters come after the creature: amble %s NAME=VALUE",
                    name);
    return fail(fault, FAULT_USAGE,
                "'%s' is a motion, which comes after a creature that has it: amble %s %s", motion,
                name, motion);
}

static bool is_scene(const char *word)
{
    Arena arena = {0};
    bool found = names_find(scene_names(&arena), word) >= 0;
    arena_free(&arena);
    return found;
}

bool advise_name(Catalogue *catalogue, const Options *options, const char *word, int before,
                 Fault *fault)
{
    const char *extension = missing_extension(word);
    bool takes_motions = task_takes_motions(options->task);
    bool after_creature = before >= 0 && takes_motions;
    if (extension)
        return fail(fault, FAULT_USAGE, "unknown creature '%.64s'; did you mean the file %.64s%s?",
                    word, word, extension);
    if (is_scene(word))
        return fail(fault, FAULT_USAGE, "'%s' is a scene: amble --scene %s", word, word);
    int owner = owner_of_motion(catalogue, options, word);
    if (owner >= 0 && !takes_motions)
        return fail(fault, FAULT_USAGE, "'%s' is a motion, and --%s takes only creatures and files",
                    word, task_option(options->task));
    if (owner >= 0 && !after_creature)
        return advise_order(catalogue, word, owner, fault);

    Creature *creature = catalogue_load(catalogue, int_max(before, DEFAULT_ENTRY), &(Fault){0});
    Advice advice =
        advise_creature_or_motion(catalogue, takes_motions ? creature : NULL, word, after_creature);
    if (takes_motions && advice.is_guess && owner < 0)
        fail(fault, FAULT_USAGE, "no creature or motion is called '%.60s'; %s", word, advice.text);
    else if (after_creature && creature)
        creature_need_motion(creature, word, fault);
    else
        catalogue_find(catalogue, word, fault);
    creature_destroy(creature);
    return false;
}

bool advise_count(int count, Fault *fault)
{
    return fail(fault, FAULT_USAGE,
                "at most %d subjects go side by side, not %d; leave %d out, or use --table",
                LANE_MAX, count, count - LANE_MAX);
}
