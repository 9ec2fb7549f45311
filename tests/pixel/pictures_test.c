/* PNGs, sheets and lit GIFs, read back by libpng and giflib. */
#include "config.h"

#include <gif_lib.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "export/picture/font.h"
#include "export/picture/picture.h"
#include "support/subject.h"

#ifdef HAVE_PNG
#include <png.h>

enum { WIDTH = 168, HEIGHT = 96 };

/* Each test runs in a process of its own, in an empty folder. */
static char folder[] = "pictures-XXXXXX";
static Subject elk;
static Export export;

static void set_up(void)
{
    elk = subject_create("elk", "trot");
    export = subject_export(&elk);
    export.settings.look.style = STYLE_PIXELS;
    export.palette = PALETTE_256;
    export.width = WIDTH;
    export.height = HEIGHT;
    ck_assert(mkdtemp(folder) && chdir(folder) == 0);
}

static void tear_down(void)
{
    subject_destroy(&elk);
    remove("a.png");
    remove("a.gif");
    ck_assert_msg(chdir("..") == 0 && rmdir(folder) == 0, "a stray file is left in %s", folder);
}

static void record(const char *path)
{
    Fault fault = {0};
    ck_assert_msg(export_record(&export, path, NULL, &fault), "%s", fault.text);
}

static Image record_png(void)
{
    record("a.png");
    png_image header = {.version = PNG_IMAGE_VERSION};
    ck_assert(png_image_begin_read_from_file(&header, "a.png"));
    header.format = PNG_FORMAT_RGBA;
    Image image = image_create((int)header.width, (int)header.height);
    ck_assert(png_image_finish_read(&header, NULL, image.pixels, 0, NULL));
    return image;
}

/* Its frames one under another, each as a browser shows it. */
static Image record_gif(void)
{
    record("a.gif");
    GifFileType *gif = DGifOpenFileName("a.gif", NULL);
    ck_assert(gif && DGifSlurp(gif) == GIF_OK && gif->SWidth == WIDTH && gif->SHeight == HEIGHT);
    Image strip = image_create(WIDTH, HEIGHT * gif->ImageCount),
          shown = image_create(WIDTH, HEIGHT);
    for (int frame = 0; frame < gif->ImageCount; frame++) {
        GraphicsControlBlock control;
        ck_assert(DGifSavedExtensionToGCB(gif, frame, &control) == GIF_OK);
        GifImageDesc box = gif->SavedImages[frame].ImageDesc;
        const GifColorType *colours = (box.ColorMap ? box.ColorMap : gif->SColorMap)->Colors;
        Image part = image_part(&shown, box.Left, box.Top, box.Width, box.Height);
        for (int i = 0; i < box.Width * box.Height; i++) {
            int index = gif->SavedImages[frame].RasterBits[i];
            if (index != control.TransparentColor)
                *image_pixel(&part, i % box.Width, i / box.Width) = (Rgba){
                    colours[index].Red, colours[index].Green, colours[index].Blue, UINT8_MAX};
        }
        Image place = image_part(&strip, 0, frame * HEIGHT, WIDTH, HEIGHT);
        image_copy(&place, &shown);
        if (control.DisposalMode == DISPOSE_BACKGROUND)
            image_fill(&part, (Rgba){0});
    }
    DGifCloseFile(gif, NULL);
    image_destroy(&shown);
    return strip;
}

/* Of a strip that runs either way. */
static Image frame_of(const Image *strip, int frame)
{
    int across = strip->width / WIDTH;
    return image_part(strip, frame % across * WIDTH, frame / across * HEIGHT, WIDTH, HEIGHT);
}

/* The mean, over channels and pixels, as they would be on black. */
static float difference(Image a, Image b)
{
    ck_assert(a.width == b.width && a.height == b.height);
    long sum = 0;
    for (int y = 0; y < a.height; y++) {
        for (int x = 0; x < a.width; x++) {
            Rgba p = *image_pixel(&a, x, y), q = *image_pixel(&b, x, y);
            sum += abs(p.r * p.a - q.r * q.a) + abs(p.g * p.a - q.g * q.a) +
                   abs(p.b * p.a - q.b * q.a);
        }
    }
    return (float)sum / (float)(3 * UINT8_MAX * a.width * a.height);
}

