/* What each series defines, and what its methods work with. */
#ifndef BT_SERIES_RUN_H
#define BT_SERIES_RUN_H

#include <gmp.h>

#include "backtrack/series.h"
#include "search/trace.h"

/* Room past a count of digits: for its rounding, a NUL, and what mpz_get_str asks for. */
enum { BT_SPARE_ROOM = 8 };

typedef struct bt_run bt_run;

typedef struct bt_series_definition {
    const char *name;
    const char *argument_names[2];
    /* The arguments of the root call; a recursion changes only the first. NULL means n and to. */
    void (*root_arguments)(const bt_series *series, int64_t arguments[2]);
    const char *engine; /* Of the fast method. */
    bool (*is_valid)(const bt_series *series);
    size_t (*room)(const bt_series *series);
    /* How deep the recursion goes. Past the limit it need not be exact. */
    int64_t (*depth)(const bt_series *series);
    /* The bytes of working memory at the peak for each byte of room, if GMP takes any. */
    size_t memory_factor;
    /* By bt_series_method. Each sets the run's `length`. */
    bt_status (*methods[3])(bt_run *run);
} bt_series_definition;

extern const bt_series_definition bt_factorial, bt_fibonacci, bt_sum, bt_range, bt_nilakantha,
    bt_pi, bt_reverse;

struct bt_run {
    const bt_series_definition *definition;
    const bt_series *series;
    bt_textbook *textbook;
    bt_budget *budget;
    char *out; /* A recursion may write what each call returns here too. */
    size_t length;
    const char *engine;
    int64_t arguments[2]; /* Of the root call. */
};

/* For a definition's `depth`, where each step down takes one from n. */
int64_t bt_depth_is_n(const bt_series *series);

static inline bool bt_run_is_traced(const bt_run *run) {
    return run->textbook->sink;
}

void bt_run_trace_call(bt_run *run, int depth, int64_t argument);

/* The start of a call in a recursion. Returns false when the budget has ended. */
static inline bool bt_run_enter(bt_run *run, int depth, int64_t argument) {
    enum { TICKS_PER_CALL = 5 };
    if (!bt_budget_spend(run->budget, TICKS_PER_CALL))
        return false;
    bt_textbook_count_call(run->textbook, depth);
    if (bt_run_is_traced(run))
        bt_run_trace_call(run, depth, argument);
    return true;
}

/* The end of a call, which returns the text in `out` from `start` to the run's `length`. */
void bt_run_leave(bt_run *run, int depth, size_t start);

/* A fast method may run the loop too, and need have no textbook. */
static inline bool bt_run_shows_steps(const bt_run *run) {
    return run->series->method == BT_SERIES_ITERATIVE && bt_run_is_traced(run) &&
           run->textbook->steps;
}

/* The end of a pass of a loop that shows its steps. Its result so far is the first `length` bytes
 * of `out`. */
void bt_run_step(bt_run *run, size_t length);

/* The same for a number. Returns false when the budget has ended. */
bool bt_run_step_big(bt_run *run, const mpz_t value);

/* Makes a number the run's text. */
bt_status bt_run_write_big(bt_run *run, const mpz_t number);

/* A recursion that sets `value` for `n`, or returns false when the budget has ended. */
typedef bool bt_big_recursion(bt_run *run, int depth, int64_t n, mpz_t value);

/* Runs such a recursion for the series' n, and writes its value. */
bt_status bt_run_recurse_big(bt_run *run, bt_big_recursion *recursion);

/* The end of one of its calls. */
bool bt_run_leave_big(bt_run *run, int depth, const mpz_t value);

#endif
