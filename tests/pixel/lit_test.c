/* The lit renderer, judged by its pixels and cells. */
#include "render/pixel/lit.h"

#include <stdlib.h>

#include "formats/scene/scenes.h"
#include "support/subject.h"

enum { COLS = 50, ROWS = 15, DEFOCUSED = 14 }; /* the last is a cell's width in pixels */

typedef struct Fixture {
    Subject subject;
    CreatureBounds bounds;
    Scene *scene;
    Herd *herd;
    Look look;
    Overlay overlay;
    LitRenderer *renderer;
    Palette palette;
} Fixture;

/* With a scene, it is a herd of three. */
static Fixture set_up(const char *creature, const char *motion, const char *scene)
{
    Fixture fixture = {subject_create(creature, motion), .renderer = lit_create(1, 0),
                       .palette = PALETTE_RGB};
    fixture.bounds = creature_bounds_create(fixture.subject.creature);
    fixture.look = subject_export(&fixture.subject).settings.look;
    fixture.look.style = STYLE_PIXELS;
    if (scene) {
        fixture.scene = scene_load(scene, &(Fault){0});
        ck_assert_ptr_nonnull(fixture.scene);
        fixture.herd =
            herd_create(&(HerdDef){.count = 3, .scene = fixture.scene}, fixture.subject.player);
    }
    return fixture;
}

static void tear_down(Fixture *fixture)
{
    if (fixture->herd)
        herd_destroy(fixture->herd);
    lit_destroy(fixture->renderer);
    overlay_destroy(&fixture->overlay);
    scene_destroy(fixture->scene);
    creature_bounds_destroy(&fixture->bounds);
    subject_destroy(&fixture->subject);
}

static void renew(Fixture *fixture, int threads, int vector_width)
{
    lit_destroy(fixture->renderer);
    fixture->renderer = lit_create(threads, vector_width);
}

/* A cell is `pixels` wide, or with 0 a glyph. */
static Grid draw(Fixture *fixture, int pixels)
{
    Grid grid = grid_create(COLS, ROWS, CHARSET_UNICODE, fixture->palette);
    grid.cell_width = pixels;
    grid.cell_height = 2 * pixels;
    Instance alone = {fixture->subject.creature, player_pose(fixture->subject.player)};
    World world = {.instances = &alone, .instance_count = 1};
    if (fixture->herd)
        world = *herd_world(fixture->herd);
    const Shot shot = {.plate = fixture->look.bare};
    Camera camera =
        framing_camera(&(FramingJob){&world, &fixture->bounds, world_subject(&world)->pose,
                                     &fixture->look, &shot, COLS, ROWS, 2});
    lit_draw(fixture->renderer,
             &(LitJob){&world, &fixture->look, &shot, &camera, &fixture->overlay, pixels > 0,
                       .bounds = &fixture->bounds},
             &grid, (Rect){0, 0, COLS, ROWS});
    return grid;
}

/* How many cells and pixels differ. It destroys the second. */
static int differences(const Grid *a, Grid b)
{
    int count = 0;
    for (int i = 0; i < COLS * ROWS; i++)
        count +=
            a->cells[i].glyph != b.cells[i].glyph || !same_pen(a->cells[i].pen, b.cells[i].pen);
    for (int i = 0; i < a->image.width * a->image.height; i++)
        count += memcmp(&a->image.pixels[i], &b.image.pixels[i], sizeof(Rgba)) != 0;
    grid_destroy(&b);
    return count;
}

static int count_pixels(const Image *image, bool (*test)(Rgba))
{
    int count = 0;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            count += test(*image_pixel(image, x, y));
    return count;
}

static bool is_covered(Rgba pixel)
{
    return pixel.a > 0;
}

static bool is_opaque(Rgba pixel)
{
    return pixel.a == UINT8_MAX;
}

static bool is_red(Rgba pixel)
{
    return pixel.r > 2 * pixel.g && pixel.r > 128;
}