/* Records a PNG, and compares it. */
static float difference_from(Image image)
{
    Image other = record_png();
    float result = difference(image, other);
    image_destroy(&other);
    return result;
}

START_TEST(a_png_is_of_the_frame_in_any_style)
{
    export.settings.look.style = (Style)_i;
    Image first = record_png();
    ck_assert(first.width == WIDTH && first.height == HEIGHT && first.pixels[0].a == UINT8_MAX);
    ck_assert(difference_from(first) == 0);
    player_seek_strides(elk.player, 0.25);
    ck_assert_float_gt(difference_from(first), 0.3F);
    image_destroy(&first);
}
END_TEST

START_TEST(a_background_is_clear_or_of_its_colour)
{
    export.settings.look.style = (Style)_i;
    export.settings.look.bare = true;
    Image clear = record_png();
    export.settings.look.background = COLOUR_RGB | 0x336699;
    Image blue = record_png();
    Rgba wanted = rgba_of(0x336699);
    for (int x = 0; x < WIDTH / 10; x++)
        ck_assert(image_pixel(&clear, x, HEIGHT - 10)->a == 0 &&
                  !memcmp(image_pixel(&blue, x, HEIGHT - 10), &wanted, sizeof wanted));
    image_destroy(&clear);
    image_destroy(&blue);
}
END_TEST

START_TEST(sprites_go_round_without_a_jump)
{
    enum { FRAMES = 12 };
    export.sheet = export.settings.look.bare = true;
    export.settings.frames = FRAMES;
    Image sheet = record_png();
    ck_assert_int_eq(sheet.width * sheet.height, FRAMES * WIDTH * HEIGHT);
    float longest = 0;
    for (int i = 1; i < FRAMES; i++)
        longest = fmaxf(longest, difference(frame_of(&sheet, i - 1), frame_of(&sheet, i)));
    float seam = difference(frame_of(&sheet, FRAMES - 1), frame_of(&sheet, 0));
    ck_assert_msg(seam > 0.2F * longest && seam < 1.2F * longest, "%g against %g", seam, longest);
    player_seek_strides(elk.player, 1);
    ck_assert_float_lt(difference_from(sheet), 0.05F * longest);
    image_destroy(&sheet);
}
END_TEST

/* The cat's tail comes round only with every fourth pounce. */
START_TEST(a_few_sprites_are_of_one_stride)
{
    enum { FRAMES = 4 };
    subject_destroy(&elk);
    elk = subject_create("cat", "pounce");
    export.comparison = elk.comparison;
    export.player = elk.player;
    export.sheet = export.settings.look.bare = true;
    export.settings.frames = FRAMES;
    Image sheet = record_png();
    for (int i = 1; i < FRAMES; i++)
        ck_assert_float_gt(difference(frame_of(&sheet, 0), frame_of(&sheet, i)), 3);
    image_destroy(&sheet);
}
END_TEST

START_TEST(the_sprites_of_a_script_have_one_scale)
{
    static Script script;
    ck_assert(script_parse(&script, "stand 1, stot 3, stand 4", elk.creature,
                           &player_now(elk.player)->cue, &(Fault){0}));
    export.sheet = export.settings.look.bare = true;
    export.settings.frames = 8;
    int inked[2] = {0};
    player_perform(elk.player, &script);
    export.script_seconds = script.seconds;
    Image sheet = record_png();
    for (int i = 0; i < 2; i++) {
        Image cell = frame_of(&sheet, 3 * i);
        for (int pixel = 0; pixel < WIDTH * HEIGHT; pixel++)
            inked[i] += image_pixel(&cell, pixel % WIDTH, pixel / WIDTH)->a;
    }
    ck_assert_float_eq_tol((float)inked[1] / (float)inked[0], 1, 0.1F);
    image_destroy(&sheet);
}
END_TEST

START_TEST(a_sprite_stays_within_its_cell)
{
    enum { SIDE = 64 };
    static const char *const SUBJECTS[][2] = {{"horse", "gallop"},
                                              {"giraffe", "gallop"},
                                              {"cat", "gallop"},
                                              {"gull", "fly"},
                                              {"kangaroo", "hop"}};
    subject_destroy(&elk);
    elk = subject_create(SUBJECTS[_i][0], SUBJECTS[_i][1]);
    export = subject_export(&elk);
    export.settings.look.style = STYLE_PIXELS;
    export.palette = PALETTE_256;
    export.width = export.height = SIDE;
    export.sheet = export.settings.look.bare = true;
    export.settings.frames = 8;
    Image sheet = record_png();
    for (int y = 0; y < sheet.height; y++)
        for (int x = 0; x < sheet.width; x++)
            if ((x + 1) % SIDE < 2 || (y + 1) % SIDE < 2)
                ck_assert_msg(image_pixel(&sheet, x, y)->a < 32, "ink at %d, %d", x, y);
    image_destroy(&sheet);
}
END_TEST

