/* Sets of rows, columns or diagonals, as the bits of a word. */
#ifndef BT_QUEENS_BITS_H
#define BT_QUEENS_BITS_H

#include <stdint.h>

/* The bit that `index` has within its word. */
static inline uint64_t bit_at(int index) {
    return UINT64_C(1) << (index & 63);
}

/* Bits 0 to count - 1, for a count from 0 to 64. */
static inline uint64_t first_bits(int count) {
    return count < 64 ? bit_at(count) - 1 : UINT64_MAX;
}

static inline int lowest_bit(uint64_t set) {
    return __builtin_ctzll(set);
}

static inline int bit_count(uint64_t set) {
    return __builtin_popcountll(set);
}

/* Removes the lowest bit from a set that is not empty, and returns its index. */
static inline int take_bit(uint64_t *set) {
    int index = lowest_bit(*set);
    *set &= *set - 1;
    return index;
}

#endif
