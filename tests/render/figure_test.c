/* What makes a figure one drawing, checked on the glyphs of every creature, motion and facing. */
#include <stdlib.h>
#include <string.h>

#include "base/glyph.h"
#include "motion/audit.h"
#include "render/camera.h"
#include "render/fixture.h"
#include "support/suite.h"

enum { COLS = 80, ROWS = 22, FACINGS = 8, MOMENTS = 2 };

/* The picture has a margin, so that what is outside it is all one. */
typedef enum Region { REGION_BLANK, REGION_INK, REGION_OUTSIDE, REGION_COUNTED } Region;
typedef struct Map {
    uint8_t at[ROWS + 2][COLS + 2];
} Map;

static void reject(const Fixture *fixture, const char *fault)
{
    char picture[ROWS * (4 * COLS + 1) + 1], *end = picture;
    for (int row = 0; row < ROWS; row++) {
        for (int col = 0; col < COLS; col++)
            end += glyph_to_utf8(grid_cell(&fixture->grid, col, row)->glyph, end);
        *end++ = '\n';
    }
    *end = 0;
    const Moment *now = player_now(fixture->player);
    ck_abort_msg("%s %s in %s, facing %.0f at %.2f: %s\n%s", fixture->creature->name,
                 now->cue.motion->name, style_name(fixture->look.style), glm_deg(now->heading),
                 now->strides, fault, picture);
}

static void check_every_pose(int creature, void (*check)(Fixture *))
{
    Fixture fixture = fixture_open(load_nth(creature));
    fixture_resize(&fixture, COLS, ROWS, CHARSET_UNICODE, PALETTE_256);
    uint32_t seed = 6;
    for (int i = 0; i < fixture.creature->motion_count * FACINGS; i++) {
        fixture_play(&fixture, &fixture.creature->motions[i / FACINGS],
                     TAU * (float)(i % FACINGS) / FACINGS);
        for (int moment = 0; moment < MOMENTS; moment++) {
            player_seek_strides(fixture.player,
                                (double)(12 * moment + random_below(&seed, 12)) / 24);
            for (int style = 0; style < STYLE_SHADED; style++) {
                fixture.look.style = (Style)style;
                fixture.look.bare = true;
                fixture_draw(&fixture, &(Shot){.plate = true});
                check(&fixture);
            }
        }
    }
    fixture_close(&fixture);
}

/* Blanks leak only through the sides of cells, but ink holds together by their corners too. */
static void flood(Map *map, int col, int row, Region region)
{
    Region most = region == REGION_OUTSIDE ? REGION_BLANK : REGION_INK;
    uint8_t *line = map->at[row];
    int left = col, right = col, corner = region == REGION_COUNTED;
    if (line[col] > most)
        return;
    while (left > 0 && line[left - 1] <= most)
        left--;
    while (right <= COLS && line[right + 1] <= most)
        right++;
    memset(line + left, region, (size_t)right - left + 1);
    for (int y = int_max(row - 1, 0); y <= int_min(row + 1, ROWS + 1); y++)
        for (int x = int_max(left - corner, 0); x <= int_min(right + corner, COLS + 1); x++)
            if (map->at[y][x] <= most)
                flood(map, x, y, region);
}

static Map map_of(const Grid *grid)
{
    Map map = {0};
    for (int row = 0; row < ROWS; row++)
        for (int col = 0; col < COLS; col++)
            map.at[row + 1][col + 1] = grid_cell(grid, col, row)->glyph != ' ';
    flood(&map, 0, 0, REGION_OUTSIDE);
    return map;
}

static void check_one_piece(Fixture *fixture)
{
    Map map = map_of(&fixture->grid);
    int pieces = 0;
    for (int row = 1; row <= ROWS; row++) {
        for (int col = 1; col <= COLS; col++) {
            pieces += map.at[row][col] == REGION_INK;
            flood(&map, col, row, REGION_COUNTED);
        }
    }
    if (pieces != 1)
        reject(fixture, "it is not in one piece");
}

