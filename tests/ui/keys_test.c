/* The table of keys and the panels, on a grid in memory, with every built-in creature. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "support/suite.h"
#include "ui/keys.h"
#include "ui/panel.h"

typedef struct Bench {
    Viewing viewing;
    App app;
} Bench;

static App *open_app(Bench *bench, const char *name)
{
    Fault fault = {0};
    Viewing *viewing = &bench->viewing;
    *viewing = (Viewing){.catalogue = catalogue_open(),
                         .settings = {.look.zoom = 1, .frames = DEFAULT_FRAMES, .slowness = 1}};
    int entry = catalogue_find(viewing->catalogue, name, &fault);
    Creature *creature = catalogue_load(viewing->catalogue, entry, &fault);
    ck_assert_msg(creature, "%s", fault.text);
    Cue cue = cue_for(creature->motions, 0);
    viewing->comparison = comparison_create(SYNC_PHASE);
    comparison_put(viewing->comparison, 0,
                   (Lane){creature, player_create(creature, &cue), .entry = entry});
    app_open(&bench->app, viewing, CHARSET_UNICODE, PALETTE_256);
    return &bench->app;
}

static void close_app(Bench *bench)
{
    app_close(&bench->app);
    comparison_destroy(bench->viewing.comparison);
    catalogue_close(bench->viewing.catalogue);
}

static void press(App *app, int key, int times)
{
    for (int i = 0; i < times; i++)
        keys_press(app, (Event){.key = key});
}

static uint32_t picture_hash(App *app, int cols, int rows)
{
    Grid grid = grid_create(cols, rows, CHARSET_UNICODE, PALETTE_256);
    app_draw(app, &grid);
    uint32_t hash = 0;
    for (int i = 0; i < cols * rows; i++)
        hash = hash * 31 + grid.cells[i].glyph + 7 * grid.cells[i].pen.attributes;
    grid_destroy(&grid);
    return hash;
}

/* The tags of the manual's KEYS section, as words with a space on each side. */
static void read_manual_keys(char *words, size_t size)
{
    char path[4096], line[512];
    snprintf(path, sizeof path, "%s/man/amble.1", getenv("SOURCE_DIR"));
    FILE *manual = fopen(path, "r");
    ck_assert_ptr_nonnull(manual);
    for (bool inside = false; fgets(line, sizeof line, manual);) {
        inside = strncmp(line, ".Sh ", 4) == 0 ? strstr(line, "KEYS") != NULL : inside;
        if (!inside || strncmp(line, ".It ", 4) != 0)
            continue;
        for (char *word = strtok(line, " \t\n"); word; word = strtok(NULL, " \t\n")) {
            word += strncmp(word, "\\&", 2) == 0 ? 2 : strcmp(word, "\\-") == 0;
            text_append(words, size, " %s ", word);
        }
    }
    fclose(manual);
}

START_TEST(the_manual_lists_every_key)
{
    char words[8192] = "", word[256];
    read_manual_keys(words, sizeof words);
    for (int i = 0; i < BINDING_COUNT; i++)
        for (const int *key = BINDINGS[i].keys; *key; key++) {
            snprintf(word, sizeof word, " %s ", key_name(*key).text);
            ck_assert_msg(strstr(words, word) || (*key > '1' && *key < '9'), "no entry for%s",
                          word);
        }
}
END_TEST

START_TEST(no_key_is_bound_twice)
{
    bool bound[INPUT_OTHER] = {false};
    for (int i = 0; i < BINDING_COUNT; i++)
        for (const int *key = BINDINGS[i].keys; *key; key++) {
            ck_assert_msg(!bound[*key], "%s", key_name(*key).text);
            bound[*key] = true;
        }
}
END_TEST

START_TEST(the_hint_fits_and_says_how_to_get_help)
{
    for (int cols = 14; cols < 130; cols++) {
        Label hint =
            keys_hint((unsigned)cols % 16, cols % 3 ? CHARSET_UNICODE : CHARSET_ASCII, cols);
        ck_assert_int_le(grid_text_width(hint.text), cols);
        ck_assert_ptr_nonnull(strstr(hint.text, "? help  q quit"));
    }
    ck_assert_ptr_nonnull(strstr(keys_hint(MODE_CREATURE, CHARSET_ASCII, 150).text, "g gait"));
    ck_assert_ptr_null(strstr(keys_hint(MODE_BOUTS, CHARSET_ASCII, 150).text, "g gait"));
}
END_TEST

static void assert_key_answers(App *app, int key, bool stepping, int cols, int rows)
{
    app->panel = NULL;
    app->settings.stepping = stepping;
    app->message[0] = '\0';
    uint32_t before = picture_hash(app, cols, rows);
    press(app, key, 1);
    ck_assert_msg(app->quit || app->repaint || picture_hash(app, cols, rows) != before,
                  "%s does nothing to %s %s, %s", key_name(key).text, app_creature(app)->name,
                  app_cue(app).motion->name, stepping ? "stepping" : "playing");
    app->quit = app->repaint = app->panel_state.asking = false;
}

