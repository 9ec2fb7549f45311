/* getopt_long(), fed from the option table. Its own messages are turned off, because they would
 * echo control characters and offer no advice. */
#include "cli/options.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "cli/report.h"
#include "formats/source.h"

/* What getopt_long() returns for the long form of OPTIONS[i] is this plus i. */
enum { FIRST_LONG_CODE = 256 };

/* getopt_long() takes any beginning of a name that no other name shares. These were such
 * beginnings in an earlier release, and keep their meanings. */
static const struct {
    const char *beginning, *name;
} ABBREVIATIONS[] = {
    {"b", "bars"},   {"ba", "bars"},  {"for", "forward"},    {"h", "help"},
    {"he", "help"},  {"r", "record"}, {"sc", "screensaver"}, {"se", "set"},
    {"ste", "step"}, {"t", "trace"},  {"tr", "trace"},
};

typedef struct Grammar {
    struct option words[OPTION_MAX + COUNT_OF(ABBREVIATIONS) + 1];
    char letters[2 * OPTION_MAX + 2];
} Grammar;

static int option_index(const char *name)
{
    int index = 0;
    while (strcmp(OPTIONS[index].name, name) != 0)
        index++;
    return index;
}

static void build_grammar(Grammar *grammar)
{
    *grammar = (Grammar){.letters = ":"};
    for (int i = 0; i < OPTION_COUNT; i++) {
        const Option *option = &OPTIONS[i];
        int has_arg = option->argument ? required_argument : no_argument;
        grammar->words[i] = (struct option){option->name, has_arg, NULL, FIRST_LONG_CODE + i};
        if (option->letter)
            text_append(grammar->letters, sizeof grammar->letters, "%c%s", option->letter,
                        option->argument ? ":" : "");
    }
    struct option *word = grammar->words + OPTION_COUNT;
    for (int i = 0; i < COUNT_OF(ABBREVIATIONS); i++, word++) {
        *word = grammar->words[option_index(ABBREVIATIONS[i].name)];
        word->name = ABBREVIATIONS[i].beginning;
    }
}

static const Option *option_for_code(int code)
{
    for (int i = 0; code && i < OPTION_COUNT; i++)
        if (code == FIRST_LONG_CODE + i || code == OPTIONS[i].letter)
            return &OPTIONS[i];
    return NULL;
}

static bool refuse_word(const char *word, Fault *fault)
{
    char wrong[64] = "", spellings[OPTION_MAX][32] = {""};
    const char *names[OPTION_MAX];
    text_append(wrong, sizeof wrong, "%s", word);
    wrong[strcspn(wrong, "=")] = '\0';
    for (int i = 0; i < OPTION_COUNT; i++) {
        text_append(spellings[i], sizeof spellings[i], "--%s", OPTIONS[i].name);
        names[i] = spellings[i];
    }
    Advice advice = text_advise(wrong, names, OPTION_COUNT);
    return fail(fault, FAULT_USAGE, "unknown option '%s'; %s", wrong,
                advice.is_guess ? advice.text : "amble --help lists them");
}

/* `code` is what getopt_long() returned, and `word` the last that it finished with. */
static bool refuse_option(int code, const char *word, Fault *fault)
{
    const Option *option = option_for_code(optopt);
    if (option && code == ':')
        return fail(fault, FAULT_USAGE, "--%s needs a value, %s: %s", option->name,
                    option->argument, option->help);
    if (option)
        return fail(fault, FAULT_USAGE, "--%s takes no value", option->name);
    if (optopt)
        return fail(fault, FAULT_USAGE, "unknown option '-%c'; amble --help lists them", optopt);
    return refuse_word(word, fault);
}

static bool ends_parsing(Task task)
{
    return task == TASK_HELP || task == TASK_VERSION;
}

static bool take_option(const Option *option, const char *value, Options *options, Fault *fault)
{
    if (option->task != TASK_WATCH) {
        if (options->task != TASK_WATCH && options->task != option->task &&
            !ends_parsing(option->task))
            return fail(fault, FAULT_USAGE, "--%s and --%s do not go together; give one of them",
                        task_option(options->task), option->name);
        options->task = option->task;
    }
    options->given[option - OPTIONS] = true;
    return !option->read || option->read(option, value, options, fault);
}

