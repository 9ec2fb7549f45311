/* A task takes the subjects one after another, so that a bad file does not stop the rest, and the
 * exit status is that of the worst fault. Some tasks take them all at once, each in a lane. */
#include "cli/tasks.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/output.h"
#include "cli/report.h"
#include "export/data/data.h"
#include "formats/scene/scenes.h"
#include "ui/viewer.h"

/* A broken file in the data folder is reported, but only one that was asked for is a failure. */
static bool list_subject(const Options *options, const Roster *roster, int index, Fault *fault)
{
    (void)options;
    Creature *creature = roster_load(roster, index, fault);
    if (!creature && !roster->named) {
        report_fault(fault);
        return true;
    }
    bool done = creature && export_list(creature, stdout, fault);
    creature_destroy(creature);
    return done;
}

static bool print_source(const Options *options, const Roster *roster, int index, Fault *fault)
{
    (void)options;
    size_t size = 0;
    const char *source =
        catalogue_source(roster->catalogue, roster->subjects[index].entry, &size, fault);
    if (source)
        fwrite(source, 1, size, stdout);
    return source != NULL;
}

static void hear(void *context, const char *message)
{
    (void)context;
    report("%s", message);
}

/* The mistakes have been told already, so the fault has no text. A clip's description is what was
 * guessed of it. */
static bool check_subject(const Options *options, const Roster *roster, int index, Fault *fault)
{
    (void)options;
    *fault = (Fault){.kind = FAULT_INPUT};
    Creature *creature =
        catalogue_check(roster->catalogue, roster->subjects[index].entry, hear, NULL);
    if (!creature)
        return false;
    if (creature->motions[0].recording)
        printf("%s: %s\n", roster_label(roster, index).text, creature->about);
    creature_destroy(creature);
    return true;
}

static int print_scene(const char *name)
{
    Fault fault;
    Arena arena = {0};
    size_t size = 0;
    const char *source = scene_source(name, &arena, &size, &fault);
    if (source)
        fwrite(source, 1, size, stdout);
    arena_free(&arena);
    return source ? EXIT_SUCCESS : report_fault(&fault);
}

/* Mistakes in the file have been told already, but not an unknown name. */
static int check_scene(const char *name)
{
    Fault fault = {0};
    scene_destroy(scene_check(name, hear, NULL, &fault));
    return fault.kind == FAULT_USAGE ? report_fault(&fault) : (int)fault.kind;
}

typedef bool SubjectTask(const Options *options, const Roster *roster, int index, Fault *fault);

/* What a task does with several subjects. */
typedef enum Several {
    SEVERAL_IN_TURN,
    SEVERAL_REFUSED,
    SEVERAL_AT_ONCE,
    SEVERAL_COMPARED_OR_IN_TURN,
    SEVERAL_COMPARED_OR_REFUSED,
} Several;

static const struct {
    SubjectTask *run;
    Several several;
    void (*write_header)(FILE *out);
} SUBJECT_TASKS[TASK_COUNT] = {
    [TASK_PRINT] = {output_subject, SEVERAL_COMPARED_OR_IN_TURN, NULL},
    [TASK_SHEET] = {output_subject, SEVERAL_COMPARED_OR_IN_TURN, NULL},
    [TASK_FOOTFALLS] = {output_subject, SEVERAL_IN_TURN, NULL},
    [TASK_TRACE] = {output_subject, SEVERAL_AT_ONCE, NULL},
    [TASK_FORCES] = {output_subject, SEVERAL_AT_ONCE, NULL},
    [TASK_TABLE] = {output_subject, SEVERAL_IN_TURN, export_table_header},
    [TASK_STEPS] = {output_subject, SEVERAL_IN_TURN, export_steps_header},
    [TASK_RECORD] = {output_subject, SEVERAL_COMPARED_OR_REFUSED, NULL},
    [TASK_PLATE] = {output_subject, SEVERAL_COMPARED_OR_REFUSED, NULL},
    [TASK_FILM] = {output_subject, SEVERAL_AT_ONCE, NULL},
    [TASK_SVG] = {output_subject, SEVERAL_AT_ONCE, NULL},
    [TASK_BVH] = {output_subject, SEVERAL_REFUSED, NULL},
    [TASK_SOURCE] = {print_source, SEVERAL_REFUSED, NULL},
    [TASK_LIST] = {list_subject, SEVERAL_IN_TURN, NULL},
    [TASK_CHECK] = {check_subject, SEVERAL_IN_TURN, NULL},
};

