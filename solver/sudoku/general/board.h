/* A search state under propagation: singles and locked candidates. model.h has the layout. */
#ifndef BT_SUDOKU_GENERAL_BOARD_H
#define BT_SUDOKU_GENERAL_BOARD_H

#include "core/bits.h"
#include "sudoku/general/search.h"
#include "sudoku/lanes.h"

/* Marks a group whose option is placed. With two bits, the word never looks like a single. */
#define SETTLED 0xC0000000U

typedef struct board {
    const bt_model *model;
    uint32_t *groups;
    uint64_t ticks;
    int failed_group; /* After a contradiction: the one that was left without options. */

    /* What is still to be looked at. */
    uint64_t stale_sums;                       /* This and `stale_houses` have bit (index % 64). */
    uint32_t stale_values;                     /* Those that have lost a place... */
    uint64_t stale_houses[BT_SUDOKU_MAX_SIZE]; /* ...and where. */
    int single_count;
    uint16_t singles[2 * BT_MAX_GROUPS + 1]; /* A group enters with one option, and with none. */
} board;

BT_INLINE uint32_t options_of(const board *state, int group) {
    return state->groups[group] & ~SETTLED;
}

BT_INLINE void forget_pending(board *state) {
    state->single_count = 0;
    state->stale_sums = 0;
    for (; state->stale_values; state->stale_values &= state->stale_values - 1)
        state->stale_houses[lowest_bit(state->stale_values)] = 0;
}

/* Takes an option from a group, and lists the group if it has one left at most. To spare a branch
 * the entry is always written; the list's new length, which is returned, decides if it counts. */
BT_INLINE int strike(board *state, int single_count, int group, int option) {
    uint32_t left = state->groups[group] &= ~(1U << option);
    state->singles[single_count] = (uint16_t)group;
    return single_count + !several_bits(left);
}

/* The cell must still have the value. */
BT_INLINE void eliminate(board *state, int cell, int value) {
    const bt_model *model = state->model;
    const bt_site *site = &model->sites[cell];
    int first = bt_group_of(model, 0, value);
    int count = strike(state, state->single_count, cell, value);
    BT_UNROLL
    for (int i = 0; i < 3; i++)
        count = strike(state, count, first + site->house[i], site->position[i]);
    for (int i = 3; i < site->house_count; i++)
        count = strike(state, count, first + site->house[i], site->position[i]);
    state->single_count = count;
    state->stale_sums |= site->sums;
    state->stale_values |= 1U << value;
    state->stale_houses[value] |= site->houses;
    state->ticks += 10;
}

BT_INLINE void eliminate_values(board *state, int cell, uint32_t values) {
    for (values &= options_of(state, cell); values; values &= values - 1)
        eliminate(state, cell, lowest_bit(values));
}

BT_INLINE void eliminate_places(board *state, int house, int value, uint32_t positions) {
    const uint16_t *cells = state->model->rules.units[house].cells;
    positions &= options_of(state, bt_group_of(state->model, house, value));
    for (; positions; positions &= positions - 1)
        eliminate(state, cells[lowest_bit(positions)], value);
}

BT_INLINE void place(board *state, int cell, int value) {
    const bt_site *site = &state->model->sites[cell];
    state->groups[cell] |= SETTLED;
    for (int i = 0; i < site->house_count; i++)
        state->groups[bt_group_of(state->model, site->house[i], value)] |= SETTLED;
    eliminate_values(state, cell, ~(1U << value));
    for (int i = 0; i < site->house_count; i++)
        eliminate_places(state, site->house[i], value, ~(1U << site->position[i]));
    state->ticks += 40;
}

BT_INLINE bool place_singles(board *state) {
    for (int next = 0; next < state->single_count; next++) {
        int group = state->singles[next];
        uint32_t options = state->groups[group];
        if (options & SETTLED)
            continue;
        if (!options) {
            state->failed_group = group;
            return false;
        }
        bt_placement single = bt_placement_of(state->model, group, lowest_bit(options));
        place(state, single.cell, single.value);
    }
    state->single_count = 0;
    return true;
}

/* Leaves a cage only the `kept` combinations. */
BT_INLINE void keep_combinations(board *state, int cage, uint32_t kept) {
    uint32_t *combinations = &state->groups[state->model->first_sum_group + cage];
    state->stale_sums |= (uint64_t)((*combinations & ~kept) != 0) << (cage % 64);
    *combinations &= kept;
}

/* One of some `cells`, picked by the bits of `holders`, has the value: it leaves their common
 * peers. This covers pointing and claiming, and their like for diagonals, regions and cages.
 * Each lane is a row of the grid. A row that is SETTLED is negative, and so is masked out. */
BT_INLINE void clear_common_peers(board *state, const uint16_t *cells, uint32_t holders,
                                  int value) {
    const bt_model *model = state->model;
    const uint32_t *rows = &state->groups[bt_group_of(model, 0, value)];
    const bt_map *first = &model->peers[cells[lowest_bit(holders)]];
    const bt_map *last = &model->peers[cells[highest_bit(holders)]];
    for (int row = 0; row < model->size; row += LANES) {
        lanes victims = load_lanes(rows + row);
        victims &= ~(victims >> 31) & load_lanes(first->rows + row) & load_lanes(last->rows + row);
        if (!any_lane(victims))
            continue;
        for (uint32_t left = holders & (holders - 1); several_bits(left); left &= left - 1)
            victims &= load_lanes(model->peers[cells[lowest_bit(left)]].rows + row);
        if (any_lane(victims))
            for (int lane = 0; lane < LANES; lane++)
                for (uint32_t left = (uint32_t)victims[lane]; left; left &= left - 1)
                    eliminate(state, (row + lane) * model->size + lowest_bit(left), value);
    }
}

/* A cage that has all of a value's places in a house must hold that value. */
BT_INLINE void require_of_cage(board *state, const uint16_t *cells, uint32_t places, int value) {
    const bt_site *sites = state->model->sites;
    int cage = sites[cells[highest_bit(places)]].cage;
    while (places && sites[cells[lowest_bit(places)]].cage == cage)
        places &= places - 1;
    if (!places && cage >= 0)
        keep_combinations(state, cage, state->model->sums[cage].holding[value]);
}

BT_INLINE void lock_candidates(board *state, int value) {
    const bt_model *model = state->model;
    uint64_t stale = state->stale_houses[value];
    state->stale_houses[value] = 0;
    for (; stale; stale &= stale - 1)
        for (int house = __builtin_ctzll(stale); house < model->house_count; house += 64) {
            uint32_t places = state->groups[bt_group_of(model, house, value)];
            if (places & SETTLED || !places)
                continue;
            clear_common_peers(state, model->rules.units[house].cells, places, value);
            if (model->cage_count)
                require_of_cage(state, model->rules.units[house].cells, places, value);
            state->ticks += 15;
        }
}

#endif
