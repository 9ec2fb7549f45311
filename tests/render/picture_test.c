/* Whole pictures. */
#include <stdlib.h>
#include <string.h>

#include "motion/audit.h"
#include "render/fixture.h"
#include "support/rigs.h"
#include "support/suite.h"

static void choose_at_random(Fixture *fixture, uint32_t *seed)
{
    const Creature *creature = fixture->creature;
    const Motion *motion = &creature->motions[random_below(seed, creature->motion_count)];
    fixture_play(fixture, motion, random_between(seed, 0, TAU));
    player_seek(fixture->player, random_between(seed, 0, 1));
    fixture->look.style = (Style)random_below(seed, STYLE_SHADED);
    fixture->look.elevation = view_elevation((View)random_below(seed, VIEW_COUNT));
    fixture->look.skeleton = random_below(seed, 4) == 0;
}

static void assert_within_means(const Fixture *fixture)
{
    const Grid *grid = &fixture->grid;
    Charset charset = fixture->look.style == STYLE_ASCII ? CHARSET_ASCII : grid->charset;
    int foreign = 0, colours = grid->palette >= PALETTE_256 ? 256
                               : grid->palette == PALETTE_8 ? 8
                                                            : 1;
    for (const Cell *cell = grid->cells; cell < grid->cells + grid->cols * grid->rows; cell++) {
        foreign += cell->glyph > '~';
        if (cell->glyph < ' ' || cell->glyph == '?' || cell->pen.foreground >= (Colour)colours)
            ck_abort_msg("%s has U+%04X in colour %d", fixture->creature->name, cell->glyph,
                         cell->pen.foreground);
    }
    if (charset == CHARSET_ASCII)
        ck_assert_int_eq(foreign, 0);
    if (charset == CHARSET_VT100)
        ck_assert_int_eq(foreign, count_glyphs(grid, whole(grid), u"◆▒°±┘┐┌└┼─├┤┴┬│·"));
}

START_TEST(a_picture_keeps_to_the_terminals_glyphs_and_colours)
{
    Fixture fixture = fixture_open(load_nth(_i));
    uint32_t seed = 3;
    for (int trial = 0; trial < 90; trial++) {
        choose_at_random(&fixture, &seed);
        fixture_resize(&fixture, 80, 22, (Charset)(trial % 3), (Palette)(trial / 3 % 3));
        fixture_draw(&fixture, &(Shot){.plate = trial % 2});
        assert_within_means(&fixture);
        if (trial % 2)
            ck_assert_int_gt(count_glyphs(&fixture.grid, whole(&fixture.grid), NULL), 3);
    }
    fixture_close(&fixture);
}
END_TEST

START_TEST(nothing_is_drawn_outside_an_area_of_any_size)
{
    Fixture fixture = fixture_open(load_nth(_i));
    uint32_t seed = 4;
    for (int trial = 0; trial < 150; trial++) {
        choose_at_random(&fixture, &seed);
        fixture.look.zoom = trial % 3 ? 1 : random_between(&seed, 0.25F, 8);
        Rect area = {3, 2, trial % 13 * (1 + trial / 50), trial % 11};
        const Pose *pose = player_pose(fixture.player);
        Shot shot = {pose, trial % 2, pose, 1, .loop = (float)(trial % 4)};
        grid_clear(&fixture.grid, whole(&fixture.grid));
        Instance subject = {fixture.creature, pose};
        renderer_draw(fixture.renderer, &(World){.instances = &subject, .instance_count = 1},
                      &fixture.look, &shot, &fixture.grid, area);
        ck_assert_int_eq(count_glyphs(&fixture.grid, whole(&fixture.grid), NULL),
                         count_glyphs(&fixture.grid, area, NULL));
    }
    fixture_close(&fixture);
}
END_TEST

START_TEST(the_opening_picture_is_clear_of_the_sides)
{
    Fixture fixture = fixture_open(load_nth(_i));
    fixture.look.bare = true;
    fixture_draw(&fixture, NULL);
    const Grid *grid = &fixture.grid;
    ck_assert_int_eq(count_glyphs(grid, (Rect){1, 0, grid->cols - 2, grid->rows}, NULL),
                     count_glyphs(grid, whole(grid), NULL));
    fixture_close(&fixture);
}
END_TEST

