/* Series and other classics of recursion, each written out as text. */
#ifndef BACKTRACK_SERIES_H
#define BACKTRACK_SERIES_H

#include "backtrack/budget.h"
#include "backtrack/trace.h"

#define BT_SERIES_MAX_NUMBER INT64_C(9007199254740991) /* Of a sum's n, and a range's ends. */

enum {
    BT_FACTORIAL_MAX = 10000000,
    BT_FIBONACCI_MAX = 100000000,
    BT_RANGE_MAX_COUNT = 10000000,
    BT_NILAKANTHA_MAX = 100000000,
    BT_PI_MAX = 20000000,
    BT_SERIES_MAX_DEPTH = 10000,
};

typedef enum bt_series_kind {
    BT_FACTORIAL,  /* n! */
    BT_FIBONACCI,  /* F(n), where F(0) = 0 and F(1) = 1. */
    BT_SUM,        /* 1 + 2 + ... + n */
    BT_RANGE,      /* "5, 6, 7" for n = 5 and to = 7. */
    BT_NILAKANTHA, /* 3 plus n pairs of terms, in doubles, summed from the last to the first. */
    BT_PI,         /* "3." and n decimals, cut and not rounded; "3" for none. */
    BT_REVERSE,    /* The lines of `text`, last first. */
} bt_series_kind;

/* All give the same text. Pi has only the fast one. */
typedef enum bt_series_method {
    BT_SERIES_FAST,
    BT_SERIES_RECURSIVE,
    BT_SERIES_ITERATIVE,
} bt_series_method;

typedef struct bt_series {
    bt_series_kind kind;
    bt_series_method method;
    int64_t n;
    int64_t to;
    const char *text; /* Any `size` bytes. A line ends with LF or CR LF. */
    size_t size;
} bt_series;

typedef struct bt_series_result {
    size_t length;      /* Of the text, without its NUL. */
    const char *engine; /* Set whatever the status, unless that is BT_INVALID. */
} bt_series_result;

/* Whether the arguments are within the limits above, and none but a range's is negative. */
bool bt_series_is_valid(const bt_series *series);

/* Whether the recursion of a valid series would go deeper than BT_SERIES_MAX_DEPTH. */
bool bt_series_is_too_deep(const bt_series *series);

/* The bytes that the text of a valid series needs: a few more than its length. */
size_t bt_series_room(const bt_series *series);

/* Writes the text and a NUL into `out`, which has bt_series_room bytes. The textbook methods count
 * and trace in `textbook`; for the fast one it may be NULL. Returns BT_INVALID for a series that is
 * not valid, and for a recursion that is too deep.
 *
 * GMP aborts when memory runs out, so a job reserves its estimated peak on the budget's account
 * before it starts. The budget is polled between GMP's calls. */
bt_status bt_series_write(const bt_series *series, bt_textbook *textbook, bt_budget *budget,
                          char *out, bt_series_result *result);

/* A bound on the distance from pi of Nilakantha's series at `depth`, rounding included. */
double bt_nilakantha_error_bound(int64_t depth);

#endif
