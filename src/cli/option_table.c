/* Every option, and how its value is read. A new option is a row here, an entry in man/amble.1 and
 * a line in completion/zsh; the tests fail until it has all three. */
#include "cli/options.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "motion/facing.h"

static void *field_of(const Option *option, Options *options)
{
    return (char *)options + option->field;
}

static bool refuse(const Option *option, const char *value, const char *right, Fault *fault)
{
    return fail(fault, FAULT_USAGE, "--%s cannot be '%.60s'; %s", option->name, value, right);
}

static bool read_flag(const Option *option, const char *value, Options *options, Fault *fault)
{
    (void)value, (void)fault;
    *(bool *)field_of(option, options) = true;
    return true;
}

static bool read_text(const Option *option, const char *value, Options *options, Fault *fault)
{
    (void)fault;
    *(const char **)field_of(option, options) = value;
    return true;
}

static bool parse_number(const Option *option, const char *value, bool whole, double *number,
                         Fault *fault)
{
    if (text_to_number(value, number) && *number >= option->min && *number <= option->max &&
        (!whole || *number == floor(*number)))
        return true;
    char right[80];
    snprintf(right, sizeof right, "give a %snumber from %.10g to %.10g", whole ? "whole " : "",
             option->min, option->max);
    return refuse(option, value, right, fault);
}

static bool read_number(const Option *option, const char *value, Options *options, Fault *fault)
{
    return parse_number(option, value, false, field_of(option, options), fault);
}

static bool read_count(const Option *option, const char *value, Options *options, Fault *fault)
{
    double number = 0;
    if (!parse_number(option, value, true, &number, fault))
        return false;
    *(int *)field_of(option, options) = (int)number;
    return true;
}

static bool read_seed(const Option *option, const char *value, Options *options, Fault *fault)
{
    double number = 0;
    if (!parse_number(option, value, true, &number, fault))
        return false;
    options->seed = (uint32_t)number;
    return true;
}

static bool read_scaled(const Option *option, const char *value, double scale, Options *options,
                        Fault *fault)
{
    double number = 0;
    if (!parse_number(option, value, false, &number, fault))
        return false;
    *(float *)field_of(option, options) = (float)(number * scale);
    return true;
}

static bool read_float(const Option *option, const char *value, Options *options, Fault *fault)
{
    return read_scaled(option, value, 1, options, fault);
}

static bool read_degrees(const Option *option, const char *value, Options *options, Fault *fault)
{
    return read_scaled(option, value, GLM_PI / 180, options, fault);
}

static bool read_bandwidth(const Option *option, const char *value, Options *options, Fault *fault)
{
    static const char PREFIXES[] = "kKmMgG";
    char digits[32] = "";
    text_append(digits, sizeof digits, "%s", value);
    char *last = digits + (*digits ? strlen(digits) - 1 : 0);
    const char *prefix = *last ? strchr(PREFIXES, *last) : NULL;
    int thousands = prefix ? 1 + (int)(prefix - PREFIXES) / 2 : 0;
    if (prefix)
        *last = '\0';
    bool read = text_to_number(digits, &options->bandwidth);
    options->bandwidth *= pow(1000, thousands);
    return (read && options->bandwidth >= option->min && options->bandwidth <= option->max) ||
           refuse(option, value, "give 300 or more bits a second, as in 9600, 56k or 1.5M", fault);
}

/* Its range is the creature's, so that is checked later. */
static bool read_speed(const Option *option, const char *value, Options *options, Fault *fault)
{
    return text_to_number(value, &options->speed) ||
           refuse(option, value, "give a number of metres a second, such as 2.5", fault);
}

static bool read_facing(const Option *option, const char *value, Options *options, Fault *fault)
{
    return facing_parse(value, &options->facing) ||
           refuse(option, value, "give " FACING_CHOICES, fault);
}

