/* POST /sudoku/hint */
#include "api/logic/steps.h"
#include "api/sudoku/conflicts.h"

typedef struct hint {
    api_sudoku sudoku;
    uint8_t solution[BT_SUDOKU_MAX_CELLS];
    int mistake_count;
    int mistakes[BT_SUDOKU_MAX_CELLS];
    uint32_t candidates[BT_SUDOKU_MAX_CELLS]; /* Before the first step. */
    api_steps steps;
} hint;

/* `candidates` are the player's marks, which may be wrong. But where the givens alone allow
 * several solutions, the marks must be part of the puzzle. */
static bool find_solution(api_call *call, hint *help) {
    bt_sudoku puzzle = help->sudoku.puzzle;
    bt_sudoku_result result;
    puzzle.has_candidates &= !api_given(call, &api_candidates_option);
    bool is_unique = api_solve_uniquely(&puzzle, &call->budget, &result, &call->problem);
    if (!is_unique && call->problem.code == API_NOT_UNIQUE && result.count &&
        api_given(call, &api_candidates_option)) {
        api_problem_clear(&call->problem);
        is_unique =
            api_solve_uniquely(&help->sudoku.puzzle, &call->budget, &result, &call->problem);
    }
    memcpy(help->solution, result.solution, sizeof help->solution);
    return is_unique;
}

static void find_mistakes(hint *help) {
    const bt_sudoku *puzzle = &help->sudoku.puzzle;
    for (int cell = 0; cell < puzzle->size * puzzle->size; cell++) {
        int entry = help->sudoku.filled[cell], value = help->solution[cell];
        if (entry ? entry != value
                  : puzzle->has_candidates && !(puzzle->candidates[cell] >> (value - 1) & 1))
            help->mistakes[help->mistake_count++] = cell;
    }
}

static bool find_steps(api_call *call, hint *help) {
    bt_sudoku position = help->sudoku.puzzle;
    memcpy(position.cells, help->sudoku.filled, sizeof position.cells);
    bt_logic *logic = bt_logic_new();
    bt_status status = BT_NO_MEMORY;
    if (logic) {
        bt_logic_load(logic, &position);
        for (int cell = 0; cell < position.size * position.size; cell++)
            help->candidates[cell] = bt_logic_candidates(logic, cell);
        status = bt_logic_hint(logic, help->solution, &help->steps.visitor, &call->budget);
    }
    bt_logic_free(logic);
    return api_check(&call->problem, status);
}

static void write_mistake(api_buffer *out, const hint *help, int cell) {
    int size = help->sudoku.puzzle.size;
    buffer_printf(out,
                  help->sudoku.filled[cell] ? "The entry in r%dc%d is wrong."
                                            : "The marks in r%dc%d leave out the right value.",
                  cell / size + 1, cell % size + 1);
}

static void write_nudge(api_buffer *out, const hint *help) {
    if (help->mistake_count)
        write_mistake(out, help, help->mistakes[0]);
    else
        buffer_add_text(out, help->steps.count ? help->steps.nudge : "The puzzle is solved.");
}

static void write_text(api_buffer *out, const hint *help) {
    write_nudge(out, help);
    buffer_add_char(out, '\n');
    for (int i = 1; i < help->mistake_count; i++) {
        write_mistake(out, help, help->mistakes[i]);
        buffer_add_char(out, '\n');
    }
    api_steps_write(&help->steps, out);
}

static void write_candidates(api_buffer *out, const hint *help) {
    int size = help->sudoku.puzzle.size;
    json_open_array(out, "candidates");
    for (int row = 0; row < size; row++) {
        json_open_array(out, NULL);
        for (int cell = row * size; cell < (row + 1) * size; cell++) {
            json_open_array(out, NULL);
            for (uint32_t values = help->candidates[cell]; values; values &= values - 1)
                json_integer(out, NULL, __builtin_ctz(values) + 1);
            json_close_array(out);
        }
        json_close_array(out);
    }
    json_close_array(out);
}

static void write_json(api_call *call, const hint *help) {
    api_buffer *out = &call->reply;
    int size = help->sudoku.puzzle.size;
    json_open_object(out, NULL);
    json_name(out, "status",
              help->mistake_count ? "mistake"
              : help->steps.count ? "step"
                                  : "solved");
    json_key(out, "nudge"); /* It holds no value, so nothing in it needs escaping. */
    buffer_add_char(out, '"');
    write_nudge(out, help);
    buffer_add_char(out, '"');
    api_steps_write(&help->steps, out);
    json_open_array(out, "mistakes");
    for (int i = 0; i < help->mistake_count; i++)
        json_cell(out, NULL, help->mistakes[i] / size, help->mistakes[i] % size);
    json_close_array(out);
    if (help->steps.count)
        write_candidates(out, help);
    api_write_logic_stats(call, out);
    json_close_object(out);
}

static void write_partial(api_call *call, const hint *help) {
    api_buffer *members = &call->problem.members;
    json_open_object(members, "partial");
    if (!call->for_people)
        api_steps_write(&help->steps, members);
    json_close_object(members);
    api_write_logic_stats(call, members);
}

static bool run(api_call *call) {
    hint help;
    if (!api_sudoku_from_call(call, &help.sudoku))
        return false;
    help.mistake_count = 0;
    api_steps_init(&help.steps, call, &help.sudoku);
    bool is_done = find_solution(call, &help);
    if (is_done) {
        find_mistakes(&help);
        is_done = help.mistake_count || find_steps(call, &help);
    }
    if (is_done && call->for_people)
        write_text(&call->reply, &help);
    else if (is_done)
        write_json(call, &help);
    else if (call->problem.code == API_TIME_LIMIT)
        write_partial(call, &help);
    api_steps_free(&help.steps);
    return is_done;
}

const api_operation api_hint_operation = {
    .path = "/sudoku/hint",
    .summary = "Point out a mistake, or explain the steps to the next value",
    .methods = API_POST,
    .options = {API_SUDOKU_OPTIONS, &api_entries_option},
    .body_option = &api_puzzle_option,
    .run = run,
};
