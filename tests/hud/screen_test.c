/* The text round the scene: what it says, and that it fits any window. */
#include <stdlib.h>

#include "export/text.h"
#include "hud/words.h"
#include "support/subject.h"

static const ScreenSettings everything = {
    .look = {.zoom = 1},
    .frames = 24,
    .stepping = true,
    .status = true,
    .bars = true,
    .figures = true,
    .slowness = 4,
    .hint = "space play  g gait  ? help  q quit",
};

static ScreenSettings no_figures(void)
{
    ScreenSettings settings = everything;
    settings.figures = false;
    return settings;
}

/* The caller frees it. */
static char *shown(const Subject *subject, ScreenSettings settings, int cols, int rows,
                   Charset charset)
{
    Grid grid = grid_create(cols, rows, charset, PALETTE_NONE);
    Screen *screen = screen_create();
    screen_draw(screen, &settings, subject->comparison, &grid, (Rect){0, 0, cols, rows});
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    text_write_grid(&grid, out);
    fclose(out);
    screen_destroy(screen);
    grid_destroy(&grid);
    return text;
}

START_TEST(all_of_the_text_is_whole_at_the_usual_sizes)
{
    static const int sizes[][2] = {{80, 24}, {60, 16}, {200, 60}};
    static const char *const parts[] = {
        " elk · walk · facing e", "frame 6/24",
        "? help  q quit\n",       "lateral-sequence singlefoot\n",
        "limb phase  0.25\n",     "duty        0.66\n",
        "Froude      0.",         "\n RH ",
    };
    Subject elk = subject_create("elk", "walk");
    player_step(elk.player, 24, 6);
    char *text = shown(&elk, everything, sizes[_i][0], sizes[_i][1], CHARSET_UNICODE);
    for (int i = 0; i < COUNT_OF(parts); i++)
        assert_contains(text, parts[i]);
    if (sizes[_i][1] >= 24)
        assert_contains(text, "pace  lateral trot diagonal\n");
    free(text);
    subject_destroy(&elk);
}
END_TEST

static const char *const NOTES[][3] = {{"trout", "swim", " left\n"},
                                       {"snake", "slither", " left\n"},
                                       {"snake", "sidewind", " down\n"},
                                       {"swimmer", "crawl", " stroke\n"}};

START_TEST(a_bar_says_what_it_stands_for)
{
    Subject subject = subject_create(NOTES[_i][0], NOTES[_i][1]);
    char *text = shown(&subject, no_figures(), 80, 24, CHARSET_UNICODE);
    int on = __builtin_popcount(player_now(subject.player)->contacts);
    ck_assert(on > 0 && count_in(text, NOTES[_i][2]) == on);
    free(text);
    subject_destroy(&subject);
}
END_TEST

START_TEST(the_bars_mark_each_frame_without_colour)
{
    static const char *const solid[] = {[CHARSET_ASCII] = "#", [CHARSET_VT100] = "▒", "█"};
    Subject elk = subject_create("elk", "gallop");
    int airborne = 0;
    for (int frame = 0; frame < 24; frame++, player_step(elk.player, 24, 1)) {
        char *text = shown(&elk, no_figures(), 80, 24, (Charset)_i), *bars = strstr(text, "\n LH ");
        int down = __builtin_popcount(player_now(elk.player)->contacts);
        ck_assert_int_eq(count_in(bars, " down\n"), down);
        ck_assert_int_eq(count_in(bars, solid[_i]), down);
        ck_assert_int_eq(count_in(bars, "airborne"), down == 0);
        assert_contains(bars, "~~~");
        ck_assert_int_eq(count_in(text, "?"), 1); /* the hint's: no glyph lacks a stand-in */
        airborne += down == 0;
        free(text);
    }
    ck_assert_int_ge(airborne, 4);
    subject_destroy(&elk);
}
END_TEST

/* The column of a glyph in the text, and through `row` its line. */
static int place_of(const char *text, const char *glyph, int *row)
{
    const char *found = strstr(text, glyph), *line = found;
    ck_assert_msg(found, "no %s in:\n%.3000s", glyph, text);
    while (line[-1] != '\n')
        line--;
    *row = count_in(text, "\n") - count_in(found, "\n");
    char before[1024];
    snprintf(before, sizeof before, "%.*s", (int)(found - line), line);
    return grid_text_width(before);
}

START_TEST(the_plot_puts_gaits_in_their_named_regions)
{
    Subject horse = subject_create("horse", "trot");
    char *text = shown(&horse, everything, 80, 24, CHARSET_UNICODE);
    const char *plot = strstr(text, "pace  lateral") - 1;
    while (*plot != '\n')
        plot--;
    int row, middle, ignored;
    place_of(plot, "0.5┤", &middle);
    int trot = place_of(plot, "trot", &ignored), lateral = place_of(plot, "lateral", &ignored);
    int col = place_of(strstr(strstr(plot, "0.5┤"), "\n"), "●", &row);
    ck_assert(col >= trot && col < trot + 4);
    col = place_of(plot, "•walk", &row);
    ck_assert(col >= lateral && col < lateral + 7 && row < middle);
    place_of(plot, "•tolt", &row);
    ck_assert_int_gt(row, middle);
    assert_contains(plot, "limb phase");
    free(text);
    subject_destroy(&horse);
}
END_TEST

