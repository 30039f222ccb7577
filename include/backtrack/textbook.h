/* The textbook algorithms: slow, plain, and able to report every step.
 *
 * The root call is at depth 0. Rows and columns count from 0.
 */
#ifndef BACKTRACK_TEXTBOOK_H
#define BACKTRACK_TEXTBOOK_H

#include "backtrack/queens.h"
#include "backtrack/sudoku.h"

#define BT_BACKTRACKING_ENGINE "backtracking"

typedef enum bt_event_kind {
    BT_EVENT_PLACE,
    BT_EVENT_REMOVE,
    BT_EVENT_REJECT,
    BT_EVENT_SOLUTION,
    BT_EVENT_CALL,
    BT_EVENT_RETURN,
} bt_event_kind;

typedef struct bt_move {
    int row, column;
    int value; /* The Sudoku value, or a queen's column. */
} bt_move;

/* Why a move is not allowed. */
typedef struct bt_objection {
    const char *rule; /* One word, such as "column" or "blocked". */
    bool has_cell;    /* Whether what stands in another cell forbids it. */
    int row, column;
} bt_objection;

typedef struct bt_found {
    uint64_t number; /* From 1. */
    bool has_score;
    int64_t score;
} bt_found;

typedef struct bt_invocation {
    const char *function;
    const char *const *names; /* Of its two arguments; the second may be NULL. */
    int64_t arguments[2];
} bt_invocation;

/* Valid only during the sink's call. */
typedef struct bt_event {
    bt_event_kind kind;
    int depth;
    bt_move move;           /* Of a place, remove or reject. */
    bt_objection objection; /* Of a reject. */
    bt_found solution;
    bt_invocation call; /* Of a call. */
    const char *value;  /* Of a return: `length` bytes and a NUL. */
    size_t length;
    bool is_text; /* The value is the caller's own text, not numbers. */
} bt_event;

/* One run of a textbook algorithm. `bt_textbook textbook = {0}` counts, and traces nothing. */
typedef struct bt_textbook {
    /* Sees each event in order, until it returns false; it is then set to NULL. */
    bool (*sink)(void *context, const bt_event *event);
    void *context;
    bool rejects; /* Report the moves that are not allowed too. */

    uint64_t calls; /* The root included. */
    int max_depth;
    uint64_t tests;      /* Moves that were examined. */
    uint64_t placements; /* Moves that were made. */
    uint64_t backtracks; /* Moves that were taken back. */
} bt_textbook;

/* bt_sudoku_solve by plain backtracking: takes the first empty cell in reading order and tries
 * values upward, so it finds solutions in lexicographic order. Givens that break a rule leave
 * nothing to search. */
bt_status bt_sudoku_backtrack(const bt_sudoku *puzzle, const bt_sudoku_query *query,
                              bt_textbook *textbook, bt_budget *budget, bt_sudoku_result *result);

typedef struct bt_queens_query {
    uint64_t limit;          /* Stop at this many solutions: 1 for the first, UINT64_MAX for all. */
    const int *after;        /* As in bt_queens_list; may be NULL. */
    const int32_t *weights;  /* As in bt_queens_best; may be NULL. */
    bt_queens_visitor visit; /* Sees each solution; may be NULL. */
    void *context;
} bt_queens_query;

typedef struct bt_queens_result {
    uint64_t count;
    bool complete;          /* The search was exhausted, so `count` is exact. */
    bt_queens_optimum best; /* The first solution or, with weights, the first of the heaviest. */
} bt_queens_result;

/* Places queens row by row, trying columns from left to right, so it finds solutions in
 * lexicographic order. Queens of the board that clash leave nothing to search. After BT_STOPPED the
 * result holds what was seen. */
bt_status bt_queens_backtrack(const bt_queens_board *board, const bt_queens_query *query,
                              bt_textbook *textbook, bt_budget *budget, bt_queens_result *result);

#endif
