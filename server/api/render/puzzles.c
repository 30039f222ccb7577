#include "api/render/puzzles.h"

#include <stdio.h>
#include <stdlib.h>

#include "api/sudoku/conflicts.h"
#include "api/sudoku/input.h"
#include "backtrack/sudoku_conflicts.h"
#include "backtrack/sudoku_reader.h"

enum { MAX_LABEL = 40, TICKS_TO_READ = 5000 };

const api_option api_puzzles_option = {
    .name = "puzzles",
    .help = "Up to 1,000 puzzles: grids, or objects like those of /sudoku/generate, each with its "
            "own rules and perhaps a label.",
    .type = API_JSON,
    .schema = "DrawnPuzzles",
};

static const api_option label_option = {.name = "label", .type = API_TEXT, .maximum = MAX_LABEL};
static const api_option difficulty_option = {
    .name = "difficulty", .type = API_TEXT, .maximum = MAX_LABEL};
static const api_option *const sudoku_options[] = {API_SUDOKU_OPTIONS, NULL};

typedef struct listed_puzzle {
    api_sudoku sudoku;
    uint8_t solution[BT_SUDOKU_MAX_CELLS];
    const char *label;
} listed_puzzle;

/* ---- One puzzle ---- */

/* NULL if it is absent or null, or if `item` is a bare grid. */
static const cJSON *member_of(const cJSON *item, const char *name) {
    const cJSON *member =
        cJSON_IsObject(item) ? cJSON_GetObjectItemCaseSensitive(item, name) : NULL;
    return cJSON_IsNull(member) ? NULL : member;
}

/* A mistyped rule would otherwise give a puzzle that lacks it. */
static bool check_members(const cJSON *item, api_problem *problem) {
    static const char *const others[] = {"solution", "label", "difficulty",
                                         "rating",   "clues", NULL};
    for (const cJSON *member = cJSON_IsObject(item) ? item->child : NULL; member;
         member = member->next) {
        api_suggestion suggestion = {.typed = member->string};
        bool known = false;
        for (const api_option *const *option = sudoku_options; *option; option++) {
            known |= strcmp((*option)->name, member->string) == 0;
            api_suggestion_consider(&suggestion, (*option)->name);
        }
        for (const char *const *name = others; *name; name++) {
            known |= strcmp(*name, member->string) == 0;
            api_suggestion_consider(&suggestion, *name);
        }
        if (!known)
            return api_fail(problem, API_BAD_PARAMETER, NULL,
                            "\"%.60s\" is not a member of a puzzle. The nearest is \"%s\".",
                            member->string, suggestion.nearest);
    }
    return true;
}

static bool read_label(const cJSON *item, api_drawing drawing, listed_puzzle *listed,
                       api_problem *problem) {
    const api_option *option = member_of(item, "label") ? &label_option : &difficulty_option;
    const cJSON *text = member_of(item, option->name);
    listed->label = cJSON_GetStringValue(text);
    return !text || (api_value_from_json(option, text, &(api_value){0}, problem) &&
                     api_check_drawn_text(listed->label, drawing, option->name, problem));
}

/* A solution that comes with its puzzle is checked, which is quicker than finding it. */
static bool take_solution(const cJSON *json, listed_puzzle *listed, api_problem *problem) {
    const bt_sudoku *puzzle = &listed->sudoku.puzzle;
    api_grid_style style = listed->sudoku.style;
    bt_sudoku grid;
    if (!api_grid_read(&(api_grid_source){json, "solution", problem}, &style, &grid))
        return false;
    bool solves = grid.size == puzzle->size;
    for (int cell = 0; solves && cell < grid.size * grid.size; cell++) {
        int value = grid.cells[cell];
        solves = value && (!puzzle->cells[cell] || puzzle->cells[cell] == value) &&
                 (!puzzle->has_candidates || puzzle->candidates[cell] >> (value - 1) & 1);
    }
    memcpy(listed->solution, grid.cells, sizeof listed->solution);
    return (solves && !bt_sudoku_conflicts(puzzle, grid.cells, NULL, NULL)) ||
           api_fail(problem, API_BAD_GRID, NULL,
                    "solution does not solve the puzzle. Leave it out to have it found.");
}

static bool find_solution(api_call *call, listed_puzzle *listed) {
    api_problem *problem = &call->problem;
    bt_sudoku_result result;
    if (api_solve_uniquely(&listed->sudoku.puzzle, &call->budget, &result, problem)) {
        memcpy(listed->solution, result.solution, sizeof listed->solution);
        return true;
    }
    if (problem->code == API_NOT_UNIQUE || problem->code == API_CONFLICT) {
        size_t length = strlen(problem->detail);
        snprintf(problem->detail + length, sizeof problem->detail - length,
                 " With solutions=false it is drawn as it is.");
    }
    return false;
}

/* `item` is NULL for the call's own puzzle. */
static bool read_puzzle(api_call *call, api_drawing drawing, const cJSON *item,
                        listed_puzzle *listed) {
    api_problem *problem = &call->problem;
    if (!bt_budget_spend(&call->budget, TICKS_TO_READ))
        return api_check(problem, BT_STOPPED);
    bool is_read = item ? check_members(item, problem) &&
                              api_sudoku_from_json(item, &listed->sudoku, problem) &&
                              read_label(item, drawing, listed, problem)
                        : api_sudoku_from_call(call, &listed->sudoku);
    if (!is_read || !api_book_has_solutions(call, drawing))
        return is_read;
    const cJSON *solution = member_of(item, "solution");
    return solution ? take_solution(solution, listed, problem) : find_solution(call, listed);
}

