/* Small sets as the bits of a word: 32 bits for a Sudoku's values, 64 for a board's lines. */
#ifndef BT_CORE_BITS_H
#define BT_CORE_BITS_H

#include <stdbool.h>
#include <stdint.h>

/* Of a set of either width that is not empty. Widening one of 32 would cost instructions. */
#define lowest_bit(set)                                                                            \
    (sizeof(set) > sizeof(uint32_t) ? __builtin_ctzll(set) : __builtin_ctz((uint32_t)(set)))

/* ---- Sets of 64 ---- */

/* The bit that `index` has within its word. */
static inline uint64_t bit_at(int index) {
    return UINT64_C(1) << (index & 63);
}

/* Bits 0 to count - 1, for a count from 0 to 64. */
static inline uint64_t first_bits(int count) {
    return count < 64 ? bit_at(count) - 1 : UINT64_MAX;
}

/* Removes the lowest bit from a set that is not empty, and returns its index. */
static inline int take_bit(uint64_t *set) {
    int index = lowest_bit(*set);
    *set &= *set - 1;
    return index;
}

static inline int bit_count(uint64_t set) {
#if defined(__POPCNT__) || !defined(__x86_64__)
    return __builtin_popcountll(set);
#else /* The builtin would be a library call. */
    set -= set >> 1 & 0x5555555555555555;
    set = (set & 0x3333333333333333) + (set >> 2 & 0x3333333333333333);
    return (int)(((set + (set >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
#endif
}

/* ---- Sets of 32 ---- */

static inline uint32_t bit(int index) {
    return 1U << index;
}

/* The set must not be empty. */
static inline int highest_bit(uint32_t set) {
    return 31 - __builtin_clz(set);
}

static inline bool several_bits(uint32_t set) {
    return set & (set - 1);
}

static inline bool one_bit(uint32_t set) {
    return (set ^ (set - 1)) > set - 1;
}

static inline bool two_bits(uint32_t set) {
    return one_bit(set & (set - 1));
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the macro declares its variable. */
#define FOR_EACH_BIT(index, set)                                                                   \
    for (int index##_left = (int)(set), index;                                                     \
         index##_left && (index = __builtin_ctz((uint32_t)index##_left), true);                    \
         index##_left &= index##_left - 1)
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
