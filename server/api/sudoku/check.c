/* POST /sudoku/check */
#include "api/sudoku/conflicts.h"
#include "api/sudoku/input.h"

typedef struct {
    int empty_cells, mistake_count;
    int mistakes[BT_SUDOKU_MAX_CELLS];
} marking;

static void mark(const api_sudoku *sudoku, const uint8_t *solution, marking *marks) {
    marks->empty_cells = marks->mistake_count = 0;
    for (int cell = 0; cell < sudoku->puzzle.size * sudoku->puzzle.size; cell++) {
        if (!sudoku->filled[cell])
            marks->empty_cells++;
        else if (sudoku->filled[cell] != solution[cell])
            marks->mistakes[marks->mistake_count++] = cell;
    }
}

static bt_status write_json(api_call *call, const api_sudoku *sudoku, const marking *marks,
                            const char *engine) {
    api_buffer *out = &call->reply;
    int size = sudoku->puzzle.size;
    json_open_object(out, NULL);
    json_boolean(out, "solved", !marks->empty_cells && !marks->mistake_count);
    bt_status status = api_write_conflicts(out, &sudoku->puzzle, sudoku->filled, &call->budget);
    json_open_array(out, "mistakes");
    for (int index = 0; index < marks->mistake_count; index++)
        json_cell(out, NULL, marks->mistakes[index] / size, marks->mistakes[index] % size);
    json_close_array(out);
    json_integer(out, "empty_cells", marks->empty_cells);
    api_write_search_stats(call, out, engine);
    json_close_object(out);
    return status;
}

static bt_status write_text(api_call *call, const api_sudoku *sudoku, const marking *marks) {
    api_buffer *out = &call->reply;
    int size = sudoku->puzzle.size;
    char *room = buffer_room(out, BT_SUDOKU_MAX_DRAWING);
    if (room)
        out->size +=
            bt_sudoku_draw(&sudoku->puzzle, sudoku->filled, api_alphabet(&sudoku->style), room);
    bt_status status =
        api_describe_conflicts(out, &sudoku->puzzle, sudoku->filled, '\n', &call->budget);
    for (int index = 0; index < marks->mistake_count; index++)
        buffer_printf(out, "r%dc%d is a mistake.\n", marks->mistakes[index] / size + 1,
                      marks->mistakes[index] % size + 1);
    if (!marks->mistake_count && marks->empty_cells)
        buffer_printf(out, "No mistakes, and %d to go.\n", marks->empty_cells);
    else if (!marks->mistake_count)
        buffer_add_text(out, "Solved.\n");
    return status;
}

static bool run(api_call *call) {
    api_sudoku sudoku;
    bt_sudoku_result result;
    if (!api_sudoku_from_call(call, &sudoku))
        return false;
    if (!api_solve_uniquely(&sudoku.puzzle, &call->budget, &result, &call->problem)) {
        api_buffer *members = &call->problem.members;
        if (call->problem.code == API_TIME_LIMIT) {
            json_open_object(members, "partial");
            api_write_conflicts(members, &sudoku.puzzle, sudoku.filled, &call->budget);
            json_close_object(members);
            api_write_search_stats(call, members, result.engine);
        }
        return false;
    }
    marking marks;
    mark(&sudoku, result.solution, &marks);
    return api_check(&call->problem, call->for_people
                                         ? write_text(call, &sudoku, &marks)
                                         : write_json(call, &sudoku, &marks, result.engine));
}

const api_operation api_check_operation = {
    .path = "/sudoku/check",
    .summary = "Check a player's entries for conflicts and mistakes",
    .methods = API_POST,
    .options = {API_SUDOKU_OPTIONS, &api_entries_option},
    .body_option = &api_puzzle_option,
    .run = run,
};