START_TEST(key_frames_are_marked)
{
    Subject robot = subject_create("robot", "amble");
    int keys = player_now(robot.player)->cue.motion->key_count;
    player_seek_strides(robot.player, 0.5);
    char *text = shown(&robot, no_figures(), 80, 24, CHARSET_UNICODE);
    ck_assert_int_eq(keys, 8);
    ck_assert_int_eq(count_in(strstr(text, "\n LH "), "◆"), keys - 1); /* one is under the cursor */
    assert_contains(text, " key\n");
    free(text);
    subject_destroy(&robot);
}
END_TEST

START_TEST(the_status_answers_at_once_and_then_keeps_still)
{
    Subject elk = subject_create("elk", "walk");
    Cue cue = cue_for(creature_find_motion(elk.creature, "gallop"), -PI / 4);
    player_cue(elk.player, &cue);
    char line[100];
    snprintf(line, sizeof line, "\n elk · gallop · facing se · %.1f m/s\n", cue.motion->speed);
    for (int frame = 0; frame < 60; frame += 7) {
        player_seek(elk.player, frame / 30.0);
        ScreenSettings settings = {.look = {.zoom = 1}, .status = true, .slowness = 1};
        char *text = shown(&elk, settings, 80, 24, CHARSET_UNICODE);
        assert_contains(text, line);
        free(text);
    }
    subject_destroy(&elk);
}
END_TEST

START_TEST(the_status_tells_of_what_outlasts_the_gait)
{
    Subject horse = subject_create("horse", "trot");
    Cue cue = player_now(horse.player)->cue;
    ck_assert(cue_tune(&cue, "lame=LF", &(Fault){0}) && cue_tune(&cue, "duty=0.4", &(Fault){0}));
    player_cut(horse.player, &cue);
    char *text = shown(&horse, no_figures(), 80, 24, CHARSET_UNICODE);
    assert_contains(text, "horse · trot · lame=LF · facing e");
    free(text);
    subject_destroy(&horse);
}
END_TEST

START_TEST(the_speed_follows_a_slider)
{
    Subject swimmer = subject_create("swimmer", "windmill");
    Cue cue = player_now(swimmer.player)->cue;
    cue.knobs[motion_find_knob(cue.motion, "stroke-rate")] *= 2;
    player_cut(swimmer.player, &cue);
    char speed[32], *text = shown(&swimmer, no_figures(), 80, 24, CHARSET_UNICODE);
    snprintf(speed, sizeof speed, "· %.1f m/s", 2 * cue.motion->speed);
    assert_contains(text, speed);
    free(text);
    subject_destroy(&swimmer);
}
END_TEST

START_TEST(a_long_message_runs_on_and_leaves_the_scene_alone)
{
    Subject elk = subject_create("elk", "walk");
    ScreenSettings settings = no_figures();
    char *before = shown(&elk, settings, 80, 24, CHARSET_UNICODE);
    settings.message = "/home/someone/creatures/mine.yaml:12: there is no key called dutty "
                       "in a gait;\033 did you mean duty?";
    char *after = shown(&elk, settings, 80, 24, CHARSET_UNICODE);
    ck_assert_mem_eq(before, after, (size_t)(strstr(before, " elk · ") - before));
    assert_contains(after, "mine.yaml:12: there is no key");
    assert_contains(after, "gait;? did you mean duty?\n LH ");
    assert_contains(after, "frame 0/24\n");
    free(before);
    free(after);
    subject_destroy(&elk);
}
END_TEST

START_TEST(nothing_is_drawn_outside_an_area_of_any_size)
{
    Subject elk = subject_create("elk", "trot");
    Screen *screen = screen_create();
    ScreenSettings settings = everything;
    settings.onion = settings.look.skeleton = true;
    for (int size = 0; size < 50 * 20; size++) {
        Rect area = {1, 1, 1 + size % 50, 1 + size / 50};
        Grid grid = grid_create(area.cols + 2, area.rows + 2, CHARSET_UNICODE, PALETTE_256);
        settings.message =
            size % 3 ? NULL : "a message, in 日本語 too, that is longer than the line";
        screen_draw(screen, &settings, elk.comparison, &grid, area);
        grid_clear(&grid, area);
        int strays = 0;
        for (int i = 0; i < grid.cols * grid.rows; i++)
            strays += grid.cells[i].glyph != ' ';
        ck_assert_msg(strays == 0, "%d cells outside %dx%d", strays, area.cols, area.rows);
        grid_destroy(&grid);
    }
    screen_destroy(screen);
    subject_destroy(&elk);
}
END_TEST

