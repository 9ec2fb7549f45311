/* A word with a dot or a slash in it is a file or a folder. Any other is, in this order, a motion
 * of the subject before it, a creature, or a file: a stray file in the working directory never
 * changes what a name means. */
#include "cli/roster.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/advice.h"
#include "cli/folder.h"

static bool exists(const char *path)
{
    return access(path, F_OK) == 0;
}

static bool is_tuning(const char *word)
{
    const char *end = word;
    while (isalnum((unsigned char)*end) || *end == '-')
        end++;
    return end > word && *end == '=' && !exists(word);
}

static bool is_path(const char *word)
{
    return strcmp(word, "-") == 0 || strpbrk(word, "./");
}

static Subject *add_subject(Roster *roster, int entry)
{
    /* The room doubles whenever the count reaches a power of two. */
    if ((roster->count & (roster->count - 1)) == 0)
        roster->subjects =
            reallocate(roster->subjects, 2 * (size_t)roster->count + 1, sizeof(Subject));
    roster->subjects[roster->count] = (Subject){.entry = entry};
    return &roster->subjects[roster->count++];
}

/* With none named yet, it is the default creature. */
static Subject *last_subject(Roster *roster)
{
    return roster->count ? &roster->subjects[roster->count - 1]
                         : add_subject(roster, DEFAULT_ENTRY);
}

static bool has_motion(Roster *roster, Subject *subject, const char *name)
{
    if (!subject->creature)
        subject->creature = catalogue_load(roster->catalogue, subject->entry, &subject->warning);
    return subject->creature && creature_find_motion(subject->creature, name);
}

/* A motion after a motion, or after parameters, repeats the creature. */
static void take_motion(Roster *roster, const char *word)
{
    Subject *subject = last_subject(roster);
    if (subject->motion || subject->tuning_count)
        subject = add_subject(roster, subject->entry);
    subject->motion = word;
}

static void take_tuning(Roster *roster, char **word)
{
    Subject *subject = last_subject(roster);
    if (subject->tuning_count++ == 0)
        subject->tunings = word;
}

typedef struct FileList {
    Roster *roster;
    const ClipHints *hints;
} FileList;

static void take_file(void *context, const char *path)
{
    const FileList *list = context;
    add_subject(list->roster, catalogue_add_file(list->roster->catalogue, path, list->hints));
}

static bool take_path(Roster *roster, const Options *options, const char *path, Fault *fault)
{
    FileList list = {roster, &options->hints};
    roster->named = roster->has_files = true;
    if (!is_folder(path)) {
        take_file(&list, path);
        return true;
    }
    roster->has_folders = true;
    return folder_visit(path, take_file, &list, fault);
}

static bool is_motion(Roster *roster, const char *word, bool is_creature)
{
    if (roster->count == 0 && is_creature)
        return false;
    /* A file is loaded for this only if the word could be something else. */
    Subject *subject = last_subject(roster);
    if (catalogue_path(roster->catalogue, subject->entry) && !is_creature && !exists(word))
        return true;
    return has_motion(roster, subject, word);
}

static bool take_name(Roster *roster, const Options *options, const char *word, Fault *fault)
{
    int entry = catalogue_find(roster->catalogue, word, fault);
    bool first = roster->count == 0;
    if (task_takes_motions(options->task) && is_motion(roster, word, entry >= 0)) {
        take_motion(roster, word);
        return true;
    }
    if (first && roster->count)
        creature_destroy(roster->subjects[--roster->count].creature);
    if (entry >= 0 && !roster->named && roster->count && !roster->compared)
        return advise_order(roster->catalogue, roster->subjects->motion, entry, fault);
    if (entry >= 0) {
        add_subject(roster, entry);
        roster->named = true;
        return true;
    }
    if (exists(word))
        return take_path(roster, options, word, fault);
    return advise_name(roster->catalogue, options, word, first ? -1 : last_subject(roster)->entry,
                       fault);
}

/* A lone motion at the end is everyone's; in a comparison, everyone's who has it. Any other motion
 * or parameter among several subjects implies a comparison. */
static void share_motion(Roster *roster)
{
    const Subject *last = &roster->subjects[roster->count - 1];
    bool shared = last->motion;
    for (const Subject *subject = roster->subjects; subject <= last; subject++) {
        shared &= subject == last || !subject->motion;
        roster->compared |=
            roster->count > 1 && ((subject < last && subject->motion) || subject->tuning_count > 0);
    }
    for (Subject *subject = roster->subjects; shared && subject < last; subject++)
        if (!roster->compared || has_motion(roster, subject, last->motion))
            subject->motion = last->motion;
}

static bool check_count(const Roster *roster, const Options *options, Fault *fault)
{
    bool one_each = options->task == TASK_TABLE || options->task == TASK_STEPS;
    if (roster->compared && roster->count > LANE_MAX && !one_each)
        return advise_count(roster->count, fault);
    return !roster->compared || roster->count > 1 ||
           fail(fault, FAULT_USAGE,
                "--compare needs 2 to %d subjects, as in: amble --compare elk walk giraffe walk",
                LANE_MAX);
}

bool roster_open(Roster *roster, const Options *options, Fault *fault)
{
    bool takes_motions = task_takes_motions(options->task);
    *roster = (Roster){catalogue_open(), .compared = options->compare && takes_motions};
    for (char **word = options->operands; word < options->operands + options->operand_count;
         word++) {
        if (takes_motions && is_tuning(*word))
            take_tuning(roster, word);
        else if (is_path(*word) && catalogue_find(roster->catalogue, *word, fault) < 0
                     ? !take_path(roster, options, *word, fault)
                     : !take_name(roster, options, *word, fault))
            return false;
    }
    bool everything = !roster->count && (options->task == TASK_LIST || options->task == TASK_CHECK);
    for (int entry = 0; everything && entry < catalogue_count(roster->catalogue); entry++)
        add_subject(roster, entry);
    last_subject(roster);
    share_motion(roster);
    return check_count(roster, options, fault);
}

void roster_close(Roster *roster)
{
    for (int i = 0; i < roster->count; i++)
        creature_destroy(roster->subjects[i].creature);
    free(roster->subjects);
    catalogue_close(roster->catalogue);
}

Creature *roster_load(const Roster *roster, int index, Fault *fault)
{
    Subject *subject = &roster->subjects[index];
    Creature *creature = subject->creature;
    subject->creature = NULL;
    *fault = subject->warning;
    return creature ? creature : catalogue_load(roster->catalogue, subject->entry, fault);
}

SubjectLabel roster_label(const Roster *roster, int index)
{
    const Subject *subject = &roster->subjects[index];
    const char *path = catalogue_path(roster->catalogue, subject->entry);
    SubjectLabel label = {""};
    text_append(label.text, sizeof label.text, "%s",
                path ? path : catalogue_name(roster->catalogue, subject->entry));
    if ((roster->compared || subject->tuning_count) && subject->motion)
        text_append(label.text, sizeof label.text, " %s", subject->motion);
    for (int i = 0; i < subject->tuning_count; i++)
        text_append(label.text, sizeof label.text, " %s", subject->tunings[i]);
    text_clean(label.text);
    return label;
}
