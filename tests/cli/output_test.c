/* What the binary writes when it has no terminal. */
#include "cli/shell.h"

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"

static const char *const OUTPUTS[] = {
    "--print",  "--print --step", "--sheet", "--footfalls", "--trace",
    "--source", "--list",         "--help",  "--version",
};

START_TEST(output_is_the_same_on_every_run)
{
    Outcome first = shell("amble %s", OUTPUTS[_i]);
    ck_assert_int_eq(first.status, 0);
    ck_assert_str_eq(first.err, "");
    ck_assert_int_gt(count_lines(first.out), 0);
    ck_assert(strcmp(first.out, shell_output("amble %s", OUTPUTS[_i])) == 0);
}
END_TEST

START_TEST(a_full_disk_is_an_error)
{
    Outcome outcome = shell("amble %s > /dev/full", OUTPUTS[_i]);
    ck_assert_int_eq(outcome.status, 1);
    assert_contains(outcome.err, "No space left");
    ck_assert_int_eq(count_lines(outcome.err), 1);
}
END_TEST

START_TEST(a_closed_pipe_is_quiet)
{
    Outcome outcome = shell("trap '' PIPE; amble --trace --duration 86400 | head -n 1");
    ck_assert_str_eq(outcome.out, "frame,time,joint,parent,x,y,z,contact\n");
    ck_assert_str_eq(outcome.err, "");
}
END_TEST

START_TEST(no_terminal_gives_a_frame_and_a_hint)
{
    Outcome outcome = shell("amble");
    ck_assert_int_eq(outcome.status, 0);
    ck_assert_str_eq(outcome.out, shell_output("amble --print elk walk --size 80x24"));
    assert_contains(outcome.err, "ssh -t");
    ck_assert_int_eq(count_lines(outcome.err), 1);
}
END_TEST

START_TEST(colour_is_only_given_when_wanted)
{
    ck_assert_ptr_null(strchr(shell_output("amble -p"), '\033'));
    assert_contains(shell_output("NO_COLOR=1 amble -p --color always"), "38;5;");
    assert_contains(shell_output("NO_COLOR= amble --record a.cast && cat a.cast"), "38;5;");
    ck_assert_ptr_null(
        strstr(shell_output("NO_COLOR=1 amble --record a.cast && cat a.*"), "38;5;"));
}
END_TEST

static bool is_ascii(const char *text)
{
    while (*text && !(*text & 0x80))
        text++;
    return !*text;
}

START_TEST(the_locale_chooses_the_characters)
{
    ck_assert(!is_ascii(shell_output("amble -p")));
    ck_assert(is_ascii(shell_output("amble -p --step --figures -s ascii")));
    ck_assert(is_ascii(shell_output("LC_ALL=C amble -p --step")));
    ck_assert(is_ascii(shell_output("LC_ALL=xx_XX.UTF-8 amble -p --step")));
    Outcome outcome = shell("LC_ALL=C amble -p -s braille");
    ck_assert(is_ascii(outcome.out));
    assert_contains(outcome.err, "needs a UTF-8 locale");
}
END_TEST

START_TEST(frames_are_counted_in_the_stride_clip_or_script)
{
    assert_contains(shell_output("amble -p --step --frame 6"), "frame 6/24");
    assert_contains(shell_output("amble -p --step --frames 8 --frame 11"), "frame 3/8");
    assert_contains(shell_output("amble -p --step hop.bvh --frame 4"), "frame 4/6");
    const char *quarter = shell_output("amble -p --frame 6");
    ck_assert_str_eq(quarter, shell_output("amble -p --frames 4 --frame 1"));
    ck_assert_str_ne(quarter, shell_output("amble -p --frame 12"));
    const char *script = "amble -p --step --play 'walk 1, trot 3'";
    assert_contains(shell_output("%s --frame 29", script), "walk");
    assert_contains(shell_output("%s --frame 29 --fps 10", script), "trot");
}
END_TEST

START_TEST(speed_picks_the_gait_unless_one_is_named)
{
    assert_contains(shell_output("amble -p --step --speed 1"), "walk");
    assert_contains(shell_output("amble -p --step --speed 4"), "trot");
    assert_contains(shell_output("amble -p --step --speed 9"), "gallop");
    assert_contains(shell_output("amble -p --step --speed 9 bound"), "bound");
    assert_contains(shell_output("amble --footfalls --speed 4"), "speed: 4.0");
}
END_TEST

START_TEST(set_tunes_the_opening_motion)
{
    assert_contains(shell_output("amble trot --set limb-phase=0 --footfalls"), "gait: pace");
    assert_contains(shell_output("amble --play 'trot 4' --set LIMB-PHASE=0 --footfalls"),
                    "gait: pace");
}
END_TEST