static const struct {
    const char *creature, *scene;
    int pixels;
} SIGHTS[] = {{"elk", NULL, 5},        {"robot", NULL, 5},
              {"paramecium", NULL, 5}, {"swimmer", NULL, 5},
              {"spider", NULL, 5},     {"horse", "pond", 5},
              {"giraffe", "snow", 5},  {"kangaroo", NULL, DEFOCUSED},
              {"snake", NULL, 5}};

START_TEST(threads_and_vectors_do_not_change_the_picture)
{
    Fixture fixture = set_up(SIGHTS[_i].creature, NULL, SIGHTS[_i].scene);
    for (int pixels = 0; pixels <= SIGHTS[_i].pixels; pixels += SIGHTS[_i].pixels) {
        renew(&fixture, 1, 4);
        Grid first = draw(&fixture, pixels);
        for (int threads = 2, width = 4; width <= 16; threads += 3, width *= 2) {
            renew(&fixture, threads, width);
            ck_assert_int_eq(differences(&first, draw(&fixture, pixels)), 0);
        }
        grid_destroy(&first);
    }
    tear_down(&fixture);
}
END_TEST

/* The sky is remembered, while the hills slide and the camera walks. */
/* Near plants stand before far ground and the sky, within one block. */
START_TEST(vectors_do_not_change_the_light_on_plants)
{
    Fixture fixture = set_up("snake", NULL, NULL);
    fixture.look.elevation = 0;
    renew(&fixture, 2, 4);
    Grid first = draw(&fixture, 6);
    renew(&fixture, 2, 0);
    ck_assert_int_eq(differences(&first, draw(&fixture, 6)), 0);
    grid_destroy(&first);
    tear_down(&fixture);
}
END_TEST

START_TEST(a_picture_owes_nothing_to_those_before_it)
{
    Fixture fixture = set_up("elk", "gallop", NULL), fresh = set_up("elk", "gallop", NULL);
    for (int frame = 0; frame < 6; frame++) {
        fixture.look.azimuth = fresh.look.azimuth = frame < 4 ? 0 : 0.2F;
        player_seek(fixture.subject.player, frame);
        player_seek(fresh.subject.player, frame);
        renew(&fresh, 1, 0);
        Grid grid = draw(&fixture, _i ? DEFOCUSED : 6);
        ck_assert_int_eq(differences(&grid, draw(&fresh, grid.cell_width)), 0);
        grid_destroy(&grid);
    }
    tear_down(&fixture);
    tear_down(&fresh);
}
END_TEST

/* Between neighbours, in the mountains and trees to the left of the creature. */
static int sharpest_step(Fixture *fixture, int pixels)
{
    Grid grid = draw(fixture, pixels);
    int most = 0;
    for (int y = 0; y < grid.image.height * 2 / 5; y++)
        for (int x = 0; x < grid.image.width / 5; x++) {
            int here = image_pixel(&grid.image, x, y)->g;
            most = int_max(most, int_max(abs(here - image_pixel(&grid.image, x + 1, y)->g),
                                         abs(here - image_pixel(&grid.image, x, y + 1)->g)));
        }
    grid_destroy(&grid);
    return most;
}

START_TEST(the_distance_is_out_of_focus_in_a_large_picture)
{
    Fixture fixture = set_up("elk", NULL, NULL);
    ck_assert_int_lt(2 * sharpest_step(&fixture, DEFOCUSED),
                     sharpest_step(&fixture, DEFOCUSED - 1));
    tear_down(&fixture);
}
END_TEST

static void expect_whole(Fixture *fixture)
{
    Grid grid = draw(fixture, 3);
    const Image *image = &grid.image;
    Image inner = image_part(image, 1, 1, image->width - 2, image->height - 2);
    int covered = count_pixels(image, is_covered);
    const char *name = fixture->subject.creature->name;
    ck_assert_msg(covered > image->width * image->height / 100, "%s is too small", name);
    ck_assert_msg(covered == count_pixels(&inner, is_covered), "%s is cut off at %g", name,
                  fixture->look.azimuth);
    grid_destroy(&grid);
}

