/* Any terminal gets a right picture, and gets itself back however amble ends. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "term/tty.h"

static const char *const TERMS[] = {"xterm-256color", "xterm", "tmux-256color",
                                    "screen",         "linux", "vt100"};
static const char *const LOCALES[] = {"C.UTF-8", "C", "xx_XX.UTF-8"};

enum { COLS = 80, ROWS = 24, SCENE_ROWS = 16 };

static int count_ink(const Tty *tty, bool coloured)
{
    int count = 0;
    for (int i = 0; i < COLS * SCENE_ROWS; i++) {
        VTermScreenCell cell = tty_cell(tty, i % COLS, i / COLS);
        ck_assert(VTERM_COLOR_IS_DEFAULT_BG(&cell.bg));
        ck_assert(cell.chars[0] != '?' && cell.chars[0] != 'q' && cell.chars[0] != 0xFFFD);
        count += cell.chars[0] != ' ' && !(coloured && VTERM_COLOR_IS_DEFAULT_FG(&cell.fg));
    }
    return count;
}

static uint32_t screen_hash(const Tty *tty)
{
    uint32_t hash = 0;
    for (int i = 0; i < COLS * ROWS; i++) {
        VTermScreenCell cell = tty_cell(tty, i % COLS, i / COLS);
        hash = hash * 31 + cell.chars[0] + 3 * cell.attrs.reverse;
        if (cell.chars[0] != ' ')
            hash += 5 * cell.attrs.bold +
                    7 * (VTERM_COLOR_IS_INDEXED(&cell.fg) ? cell.fg.indexed.idx + 1U : 0);
    }
    return hash;
}

static bool is_seven_bit(const char *text)
{
    while (*text && !(*text & 0x80))
        text++;
    return !*text;
}

START_TEST(every_terminal_and_locale_gets_a_right_picture)
{
    const char *term = TERMS[_i / COUNT_OF(LOCALES)], *locale = LOCALES[_i % COUNT_OF(LOCALES)];
    Tty *tty = tty_start((TtySetup){0}, "env TERM=%s LC_ALL=%s amble --step", term, locale);
    tty_expect(tty, "q quit");
    tty_ask(tty, "t", "Tuning");
    tty_ask(tty, "t3...", "frame 3/24");
    tty_ask(tty, "...", "frame 6/24");

    /* What was reached by changes is what a fresh start paints. */
    Tty *fresh = tty_start((TtySetup){0}, "env TERM=%s LC_ALL=%s amble --step --frame 6 elk gallop",
                           term, locale);
    tty_expect(fresh, "q quit");
    TTY_AWAIT(tty, (tty_run(fresh, 0), screen_hash(tty) == screen_hash(fresh)));
    tty_close(fresh);

    ck_assert_int_gt(count_ink(tty, false), 80);
    ck_assert((count_ink(tty, true) > 0) == (strcmp(term, "vt100") != 0));
    ck_assert(is_seven_bit(tty->output) || strcmp(locale, "C.UTF-8") == 0);
    tty_quit(tty);
}
END_TEST

START_TEST(the_viewer_shows_what_print_prints)
{
    Tty *printed = tty_start((TtySetup){0}, "amble --print --step --size 80x23"); /* no hint */
    ck_assert_int_eq(tty_finish(printed), 0);
    Tty *tty = tty_amble("--step");
    tty_text(printed);
    *strstr(printed->text, " LH ") = '\0';
    tty_expect(tty, printed->text);
    tty_close(printed);
    tty_quit(tty);
}
END_TEST

static const char *const COLOURLESS[] = {"env NO_COLOR=1 amble", "amble --color never",
                                         "env TERM=vt100 amble"};

START_TEST(without_colour_far_legs_are_dotted)
{
    Tty *tty = tty_start((TtySetup){0}, "%s --step", COLOURLESS[_i]);
    tty_expect(tty, "q quit");
    ck_assert_int_eq(count_ink(tty, true), 0);
    ck_assert(tty_shows(tty, ":"));
    tty_quit(tty);
}
END_TEST

/* A VT52 takes ESC Y and two bytes, each 32 more than the row or column. */
START_TEST(a_terminal_from_before_ansi_gets_its_own_controls)
{
    Tty *tty = tty_start((TtySetup){0}, "env TERM=vt52 LC_ALL=C amble --step --duration 0.3");
    ck_assert_int_eq(tty_finish(tty), 0);
    ck_assert_ptr_nonnull(strstr(tty->output, "\033Y7 "));
    ck_assert_ptr_nonnull(strstr(tty->output, "0/24"));
    ck_assert_ptr_null(strstr(tty->output, "\033["));
    tty_close(tty);
}
END_TEST

static const char *const USELESS[] = {"-u TERM", "TERM=", "TERM=no-such-terminal", "TERM=dumb"};