START_TEST(a_speed_of_0_stands_and_a_sheet_names_each_step)
{
    const char *sheet = shell_output("amble --play 'trot 1, speed=0 3' --sheet --frames 4");
    assert_contains(sheet, "0.00s  trot");
    assert_contains(sheet, "3.00s  stand");
}
END_TEST

START_TEST(a_cut_off_clip_plays_with_a_warning)
{
    Outcome outcome = shell("head -c -5 hop.bvh > cut.bvh && amble cut.bvh --print --step");
    ck_assert_int_eq(outcome.status, 0);
    assert_contains(outcome.out, "frame 0/5");
    assert_contains(outcome.err, "amble: cut.bvh:");
}
END_TEST

START_TEST(check_shows_what_was_guessed_of_a_clip)
{
    assert_contains(shell_output("amble --check hop.bvh"), "6 frames");
    assert_contains(shell_output("amble --check hop.bvh --forward -x"), "up y, forward -x,");
    assert_contains(shell_output("amble --check - < hop.bvh"), "6 frames");
    ck_assert_str_eq(shell_output("amble --check 2>&1"), "");
}
END_TEST

static const char *gaits_named(const char *operands)
{
    return shell_output("amble %s --footfalls | sed -n 's/^gait: //p' | tr '\\n' ';'", operands);
}

START_TEST(operands_are_subjects_with_their_own_motions_and_parameters)
{
    ck_assert_int_eq(count_lines(shell_output("amble horse dog --footfalls | grep ^gait")), 2);
    ck_assert_str_eq(gaits_named("horse dog trot"), "trot;trot;");
    ck_assert_str_eq(gaits_named("horse trot pace"), "trot;pace;");
    ck_assert_str_eq(gaits_named("--compare elk trot limb-phase=0 elk trot"), "pace;trot;");
    ck_assert_str_eq(gaits_named("human speed=1 human speed=4"), "walk;run;");
    assert_contains(shell_output("amble --compare hop.bvh dog trot -p"), "dog · trot");
    assert_contains(shell_output("amble horse trot trot duty=0.3 --footfalls"),
                    "==> horse trot duty=0.3 <==");
}
END_TEST

START_TEST(the_world_reaches_every_output)
{
    ck_assert_str_eq(
        shell_output("amble --herd 3 --trace --duration 0.1 | cut -d, -f9 | sort -u | xargs"),
        "1 2 3 subject\n");
    /* z = x tan 20 at every planted foot. */
    ck_assert_str_eq(shell_output("amble horse --slope 20 --trace --duration 3 | awk -F, '$8 == 1 "
                                  "{ n++; e = $7 - 0.36397 * $5; if (e * e > 1e-4) bad++ } "
                                  "END { print (n > 100), bad + 0 }'"),
                     "1 0\n");
    shell_output("for seed in 1 2; do amble -p --herd 4 --scene forest --seed $seed > $seed; done; "
                 "! cmp -s 1 2 && amble -p --herd 4 --scene forest --seed 1 | cmp - 1");
    shell_output("amble --scene snow --source > mine.yaml && amble --scene mine.yaml --check && "
                 "amble -p --scene snow > 1 && amble -p --scene mine.yaml | cmp - 1");
}
END_TEST

START_TEST(the_force_plate_shows_forces_or_says_that_there_are_none)
{
    const char *screen =
        shell_output("LC_ALL=C.UTF-8 amble human run -p --step --force-plate --frame 4");
    assert_contains(screen, "◆");
    assert_contains(screen, "▲");
    assert_contains(screen, "body weights");
    assert_contains(screen, "J/kg kinetic");
    screen = shell_output("amble trout -p --step --force-plate 2>&1");
    assert_contains(screen, "has no forces");
    ck_assert_ptr_null(strstr(screen, "J/kg"));
}
END_TEST

START_TEST(a_folder_stands_for_its_files)
{
    shell_output("mkdir -p d/b d/.hidden && cp hop.bvh d/b/x.BVH && cp hop.bvh d/a.bvh && "
                 "cp hop.bvh d/.hidden && touch d/notes.txt");
    ck_assert_str_eq(shell_output("amble d --footfalls | grep '^==>'"),
                     "==> d/a.bvh <==\n==> d/b/x.BVH <==\n");
}
END_TEST

START_TEST(a_view_is_a_preset_of_the_elevation)
{
    ck_assert_str_eq(shell_output("amble -p --view iso"), shell_output("amble -p --elevation 30"));
    ck_assert_str_eq(shell_output("amble -p --view top"), shell_output("amble -p --elevation 90"));
    ck_assert_str_ne(shell_output("amble -p"), shell_output("amble -p --azimuth 40"));
}
END_TEST

