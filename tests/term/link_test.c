/* The real program on slow, distant and silent links. These count bytes, not seconds. */
#include <stdlib.h>
#include <string.h>

#include "term/tty.h"

START_TEST(a_slow_link_gets_no_backlog)
{
    Tty *tty =
        tty_start((TtySetup){.bytes_a_second = 1200, .answer_delay = 0.1}, "amble elk gallop");
    tty_expect(tty, "q quit");
    for (size_t enough = tty->shown + 3600; tty->shown < enough;) {
        size_t shown = tty->shown;
        TTY_AWAIT(tty, tty->shown > shown);
        ck_assert_uint_lt(tty->size - tty->shown, 6000); /* unpaced, it passes 30,000 */
    }
    tty_ask(tty, "1", "walk");
    tty_quit(tty);
}
END_TEST

START_TEST(a_picture_sent_in_parts_ends_up_whole)
{
    Tty *tty = tty_start((TtySetup){.bytes_a_second = 2400}, "amble --step");
    Tty *fresh = tty_amble("--step --frame 3 elk gallop");
    tty_expect(tty, "q quit");
    tty_ask(tty, "3.", "frame 1/24");
    tty_type(tty, "..");
    TTY_AWAIT(tty, (tty_run(fresh, 0), strcmp(tty_text(tty), tty_text(fresh)) == 0));
    tty_close(fresh);
    tty_quit(tty);
}
END_TEST

START_TEST(held_keys_do_not_pile_up)
{
    char keys[243] = "";
    memset(keys, '.', sizeof keys - 1);
    Tty *tty = tty_amble("--step");
    size_t size = tty->size;
    tty_ask(tty, keys, "frame 2/24");
    ck_assert_uint_lt(tty->size - size, 6000);
    tty_quit(tty);
}
END_TEST

START_TEST(a_mute_terminal_plays)
{
    Tty *tty = tty_start((TtySetup){.mute = true}, "amble");
    TTY_AWAIT(tty, tty->size > 8000);
    tty_ask(tty, "g", "trot");
    tty_quit(tty);
}
END_TEST

START_TEST(a_terminal_that_stops_answering_plays_on)
{
    Tty *tty = tty_amble("elk gallop");
    TTY_AWAIT(tty, tty->size > 3000);
    tty->setup.mute = true;
    TTY_AWAIT(tty, tty->size > 15000);
    tty_ask(tty, "1", "walk");
    tty_close(tty);
}
END_TEST

START_TEST(late_answers_are_neither_keys_nor_left_for_the_shell)
{
    Tty *tty = tty_start((TtySetup){.answer_delay = 0.4}, "amble --screensaver");
    TTY_AWAIT(tty, tty->size > (_i ? 8000U : 200U) && tty->answer_count > 0);
    ck_assert(!tty->ended);
    tty_quit(tty);
}
END_TEST

/* As Emacs' term.el does. */
START_TEST(a_cursor_report_is_no_key)
{
    Tty *tty = tty_start((TtySetup){.answer = "\033[24;1R", .bytes_a_second = 4800},
                         "amble --screensaver");
    TTY_AWAIT(tty, tty->shown > 4000);
    ck_assert(!tty->ended);
    tty_quit(tty);
}
END_TEST

static bool can_put_keys_back(void)
{
    return shell("test \"$(cat /proc/sys/dev/tty/legacy_tiocsti 2> /dev/null)\" != 0");
}

/* With no answer due, it is left unread. Otherwise it has to be put back. */
START_TEST(what_is_typed_after_q_is_for_the_shell)
{
    if (_i && !can_put_keys_back())
        return;
    Tty *tty = tty_start((TtySetup){.answer_delay = _i ? 0.3 : 0},
                         "sh -c 'amble %s; read line; echo \"got $line.\"'", _i ? "" : "--step");
    tty_expect(tty, "q quit");
    tty_run(tty, 0.1);
    TTY_AWAIT(tty, (tty->answer_count > 0) == _i);
    tty_ask(tty, "qls -l\n", "got ls -l.");
    ck_assert_int_eq(tty_finish(tty), 0);
    tty_close(tty);
}
END_TEST

/* However fast the answers come. The time is taken generously, so a busy machine only helps. */
START_TEST(bandwidth_is_a_ceiling)
{
    double began = seconds_now();
    Tty *tty = tty_start((TtySetup){0}, _i ? "env AMBLE_BANDWIDTH=19.2k amble elk gallop"
                                           : "amble elk gallop -s shaded --bandwidth 19200");
    TTY_AWAIT(tty, tty->size > 2400);
    ck_assert_double_lt((double)tty->size, 600 + 2400 * (seconds_now() - began));
    tty_quit(tty);
}
END_TEST

/* Frames of lines are drawn ahead on so fast a link. Were any lost, its cells would stay. */
START_TEST(frames_drawn_ahead_leave_no_trace)
{
    Tty *tty = tty_amble("elk gallop");
    TTY_AWAIT(tty, tty->size > 8000);
    tty_ask(tty, " ", "/24");
    size_t size;
    do {
        size = tty->size;
        tty_run(tty, 0.15);
    } while (tty->size > size);
    char *reached = strdup(tty_text(tty));
    tty_type(tty, "\f");
    TTY_AWAIT(tty, strstr(tty->output + size, "\033[2J") && strcmp(tty_text(tty), reached) == 0);
    free(reached);
    tty_quit(tty);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = tty_suite("link", &tests);
    tcase_add_test(tests, a_slow_link_gets_no_backlog);
    tcase_add_test(tests, a_picture_sent_in_parts_ends_up_whole);
    tcase_add_test(tests, held_keys_do_not_pile_up);
    tcase_add_test(tests, a_mute_terminal_plays);
    tcase_add_test(tests, a_terminal_that_stops_answering_plays_on);
    tcase_add_loop_test(tests, late_answers_are_neither_keys_nor_left_for_the_shell, 0, 2);
    tcase_add_test(tests, a_cursor_report_is_no_key);
    tcase_add_loop_test(tests, what_is_typed_after_q_is_for_the_shell, 0, 2);
    tcase_add_loop_test(tests, bandwidth_is_a_ceiling, 0, 2);
    tcase_add_test(tests, frames_drawn_ahead_leave_no_trace);
    return suite;
}
