/* The command line, as far as it can be understood before any creature is loaded. One table
 * describes every option; the parser, --help and the tests all read it. */
#pragma once

#include "base/fault.h"
#include "hud/screen.h"
#include "mocap/hints.h"

/* The one thing that a run does. */
typedef enum Task {
    TASK_WATCH,
    TASK_SCREENSAVER,
    TASK_PRINT,
    TASK_SHEET,
    TASK_FOOTFALLS,
    TASK_TRACE,
    TASK_FORCES,
    TASK_TABLE,
    TASK_STEPS,
    /* These five are --record, by itself or with another option, and by its file's ending. */
    TASK_RECORD,
    TASK_PLATE,
    TASK_FILM,
    TASK_SVG,
    TASK_BVH,
    TASK_LIST,
    TASK_SOURCE,
    TASK_CHECK,
    TASK_HELP,
    TASK_VERSION,
    TASK_COUNT
} Task;

/* Bit i stands for task i. */
typedef unsigned TaskSet;
#define ONLY(task) (1U << TASK_##task)

typedef enum ColourWhen { COLOUR_AUTO, COLOUR_ALWAYS, COLOUR_NEVER } ColourWhen;

enum { OPTION_MAX = 80, TUNING_MAX = 64 };

typedef struct Size {
    int across, down;
} Size;

/* Text is borrowed from argv. A number is 0 unless it was given, or has a default. */
typedef struct Options {
    Task task;
    bool given[OPTION_MAX]; /* OPTIONS[i] was on the command line */
    char **operands;
    int operand_count;

    float facing;
    double speed;
    const char *tunings[TUNING_MAX]; /* NAME=VALUE */
    int tuning_count;
    const char *script;
    int frame;
    double fps, duration;
    double bandwidth;
    bool compare;
    Sync sync;

    int herd;
    const char *scene;
    float slope, hills;
    uint32_t seed;

    ScreenSettings settings;
    ColourWhen colour;
    Size cells, pixels;
    const char *recording;
    ClipHints hints;
} Options;

typedef enum OptionGroup {
    GROUP_MOTION,
    GROUP_PICTURE,
    GROUP_WORLD,
    GROUP_STUDY,
    GROUP_OUTPUT,
    GROUP_DATA,
    GROUP_CLIP,
    GROUP_ABOUT,
    GROUP_COUNT
} OptionGroup;

/* What an option has no effect without. */
enum { NEEDS_FILE = 1, NEEDS_LANES = 2, NEEDS_WORLD = 4, NEEDS_TEXT = 8 };

typedef struct Option Option;

/* Stores the option's value, or fails with a FAULT_USAGE that says what would be right. */
typedef bool OptionReader(const Option *option, const char *value, Options *options, Fault *fault);

struct Option {
    const char *name;
    const char *argument; /* as --help shows it; NULL if it takes none */
    const char *help;
    OptionReader *read; /* may be NULL */
    size_t field;       /* the offset in Options, for a reader that several options share */
    double min, max;    /* of a number; or the most across and down of a size */
    OptionGroup group;
    Task task;      /* that it asks for; TASK_WATCH if it asks for none */
    TaskSet serves; /* otherwise, the tasks on which it has an effect */
    unsigned needs;
    char letter; /* or 0 */
};

extern const Option OPTIONS[];
extern const int OPTION_COUNT;

/* May reorder argv. It stops at --help or --version. */
bool options_parse(Options *options, int argc, char **argv, Fault *fault);

/* `name` has no dashes. */
bool options_given(const Options *options, const char *name);

/* Whether it was given and has an effect on the task. */
bool options_apply(const Options *options, const char *name);

/* How the task, which must not be TASK_WATCH, is asked for; without the first dashes. */
const char *task_option(Task task);

/* Whether operands may be motions and parameters, as well as creatures and files. */
bool task_takes_motions(Task task);

/* Warns of each option given that serves none of these tasks, or needs what is not in `present`. */
void options_report_idle(const Options *options, TaskSet tasks, unsigned present);