START_TEST(the_largest_picture_is_filled)
{
    Fixture fixture = fixture_open(load_built_in("elk"));
    fixture.look.style = (Style)_i;
    fixture_resize(&fixture, GRID_MAX_COLS, GRID_MAX_ROWS, CHARSET_UNICODE, PALETTE_256);
    fixture_draw(&fixture, NULL);
    ck_assert_int_gt(count_glyphs(&fixture.grid, (Rect){0, 0, GRID_MAX_COLS, 170}, NULL), 50);
    ck_assert_int_gt(count_glyphs(&fixture.grid, whole(&fixture.grid), NULL), 25000);
    fixture_close(&fixture);
}
END_TEST

static Grid copy_of(const Grid *grid)
{
    Grid copy = grid_create(grid->cols, grid->rows, grid->charset, grid->palette);
    memcpy(copy.cells, grid->cells, (size_t)(grid->cols * grid->rows) * sizeof(Cell));
    return copy;
}

static int count_changes(const Grid *a, const Grid *b, int rows)
{
    int changes = 0;
    for (int i = 0; i < a->cols * rows; i++)
        changes += a->cells[i].glyph != b->cells[i].glyph;
    return changes;
}

START_TEST(a_picture_does_not_depend_on_those_before_it)
{
    Fixture used = fixture_open(load_nth(_i)), fresh = fixture_open(load_nth(_i));
    uint32_t seed = 5;
    for (int trial = 0; trial < 10; trial++) {
        choose_at_random(&used, &seed);
        fixture_draw(&used, NULL);
    }
    used.look = fresh.look;
    fixture_play(&used, used.creature->motions, 0);
    fixture_draw(&used, NULL);
    fixture_draw(&fresh, NULL);
    ck_assert_int_eq(count_changes(&used.grid, &fresh.grid, 22), 0);
    fixture_close(&used);
    fixture_close(&fresh);
}
END_TEST

START_TEST(a_walking_elks_back_and_antlers_do_not_shimmer)
{
    Fixture fixture = fixture_open(load_built_in("elk"));
    fixture_draw(&fixture, NULL);
    Grid first = copy_of(&fixture.grid);
    ck_assert_int_gt(count_glyphs(&first, (Rect){0, 0, 80, 12}, NULL), 80);
    for (int frame = 1; frame < 24; frame++) {
        player_seek_strides(fixture.player, frame / 24.0);
        fixture_draw(&fixture, NULL);
        ck_assert_int_le(count_changes(&first, &fixture.grid, 12), 10);
    }
    grid_destroy(&first);
    fixture_close(&fixture);
}
END_TEST

/* In a trot's first frame the near legs are together under the body, and the far ones splayed. */
START_TEST(far_legs_are_distinct_without_colour)
{
    static const uint16_t *const FAINT[] = {u":", u":", u"⠁⠈⠉⠄⠠⠤⠅⠨⠭⠥⠬⠍⠩", u"░"};
    Fixture fixture = fixture_open(load_built_in("elk"));
    fixture.look.style = (Style)_i;
    fixture_play(&fixture, creature_find_motion(fixture.creature, "trot"), 0);
    fixture_draw(&fixture, NULL);
    Rect far_fore = {42, 18, 12, 2}, near_legs = {30, 18, 8, 2};
    ck_assert_int_gt(count_glyphs(&fixture.grid, near_legs, NULL),
                     2 * count_glyphs(&fixture.grid, near_legs, FAINT[_i]));
    ck_assert_int_ge(count_glyphs(&fixture.grid, far_fore, FAINT[_i]), 2);
    fixture_close(&fixture);
}
END_TEST

START_TEST(a_pose_that_outgrows_the_bounds_is_still_seen)
{
    Fixture fixture = fixture_open(load_built_in("elk"));
    Pose pose = pose_create(&fixture.creature->rig);
    pose_copy(&pose, player_pose(fixture.player));
    pose_move(&pose, glms_quat_identity(), vec(0, 0, 0), vec(0, 0, 2));
    fixture_draw_pose(&fixture, &pose, NULL);
    ck_assert_int_eq(count_glyphs(&fixture.grid, whole(&fixture.grid), u"o"), 1);
    pose_destroy(&pose);
    fixture_close(&fixture);
}
END_TEST

