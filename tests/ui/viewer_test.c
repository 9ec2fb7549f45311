/* Keys, step mode, panels and resizing, as a user meets them. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "term/tty.h"
#include "ui/keys.h"

START_TEST(the_elk_walks_and_takes_keys)
{
    Tty *tty = tty_amble("");
    tty_expect(tty, "elk · walk · facing e");
    char *first = strdup(tty_text(tty));
    TTY_AWAIT(tty, strcmp(first, tty_text(tty)) != 0);
    free(first);
    tty_ask(tty, "g", "elk · trot");
    tty_ask(tty, "3", "elk · gallop");
    tty_ask(tty, LEFT, "facing ne");
    tty_ask(tty, "ll", "facing se");
    tty_ask(tty, "p", "elk · stand");
    tty_ask(tty, "<", "slow 1/2");
    tty_ask(tty, "r", "facing e");
    tty_ask(tty, "b", " LH ");
    tty_ask(tty, "c", "elk-cow · stand");
    tty_ask(tty, "9", "elk-cow has 5 gaits");
    tty_quit(tty);
}
END_TEST

START_TEST(step_mode_opens_after_any_lead_in)
{
    Tty *tty = tty_amble("robot --step");
    tty_expect(tty, "frame 0/24");
    tty_quit(tty);
}
END_TEST

START_TEST(step_mode_keeps_its_frame)
{
    Tty *tty = tty_amble("--step --frame 6");
    tty_expect(tty, "frame 6/24");
    tty_ask(tty, RIGHT RIGHT ",", "frame 7/24");
    tty_ask(tty, "3fs", "gallop · facing ne");
    ck_assert(tty_shows(tty, "frame 7/24"));
    tty_ask(tty, "c" UP UP, "/48");
    tty_ask(tty, "\033[H", "frame 0/48");
    tty_type(tty, "]");
    tty_expect_gone(tty, "frame 0/48");
    tty_ask(tty, "\033[F", "frame 47/48");
    tty_ask(tty, " ", "Space step");
    ck_assert(!tty_shows(tty, " LH "));
    tty_ask(tty, ".", "Space play");
    tty_quit(tty);
}
END_TEST

/* Times that the process has gone to sleep, where the system tells. */
static long count_sleeps(pid_t pid)
{
    char text[256];
    long count = 0;
    snprintf(text, sizeof text, "/proc/%d/status", (int)pid);
    FILE *status = fopen(text, "r");
    while (status && fgets(text, sizeof text, status))
        if (strncmp(text, "voluntary_ctxt_switches:", 24) == 0)
            count = strtol(text + 24, NULL, 10);
    if (status)
        fclose(status);
    return count;
}

static bool sleeps_soundly(Tty *tty)
{
    size_t size = tty->size;
    long sleeps = count_sleeps(tty->pid);
    tty_run(tty, 1.1);
    return tty->size == size && count_sleeps(tty->pid) == sleeps;
}

START_TEST(untouched_step_mode_does_nothing)
{
    ck_assert(shell("echo 'like: elk' > mine.yaml"));
    Tty *tty = tty_amble("--step mine.yaml");
    tty_run(tty, 0.2);
    TTY_AWAIT(tty, sleeps_soundly(tty));
    tty_quit(tty);
}
END_TEST

START_TEST(help_shows_every_key)
{
    Tty *tty = tty_amble("");
    tty_ask(tty, "?", "man amble");
    for (int i = 0; i < BINDING_COUNT; i++) {
        for (int stepping = 0; stepping < 2; stepping++)
            if (binding_meaning(&BINDINGS[i], stepping)->help)
                tty_expect(tty, binding_meaning(&BINDINGS[i], stepping)->help);
    }
    tty_resize(tty, 50, 12);
    tty_expect(tty, "Down for more");
    tty_ask(tty, "jjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjj", "write tuning");
    tty_ask(tty, "\033", "elk · walk");
    tty_quit(tty);
}
END_TEST

static void send_mouse(Tty *tty, int button, int col, int row)
{
    char report[64];
    snprintf(report, sizeof report, "\033[<%d;%d;%dM", button, col + 1, row + 1);
    tty_type(tty, report);
}

START_TEST(a_dragged_slider_renames_the_gait)
{
    Tty *tty = tty_amble(_i ? "elk trot --step" : "elk trot");
    tty_ask(tty, "t", "Measured: trot");
    ck_assert(tty->mouse);
    VTermPos slider = tty_find(tty, "limb-phase");
    send_mouse(tty, 0, slider.col + 12, slider.row + 1);
    send_mouse(tty, 32, 0, 0);
    tty_expect(tty, "Measured: pace");
    tty_ask(tty, LEFT, "limb-phase goes from 0 to 1");
    tty_ask(tty, RIGHT, " 0.05");
    tty_ask(tty, "r", "Measured: trot");
    tty_type(tty, "\033");
    TTY_AWAIT(tty, !tty->mouse);
    tty_quit(tty);
}
END_TEST

