/* Sudoku puzzles of every size and variant, and the search for their solutions.
 *
 * Cells are numbered in reading order: row * size + column. Values run from 1 to size, and 0 is
 * a blank. In a set of values, bit v - 1 stands for v.
 */
#ifndef BACKTRACK_SUDOKU_H
#define BACKTRACK_SUDOKU_H

#include "backtrack/budget.h"

enum {
    BT_SUDOKU_MIN_SIZE = 4,
    BT_SUDOKU_MAX_SIZE = 25,
    BT_SUDOKU_MAX_CELLS = BT_SUDOKU_MAX_SIZE * BT_SUDOKU_MAX_SIZE,
};

typedef struct bt_rule bt_rule; /* See sudoku_rules.h. */

typedef struct bt_sudoku {
    int size;
    int box_height, box_width; /* Their product is `size`. Unused with regions. */
    bool diagonal;             /* Both long diagonals hold each value once. */
    bool has_regions;
    bool has_candidates;
    int cage_count;
    int rule_count;
    const bt_rule *rules; /* Further rules, which the caller owns. */
    uint8_t cells[BT_SUDOKU_MAX_CELLS];
    /* Each array below is read only when the field above that announces it is set. */
    uint8_t regions[BT_SUDOKU_MAX_CELLS];     /* By cell: 0 to size - 1, `size` cells each. */
    uint32_t candidates[BT_SUDOKU_MAX_CELLS]; /* By cell: the values that it may take. */
    int16_t cage_of[BT_SUDOKU_MAX_CELLS];     /* By cell: its cage, or -1. */
    uint16_t cage_sums[BT_SUDOKU_MAX_CELLS];  /* By cage. No value repeats in a cage. */
} bt_sudoku;

/* Makes an empty puzzle with the squarest boxes for `size`, wider than high. A prime size gets
 * boxes one row high, and so is meant for regions. */
void bt_sudoku_init(bt_sudoku *puzzle, int size);

/* Whether every field is in range, regions and cages have possible sizes, and every rule fits.
 * Givens may clash. */
bool bt_sudoku_is_well_formed(const bt_sudoku *puzzle);

/* Whether this is a 9×9 puzzle with 3×3 boxes and no other rule or restriction. */
bool bt_sudoku_is_classic(const bt_sudoku *puzzle);

/* Which box or region holds `cell`. */
int bt_sudoku_region_of(const bt_sudoku *puzzle, int cell);

typedef enum bt_sudoku_verdict {
    BT_SUDOKU_UNSOLVABLE,
    BT_SUDOKU_UNIQUE,
    BT_SUDOKU_MULTIPLE,
    BT_SUDOKU_SOLVED, /* One solution was found, and no other was looked for. */
} bt_sudoku_verdict;

typedef struct bt_sudoku_query {
    uint64_t limit; /* Stop at this many solutions; at least 1, and 2 proves uniqueness. */
    void (*visit)(void *context, const uint8_t *solution); /* Sees each one; may be NULL. */
    void *context;
} bt_sudoku_query;

typedef struct bt_sudoku_result {
    uint64_t count;
    bool complete;      /* The search was exhausted before the limit, so `count` is exact. */
    const char *engine; /* The name of the engine that finished the search. */
    uint8_t solution[BT_SUDOKU_MAX_CELLS]; /* The first one found, when count > 0. */
} bt_sudoku_result;

/* Searches for solutions, in an order that is the same for every instruction set and number of
 * threads. Where CaDiCaL takes over, another version of it may find them in another order. A puzzle
 * whose givens clash has none. Returns BT_STOPPED when the budget ends first; `count` is then a
 * lower bound. */
bt_status bt_sudoku_solve(const bt_sudoku *puzzle, const bt_sudoku_query *query, bt_budget *budget,
                          bt_sudoku_result *result);

/* A classic puzzle in text, and its answer. */
typedef struct bt_sudoku_line {
    const char *puzzle; /* 81 characters: 1 to 9, and 0 or a dot for a blank. */
    bt_sudoku_verdict verdict;
    char solution[81]; /* The first one found, unless the puzzle is unsolvable. */
} bt_sudoku_line;

/* Solves many classic puzzles with a limit of 2, on the calling thread. This is the fastest way
 * through a large set. After BT_STOPPED, no answer is to be used. */
bt_status bt_sudoku_solve_lines(bt_sudoku_line *lines, size_t count, bt_budget *budget);

/* What the result of a search that returned BT_OK says about its puzzle. */
bt_sudoku_verdict bt_sudoku_verdict_of(const bt_sudoku_result *result);

/* "unsolvable", "unique", "multiple" or "solved". */
const char *bt_sudoku_verdict_name(bt_sudoku_verdict verdict);

#endif
