/* N queens: place, count, complete, list and optimise.
 *
 * A solution is an array with the queen's column for each row; with several stars, it has that many
 * rising columns for each row. Every answer is the same on every instruction set and at every
 * thread count.
 */
#ifndef BACKTRACK_QUEENS_H
#define BACKTRACK_QUEENS_H

#include "backtrack/budget.h"

enum {
    BT_QUEENS_MAX_PLACE = 10000000,
    BT_QUEENS_MAX_EXTEND = 10000,
    BT_QUEENS_MAX_COUNT = 32,
    BT_QUEENS_MAX_BOARD = 64,
    BT_QUEENS_MAX_STARS = 6,
    BT_QUEENS_MAX_LEVEL = 25, /* The largest board with several stars, or with hints. */
    BT_QUEENS_MAX_SOLUTION =
        BT_QUEENS_MAX_STARS * BT_QUEENS_MAX_LEVEL, /* Of any bt_queens_board. */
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
    /* Star Battle: each row, column and region holds this many. More than 1 needs regions and at
     * most BT_QUEENS_MAX_LEVEL rows, and 0 means 1. */
    int stars;
} bt_queens_board;

static inline int bt_queens_stars(const bt_queens_board *board) {
    return board->stars ? board->stars : 1;
}

/* No board that is smaller than this, but for the single square, has room for so many stars. */
static inline int bt_queens_smallest_level(int stars) {
    return 4 * stars;
}

/* Whether the fields agree with the comments above. Any other board gives BT_INVALID. */
bool bt_queens_board_is_valid(const bt_queens_board *board);

/* Whether `columns` is a solution of a valid board. */
bool bt_queens_solves(const bt_queens_board *board, const int *columns);

typedef struct bt_queens_conflict {
    int rows[2], columns[2];
    const char *unit; /* "row", "column", "diagonal" or "region" */
} bt_queens_conflict;

/* Each returns false to end the walk. */
typedef bool (*bt_queens_conflict_visitor)(void *context, const bt_queens_conflict *conflict);
typedef bool (*bt_queens_visitor)(void *context, const int *columns);

/* Visits each placed queen together with the next one on a line or in a region that they share.
 * With several stars, they must touch, or that line or region must have too many.
 * To the functions below, a board with conflicts is one without a solution. */
void bt_queens_conflicts(const bt_queens_board *board, bt_queens_conflict_visitor visit,
                         void *context);

/* Finds one solution; a `seed` that is not NULL asks for a random one. */
bt_status bt_queens_complete(const bt_queens_board *board, const uint64_t *seed, bt_budget *budget,
                             int *columns, bool *found);

/* Counts the solutions that fall in `shard`, on all of the budget's threads. */
bt_status bt_queens_count_completions(const bt_queens_board *board, bt_shard shard,
                                      bt_budget *budget, bt_queens_tally *tally);

/* Visits the solutions in lexicographic order. `after` is NULL, or as many columns as a solution
 * has (but any will do), which every visited solution follows. */
bt_status bt_queens_list(const bt_queens_board *board, const int *after, bt_budget *budget,
                         bt_queens_visitor visit, void *context);

typedef struct bt_queens_optimum {
    bool found;
    int64_t score;
    int columns[BT_QUEENS_MAX_BOARD];
} bt_queens_optimum;

/* Finds the solution whose squares weigh the most, on a board of one star. `weights` holds n rows
 * of n numbers, each within BT_QUEENS_MAX_WEIGHT of zero. After BT_STOPPED, *best is the heaviest
 * that was seen. */
bt_status bt_queens_best(const bt_queens_board *board, const int32_t *weights, bt_budget *budget,
                         bt_queens_optimum *best);

/* ---- Large plain boards on which some queens stand ---- */

typedef struct bt_queens_square {
    int row, column;
} bt_queens_square;

typedef struct bt_queens_start {
    int n; /* At most BT_QUEENS_MAX_EXTEND. */
    int count;
    const bt_queens_square *queens; /* On the board. */
} bt_queens_start;

/* Visits each queen together with the one before her in the list on a line that they share. To the
 * functions below, a start with conflicts is one without a solution. */
bt_status bt_queens_start_conflicts(const bt_queens_start *start, bt_queens_conflict_visitor visit,
                                    void *context);

/* Finds one solution, or proves that there is none. Another `seed` gives another search. */
bt_status bt_queens_extend(const bt_queens_start *start, const uint64_t *seed, bt_budget *budget,
                           int *columns, bool *found);

/* ---- Why there is no solution ---- */

/* A house that has too few free squares, or else placed queens that cannot all stay, or neither. */
typedef struct bt_queens_reason {
    const char *house_kind; /* "row", "column", "region", or NULL. */
    int house;              /* From 0. */
    int free_squares;       /* Of that house. */
    int queen_count;
} bt_queens_reason;

/* Each is for a board that has neither conflicts nor a solution. `queens` has room for all placed
 * queens, and gets those to blame: as few as some milliseconds of search can make them. */
bt_status bt_queens_explain(const bt_queens_board *board, bt_budget *budget,
                            bt_queens_reason *reason, bt_queens_square *queens);
bt_status bt_queens_explain_start(const bt_queens_start *start, bt_budget *budget,
                                  bt_queens_reason *reason, bt_queens_square *queens);

#endif
