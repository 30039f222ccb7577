/* The three kinds of set that the techniques work with: of values or positions, of houses, and of
 * cells. Inside this folder a `digit` is a value less one, which is its bit in a set of values. */
#ifndef BT_LOGIC_SETS_H
#define BT_LOGIC_SETS_H

#include "sudoku/rules.h"

static inline uint32_t bit(int index) {
    return 1U << index;
}

static inline int first_bit(uint32_t bits) {
    return __builtin_ctz(bits);
}

static inline bool several_bits(uint32_t bits) {
    return bits & (bits - 1);
}

static inline bool one_bit(uint32_t bits) {
    return (bits ^ (bits - 1)) > bits - 1;
}

static inline bool two_bits(uint32_t bits) {
    return one_bit(bits & (bits - 1));
}

/* Spelt out because __builtin_popcount is a library call on baseline x86-64. */
static inline int count_bits(uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return (int)(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the loop macros declare their variable. */
#define FOR_EACH_BIT(index, bits)                                                                  \
    for (int index##_left = (int)(bits), index;                                                    \
         index##_left && (index = first_bit((uint32_t)index##_left), true);                        \
         index##_left &= index##_left - 1)

/* One bit for each house, by its index in bt_rules. */
typedef unsigned __int128 house_set;

static inline house_set house_bit(int house) {
    return (house_set)1 << house;
}

static inline int pop_house(house_set *houses) {
    uint64_t low = (uint64_t)*houses, high = (uint64_t)(*houses >> 64);
    *houses &= *houses - 1;
    return low ? __builtin_ctzll(low) : 64 + __builtin_ctzll(high);
}

/* Only the first `words` words of a cell set mean anything: two for a 9×9 grid. */
typedef struct cell_set {
    uint64_t word[(BT_SUDOKU_MAX_CELLS + 63) / 64];
} cell_set;

static inline bool set_has(const cell_set *set, int cell) {
    return set->word[cell >> 6] >> (cell & 63) & 1;
}

static inline void set_add(cell_set *set, int cell) {
    set->word[cell >> 6] |= (uint64_t)1 << (cell & 63);
}

static inline void set_remove(cell_set *set, int cell) {
    set->word[cell >> 6] &= ~((uint64_t)1 << (cell & 63));
}

static inline void set_toggle(cell_set *set, int cell) {
    set->word[cell >> 6] ^= (uint64_t)1 << (cell & 63);
}

static inline void set_join(int words, cell_set *set, const cell_set *other) {
    for (int i = 0; i < words; i++)
        set->word[i] |= other->word[i];
}

/* Stores the cells that both sets have, and returns whether there are any. */
static inline bool set_intersect(int words, cell_set *result, const cell_set *a,
                                 const cell_set *b) {
    uint64_t any = 0;
    for (int i = 0; i < words; i++)
        any |= result->word[i] = a->word[i] & b->word[i];
    return any;
}

/* Stores the cells of `a` that `b` lacks, and returns whether there are any. */
static inline bool set_subtract(int words, cell_set *result, const cell_set *a, const cell_set *b) {
    uint64_t any = 0;
    for (int i = 0; i < words; i++)
        any |= result->word[i] = a->word[i] & ~b->word[i];
    return any;
}

static inline bool set_meets(int words, const cell_set *a, const cell_set *b) {
    cell_set common;
    return set_intersect(words, &common, a, b);
}

static inline bool set_within(int words, const cell_set *part, const cell_set *whole) {
    cell_set outside;
    return !set_subtract(words, &outside, part, whole);
}

static inline int set_count(int words, const cell_set *set) {
    int count = 0;
    for (int i = 0; i < words; i++)
        count += count_bits(set->word[i]);
    return count;
}

/* The first cell after `cell`, or -1. */
static inline int set_next(int words, const cell_set *set, int cell) {
    uint64_t ahead = ~(uint64_t)0 << (++cell & 63);
    for (int i = cell >> 6; i < words; i++, ahead = ~(uint64_t)0)
        if (set->word[i] & ahead)
            return i * 64 + __builtin_ctzll(set->word[i] & ahead);
    return -1;
}

static inline int set_first(int words, const cell_set *set) {
    return set_next(words, set, -1);
}

#define FOR_EACH_CELL(cell, words, set)                                                            \
    for (int cell = set_first(words, set); cell >= 0; cell = set_next(words, set, cell))
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
