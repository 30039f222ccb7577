#include "api/operation.h"

extern const api_operation api_solve_operation, api_batch_operation, api_check_operation,
    api_hint_operation, api_rate_operation, api_generate_operation, api_canonical_operation,
    api_analysis_operation, api_convert_operation, api_shuffle_operation, api_render_operation,
    api_queens_operation, api_queens_generate_operation, api_queens_hint_operation,
    api_queens_render_operation, api_series_operation, api_factorial_operation,
    api_fibonacci_operation, api_sum_operation, api_range_operation, api_nilakantha_operation,
    api_pi_operation, api_reverse_operation;

const api_operation *const api_operations[API_MAX_OPERATIONS] = {
    &api_solve_operation,
    &api_batch_operation,
    &api_check_operation,
    &api_hint_operation,
    &api_rate_operation,
    &api_generate_operation,
    &api_canonical_operation,
    &api_analysis_operation,
    &api_convert_operation,
    &api_shuffle_operation,
    &api_render_operation,
    &api_queens_operation,
    &api_queens_generate_operation,
    &api_queens_hint_operation,
    &api_queens_render_operation,
    &api_series_operation,
    &api_factorial_operation,
    &api_fibonacci_operation,
    &api_sum_operation,
    &api_range_operation,
    &api_nilakantha_operation,
    &api_pi_operation,
    &api_reverse_operation,
    NULL,
};

const api_option api_timeout_option = {
    .name = "timeout_ms",
    .help = "Give up after this many milliseconds. Over HTTP the default is 10,000, and the "
            "server's ceiling is 300,000 unless it is set otherwise.",
    .type = API_INTEGER,
    .minimum = 1,
    .maximum = INT32_MAX,
};

int api_operation_find(const char *path) {
    for (int index = 0; api_operations[index]; index++)
        if (strcmp(api_operations[index]->path, path) == 0)
            return index;
    return -1;
}

const api_option *api_operation_option(const api_operation *operation, int index) {
    if (index < API_MAX_OPTIONS && operation->options[index])
        return operation->options[index];
    bool first_unused = index == 0 || (index <= API_MAX_OPTIONS && operation->options[index - 1]);
    return first_unused ? &api_timeout_option : NULL;
}
