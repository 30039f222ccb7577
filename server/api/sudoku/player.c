#include "api/sudoku/player.h"

#include "api/sudoku/conflicts.h"

static bool find_solution(api_call *call, const bt_sudoku *puzzle, api_judgement *judgement) {
    bt_sudoku_result *result = &judgement->result;
    judgement->marks_are_rules = false;
    if (api_given(call, &api_candidates_option)) {
        bt_sudoku unmarked = *puzzle;
        unmarked.has_candidates = false;
        if (api_solve_uniquely(&unmarked, &call->budget, result, &call->problem))
            return true;
        if (call->problem.code != API_NOT_UNIQUE || !result->count)
            return false;
        api_problem_clear(&call->problem);
        judgement->marks_are_rules = true;
    }
    return api_solve_uniquely(puzzle, &call->budget, result, &call->problem);
}

bool api_judge_player(api_call *call, const api_sudoku *sudoku, api_judgement *judgement) {
    const bt_sudoku *puzzle = &sudoku->puzzle;
    judgement->mistake_count = 0;
    if (!find_solution(call, puzzle, judgement))
        return false;
    for (int cell = 0; cell < puzzle->size * puzzle->size; cell++) {
        int entry = sudoku->filled[cell], value = judgement->result.solution[cell];
        if (entry ? entry != value
                  : puzzle->has_candidates && !(puzzle->candidates[cell] >> (value - 1) & 1))
            judgement->mistakes[judgement->mistake_count++] = cell;
    }
    return true;
}
