/* Scenes laid out, and drawn in lines. */
#include <string.h>

#include "formats/scene/read_scene.h"
#include "render/renderer.h"
#include "world/pasture.h"

enum { PROP_MAX = 2000 };

static Sight sight_of(const World *world, float half, float azimuth)
{
    return (Sight){.subject = world->instances->pose,
                   .azimuth = azimuth,
                   .left = -half,
                   .right = half,
                   .near = -half,
                   .far = half,
                   .eye = 1e6F,
                   .least = 0.01F};
}

static bool holds(const Prop *props, int count, const Prop *prop, vec3s shift)
{
    for (const Prop *one = props; one < props + count; one++)
        if (one->luck == prop->luck && one->form == prop->form &&
            glms_vec3_distance(glms_vec3_add(one->at, shift), prop->at) < 1e-3F)
            return true;
    return false;
}

START_TEST(props_stay_where_they_are_from_any_side)
{
    static Prop before[PROP_MAX], after[PROP_MAX];
    Pasture pasture = pasture_open((PastureDef){"elk", 1, "walk", "forest", .seed = 1});
    const World *world = herd_world(pasture.herd);
    Sight sight = sight_of(world, 30, 0);
    int count = landscape_props(&world->landscape, &sight, before, PROP_MAX);
    herd_seek(pasture.herd, 5);
    world = herd_world(pasture.herd);
    sight = sight_of(world, 30, 0.7F * (float)_i);
    int later = landscape_props(&world->landscape, &sight, after, PROP_MAX), near = 0;
    vec3s gone = vec((float)sight.subject->origin.x, (float)sight.subject->origin.y, 0);
    for (const Prop *prop = before; prop < before + count; prop++) {
        if (glms_vec3_norm(prop->at) < 20) {
            ck_assert(holds(after, later, prop, gone));
            near++;
        }
    }
    ck_assert_int_gt(near, 50);
    pasture_close(&pasture);
}
END_TEST

START_TEST(nothing_large_stands_in_the_herds_way)
{
    static Prop props[PROP_MAX];
    Pasture pasture =
        pasture_open((PastureDef){"horse", 6, "gallop", BUILT_IN_SCENES[_i].name, .seed = 0});
    for (int time = 2; time < 12; time += 3) {
        herd_seek(pasture.herd, time);
        const World *world = herd_world(pasture.herd);
        Sight sight = sight_of(world, 30, 0);
        int count = landscape_props(&world->landscape, &sight, props, PROP_MAX);
        float shore = INFINITY, far = 0;
        if (!landscape_water(&world->landscape, &sight.subject->terrain, &shore, &far))
            shore = INFINITY;
        for (int i = 0; i < 6; i++) {
            float y = pasture_place(&pasture, i).y;
            ck_assert_float_lt(y, shore);
            for (const Prop *prop = props; prop < props + count; prop++)
                if (prop->form >= PROP_ROCK && prop->form != PROP_FOOTPRINT && prop->height > 0.2F)
                    ck_assert_float_gt(fabsf(prop->at.y - y), 0.5F);
        }
    }
    pasture_close(&pasture);
}
END_TEST

static int count_prints(Pasture *pasture, double time)
{
    static Prop props[PROP_MAX];
    herd_seek(pasture->herd, time);
    const World *world = herd_world(pasture->herd);
    Sight sight = sight_of(world, 40, 0);
    int count = landscape_props(&world->landscape, &sight, props, PROP_MAX), prints = 0;
    for (int i = 0; i < count; i++)
        prints += props[i].form == PROP_FOOTPRINT;
    return prints;
}

START_TEST(tracks_stay_in_snow_and_sand_and_go_with_a_step_back)
{
    static const char *const SCENES[] = {"snow", "desert", "shore", "meadow"};
    Pasture pasture = pasture_open((PastureDef){"elk", 1, "walk", SCENES[_i], .seed = 0});
    int early = count_prints(&pasture, 5);
    double strides = player_now(pasture.leader)->strides;
    int late = count_prints(&pasture, 20);
    double footfalls = 4 * (player_now(pasture.leader)->strides - strides);
    /* A walking elk may set its hind foot in the print of its fore. */
    if (_i < 3)
        ck_assert(late - early > 0.45 * footfalls && late - early < footfalls + 2);
    else
        ck_assert_int_eq(late, 0);
    ck_assert_int_eq(count_prints(&pasture, 5), early);
    pasture_close(&pasture);
}
END_TEST

