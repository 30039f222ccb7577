#include "api/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { FIRST_CAPACITY = 1000, GENTLE_GROWTH_FROM = 1 << 20 };

/* There is always a spare byte after the contents, for buffer_text. */
bool buffer_grow(api_buffer *buffer, size_t extra) {
    if (buffer->status != BT_OK)
        return false;
    size_t old = buffer->capacity;
    size_t capacity = old < GENTLE_GROWTH_FROM ? old * 2 + FIRST_CAPACITY : old + old / 8;
    if (capacity <= buffer->size + extra)
        capacity = buffer->size + extra + FIRST_CAPACITY;
    if (!bt_memory_reserve(buffer->memory, capacity - old)) {
        buffer->status = BT_OVER_BUDGET;
        return false;
    }
    char *data = realloc(buffer->data, capacity);
    if (!data) {
        bt_memory_release(buffer->memory, capacity - old);
        buffer->status = BT_NO_MEMORY;
        return false;
    }
    buffer->data = data;
    buffer->capacity = capacity;
    return true;
}

void buffer_add_number(api_buffer *buffer, uint64_t number) {
    enum { MAX_DIGITS = 20 };
    char digits[2 * MAX_DIGITS] = {0};
    size_t first = MAX_DIGITS;
    do
        digits[--first] = (char)('0' + number % 10);
    while (number /= 10);
    char *room = buffer_room(buffer, MAX_DIGITS);
    if (room) {
        memcpy(room, digits + first, MAX_DIGITS); /* A fixed length needs no call. */
        buffer->size += MAX_DIGITS - first;
    }
}

void buffer_printf(api_buffer *buffer, const char *format, ...) {
    size_t wanted = 64;
    for (char *room; (room = buffer_room(buffer, wanted));) {
        size_t space = buffer->capacity - buffer->size;
        va_list arguments;
        va_start(arguments, format);
        wanted = (size_t)vsnprintf(room, space, format, arguments);
        va_end(arguments);
        if (wanted < space) {
            buffer->size += wanted;
            return;
        }
    }
}

char *buffer_text(api_buffer *buffer) {
    char *end = buffer_room(buffer, 0);
    if (!end || buffer->status != BT_OK)
        return NULL;
    *end = '\0';
    return buffer->data;
}

void buffer_free(api_buffer *buffer) {
    if (buffer->data) {
        free(buffer->data);
        bt_memory_release(buffer->memory, buffer->capacity);
    }
    *buffer = (api_buffer){.memory = buffer->memory};
}