/* Every creature, playing and stepping; the sizes and styles are shared out among them. Light is
 * dear, so the largest size has only the glyph styles; and on this grid, pixels would be shaded. */
START_TEST(no_key_is_dead)
{
    static const int SIZES[][2] = {{80, 24}, {60, 16}, {200, 60}};
    Bench bench;
    App *app = open_app(&bench, "elk");
    for (int place = _i / 2; place < app_count(app); place += COUNT_OF(SIZES))
        for (int i = 0; i < BINDING_COUNT; i++)
            for (const int *key = BINDINGS[i].keys; *key && *key != 'w'; key++) {
                ck_assert(app_choose(app, app_entry_at(app, place)));
                app->settings.look.style =
                    (Style)(place / COUNT_OF(SIZES) % (_i / 2 == 2 ? STYLE_SHADED : STYLE_PIXELS));
                assert_key_answers(app, *key, _i % 2, SIZES[_i / 2][0], SIZES[_i / 2][1]);
            }
    close_app(&bench);
}
END_TEST

START_TEST(speed_chooses_the_gait)
{
    Bench bench;
    App *app = open_app(&bench, "elk");
    char seen[256] = "walk";
    for (int i = 0; i < 100; i++) {
        const Motion *before = app_cue(app).motion;
        press(app, i < 40 ? INPUT_UP : INPUT_DOWN, 1);
        if (app_cue(app).motion != before)
            text_append(seen, sizeof seen, " %s", app_cue(app).motion->name);
    }
    ck_assert_str_eq(seen, "walk trot gallop trot walk stand");
    press(app, INPUT_UP, 1);
    ck_assert_str_eq(app_cue(app).motion->name, "walk");

    close_app(&bench);
}
END_TEST

START_TEST(up_and_down_leave_a_named_gait_as_an_animal_would)
{
    static const struct {
        int number, key;
        const char *seen;
    } CASES[] = {{'1', INPUT_UP, "walk trot canter gallop"},
                 {'2', INPUT_UP, "tolt gallop"},
                 {'4', INPUT_DOWN, "pace trot walk stand"},
                 {'6', INPUT_DOWN, "gallop canter trot walk stand"}};
    Bench bench;
    App *app = open_app(&bench, "horse");
    press(app, CASES[_i].number, 1);
    char seen[256] = "";
    const Motion *before = NULL;
    for (int i = 0; i < 60; i++) {
        Cue cue = app_cue(app);
        if (cue.motion != before)
            text_append(seen, sizeof seen, "%s%s", before ? " " : "", cue.motion->name);
        before = cue.motion;
        press(app, CASES[_i].key, 1);
        float gain = app_cue(app).motion->speed * app_cue(app).pace - cue.motion->speed * cue.pace;
        ck_assert(CASES[_i].key == INPUT_UP ? gain >= 0 : gain <= 0);
    }
    ck_assert_str_eq(seen, CASES[_i].seen);
    close_app(&bench);
}
END_TEST

static void type(App *app, const char *keys)
{
    for (; *keys; keys++)
        press(app, *keys, 1);
}

START_TEST(tuning_lasts_until_it_is_reset)
{
    static const char *const AWAY_AND_BACK[] = {"gG", "cC", "p1", " gG ", "kkkkkkkkkkkk1"};
    Bench bench;
    App *app = open_app(&bench, "elk");
    int duty = motion_find_knob(app_cue(app).motion, "duty");
    type(app, "tlllt");
    type(app, AWAY_AND_BACK[_i]);
    ck_assert_float_eq(app_cue(app).knobs[duty], 0.72F);
    type(app, "c");
    ck_assert_float_eq(app_cue(app).knobs[duty], 0.66F);
    type(app, "Cr");
    type(app, AWAY_AND_BACK[_i]);
    ck_assert_float_eq(app_cue(app).knobs[duty], 0.66F);
    close_app(&bench);
}
END_TEST

START_TEST(home_and_end_move_in_the_chooser)
{
    Bench bench;
    App *app = open_app(&bench, "doe");
    press(app, INPUT_TAB, 1);
    press(app, INPUT_END, 1);
    ck_assert_int_eq(app_place(app), app_count(app) - 1);
    press(app, INPUT_HOME, 1);
    press(app, INPUT_RIGHT, 1);
    press(app, INPUT_END, 1);
    ck_assert_str_eq(app_creature(app)->name, "elk");
    ck_assert_str_eq(app_cue(app).motion->name, "look-back");
    close_app(&bench);
}
END_TEST