static Grid draw(const World *world, int cols, int rows, Look look)
{
    Grid grid = grid_create(cols, rows, CHARSET_UNICODE, PALETTE_256);
    Renderer *renderer = renderer_create();
    look.zoom = glm_max(look.zoom, 1);
    renderer_draw(renderer, world, &look, &(Shot){0}, &grid, (Rect){0, 0, cols, rows});
    renderer_destroy(renderer);
    return grid;
}

/* The cells within those rows that differ. It destroys the grids. */
static int count_changes(Grid a, Grid b, int from, int to)
{
    int count = 0;
    for (int i = from * a.cols; i < to * a.cols; i++)
        count += a.cells[i].glyph != b.cells[i].glyph;
    grid_destroy(&a);
    grid_destroy(&b);
    return count;
}

static Grid blank(int cols, int rows)
{
    return grid_create(cols, rows, CHARSET_UNICODE, PALETTE_256);
}

START_TEST(a_scene_is_there_but_sparse)
{
    Pasture pasture =
        pasture_open((PastureDef){"elk", 3, "walk", BUILT_IN_SCENES[_i].name, .seed = 1});
    const World *world = herd_world(pasture.herd);
    int scenery = count_changes(draw(world, 120, 36, (Look){0}),
                                draw(world, 120, 36, (Look){.bare = true}), 0, 36);
    ck_assert_int_gt(scenery, 100);
    ck_assert_int_lt(scenery, 120 * 36 / 5);
    pasture_close(&pasture);
}
END_TEST

START_TEST(zooming_in_on_a_scene_keeps_the_subject)
{
    Pasture pasture =
        pasture_open((PastureDef){_i ? "elk" : "snake", _i ? 5 : 1, NULL, "desert", .seed = 1});
    Look look = {.elevation = view_elevation(VIEW_ISO), .zoom = 4, .bare = true};
    ck_assert_int_gt(
        count_changes(draw(herd_world(pasture.herd), 80, 24, look), blank(80, 24), 6, 18), 100);
    pasture_close(&pasture);
}
END_TEST

START_TEST(each_of_a_herd_is_in_the_wide_shot)
{
    static const int SIZES[][3] = {{80, 24, 4}, {120, 36, 8}, {200, 55, 12}};
    int cols = SIZES[_i][0], rows = SIZES[_i][1], count = SIZES[_i][2];
    Pasture pasture = pasture_open((PastureDef){"elk", count, "walk", .seed = 2});
    herd_seek(pasture.herd, 3);
    World world = *herd_world(pasture.herd), without = world;
    Instance others[12];
    without.instances = others;
    without.instance_count = count - 1;
    for (int gone = 1; gone < count; gone++) {
        memcpy(others, world.instances, (size_t)count * sizeof *others);
        others[gone] = others[count - 1];
        ck_assert_int_ge(count_changes(draw(&world, cols, rows, (Look){0}),
                                       draw(&without, cols, rows, (Look){0}), 0, rows),
                         8);
    }
    pasture_close(&pasture);
}
END_TEST

START_TEST(far_hills_move_slowly)
{
    Pasture pasture = pasture_open((PastureDef){"horse", 1, "gallop", "snow", .seed = 1});
    pasture.scene->scatter_count = 0;
    pasture.scene->clouds = 0;
    pasture.scene->skylines[1] = pasture.scene->skylines[2] = (Skyline){0};
    World world = *herd_world(pasture.herd), later = world;
    Pose moved = *world.instances->pose;
    later.instances = &(Instance){pasture.creature, &moved};
    moved.origin.x += _i ? 600 : 2;
    int changes =
        count_changes(draw(&world, 120, 36, (Look){0}), draw(&later, 120, 36, (Look){0}), 0, 18);
    ck_assert(_i ? changes > 60 : changes == 0);
    pasture_close(&pasture);
}
END_TEST

