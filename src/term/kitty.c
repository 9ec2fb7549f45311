/* An image is sent as raw pixels, deflated where there is zlib, in chunks of base64. One that the
 * terminal must stretch has a margin of its neighbours' pixels, which is cropped away: smoothing
 * would otherwise show the seams between images. */
#include "config.h"

#include "term/kitty.h"

#include <stdlib.h>
#include <string.h>

#include "base/integer.h"
#include "base/lazy.h"
#include "base/memory.h"

#ifdef HAVE_ZLIB
#include <zlib.h>
#define deflateInit2_ LAZY(Z_SONAME, deflateInit2_)
#define deflateReset LAZY(Z_SONAME, deflateReset)
#define deflate LAZY(Z_SONAME, deflate)
#define deflateEnd LAZY(Z_SONAME, deflateEnd)
#endif

enum { CHUNK_BYTES = 4096 / 4 * 3 };
/* A pixel within so many levels of the last is sent as the same, which deflates faster and further.
 */
enum { TOLERANCE = 3 };

struct Kitty {
    ByteBuffer pixels, deflated;
    bool raw;
#ifdef HAVE_ZLIB
    z_stream stream;
#endif
};

#ifdef HAVE_ZLIB
/* Images are small, and so is the window, since clearing it for each would take longest. */
static bool compress_pixels(Kitty *kitty)
{
    enum { WINDOW_BITS = 12, MEMORY_LEVEL = 5 };
    z_stream *stream = &kitty->stream;
    int status = stream->state ? deflateReset(stream)
                               : deflateInit2(stream, Z_BEST_SPEED, Z_DEFLATED, WINDOW_BITS,
                                              MEMORY_LEVEL, Z_DEFAULT_STRATEGY);
    kitty->deflated.size = 0;
    stream->next_in = (Bytef *)kitty->pixels.bytes;
    stream->next_out = (Bytef *)buffer_room(&kitty->deflated, kitty->pixels.size);
    stream->avail_in = stream->avail_out = (uInt)kitty->pixels.size;
    if (status != Z_OK || deflate(stream, Z_FINISH) != Z_STREAM_END)
        return false;
    kitty->deflated.size = stream->total_out;
    return true;
}
#else
static bool compress_pixels(Kitty *kitty)
{
    (void)kitty;
    return false;
}
#endif

Kitty *kitty_create(void)
{
    return allocate(1, sizeof(Kitty));
}

void kitty_set_raw(Kitty *kitty, bool raw)
{
    kitty->raw = raw;
}

void kitty_destroy(Kitty *kitty)
{
    if (!kitty)
        return;
#ifdef HAVE_ZLIB
    deflateEnd(&kitty->stream);
#endif
    free(kitty->pixels.bytes);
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

static bool is_near(Rgba a, Rgba b)
{
    return (abs(a.r - b.r) | abs(a.g - b.g) | abs(a.b - b.b)) <= TOLERANCE;
}

static void gather_pixels(Kitty *kitty, const Grid *grid, Sampling across, Sampling down,
                          int channels)
{
    int width = across.count + 2 * across.margin, height = down.count + 2 * down.margin;
    bool as_rendered = across.count == across.length && !across.margin;
    kitty->pixels.size = 0;
    uint8_t *out = (uint8_t *)buffer_room(&kitty->pixels, (size_t)width * (size_t)height * 4);
    for (int j = 0; j < height; j++) {
        int y = sample_at(down, j);
        const Rgba *line = image_pixel(&grid->image, 0, y);
        Rgba run = line[sample_at(across, 0)];
        for (int i = 0; i < width; i++, out += channels) {
            int x = as_rendered ? across.first + i : sample_at(across, i);
            run = is_near(run, line[x]) ? run : line[x];
            memcpy(out, &run, sizeof(Rgba));
            if (channels == 4 && !is_image(grid, x / grid->cell_width, y / grid->cell_height))
                memset(out, 0, sizeof(Rgba));
        }
    }
    kitty->pixels.size = (size_t)((char *)out - kitty->pixels.bytes);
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
    int channels = grid_count_image_cells(grid, area) == area.cols * area.rows ? 3 : 4;
    gather_pixels(kitty, grid, across, down, channels);
    bool deflated = !kitty->raw && compress_pixels(kitty);

    /* Transmit and show, with no reply, and leave the cursor be. */
    buffer_format(out, "\033_Ga=T,q=2,C=1,f=%d,s=%d,v=%d,c=%d,r=%d%s", 8 * channels,
                  across.count + 2 * margin, down.count + 2 * margin, area.cols, area.rows,
                  deflated ? ",o=z" : "");
    if (margin)
        buffer_format(out, ",x=1,y=1,w=%d,h=%d", across.count, down.count);
    if (id)
        buffer_format(out, ",i=%d,p=1", id);
    put_chunks(out, deflated ? &kitty->deflated : &kitty->pixels);
}

void kitty_delete(int id, ByteBuffer *out)
{
    if (id)
        buffer_format(out, "\033_Ga=d,q=2,d=I,i=%d\033\\", id);
    else
        buffer_text(out, "\033_Ga=d,q=2,d=A\033\\");
}