START_TEST(both_lit_styles_record_the_picture_itself)
{
    Image pixels = record_png();
    export.settings.look.style = STYLE_SHADED;
    ck_assert(difference_from(pixels) == 0);
    image_destroy(&pixels);
}
END_TEST

START_TEST(a_plate_is_toned_and_shows_the_forces_if_asked)
{
    export.sheet = true;
    export.settings.frames = 4;
    Image plate = record_png();
    ck_assert_int_gt(plate.width * plate.height, 4 * WIDTH * HEIGHT);
    int coloured = 0;
    for (const Rgba *pixel = plate.pixels; pixel < image_pixel(&plate, 0, plate.height); pixel++)
        coloured += pixel->r < pixel->g || pixel->g < pixel->b || pixel->r > pixel->b + 60;
    ck_assert_int_eq(coloured, 0);
    player_seek(elk.player, 0);
    export.settings.force_plate = true;
    ck_assert_float_gt(difference_from(plate), 0);
    image_destroy(&plate);
}
END_TEST

static int light_in(const Image *image)
{
    int sum = 0;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            sum += image_pixel(image, x, y)->r;
    return sum;
}

START_TEST(a_plate_of_glyphs_is_printed_bolder_than_one_frame)
{
    export.settings.look.style = STYLE_LINES;
    export.width = 2 * FONT_COLS * export.cols;
    export.height = 2 * FONT_ROWS * export.rows;
    export.sheet = export.settings.look.bare = true;
    export.settings.frames = 1;
    export.settings.look.background = colour_nearest(PALETTE_RGB, 0);
    Image sprite = record_png();
    export.settings.look.bare = false;
    Image plate = record_png();
    int margin = (plate.width - sprite.width) / 2;
    Image frame = image_part(&plate, margin, margin, sprite.width, sprite.height);
    ck_assert_int_gt(light_in(&frame), 3 * light_in(&sprite) / 2);
    image_destroy(&sprite);
    image_destroy(&plate);
}
END_TEST

/* With transparency too, a later frame holds nothing of those before it. */
START_TEST(a_lit_gif_is_close_to_the_true_colours)
{
    export.settings.look.bare = _i;
    export.duration = 0.3;
    export.fps = 10;
    Image film = record_gif();
    ck_assert_int_eq(film.pixels[0].a, _i ? 0 : UINT8_MAX);
    player_seek(elk.player, 0.2);
    float error = difference_from(frame_of(&film, 2));
    ck_assert_float_lt(error, 3);
    ck_assert_float_gt(difference_from(frame_of(&film, 0)), 2 * error);
    image_destroy(&film);
}
END_TEST

START_TEST(a_gif_has_the_frames_and_the_start_that_are_asked_for)
{
    export.settings.look.bare = true;
    export.frames_given = export.settings.frames = 5;
    Image film = record_gif();
    ck_assert_int_eq(film.height, 5 * HEIGHT);
    player_seek_strides(elk.player, 0.4);
    export.frame_given = true;
    Image later = record_gif();
    ck_assert_float_lt(difference(frame_of(&later, 0), frame_of(&film, 2)), 0.5F);
    ck_assert_float_gt(difference(frame_of(&later, 0), frame_of(&film, 0)), 1.2F);
    image_destroy(&film);
    image_destroy(&later);
}
END_TEST

static Image painted(uint32_t glyph)
{
    Grid grid = grid_create(1, 1, CHARSET_UNICODE, PALETTE_NONE);
    Image image = image_create(2 * FONT_COLS, 2 * FONT_ROWS);
    SystemFont *font = system_font_create();
    grid.cells[0].glyph = glyph;
    paint_glyphs(&grid, &image, rgba_of(0), rgba_of(0xFFFFFF), font);
    system_font_destroy(font);
    grid_destroy(&grid);
    return image;
}