START_TEST(every_creature_is_whole_from_any_side)
{
    Catalogue *catalogue = catalogue_open();
    for (int entry = 0; entry < catalogue_count(catalogue); entry++) {
        Fixture fixture = set_up(catalogue_name(catalogue, entry), NULL, NULL);
        fixture.look.bare = true;
        for (int side = 0; side < 3; side++) {
            fixture.look.azimuth = (float)side * PI / 4;
            expect_whole(&fixture);
        }
        tear_down(&fixture);
    }
    catalogue_close(catalogue);
}
END_TEST

/* It leaps before the framing of the stand has given way to that of the stot. */
START_TEST(the_first_leap_is_held_in_the_picture)
{
    Fixture fixture = set_up("elk", "stand", NULL);
    Grid still = draw(&fixture, 5);
    Cue cue = cue_for(creature_find_motion(fixture.subject.creature, "stot"), 0);
    player_cue(fixture.subject.player, &cue);
    for (int frame = 6; frame < 21; frame++) {
        player_seek(fixture.subject.player, frame / 30.0);
        Grid grid = draw(&fixture, 5);
        ck_assert_msg(!memcmp(grid.image.pixels, still.image.pixels,
                              (size_t)grid.image.width * 2 * sizeof(Rgba)),
                      "more than sky is along the top of frame %d", frame);
        grid_destroy(&grid);
    }
    grid_destroy(&still);
    tear_down(&fixture);
}
END_TEST

static bool is_green(Rgba pixel)
{
    return pixel.g > pixel.r + 10 && pixel.g > pixel.b + 10;
}

START_TEST(a_creature_stands_in_its_habitat_unless_a_scene_is_asked_for)
{
    Fixture fixture = set_up("elephant", NULL, _i ? "meadow" : NULL);
    Grid grid = draw(&fixture, 3);
    int percent =
        100 * count_pixels(&grid.image, is_green) / (grid.image.width * grid.image.height);
    ck_assert_msg(_i ? percent > 25 : percent < 5, "%d%% is green", percent);
    grid_destroy(&grid);
    tear_down(&fixture);
}
END_TEST

START_TEST(in_256_colours_grass_is_light_green)
{
    Fixture fixture = set_up((const char *[]){"elk", "doe", "horse", "giraffe"}[_i], NULL, NULL);
    fixture.palette = PALETTE_256;
    Grid grid = draw(&fixture, 0);
    int green = 0;
    for (int col = 0; col < COLS; col++)
        green += grid_cell(&grid, col, ROWS - 1)->pen.background == 107;
    ck_assert_int_gt(green, COLS / 2);
    grid_destroy(&grid);
    tear_down(&fixture);
}
END_TEST

/* The cat's eyes are green, and the rest of it is not. */
START_TEST(an_eye_with_a_pupil_is_in_the_skin)
{
    Fixture fixture = set_up("cat", "stand", NULL);
    fixture.look.bare = true;
    Grid seeing = draw(&fixture, 12);
    const Creature *cat = creature_whole(fixture.subject.creature);
    for (int i = 0; i < cat->shape_count; i++)
        if (cat->shapes[i].part == PART_EYE)
            cat->shapes[i].worn = 0;
    Grid blind = draw(&fixture, 12);
    ck_assert_int_gt(count_pixels(&seeing.image, is_green), 8);
    ck_assert_int_eq(count_pixels(&blind.image, is_green), 0);
    ck_assert_int_eq(count_pixels(&seeing.image, is_covered),
                     count_pixels(&blind.image, is_covered));
    grid_destroy(&seeing);
    grid_destroy(&blind);
    tear_down(&fixture);
}
END_TEST

