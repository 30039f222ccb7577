/* What a textbook algorithm counts, and the events by which it reports each step.
 *
 * The root call is at depth 0. Rows and columns count from 0.
 */
#ifndef BACKTRACK_TRACE_H
#define BACKTRACK_TRACE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum bt_event_kind {
    BT_EVENT_PLACE,
    BT_EVENT_REMOVE,
    BT_EVENT_REJECT,
    BT_EVENT_SOLUTION,
    BT_EVENT_CALL,
    BT_EVENT_RETURN,
    BT_EVENT_STEP, /* One pass of a loop. */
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
    const char *value;  /* Of a return, or a step's result so far: `length` bytes and a NUL. */
    size_t length;
    bool is_text; /* The value is the caller's own text, not numbers. */
} bt_event;

/* One run of a textbook algorithm. `bt_textbook textbook = {0}` counts, and traces nothing. */
typedef struct bt_textbook {
    /* Sees each event in order, until it returns false; it is then set to NULL. */
    bool (*sink)(void *context, const bt_event *event);
    void *context;
    bool rejects; /* Report the moves that are not allowed too. */
    bool steps;   /* Report each pass of a loop too. */

    uint64_t calls; /* The root included. */
    int max_depth;
    uint64_t tests;      /* Moves that were examined. */
    uint64_t placements; /* Moves that were made. */
    uint64_t backtracks; /* Moves that were taken back. */
} bt_textbook;

#endif
