#include "series/run.h"

#include <string.h>

#include "series/bignum.h"

int64_t bt_depth_is_n(const bt_series *series) {
    return series->n;
}

void bt_run_trace_call(bt_run *run, int depth, int64_t argument) {
    const bt_series_definition *definition = run->definition;
    bt_event event = {.kind = BT_EVENT_CALL, .depth = depth};
    event.call = (bt_invocation){
        definition->name, definition->argument_names, {argument, run->arguments[1]}};
    bt_textbook_emit(run->textbook, &event, run->budget);
}

static void trace_value(bt_run *run, bt_event_kind kind, int depth, size_t start, size_t end) {
    char next = (char)(end < run->length ? run->out[end] : 0);
    run->out[end] = '\0';
    bt_event event = {.kind = kind,
                      .depth = depth,
                      .value = run->out + start,
                      .length = end - start,
                      .is_text = run->series->kind == BT_REVERSE};
    bt_textbook_emit(run->textbook, &event, run->budget);
    run->out[end] = next;
}

void bt_run_leave(bt_run *run, int depth, size_t start) {
    if (bt_run_is_traced(run))
        trace_value(run, BT_EVENT_RETURN, depth, start, run->length);
}

void bt_run_step(bt_run *run, size_t length) {
    trace_value(run, BT_EVENT_STEP, 0, 0, length);
}

bool bt_run_step_big(bt_run *run, const mpz_t value) {
    if (bt_run_write_big(run, value) != BT_OK)
        return false;
    bt_run_step(run, run->length);
    return true;
}

bt_status bt_run_write_big(bt_run *run, const mpz_t number) {
    enum { PRODUCTS_PER_CONVERSION = 6 };
    size_t limbs = mpz_size(number);
    if (!bt_budget_spend(run->budget, PRODUCTS_PER_CONVERSION * bt_product_ticks(limbs, limbs)))
        return BT_STOPPED;
    run->length = strlen(mpz_get_str(run->out, 10, number));
    return BT_OK;
}

bt_status bt_run_recurse_big(bt_run *run, bt_big_recursion *recursion) {
    mpz_t value;
    mpz_init(value);
    bt_status status =
        recursion(run, 0, run->series->n, value) ? bt_run_write_big(run, value) : BT_STOPPED;
    mpz_clear(value);
    return status;
}

bool bt_run_leave_big(bt_run *run, int depth, const mpz_t value) {
    if (bt_run_is_traced(run) && bt_run_write_big(run, value) != BT_OK)
        return false;
    bt_run_leave(run, depth, 0);
    return true;
}
