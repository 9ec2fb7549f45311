/* An image is sent as deflated pixels, in chunks of base64. One that the terminal must stretch has
 * a margin of its neighbours' pixels, which is cropped away: smoothing would otherwise show the
 * seams between images. */
#include "term/kitty.h"

#include <stdlib.h>

#include "base/integer.h"
#include "base/memory.h"
#include "term/deflate.h"

enum { CHUNK_BYTES = 4096 / 4 * 3 };

struct Kitty {
    Deflater *deflater;
    ByteBuffer samples, deflated;
};

Kitty *kitty_create(void)
{
    Kitty *kitty = allocate(1, sizeof *kitty);
    kitty->deflater = deflater_create();
    return kitty;
}

void kitty_destroy(Kitty *kitty)
{
    if (!kitty)
        return;
    free(kitty->deflater);
    free(kitty->samples.bytes);
    free(kitty->deflated.bytes);
    free(kitty);
}

static void put_base64(ByteBuffer *buffer, const uint8_t *bytes, size_t size)
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    char *out = buffer_room(buffer, size / 3 * 4 + 4);
    for (size_t i = 0; i < size; i += 3, out += 4) {
        int group = bytes[i] << 16 | (i + 1 < size ? bytes[i + 1] << 8 : 0) |
                    (i + 2 < size ? bytes[i + 2] : 0);
        out[0] = DIGITS[group >> 18];
        out[1] = DIGITS[group >> 12 & 63];
        out[2] = DIGITS[group >> 6 & 63];
        out[3] = DIGITS[group & 63];
    }
    buffer->size = (size_t)(out - buffer->bytes);
    for (size_t missing = (3 - size % 3) % 3; missing > 0; missing--)
        *(out - missing) = '=';
}

/* The first chunk's keys have been written. */
static void put_chunks(ByteBuffer *out, const ByteBuffer *data)
{
    for (size_t done = 0; done < data->size; done += CHUNK_BYTES) {
        bool more = data->size - done > CHUNK_BYTES;
        buffer_text(out, done ? "\033_G" : ",");
        buffer_text(out, more ? "m=1;" : "m=0;");
        put_base64(out, (const uint8_t *)data->bytes + done,
                   more ? CHUNK_BYTES : data->size - done);
        buffer_text(out, "\033\\");
    }
}

static bool is_image(const Grid *grid, int col, int row)
{
    return grid_cell(grid, col, row)->pen.attributes & CELL_IMAGE;
}

static bool is_all_image(const Grid *grid, Rect area)
{
    for (int i = 0; i < area.cols * area.rows; i++)
        if (!is_image(grid, area.col + i % area.cols, area.row + i / area.cols))
            return false;
    return true;
}

/* How an area is sampled, along one axis. */
typedef struct Sampling {
    int first, length, limit; /* in rendered pixels: the area, and the whole image */
    int count, margin;
} Sampling;

static int sample_at(Sampling along, int i)
{
    int place = along.first + (2 * (i - along.margin) + 1) * along.length / (2 * along.count);
    return int_min(int_max(place, 0), along.limit - 1);
}

/* Cells that are not image cells are left clear. */
static Image sample(Kitty *kitty, const Grid *grid, Sampling across, Sampling down, bool opaque)
{
    int width = across.count + 2 * across.margin, height = down.count + 2 * down.margin;
    size_t size = (size_t)width * (size_t)height * sizeof(Rgba);
    Image samples = {(Rgba *)buffer_room(&kitty->samples, size), width, height, width};
    for (int j = 0; j < height; j++)
        for (int i = 0, y = sample_at(down, j); i < width; i++) {
            int x = sample_at(across, i);
            bool shown = opaque || is_image(grid, x / grid->cell_width, y / grid->cell_height);
            *image_pixel(&samples, i, j) = shown ? *image_pixel(&grid->image, x, y) : (Rgba){0};
        }
    return samples;
}

void kitty_encode(Kitty *kitty, const Grid *grid, Rect area, int scale, int id, ByteBuffer *out)
{
    int margin = scale > 1 || grid->cell_width != grid->graphics.cell_width ||
                 grid->cell_height != grid->graphics.cell_height;
    int width = area.cols * grid->cell_width, height = area.rows * grid->cell_height;
    Sampling across = {area.col * grid->cell_width, width, grid->image.width,
                       (width + scale - 1) / scale, margin};
    Sampling down = {area.row * grid->cell_height, height, grid->image.height,
                     (height + scale - 1) / scale, margin};
    bool opaque = is_all_image(grid, area);
    Image image = opaque && !margin
                      ? image_part(&grid->image, across.first, down.first, width, height)
                      : sample(kitty, grid, across, down, opaque);
    unsigned channels = opaque ? 3 : 4;
    kitty->deflated.size = 0;
    deflate_image(kitty->deflater, &image, channels, &kitty->deflated);

    /* Transmit and show, with no reply, and leave the cursor be. */
    buffer_format(out, "\033_Ga=T,q=2,C=1,o=z,f=%u,s=%d,v=%d,c=%d,r=%d", 8 * channels, image.width,
                  image.height, area.cols, area.rows);
    if (margin)
        buffer_format(out, ",x=1,y=1,w=%d,h=%d", across.count, down.count);
    if (id)
        buffer_format(out, ",i=%d,p=1", id);
    put_chunks(out, &kitty->deflated);
}

void kitty_delete(int id, ByteBuffer *out)
{
    if (id)
        buffer_format(out, "\033_Ga=d,q=2,d=I,i=%d\033\\", id);
    else
        buffer_text(out, "\033_Ga=d,q=2,d=A\033\\");
}
