/* Sixel and kitty graphics, as a terminal that follows the specifications would show them. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "term/decoder.h"
#include "term/kitty.h"
#include "term/sixel.h"
#include "term/tiles.h"
#include "term/tty.h"

enum { COLS = 60, ROWS = 20, SCENE_ROWS = 8 /* at least, in step mode */ };

static const struct {
    ImageProtocol protocol;
    int colours;
    const char *replies;
    double error; /* the most that is allowed on average, in levels of 255 */
} TERMINALS[] = {
    {PROTOCOL_SIXEL, 256, "\033[6;13;6t\033[?1;0;1024S\033[?63;4c", 5},
    {PROTOCOL_KITTY, 0, "\033_Gi=1;OK\033\\\033[6;13;6t\033[?62;c", 2},
    {PROTOCOL_SIXEL, 16, "\033[6;13;6t\033[?1;0;16S\033[?63;4c", 20},
};

static Decoder decoder_for(int terminal)
{
    return (Decoder){.screen = image_create(COLS * CELL_WIDTH, ROWS * CELL_HEIGHT),
                     .sixel_colours = TERMINALS[terminal].colours};
}

static TtySetup setup_for(int terminal, Decoder *decoder)
{
    return (TtySetup){COLS, ROWS, .attributes = TERMINALS[terminal].replies,
                      .show_image = decoder_show, .context = decoder};
}

/* Over so many rows of cells. A pixel that either lacks counts as wholly wrong. */
static double mean_error(const Image *a, const Image *b, int rows)
{
    int count = a->width * rows * CELL_HEIGHT, sum = 0;
    for (const Rgba *p = a->pixels, *q = b->pixels; p < a->pixels + count; p++, q++)
        sum += p->a && q->a ? abs(p->r - q->r) + abs(p->g - q->g) + abs(p->b - q->b) : 3 * 255;
    return sum / 3.0 / count;
}

static int count_pixels(const Decoder *decoder)
{
    int count = 0;
    for (int i = 0; i < decoder->screen.width * decoder->screen.height; i++)
        count += decoder->screen.pixels[i].a != 0;
    return count;
}

START_TEST(what_is_encoded_is_what_is_shown)
{
    bool raw = _i == COUNT_OF(TERMINALS); /* kitty again */
    _i = raw ? 1 : _i;
    Grid grid = grid_create(COLS, ROWS, CHARSET_UNICODE, PALETTE_RGB);
    grid_set_graphics(
        &grid, (Graphics){TERMINALS[_i].protocol, CELL_WIDTH, CELL_HEIGHT, TERMINALS[_i].colours});
    Rect all = {0, 0, COLS, ROWS};
    Image image = grid_image(&grid, all);
    uint32_t seed = 1;
    for (int i = 0; i < image.width * image.height;) {
        Rgba colour = rgba_of(0x150B05U * (uint32_t)random_below(&seed, 12));
        for (int run = random_below(&seed, 9); run > 0 && i < image.width * image.height; run--)
            image.pixels[i++] = colour;
    }
    grid_show_image(&grid, all);

    ByteBuffer out = {0};
    Sixel *sixel = TERMINALS[_i].protocol == PROTOCOL_SIXEL ? sixel_create(&grid) : NULL;
    Kitty *kitty = kitty_create();
    kitty_set_raw(kitty, raw);
    if (sixel)
        sixel_encode(sixel, &grid, all, 1, &out);
    else
        kitty_encode(kitty, &grid, all, 1, 7, &out);
    *buffer_room(&out, 1) = '\0';
    Decoder decoder = decoder_for(_i);
    for (char *string = strtok(out.bytes, "\033"); string; string = strtok(NULL, "\033")) {
        decoder_show(&decoder, string, (VTermPos){0, 0});
        ck_assert_pstr_eq(strtok(NULL, "\033"), "\\");
    }
    ck_assert_double_lt(mean_error(&image, &decoder.screen, ROWS), 2);
    decoder_destroy(&decoder);
    kitty_destroy(kitty);
    sixel_destroy(sixel);
    free(out.bytes);
    grid_destroy(&grid);
}
END_TEST

/* Noise does not deflate, and a flat tile between two of it leaves a packet part full. */
START_TEST(a_busy_tile_does_not_overfill_a_packet)
{
    enum { PACKET = 400, MOVE = 10 };
    Grid grid = grid_create(COLS, ROWS, CHARSET_UNICODE, PALETTE_RGB);
    grid_set_graphics(&grid, (Graphics){PROTOCOL_KITTY, CELL_WIDTH, CELL_HEIGHT, 0});
    Rect all = {0, 0, COLS, ROWS};
    Image image = grid_image(&grid, all);
    uint32_t seed = 1;
    for (int i = 0; i < image.width * image.height; i++)
        image.pixels[i] = rgba_of(
            i % image.width / (16 * CELL_WIDTH) % 2 ? (uint32_t)random_below(&seed, 1 << 24) : 0);
    grid_show_image(&grid, all);
    setenv("TERM", "xterm-256color", 1);
    TermWriter writer = {controls_open(&(Fault){0}), .row = NOWHERE};
    ck_assert_ptr_nonnull(writer.controls);
    Tiles tiles = {0};
    for (int packets = 0, whole = false; !whole; packets++) {
        writer.out.size = 0;
        whole = tiles_update(&tiles, &grid, &writer, (Allowance){PACKET, 1});
        ck_assert_uint_le(writer.out.size, PACKET + MOVE);
        ck_assert_int_lt(packets, COLS * ROWS);
    }
    tiles_forget(&tiles, &writer.out);
    controls_close(writer.controls);
    free(writer.out.bytes);
    grid_destroy(&grid);
}
END_TEST