/* ---- The list ---- */

/* Says which puzzle a problem belongs to, and keeps its further members. */
static bool blame(api_problem *problem, int index, const char *field) {
    size_t members = problem->members.size;
    api_fail(problem, problem->code, field, "Puzzle %d: %s", index + 1, problem->detail);
    problem->members.size = members;
    return false;
}

static cJSON *json_of_record(bt_sudoku_record_kind kind, const bt_sudoku_record *record,
                             api_problem *problem) {
    char line[BT_SUDOKU_MAX_CELLS + 1] = "";
    if (kind == BT_RECORD_JSON)
        return json_parse(record->text, record->length, problem);
    if (kind == BT_RECORD_INVALID) {
        api_fail(problem, API_BAD_GRID, NULL, "%s", record->reason);
        return NULL;
    }
    if (kind == BT_RECORD_PLAIN)
        memcpy(line, record->text, record->length);
    else
        bt_sudoku_print(record->puzzle.cells, record->puzzle.size, NULL, line);
    cJSON *json = cJSON_CreateString(line);
    api_check(problem, json ? BT_OK : BT_NO_MEMORY);
    return json;
}

/* Counts the records of a text up to one past the limit and, unless `records` is NULL, adds them
 * to it. Returns -1 after a problem. */
static int split_text(const char *text, cJSON *records, api_problem *problem) {
    bt_sudoku_reader reader = {.next = text, .end = text + strlen(text), .at_end = true};
    bt_sudoku_record record;
    int count = 0;
    for (bt_sudoku_record_kind kind;
         count <= API_MAX_DRAWN_PUZZLES && (kind = bt_sudoku_read(&reader, &record)); count++)
        if (records && !cJSON_AddItemToArray(records, json_of_record(kind, &record, problem))) {
            blame(problem, count, api_puzzle_option.name);
            return -1;
        }
    return count;
}

/* The first of the options for one puzzle that is given, starting at `first`; or NULL. */
static const api_option *given_option(const api_call *call, const api_option *const *first) {
    while (*first && !api_given(call, *first))
        first++;
    return *first;
}

/* Sets *items to the array of puzzles, or to NULL if the call has just its own. */
static bool find_items(api_puzzle_list *list, api_call *call, const cJSON **items) {
    api_problem *problem = &call->problem;
    if ((*items = api_json(call, &api_puzzles_option))) {
        const api_option *idle = given_option(call, sudoku_options);
        if (idle)
            return api_fail(problem, API_BAD_PARAMETER, idle->name,
                            "%s has no effect beside puzzles. Give it in each puzzle's object.",
                            idle->name);
        return (cJSON_IsArray(*items) && (*items)->child) ||
               api_fail(problem, API_BAD_PARAMETER, api_puzzles_option.name,
                        "puzzles must be an array of at least one puzzle.");
    }
    const char *text = api_text(call, &api_puzzle_option);
    if (!text || given_option(call, sudoku_options + 1))
        return true;
    if (!bt_budget_spend(&call->budget, 20 * strlen(text)))
        return api_check(problem, BT_STOPPED);
    if (split_text(text, NULL, problem) < 2)
        return true;
    if (!(*items = list->records = cJSON_CreateArray()))
        return api_check(problem, BT_NO_MEMORY);
    return split_text(text, list->records, problem) > 0;
}

bool api_puzzle_list_read(api_puzzle_list *list, api_call *call, api_drawing drawing) {
    *list = (api_puzzle_list){0};
    const cJSON *items;
    if (!find_items(list, call, &items))
        return false;
    const char *field = (list->records ? &api_puzzle_option : &api_puzzles_option)->name;
    list->count = items ? cJSON_GetArraySize(items) : 1;
    if (!api_check_book(call, drawing, list->count, field))
        return false;

    size_t count = (size_t)list->count, bytes = count * sizeof *list->puzzles;
    if (!bt_memory_reserve(call->budget.memory, bytes))
        return api_check(&call->problem, BT_OVER_BUDGET);
    list->reserved = bytes;
    list->puzzles = calloc(count, sizeof *list->puzzles);
    list->entries = calloc(count, sizeof *list->entries);
    if (!list->puzzles || !list->entries)
        return api_check(&call->problem, BT_NO_MEMORY);

    const cJSON *item = items ? items->child : NULL;
    for (int index = 0; index < list->count; index++, item = item ? item->next : NULL) {
        listed_puzzle *listed = &list->puzzles[index];
        if (!read_puzzle(call, drawing, item, listed))
            return items && blame(&call->problem, index, field);
        list->entries[index] = (render_entry){&listed->sudoku.puzzle, listed->solution,
                                              api_alphabet(&listed->sudoku.style), listed->label};
    }
    return true;
}

void api_puzzle_list_free(api_puzzle_list *list, api_call *call) {
    free(list->entries);
    free(list->puzzles);
    cJSON_Delete(list->records);
    bt_memory_release(call->budget.memory, list->reserved);
}
