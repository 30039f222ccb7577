#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "series/run.h"

enum {
    MAX_ITEM = 24, /* A sign, 16 digits, ", " and a NUL, rounded up. */
    TICKS_TO_PRINT = 60,
    TICKS_TO_COPY = 2,
};

static size_t print_item(char *out, int64_t number) {
    return (size_t)sprintf(out, "%" PRId64 ", ", number);
}

/* Appends the number, and a comma unless it is the last. */
static bool append(bt_run *run, int64_t number) {
    run->length += print_item(run->out + run->length, number) - (number == run->series->to ? 2 : 0);
    return bt_budget_spend(run->budget, TICKS_TO_PRINT);
}

static bool range(bt_run *run, int depth, int64_t from) {
    size_t start = run->length;
    if (!bt_run_enter(run, depth, from) || !append(run, from))
        return false;
    if (from < run->series->to && !range(run, depth + 1, from + 1))
        return false;
    bt_run_leave(run, depth, start);
    return true;
}

static bt_status recursive(bt_run *run) {
    return range(run, 0, run->series->n) ? BT_OK : BT_STOPPED;
}

static bt_status iterative(bt_run *run) {
    for (int64_t number = run->series->n; number <= run->series->to; number++) {
        if (!append(run, number))
            return BT_STOPPED;
        if (bt_run_shows_steps(run))
            bt_run_step(run, run->length - (number == run->series->to ? 0 : strlen(", ")));
    }
    return BT_OK;
}

/* Prints one number in a hundred. The others are copies with other last digits. */
static bt_status by_hundreds(bt_run *run) {
    int64_t to = run->series->to;
    for (int64_t number = run->series->n; number <= to;) {
        char item[MAX_ITEM] = {0}, *out = run->out + run->length;
        size_t length = print_item(item, number);
        bool has_hundreds = number <= -100 || number >= 100;
        int ending = (int)imaxabs(number % 100), step = number < 0 ? -1 : 1;
        do {
            memcpy(out, item, MAX_ITEM);
            out += length;
            if (has_hundreds) {
                out[-4] = (char)('0' + ending / 10);
                out[-3] = (char)('0' + ending % 10);
            }
            ending += step;
        } while (++number <= to && has_hundreds && ending >= 0 && ending < 100);
        run->length = (size_t)(out - run->out);
        if (!bt_budget_spend(run->budget,
                             TICKS_TO_PRINT + (has_hundreds ? 100 * TICKS_TO_COPY : 0)))
            return BT_STOPPED;
    }
    run->length -= 2;
    return BT_OK;
}

static int64_t depth(const bt_series *series) {
    return series->to - series->n;
}

static bool is_valid(const bt_series *series) {
    return series->n >= -BT_SERIES_MAX_NUMBER && series->n <= series->to &&
           series->to <= BT_SERIES_MAX_NUMBER && depth(series) < BT_RANGE_MAX_COUNT;
}

static size_t room(const bt_series *series) {
    char item[MAX_ITEM];
    size_t first = print_item(item, series->n), last = print_item(item, series->to);
    return (size_t)(depth(series) + 1) * (first > last ? first : last) + MAX_ITEM;
}

const bt_series_definition bt_range = {
    .name = "range",
    .argument_names = {"from", "to"},
    .engine = "hundreds",
    .is_valid = is_valid,
    .room = room,
    .depth = depth,
    .methods = {by_hundreds, recursive, iterative},
};
