/* Text, pens, and the fitting of lines. */
#include "render/fixture.h"
#include "render/line/painter.h"
#include "support/suite.h"

static void assert_row(const Grid *grid, int row, const uint16_t *glyphs)
{
    for (int col = 0; glyphs[col]; col++)
        ck_assert_msg(grid_cell(grid, col, row)->glyph == glyphs[col],
                      "column %d of row %d is U+%04X, not U+%04X", col, row,
                      grid_cell(grid, col, row)->glyph, glyphs[col]);
}

START_TEST(text_stays_text_within_the_charset)
{
    static const uint16_t *const SHOWN[] = {[CHARSET_ASCII] = u"a.+???b ",
                                            [CHARSET_VT100] = u"a·┌???b ",
                                            [CHARSET_UNICODE] = u"a·╭é??b "};
    Grid grid = grid_create(8, 1, (Charset)_i, PALETTE_NONE);
    ck_assert_int_eq(grid_text(&grid, 0, 0, 7, "a·┌é\033\377bc", (Pen){0}), 7);
    grid_put(&grid, 2, 0, _i == CHARSET_ASCII ? u'┌' : u'╭', (Pen){0});
    assert_row(&grid, 0, SHOWN[_i]);
    grid_destroy(&grid);
}
END_TEST

START_TEST(a_wide_character_is_whole_or_absent)
{
    Grid grid = grid_create(4, 1, CHARSET_UNICODE, PALETTE_NONE);
    ck_assert_int_eq(grid_text_width("鹿x"), 3);
    ck_assert_int_eq(grid_text(&grid, 0, 0, 3, "鹿鹿", (Pen){0}), 2);
    ck_assert_uint_eq(grid.cells[1].glyph, 0);
    grid_put(&grid, 1, 0, 'x', (Pen){0});
    assert_row(&grid, 0, u" x  ");
    grid_destroy(&grid);
}
END_TEST

/* From xterm's colour cube and its ramp of greys. */
static float luma_of(int colour)
{
    static const float LEVELS[] = {0, 95, 135, 175, 215, 255};
    if (colour >= 232)
        return (float)(8 + 10 * (colour - 232));
    colour -= 16;
    return 0.299F * LEVELS[colour / 36] + 0.587F * LEVELS[colour / 6 % 6] +
           0.114F * LEVELS[colour % 6];
}

START_TEST(every_colour_shows_on_black_and_on_white)
{
    Grid rich = {.palette = PALETTE_256}, plain = {.palette = PALETTE_8};
    uint32_t seed = 2;
    for (int trial = 0; trial < 2000; trial++) {
        uint32_t rgb = (uint32_t)random_below(&seed, 1 << 24);
        int colour = (int)grid_pen(&rich, rgb).foreground,
            basic = (int)grid_pen(&plain, rgb).foreground;
        ck_assert_msg(colour == 0 || (luma_of(colour) > 55 && luma_of(colour) < 210),
                      "#%06x gives %d", rgb, colour);
        ck_assert(basic < 7 && basic != 4);
    }
    ck_assert_int_eq(grid_pen(&rich, 0xAF875F).foreground, 137);
    ck_assert_int_eq(grid_pen(&rich, 0xFFFFFF).foreground, 0);
}
END_TEST

static const struct {
    float points[5][2];
    int count;
    const uint16_t *rows[3];
} LINES[] = {
    {{{1.5F, 0}, {1.5F, 3}}, 2, {u" │    ", u" │    ", u" │    "}},
    {{{0, 3}, {3, 0}}, 2, {u"  ╱   ", u" ╱    ", u"╱     "}},
    {{{0.2F, 1.5F}, {5.8F, 1.5F}}, 2, {u"      ", u"──────", u"      "}},
    {{{0, 0}, {6, 0}}, 2, {u"‾‾‾‾‾‾", u"      ", u"      "}},
    {{{0, 2}, {6, 2}}, 2, {u"      ", u"______", u"      "}},
    {{{0, 2}, {2, 2}, {3, 1}, {6, 1}}, 4, {u"   ___", u"__╱   ", u"      "}},
    {{{0.5F, 3}, {0.5F, 0.5F}, {5.5F, 0.5F}, {5.5F, 3}}, 4, {u"╭────╮", u"│    │", u"│    │"}},
    {{{0.5F, 1.5F}, {5.5F, 1.5F}, {0.5F, 1.5F}}, 3, {u"      ", u"──────", u"      "}},
};

START_TEST(a_line_is_spelt_in_glyphs_that_join)
{
    Grid grid = grid_create(6, 3, CHARSET_UNICODE, PALETTE_NONE);
    Canvas canvas = {.grid = &grid, .area = whole(&grid), .painter = lines_painter(grid.charset)};
    Paint paint = {0};
    LineVertex vertices[5];
    for (int i = 0; i < LINES[_i].count; i++)
        vertices[i] = (LineVertex){vec(LINES[_i].points[i][0], LINES[_i].points[i][1], 0), &paint};
    canvas.painter->line(&canvas, vertices, LINES[_i].count);
    for (int row = 0; row < 3; row++)
        assert_row(&grid, row, LINES[_i].rows[row]);
    grid_destroy(&grid);
}
END_TEST

START_TEST(the_far_side_of_a_dark_coat_is_never_the_foreground)
{
    Grid grid = grid_create(1, 1, CHARSET_UNICODE, PALETTE_256);
    for (uint32_t level = 0; level < 256; level += 5)
        ck_assert_uint_ne(canvas_paint(&(Canvas){.grid = &grid}, level * 0x010101, true).line, 0);
    grid_destroy(&grid);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = suite_of("glyphs", &tests);
    tcase_add_loop_test(tests, text_stays_text_within_the_charset, 0, CHARSET_UNICODE + 1);
    tcase_add_test(tests, a_wide_character_is_whole_or_absent);
    tcase_add_test(tests, every_colour_shows_on_black_and_on_white);
    tcase_add_loop_test(tests, a_line_is_spelt_in_glyphs_that_join, 0, COUNT_OF(LINES));
    tcase_add_test(tests, the_far_side_of_a_dark_coat_is_never_the_foreground);
    return suite;
}
