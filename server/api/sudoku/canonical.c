/* POST /sudoku/canonical */
#include "api/sudoku/conflicts.h"
#include "api/sudoku/input.h"
#include "backtrack/sudoku_canonical.h"

enum { SIZE = 9 };

static bool answer_record(const api_record *record) {
    const bt_sudoku *puzzle = record->puzzle;
    if (!bt_sudoku_is_classic(puzzle))
        return api_fail(record->problem, API_BAD_GRID, "puzzle",
                        "Only a classic 9x9 puzzle has a canonical form: no other size, no other "
                        "rule and no pencil marks.");
    uint8_t canonical[SIZE * SIZE];
    bt_status status = bt_sudoku_canonical(puzzle->cells, record->budget, canonical);
    if ((status == BT_INVALID && !api_check_givens(puzzle, record->budget, record->problem)) ||
        !api_check(record->problem, status))
        return false;
    /* Always a string of digits, so that forms compare whatever style their puzzles came in. */
    if (record->as_text)
        api_grid_write_text(record->out, canonical, SIZE, NULL);
    else
        api_grid_write(record->out, "canonical", canonical, SIZE, NULL);
    return true;
}

static void write_stats(const api_call *call, api_buffer *out) {
    api_open_stats(call, out, "minlex");
    json_count(out, "nodes", call->budget.stats.nodes);
    json_close_object(out);
}

static bool run(api_call *call) {
    api_sudoku sudoku;
    if (!api_sudoku_from_call(call, &sudoku))
        return false;
    api_buffer *out = &call->reply;
    if (!call->for_people)
        json_open_object(out, NULL);
    api_record record = {.puzzle = &sudoku.puzzle,
                         .budget = &call->budget,
                         .as_text = call->for_people,
                         .out = out,
                         .problem = &call->problem};
    if (!answer_record(&record)) {
        if (call->problem.code == API_TIME_LIMIT)
            write_stats(call, &call->problem.members);
        return false;
    }
    if (!call->for_people)
        write_stats(call, out);
    buffer_add_char(out, call->for_people ? '\n' : '}');
    return true;
}

const api_operation api_canonical_operation = {
    .path = "/sudoku/canonical",
    .summary = "Give the form that all isomorphs of a 9x9 puzzle share",
    .methods = API_POST,
    .options = {&api_puzzle_option, &api_symbols_option},
    .body_option = &api_puzzle_option,
    .run = run,
    .answer_record = answer_record,
};