/* The index of the name, or -1 and a fault that lists them all. */
static int choose(const Option *option, const char *value, const char *const *names, int count,
                  Fault *fault)
{
    for (int i = 0; i < count; i++)
        if (strcasecmp(value, names[i]) == 0)
            return i;
    refuse(option, value, text_advise("", names, count).text, fault);
    return -1;
}

static bool read_view(const Option *option, const char *value, Options *options, Fault *fault)
{
    int view = choose(option, value, VIEW_NAMES, VIEW_COUNT, fault);
    options->settings.look.elevation = view_elevation((View)view);
    return view >= 0;
}

static bool read_style(const Option *option, const char *value, Options *options, Fault *fault)
{
    const char *names[STYLE_COUNT];
    for (int i = 0; i < STYLE_COUNT; i++)
        names[i] = style_name((Style)i);
    int style = choose(option, value, names, STYLE_COUNT, fault);
    options->settings.look.style = (Style)style;
    return style >= 0;
}

static bool read_colour(const Option *option, const char *value, Options *options, Fault *fault)
{
    static const char *const NAMES[] = {"auto", "always", "never"};
    int when = choose(option, value, NAMES, COUNT_OF(NAMES), fault);
    options->colour = (ColourWhen)when;
    return when >= 0;
}

static bool read_sync(const Option *option, const char *value, Options *options, Fault *fault)
{
    static const char *const NAMES[] = {[SYNC_PHASE] = "phase", [SYNC_TIME] = "time"};
    int sync = choose(option, value, NAMES, COUNT_OF(NAMES), fault);
    options->sync = (Sync)sync;
    return sync >= 0;
}

/* Two whole numbers into the option's field, each from 1 to the option's `min` and `max`. */
static bool read_size(const Option *option, const char *value, Options *options, Fault *fault)
{
    char across[8] = "", down[8] = "", more = 0;
    double width = 0, height = 0;
    if (sscanf(value, "%7[0-9]%*1[xX]%7[0-9]%c", across, down, &more) == 2 &&
        text_to_number(across, &width) && width >= 1 && width <= option->min &&
        text_to_number(down, &height) && height >= 1 && height <= option->max) {
        *(Size *)field_of(option, options) = (Size){(int)width, (int)height};
        return true;
    }
    char right[80];
    snprintf(right, sizeof right, "give %s, from 1x1 to %.0fx%.0f", option->argument, option->min,
             option->max);
    return refuse(option, value, right, fault);
}

static bool read_background(const Option *option, const char *value, Options *options, Fault *fault)
{
    static const struct {
        const char *name;
        uint32_t rgb;
    } NAMED[] = {{"white", 0xFFFFFF},  {"black", 0},         {"grey", 0x808080},
                 {"gray", 0x808080},   {"red", 0xFF0000},    {"green", 0x00FF00},
                 {"blue", 0x0000FF},   {"yellow", 0xFFFF00}, {"cyan", 0x00FFFF},
                 {"magenta", 0xFF00FF}};
    Look *look = &options->settings.look;
    const char *digits = value + (*value == '#');
    look->bare = true;
    look->background = 0;
    for (int i = 0; i < COUNT_OF(NAMED); i++)
        if (strcasecmp(value, NAMED[i].name) == 0)
            look->background = COLOUR_RGB | NAMED[i].rgb;
    if (strlen(digits) == 6 && strspn(digits, "0123456789abcdefABCDEF") == 6)
        look->background = COLOUR_RGB | (uint32_t)strtoul(digits, NULL, 16);
    return look->background || strcasecmp(value, "none") == 0 ||
           refuse(option, value, "give none, a name such as white or black, or #RRGGBB", fault);
}

static bool read_tuning(const Option *option, const char *value, Options *options, Fault *fault)
{
    if (options->tuning_count == TUNING_MAX)
        return fail(fault, FAULT_USAGE, "--%s can be given at most %d times", option->name,
                    TUNING_MAX);
    options->tunings[options->tuning_count++] = value;
    return true;
}

static bool read_hint(const Option *option, const char *value, Options *options, Fault *fault)
{
    return clip_hints_set(&options->hints, option->name, value, fault);
}