/* With one kind of prop, on one side of the path. */
START_TEST(things_pass_in_front_and_behind)
{
    Pasture pasture = pasture_open((PastureDef){"elk", 1, "walk", "forest", .seed = 1});
    Scene *scene = pasture.scene;
    scene->scatter_count = 1;
    scene->scatters[0] =
        (Scatter){PROP_BUSH,     .spacing = 3,       .lowest = 1.3F, .tallest = 1.3F,
                  .clear = 0.5F, .front = (float)_i, .rgb = 0x00FF00};
    int hidden = 0, shown = 0;
    for (int time = 0; time < 8; time++) {
        herd_seek(pasture.herd, time);
        const World *world = herd_world(pasture.herd);
        Grid bare = draw(world, 80, 24, (Look){.bare = true}),
             whole = draw(world, 80, 24, (Look){0});
        for (int i = 0; i < 80 * 24; i++) {
            bool animal = bare.cells[i].glyph != ' ';
            shown += animal;
            hidden += animal && whole.cells[i].glyph != bare.cells[i].glyph;
        }
        grid_destroy(&bare);
        grid_destroy(&whole);
    }
    ck_assert_int_gt(shown, 500);
    ck_assert_msg(_i ? hidden > shown / 50 : hidden == 0, "%d of %d hidden", hidden, shown);
    pasture_close(&pasture);
}
END_TEST

START_TEST(any_scene_draws_from_anywhere_at_any_size)
{
    static const char *const CREATURES[] = {"elk", "ant", "gull", "trout", "giraffe"};
    uint32_t seed = (uint32_t)_i + 1;
    for (int i = 0; i < COUNT_OF(CREATURES); i++) {
        Outset outset = {.terrain = terrain_make(i % 2 ? 0 : random_between(&seed, -0.5F, 0.5F),
                                                 (float)(_i % 2), seed)};
        Pasture pasture = pasture_open((PastureDef){
            CREATURES[i], 1 + (i + _i) % 2, .scene = BUILT_IN_SCENES[_i].name, .outset = outset});
        Look look = {.style = (Style)random_below(&seed, STYLE_SHADED),
                     .azimuth = random_between(&seed, -PI, PI),
                     .elevation = random_between(&seed, 0, PI / 2)};
        int cols = 1 + random_below(&seed, 100), rows = 1 + random_below(&seed, 40);
        int inked = count_changes(draw(herd_world(pasture.herd), cols, rows, look),
                                  blank(cols, rows), 0, rows);
        ck_assert_msg(inked > 0 || cols < 10 || rows < 5, "no %s at %dx%d, from %g and %g",
                      CREATURES[i], cols, rows, look.azimuth, look.elevation);
        pasture_close(&pasture);
    }
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = suite_of("landscape", &tests);
    tcase_add_loop_test(tests, props_stay_where_they_are_from_any_side, 0, 4);
    tcase_add_loop_test(tests, nothing_large_stands_in_the_herds_way, 0, BUILT_IN_SCENE_COUNT);
    tcase_add_loop_test(tests, tracks_stay_in_snow_and_sand_and_go_with_a_step_back, 0, 4);
    tcase_add_loop_test(tests, a_scene_is_there_but_sparse, 0, BUILT_IN_SCENE_COUNT);
    tcase_add_loop_test(tests, zooming_in_on_a_scene_keeps_the_subject, 0, 2);
    tcase_add_loop_test(tests, each_of_a_herd_is_in_the_wide_shot, 0, 3);
    tcase_add_loop_test(tests, far_hills_move_slowly, 0, 2);
    tcase_add_loop_test(tests, things_pass_in_front_and_behind, 0, 2);
    tcase_add_loop_test(tests, any_scene_draws_from_anywhere_at_any_size, 0, BUILT_IN_SCENE_COUNT);
    return suite;
}