static int mean_alpha(const Image *image, int x, int y, int side)
{
    int sum = 0;
    for (int i = 0; i < side * side; i++)
        sum += image_pixel(image, side * x + i % side, side * y + i / side)->a;
    return sum / (side * side);
}

/* A ray that steps over a thin leg, or an edge with no shades, shows as a pixel that is wrong. */
START_TEST(coverage_is_what_nine_rays_a_pixel_would_give)
{
    Fixture fixture = set_up("ant", NULL, NULL);
    fixture.look.bare = true;
    for (int frame = 0; frame < 4; frame++) {
        player_seek_strides(fixture.subject.player, frame / 7.0);
        Grid grid = draw(&fixture, 8), fine = draw(&fixture, 24);
        int edges = 0, error = 0, wrong = 0;
        for (int y = 0; y < grid.image.height; y++) {
            for (int x = 0; x < grid.image.width; x++) {
                int wanted = mean_alpha(&fine.image, x, y, 3);
                int miss = abs(image_pixel(&grid.image, x, y)->a - wanted);
                edges += wanted > 0 && wanted < UINT8_MAX;
                error += miss;
                wrong += miss > 150;
            }
        }
        ck_assert_int_lt(error, 25 * edges);
        ck_assert_int_le(wrong, 2);
        grid_destroy(&grid);
        grid_destroy(&fine);
    }
    tear_down(&fixture);
}
END_TEST

static bool is_shaded_grass(Rgba pixel)
{
    return pixel.g > pixel.r + 10 && pixel.g < 85;
}

START_TEST(the_shadow_falls_away_from_the_sun)
{
    Fixture fixture = set_up("human", "stand", NULL);
    Grid grid = draw(&fixture, 6);
    int width = grid.image.width / 2, height = grid.image.height / 3;
    Image left = image_part(&grid.image, 0, 2 * height, width, height);
    Image right = image_part(&grid.image, width, 2 * height, width, height);
    ck_assert_int_gt(count_pixels(&left, is_shaded_grass),
                     50 + 3 * count_pixels(&right, is_shaded_grass));
    grid_destroy(&grid);
    tear_down(&fixture);
}
END_TEST

START_TEST(a_fish_shows_through_the_water)
{
    Fixture fixture = set_up("trout", NULL, NULL);
    Grid wet = draw(&fixture, 4);
    int x = wet.image.width / 2, y = wet.image.height / 2;
    Rgba fish = *image_pixel(&wet.image, x, y), water = *image_pixel(&wet.image, 2, y);
    ck_assert_int_gt(water.b, water.r + 40);
    ck_assert_int_gt(fish.r, water.r + 25);
    grid_destroy(&wet);
    tear_down(&fixture);
}
END_TEST

/* Its band is pink, and the water has far less red than green. */
START_TEST(a_fish_keeps_its_colour_from_above)
{
    Fixture fixture = set_up("trout", NULL, NULL);
    fixture.look.elevation = glm_rad(20);
    Grid wet = draw(&fixture, 4);
    int x = wet.image.width / 2, y = wet.image.height / 2, reddest = -UINT8_MAX;
    for (int row = y - 5; row <= y + 5; row++) {
        const Rgba *pixel = image_pixel(&wet.image, x, row);
        reddest = int_max(reddest, pixel->r - pixel->g);
    }
    ck_assert_int_gt(reddest, -15);
    grid_destroy(&wet);
    tear_down(&fixture);
}
END_TEST

START_TEST(a_bird_leaves_the_beach_before_the_sea_is_under_it)
{
    Fixture fixture = set_up("gull", "stand", NULL);
    Player *player = fixture.subject.player;
    Cue cue = cue_for(creature_find_motion(fixture.subject.creature, "fly"), 0);
    player_cue(player, &cue);
    for (int frame = 0; frame < 30; frame++) {
        player_seek(player, frame / 10.0);
        float altitude = player_pose(player)->altitude;
        Grid grid = draw(&fixture, 2);
        Rgba ground = *image_pixel(&grid.image, 0, grid.image.height - 1);
        ck_assert_msg(ground.r > ground.b ? altitude < 2 : altitude > 0.05F, "at %g m",
                      (double)altitude);
        grid_destroy(&grid);
    }
    ck_assert_float_gt(player_pose(player)->altitude, 2);
    tear_down(&fixture);
}
END_TEST