static void for_each_creature(void (*check)(const char *name))
{
    const char *names = shell_output("amble --list | cut -f1 | uniq");
    ck_assert_int_gt(count_lines(names), 1);
    char name[64];
    for (int used; sscanf(names, "%63s%n", name, &used) == 1; names += used)
        check(name);
}

static void check_trace(const char *name)
{
    const char *at_one_second = "--trace --duration 1.2 | cut -d, -f2- | grep '^1\\.0*,'";
    const char *slow = shell_output("amble %s --fps 7 %s", name, at_one_second);
    ck_assert_msg(strcmp(slow, shell_output("amble %s --fps 144 %s", name, at_one_second)) == 0,
                  "%s depends on the frame rate", name);
}

START_TEST(a_trace_is_the_same_at_any_frame_rate)
{
    for_each_creature(check_trace);
}
END_TEST

static const char *const STYLES[] = {"lines", "ascii", "braille", "blocks"};

/* One run draws every creature, each under a heading. figure_test has every view and facing. */
START_TEST(every_creature_is_printed_in_every_style)
{
    static const char *const ANGLES[] = {"side -f e", "iso -f nw", "top -f s", "side -f n"};
    shell_output("amble --list | cut -f1 | uniq | while read -r name; do "
                 "printf 'format: 2\\nlike: %%s\\n' $name > $name.yaml; done");
    const char *text =
        shell_output("amble -p -s %s --view %s *.yaml | tr -d ' \\n'", STYLES[_i], ANGLES[_i]);
    assert_contains(text, "<==");
    for (const char *start; (start = strstr(text, "<==")); text = start + 1) {
        const char *end = strstr(start, "==>");
        ck_assert_msg((end ? (size_t)(end - start) : strlen(start)) > 25, "all but blank: %.200s",
                      text);
    }
}
END_TEST

START_TEST(what_only_light_shows_changes_nothing_in_glyphs)
{
    static const char *const OPTIONS[] = {"lie", "--herd 3"};
    shell_output(
        "printf 'format: 2\\nlike: elk\\n' > plain.yaml; cp plain.yaml vast.yaml; echo "
        "'body: {vast: {detail: lit, trunk: true, points: [body], radius: 3}}' >> vast.yaml");
    ck_assert_str_eq(shell_output("amble -p vast.yaml %s", OPTIONS[_i]),
                     shell_output("amble -p plain.yaml %s", OPTIONS[_i]));
}
END_TEST

START_TEST(every_motion_listed_can_be_named)
{
    const char *commands = shell_output("amble -l | awk -F '\t' "
                                        "'{ print \"amble -p --step\", $1, $2, \"| grep\", $2 }'");
    ck_assert_int_gt(shell_each_line(commands), 1);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = shell_suite("output", &tests);
    tcase_add_loop_test(tests, output_is_the_same_on_every_run, 0, COUNT_OF(OUTPUTS));
    tcase_add_loop_test(tests, a_full_disk_is_an_error, 0, COUNT_OF(OUTPUTS));
    tcase_add_loop_test(tests, what_only_light_shows_changes_nothing_in_glyphs, 0, 2);
    tcase_add_test(tests, a_closed_pipe_is_quiet);
    tcase_add_test(tests, no_terminal_gives_a_frame_and_a_hint);
    tcase_add_test(tests, colour_is_only_given_when_wanted);
    tcase_add_test(tests, the_locale_chooses_the_characters);
    tcase_add_test(tests, frames_are_counted_in_the_stride_clip_or_script);
    tcase_add_test(tests, speed_picks_the_gait_unless_one_is_named);
    tcase_add_test(tests, set_tunes_the_opening_motion);
    tcase_add_test(tests, a_speed_of_0_stands_and_a_sheet_names_each_step);
    tcase_add_test(tests, a_cut_off_clip_plays_with_a_warning);
    tcase_add_test(tests, check_shows_what_was_guessed_of_a_clip);
    tcase_add_test(tests, operands_are_subjects_with_their_own_motions_and_parameters);
    tcase_add_test(tests, the_world_reaches_every_output);
    tcase_add_test(tests, the_force_plate_shows_forces_or_says_that_there_are_none);
    tcase_add_test(tests, a_folder_stands_for_its_files);
    tcase_add_test(tests, a_view_is_a_preset_of_the_elevation);
    tcase_add_test(tests, a_trace_is_the_same_at_any_frame_rate);
    tcase_add_loop_test(tests, every_creature_is_printed_in_every_style, 0, COUNT_OF(STYLES));
    tcase_add_test(tests, every_motion_listed_can_be_named);
    return suite;
}
