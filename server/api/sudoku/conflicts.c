#include "api/sudoku/conflicts.h"

#include "api/json_writer.h"
#include "backtrack/sudoku_conflicts.h"

/* A problem's detail has room for a few sentences; its `conflicts` member has them all. */
enum { DETAIL_ROOM = 280 };

typedef struct {
    api_buffer *out;
    int size;
    char ending;
} listing;

static void write_conflict(void *context, const bt_sudoku_conflict *conflict) {
    const listing *list = context;
    api_buffer *out = list->out;
    json_open_object(out, NULL);
    json_open_array(out, "cells");
    for (int index = 0; index < conflict->cell_count; index++)
        json_cell(out, NULL, conflict->cells[index] / list->size,
                  conflict->cells[index] % list->size);
    json_close_array(out);
    if (conflict->value) {
        json_integer(out, "value", conflict->value);
    } else {
        json_integer(out, "sum", conflict->sum);
        json_integer(out, "total", conflict->total);
    }
    json_name(out, "unit", conflict->unit);
    json_close_object(out);
}

void api_write_conflicts(api_buffer *out, const bt_sudoku *puzzle, const uint8_t *cells) {
    json_open_array(out, "conflicts");
    bt_sudoku_conflicts(puzzle, cells, write_conflict,
                        &(listing){.out = out, .size = puzzle->size});
    json_close_array(out);
}

static void describe_conflict(void *context, const bt_sudoku_conflict *conflict) {
    const listing *list = context;
    if (conflict->value)
        buffer_printf(list->out, "A %s has the value %d in", conflict->unit, conflict->value);
    else
        buffer_printf(list->out, "A cage of sum %d has a total of %d in", conflict->sum,
                      conflict->total);
    for (int index = 0; index < conflict->cell_count; index++) {
        const char *joint = !index ? "" : index + 1 < conflict->cell_count ? "," : " and";
        int cell = conflict->cells[index];
        buffer_printf(list->out, "%s r%dc%d", joint, cell / list->size + 1, cell % list->size + 1);
    }
    buffer_printf(list->out, ".%c", list->ending);
}

void api_describe_conflicts(api_buffer *out, const bt_sudoku *puzzle, const uint8_t *cells,
                            char ending) {
    bt_sudoku_conflicts(puzzle, cells, describe_conflict, &(listing){out, puzzle->size, ending});
}

bool api_check_givens(const bt_sudoku *puzzle, api_problem *problem) {
    api_buffer sentences = {0};
    api_describe_conflicts(&sentences, puzzle, puzzle->cells, ' ');
    if (!sentences.size)
        return api_check(problem, sentences.status);
    bool is_cut = sentences.size > DETAIL_ROOM;
    const char *stop = memrchr(sentences.data, '.', is_cut ? DETAIL_ROOM : sentences.size);
    api_fail(problem, API_CONFLICT, "puzzle", "The givens clash. %.*s%s",
             stop ? (int)(stop + 1 - sentences.data) : 0, sentences.data,
             is_cut ? " There are more." : "");
    buffer_free(&sentences);
    api_write_conflicts(&problem->members, puzzle, puzzle->cells);
    return false;
}

bool api_check_search(const bt_sudoku *puzzle, bt_status status, const bt_sudoku_result *result,
                      api_problem *problem) {
    return (result->count || api_check_givens(puzzle, problem)) && api_check(problem, status);
}

bool api_solve_uniquely(const bt_sudoku *puzzle, bt_budget *budget, bt_sudoku_result *result,
                        api_problem *problem) {
    bt_status status = bt_sudoku_solve(puzzle, &(bt_sudoku_query){.limit = 2}, budget, result);
    if (!api_check_search(puzzle, status, result, problem))
        return false;
    if (result->count == 1)
        return true;
    api_fail(problem, API_NOT_UNIQUE, "puzzle", "%s",
             result->count ? "The puzzle has several solutions (multiple). Add the missing givens."
                           : "The puzzle has no solution (unsolvable). Look for a wrong given.");
    json_name(&problem->members, "verdict", bt_sudoku_verdict_name(bt_sudoku_verdict_of(result)));
    return false;
}