START_TEST(a_useless_terminal_gets_one_line)
{
    Tty *tty = tty_start((TtySetup){0}, "env %s amble", USELESS[_i]);
    ck_assert_int_eq(tty_finish(tty), 1);
    ck_assert_ptr_nonnull(strstr(tty->output, "amble: TERM"));
    ck_assert_ptr_eq(strchr(tty->output, '\n'), tty->output + tty->size - 1);
    tty_assert_restored(tty);
    tty_close(tty);
}
END_TEST

static const int ENDINGS[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

START_TEST(a_signal_gives_the_terminal_back)
{
    Tty *tty = tty_amble("");
    tty_ask(tty, "t", "Tuning");
    ck_assert(tty->mouse && tty->alternate_screen && !tty->cursor_visible);
    if (ENDINGS[_i] == SIGINT)
        tty_type(tty, "\003");
    else
        kill(tty->pid, ENDINGS[_i]);
    ck_assert_int_eq(tty_finish(tty), 128 + ENDINGS[_i]);
    tty_assert_restored(tty);
    tty_close(tty);
}
END_TEST

START_TEST(ctrl_z_and_fg_work)
{
    Tty *tty = tty_start((TtySetup){.answer_delay = 0.1}, "env PS1='ready> ' sh -i");
    tty_expect(tty, "ready>");
    tty_ask(tty, "amble\n", "q quit");
    tty_ask(tty, "t", "Tuning");
    tty_ask(tty, "\032", "Stopped");
    TTY_AWAIT(tty, tty->answer_count == 0);
    ck_assert(tty->cursor_visible && !tty->alternate_screen && !tty->mouse);

    tty_ask(tty, "bg; sleep 0.3; echo $((6 * 7))\n", "42");
    ck_assert(!tty->alternate_screen && !tty_shows(tty, "[0n"));
    tty_resize(tty, 90, 30);
    tty_ask(tty, "fg; exit\n", "Tuning");
    TTY_AWAIT(tty, tty->mouse && !tty->cursor_visible && tty->alternate_screen);
    tty_type(tty, "t");
    ck_assert_int_eq(tty_find(tty, "q quit").row, 29);
    tty_quit(tty);
}
END_TEST

START_TEST(ctrl_z_under_a_wrapper_leaves_no_answer_on_the_prompt)
{
    ck_assert(shell("printf 'amble\\necho ended $?\\n' > wrapper"));
    Tty *tty = tty_start((TtySetup){.answer_delay = 0.3}, "env PS1='ready> ' sh -i");
    tty_expect(tty, "ready>");
    tty_ask(tty, "sh wrapper\n", "q quit");
    TTY_AWAIT(tty, tty->answer_count > 0);
    tty_ask(tty, "\032", "sh wrapper\nready>");
    TTY_AWAIT(tty, tty->answer_count == 0);
    tty_ask(tty, "echo $((6 * 7))\n", "\n42\n");
    ck_assert(!tty_shows(tty, "[0n"));
    tty_ask(tty, "fg\n", "q quit");
    tty_ask(tty, "2", "trot");
    tty_ask(tty, "q", "ended 0");
    tty_close(tty);
}
END_TEST

START_TEST(with_no_alternate_screen_the_prompt_comes_below_the_picture)
{
    Tty *tty = tty_start((TtySetup){0}, "env TERM=%s LC_ALL=C sh -c 'amble; echo prompt'",
                         _i ? "vt100" : "ansi");
    tty_expect(tty, "q quit");
    tty_ask(tty, "q", "q quit\nprompt\n");
    tty_close(tty);
}
END_TEST

START_TEST(a_style_that_the_locale_lacks_is_not_dropped_in_silence)
{
    Tty *tty = tty_start((TtySetup){0}, "env LC_ALL=xx_XX.UTF-8 amble --style braille");
    tty_expect(tty, "braille needs a UTF-8");
    tty_quit(tty);
}
END_TEST

static const struct {
    const char *name;
    int colours;
    bool console;
} PRINTERS[] = {{"vt100", 0, true},
                {"xterm-mono", 0, false},
                {"linux", 8, true},
                {"xterm-256color", 256, false},
                {"xterm-direct", 256, false}};
static const char *const PRINTS[] = {"--print --step", "--sheet", "--footfalls"};

START_TEST(what_is_printed_suits_the_terminal)
{
    const char *name = PRINTERS[_i / COUNT_OF(PRINTS)].name;
    int colours = PRINTERS[_i / COUNT_OF(PRINTS)].colours;
    if (!shell("tput -T %s cols > /dev/null", name))
        return;
    Tty *tty =
        tty_start((TtySetup){0}, "env TERM=%s amble %s", name, PRINTS[_i % COUNT_OF(PRINTS)]);
    ck_assert_int_eq(tty_finish(tty), 0);
    ck_assert(colours > 0 || !strchr(tty->output, '\033'));
    ck_assert((strstr(tty->output, "38;5;") != NULL) == (colours == 256));
    bool beyond_vt100 = strstr(tty->output, "━") || strstr(tty->output, "╱");
    ck_assert(beyond_vt100 != PRINTERS[_i / COUNT_OF(PRINTS)].console);
    tty_close(tty);
}
END_TEST

static const struct {
    const char *setting;
    bool rgb;
} DEPTHS[] = {{"COLORTERM=truecolor", true}, {"TERM=xterm-direct", true}, {"", false}};

START_TEST(shaded_has_as_many_colours_as_the_terminal)
{
    if (!shell("env %s tput cols > /dev/null", DEPTHS[_i].setting))
        return;
    Tty *tty = tty_start((TtySetup){0}, "env %s amble --step -s shaded", DEPTHS[_i].setting);
    tty_expect(tty, "q quit");
    VTermColor sky = tty_cell(tty, 0, 0).bg;
    ck_assert(!VTERM_COLOR_IS_DEFAULT_BG(&sky) && VTERM_COLOR_IS_RGB(&sky) == DEPTHS[_i].rgb);
    tty_quit(tty);
}
END_TEST

/* In a script, timeout puts amble in the background. */
START_TEST(timeout_works)
{
    Tty *tty =
        tty_start((TtySetup){0}, _i ? "sh -c 'timeout 2 amble; exit $?'" : "timeout 2 amble");
    tty_expect(tty, "elk · walk");
    ck_assert_int_eq(tty_finish(tty), 124);
    tty_assert_restored(tty);
    tty_close(tty);
}
END_TEST

static const char *const ORPHANS[] = {"amble", "sh -c \"trap '' HUP; exec amble\"",
                                      "sh -c \"trap '' HUP; exec amble --step\"",
                                      "sh -c \"trap '' HUP; exec amble < /dev/null\""};

START_TEST(a_dropped_connection_ends_it)
{
    Tty *tty = tty_start((TtySetup){0}, "%s", ORPHANS[_i]);
    tty_expect(tty, "q quit");
    tty_hang_up(tty);
    int status = tty_finish(tty);
    ck_assert(status == 0 || status == 128 + SIGHUP);
    tty_close(tty);
}
END_TEST

START_TEST(it_ends_when_its_only_input_ends)
{
    if (!shell("command -v setsid > /dev/null"))
        return;
    Tty *tty = tty_start((TtySetup){0}, "setsid -w amble < /dev/null");
    ck_assert_int_eq(tty_finish(tty), 0);
    tty_assert_restored(tty);
    tty_close(tty);
}
END_TEST

START_TEST(a_signal_ends_it_while_output_is_stopped)
{
    Tty *tty = tty_start((TtySetup){.mute = true}, "amble");
    TTY_AWAIT(tty, tty->size > 3000);
    tty_type(tty, "\023");
    tty_run(tty, 0.3);
    kill(tty->pid, SIGTERM);
    ck_assert_int_eq(tty_finish(tty), 128 + SIGTERM);
    tty_close(tty);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = tty_suite("terminal", &tests);
    tcase_add_loop_test(tests, every_terminal_and_locale_gets_a_right_picture, 0,
                        COUNT_OF(TERMS) * COUNT_OF(LOCALES));
    tcase_add_test(tests, the_viewer_shows_what_print_prints);
    tcase_add_loop_test(tests, without_colour_far_legs_are_dotted, 0, COUNT_OF(COLOURLESS));
    tcase_add_test(tests, a_terminal_from_before_ansi_gets_its_own_controls);
    tcase_add_loop_test(tests, a_useless_terminal_gets_one_line, 0, COUNT_OF(USELESS));
    tcase_add_loop_test(tests, a_signal_gives_the_terminal_back, 0, COUNT_OF(ENDINGS));
    tcase_add_test(tests, ctrl_z_and_fg_work);
    tcase_add_test(tests, ctrl_z_under_a_wrapper_leaves_no_answer_on_the_prompt);
    tcase_add_loop_test(tests, with_no_alternate_screen_the_prompt_comes_below_the_picture, 0, 2);
    tcase_add_test(tests, a_style_that_the_locale_lacks_is_not_dropped_in_silence);
    tcase_add_loop_test(tests, what_is_printed_suits_the_terminal, 0,
                        COUNT_OF(PRINTERS) * COUNT_OF(PRINTS));
    tcase_add_loop_test(tests, shaded_has_as_many_colours_as_the_terminal, 0, COUNT_OF(DEPTHS));
    tcase_add_loop_test(tests, timeout_works, 0, 2);
    tcase_add_loop_test(tests, a_dropped_connection_ends_it, 0, COUNT_OF(ORPHANS));
    tcase_add_test(tests, it_ends_when_its_only_input_ends);
    tcase_add_test(tests, a_signal_ends_it_while_output_is_stopped);
    return suite;
}