START_TEST(escape_undoes_the_chooser_and_enter_keeps_it)
{
    Bench bench;
    App *app = open_app(&bench, "horse");
    type(app, "3k");
    Cue before = app_cue(app);
    type(app, "\tjlj\033");
    ck_assert_str_eq(app_creature(app)->name, "horse");
    ck_assert_str_eq(app_cue(app).motion->name, "trot");
    ck_assert_float_eq(app_cue(app).pace, before.pace);
    /* It was the start of an arrow key after all. */
    press(app, INPUT_NO_ESCAPE, 1);
    type(app, "\r");
    ck_assert_str_eq(app_creature(app)->name, "dog");
    ck_assert_str_eq(app_cue(app).motion->name, "gallop");
    ck_assert_ptr_null(app->panel);
    close_app(&bench);
}
END_TEST

START_TEST(the_camera_glides_round_a_frozen_moment)
{
    Bench bench;
    App *app = open_app(&bench, "elk");
    type(app, "3..LK");
    press(app, INPUT_SHIFT_RIGHT, 1);
    double strides = comparison_strides(app->comparison);
    int frames = 0;
    for (float before = 0; app_is_moving(app); frames++) {
        app_play(app, 1.0 / 30);
        ck_assert_float_le(fabsf(app->settings.look.azimuth - before), glm_rad(6));
        before = app->settings.look.azimuth;
        ck_assert_int_lt(frames, 30);
    }
    ck_assert_float_eq_tol(app->settings.look.azimuth, glm_rad(30), 1e-4);
    ck_assert_float_eq_tol(app->settings.look.elevation, glm_rad(10), 1e-4);
    ck_assert_double_eq(comparison_strides(app->comparison), strides);
    close_app(&bench);
}
END_TEST

static const char *motion_in_lane(const App *app, int lane)
{
    return player_now(app->comparison->lanes[lane].player)->cue.motion->name;
}

START_TEST(lanes_are_added_picked_and_removed)
{
    Bench bench;
    App *app = open_app(&bench, "elk");
    picture_hash(app, 200, 60);
    type(app, "mmn4");
    ck_assert_int_eq(app->comparison->count, 3);
    ck_assert_str_eq(motion_in_lane(app, 0), "bound");
    ck_assert_str_eq(motion_in_lane(app, 1), "trot");
    type(app, "nM");
    ck_assert_str_eq(motion_in_lane(app, 1), "gallop");
    type(app, "mmmmm");
    ck_assert_int_eq(app->comparison->count, LANE_MAX);
    ck_assert_ptr_nonnull(strstr(app_message(app), "M removes one"));
    type(app, "MMMMMM");
    ck_assert_int_eq(app->comparison->count, 1);
    close_app(&bench);
}
END_TEST

START_TEST(the_world_panel_changes_the_surroundings_and_escape_undoes_it)
{
    Bench bench;
    App *app = open_app(&bench, "elk");
    app_lane(app)->at_liberty = true;
    Cue before = app_cue(app);
    press(app, 'a', 1);
    for (int list = 0; list < 3; list++) {
        press(app, INPUT_DOWN, 2);
        press(app, INPUT_RIGHT, 1);
    }
    app_play(app, 5);
    Instance alone;
    World world = lane_world(app_lane(app), &alone);
    ck_assert_str_eq(world.landscape.scene->name, "forest");
    ck_assert_int_eq(world.instance_count, 3);
    ck_assert(world.instances[2].pose->terrain.gradient > 0);

    press(app, INPUT_ESCAPE, 1);
    world = lane_world(app_lane(app), &alone);
    Cue after = app_cue(app);
    ck_assert(!world.landscape.scene && world.instance_count == 1 && cue_equals(&before, &after));
    ck_assert(terrain_is_flat(&alone.pose->terrain));
    close_app(&bench);
}
END_TEST

START_TEST(step_mode_follows_the_chosen_animal_and_keys_lead_the_first)
{
    Bench bench;
    App *app = open_app(&bench, "elk");
    comparison_surround(app->comparison, (Surroundings){.herd = 4});
    app_play(app, 4);
    press(app, 'n', 2);
    press(app, ' ', 1);
    ck_assert_ptr_eq(app_lane(app)->player, comparison_animal(app->comparison, 2));
    uint32_t picture = picture_hash(app, 80, 24);
    double strides = comparison_strides(app->comparison);
    press(app, INPUT_LEFT, 6);
    ck_assert_double_eq_tol(comparison_strides(app->comparison), strides - 0.25, 1e-3);
    ck_assert_uint_ne(picture_hash(app, 80, 24), picture);
    press(app, INPUT_RIGHT, 6);
    ck_assert_uint_eq(picture_hash(app, 80, 24), picture);

    press(app, ' ', 1);
    press(app, 'g', 1);
    ck_assert_str_eq(player_now(comparison_animal(app->comparison, 0))->cue.motion->name, "trot");
    close_app(&bench);
}
END_TEST

