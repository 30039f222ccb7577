/* The general engine: a depth-first search with propagation, and CaDiCaL for what it gives up. */
#ifndef BT_SUDOKU_GENERAL_SEARCH_H
#define BT_SUDOKU_GENERAL_SEARCH_H

#include "core/dispatch.h"
#include "core/random.h"
#include "sudoku/general/model.h"

/* A guess at a group's option; no longer `open` once all below it has been searched. */
typedef struct bt_guess {
    uint16_t group;
    uint8_t option;
    bool open;
} bt_guess;

typedef struct bt_search {
    /* Set for each run. */
    uint32_t candidates[BT_SUDOKU_MAX_CELLS];
    bool blank; /* Nothing tells the values apart. */
    bt_sudoku_query query;
    uint64_t patience;  /* Give up after this many dead ends without a new solution. */
    bt_random *shuffle; /* Guess values at random; may be NULL. */

    /* After giving up, `candidates` are the root's, and `path` tells what has been searched. */
    bool gave_up;
    int path_length;
    bt_guess path[BT_SUDOKU_MAX_CELLS * BT_SUDOKU_MAX_SIZE + BT_MAX_SUMS * BT_MAX_COMBINATIONS];

    uint32_t *states; /* One for each depth. */
    size_t state_words;
    bt_model model;
} bt_search;

/* Returns NULL when memory runs out. The model is for the caller to build. */
bt_search *bt_search_open(void);
void bt_search_close(bt_search *search, bt_budget *budget);

/* Sets `candidates` from the givens and pencil marks, and the other settings to their defaults. */
void bt_search_pose(bt_search *search, const bt_sudoku *puzzle, const bt_sudoku_query *query);

/* Searches, and hands over to CaDiCaL on giving up. As bt_sudoku_solve. */
bt_status bt_search_solve(bt_search *search, bt_budget *budget, bt_sudoku_result *result);

/* The depth-first part alone. */
typedef bt_status bt_explore_kernel(bt_search *search, bt_budget *budget, bt_sudoku_result *result);
BT_KERNEL_DECLARE(bt_explore_kernel, bt_explore);

/* Finds the solutions that a search which gave up has not reached. */
bt_status bt_search_hand_over(const bt_search *search, bt_budget *budget, bt_sudoku_result *result);

/* Makes room for at least `words` in `states`, which may move. */
bt_status bt_search_grow(bt_search *search, size_t words, bt_budget *budget);

/* Counts and shows a solution. Returns whether more are wanted. */
bool bt_search_report(const bt_search *search, const uint8_t *solution, bt_sudoku_result *result);

#endif
