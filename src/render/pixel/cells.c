/* A glyph parts a cell's samples in two, and the best leaves least variance about the two means.
 * Only blocks that every font has are tried, and never the full block, which many draw short.
 * Colours are rounded, and faint edges dropped, so that a cell changes seldom and is cheap to send.
 */
#include "render/pixel/cells.h"

#include <cglm/struct/vec2.h>

#include "anim/maths.h"
#include "base/memory.h"

enum { ACROSS = CELL_SAMPLES_ACROSS, DOWN = CELL_SAMPLES_DOWN, SAMPLES = ACROSS * DOWN };

/* In squared levels a sample: an edge that explains less than this is left out. */
static const float FAINT = 30;

typedef float Sum __attribute__((vector_size(4 * sizeof(float))));

/* The sums of the samples above and to the left of each corner. */
typedef struct SummedArea {
    Sum at[DOWN + 1][ACROSS + 1];
    Sum samples[SAMPLES]; /* premultiplied */
} SummedArea;

/* A glyph's ink is one rectangle of samples, or that and the opposite quadrant. */
static const struct {
    uint16_t glyph;
    uint8_t left, top, right, bottom;
} BLOCKS[] = {
    {u'▄', 0, 4, 4, 8}, {u'▌', 0, 0, 2, 8}, {u'▂', 0, 6, 4, 8}, {u'▆', 0, 2, 4, 8},
    {u'▁', 0, 7, 4, 8}, {u'▃', 0, 5, 4, 8}, {u'▅', 0, 3, 4, 8}, {u'▇', 0, 1, 4, 8},
    {u'▎', 0, 0, 1, 8}, {u'▊', 0, 0, 3, 8}, {u'▘', 0, 0, 2, 4}, {u'▝', 2, 0, 4, 4},
    {u'▖', 0, 4, 2, 8}, {u'▗', 2, 4, 4, 8}, {u'▚', 0, 0, 2, 4},
};

static void sum_cell(const Image *image, int col, int row, SummedArea *sums)
{
    for (int y = 0; y < DOWN; y++) {
        const Rgba *pixel = image_pixel(image, col * ACROSS, row * DOWN + y);
        Sum run = {0};
        for (int x = 0; x < ACROSS; x++, pixel++) {
            run += sums->samples[y * ACROSS + x] =
                (Sum){pixel->r, pixel->g, pixel->b, 255} * ((float)pixel->a / 255);
            sums->at[y + 1][x + 1] = sums->at[y][x + 1] + run;
        }
    }
}

static Sum sum_within(const SummedArea *sums, int left, int top, int right, int bottom)
{
    return sums->at[bottom][right] - sums->at[top][right] - sums->at[bottom][left] +
           sums->at[top][left];
}

static float weigh(Sum squares)
{
    Sum weighed = squares * (Sum){1, 1.4F, 0.6F, 3};
    return weighed[0] + weighed[1] + weighed[2] + weighed[3];
}

/* No block explains more than this. */
static float variance(const SummedArea *sums, Sum mean)
{
    Sum squares = {0};
    for (int i = 0; i < SAMPLES; i++)
        squares += (sums->samples[i] - mean) * (sums->samples[i] - mean);
    return weigh(squares) / SAMPLES;
}

typedef struct Fit {
    uint32_t glyph;
    Sum ink, paper; /* means */
    float gain;
} Fit;

static Fit try_block(const SummedArea *sums, int block)
{
    int left = BLOCKS[block].left, top = BLOCKS[block].top, right = BLOCKS[block].right,
        bottom = BLOCKS[block].bottom;
    Sum ink = sum_within(sums, left, top, right, bottom);
    float count = (float)((right - left) * (bottom - top));
    if (BLOCKS[block].glyph == u'▚') {
        ink += sum_within(sums, right, bottom, ACROSS, DOWN);
        count *= 2;
    }
    Fit fit = {BLOCKS[block].glyph, ink / count, (sums->at[DOWN][ACROSS] - ink) / (SAMPLES - count),
               0};
    Sum step = fit.ink - fit.paper;
    fit.gain = weigh(step * step) * count * (SAMPLES - count) / (SAMPLES * SAMPLES);
    return fit;
}

/* How badly `b` stands for `a`. xterm's dark colours are all either grey or garish, and a picture
 * reads better too strong than drained, or in the wrong hue. */
static float difference(Sum a, Sum b)
{
    Sum step = a - b;
    float light = 0.3F * step[0] + 0.55F * step[1] + 0.15F * step[2];
    vec2s one = {{a[0] - a[1], (a[0] + a[1]) / 2 - a[2]}},
          other = {{b[0] - b[1], (b[0] + b[1]) / 2 - b[2]}};
    float wanted = glms_vec2_norm(one), given = glms_vec2_norm(other), chroma = given - wanted;
    float cosine = given > 0 ? glms_vec2_dot(one, other) / (wanted * given + 1e-6F) : 1;
    return light * light + (chroma > 0 ? 0.25F : 0.9F) * chroma * chroma +
           3.0F * wanted * wanted * (1 - cosine);
}

