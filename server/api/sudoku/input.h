/* The Sudoku in a request: its options, and the puzzle that they describe. */
#ifndef API_SUDOKU_INPUT_H
#define API_SUDOKU_INPUT_H

#include "api/call.h"
#include "api/sudoku/grid.h"
#include "api/sudoku/output.h"
#include "api/sudoku/rules.h"

extern const api_option api_puzzle_option, api_box_height_option, api_box_width_option,
    api_regions_option, api_diagonal_option, api_cages_option, api_candidates_option,
    api_symbols_option, api_entries_option;

/* For an operation's list of options; its `body_option` is &api_puzzle_option. It may list any
 * of these alone, and &api_entries_option too. */
#define API_SUDOKU_OPTIONS                                                                         \
    &api_puzzle_option, &api_box_height_option, &api_box_width_option, &api_regions_option,        \
        &api_diagonal_option, &api_cages_option, &api_candidates_option, &api_symbols_option,      \
        &api_rules_option

typedef struct api_sudoku {
    bt_sudoku puzzle;                    /* Well formed; its givens may clash. */
    api_grid_style style;                /* How the request wrote it. */
    uint8_t filled[BT_SUDOKU_MAX_CELLS]; /* The player's entries, and else the givens. */
} api_sudoku;

/* Reads the options above from a call, or records its problem. Whatever the puzzle points to
 * belongs to the call, so there is nothing to free, and a copy of it is good for the whole run. */
bool api_sudoku_from_call(api_call *call, api_sudoku *sudoku);

/* Reads the call's `symbols`, which it has. */
bool api_read_symbols(api_call *call, bt_sudoku_alphabet *alphabet);

#endif
