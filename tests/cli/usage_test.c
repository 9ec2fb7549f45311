/* Mistakes on the command line: the exit status, and a message that says what would be right. */
#include "cli/shell.h"

#include <string.h>

#include "cli/options.h"

static const struct {
    const char *arguments;
    int status;
    const char *message;
} MISTAKES[] = {
    {"--colour never", 2, "did you mean --color?"},
    {"--zzzzzzzz", 2, "amble --help lists them"},
    {"--fram 3", 2, "--frame"},
    {"-z", 2, "unknown option '-z'"},
    {"--step=yes", 2, "--step takes no value"},
    {"--print --trace", 2, "--print and --trace do not go together"},
    {"elc", 2, "did you mean elk?"},
    {"galop", 2, "did you mean gallop?"},
    {"zzzzzzzz", 2, "choose from elk"},
    {"elk trott", 2, "did you mean trot?"},
    {"elk zzzzzzzz", 2, "walk, trot, gallop"},
    {"crawl", 2, "amble swimmer crawl"},
    {"gallop elk", 2, "amble elk gallop"},
    {"gallop horse", 2, "amble horse gallop"},
    {"elk trot --list", 2, "'trot' is a motion, and --list takes only creatures"},
    {"meadow", 2, "'meadow' is a scene: amble --scene meadow"},
    {"hop", 2, "did you mean the file hop.bvh?"},
    {"--gait trot", 2, "amble --help lists them"},
    {"--speed", 2, "--speed needs a value"},
    {"--style fancy", 2, "lines, ascii, braille, blocks, shaded or pixels"},
    {"--view under", 2, "side, iso or top"},
    {"--color maybe", 2, "auto, always or never"},
    {"--facing up", 2, "degrees anticlockwise"},
    {"--size 1001x24", 2, "1000x500"},
    {"--size 80x501", 2, "1000x500"},
    {"--size 0x24", 2, "COLSxROWS"},
    {"--size 80x24x1", 2, "COLSxROWS"},
    {"--frames 2.5", 2, "whole number from 1 to 1000"},
    {"--frame 24000", 2, "0 to 23999"},
    {"--play 'walk 2' --frame 61", 2, "0 to 60"},
    {"hop.bvh --frame 6", 2, "0 to 5"},
    {"--play 'walk 2, fly 3'", 2, "step 2"},
    {"--play \"$(yes walk 1 | head -201)\"", 2, "at most 200 steps"},
    {"hop.bvh --play 'speed=1 2'", 2, "the speed of hop.bvh cannot be set"},
    {"hop.bvh --feet Left,Left", 2, "named twice"},
    {"--speed brisk", 2, "metres a second"},
    {"--speed 1e300", 2, "elk goes from"},
    {"--speed -1", 2, "elk goes from"},
    {"walk --speed 9", 2, "elk walk goes from"},
    {"stand --speed 1", 2, "does not apply to elk stand"},
    {"hop.bvh --speed 1", 2, "does not apply"},
    {"strider --set gravity", 2, "NAME=VALUE"},
    {"strider --set height=1", 2, "gravity (0 to 1"},
    {"strider --set gravity=2", 2, "gravity (0 to 1"},
    {"strider --set gravity=nan", 2, "not a number"},
    {"hop.bvh hop.bvh --record a.cast", 2, "--compare shows them"},
    {"horse dgo", 2, "did you mean dog"},
    {"horse trot lame", 2, "walk, tolt"},
    {"horse trot duty=2", 2, "'duty=2': out of range"},
    {"duty=0.5 horse", 2, "amble horse NAME=VALUE"},
    {"--compare elk", 2, "2 to 6 subjects"},
    {"--compare elk elk elk elk elk elk elk", 2, "at most 6 subjects"},
    {"horse trot pace --size 20x8", 2, "2 lanes need 20x12"},
    {"--sync often", 2, "phase or time"},
    {"--bandwidth fast", 2, "56k"},
    {"--record out.jpg", 2, ".cast, .svg or .bvh"},
    {"--sheet --record out.gif", 2, "FILE.png"},
    {"--footfalls --record out.gif", 2, "FILE.svg"},
    {"--trace --record out.gif", 2, "do not go together"},
    {"--pixels 9000x10 --record out.png", 2, "8192x8192"},
    {"--background mauve", 2, "#RRGGBB"},
    {"swimmer --forces", 2, "has none"},
    {"missing.yaml", 1, "missing.yaml"},
    {"--check missing.bvh", 1, "missing.bvh"},
    {"$(mkdir empty; echo empty)", 1, "holds no .bvh"},
    {"--source hop.bvh", 1, "hop.bvh"},
};