static int run_on_each(const Options *options, const Roster *roster)
{
    Fault fault;
    Several several = SUBJECT_TASKS[options->task].several;
    bool at_once = several == SEVERAL_AT_ONCE || (several > SEVERAL_AT_ONCE && roster->compared);
    if (at_once)
        return output_comparison(options, roster, &fault) ? EXIT_SUCCESS : report_fault(&fault);
    if (roster->count > 1 &&
        (several == SEVERAL_REFUSED || several == SEVERAL_COMPARED_OR_REFUSED)) {
        report("--%s takes one creature or file, not %d%s", task_option(options->task),
               roster->count,
               several == SEVERAL_REFUSED ? "" : "; --compare shows them side by side");
        return FAULT_USAGE;
    }
    if (SUBJECT_TASKS[options->task].write_header)
        SUBJECT_TASKS[options->task].write_header(stdout);
    int status = EXIT_SUCCESS;
    for (int i = 0; i < roster->count && !ferror(stdout); i++) {
        if (roster->has_folders)
            report_progress(i, roster->count);
        if (!SUBJECT_TASKS[options->task].run(options, roster, i, &fault))
            status = int_max(status, report_fault(&fault));
    }
    report_progress(0, 0);
    return status;
}

static bool view(Opening *opening, const Options *options, const Roster *roster, int first,
                 Fault *fault)
{
    bool confined = roster->count > 1 && !roster->compared;
    int count = roster->count - first, *entries = allocate((size_t)count, sizeof(int));
    for (int i = 0; i < count; i++)
        entries[i] = roster->subjects[first + i].entry;
    Viewing viewing = {.catalogue = roster->catalogue,
                       .entries = entries,
                       .entry_count = confined ? count : 0,
                       .comparison = opening->comparison,
                       .settings = opening->settings,
                       .scene = options->scene,
                       .view_chosen = opening->view_chosen,
                       .colour = wants_colour(options, true),
                       .screensaver = options->task == TASK_SCREENSAVER,
                       .bandwidth = options->bandwidth,
                       .fps = options->fps > 0 ? options->fps : DEFAULT_FPS,
                       .duration = options->duration};
    viewing.settings.message = *opening->warning.text ? opening->warning.text : NULL;
    bool done = viewer_run(&viewing, fault);
    free(entries);
    return done;
}

/* Opens with the comparison, or else with the first file that loads. */
static int watch(const Options *options, const Roster *roster)
{
    int status = EXIT_SUCCESS, lanes = roster->compared ? roster->count : 1;
    bool loaded = false;
    for (int i = 0; !loaded && i < roster->count; i += lanes) {
        Fault fault;
        Opening opening;
        bool ready = opening_load(&opening, options, roster, i, lanes, &fault);
        loaded = opening.loaded;
        if (!ready || !view(&opening, options, roster, i, &fault))
            status = int_max(status, report_fault(&fault));
        opening_close(&opening);
    }
    return status;
}

static int print_instead(const Options *options, const Roster *roster)
{
    Options printing = *options;
    printing.task = TASK_PRINT;
    int status = run_on_each(&printing, roster);
    if (status == EXIT_SUCCESS)
        report("output is not a terminal, so this is one frame; "
               "for the animation use a terminal, or ssh -t");
    return status;
}

int task_run(const Options *options, const Roster *roster)
{
    bool animated = !SUBJECT_TASKS[options->task].run;
    bool frozen = animated && !isatty(STDOUT_FILENO);
    bool has_world = options->herd > 1 || options->scene || options->hills > 0 ||
                     options->task == TASK_SCREENSAVER || options->task == TASK_FILM;
    bool has_text = options->task != TASK_RECORD || !options->settings.look.bare;
    options_report_idle(options, 1U << options->task | (frozen ? ONLY(PRINT) : 0),
                        (roster->has_files ? NEEDS_FILE : 0U) |
                            (roster->compared ? NEEDS_LANES : 0U) | (has_world ? NEEDS_WORLD : 0U) |
                            (has_text ? NEEDS_TEXT : 0U));
    if (options->scene && options->task == TASK_SOURCE)
        return print_scene(options->scene);
    if (options->scene && options->task == TASK_CHECK) {
        int status = check_scene(options->scene);
        return roster->named ? int_max(status, run_on_each(options, roster)) : status;
    }
    if (frozen)
        return print_instead(options, roster);
    return animated ? watch(options, roster) : run_on_each(options, roster);
}