/* The best of the grey, and the corners of xterm's cube, that lie round the colour. */
static Colour nearest_of_256(Sum colour)
{
    static const float LEVELS[] = {0, 95, 135, 175, 215, 255};
    /* Its darkest brown is quite light, but is better for a dark one than a grey would be. */
    if (colour[0] > 50 && colour[0] < 125 && colour[0] > 1.15F * colour[1] &&
        colour[0] > 1.5F * colour[2])
        colour *= glm_min(125 / colour[0], 1.8F);
    int low[3], grey = (int)glm_clamp(
                    (0.3F * colour[0] + 0.55F * colour[1] + 0.15F * colour[2] - 3) / 10, 0, 23);
    for (int i = 0; i < 3; i++)
        low[i] = int_min(int_max((int)colour[i] - 55, 0) / 40, 4);
    int best = 232 + grey;
    float least = difference(colour, (Sum){1, 1, 1} * (float)(8 + 10 * grey));
    bool faint = fabsf(colour[0] - colour[1]) + fabsf(colour[1] - colour[2]) < 22;
    for (int corner = 0; corner < 8 && !faint; corner++) {
        int red = low[0] + (corner >> 2), green = low[1] + (corner >> 1 & 1),
            blue = low[2] + (corner & 1);
        float error = difference(colour, (Sum){LEVELS[red], LEVELS[green], LEVELS[blue]});
        best = error < least ? 16 + 36 * red + 6 * green + blue : best;
        least = glm_min(error, least);
    }
    return (Colour)best;
}

/* 0, the terminal's own, where it is mostly transparent. */
static Colour colour_of(Sum mean, Palette palette)
{
    if (mean[3] < 100)
        return 0;
    if (palette == PALETTE_256)
        return nearest_of_256(mean * (255 / mean[3]));
    uint32_t rgb = 0;
    for (int i = 0; i < 3; i++) {
        int level = (int)(mean[i] * 255 / mean[3] / 3 + 0.5F) * 3;
        rgb = rgb << 8 | (uint32_t)level;
    }
    return colour_nearest(palette, rgb);
}

/* The glyph whose ink is that one's paper, or the nearest to it that fonts have. */
static uint32_t inverse_of(uint32_t glyph)
{
    static const uint_least16_t PAIRS[] = u"▄▀▌▐▂▀▆▔▁▀▃▀▅▀▇▔▎▐▊▕▘▟▝▙▖▜▗▛▚▞";
    int i = 0;
    while (PAIRS[i] != glyph)
        i += 2;
    return PAIRS[i + 1];
}

/* A side's mean is muddied by the samples that straddle the edge, and would put a halo round it.
 * This is the sample that is most like that mean would be without them. */
static Sum purest(const Sum samples[SAMPLES], Sum mean, Sum other, float push)
{
    Sum wanted = mean + push * (mean - other), best = mean;
    float least = INFINITY;
    for (int i = 0; i < SAMPLES; i++) {
        Sum step = samples[i] - wanted;
        step *= step;
        float error = step[0] + step[1] + step[2] + step[3];
        best = error < least ? samples[i] : best;
        least = glm_min(error, least);
    }
    return best;
}

static Cell fit_cell(const SummedArea *sums, const Grid *grid)
{
    Sum mean = sums->at[DOWN][ACROSS] / (float)SAMPLES;
    Fit best = {' ', mean, mean, FAINT};
    bool edged = grid->charset == CHARSET_UNICODE && variance(sums, mean) > FAINT;
    for (int block = 0; edged && block < COUNT_OF(BLOCKS); block++) {
        Fit fit = try_block(sums, block);
        if (fit.gain > best.gain)
            best = fit;
    }
    if (best.glyph != ' ') {
        float push = grid->palette == PALETTE_RGB ? 0.15F : 0.35F;
        best = (Fit){best.glyph, purest(sums->samples, best.ink, best.paper, push),
                     purest(sums->samples, best.paper, best.ink, push), best.gain};
    }
    Colour ink = colour_of(best.ink, grid->palette), paper = colour_of(best.paper, grid->palette);
    if (ink == paper)
        return (Cell){' ', {.background = paper}};
    if (!ink)
        return (Cell){inverse_of(best.glyph), {.foreground = paper}};
    return (Cell){best.glyph, {.foreground = ink, .background = paper}};
}

void cells_fit_row(const Image *image, int row, Grid *grid, Rect area)
{
    SummedArea sums = {0};
    for (int col = 0; col < area.cols; col++) {
        sum_cell(image, col, row, &sums);
        *grid_cell(grid, area.col + col, area.row + row) = fit_cell(&sums, grid);
    }
}