#define INTO(member) offsetof(Options, member)

enum {
    SCREENS = ONLY(WATCH) | ONLY(PRINT) | ONLY(RECORD),
    SHEETS = ONLY(SHEET) | ONLY(PLATE),
    FILMS = ONLY(SCREENSAVER) | ONLY(FILM),
    PICTURES = SCREENS | SHEETS | FILMS,
    SAMPLES = ONLY(TRACE) | ONLY(FORCES) | ONLY(BVH), /* taken at a frame rate */
    FIGURES = ONLY(FOOTFALLS) | ONLY(SVG) | ONLY(TABLE) | ONLY(STEPS),
    PERFORMANCES = SCREENS | SHEETS | SAMPLES | FIGURES,
    ALL_TASKS = (1 << TASK_COUNT) - 1,
};

// clang-format off
const Option OPTIONS[] = {
    {"facing", "F", "e (rightwards) ne n (away) nw w sw s se, or degrees", read_facing,
     .letter = 'f', .group = GROUP_MOTION, .serves = PERFORMANCES | FILMS},
    {"speed", "V", "travel at V m/s, in the gait that suits unless named", read_speed,
     .group = GROUP_MOTION, .serves = PERFORMANCES},
    {"set", "NAME=VALUE", "set a slider of the tuning panel; repeatable", read_tuning,
     .group = GROUP_MOTION, .serves = PERFORMANCES},
    {"play", "SCRIPT", "perform steps of WHAT SECONDS, parted by commas", read_text, INTO(script),
     .group = GROUP_MOTION, .serves = PERFORMANCES},
    {"step", NULL, "start in step mode", read_flag, INTO(settings.stepping),
     .group = GROUP_MOTION, .serves = SCREENS, .needs = NEEDS_TEXT},
    {"frames", "N", "frames to a stride in step mode and sheets (24)", read_count,
     INTO(settings.frames), 1, 1000, GROUP_MOTION, .serves = PERFORMANCES},
    {"frame", "N", "start at, or print, frame N, counting from 0", read_count,
     INTO(frame), 0, 100000000, GROUP_MOTION, .serves = PERFORMANCES},
    {"fps", "N", "frames a second (30)", read_number,
     INTO(fps), 0.1, 10000, GROUP_MOTION, .serves = PERFORMANCES | FILMS},
    {"duration", "S", "stop after S seconds", read_number,
     INTO(duration), 0.001, SCRIPT_MAX_SECONDS, GROUP_MOTION,
     .serves = (PERFORMANCES | FILMS) & ~ONLY(PRINT)},

    {"style", "S", "lines, ascii, braille, blocks, shaded or pixels", read_style,
     .letter = 's', .group = GROUP_PICTURE, .serves = PICTURES | ONLY(FOOTFALLS)},
    {"view", "V", "side, iso or top; each creature has its default", read_view,
     .group = GROUP_PICTURE, .serves = PICTURES},
    {"azimuth", "DEG", "walk the camera round, anticlockwise from above", read_degrees,
     INTO(settings.look.azimuth), -360, 360, GROUP_PICTURE, .serves = PICTURES},
    {"elevation", "DEG", "raise it, from 0 (level) to 90 (overhead)", read_degrees,
     INTO(settings.look.elevation), 0, 90, GROUP_PICTURE, .serves = PICTURES},
    {"color", "WHEN", "auto (which honours NO_COLOR), always or never", read_colour,
     .group = GROUP_PICTURE, .serves = ALL_TASKS},
    {"zoom", "N", "magnify the creature N times", read_float,
     INTO(settings.look.zoom), 0.25, 5, GROUP_PICTURE, .serves = PICTURES},
    {"bandwidth", "BITS", "send at most BITS a second, such as 9600 or 56k", read_bandwidth,
     0, 300, 1e12, GROUP_PICTURE, .serves = ONLY(WATCH) | ONLY(SCREENSAVER)},

    {"herd", "N", "N of the creature and its family, up to 200", read_count,
     INTO(herd), 1, HERD_MAX, GROUP_WORLD, .serves = PICTURES | ONLY(TRACE) | ONLY(FORCES)},
    {"scene", "NAME", "a landscape: one of the scenes above, or a file", read_text, INTO(scene),
     .group = GROUP_WORLD, .serves = PICTURES | ONLY(SOURCE) | ONLY(CHECK)},
    {"slope", "DEG", "the ground rises eastwards, by -30 to 30 degrees", read_degrees,
     INTO(slope), -30, 30, GROUP_WORLD, .serves = PERFORMANCES | FILMS},
    {"hills", "M", "rolling ground, M metres from trough to crest", read_float,
     INTO(hills), 0, 100, GROUP_WORLD, .serves = PERFORMANCES | FILMS},
    {"seed", "N", "the same N gives the same world", read_seed,
     0, 0, UINT32_MAX, GROUP_WORLD, .serves = PERFORMANCES | FILMS, .needs = NEEDS_WORLD},
    {"screensaver", NULL, "a nature film, with no text; any key quits",
     .group = GROUP_WORLD, .task = TASK_SCREENSAVER},

    {"compare", NULL, "show the subjects named, two to six, side by side", read_flag, INTO(compare),
     .group = GROUP_STUDY, .serves = PERFORMANCES},
    {"sync", "HOW", "phase (strides together), or time (at one scale)", read_sync,
     .group = GROUP_STUDY, .serves = SCREENS | SHEETS | ONLY(TRACE) | ONLY(FORCES), .needs = NEEDS_LANES},
    {"bars", NULL, "show the footfall bars", read_flag, INTO(settings.bars),
     .group = GROUP_STUDY, .serves = SCREENS, .needs = NEEDS_TEXT},
    {"figures", NULL, "show the gait's name and figures", read_flag, INTO(settings.figures),
     .group = GROUP_STUDY, .serves = SCREENS, .needs = NEEDS_TEXT},
    {"force-plate", NULL, "show the feet's forces and the body's energy", read_flag,
     INTO(settings.force_plate), .group = GROUP_STUDY, .serves = SCREENS | SHEETS,
     .needs = NEEDS_TEXT},
    {"skeleton", NULL, "show the bones, the feet's paths and the support", read_flag,
     INTO(settings.look.skeleton), .group = GROUP_STUDY, .serves = PICTURES},
    {"onion", NULL, "show the last stride as a row of exposures", read_flag, INTO(settings.onion),
     .group = GROUP_STUDY, .serves = SCREENS | FILMS},

    {"list", NULL, "list the creatures and their motions",
     .letter = 'l', .group = GROUP_OUTPUT, .task = TASK_LIST},
    {"print", NULL, "print one frame; with --step, the whole step screen",
     .letter = 'p', .group = GROUP_OUTPUT, .task = TASK_PRINT},
    {"sheet", NULL, "print a stride as a plate of numbered frames",
     .group = GROUP_OUTPUT, .task = TASK_SHEET},
    {"record", "FILE", "write FILE.gif, .png or .cast; or .svg or .bvh", read_text, INTO(recording),
     .group = GROUP_OUTPUT, .serves = ALL_TASKS},
    {"size", "COLSxROWS", "the size in cells (the terminal's, or else 80x24)", read_size,
     INTO(cells), GRID_MAX_COLS, GRID_MAX_ROWS, GROUP_OUTPUT,
     .serves = (PICTURES | ONLY(FOOTFALLS)) & ~(ONLY(WATCH) | ONLY(SCREENSAVER))},
    {"pixels", "WxH", "the size of a frame of a PNG or GIF (960x540)", read_size,
     INTO(pixels), 8192, 8192, GROUP_OUTPUT, .serves = ONLY(RECORD) | ONLY(PLATE) | ONLY(FILM)},
    {"background", "COLOUR", "no scenery or text, on this colour or on none", read_background,
     .group = GROUP_OUTPUT, .serves = PICTURES},
    {"source", NULL, "print the gait file or the --scene, to copy and edit",
     .group = GROUP_OUTPUT, .task = TASK_SOURCE},
    {"check", NULL, "report what is wrong with the files named",
     .group = GROUP_OUTPUT, .task = TASK_CHECK},

    {"footfalls", NULL, "print the bars, and the gait's name and figures",
     .group = GROUP_DATA, .task = TASK_FOOTFALLS},
    {"table", NULL, "CSV: the figures of each bout of steady gait",
     .group = GROUP_DATA, .task = TASK_TABLE},
    {"steps", NULL, "CSV: each footfall's times and place",
     .group = GROUP_DATA, .task = TASK_STEPS},
    {"trace", NULL, "CSV: every joint in every frame",
     .group = GROUP_DATA, .task = TASK_TRACE},
    {"forces", NULL, "CSV: the centre of mass, and each foot's force",
     .group = GROUP_DATA, .task = TASK_FORCES},

    {"from", "S", "use only what comes after S seconds ...", read_hint,
     .group = GROUP_CLIP, .serves = ALL_TASKS, .needs = NEEDS_FILE},
    {"to", "S", "... and before these", read_hint,
     .group = GROUP_CLIP, .serves = ALL_TASKS, .needs = NEEDS_FILE},
    {"as", "CREATURE", "the body that plays a table of footfalls", read_hint,
     .group = GROUP_CLIP, .serves = ALL_TASKS, .needs = NEEDS_FILE},
    {"rate", "HZ", "the frame rate of a table that counts in frames", read_hint,
     .group = GROUP_CLIP, .serves = ALL_TASKS, .needs = NEEDS_FILE},
    {"trial", "NAME", "one trial of a table that holds several", read_hint,
     .group = GROUP_CLIP, .serves = ALL_TASKS, .needs = NEEDS_FILE},
    {"up", "AXIS", "the axis that points up: x, y, z, -x, -y or -z", read_hint,
     .group = GROUP_CLIP, .serves = ALL_TASKS, .needs = NEEDS_FILE},
    {"forward", "AXIS", "the axis that is turned to the facing", read_hint,
     .group = GROUP_CLIP, .serves = ALL_TASKS, .needs = NEEDS_FILE},
    {"unit", "UNIT", "m, dm, cm, mm, in, ft, or a number of metres", read_hint,
     .group = GROUP_CLIP, .serves = ALL_TASKS, .needs = NEEDS_FILE},
    {"floor", "HEIGHT", "the height of the floor, in the clip's units", read_hint,
     .group = GROUP_CLIP, .serves = ALL_TASKS, .needs = NEEDS_FILE},
    {"feet", "JOINT,...", "the feet, each JOINT or LABEL=JOINT; or none", read_hint,
     .group = GROUP_CLIP, .serves = ALL_TASKS, .needs = NEEDS_FILE},
    {"contact-height", "M", "a foot is down within M metres of the floor ...", read_hint,
     .group = GROUP_CLIP, .serves = ALL_TASKS, .needs = NEEDS_FILE},
    {"contact-speed", "V", "... if it moves at less than V m/s", read_hint,
     .group = GROUP_CLIP, .serves = ALL_TASKS, .needs = NEEDS_FILE},
    {"ground-speed", "V", "m/s at which the ground passes a clip on the spot", read_hint,
     .group = GROUP_CLIP, .serves = ALL_TASKS, .needs = NEEDS_FILE},

    {"help", NULL, "show this help", .letter = 'h', .group = GROUP_ABOUT, .task = TASK_HELP},
    {"version", NULL, "show the version", .letter = 'V', .group = GROUP_ABOUT, .task = TASK_VERSION},
};
// clang-format on

const int OPTION_COUNT = COUNT_OF(OPTIONS);
static_assert(COUNT_OF(OPTIONS) <= OPTION_MAX, "Options.given has a place for each option");
