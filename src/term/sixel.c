/* A sixel is a column of six pixels, each inked or not. An image is sent in bands of that height,
 * and a band once for each of its colours, with run lengths. There is no dither, which would break
 * the runs. A terminal may keep colours apart for each image, so each defines those that it uses.
 */
#include "term/sixel.h"

#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "base/memory.h"
#include "render/quantiser.h"

/* xterm cuts off an image at 1,000 pixels a side. */
enum { BAND = 6, SIDE_MAX = 1000, GAP_CELLS = 3, COLOURS = QUANTISER_MAX_COLOURS };

/* What one colour inks of a band, so far. The text is never longer than its columns. */
typedef struct ColourBand {
    int size, columns;
    int last_place, last_sixel, last_count; /* the last run, which may yet grow */
    bool defined;
} ColourBand;

typedef struct RepeatPrefix {
    char text[6];
    uint8_t length, sixels; /* that follow it */
} RepeatPrefix;

struct Sixel {
    Quantiser *quantiser;
    RepeatPrefix prefixes[SIDE_MAX + 1];
    ColourBand layers[COLOURS];
    char texts[COLOURS][SIDE_MAX + sizeof(RepeatPrefix)];
};

static char *put_number(char *out, char before, int number)
{
    *out++ = before;
    for (int place = number > 999  ? 1000
                     : number > 99 ? 100
                     : number > 9  ? 10
                                   : 1;
         place > 1; place /= 10)
        *out++ = (char)('0' + number / place % 10);
    *out++ = (char)('0' + number % 10);
    return out;
}

Sixel *sixel_create(const Grid *grid)
{
    Sixel *sixel = allocate(1, sizeof *sixel);
    sixel->quantiser = quantiser_create();
    quantiser_count(sixel->quantiser, &grid->image);
    quantiser_choose(sixel->quantiser, grid->graphics.colours);
    for (int count = 0; count <= SIDE_MAX; count++) {
        RepeatPrefix *prefix = &sixel->prefixes[count];
        prefix->sixels = count > 3 ? 1 : (uint8_t)count;
        if (count > 3)
            prefix->length = (uint8_t)(put_number(prefix->text, '!', count) - prefix->text);
    }
    return sixel;
}

void sixel_destroy(Sixel *sixel)
{
    if (sixel)
        quantiser_destroy(sixel->quantiser);
    free(sixel);
}

int sixel_misses(const Sixel *sixel)
{
    return quantiser_misses(sixel->quantiser);
}

/* Runs are short and of any length, so it is quicker to write too much than to branch. */
static char *put_run(const Sixel *sixel, char *out, int bits, int count)
{
    RepeatPrefix prefix = sixel->prefixes[count];
    memcpy(out, &prefix, sizeof prefix);
    memset(out + prefix.length, '?' + bits, 4);
    return out + prefix.length + prefix.sixels;
}

static char *put_definition(char *out, Rgba colour)
{
    out = put_number(out, ';', 2);
    const uint8_t levels[] = {colour.r, colour.g, colour.b};
    for (int i = 0; i < COUNT_OF(levels); i++)
        out = put_number(out, ';', (levels[i] * 100 + 127) / 255);
    return out;
}

/* Leaves the layer empty. */
static void put_layer(Sixel *sixel, int colour, ByteBuffer *buffer)
{
    ColourBand *layer = &sixel->layers[colour];
    char *out = put_number(buffer_room(buffer, SIDE_MAX + 32), '#', colour);
    if (!layer->defined) /* in xterm, to define a colour is not to select it */
        out = put_number(put_definition(out, quantiser_palette(sixel->quantiser)[colour]), '#',
                         colour);
    memcpy(out, sixel->texts[colour], (size_t)layer->size);
    out += layer->size;
    *out++ = '$';
    buffer->size = (size_t)(out - buffer->bytes);
    *layer = (ColourBand){.defined = true};
}

static void ink(Sixel *sixel, int colour, int bits, int x, int count)
{
    ColourBand *layer = &sixel->layers[colour];
    int gap = x - layer->columns, grows = !gap & (bits == layer->last_sixel);
    char *text = sixel->texts[colour];
    char *out = put_run(sixel, text + (grows ? layer->last_place : layer->size), 0, gap);
    layer->last_place = (int)(out - text);
    layer->last_sixel = bits;
    layer->last_count = count + grows * layer->last_count;
    layer->size = (int)(put_run(sixel, out, bits, layer->last_count) - text);
    layer->columns = x + count;
}