START_TEST(a_cell_is_translucent_and_its_organs_are_not)
{
    Fixture fixture = set_up("paramecium", NULL, NULL);
    fixture.look.bare = true;
    Grid grid = draw(&fixture, 6);
    int opaque = count_pixels(&grid.image, is_opaque);
    ck_assert_int_gt(opaque, 50);
    ck_assert_int_lt(3 * opaque, count_pixels(&grid.image, is_covered));
    grid_destroy(&grid);
    tear_down(&fixture);
}
END_TEST

START_TEST(an_overlay_is_drawn_over_the_creature)
{
    Fixture fixture = set_up("elephant", "stand", NULL);
    Grid plain = draw(&fixture, 6 * _i);
    vec3s root = player_pose(fixture.subject.player)->at[0];
    overlay_add(&fixture.overlay, (OverlayItem){OVERLAY_ARROW, root,
                                                vec_along(root, GLMS_XUP, 0.8F), .rgb = 0xFF0000});
    Grid marked = draw(&fixture, 6 * _i);
    if (_i)
        ck_assert_int_gt(count_pixels(&marked.image, is_red),
                         count_pixels(&plain.image, is_red) + 10);
    ck_assert_int_gt(differences(&plain, marked), 2);
    grid_destroy(&plain);
    tear_down(&fixture);
}
END_TEST

START_TEST(most_cells_stay_as_they_were_and_none_has_a_seam)
{
    Fixture fixture = set_up("elk", "walk", NULL);
    Grid grid = draw(&fixture, 0);
    for (int i = 0; i < COLS * ROWS; i++)
        ck_assert(grid.cells[i].glyph != u'█' && grid.cells[i].pen.background);
    player_seek(fixture.subject.player, 1.0 / 30);
    int changed = differences(&grid, draw(&fixture, 0));
    ck_assert_msg(changed > 0 && changed < COLS * ROWS / 3, "%d changed", changed);
    grid_destroy(&grid);
    tear_down(&fixture);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = suite_of("lit", &tests);
    tcase_add_loop_test(tests, threads_and_vectors_do_not_change_the_picture, 0, COUNT_OF(SIGHTS));
    tcase_add_test(tests, vectors_do_not_change_the_light_on_plants);
    tcase_add_loop_test(tests, a_picture_owes_nothing_to_those_before_it, 0, 2);
    tcase_add_test(tests, the_distance_is_out_of_focus_in_a_large_picture);
    tcase_add_test(tests, every_creature_is_whole_from_any_side);
    tcase_add_test(tests, the_first_leap_is_held_in_the_picture);
    tcase_add_loop_test(tests, a_creature_stands_in_its_habitat_unless_a_scene_is_asked_for, 0, 2);
    tcase_add_test(tests, an_eye_with_a_pupil_is_in_the_skin);
    tcase_add_test(tests, coverage_is_what_nine_rays_a_pixel_would_give);
    tcase_add_test(tests, the_shadow_falls_away_from_the_sun);
    tcase_add_test(tests, a_fish_shows_through_the_water);
    tcase_add_test(tests, a_fish_keeps_its_colour_from_above);
    tcase_add_test(tests, a_bird_leaves_the_beach_before_the_sea_is_under_it);
    tcase_add_test(tests, a_cell_is_translucent_and_its_organs_are_not);
    tcase_add_loop_test(tests, an_overlay_is_drawn_over_the_creature, 0, 2);
    tcase_add_test(tests, most_cells_stay_as_they_were_and_none_has_a_seam);
    tcase_add_loop_test(tests, in_256_colours_grass_is_light_green, 0, 4);
    return suite;
}
