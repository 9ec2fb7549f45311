/* Bytes on their way to the terminal. Zeroed, a buffer is empty; its owner frees `bytes`. */
#pragma once

#include <stddef.h>

typedef struct ByteBuffer {
    char *bytes;
    size_t size, capacity;
} ByteBuffer;

/* Where to write up to that many bytes, which the caller then adds to `size`. */
char *buffer_room(ByteBuffer *buffer, size_t size);
void buffer_put(ByteBuffer *buffer, const char *bytes, size_t size);
void buffer_text(ByteBuffer *buffer, const char *text);
void buffer_insert(ByteBuffer *buffer, size_t place, const char *text);
/* Of at most 127 bytes. */
void buffer_format(ByteBuffer *buffer, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
