/* The image is compared cell by cell with what was sent. A sixel image paints over the screen, so
 * any rectangle of changed cells can be sent. A kitty image is an object, so the screen is covered
 * by fixed tiles, and each that has changed is replaced. */
#include "term/tiles.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "base/memory.h"

enum { TILE_COLS = 8, TILE_ROWS = 2 };

/* The change in a pixel that is let pass in the finest picture, in levels of 255. */
static const float TOLERANCE = 3;
/* About the most that a pixel takes. */
static const float PIXEL_BYTES = 1.5F;
/* A packet with so much room for each pixel would hold what changes, uncompressed. */
enum { AMPLE_PIXEL_BYTES = 2 };
/* Colours that the palette may come to lack, before it is made afresh. */
enum { MOST_MISSES = 32 };

void tiles_forget(Tiles *tiles, ByteBuffer *out)
{
    if (tiles->kitty)
        kitty_delete(0, out);
    kitty_destroy(tiles->kitty);
    sixel_destroy(tiles->sixel);
    image_destroy(&tiles->shown);
    free(tiles->scales);
    free(tiles->due);
    *tiles = (Tiles){0};
}

/* A sixel image that reaches the last row scrolls the screen, so that row keeps its colours. */
void tiles_prepare(Tiles *tiles, Grid *grid)
{
    int count = grid->cols * grid->rows;
    int shown = count - (grid->graphics.protocol == PROTOCOL_SIXEL ? grid->cols : 0);
    for (int i = 0; i < count && grid->image.pixels; i++) {
        Pen *pen = &grid->cells[i].pen;
        if (pen->attributes & CELL_IMAGE)
            *pen =
                i < shown ? (Pen){.attributes = CELL_IMAGE} : (Pen){.background = pen->background};
        else if (tiles->sixel) /* the text wipes out what was there */
            tiles->scales[i] = 0;
    }
}

static void begin(Tiles *tiles, const Grid *grid)
{
    size_t count = (size_t)grid->cols * (size_t)grid->rows;
    tiles->shown = image_create(grid->image.width, grid->image.height);
    tiles->scales = allocate(count, sizeof *tiles->scales);
    tiles->due = allocate(count, sizeof *tiles->due);
    if (grid->graphics.protocol == PROTOCOL_KITTY)
        tiles->kitty = kitty_create();
}

/* With a new palette all is sent again, or the sky would show where the two meet. */
static void keep_palette_fit(Tiles *tiles, const Grid *grid)
{
    if (tiles->sixel && (tiles->first_misses < 0 ||
                         sixel_misses(tiles->sixel) <= 2 * tiles->first_misses + MOST_MISSES))
        return;
    sixel_destroy(tiles->sixel);
    tiles->sixel = sixel_create(grid);
    tiles->first_misses = -1;
    memset(tiles->scales, 0, (size_t)grid->cols * (size_t)grid->rows);
}

static bool differs(const Rgba *a, const Rgba *b, int count, int tolerance)
{
    if (memcmp(a, b, (size_t)count * sizeof(Rgba)) == 0)
        return false;
    for (int i = 0; i < count; i++)
        if (abs(a[i].r - b[i].r) > tolerance || abs(a[i].g - b[i].g) > tolerance ||
            abs(a[i].b - b[i].b) > tolerance)
            return true;
    return false;
}

static void find_due(Tiles *tiles, const Grid *grid, int row, int scale, int tolerance)
{
    const Cell *cells = grid_cell(grid, 0, row);
    int first = row * grid->cols;
    const uint8_t *scales = tiles->scales + first;
    bool *due = tiles->due + first;
    for (int col = 0; col < grid->cols; col++)
        due[col] = cells[col].pen.attributes & CELL_IMAGE ? !scales[col] || scales[col] > scale
                                                          : scales[col];
    for (int y = row * grid->cell_height; y < (row + 1) * grid->cell_height; y++) {
        const Rgba *wanted = image_pixel(&grid->image, 0, y),
                   *shown = image_pixel(&tiles->shown, 0, y);
        if (memcmp(wanted, shown, (size_t)grid->image.width * sizeof(Rgba)) == 0)
            continue;
        for (int col = 0, x = 0; col < grid->cols; col++, x += grid->cell_width)
            due[col] = due[col] ||
                       (scales[col] && differs(wanted + x, shown + x, grid->cell_width, tolerance));
    }
}