START_TEST(only_a_flying_animal_casts_a_shadow)
{
    Fixture fixture = fixture_open(load_built_in("elk"));
    fixture_play(&fixture, creature_find_motion(fixture.creature, "stot"), 0);
    for (int frame = 0; frame < 24; frame++) {
        player_seek_strides(fixture.player, frame / 24.0);
        fixture_draw(&fixture, NULL);
        bool shadow = count_glyphs(&fixture.grid, whole(&fixture.grid), u"▔") > 0;
        ck_assert_int_eq(shadow, player_now(fixture.player)->contacts == 0);
    }
    fixture_close(&fixture);
}
END_TEST

START_TEST(looped_scenery_has_no_seam)
{
    Fixture fixture = fixture_open(load_nth(_i));
    Pose pose = pose_create(&fixture.creature->rig);
    pose_copy(&pose, player_pose(fixture.player));
    Shot shot = {.loop = 3.7F * fixture.creature->rig.hip_height};
    pose.travel = 0.123 * shot.loop;
    fixture_draw_pose(&fixture, &pose, &shot);
    Grid first = copy_of(&fixture.grid);
    pose.travel += shot.loop;
    pose.origin.x += shot.loop;
    fixture_draw_pose(&fixture, &pose, &shot);
    ck_assert_int_eq(count_changes(&first, &fixture.grid, 22), 0);
    pose.travel += 0.4 * shot.loop;
    fixture_draw_pose(&fixture, &pose, &shot);
    if (pose.stage != STAGE_SKY) /* clouds are too slow to loop, and are left out */
        ck_assert_int_gt(count_changes(&first, &fixture.grid, 22), 0);
    grid_destroy(&first);
    pose_destroy(&pose);
    fixture_close(&fixture);
}
END_TEST

START_TEST(eyes_show_from_the_front_but_not_from_behind)
{
    Fixture fixture = fixture_open(load_built_in((const char *[]){"elk", "doe", "horse"}[_i]));
    for (int frame = 0; frame < 12; frame++) {
        bool away = frame % 2;
        fixture_play(&fixture, fixture.creature->motions, away ? PI / 2 : -PI / 2);
        player_seek_strides(fixture.player, frame / 12.0);
        fixture_draw(&fixture, NULL);
        ck_assert_int_eq(count_glyphs(&fixture.grid, whole(&fixture.grid), u"o"), away ? 0 : 2);
    }
    fixture_close(&fixture);
}
END_TEST

static const char *const MAMMALS[] = {"elk", "horse", "dog", "elephant"};

/* The longest run of a glyph in any row, counting only cells that have one of `above` over them. */
static int longest_run(const Grid *grid, uint32_t glyph, const uint16_t *above)
{
    int longest = 0;
    for (int row = 1; row < grid->rows; row++)
        for (int col = 0, run = 0; col < grid->cols; col++) {
            bool counts = grid_cell(grid, col, row)->glyph == glyph &&
                          (!above || count_glyphs(grid, (Rect){col, row - 1, 1, 1}, above));
            run = counts ? run + 1 : 0;
            longest = int_max(longest, run);
        }
    return longest;
}

START_TEST(a_bellys_fill_reaches_its_outline)
{
    Fixture fixture = fixture_open(load_built_in(MAMMALS[_i]));
    fixture_play(&fixture, creature_find_motion(fixture.creature, "stand"), 0);
    fixture.look.bare = true;
    fixture_draw(&fixture, NULL);
    ck_assert_int_ge(longest_run(&fixture.grid, u'‾', u":;"), 5);
    fixture_close(&fixture);
}
END_TEST

START_TEST(a_back_never_steps_by_half_a_row)
{
    Fixture fixture = fixture_open(load_built_in(MAMMALS[_i]));
    for (int frame = 0; frame < 12; frame++) {
        player_seek_strides(fixture.player, frame / 12.0);
        fixture_draw(&fixture, NULL);
        ck_assert_int_lt(longest_run(&fixture.grid, u'─', NULL), 5);
    }
    fixture_close(&fixture);
}
END_TEST

