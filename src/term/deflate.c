/* zlib seeks a match at every byte and builds codes for every tile, which takes two thirds as long
 * as rendering. A rendered picture has little to find but runs of one colour, so only those are
 * sought: each is one pixel and a match, in the fixed codes of RFC 1951, section 3.2.6. */
#include "term/deflate.h"

#include <stdbool.h>
#include <stdlib.h>

#include "base/integer.h"
#include "base/memory.h"

enum { TOLERANCE = 3, LONGEST_RUN = 65, ADLER_MODULUS = 65521 };

/* The lowest goes first. */
typedef struct Bits {
    uint64_t value;
    unsigned count;
} Bits;

static const Bits ZLIB_HEADER = {0x0178, 16}, LAST_BLOCK_FIXED = {3, 3}, END_OF_BLOCK = {0, 7};

struct Deflater {
    Bits literals[256];
    Bits repeats[2][LONGEST_RUN]; /* for pixels of 3 and 4 bytes, by how many; none for 0 */
};

typedef struct ZlibStream {
    uint8_t *end;
    Bits pending;              /* short of a byte */
    uint64_t sum, sum_of_sums; /* Adler-32, not yet reduced */
} ZlibStream;

static Bits join(Bits first, Bits second)
{
    return (Bits){first.value | second.value << first.count, first.count + second.count};
}

/* A Huffman code goes with its highest bit first. */
static Bits huffman(unsigned code, unsigned count)
{
    Bits bits = {0};
    while (count-- > 0)
        bits = join(bits, (Bits){code >> count & 1, 1});
    return bits;
}

/* Of 3 to 257 bytes, from up to 4 bytes back. */
static Bits match(unsigned length, unsigned distance)
{
    unsigned excess = length - 3, extra = 0;
    while (excess >> extra >= 8)
        extra++;
    unsigned symbol = 257 + 4 * extra + (excess >> extra);
    Bits code = symbol < 280 ? huffman(symbol - 256, 7) : huffman(symbol - 280 + 0xC0, 8);
    return join(join(code, (Bits){excess % (1U << extra), extra}), huffman(distance - 1, 5));
}

Deflater *deflater_create(void)
{
    Deflater *deflater = allocate(1, sizeof *deflater);
    for (unsigned i = 0; i < 256; i++)
        deflater->literals[i] = i < 144 ? huffman(i + 0x30, 8) : huffman(i - 144 + 0x190, 9);
    for (unsigned channels = 3; channels <= 4; channels++)
        for (unsigned count = 1; count < LONGEST_RUN; count++)
            deflater->repeats[channels - 3][count] = match(count * channels, channels);
    return deflater;
}

/* Up to 56. Eight bytes are written whatever their number, which a compiler makes one store. */
static inline void put_bits(ZlibStream *stream, Bits bits)
{
    bits = join(stream->pending, bits);
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++)
        stream->end[i] = (uint8_t)(bits.value >> 8 * i);
    stream->end += bits.count / 8;
    stream->pending = (Bits){bits.value >> bits.count / 8 * 8, bits.count % 8};
}

static void put_run(const Deflater *deflater, ZlibStream *stream, Rgba colour, unsigned channels,
                    uint64_t count)
{
    const Bits *literals = deflater->literals;
    Bits pixel = join(join(literals[colour.r], literals[colour.g]), literals[colour.b]);
    uint64_t sum = (uint64_t)colour.r + colour.g + colour.b,
             sums = 3U * colour.r + 2U * colour.g + colour.b;
    if (channels == 4) {
        pixel = join(pixel, literals[colour.a]);
        sum += colour.a;
        sums += sum;
    }
    put_bits(stream, join(pixel, deflater->repeats[channels - 3][count - 1]));
    stream->sum_of_sums +=
        count * sums + channels * count * (2 * stream->sum + sum * (count - 1)) / 2;
    stream->sum += count * sum;
}

static bool is_near(Rgba a, Rgba b)
{
    return (abs(a.r - b.r) | abs(a.g - b.g) | abs(a.b - b.b) | abs(a.a - b.a)) <= TOLERANCE;
}

void deflate_image(const Deflater *deflater, const Image *image, unsigned channels, ByteBuffer *out)
{
    size_t most = 5 * (size_t)image->width * (size_t)image->height + 16;
    ZlibStream stream = {(uint8_t *)buffer_room(out, most), .sum = 1};
    put_bits(&stream, join(ZLIB_HEADER, LAST_BLOCK_FIXED));
    for (int y = 0; y < image->height; y++) {
        const Rgba *row = image_pixel(image, 0, y);
        for (int x = 0, end = 1; x < image->width; x = end++) {
            int limit = int_min(x + LONGEST_RUN, image->width);
            while (end < limit && is_near(row[x], row[end]))
                end++;
            put_run(deflater, &stream, row[x], channels, (uint64_t)(end - x));
        }
    }
    put_bits(&stream, END_OF_BLOCK);
    put_bits(&stream, (Bits){0, -stream.pending.count % 8});
    uint64_t adler = stream.sum_of_sums % ADLER_MODULUS << 16 | stream.sum % ADLER_MODULUS;
    put_bits(&stream, (Bits){__builtin_bswap32((uint32_t)adler), 32});
    out->size = (size_t)((char *)stream.end - out->bytes);
}
