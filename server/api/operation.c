#include "api/operation.h"

extern const api_operation *const api_sudoku_operations[],
    *const api_batch_operations[], *const api_logic_operations[],
                                       *const api_generate_operations[],
                                           *const api_render_operations[],
                                               *const api_queens_operations[],
                                                   *const api_series_operations[];

static const api_operation *const *const areas[] = {
    api_sudoku_operations, api_batch_operations,  api_logic_operations,  api_generate_operations,
    api_render_operations, api_queens_operations, api_series_operations,
};

const api_option api_timeout_option = {
    .name = "timeout_ms",
    .help = "Give up after this many milliseconds. Over HTTP the default is 10,000, and the "
            "server's ceiling is 300,000 unless it is set otherwise.",
    .type = API_INTEGER,
    .minimum = 1,
    .maximum = INT32_MAX,
};

const api_operation *api_operation_at(int index) {
    for (size_t area = 0; area < sizeof areas / sizeof *areas; area++)
        for (const api_operation *const *operation = areas[area]; *operation; operation++)
            if (index-- == 0)
                return *operation;
    return NULL;
}

int api_operation_find(const char *path) {
    const api_operation *operation;
    for (int index = 0; (operation = api_operation_at(index)); index++)
        if (strcmp(operation->path, path) == 0)
            return index;
    return -1;
}

const api_option *api_operation_option(const api_operation *operation, int index) {
    if (index < API_MAX_OPTIONS && operation->options[index])
        return operation->options[index];
    bool first_unused = index == 0 || (index <= API_MAX_OPTIONS && operation->options[index - 1]);
    return first_unused ? &api_timeout_option : NULL;
}
