/* An endlessly looping GIF. Its palette is made from the first frame, and
 * again whenever that no longer serves, as after a cut. The gradients of scenery are
 * dithered in a fixed pattern, so that what stands still is not sent again. */
#include "config.h"

#include "export/recorder.h"

#ifdef HAVE_CGIF

#include <cgif.h>
#include <math.h>
#include <stdlib.h>

#include "base/integer.h"
#include "base/lazy.h"
#include "base/memory.h"
#include "render/quantiser.h"

#define cgif_newgif LAZY(CGIF_SONAME, cgif_newgif)
#define cgif_addframe LAZY(CGIF_SONAME, cgif_addframe)
#define cgif_close LAZY(CGIF_SONAME, cgif_close)

/* The first colour is kept for a transparent ground, and cgif needs one more for what is unchanged.
 */
enum { COLOURS = 256, CLEAR = 0 };

/* Browsers play anything shorter than this, in hundredths of a second, at ten. */
enum { SHORTEST_DELAY = 2 };

/* A pixel is missed if its channels are this far in all from its colour in the palette. A palette
 * is given up when it misses twice as many as it did at first, and a thousandth of the picture
 * more. */
enum { MISS = 18, PIXELS_TO_A_MISS = 1000 };

typedef struct Gif {
    const Reel *reel;
    CGIF *encoder; /* begun with the first frame, which gives the palette */
    Quantiser *quantiser;
    uint8_t palette[COLOURS][3];
    int colours, palettes, most_misses;
    bool failed;
    Rgba *row;
    uint8_t *indices;
} Gif;

/* cgif is never told of an error, which stays on the stream for the caller. */
static int write_bytes(void *out, const uint8_t *bytes, const size_t size)
{
    fwrite(bytes, 1, size, out);
    return 0;
}

static void *begin(const Reel *reel)
{
    size_t width = (size_t)reel->image->width;
    Gif *gif = allocate(1, sizeof *gif);
    *gif = (Gif){reel, .quantiser = quantiser_create(), .row = allocate(width, sizeof(Rgba)),
                 .indices = allocate(width, (size_t)reel->image->height)};
    return gif;
}

/* Glyphs may come in any of these later on. */
static void count_terminal_colours(Quantiser *quantiser)
{
    for (Colour colour = COLOUR_BLACK; colour < COLOURS; colour++) {
        Rgba pixel = rgba_of(colour_to_rgb(colour, 0));
        quantiser_count(quantiser, &(Image){&pixel, 1, 1, 1});
    }
}

static void choose_palette(Gif *gif)
{
    if (!gif->reel->lit)
        count_terminal_colours(gif->quantiser);
    quantiser_count(gif->quantiser, gif->reel->image);
    gif->colours = 1 + quantiser_choose(gif->quantiser, COLOURS - 2);
    for (int i = 1; i < gif->colours; i++) {
        Rgba colour = quantiser_palette(gif->quantiser)[i - 1];
        gif->palette[i][0] = colour.r;
        gif->palette[i][1] = colour.g;
        gif->palette[i][2] = colour.b;
    }
    gif->palettes++;
}

static uint8_t nudged(uint8_t level, int by)
{
    return (uint8_t)int_min(int_max(level + by, 0), UINT8_MAX);
}

static bool is_missed(Rgba pixel, const uint8_t colour[3])
{
    return abs(colour[0] - pixel.r) + abs(colour[1] - pixel.g) + abs(colour[2] - pixel.b) > MISS;
}

/* Returns how many pixels it missed. */
static int map_frame(Gif *gif)
{
    static const int8_t BAYER[4][4] = {
        {-4, 0, -3, 1}, {2, -2, 3, -1}, {-2, 2, -3, 1}, {4, 0, 3, -1}};
    const Image *image = gif->reel->image;
    int misses = 0;
    for (int y = 0; y < image->height; y++) {
        const Rgba *pixels = image_pixel(image, 0, y);
        uint8_t *indices = gif->indices + (size_t)y * (size_t)image->width;
        for (int x = 0; x < image->width; x++) {
            int by = gif->reel->dithered ? BAYER[y % 4][x % 4] : 0;
            gif->row[x] = (Rgba){nudged(pixels[x].r, by), nudged(pixels[x].g, by),
                                 nudged(pixels[x].b, by), UINT8_MAX};
        }
        quantiser_map(gif->quantiser, gif->row, image->width, indices);
        for (int x = 0; x < image->width; x++) {
            indices[x] = pixels[x].a > UINT8_MAX / 2 ? (uint8_t)(indices[x] + 1) : CLEAR;
            misses += indices[x] != CLEAR && is_missed(pixels[x], gif->palette[indices[x]]);
        }
    }
    return misses;
}

static CGIF *begin_encoder(Gif *gif)
{
    const Reel *reel = gif->reel;
    return cgif_newgif(&(CGIF_Config){
        .pGlobalPalette = (uint8_t *)gif->palette,
        .numGlobalPaletteEntries = (uint16_t)gif->colours,
        .attrFlags = CGIF_ATTR_IS_ANIMATED | (reel->transparent ? CGIF_ATTR_HAS_TRANSPARENCY : 0),
        .numLoops = CGIF_INFINITE_LOOP,
        .width = (uint16_t)reel->image->width,
        .height = (uint16_t)reel->image->height,
        .pWriteFn = write_bytes,
        .pContext = reel->out,
    });
}

/* Each frame's end is rounded, not its length, so the errors do not add up. */
static void add_frame(void *state, double from, double to)
{
    Gif *gif = state;
    const Image *image = gif->reel->image;
    if (!gif->palettes || map_frame(gif) > gif->most_misses) {
        choose_palette(gif);
        gif->most_misses = 2 * map_frame(gif) + image->width * image->height / PIXELS_TO_A_MISS;
    }
    if (!gif->encoder && !gif->failed)
        gif->failed = !(gif->encoder = begin_encoder(gif));
    double delay = fmax(round(100 * to) - round(100 * from), SHORTEST_DELAY);
    CGIF_FrameConfig frame = {
        .pImageData = gif->indices,
        .pLocalPalette = (uint8_t *)gif->palette,
        .numLocalPaletteEntries = (uint16_t)gif->colours,
        .attrFlags = gif->palettes > 1 ? CGIF_FRAME_ATTR_USE_LOCAL_TABLE : 0,
        .genFlags =
            CGIF_FRAME_GEN_USE_DIFF_WINDOW | (gif->reel->lit ? CGIF_FRAME_GEN_USE_TRANSPARENCY : 0),
        .delay = (uint16_t)fmin(delay, UINT16_MAX),
    };
    if (gif->encoder)
        cgif_addframe(gif->encoder, &frame); /* a failure is reported again on closing */
}

static bool end(void *state)
{
    Gif *gif = state;
    bool whole = gif->encoder && cgif_close(gif->encoder) == CGIF_OK;
    quantiser_destroy(gif->quantiser);
    free(gif->row);
    free(gif->indices);
    free(gif);
    return whole;
}

const Recorder gif_recorder = {100.0 / SHORTEST_DELAY, begin, add_frame, end};

#else

const Recorder gif_recorder = {0};

#endif