static bool take_recording(Options *options, Fault *fault)
{
    const char *path = options->recording;
    Task task = options->task;
    if (!path || ends_parsing(task))
        return true;
    bool svg = path_has_extension(path, "svg"), bvh = path_has_extension(path, "bvh");
    if (!svg && !bvh && !path_has_extension(path, "gif") && !path_has_extension(path, "png") &&
        !path_has_extension(path, "cast"))
        return fail(fault, FAULT_USAGE,
                    "%s: a recording's name must end in .gif, .png, .cast, .svg or .bvh", path);
    if (task == TASK_WATCH || (task == TASK_FOOTFALLS && svg))
        options->task = svg ? TASK_SVG : bvh ? TASK_BVH : TASK_RECORD;
    else if (task == TASK_SHEET && path_has_extension(path, "png"))
        options->task = TASK_PLATE;
    else if (task == TASK_SCREENSAVER && !svg && !bvh)
        options->task = TASK_FILM;
    else if (task == TASK_FOOTFALLS || task == TASK_SHEET || task == TASK_SCREENSAVER)
        return fail(fault, FAULT_USAGE, "--%s is recorded as %s, not as %s", task_option(task),
                    task == TASK_FOOTFALLS ? "FILE.svg"
                    : task == TASK_SHEET   ? "FILE.png"
                                           : "FILE.gif, .png or .cast",
                    path);
    else
        return fail(fault, FAULT_USAGE, "--%s and --record do not go together; give one of them",
                    task_option(task));
    return true;
}

/* The variable stands in for the option, in the tasks that it serves. */
static bool take_bandwidth(Options *options, Fault *fault)
{
    const Option *option = &OPTIONS[option_index("bandwidth")];
    const char *value = getenv("AMBLE_BANDWIDTH");
    Fault cause;
    return !value || !*value || options->bandwidth > 0 || !(option->serves >> options->task & 1) ||
           option->read(option, value, options, &cause) ||
           fail(fault, cause.kind, "AMBLE_BANDWIDTH%s", strchr(cause.text, ' '));
}

bool options_parse(Options *options, int argc, char **argv, Fault *fault)
{
    *options = (Options){.settings = {.look.zoom = 1, .frames = DEFAULT_FRAMES, .slowness = 1}};
    Grammar grammar;
    build_grammar(&grammar);
    while (!ends_parsing(options->task)) {
        int code = getopt_long(argc, argv, grammar.letters, grammar.words, NULL);
        if (code == -1)
            break;
        const Option *option = option_for_code(code);
        if (!option)
            return refuse_option(code, argv[optind - 1], fault);
        if (!take_option(option, optarg, options, fault))
            return false;
    }
    options->operands = argv + optind;
    options->operand_count = argc - optind;
    return take_recording(options, fault) && take_bandwidth(options, fault);
}

bool options_given(const Options *options, const char *name)
{
    return options->given[option_index(name)];
}

bool options_apply(const Options *options, const char *name)
{
    int index = option_index(name);
    return options->given[index] && OPTIONS[index].serves >> options->task & 1;
}

const char *task_option(Task task)
{
    static const char *const RECORDINGS[TASK_COUNT] = {[TASK_RECORD] = "record",
                                                       [TASK_PLATE] = "sheet --record",
                                                       [TASK_FILM] = "screensaver --record",
                                                       [TASK_SVG] = "record FILE.svg",
                                                       [TASK_BVH] = "record FILE.bvh"};
    if (RECORDINGS[task])
        return RECORDINGS[task];
    const Option *option = OPTIONS;
    while (option->task != task)
        option++;
    return option->name;
}

bool task_takes_motions(Task task)
{
    return !((ONLY(LIST) | ONLY(SOURCE) | ONLY(CHECK) | ONLY(SCREENSAVER) | ONLY(FILM)) >> task &
             1);
}

void options_report_idle(const Options *options, TaskSet tasks, unsigned present)
{
    for (int i = 0; i < OPTION_COUNT; i++) {
        const Option *option = &OPTIONS[i];
        if (!options->given[i] || option->task != TASK_WATCH)
            continue;
        if (option->needs & ~present & NEEDS_FILE)
            report("--%s has no effect without a clip or a table", option->name);
        else if (option->needs & ~present & NEEDS_LANES && options->task != TASK_WATCH)
            report("--%s has no effect without subjects to compare", option->name);
        else if (option->needs & ~present & NEEDS_WORLD && options->task != TASK_WATCH)
            report("--%s has no effect without --herd, --scene, --hills or --screensaver",
                   option->name);
        else if (option->needs & ~present & NEEDS_TEXT)
            report("--%s has no effect on a recording with --background", option->name);
        else if (option->serves & tasks)
            continue;
        else if (options->task == TASK_WATCH)
            report("--%s has no effect on the animation", option->name);
        else
            report("--%s has no effect with --%s", option->name, task_option(options->task));
    }
}
