/* pi = 3 + (4/(2 3 4) - 4/(4 5 6)) + (4/(6 7 8) - 4/(8 9 10)) + ..., a pair for each level. */
#include <float.h>

#include "backtrack/real.h"
#include "series/run.h"

enum { TICKS_PER_PAIR = 2, TICKS_TO_WRITE = 600 };

static double term(int64_t first_factor) {
    double factor = (double)first_factor;
    return 4 / (factor * (factor + 1) * (factor + 2));
}

static double pair(int64_t level) {
    return term(4 * level - 2) - term(4 * level);
}

static void write_real(bt_run *run, double value) {
    run->budget->work += TICKS_TO_WRITE;
    run->length = bt_real_write(value, run->out);
}

/* What the levels from this one on add up to. Level 0 is the 3. */
static bool nilakantha(bt_run *run, int level, double *value) {
    if (!bt_run_enter(run, level, level))
        return false;
    double rest = 0;
    if (level < run->series->n && !nilakantha(run, level + 1, &rest))
        return false;
    *value = (level ? pair(level) : 3) + rest;
    if (level == 0 || bt_run_is_traced(run))
        write_real(run, *value);
    bt_run_leave(run, level, 0);
    return true;
}

static bt_status recursive(bt_run *run) {
    double value;
    return nilakantha(run, 0, &value) ? BT_OK : BT_STOPPED;
}

static bt_status iterative(bt_run *run) {
    enum { LEVELS_PER_POLL = 256 };
    double total = 0;
    for (int64_t level = run->series->n; level > 0; level--) {
        total += pair(level);
        if (bt_run_shows_steps(run)) {
            write_real(run, total);
            bt_run_step(run, run->length);
        }
        if (level % LEVELS_PER_POLL == 0 &&
            !bt_budget_spend(run->budget, LEVELS_PER_POLL * TICKS_PER_PAIR))
            return BT_STOPPED;
    }
    write_real(run, 3 + total);
    return BT_OK;
}

/* The terms alternate and shrink, so the first that is left out bounds the rest. Rounding the sum
 * and writing it cost under one unit in the last place of a 3 each. */
double bt_nilakantha_error_bound(int64_t depth) {
    return term(4 * depth + 2) + 4 * DBL_EPSILON;
}

static void root_arguments(const bt_series *series, int64_t arguments[2]) {
    arguments[0] = 0;
    arguments[1] = series->n;
}

static bool is_valid(const bt_series *series) {
    return series->n >= 0 && series->n <= BT_NILAKANTHA_MAX;
}

static size_t room(const bt_series *series) {
    (void)series;
    return BT_REAL_ROOM;
}

const bt_series_definition bt_nilakantha = {
    .name = "nilakantha",
    .argument_names = {"level", "depth"},
    .root_arguments = root_arguments,
    .engine = "loop",
    .is_valid = is_valid,
    .room = room,
    .depth = bt_depth_is_n,
    .methods = {iterative, recursive, iterative},
};
