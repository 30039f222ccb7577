#include "api/buffer.h"

#include <endian.h>
#include <malloc.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

enum { FIRST_CAPACITY = 1000, GENTLE_GROWTH_FROM = 1 << 20, HUGE_PAGES_FROM = 8 << 20 };

/* Filling a large buffer costs more in page faults than in copying. The advice covers the block's
 * whole mapping, since realloc cannot move one that has been split. */
static void advise_huge_pages(char *data) {
    size_t into_page = (uintptr_t)data % (size_t)getpagesize();
    madvise(data - into_page, into_page + malloc_usable_size(data), MADV_HUGEPAGE);
}

/* Linux aligns a mapping that is a whole number of huge pages, and can then move it unsplit. */
static size_t fill_huge_pages(size_t capacity) {
    enum { HUGE_PAGE = 2 << 20, MALLOC_OVERHEAD = 64 };
    return capacity + -(capacity + MALLOC_OVERHEAD) % HUGE_PAGE;
}

/* There is always a spare byte after the contents, for buffer_text. */
bool buffer_grow(api_buffer *buffer, size_t extra) {
    if (buffer->status != BT_OK)
        return false;
    size_t old = buffer->capacity;
    size_t capacity = old < GENTLE_GROWTH_FROM ? old * 2 + FIRST_CAPACITY : old + old / 8;
    if (capacity <= buffer->size + extra)
        capacity = buffer->size + extra + FIRST_CAPACITY;
    if (capacity >= HUGE_PAGES_FROM)
        capacity = fill_huge_pages(capacity);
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
    if (capacity >= HUGE_PAGES_FROM)
        advise_huge_pages(data);
    buffer->data = data;
    buffer->capacity = capacity;
    return true;
}

/* The eight decimal digits of a number below 10^8, one to a byte, the first in the lowest. Each
 * step halves every field at once, dividing by a multiplication. */
static uint64_t spread_digits(uint64_t number) {
    uint64_t fours = number / 10000 | number % 10000 << 32;
    uint64_t hundreds = fours * 10486 >> 20 & 0x0000007f0000007f;
    uint64_t twos = hundreds | (fours - 100 * hundreds) << 16;
    uint64_t tens = twos * 103 >> 10 & 0x000f000f000f000f;
    return tens | (twos - 10 * tens) << 8;
}

void buffer_add_number(api_buffer *buffer, uint64_t number) {
    const uint64_t eight_digits = 100000000;
    bool leading = number < eight_digits;
    if (!leading)
        buffer_add_number(buffer, number / eight_digits);
    uint64_t digits = spread_digits(leading ? number : number % eight_digits);
    size_t zeros = leading ? (size_t)__builtin_ctzll(digits | UINT64_C(1) << 56) / 8 : 0;
    uint64_t text = htole64((digits | 0x3030303030303030) >> 8 * zeros);
    char *room = buffer_room(buffer, sizeof text);
    if (room) {
        memcpy(room, &text, sizeof text);
        buffer->size += sizeof text - zeros;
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
