/* Looks at 16 bytes of text at a time. */
#ifndef API_BYTES_H
#define API_BYTES_H

#include <endian.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { API_BLOCK = 16 };

typedef int8_t api_block __attribute__((vector_size(API_BLOCK)));

static inline api_block api_block_at(const void *bytes) {
    api_block block;
    memcpy(&block, bytes, sizeof block);
    return block;
}

/* The index of the first lane that a comparison has set, or API_BLOCK. */
static inline int api_block_first(api_block lanes) {
    uint64_t halves[2];
    memcpy(halves, &lanes, sizeof halves);
    return halves[0]   ? __builtin_ctzll(le64toh(halves[0])) / 8
           : halves[1] ? __builtin_ctzll(le64toh(halves[1])) / 8 + 8
                       : API_BLOCK;
}

/* The first quote, backslash, control character or byte past ASCII; or else `end`. */
static inline const char *api_skip_ordinary(const char *next, const char *end) {
    for (; end - next >= API_BLOCK; next += API_BLOCK) {
        api_block bytes = api_block_at(next);
        int first = api_block_first((bytes == '"') | (bytes == '\\') | (bytes < ' '));
        if (first < API_BLOCK)
            return next + first;
    }
    while (next < end && *next != '"' && *next != '\\' && (int8_t)*next >= ' ')
        next++;
    return next;
}

#endif
