/* Propagation of cages and other sums. */
#ifndef BT_SUDOKU_GENERAL_BOARD_SUMS_H
#define BT_SUDOKU_GENERAL_BOARD_SUMS_H

#include <stdlib.h>

#include "sudoku/general/board.h"

/* Turns each value v of a set into axis - v. */
BT_INLINE uint32_t mirror(uint32_t set, int axis) {
    set = __builtin_bswap32(set);
    set = (set & 0x0F0F0F0F) << 4 | (set >> 4 & 0x0F0F0F0F);
    set = (set & 0x33333333) << 2 | (set >> 2 & 0x33333333);
    set = (set & 0x55555555) << 1 | (set >> 1 & 0x55555555);
    return (uint32_t)((uint64_t)set << 32 >> (63 - axis));
}

/* The values from `least` to `most`, which may lie off the scale. */
BT_INLINE uint32_t span(int least, int most) {
    return (~0U << (least > 0 ? least : 0)) & (~0U >> (31 - (most < 31 ? most : 31)));
}

/* When just two terms are open, each fixes the other: by a shift if one is subtracted, and else by
 * a mirror. `rest` is what the two must make, with values counted from 0. */
BT_INLINE bool pair_terms(uint32_t *terms, const bt_sum *sum, int first, int second) {
    int rest = sum->total + sum->length - 2 * sum->plus_count;
    for (int i = 0; i < sum->length; i++)
        if (i != first && i != second)
            rest -= i < sum->plus_count ? lowest_bit(terms[i]) : -lowest_bit(terms[i]);
    if (first < sum->plus_count && second >= sum->plus_count) {
        terms[first] &= (uint32_t)((uint64_t)terms[second] << (32 + rest) >> 32);
        terms[second] &= (uint32_t)((uint64_t)terms[first] << (32 - rest) >> 32);
    } else {
        terms[first] &= mirror(terms[second], abs(rest));
        terms[second] &= mirror(terms[first], abs(rest));
    }
    return terms[first];
}

/* The terms of a run are distinct, so each one's lowest value is pushed past those taken before it,
 * and likewise from the top. What the total leaves over those extremes limits every term. */
BT_INLINE bool narrow_by_bounds(uint32_t *terms, const bt_sum *sum) {
    const int length = sum->length, goal = sum->total + length - 2 * sum->plus_count;
    int over_least = goal, under_most = -goal;
    /* The values that a run has taken up to each term; `highs` counts down from value 31. */
    uint64_t lows[BT_SUDOKU_MAX_SIZE], highs[BT_SUDOKU_MAX_SIZE], low = 0, high = 0;
    uint32_t open = 0;
    for (int i = 0; i < length; i++) {
        if (sum->run_starts >> i & 1)
            low = high = 0;
        int least = __builtin_ctzll(~low & (~0ULL << lowest_bit(terms[i])));
        int most = 31 - __builtin_ctzll(~high & (~0ULL << (31 - highest_bit(terms[i]))));
        lows[i] = low |= 1ULL << least;
        highs[i] = high |= 1ULL << (31 - most);
        over_least -= i < sum->plus_count ? least : -most;
        under_most += i < sum->plus_count ? most : -least;
        open |= (uint32_t)several_bits(terms[i]) << i;
    }
    if (over_least < 0 || under_most < 0)
        return false;
    if (bit_count(open) == 2)
        return pair_terms(terms, sum, lowest_bit(open), highest_bit(open));
    for (int after = length; after > 0; after--) {
        int i = after - 1;
        if (sum->run_starts >> after & 1)
            low = lows[i], high = highs[i];
        int rise = i < sum->plus_count ? over_least : under_most;
        int fall = over_least + under_most - rise;
        terms[i] &= span(__builtin_clzll(high) - 32 - fall, 63 - __builtin_clzll(low) + rise);
    }
    return true;
}

/* For a cage with too many combinations to keep: lists those that are left, once they are few. */
static bool narrow_large_cage(uint32_t *terms, const bt_sum *cage, uint32_t *required) {
    uint32_t placed = 0, open = 0, list[BT_MAX_COMBINATIONS + BT_CAGE_PADDING];
    int length = cage->length, total = cage->total;
    for (int i = 0; i < cage->length; i++) {
        if (several_bits(terms[i])) {
            open |= terms[i];
            continue;
        }
        if (placed & terms[i])
            return false;
        placed |= terms[i];
        length--;
        total -= lowest_bit(terms[i]) + 1;
    }
    int count = bt_cage_combinations(open & ~placed, length, total, list, BT_MAX_COMBINATIONS);
    for (int i = 0; i < count; i++)
        list[i] |= placed;
    if (count >= 0)
        return bt_cage_narrow(terms, cage->length, list, count, required);
    for (int i = 0; i < cage->length; i++)
        if (several_bits(terms[i]) && !(terms[i] &= ~placed))
            return false;
    return narrow_by_bounds(terms, cage);
}

/* Every cell must have a candidate. */
BT_INLINE bool revise_sum(board *state, int index) {
    const bt_sum *sum = &state->model->sums[index];
    uint32_t terms[BT_SUDOKU_MAX_SIZE], required = 0, open = 0;
    int group = state->model->first_sum_group + index;
    for (int i = 0; i < sum->length; i++)
        terms[i] = options_of(state, sum->cells[i]);
    state->ticks += 20 * (uint64_t)sum->length;
    bool possible;
    if (sum->combination_count >= 0) {
        uint32_t left = bt_cage_sift(terms, sum->length, sum->combinations, state->groups[group]);
        state->groups[group] = left;
        possible = left;
        for (required = ~0U; left; left &= left - 1)
            required &= sum->combinations[lowest_bit(left)];
    } else if (bt_sum_is_cage(sum)) {
        state->ticks += 60 * (uint64_t)sum->length;
        possible = narrow_large_cage(terms, sum, &required);
    } else {
        possible = narrow_by_bounds(terms, sum);
    }
    if (!possible) {
        state->failed_group = group;
        return false;
    }
    for (int i = 0; i < sum->length; i++) {
        eliminate_values(state, sum->cells[i], ~terms[i]);
        open |= several_bits(terms[i]) ? terms[i] : 0;
    }
    /* Its own eliminations call for no second look, unless they leave a full cage to be checked. */
    if (open && state->model->sum_count <= 64)
        state->stale_sums &= ~(1ULL << index);
    for (required &= open; required; required &= required - 1) {
        uint32_t holders = 0;
        for (int i = 0; i < sum->length; i++)
            holders |= (terms[i] >> lowest_bit(required) & 1) << i;
        clear_common_peers(state, sum->cells, holders, lowest_bit(required));
    }
    return true;
}

#endif