START_TEST(the_chooser_shows_what_is_chosen)
{
    Tty *tty = tty_amble("");
    tty_ask(tty, "\t", ">elk ");
    tty_ask(tty, DOWN, "elk-cow · walk");
    tty_ask(tty, RIGHT DOWN, "elk-cow · trot");
    ck_assert(!tty_shows(tty, "kneel"));
    VTermPos graze = tty_find(tty, "graze");
    send_mouse(tty, 0, graze.col, graze.row);
    tty_expect(tty, "elk-cow · graze");
    tty_ask(tty, "\r", "q quit");
    tty_quit(tty);
}
END_TEST

START_TEST(a_split_arrow_is_an_arrow)
{
    Tty *tty = tty_start((TtySetup){.mute = true}, "amble --step");
    tty_expect(tty, "q quit");
    tty_ask(tty, "\t", ">elk ");
    tty_type(tty, "\033");
    tty_run(tty, 0.15);
    tty_ask(tty, "[B", ">elk-cow");
    tty_close(tty);
}
END_TEST

static bool survives_redraw(Tty *tty)
{
    tty_run(tty, 0.05);
    char *before = strdup(tty_text(tty));
    ck_assert_int_eq(write(tty->slave, "\033[Hscribble", 11), 11);
    tty_expect(tty, "scribble");
    tty_type(tty, "\f");
    TTY_AWAIT(tty, !tty_shows(tty, "scribble") && tty_shows(tty, "q quit"));
    tty_run(tty, 0.05);
    bool same = strcmp(before, tty_text(tty)) == 0;
    free(before);
    return same;
}

static const char *const MODES[] = {"", " ", "?", "t", "\t", " ixos", "ssb", "sssi"};

START_TEST(a_storm_of_resizes_leaves_a_clean_picture)
{
    Tty *tty = tty_amble("");
    uint32_t seed = (uint32_t)_i;
    tty_type(tty, MODES[_i]);
    for (int i = 0; i < 60; i++) {
        int most = i % 2 ? 120 : 6;
        tty_resize(tty, 1 + random_below(&seed, most), 1 + random_below(&seed, most / 3));
        tty_run(tty, 0);
    }
    tty_resize(tty, 100, 30);
    tty_type(tty, "\033\033[F,");
    tty_expect(tty, "frame 22/24");
    TTY_AWAIT(tty, tty_find(tty, "q quit").row == 29);
    ck_assert(survives_redraw(tty));
    tty_quit(tty);
}
END_TEST

START_TEST(the_smallest_and_largest_windows_work)
{
    Tty *tty = tty_start((TtySetup){.cols = 1, .rows = 1}, "amble --step");
    TTY_AWAIT(tty, !tty->cursor_visible);
    tty_resize(tty, 1100, 20);
    tty_expect(tty, "frame 0/24");
    tty_quit(tty);
}
END_TEST

static bool has_words(Tty *tty)
{
    return tty_shows(tty, "walk") || tty_shows(tty, "quit");
}

START_TEST(the_screensaver_is_wordless_and_any_key_ends_it)
{
    Tty *tty = tty_start((TtySetup){0}, "amble --screensaver");
    TTY_AWAIT(tty, tty->size > 2000);
    tty_resize(tty, 90, 30);
    size_t size = tty->size;
    TTY_AWAIT(tty, tty->size > size + 4000);
    ck_assert(!has_words(tty) && !tty->ended);
    tty_type(tty, _i ? "\033[15~" : "z");
    ck_assert_int_eq(tty_finish(tty), 0);
    tty_assert_restored(tty);
    tty_close(tty);
}
END_TEST

START_TEST(a_script_plays_until_the_duration_is_up)
{
    Tty *tty = tty_start((TtySetup){0}, "amble --play 'walk 0.1, gallop 60'");
    tty_expect(tty, "elk · gallop");
    tty_quit(tty);
    tty = tty_start((TtySetup){0}, "amble --duration 0.2");
    ck_assert_int_eq(tty_finish(tty), 0);
    tty_assert_restored(tty);
    tty_close(tty);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = tty_suite("viewer", &tests);
    tcase_add_test(tests, the_elk_walks_and_takes_keys);
    tcase_add_test(tests, step_mode_opens_after_any_lead_in);
    tcase_add_test(tests, step_mode_keeps_its_frame);
    tcase_add_test(tests, untouched_step_mode_does_nothing);
    tcase_add_test(tests, help_shows_every_key);
    tcase_add_loop_test(tests, a_dragged_slider_renames_the_gait, 0, 2);
    tcase_add_test(tests, the_chooser_shows_what_is_chosen);
    tcase_add_test(tests, a_split_arrow_is_an_arrow);
    tcase_add_loop_test(tests, a_storm_of_resizes_leaves_a_clean_picture, 0, COUNT_OF(MODES));
    tcase_add_test(tests, the_smallest_and_largest_windows_work);
    tcase_add_loop_test(tests, the_screensaver_is_wordless_and_any_key_ends_it, 0, 2);
    tcase_add_test(tests, a_script_plays_until_the_duration_is_up);
    return suite;
}
