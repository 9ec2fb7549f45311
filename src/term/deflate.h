/* Packs pixels as a zlib stream (RFC 1950 and 1951), quickly and not quite exactly. */
#pragma once

#include "render/image.h"
#include "term/buffer.h"

typedef struct Deflater Deflater;

/* To be freed. */
Deflater *deflater_create(void);

/* Adds a stream of the first 3 or all 4 channels of each pixel, right to within 3 levels. */
void deflate_image(const Deflater *deflater, const Image *image, unsigned channels,
                   ByteBuffer *out);
