/* N queens: place, count, complete, list and optimise.
 *
 * A solution is an array with the queen's column for each row. Every answer is the same on every
 * instruction set and at every thread count.
 */
#ifndef BACKTRACK_QUEENS_H
#define BACKTRACK_QUEENS_H

#include "backtrack/budget.h"

enum {
    BT_QUEENS_MAX_PLACE = 10000000,
    BT_QUEENS_MAX_COUNT = 32,
    BT_QUEENS_MAX_BOARD = 64,
    BT_QUEENS_MAX_SHARDS = 1000000000,
    BT_QUEENS_MAX_WEIGHT = 1000000000,
    /* Up to these sizes, a plain board is placed or counted by a search, row by row. */
    BT_QUEENS_PLACE_BY_ROWS = 14,
    BT_QUEENS_COUNT_BY_ROWS = 11,
};

/* Share `index` of `count` shares, which add up to the whole. */
typedef struct bt_shard {
    uint32_t index, count;
} bt_shard;

#define BT_WHOLE ((bt_shard){0, 1})

/* When a count ends early, `count` is a lower bound and `done` is the share of the work behind it.
 */
typedef struct bt_queens_tally {
    uint64_t count;
    double done;
} bt_queens_tally;

/* ---- The plain board ---- */

/* Finds one solution in time linear in n; there is none for n = 2 and 3. With a `seed` it is a
 * random one. With NULL it is the first in lexicographic order up to BT_QUEENS_PLACE_BY_ROWS, and
 * a regular pattern above. */
bt_status bt_queens_place(int n, const uint64_t *seed, bt_budget *budget, int *columns,
                          bool *found);

/* Counts the solutions that fall in `shard`, on all of the budget's threads. */
bt_status bt_queens_count(int n, bt_shard shard, bt_budget *budget, bt_queens_tally *tally);

/* Given the `total` of all solutions, counts those that differ by more than a turn or a mirror. */
bt_status bt_queens_distinct(int n, uint64_t total, bt_budget *budget, uint64_t *distinct);

/* ---- Boards with constraints. `bt_queens_board board = {.n = 8}` has none. ---- */

typedef struct bt_queens_board {
    int n;
    /* A word for each row and a bit for each column. No square is both. */
    uint64_t blocked[BT_QUEENS_MAX_BOARD], placed[BT_QUEENS_MAX_BOARD];
    /* The coloured-region game: each region, 0 to n - 1, holds one queen, and a queen attacks only
     * one step along a diagonal. */
    bool has_regions;
    uint8_t region[BT_QUEENS_MAX_BOARD][BT_QUEENS_MAX_BOARD];
} bt_queens_board;

/* Whether the fields agree with the comments above. Any other board gives BT_INVALID. */
bool bt_queens_board_is_valid(const bt_queens_board *board);

typedef struct bt_queens_conflict {
    int rows[2], columns[2];
    const char *unit; /* "row", "column", "diagonal" or "region" */
} bt_queens_conflict;

/* Each returns false to end the walk. */
typedef bool (*bt_queens_conflict_visitor)(void *context, const bt_queens_conflict *conflict);
typedef bool (*bt_queens_visitor)(void *context, const int *columns);

/* Visits each placed queen together with the next one on a line or in a region that they share.
 * To the functions below, a board with conflicts is one without a solution. */
void bt_queens_conflicts(const bt_queens_board *board, bt_queens_conflict_visitor visit,
                         void *context);

/* Finds one solution; a `seed` that is not NULL asks for a random one. */
bt_status bt_queens_complete(const bt_queens_board *board, const uint64_t *seed, bt_budget *budget,
                             int *columns, bool *found);

/* Counts the solutions that fall in `shard`, on all of the budget's threads. */
bt_status bt_queens_count_completions(const bt_queens_board *board, bt_shard shard,
                                      bt_budget *budget, bt_queens_tally *tally);

/* Visits the solutions in lexicographic order. `after` is NULL, or n columns (a solution or not)
 * that every visited solution follows. */
bt_status bt_queens_list(const bt_queens_board *board, const int *after, bt_budget *budget,
                         bt_queens_visitor visit, void *context);

typedef struct bt_queens_optimum {
    bool found;
    int64_t score;
    int columns[BT_QUEENS_MAX_BOARD];
} bt_queens_optimum;

/* Finds the solution whose squares weigh the most. `weights` holds n rows of n numbers, each within
 * BT_QUEENS_MAX_WEIGHT of zero. After BT_STOPPED, *best is the heaviest that was seen. */
bt_status bt_queens_best(const bt_queens_board *board, const int32_t *weights, bt_budget *budget,
                         bt_queens_optimum *best);

#endif