/* It is the system's letter, or where that has none an empty box. */
START_TEST(a_letter_beyond_ascii_is_no_question_mark)
{
    Image query = painted('?'), blank = painted(' ');
    for (const uint_least16_t *letter = u"éЖλ鹿"; *letter; letter++) {
        Image image = painted(*letter);
        ck_assert(difference(image, query) > 5 && difference(image, blank) > 5);
        image_destroy(&image);
    }
    image_destroy(&query);
    image_destroy(&blank);
}
END_TEST

START_TEST(a_small_picture_keeps_its_bars_or_is_refused)
{
    export.settings.look.style = _i ? STYLE_PIXELS : STYLE_LINES;
    export.settings.stepping = true;
    Image stepping = record_png();
    export.settings.figures = true;
    ck_assert_float_gt(difference_from(stepping), 0.3F);
    image_destroy(&stepping);
    Fault fault = {0};
    export.width = 100;
    ck_assert(!export_record(&export, "a.png", NULL, &fault) && fault.kind == FAULT_USAGE);
    assert_contains(fault.text, "--pixels 160x72");
}
END_TEST

START_TEST(a_size_past_the_limit_is_refused_before_any_file_is_made)
{
    Fault fault = {0};
    export.sheet = _i;
    export.width = _i ? 2000 : IMAGE_MAX_SIDE + 1;
    export.height = 2000;
    ck_assert(!export_record(&export, "a.png", NULL, &fault) && fault.kind == FAULT_USAGE);
    assert_contains(fault.text, "8192x8192");
    ck_assert(access("a.png", F_OK) != 0);
}
END_TEST

/* In a child, so that the limit on files does not stop the test's own reports. */
START_TEST(a_failed_write_keeps_the_old_png)
{
    FILE *file = fopen("a.png", "w+");
    fputs("old", file);
    fclose(file);
    int status = 0;
    if (fork() == 0) {
        Fault fault = {0};
        signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){2000, 2000});
        _exit(export_record(&export, "a.png", NULL, &fault) ? 0 : (int)fault.kind);
    }
    wait(&status);
    ck_assert(WIFEXITED(status) && WEXITSTATUS(status) == FAULT_INPUT);
    char text[8] = "";
    file = fopen("a.png", "r");
    ck_assert(fgets(text, sizeof text, file) && strcmp(text, "old") == 0);
    fclose(file);
}
END_TEST

static void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, a_png_is_of_the_frame_in_any_style, 0, STYLE_COUNT);
    tcase_add_loop_test(tests, a_background_is_clear_or_of_its_colour, 0, STYLE_COUNT);
    tcase_add_test(tests, sprites_go_round_without_a_jump);
    tcase_add_test(tests, the_sprites_of_a_script_have_one_scale);
    tcase_add_test(tests, a_few_sprites_are_of_one_stride);
    tcase_add_loop_test(tests, a_sprite_stays_within_its_cell, 0, 5);
    tcase_add_test(tests, both_lit_styles_record_the_picture_itself);
    tcase_add_test(tests, a_plate_is_toned_and_shows_the_forces_if_asked);
    tcase_add_test(tests, a_plate_of_glyphs_is_printed_bolder_than_one_frame);
    tcase_add_loop_test(tests, a_lit_gif_is_close_to_the_true_colours, 0, 2);
    tcase_add_test(tests, a_gif_has_the_frames_and_the_start_that_are_asked_for);
    tcase_add_test(tests, a_letter_beyond_ascii_is_no_question_mark);
    tcase_add_loop_test(tests, a_small_picture_keeps_its_bars_or_is_refused, 0, 2);
    tcase_add_loop_test(tests, a_size_past_the_limit_is_refused_before_any_file_is_made, 0, 2);
    tcase_add_test(tests, a_failed_write_keeps_the_old_png);
}

#else

START_TEST(a_png_is_refused_with_the_reason)
{
    Subject elk = subject_create("elk", NULL);
    Export export = subject_export(&elk);
    Fault fault = {0};
    ck_assert(!export_record(&export, "a.png", NULL, &fault));
    assert_contains(fault.text, "without libpng");
    subject_destroy(&elk);
}
END_TEST

static void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_png_is_refused_with_the_reason);
}

#endif

Suite *test_suite(void)
{
    TCase *tests;
    Suite *suite = suite_of("pictures", &tests);
    add_tests(tests);
    return suite;
}
