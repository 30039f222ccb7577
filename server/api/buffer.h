/* Bytes that grow, charged to a memory account. A failure to grow is remembered, and later writes
 * are dropped, so a writer need not check each one. `api_buffer buffer = {0}` is empty. */
#ifndef API_BUFFER_H
#define API_BUFFER_H

#include <string.h>

#include "backtrack/budget.h"

typedef struct api_buffer {
    char *data;
    size_t size, capacity;
    bt_memory *memory; /* NULL charges nothing. */
    bt_status status;  /* BT_OK, BT_OVER_BUDGET or BT_NO_MEMORY. */
} api_buffer;

bool buffer_grow(api_buffer *buffer, size_t extra);

/* Room for `extra` more bytes at the end, or NULL. The caller adds what it writes to `size`. */
static inline char *buffer_room(api_buffer *buffer, size_t extra) {
    return buffer->capacity - buffer->size > extra || buffer_grow(buffer, extra)
               ? buffer->data + buffer->size
               : NULL;
}

static inline void buffer_add(api_buffer *buffer, const void *bytes, size_t count) {
    char *room = buffer_room(buffer, count);
    if (room && count) {
        memcpy(room, bytes, count);
        buffer->size += count;
    }
}

static inline void buffer_add_text(api_buffer *buffer, const char *text) {
    buffer_add(buffer, text, strlen(text));
}

static inline void buffer_add_char(api_buffer *buffer, char character) {
    buffer_add(buffer, &character, 1);
}

void buffer_add_number(api_buffer *buffer, uint64_t number);

__attribute__((format(printf, 2, 3))) void buffer_printf(api_buffer *buffer, const char *format,
                                                         ...);

/* The contents as a C string, valid until the next write; NULL after a failure. */
char *buffer_text(api_buffer *buffer);

/* Frees the bytes and forgets any failure. The buffer can be used again. */
void buffer_free(api_buffer *buffer);

#endif
