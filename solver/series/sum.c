#include "series/run.h"

static bt_status write_wide(bt_run *run, __uint128_t number) {
    mp_limb_t limbs[] = {(mp_limb_t)number, (mp_limb_t)(number >> 64)};
    mpz_t big;
    return bt_run_write_big(run, mpz_roinit_n(big, limbs, 2));
}

static bt_status by_formula(bt_run *run) {
    uint64_t n = (uint64_t)run->series->n;
    return write_wide(run, (__uint128_t)n * (n + 1) / 2);
}

static bool sum(bt_run *run, int depth, int64_t n, mpz_t value) {
    if (!bt_run_enter(run, depth, n))
        return false;
    if (n == 0)
        mpz_set_ui(value, 0);
    else if (sum(run, depth + 1, n - 1, value))
        mpz_add_ui(value, value, (uint64_t)n);
    else
        return false;
    return bt_run_leave_big(run, depth, value);
}

static bt_status recursive(bt_run *run) {
    return bt_run_recurse_big(run, sum);
}

static bt_status iterative(bt_run *run) {
    __uint128_t total = 0;
    for (int64_t term = 1; term <= run->series->n; term++) {
        total += (uint64_t)term;
        if (!bt_budget_spend(run->budget, 1))
            return BT_STOPPED;
        if (bt_run_shows_steps(run) && write_wide(run, total) == BT_OK)
            bt_run_step(run, run->length);
    }
    return write_wide(run, total);
}

static bool is_valid(const bt_series *series) {
    return series->n >= 0 && series->n <= BT_SERIES_MAX_NUMBER;
}

static size_t room(const bt_series *series) {
    (void)series;
    return 32 + BT_SPARE_ROOM;
}

const bt_series_definition bt_sum = {
    .name = "sum",
    .argument_names = {"n"},
    .engine = "formula",
    .is_valid = is_valid,
    .room = room,
    .depth = bt_depth_is_n,
    .methods = {by_formula, recursive, iterative},
};
