/* Lanes under one clock. */
#include <stdlib.h>

#include "support/subject.h"

/* Each pair of words is a creature and its motion. */
static Subject compare(Sync sync, const char *const *words, int lanes)
{
    Subject first = subject_create(words[0], words[1]);
    comparison_set_sync(first.comparison, sync);
    for (int i = 1; i < lanes; i++) {
        Subject next = subject_create(words[2 * i], words[2 * i + 1]);
        comparison_put(first.comparison, i, next.comparison->lanes[0]);
        next.comparison->count = 0;
        comparison_destroy(next.comparison);
    }
    return first;
}

static const char *const MIXED[] = {"elk",   "trot", "horse", "gallop",
                                    "human", "run",  "ant",   "tripod"};

static bool first_foot_down(const Subject *subject, int lane)
{
    return foot_in(player_now(subject->comparison->lanes[lane].player)->contacts, 0);
}

START_TEST(in_phase_every_stride_starts_on_the_same_foot)
{
    Subject all = compare(SYNC_PHASE, MIXED, 4);
    all.comparison->chosen = _i;
    comparison_seek(all.comparison, 7.3);
    double stride = ceil(comparison_strides(all.comparison));
    for (int side = -1; side <= 1; side += 2) {
        comparison_seek_strides(all.comparison, stride + 0.02 * side);
        for (int lane = 0; lane < 4; lane++)
            ck_assert_msg(first_foot_down(&all, lane) == (side > 0), "lane %d, side %d", lane,
                          side);
    }
    subject_destroy(&all);
}
END_TEST

START_TEST(in_time_every_lane_keeps_its_own_rate)
{
    Subject all = compare(SYNC_TIME, MIXED, 4);
    double before[4];
    for (int lane = 0; lane < 4; lane++)
        before[lane] = player_now(all.comparison->lanes[lane].player)->time;
    comparison_seek(all.comparison, 5);
    for (int lane = 0; lane < 4; lane++)
        ck_assert_double_eq_tol(player_now(all.comparison->lanes[lane].player)->time - before[lane],
                                5, 0.02);
    subject_destroy(&all);
}
END_TEST

START_TEST(the_footer_follows_a_change_of_sync)
{
    Subject all = compare(SYNC_PHASE, MIXED, 2);
    ScreenSettings settings = subject_export(&all).settings;
    settings.status = true;
    Screen *screen = screen_create();
    assert_contains(screen_text(screen, &settings, all.comparison), "in phase");
    comparison_set_sync(all.comparison, SYNC_TIME);
    assert_contains(screen_text(screen, &settings, all.comparison), "real time");
    screen_destroy(screen);
    subject_destroy(&all);
}
END_TEST

/* An eye is the only "o", and a ghost has none. */
START_TEST(onion_skins_leave_each_head_in_its_lane)
{
    Subject all = compare(SYNC_PHASE, (const char *const[]){"horse", "trot", "horse", "pace"}, 2);
    ScreenSettings settings = subject_export(&all).settings;
    settings.onion = settings.status = settings.bars = true;
    Screen *screen = screen_create();
    char picture[80 * 16 + 1];
    snprintf(picture, sizeof picture, "%.*s", 80 * 16,
             screen_text(screen, &settings, all.comparison));
    ck_assert_int_eq(count_in(picture, "o"), 2);
    screen_destroy(screen);
    subject_destroy(&all);
}
END_TEST

START_TEST(stepping_back_undoes_stepping_on)
{
    Subject all = compare((Sync)_i, MIXED, 4);
    Export export = subject_export(&all);
    export.settings.stepping = true;
    comparison_step(all.comparison, 24, 5);
    char *before = output_of(export_print, &export);
    comparison_step(all.comparison, 24, 40);
    char *later = output_of(export_print, &export);
    comparison_step(all.comparison, 24, -40);
    char *after = output_of(export_print, &export);
    assert_contains(later, "frame 21/24");
    ck_assert(strcmp(before, after) == 0);
    free(before);
    free(later);
    free(after);
    subject_destroy(&all);
}
END_TEST

