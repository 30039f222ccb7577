/* The one search behind pairs, triples, quads, fish and wings: a few sets with a small union. */
#ifndef BT_LOGIC_SUBSET_SEARCH_H
#define BT_LOGIC_SUBSET_SEARCH_H

#include "core/dispatch.h"
#include "sudoku/logic/board.h"

typedef struct bt_subset_search {
    uint32_t sets[32]; /* One for each value or position, then zeros to fill a vector. */
    int count, width;  /* Both at least 2. */
    /* Is given the indices of the chosen sets and their union; returns true to end the search. */
    bool (*visit)(void *context, uint32_t chosen, uint32_t covered);
    void *context;
} bt_subset_search;

/* Visits each choice of `count` sets whose union has `width` members, leaving out sets with fewer
 * than two. Returns true if the visitor or the budget ended it. */
typedef bool bt_subset_kernel(bt_logic *logic, const bt_subset_search *search);
BT_KERNEL_DECLARE(bt_subset_kernel, bt_search_subsets);

static inline bool bt_search_subsets(bt_logic *logic, const bt_subset_search *search) {
    return logic->search_subsets(logic, search);
}

/* Fills the sets with the candidates of a house's cells. */
static inline void view_candidates(const bt_logic *logic, int house, bt_subset_search *search) {
    for (int i = 0; i < logic->size; i++)
        search->sets[i] = logic->candidates[unit_at(logic, house)->cells[i]];
}

#endif
