/* Fuzzes the reader of `rules`. The input is the grid's size as a digit or any other byte, and the
 * JSON. Whatever is read must be safe to solve, and be read again once it is written. */
#include <assert.h>

#include "api/sudoku/rules.h"
#include "backtrack/sudoku_conflicts.h"

enum { WORK_TICKS = 300000, MEMORY_BYTES = 64 << 20 };

static bool read_text(api_call *call, const char *text, size_t size, bt_sudoku *puzzle) {
    cJSON *json = json_parse(text, size, &call->problem);
    puzzle->rule_count = 0;
    bool is_read = json && api_read_rules(call, json, puzzle);
    cJSON_Delete(json);
    return is_read;
}

static void solve(const bt_sudoku *puzzle, bt_budget *budget) {
    bt_sudoku_result result;
    bt_status status = bt_sudoku_solve(puzzle, &(bt_sudoku_query){.limit = 1}, budget, &result);
    assert(status != BT_INVALID);
    assert(!result.count || bt_sudoku_conflicts(puzzle, result.solution, NULL, NULL) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!size)
        return 0;
    int side = data[0] % '0';
    bt_sudoku puzzle;
    bt_sudoku_init(&puzzle, side >= BT_SUDOKU_MIN_SIZE && side <= BT_SUDOKU_MAX_SIZE ? side : 9);
    bt_memory memory = {.limit = MEMORY_BYTES};
    api_call call;
    api_call_init(&call, NULL, &memory);
    call.budget.work_limit = WORK_TICKS;
    if (read_text(&call, (const char *)data + 1, size - 1, &puzzle) && puzzle.rule_count) {
        solve(&puzzle, &call.budget);
        api_write_rules(&call.reply, &puzzle);
        const char *written = strchr(buffer_text(&call.reply), '[');
        assert(read_text(&call, written, strlen(written), &puzzle));
    }
    assert(call.problem.code != API_INTERNAL);
    api_call_free(&call);
    assert(memory.used == 0);
    return 0;
}