START_TEST(lanes_go_the_way_that_gives_larger_animals_under_one_cursor)
{
    static const struct {
        int cols, rows;
        bool stacked;
    } CASES[] = {{80, 24, false}, {200, 40, false}, {60, 60, true}};
    Subject pair = compare(SYNC_PHASE, (const char *[]){"horse", "trot", "horse", "pace"}, 2);
    comparison_step(pair.comparison, 24, 9);
    Export export = subject_export(&pair);
    export.settings.stepping = true;
    export.cols = CASES[_i].cols;
    export.rows = CASES[_i].rows;
    char *text = output_of(export_print, &export);
    const char *first = strstr(text, "horse · trot"), *second = strstr(text, "horse · pace");
    ck_assert(first && second);
    ck_assert_int_eq(strchr(first, '\n') < second, CASES[_i].stacked);
    const char *cursor = strstr(first, "▲"), *other = strstr(cursor + 1, "▲");
    const char *zero = cursor, *other_zero = other;
    while (*zero != '0')
        zero--;
    while (*other_zero != '0')
        other_zero--;
    ck_assert_int_eq(cursor - zero, other - other_zero);
    free(text);
    subject_destroy(&pair);
}
END_TEST

START_TEST(a_size_that_is_advised_is_enough)
{
    uint32_t seed = 3;
    for (int i = 0; i < 200; i++) {
        ScreenSettings settings = {
            .status = i % 2, .figures = i % 3 == 0, .hint = i % 5 ? "" : NULL};
        int lanes = 2 + random_below(&seed, LANE_MAX - 1), cols, rows;
        Fault fault;
        if (screen_fits(&settings, lanes, 1 + random_below(&seed, 60), 1 + random_below(&seed, 16),
                        &fault))
            continue;
        ck_assert_int_eq(sscanf(fault.text, "%*d lanes need %dx%d", &cols, &rows), 2);
        ck_assert(screen_fits(&settings, lanes, cols, rows, &fault));
    }
}
END_TEST

START_TEST(lanes_with_unlike_bars_stay_in_their_area)
{
    static const char *const UNLIKE[] = {"human", "run", "snake", "sidewind", "gull", "fly"};
    Subject all = compare((Sync)(_i % 2), UNLIKE, _i < 2 ? 2 : 3);
    Screen *screen = screen_create();
    ScreenSettings settings = {
        .look.zoom = 1, .status = true, .bars = true, .force_plate = _i % 2, .slowness = 1};
    for (int cols = 18; cols < 70; cols++) {
        Rect area = {0, 0, cols, 12 + cols % 5};
        Grid grid = grid_create(80, 24, CHARSET_UNICODE, PALETTE_NONE);
        screen_draw(screen, &settings, all.comparison, &grid, area);
        for (int i = 0; i < grid.cols * grid.rows; i++)
            if (i % grid.cols >= area.cols || i / grid.cols >= area.rows)
                ck_assert_msg(grid.cells[i].glyph == ' ', "outside %dx%d", area.cols, area.rows);
        grid_destroy(&grid);
    }
    screen_destroy(screen);
    subject_destroy(&all);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = suite_of("comparison", &tests);
    tcase_add_loop_test(tests, in_phase_every_stride_starts_on_the_same_foot, 0, 4);
    tcase_add_test(tests, the_footer_follows_a_change_of_sync);
    tcase_add_test(tests, onion_skins_leave_each_head_in_its_lane);
    tcase_add_test(tests, in_time_every_lane_keeps_its_own_rate);
    tcase_add_loop_test(tests, stepping_back_undoes_stepping_on, 0, 2);
    tcase_add_loop_test(tests, lanes_go_the_way_that_gives_larger_animals_under_one_cursor, 0, 3);
    tcase_add_test(tests, a_size_that_is_advised_is_enough);
    tcase_add_loop_test(tests, lanes_with_unlike_bars_stay_in_their_area, 0, 4);
    return suite;
}
