/* A puzzle in the making, the tools for it, and the steps from which attempt.c makes it. */
#ifndef BT_SUDOKU_GENERATE_DRAFT_H
#define BT_SUDOKU_GENERATE_DRAFT_H

#include <string.h>

#include "sudoku/general/search.h"
#include "sudoku/generate/recipe.h"

enum { BT_DRAFT_CELLS = BT_GENERATE_MAX_SIZE * BT_GENERATE_MAX_SIZE };

/* Two neighbours that a killer's cage may join. */
typedef struct bt_link {
    uint8_t cells[2];
    bool eager; /* It also joins cages that have several cells each. */
    bool cut;
} bt_link;

/* A worker's tools and the puzzle in hand. */
typedef struct bt_draft {
    const bt_recipe *recipe;
    bt_rating_range ratings;
    bt_model *model;
    bt_search *search;
    bt_logic *logic;
    bool has_model; /* The model is that of the recipe's empty grid. */

    bt_budget *budget;
    bt_status status; /* Once it is not BT_OK, every step fails. */
    bt_random random;
    bt_generated made;

    /* For a killer. */
    int link_count, longest_cage, ambiguous_cell;
    bt_link links[2 * BT_DRAFT_CELLS];
} bt_draft;

/* Returns NULL when memory runs out. The recipe must be sound. */
bt_draft *bt_draft_open(const bt_recipe *recipe);
void bt_draft_close(bt_draft *draft, bt_budget *budget);

/* ---- For the steps. ---- */

/* Each returns false once the draft has failed. */
bool bt_draft_spend(bt_draft *draft, uint64_t ticks);
bool bt_draft_build_model(bt_draft *draft);

/* Runs the posed search, without a hand-over. Returns false if it gave up. */
bool bt_draft_explore(bt_draft *draft, uint64_t patience, bt_sudoku_result *result);

static inline int bt_draft_below(bt_draft *draft, int bound) {
    return (int)bt_random_below(&draft->random, (uint32_t)bound);
}

/* Lists the numbers below `count` in random order. */
void bt_draft_shuffle(bt_draft *draft, int *order, int count);

/* ---- The steps. ---- */

/* Gives the puzzle random connected regions, which may allow no solution. */
void bt_draft_shape_regions(bt_draft *draft);

/* Fills the puzzle with its solution, and removes givens for as long as it stays unique. */
bool bt_draft_dig(bt_draft *draft);
void bt_draft_give(bt_draft *draft, int cell);

/* Covers the solution with cages that allow no other. */
bool bt_draft_lay_cages(bt_draft *draft);

/* Breaks up the cage of a cell, and then others if that lets in another solution. */
bool bt_draft_cut(bt_draft *draft, int cell);

#endif