START_TEST(a_picture_reached_by_changes_is_the_one_that_is_printed)
{
    Decoder printed = decoder_for(_i), viewed = decoder_for(_i);
    Tty *tty = tty_start(setup_for(_i, &printed),
                         "amble -s pixels --step --frame 6 --print --size %dx%d", COLS, ROWS - 1);
    ck_assert_int_eq(tty_finish(tty), 0);
    tty_assert_restored(tty);
    tty_close(tty);

    tty = tty_start(setup_for(_i, &viewed), "amble -s pixels --step --frame 5");
    TTY_AWAIT(tty, viewed.images > 0);
    tty_ask(tty, "t", "Tuning");
    tty_ask(tty, "t.", "frame 6/24");
    TTY_AWAIT(tty, mean_error(&printed.screen, &viewed.screen, SCENE_ROWS) < TERMINALS[_i].error);
    tty_quit(tty);
    decoder_destroy(&printed);
    decoder_destroy(&viewed);
}
END_TEST

/* A sixel image goes when the screen is cleared; a kitty image has to be deleted. */
static bool is_wiped(const Tty *tty, size_t since)
{
    const char *clear = strstr(tty->output + since, "\033[2J");
    const Decoder *decoder = tty->setup.context;
    return decoder->sixel_colours ? clear && !strstr(clear, "\033P") : count_pixels(decoder) == 0;
}

/* q, Ctrl-C, Ctrl-Z, the next style, and a resize. */
static const char *const PARTINGS[] = {"q", "\003", "\032", "s", NULL};

START_TEST(no_image_is_left_behind)
{
    Decoder decoder = decoder_for(_i % 2);
    Tty *tty = tty_start(setup_for(_i % 2, &decoder), "env PS1='ready> ' sh -i");
    tty_expect(tty, "ready>");
    tty_type(tty, "amble -s pixels --step\n");
    TTY_AWAIT(tty, count_pixels(&decoder) > decoder.screen.width * SCENE_ROWS * CELL_HEIGHT);
    size_t size = tty->size;
    if (PARTINGS[_i / 2]) {
        tty_type(tty, PARTINGS[_i / 2]);
        TTY_AWAIT(tty, is_wiped(tty, size));
        /* A job that stops after its shell has gone is never woken. */
        if (*PARTINGS[_i / 2] == '\032')
            tty_expect(tty, "Stopped");
    } else {
        tty_resize(tty, COLS / 2, ROWS);
        TTY_AWAIT(tty, strstr(tty->output + size, "\033[2J"));
        ck_assert(decoder.sixel_colours ||
                  !image_pixel(&decoder.screen, decoder.screen.width - 1, 0)->a);
    }
    tty_close(tty);
    decoder_destroy(&decoder);
}
END_TEST

START_TEST(on_a_slow_link_keys_come_before_the_picture)
{
    Decoder decoder = decoder_for(_i);
    TtySetup setup = setup_for(_i, &decoder);
    setup.bytes_a_second = 7000;
    Tty *tty = tty_start(setup, "amble -s pixels --fps 5");
    TTY_AWAIT(tty, decoder.images > 10);
    size_t shown = tty->shown;
    tty_ask(tty, "2", "trot");
    ck_assert_uint_lt(tty->shown - shown, 12000); /* a fine picture is over 40,000 */
    tty_quit(tty);
    decoder_destroy(&decoder);
}
END_TEST

START_TEST(a_terminal_with_no_images_gets_cells_and_a_word)
{
    Decoder decoder = decoder_for(0);
    Tty *tty = tty_start((TtySetup){.cols = 120, .show_image = decoder_show, .context = &decoder},
                         "amble -s pixels --step");
    tty_expect(tty, "neither sixel nor kitty");
    tty_expect(tty, "q quit");
    VTermColor sky = tty_cell(tty, 0, 0).bg;
    ck_assert(!VTERM_COLOR_IS_DEFAULT_BG(&sky) && decoder.images == 0);
    tty_quit(tty);
    decoder_destroy(&decoder);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = tty_suite("images", &tests);
    tcase_add_loop_test(tests, what_is_encoded_is_what_is_shown, 0, COUNT_OF(TERMINALS) + 1);
    tcase_add_test(tests, a_busy_tile_does_not_overfill_a_packet);
    tcase_add_loop_test(tests, a_picture_reached_by_changes_is_the_one_that_is_printed, 0,
                        COUNT_OF(TERMINALS));
    tcase_add_loop_test(tests, no_image_is_left_behind, 0, 2 * COUNT_OF(PARTINGS));
    tcase_add_loop_test(tests, on_a_slow_link_keys_come_before_the_picture, 0, 2);
    tcase_add_test(tests, a_terminal_with_no_images_gets_cells_and_a_word);
    return suite;
}