static void note_sent(Tiles *tiles, const Grid *grid, Rect area, int scale)
{
    for (int row = area.row; row < area.row + area.rows; row++)
        for (int i = row * grid->cols + area.col, end = i + area.cols; i < end; i++) {
            tiles->scales[i] = grid->cells[i].pen.attributes & CELL_IMAGE ? (uint8_t)scale : 0;
            tiles->due[i] = false;
        }
    int x = area.col * grid->cell_width;
    for (int y = area.row * grid->cell_height; y < (area.row + area.rows) * grid->cell_height; y++)
        memcpy(image_pixel(&tiles->shown, x, y), image_pixel(&grid->image, x, y),
               (size_t)area.cols * (size_t)grid->cell_width * sizeof(Rgba));
}

/* A busy tile is made coarser until it alone would fit in a packet. False, with nothing sent, if it
 * would overfill this one, unless it is the first. */
static bool send_tile(Tiles *tiles, const Grid *grid, TermWriter *writer, Rect cell, int scale,
                      size_t limit, bool first)
{
    Rect tile = grid_clip(grid, (Rect){cell.col - cell.col % TILE_COLS,
                                       cell.row - cell.row % TILE_ROWS, TILE_COLS, TILE_ROWS});
    int id = 1 + tile.row * grid->cols + tile.col;
    ByteBuffer *out = &writer->out;
    size_t start = out->size;
    if (grid_count_image_cells(grid, tile) > 0) {
        writer_move(writer, grid, tile.col, tile.row);
        size_t moved = out->size;
        for (int tried = scale;; tried += 1 + tried / 4, out->size = moved) {
            kitty_encode(tiles->kitty, grid, tile, tried, id, out);
            if (out->size - moved <= limit || tried >= 2 * scale)
                break;
        }
    } else {
        kitty_delete(id, out);
    }
    if (out->size > limit && !first) {
        out->size = start;
        return false;
    }
    note_sent(tiles, grid, tile, scale);
    return true;
}

/* How many bytes an area takes is known only by trying. */
static void send_area(Tiles *tiles, const Grid *grid, TermWriter *writer, Rect within, int scale,
                      size_t limit)
{
    Rect area = sixel_area(grid, tiles->due, within);
    writer_move(writer, grid, area.col, area.row);
    for (size_t start = writer->out.size;; writer->out.size = start) {
        sixel_encode(tiles->sixel, grid, area, scale, &writer->out);
        if (writer->out.size <= limit || area.cols * area.rows == 1)
            break;
        area = area.rows > 1 ? (Rect){area.col, area.row, area.cols, area.rows / 2}
                             : (Rect){area.col, area.row, area.cols / 2, 1};
    }
    note_sent(tiles, grid, area, scale);
}

/* The smallest piece must fit in a packet, or a key would wait behind it. */
static int scale_for(const Grid *grid, Allowance allowance)
{
    int cells = grid->graphics.protocol == PROTOCOL_KITTY ? TILE_COLS * TILE_ROWS : 1;
    float bytes = PIXEL_BYTES * (float)(cells * grid->cell_width * grid->cell_height);
    float least = ceilf(sqrtf(bytes / (float)allowance.size));
    return (int)fminf(fmaxf(least, floorf(allowance.coarseness)), UINT8_MAX);
}

bool tiles_update(Tiles *tiles, const Grid *grid, TermWriter *writer, Allowance allowance)
{
    if (!grid->image.pixels)
        return true;
    if (!tiles->scales)
        begin(tiles, grid);
    if (tiles->kitty)
        kitty_set_raw(tiles->kitty, allowance.size / AMPLE_PIXEL_BYTES >
                                        (size_t)grid->image.width * (size_t)grid->image.height);
    else
        keep_palette_fit(tiles, grid);
    int scale = scale_for(grid, allowance), count = grid->cols * grid->rows;
    for (int row = 0; row < grid->rows; row++)
        find_due(tiles, grid, row, scale, (int)(TOLERANCE * allowance.coarseness));
    size_t start = writer->out.size;
    for (int i = 0; i < count; i++, tiles->next_cell = (tiles->next_cell + 1) % count) {
        if (!tiles->due[tiles->next_cell])
            continue;
        if (writer->out.size > allowance.size - allowance.size / 4)
            return false;
        int col = tiles->next_cell % grid->cols, row = tiles->next_cell / grid->cols;
        Rect rest = {col, row, grid->cols - col, grid->rows - row};
        bool sent = true;
        if (tiles->kitty)
            sent = send_tile(tiles, grid, writer, rest, scale, allowance.size,
                             writer->out.size == start);
        else
            send_area(tiles, grid, writer, rest, scale, allowance.size);
        writer->row = NOWHERE;
        if (!sent)
            return false;
    }
    tiles->next_cell = 0;
    if (tiles->sixel && tiles->first_misses < 0)
        tiles->first_misses = sixel_misses(tiles->sixel);
    return true;
}
