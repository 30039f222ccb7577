/* Sets of houses and of cells; those of values and positions are plain words. Inside this folder a
 * `digit` is a value less one, which is its bit in a set of values. */
#ifndef BT_LOGIC_SETS_H
#define BT_LOGIC_SETS_H

#include "core/bits.h"
#include "sudoku/logic/units.h"

/* One bit for each house, by its index in bt_units. */
typedef unsigned __int128 house_set;

static inline house_set house_bit(int house) {
    return (house_set)1 << house;
}

static inline int pop_house(house_set *houses) {
    uint64_t low = (uint64_t)*houses, high = (uint64_t)(*houses >> 64);
    *houses &= *houses - 1;
    return low ? __builtin_ctzll(low) : 64 + __builtin_ctzll(high);
}

/* Only the first `words` words of a cell set mean anything: an even number, two up to 11×11. */
typedef struct cell_set {
    uint64_t word[(BT_SUDOKU_MAX_CELLS + 63) / 64];
} cell_set;

/* NOLINTBEGIN(bugprone-macro-parentheses): the loop macros declare their variable. */
#define FOR_EACH_WORD_PAIR(i, words)                                                               \
    for (int i = 0; i == 0 || __builtin_expect(i < (words), 0); i += 2)

static inline int words_for(int cells) {
    return (cells + 127) / 128 * 2;
}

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
    FOR_EACH_WORD_PAIR(i, words) {
        set->word[i] |= other->word[i];
        set->word[i + 1] |= other->word[i + 1];
    }
}

/* Stores the cells that both sets have, and returns whether there are any. */
static inline bool set_intersect(int words, cell_set *result, const cell_set *a,
                                 const cell_set *b) {
    uint64_t any = 0;
    FOR_EACH_WORD_PAIR(i, words) {
        any |= result->word[i] = a->word[i] & b->word[i];
        any |= result->word[i + 1] = a->word[i + 1] & b->word[i + 1];
    }
    return any;
}

/* Stores the cells of `a` that `b` lacks, and returns whether there are any. */
static inline bool set_subtract(int words, cell_set *result, const cell_set *a, const cell_set *b) {
    uint64_t any = 0;
    FOR_EACH_WORD_PAIR(i, words) {
        any |= result->word[i] = a->word[i] & ~b->word[i];
        any |= result->word[i + 1] = a->word[i + 1] & ~b->word[i + 1];
    }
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
        count += bit_count(set->word[i]);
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

typedef struct cell_cursor {
    int word;
    uint64_t left;
} cell_cursor;

static inline bool cursor_advance(int words, const cell_set *set, cell_cursor *cursor, int *cell) {
    while (!cursor->left) {
        if (++cursor->word >= words)
            return false;
        cursor->left = set->word[cursor->word];
    }
    *cell = cursor->word * 64 + __builtin_ctzll(cursor->left);
    cursor->left &= cursor->left - 1;
    return true;
}

/* The body may remove the current cell from the set. */
#define FOR_EACH_CELL(cell, words, set)                                                            \
    for (cell_cursor cell##_at = {0, (set)->word[0]}, *cell##_once = &cell##_at; cell##_once;      \
         cell##_once = NULL)                                                                       \
        for (int cell; cursor_advance(words, set, &cell##_at, &cell);)
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