START_TEST(the_lead_key_changes_the_lead_or_says_why_not)
{
    Bench bench;
    App *app = open_app(&bench, "horse");
    press(app, 'd', 1);
    ck_assert_ptr_nonnull(strstr(app_message(app), "no lead"));
    app_take_motion(app, creature_find_motion(app_creature(app), "canter"));
    app_play(app, 6);
    Side lead = player_pose(app_lane(app)->player)->lead;
    press(app, 'd', 1);
    app_play(app, 3);
    ck_assert_int_eq(player_pose(app_lane(app)->player)->lead,
                     lead == SIDE_LEFT ? SIDE_RIGHT : SIDE_LEFT);
    close_app(&bench);
}
END_TEST

START_TEST(a_lane_that_would_not_fit_is_refused)
{
    Bench bench;
    App *app = open_app(&bench, "elk");
    picture_hash(app, 30, 10);
    type(app, "m");
    ck_assert_int_eq(app->comparison->count, 1);
    ck_assert_ptr_nonnull(strstr(app_message(app), "2 lanes need"));
    close_app(&bench);
}
END_TEST

START_TEST(a_held_arrow_winds_up_less_than_a_turn)
{
    Bench bench;
    App *app = open_app(&bench, "elk");
    press(app, INPUT_LEFT, 83);
    ck_assert_float_eq_tol(app_cue(app).facing, 3 * TAU / 8, 1e-4);
    close_app(&bench);
}
END_TEST

START_TEST(postures_skip_the_hidden)
{
    Bench bench;
    App *app = open_app(&bench, "elk");
    for (int i = 0; i < 30; i++) {
        press(app, i < 15 ? 'p' : 'P', 1);
        ck_assert(!app_cue(app).motion->hidden && app_cue(app).motion->role != ROLE_GAIT);
    }
    close_app(&bench);
}
END_TEST

START_TEST(any_keys_at_any_size_are_safe)
{
    Bench bench;
    App *app = open_app(&bench, (const char *[]){"elk", "gull", "snake"}[_i % 3]);
    uint32_t seed = 9 + (uint32_t)_i;
    for (int i = 0; i < 500; i++) {
        const Binding *binding = &BINDINGS[random_below(&seed, BINDING_COUNT)];
        int key = binding->keys[binding->keys[1] ? random_below(&seed, 2) : 0];
        if (i % 3 == 0)
            key = i % 2 ? INPUT_CLICK : INPUT_DRAG;
        if (key != 'w')
            keys_press(app, (Event){key, random_below(&seed, 60), random_below(&seed, 20)});
        app_play(app, 0.02);
        picture_hash(app, 1 + random_below(&seed, 60), 1 + random_below(&seed, 20));
        Cue cue = app_cue(app);
        for (int k = 0; k < cue.motion->knob_count; k++)
            ck_assert(cue.knobs[k] >= cue.motion->knobs[k].min &&
                      cue.knobs[k] <= cue.motion->knobs[k].max);
    }
    close_app(&bench);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = suite_of("keys", &tests);
    tcase_add_test(tests, the_manual_lists_every_key);
    tcase_add_test(tests, no_key_is_bound_twice);
    tcase_add_test(tests, the_hint_fits_and_says_how_to_get_help);
    tcase_add_loop_test(tests, no_key_is_dead, 0, 6);
    tcase_add_test(tests, speed_chooses_the_gait);
    tcase_add_loop_test(tests, up_and_down_leave_a_named_gait_as_an_animal_would, 0, 4);
    tcase_add_test(tests, escape_undoes_the_chooser_and_enter_keeps_it);
    tcase_add_test(tests, the_camera_glides_round_a_frozen_moment);
    tcase_add_test(tests, lanes_are_added_picked_and_removed);
    tcase_add_test(tests, the_world_panel_changes_the_surroundings_and_escape_undoes_it);
    tcase_add_test(tests, step_mode_follows_the_chosen_animal_and_keys_lead_the_first);
    tcase_add_test(tests, the_lead_key_changes_the_lead_or_says_why_not);
    tcase_add_test(tests, a_lane_that_would_not_fit_is_refused);
    tcase_add_loop_test(tests, tuning_lasts_until_it_is_reset, 0, 5);
    tcase_add_test(tests, home_and_end_move_in_the_chooser);
    tcase_add_test(tests, a_held_arrow_winds_up_less_than_a_turn);
    tcase_add_test(tests, postures_skip_the_hidden);
    tcase_add_loop_test(tests, any_keys_at_any_size_are_safe, 0, 3);
    return suite;
}
