#include "series/run.h"

static const bt_series_definition *const definitions[] = {
    [BT_FACTORIAL] = &bt_factorial, [BT_FIBONACCI] = &bt_fibonacci,   [BT_SUM] = &bt_sum,
    [BT_RANGE] = &bt_range,         [BT_NILAKANTHA] = &bt_nilakantha, [BT_PI] = &bt_pi,
    [BT_REVERSE] = &bt_reverse,
};

bool bt_series_is_valid(const bt_series *series) {
    if (series->kind > BT_REVERSE || series->method > BT_SERIES_ITERATIVE)
        return false;
    const bt_series_definition *definition = definitions[series->kind];
    return definition->methods[series->method] && definition->is_valid(series);
}

bool bt_series_is_too_deep(const bt_series *series) {
    return series->method == BT_SERIES_RECURSIVE &&
           definitions[series->kind]->depth(series) > BT_SERIES_MAX_DEPTH;
}

size_t bt_series_room(const bt_series *series) {
    return definitions[series->kind]->room(series);
}

/* A loop is one call, which makes no other. */
static bt_status run_loop(bt_run *run) {
    if (!bt_run_enter(run, 0, run->arguments[0]))
        return BT_STOPPED;
    bt_status status = run->definition->methods[BT_SERIES_ITERATIVE](run);
    if (status == BT_OK)
        bt_run_leave(run, 0, 0);
    return status;
}

bt_status bt_series_write(const bt_series *series, bt_textbook *textbook, bt_budget *budget,
                          char *out, bt_series_result *result) {
    if (!bt_series_is_valid(series) || bt_series_is_too_deep(series))
        return BT_INVALID;
    const bt_series_definition *definition = definitions[series->kind];
    const char *const engines[] = {definition->engine, "recursive", "iterative"};
    bt_run run = {.definition = definition,
                  .series = series,
                  .textbook = textbook,
                  .budget = budget,
                  .out = out,
                  .engine = engines[series->method],
                  .arguments = {series->n, series->to}};
    if (definition->root_arguments)
        definition->root_arguments(series, run.arguments);

    size_t memory = definition->memory_factor * definition->room(series);
    bt_status status = BT_OVER_BUDGET;
    if (bt_memory_reserve(budget->memory, memory)) {
        status = series->method == BT_SERIES_ITERATIVE ? run_loop(&run)
                                                       : definition->methods[series->method](&run);
        bt_memory_release(budget->memory, memory);
    }
    *result = (bt_series_result){status == BT_OK ? run.length : 0, run.engine};
    out[result->length] = '\0';
    return status;
}