static void check_fills(Fixture *fixture)
{
    Map map = map_of(&fixture->grid);
    for (int row = 1; row <= ROWS; row++)
        for (int col = 1; col <= COLS; col++)
            if ((map.at[row][col - 1] == REGION_OUTSIDE ||
                 map.at[row][col + 1] == REGION_OUTSIDE) &&
                count_glyphs(&fixture->grid, (Rect){col - 1, row - 1, 1, 1}, u":;%"))
                reject(fixture, "a fill has no outline beside it");
}

/* Finds the cell in which a marker shows, for each of the feet. Those that others hide are tried
 * again. */
static void locate(Fixture *fixture, FootSet feet, Rect prints[FOOT_MAX])
{
    static const uint16_t MARKERS[FOOT_MAX + 1] = u"BEFGHKNPRSXZ2345";
    const Pose *pose = player_pose(fixture->player);
    const Rig *rig = &fixture->creature->rig;
    if (count_glyphs(&fixture->grid, whole(&fixture->grid), MARKERS))
        reject(fixture, "it has a glyph that would pass for a marker");
    for (FootSet before = 0; feet;) {
        if (feet == before)
            reject(fixture, "a planted foot is out of the picture");
        before = feet;
        OverlayItem items[FOOT_MAX];
        int count = 0;
        for (int foot = 0; foot < rig->foot_count; foot++) {
            vec3s at = pose->at[rig->feet[foot].joint];
            at.z = 0.01F * rig->hip_height;
            if (foot_in(feet, foot))
                items[count++] = (OverlayItem){OVERLAY_MARKER, at, .glyph = MARKERS[foot]};
        }
        fixture_draw(fixture, &(Shot){.plate = true, .overlay = &(Overlay){items, count, count}});
        for (int i = 0; i < COLS * ROWS; i++) {
            uint32_t glyph = fixture->grid.cells[i].glyph;
            for (int foot = 0; glyph != ' ' && foot < rig->foot_count; foot++)
                if (glyph == MARKERS[foot]) {
                    prints[foot] = (Rect){i % COLS, i / COLS, 1, 1};
                    feet &= (FootSet) ~(1U << foot);
                }
        }
    }
}

static int lowest_row(const Grid *grid, const uint16_t *glyphs, int least)
{
    int row = ROWS - 1;
    while (row >= 0 && count_glyphs(grid, (Rect){0, row, COLS, 1}, glyphs) < least)
        row--;
    return row;
}

/* End on, legs are moved apart by up to four columns. */
static void check_feet(Fixture *fixture)
{
    const Pose *pose = player_pose(fixture->player);
    const Rig *rig = &fixture->creature->rig;
    if (!stage_has_ground(pose->stage) || pose->stage == STAGE_SKY || !pose->contacts ||
        rig->foot_count == 0)
        return;
    int sole = lowest_row(&fixture->grid, NULL, 1);
    Rect prints[FOOT_MAX] = {0};
    locate(fixture, pose->contacts, prints);
    fixture_draw(fixture, &(Shot){.plate = true});
    for (int foot = 0; foot < rig->foot_count; foot++) {
        if (!foot_in(pose->contacts, foot))
            continue;
        Rect near = {prints[foot].col - 4, prints[foot].row - 1, 9, 3};
        if (!count_glyphs(&fixture->grid, grid_clip(&fixture->grid, near), NULL))
            reject(fixture, "a leg stops short of its footprint");
    }
    if (fixture->look.elevation > 0 || pose->stage == STAGE_TREADMILL)
        return;
    fixture->look.bare = false;
    fixture_draw(fixture, &(Shot){.plate = true});
    int ground = lowest_row(&fixture->grid, u"‾-", 8);
    bool edge_on = fabsf(sinf(pose->heading)) < 0.01F;
    if (edge_on ? sole != ground - 1 : sole < ground - 1)
        reject(fixture, "it does not stand on the ground");
}