START_TEST(a_mistake_gets_one_line_of_advice)
{
    Outcome outcome = shell("amble %s", MISTAKES[_i].arguments);
    assert_contains(outcome.err, MISTAKES[_i].message);
    ck_assert_int_eq(outcome.status, MISTAKES[_i].status);
    ck_assert_str_eq(outcome.out, "");
    ck_assert_int_eq(strncmp(outcome.err, "amble: ", 7), 0);
    ck_assert_int_eq(count_lines(outcome.err), 1);
}
END_TEST

static void assert_refused(const Option *option, const char *value)
{
    Outcome outcome = shell("amble --%s%s", option->name, value);
    ck_assert_msg(outcome.status == 2, "--%s%s: status %d", option->name, value, outcome.status);
    assert_contains(outcome.err, option->name);
}

START_TEST(every_option_refuses_a_bad_value)
{
    const Option *option = &OPTIONS[_i];
    assert_refused(option, option->argument ? "" : "=1");
    if (option->max == 0)
        return;
    static const char *const NUMBERS[] = {"=", "=nan", "=inf", "=-1e9", "=1e99", "=3x", "=1,5"};
    for (int i = 0; i < COUNT_OF(NUMBERS); i++)
        assert_refused(option, NUMBERS[i]);
}
END_TEST

START_TEST(users_text_stays_text)
{
    static const char *const PLACES[] = {"", "elk ", "./", "--", "-", "-s ", "--set ", "--play "};
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        Outcome outcome = shell("amble %s'\033[2J\n\302\233\377'", PLACES[i]);
        ck_assert_int_gt(outcome.status, 0);
        ck_assert_ptr_null(strpbrk(outcome.err, "\033\233\377"));
        ck_assert_int_eq(count_lines(outcome.err), 1);
    }
}
END_TEST

START_TEST(an_idle_option_gets_a_warning)
{
    Outcome outcome = shell("amble --trace --style ascii --up z");
    ck_assert_int_eq(outcome.status, 0);
    ck_assert_str_eq(outcome.err, "amble: --style has no effect with --trace\n"
                                  "amble: --up has no effect without a clip or a table\n");
    assert_contains(shell("amble trout --slope 20 -p").err, "no effect in water");
    assert_contains(shell("amble --bars --background white --record a.cast").err,
                    "--bars has no effect on a recording with --background");
}
END_TEST

START_TEST(a_tuned_subject_keeps_its_motion_in_its_name)
{
    assert_contains(shell_output("amble horse trot lame=LF --table"), "\nhorse trot lame=LF,");
}
END_TEST

START_TEST(a_stray_file_does_not_change_a_name)
{
    const char *before = shell_output("amble -p trot");
    ck_assert_str_eq(shell_output("touch elk trot && amble -p trot"), before);
    ck_assert_str_eq(shell_output("amble -p Elk TROT"), before);
}
END_TEST

START_TEST(a_bad_file_does_not_stop_the_rest)
{
    Outcome outcome = shell("amble --footfalls missing.bvh hop.bvh");
    ck_assert_int_eq(outcome.status, 1);
    assert_contains(outcome.err, "missing.bvh");
    assert_contains(outcome.out, "==> hop.bvh <==");
    outcome = shell("mkdir amble && echo '[' > amble/broken.yaml && amble --list");
    ck_assert_int_eq(outcome.status, 0);
    assert_contains(outcome.err, "broken.yaml");
    assert_contains(outcome.out, "elk\twalk\tgait\n");
}
END_TEST

START_TEST(old_command_lines_are_still_accepted)
{
    const char *lines = shell_output("grep '^amble' \"$SOURCE_DIR/tests/cli/accepted.txt\"");
    ck_assert_int_ge(shell_each_line(lines), 30);
    for (int i = 0; i < OPTION_COUNT; i++)
        assert_contains(lines, OPTIONS[i].name);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = shell_suite("usage", &tests);
    tcase_add_loop_test(tests, a_mistake_gets_one_line_of_advice, 0, COUNT_OF(MISTAKES));
    tcase_add_loop_test(tests, every_option_refuses_a_bad_value, 0, OPTION_COUNT);
    tcase_add_test(tests, users_text_stays_text);
    tcase_add_test(tests, an_idle_option_gets_a_warning);
    tcase_add_test(tests, a_tuned_subject_keeps_its_motion_in_its_name);
    tcase_add_test(tests, a_stray_file_does_not_change_a_name);
    tcase_add_test(tests, a_bad_file_does_not_stop_the_rest);
    tcase_add_test(tests, old_command_lines_are_still_accepted);
    return suite;
}