/* A column has a byte for the colour of each line, the top one lowest. */
static int lines_of_colour(uint64_t column, int colour)
{
    const uint64_t ones = 0x010101010101, low = 0x7F * ones;
    uint64_t differences = column ^ (uint64_t)colour * ones;
    uint64_t same = ~(((differences & low) + low) | differences) >> 7 & ones;
    return (int)(same * 0x0102040810204080 >> 56); /* which gathers a bit from each byte */
}

static void put_band(Sixel *sixel, const uint64_t *columns, int width, int lines, ByteBuffer *out)
{
    for (int x = 0, end = 1; x < width; x = end++) {
        while (end < width && columns[end] == columns[x])
            end++;
        for (int left = (1 << lines) - 1, bits; left; left -= bits) {
            int colour = columns[x] >> 8 * __builtin_ctz((unsigned)left) & 255;
            bits = left & lines_of_colour(columns[x], colour);
            ink(sixel, colour, bits, x, end - x);
        }
    }
    for (int colour = 0; colour < COLOURS; colour++)
        if (sixel->layers[colour].size)
            put_layer(sixel, colour, out);
    out->bytes[out->size - 1] = '-';
}

/* The rendered pixel that a pixel of the terminal shows, along one axis. */
static int source_of(int place, int cell_size, int rendered_cell_size, int scale, int limit)
{
    int source = place * rendered_cell_size / cell_size;
    return int_min(source - source % scale + scale / 2, limit - 1);
}

void sixel_encode(Sixel *sixel, const Grid *grid, Rect area, int scale, ByteBuffer *out)
{
    Graphics screen = grid->graphics;
    int width = area.cols * screen.cell_width, height = area.rows * screen.cell_height;
    int sources[SIDE_MAX] = {0};
    for (int x = 0; x < width; x++)
        sources[x] = source_of(area.col * screen.cell_width + x, screen.cell_width,
                               grid->cell_width, scale, grid->image.width);
    for (int colour = 0; colour < COLOURS; colour++)
        sixel->layers[colour].defined = false;

    /* Square pixels, and those not inked are left as they were. */
    buffer_format(out, "\033P0;1q\"1;1;%d;%d", width, height);
    bool as_rendered = scale == 1 && screen.cell_width == grid->cell_width;
    uint64_t columns[SIDE_MAX];
    for (int y = 0; y < height; y++) {
        int source = source_of(area.row * screen.cell_height + y, screen.cell_height,
                               grid->cell_height, scale, grid->image.height);
        Rgba line[SIDE_MAX];
        const Rgba *pixels = image_pixel(&grid->image, 0, source);
        for (int x = 0; x < width && !as_rendered; x++)
            line[x] = pixels[sources[x]];
        uint8_t colours[SIDE_MAX];
        quantiser_map(sixel->quantiser, as_rendered ? pixels + sources[0] : line, width, colours);
        int place = y % BAND;
        for (int x = 0; x < width; x++)
            columns[x] = (place ? columns[x] : 0) | (uint64_t)colours[x] << 8 * place;
        if (place == BAND - 1 || y == height - 1)
            put_band(sixel, columns, width, place + 1, out);
    }
    out->size--; /* a last new line might scroll the screen */
    buffer_text(out, "\033\\");
}

/* How many of the row's cells are due, or -1 if any is not an image cell. */
static int count_due(const Grid *grid, const bool *due, Rect span)
{
    int count = 0, first = span.row * grid->cols + span.col;
    for (int i = first; i < first + span.cols; i++) {
        if (!(grid->cells[i].pen.attributes & CELL_IMAGE))
            return -1;
        count += due[i];
    }
    return count;
}

Rect sixel_area(const Grid *grid, const bool *due, Rect within)
{
    int most_cols = int_min(within.cols, SIDE_MAX / grid->graphics.cell_width);
    int most_rows = int_min(within.rows, SIDE_MAX / grid->graphics.cell_height);
    Rect area = {within.col, within.row, 1, 1};
    for (int cols = 2; cols <= most_cols && cols <= area.cols + GAP_CELLS; cols++) {
        int count = count_due(grid, due, (Rect){area.col + cols - 1, area.row, 1, 1});
        if (count < 0)
            break;
        area.cols = count ? cols : area.cols;
    }
    while (area.rows < most_rows &&
           4 * count_due(grid, due, (Rect){area.col, area.row + area.rows, area.cols, 1}) >=
               3 * area.cols)
        area.rows++;
    return area;
}