/* The feet come last, since their check draws again. */
static void check_figure(Fixture *fixture)
{
    check_one_piece(fixture);
    if (fixture->look.style == STYLE_LINES)
        check_fills(fixture);
    check_feet(fixture);
}

START_TEST(a_figure_is_whole_outlined_and_on_the_ground)
{
    check_every_pose(_i, check_figure);
}
END_TEST

/* The share of the picture's height or width that the figure sweeps, drawn until that is enough. */
static float share_swept(Fixture *fixture, float enough)
{
    const Grid *grid = &fixture->grid;
    Extent ink = EXTENT_EMPTY;
    float share = 0;
    for (int moment = 0; moment < 12 && share < enough; moment++) {
        player_seek_strides(fixture->player, moment / 12.0);
        fixture_draw(fixture, &(Shot){.plate = true});
        for (int row = 0; row < grid->rows; row++)
            for (int col = 0; col < grid->cols; col++)
                if (grid_cell(grid, col, row)->glyph != ' ')
                    extent_take_in(&ink, vec((float)col, (float)row, 0), 0.5F, 0.5F);
        share = fmaxf((ink.right - ink.left) / (float)grid->cols,
                      (ink.bottom - ink.top) / (float)grid->rows);
    }
    return share;
}

START_TEST(a_figure_fills_the_picture_in_every_view)
{
    static const Rect SIZES[] = {{0, 0, COLS, ROWS}, {0, 0, 40, 14}, {0, 0, 132, 41}};
    Fixture fixture = fixture_open(load_nth(_i));
    fixture.look.bare = true;
    for (int motion = 0; motion < fixture.creature->motion_count; motion++) {
        for (int angle = 0; angle < FACINGS * VIEW_COUNT; angle++) {
            Rect size = SIZES[angle < FACINGS ? 0 : (angle + motion) % COUNT_OF(SIZES)];
            fixture_resize(&fixture, size.cols, size.rows, CHARSET_UNICODE, PALETTE_256);
            fixture_play(&fixture, &fixture.creature->motions[motion],
                         TAU * (float)angle / FACINGS);
            fixture.look.elevation = view_elevation((View)(angle / FACINGS));
            float share = share_swept(&fixture, 0.7F);
            ck_assert_msg(share >= 0.7F, "%s %s fills %.2f of %dx%d, facing %d in view %d",
                          fixture.creature->name, fixture.creature->motions[motion].name, share,
                          size.cols, size.rows, angle % FACINGS, angle / FACINGS);
        }
    }
    fixture_close(&fixture);
}
END_TEST

START_TEST(a_figure_is_drawn_in_every_style_view_and_facing)
{
    Fixture fixture = fixture_open(load_nth(_i));
    fixture.look.bare = true;
    for (int angle = 0; angle < FACINGS * VIEW_COUNT; angle++) {
        fixture_play(&fixture, fixture.creature->motions, TAU * (float)angle / FACINGS);
        fixture.look.elevation = view_elevation((View)(angle / FACINGS));
        for (int style = 0; style < STYLE_SHADED; style++) {
            fixture.look.style = (Style)style;
            fixture_draw(&fixture, NULL);
            if (count_glyphs(&fixture.grid, whole(&fixture.grid), NULL) <= 22)
                reject(&fixture, "it is all but blank");
        }
    }
    fixture_close(&fixture);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = suite_of("figure", &tests);
    check_set_max_msg_size(8192);
    tcase_add_loop_test(tests, a_figure_is_whole_outlined_and_on_the_ground, 0, count_built_in());
    tcase_add_loop_test(tests, a_figure_fills_the_picture_in_every_view, 0, count_built_in());
    tcase_add_loop_test(tests, a_figure_is_drawn_in_every_style_view_and_facing, 0,
                        count_built_in());
    return suite;
}