START_TEST(a_used_screen_draws_what_a_new_one_would)
{
    Subject elk = subject_create("elk", "walk");
    Screen *used = screen_create();
    ScreenSettings settings = everything;
    settings.onion = settings.look.skeleton = true;
    Rect area = {0, 0, 80, 24};
    Grid a = grid_create(80, 24, CHARSET_UNICODE, PALETTE_NONE);
    Grid b = grid_create(80, 24, CHARSET_UNICODE, PALETTE_NONE);
    for (int i = 0; i < 12; i++) {
        Cue cue = cue_for(&elk.creature->motions[i / 3], 0);
        if (i % 3 == 0)
            player_cut(elk.player, &cue);
        else if (i % 3 == 1)
            player_face(elk.player, 1);
        else
            player_step(elk.player, 24, 17);
        Screen *fresh = screen_create();
        screen_draw(used, &settings, elk.comparison, &a, area);
        screen_draw(fresh, &settings, elk.comparison, &b, area);
        for (int cell = 0; cell < 80 * 24; cell++)
            ck_assert_uint_eq(a.cells[cell].glyph, b.cells[cell].glyph);
        screen_destroy(fresh);
    }
    grid_destroy(&a);
    grid_destroy(&b);
    screen_destroy(used);
    subject_destroy(&elk);
}
END_TEST

START_TEST(text_breaks_between_words)
{
    static const struct {
        const char *text;
        int cols;
        const char *shortened;
    } cases[] = {
        {"one two three", 13, "one two three"},
        {"one two three", 12, "one two..."},
        {"one two three", 9, "one..."},
        {"日本語のテキスト", 8, "日本..."},
        {"one two three", 3, ""},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Words words = words_shorten(cases[i].text, cases[i].cols);
        ck_assert_str_eq(words.text, cases[i].shortened);
    }
}
END_TEST

static void change_one_thing(ScreenSettings *settings, Subject *subject, uint32_t *seed)
{
    Cue cue = player_now(subject->player)->cue;
    int choice = random_below(seed, 12), either = random_below(seed, 2);
    if (choice == 0)
        cue = cue_for(&subject->creature->motions[random_below(seed, 7)], cue.facing);
    cue.facing += choice == 1 ? PI / 4 : 0;
    cue.pace = choice == 2 ? random_between(seed, 0.8F, 1.2F) : cue.pace;
    player_cut(subject->player, &cue);
    player_step(subject->player, 24, 1);
    settings->slowness = choice == 3 ? (float)(1 + either) : settings->slowness;
    settings->hint = choice == 4 ? (either ? "q quit" : "? help") : settings->hint;
    settings->status = choice != 5;
    settings->message = choice == 6 ? "a message" : NULL;
    settings->stepping = choice == 7;
    settings->bars = choice == 8;
}

START_TEST(the_text_is_never_stale)
{
    Subject elk = subject_create("elk", "walk");
    Screen *used = screen_create();
    ScreenSettings settings = {.look = {.zoom = 1}, .frames = 24, .slowness = 1};
    Grid a = grid_create(60, 16, CHARSET_UNICODE, PALETTE_256);
    Grid b = grid_create(60, 16, CHARSET_UNICODE, PALETTE_256);
    uint32_t seed = 7;
    for (int i = 0; i < 200; i++) {
        change_one_thing(&settings, &elk, &seed);
        Rect area = {0, 0, i % 20 < 15 ? 60 : 30, 16};
        Screen *fresh = screen_create();
        screen_draw(used, &settings, elk.comparison, &a, area);
        screen_draw(fresh, &settings, elk.comparison, &b, area);
        int stale = 0, text_rows = settings.status + (settings.hint != NULL);
        for (int cell = 60 * (16 - text_rows); cell < 60 * 16; cell++)
            stale += a.cells[cell].glyph != b.cells[cell].glyph;
        ck_assert_msg(stale == 0, "%d stale cells after change %d", stale, i);
        screen_destroy(fresh);
    }
    grid_destroy(&a);
    grid_destroy(&b);
    screen_destroy(used);
    subject_destroy(&elk);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = suite_of("screen", &tests);
    tcase_add_loop_test(tests, all_of_the_text_is_whole_at_the_usual_sizes, 0, 3);
    tcase_add_loop_test(tests, the_bars_mark_each_frame_without_colour, 0, 3);
    tcase_add_test(tests, the_plot_puts_gaits_in_their_named_regions);
    tcase_add_test(tests, key_frames_are_marked);
    tcase_add_test(tests, the_status_answers_at_once_and_then_keeps_still);
    tcase_add_test(tests, the_status_tells_of_what_outlasts_the_gait);
    tcase_add_test(tests, the_speed_follows_a_slider);
    tcase_add_test(tests, a_long_message_runs_on_and_leaves_the_scene_alone);
    tcase_add_test(tests, nothing_is_drawn_outside_an_area_of_any_size);
    tcase_add_test(tests, a_used_screen_draws_what_a_new_one_would);
    tcase_add_test(tests, the_text_is_never_stale);
    tcase_add_test(tests, text_breaks_between_words);
    tcase_add_loop_test(tests, a_bar_says_what_it_stands_for, 0, COUNT_OF(NOTES));
    return suite;
}
