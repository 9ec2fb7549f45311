/* A buffer only grows, so that after the first frames nothing is allocated. */
#include "term/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/integer.h"
#include "base/memory.h"

enum { FORMATTED_MAX = 127, FIRST_CAPACITY = 2048 };

char *buffer_room(ByteBuffer *buffer, size_t size)
{
    if (buffer->size + size >= buffer->capacity) {
        buffer->capacity = 2 * (buffer->size + size) + FIRST_CAPACITY;
        buffer->bytes = reallocate(buffer->bytes, buffer->capacity, 1);
    }
    return buffer->bytes + buffer->size;
}

void buffer_put(ByteBuffer *buffer, const char *bytes, size_t size)
{
    memcpy(buffer_room(buffer, size), bytes, size);
    buffer->size += size;
}

void buffer_text(ByteBuffer *buffer, const char *text)
{
    buffer_put(buffer, text, strlen(text));
}

void buffer_insert(ByteBuffer *buffer, size_t place, const char *text)
{
    size_t moved = buffer->size - place, length = strlen(text);
    char *at = buffer_room(buffer, length) - moved;
    memmove(at + length, at, moved);
    memcpy(at, text, length); /* NOLINT(bugprone-not-null-terminated-result) */
    buffer->size += length;
}

void buffer_format(ByteBuffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int size = vsnprintf(buffer_room(buffer, FORMATTED_MAX), FORMATTED_MAX + 1, format, arguments);
    va_end(arguments);
    buffer->size += (size_t)int_min(int_max(size, 0), FORMATTED_MAX);
}