START_TEST(ears_that_are_laid_back_still_stand_clear_of_the_head)
{
    Fixture fixture = fixture_open(load_built_in("doe"));
    fixture_play(&fixture, creature_find_motion(fixture.creature, "gallop"), 0);
    fixture_draw(&fixture, NULL);
    int rows = 0;
    for (int row = 0; !count_glyphs(&fixture.grid, (Rect){0, row, 80, 1}, u"o"); row++)
        rows += count_glyphs(&fixture.grid, (Rect){0, row, 80, 1}, NULL) > 0;
    ck_assert_int_ge(rows, 4);
    fixture_close(&fixture);
}
END_TEST

START_TEST(a_box_is_shaded_only_on_an_end_that_shows)
{
    Fixture fixture = fixture_open(load_built_in("robot"));
    fixture.look.bare = true;
    fixture_resize(&fixture, 80, 22, CHARSET_UNICODE, PALETTE_256);
    for (int turned = 0; turned < 2; turned++) {
        fixture_play(&fixture, creature_find_motion(fixture.creature, "stand"),
                     -PI / 4 * (float)turned);
        fixture_draw(&fixture, NULL);
        ck_assert_int_gt(count_glyphs(&fixture.grid, whole(&fixture.grid), u"·"), 10);
        ck_assert_int_eq(count_glyphs(&fixture.grid, whole(&fixture.grid), u"░") > 10, turned);
    }
    fixture_close(&fixture);
}
END_TEST

START_TEST(marks_streak_only_under_a_runner)
{
    Fixture fixture = fixture_open(load_built_in("lizard"));
    fixture.look.elevation = view_elevation(VIEW_ISO);
    for (int running = 0; running < 2; running++) {
        fixture_play(&fixture, creature_find_motion(fixture.creature, running ? "run" : "trot"), 0);
        player_seek_strides(fixture.player, 2);
        int lines[2];
        for (int bare = 0; bare < 2; bare++) {
            fixture.look.bare = bare;
            fixture_draw(&fixture, NULL);
            lines[bare] = count_glyphs(&fixture.grid, whole(&fixture.grid), u"_─");
        }
        ck_assert_int_eq(lines[0] > lines[1], running);
    }
    fixture_close(&fixture);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = suite_of("picture", &tests);
    int creatures = count_built_in();
    tcase_add_loop_test(tests, a_picture_keeps_to_the_terminals_glyphs_and_colours, 0, creatures);
    tcase_add_loop_test(tests, nothing_is_drawn_outside_an_area_of_any_size, 0, creatures);
    tcase_add_loop_test(tests, the_largest_picture_is_filled, 0, STYLE_SHADED);
    tcase_add_loop_test(tests, a_picture_does_not_depend_on_those_before_it, 0, creatures);
    tcase_add_test(tests, a_walking_elks_back_and_antlers_do_not_shimmer);
    tcase_add_loop_test(tests, far_legs_are_distinct_without_colour, 0, STYLE_SHADED);
    tcase_add_test(tests, a_pose_that_outgrows_the_bounds_is_still_seen);
    tcase_add_loop_test(tests, eyes_show_from_the_front_but_not_from_behind, 0, 3);
    tcase_add_test(tests, only_a_flying_animal_casts_a_shadow);
    tcase_add_loop_test(tests, looped_scenery_has_no_seam, 0, creatures);
    tcase_add_loop_test(tests, the_opening_picture_is_clear_of_the_sides, 0, count_built_in());
    tcase_add_loop_test(tests, a_bellys_fill_reaches_its_outline, 0, COUNT_OF(MAMMALS));
    tcase_add_loop_test(tests, a_back_never_steps_by_half_a_row, 0, COUNT_OF(MAMMALS));
    tcase_add_test(tests, ears_that_are_laid_back_still_stand_clear_of_the_head);
    tcase_add_test(tests, a_box_is_shaded_only_on_an_end_that_shows);
    tcase_add_test(tests, marks_streak_only_under_a_runner);
    return suite;
}
