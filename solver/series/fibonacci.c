#include <inttypes.h>
#include <stdio.h>

#include "series/decimal.h"
#include "series/run.h"

/* ---- The textbook methods ---- */

static void write_word(bt_run *run, uint64_t value) {
    run->length = (size_t)sprintf(run->out, "%" PRIu64, value);
}

/* Each call adds at most 1 to the value, so no run lives to overflow it. */
static bool fibonacci(bt_run *run, int depth, int64_t n, uint64_t *value) {
    if (!bt_run_enter(run, depth, n))
        return false;
    uint64_t previous = (uint64_t)n, before_that = 0;
    if (n >= 2 && !(fibonacci(run, depth + 1, n - 1, &previous) &&
                    fibonacci(run, depth + 1, n - 2, &before_that)))
        return false;
    *value = previous + before_that;
    if (bt_run_is_traced(run)) {
        write_word(run, *value);
        bt_run_leave(run, depth, 0);
    }
    return true;
}

static bt_status recursive(bt_run *run) {
    uint64_t value;
    if (!fibonacci(run, 0, run->series->n, &value))
        return BT_STOPPED;
    write_word(run, value);
    return BT_OK;
}

static bt_status iterative(bt_run *run) {
    mpz_t current, next;
    mpz_init_set_ui(current, 0);
    mpz_init_set_ui(next, 1);
    int64_t index = 0;
    for (; index < run->series->n && bt_budget_spend(run->budget, 10 + mpz_size(next)); index++) {
        mpz_add(current, current, next);
        mpz_swap(current, next);
        if (bt_run_shows_steps(run) && !bt_run_step_big(run, current))
            break;
    }
    bt_status status = index == run->series->n ? bt_run_write_big(run, current) : BT_STOPPED;
    mpz_clears(current, next, NULL);
    return status;
}

/* ---- The fast method ----
 *
 * It doubles k along the bits of n, in decimal. With a = F(k - 1) and b = F(k):
 *
 *     F(2k - 1) = a^2 + b^2     F(2k) = b (2a + b)     F(2k + 1) = F(2k - 1) + F(2k)
 */

typedef struct {
    bt_decimal before, current; /* a and b */
    bt_decimal scratch;
    bt_budget *budget;
    bt_status status; /* After a failure, the steps below do nothing. */
} doubling;

static void add(doubling *state, bt_decimal *sum, const bt_decimal *left, const bt_decimal *right) {
    if (state->status == BT_OK)
        state->status = bt_decimal_add(sum, left, right, state->budget);
}

static void multiply(doubling *state, bt_decimal *product, const bt_decimal *factor) {
    if (state->status == BT_OK)
        state->status = bt_decimal_multiply(product, product, factor, state->budget);
}

/* Leaves F(2k) in `scratch`. */
static void find_even(doubling *state) {
    add(state, &state->scratch, &state->before, &state->before);
    add(state, &state->scratch, &state->scratch, &state->current);
    multiply(state, &state->scratch, &state->current);
}

/* Leaves F(2k - 1) in `before`, and spoils `current`. */
static void find_odd(doubling *state) {
    multiply(state, &state->before, &state->before);
    multiply(state, &state->current, &state->current);
    add(state, &state->before, &state->before, &state->current);
}

/* Goes from k to 2k + bit. */
static void step(doubling *state, bool bit) {
    find_even(state);
    find_odd(state);
    mpz_swap(state->current.blocks, state->scratch.blocks);
    if (bit) {
        add(state, &state->before, &state->before, &state->current);
        mpz_swap(state->before.blocks, state->current.blocks);
    }
}

static bt_status by_doubling(bt_run *run) {
    uint32_t n = (uint32_t)run->series->n, half = (n + 1) / 2;
    doubling state = {.budget = run->budget};
    mpz_init_set_ui(state.before.blocks, 1);
    mpz_inits(state.current.blocks, state.scratch.blocks, NULL);
    for (int bit = 31 - __builtin_clz(half | 1); bit >= 0; bit--) {
        step(&state, half >> bit & 1);
        bt_budget_progress(run->budget, 0.6 / (1 << bit));
    }
    /* The last doubling is the dearest, and needs only one of the pair. */
    (n % 2 ? find_odd : find_even)(&state);
    if (state.status == BT_OK)
        state.status = bt_decimal_write(n % 2 ? &state.before : &state.scratch, run->budget,
                                        run->out, &run->length);
    mpz_clears(state.before.blocks, state.current.blocks, state.scratch.blocks, NULL);
    return state.status;
}

/* ---- The definition ---- */

static bool is_valid(const bt_series *series) {
    return series->n >= 0 && series->n <= BT_FIBONACCI_MAX;
}

/* F(n) <= phi^n, and log10(phi) < 0.209. */
static size_t room(const bt_series *series) {
    return (size_t)series->n * 209 / 1000 + BT_SPARE_ROOM;
}

static int64_t depth(const bt_series *series) {
    return series->n - 1;
}

const bt_series_definition bt_fibonacci = {
    .name = "fibonacci",
    .argument_names = {"n"},
    .engine = "doubling",
    .is_valid = is_valid,
    .room = room,
    .depth = depth,
    .memory_factor = 14,
    .methods = {by_doubling, recursive, iterative},
};
