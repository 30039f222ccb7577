/* variants ENGINE FILE [THREADS [SECONDS]]: solves each puzzle of the file with a limit of 2, and
 * prints its seconds, verdict, engine, nodes and ticks. ENGINE is the number of a bt_isa, or
 * `cadical` for the baseline: CaDiCaL with its default options on the direct encoding, which knows
 * diagonals and cages but no `rules`, and gives up on a puzzle after a second. requests.mjs writes
 * the file. */
#include <ccadical.h>
#include <err.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "sudoku/cage.h"
#include "sudoku/rules/primitives.h"
#include "support/puzzle_file.h"
#include "support/testing.h"

enum { MOST_COMBINATIONS = 600, SATISFIABLE = 10, UNSATISFIABLE = 20 };

static void add_clause(CCaDiCaL *solver, const int *literals, int count) {
    for (int i = 0; i < count; i++)
        ccadical_add(solver, literals[i]);
    ccadical_add(solver, 0);
}

static void add_one_of(CCaDiCaL *solver, const int *literals, int count, bool at_least) {
    if (at_least)
        add_clause(solver, literals, count);
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            add_clause(solver, (int[]){-literals[i], -literals[j]}, 2);
}

static void list_places(const uint16_t *cells, int length, int size, int value, int *literals) {
    for (int i = 0; i < length; i++)
        literals[i] = cells[i] * size + value + 1;
}

/* One variable for each combination says which values the cage holds. */
static void add_cage(CCaDiCaL *solver, const bt_primitive *cage, int size, int *variable_count) {
    uint32_t list[MOST_COMBINATIONS + BT_CAGE_PADDING];
    int selectors[MOST_COMBINATIONS], literals[BT_SUDOKU_MAX_SIZE + 1];
    int count =
        bt_cage_combinations((1U << size) - 1, cage->length, cage->total, list, MOST_COMBINATIONS);
    for (int i = 0; i < count; i++) {
        selectors[i] = ++*variable_count;
        for (int value = 0; value < size; value++) {
            list_places(cage->cells, cage->length, size, value, literals);
            literals[cage->length] = -selectors[i];
            if (list[i] >> value & 1)
                add_clause(solver, literals, cage->length + 1);
            else
                for (int cell = 0; cell < cage->length; cell++)
                    add_clause(solver, (int[]){-selectors[i], -literals[cell]}, 2);
        }
    }
    add_clause(solver, selectors, count);
}

static void encode(CCaDiCaL *solver, const bt_sudoku *puzzle) {
    static bt_primitives rules;
    if (bt_primitives_lower(&rules, puzzle, &(bt_budget){0}) != BT_OK)
        errx(1, "the library failed");
    int size = rules.size, variable_count = rules.cell_count * size, literals[BT_SUDOKU_MAX_SIZE];
    for (int cell = 0; cell < rules.cell_count; cell++)
        if (puzzle->cells[cell])
            add_clause(solver, (int[]){cell * size + puzzle->cells[cell]}, 1);
    for (int cell = 0; cell < rules.cell_count; cell++) {
        for (int value = 0; value < size; value++)
            literals[value] = cell * size + value + 1;
        add_one_of(solver, literals, size, true);
    }
    for (int value = 0; value < size; value++)
        for (int house = 0; house < rules.house_count; house++) {
            list_places(rules.houses[house].cells, size, size, value, literals);
            add_one_of(solver, literals, size, true);
        }
    for (const bt_primitive *cage = rules.list; cage < rules.list + rules.count; cage++) {
        if (cage->kind != BT_SUM)
            continue;
        for (int value = 0; value < size; value++) {
            list_places(cage->cells, cage->length, size, value, literals);
            add_one_of(solver, literals, cage->length, false);
        }
        add_cage(solver, cage, size, &variable_count);
    }
}

static int has_expired(void *budget) {
    return bt_budget_expired(budget);
}

static const char *ask_cadical(const bt_sudoku *puzzle) {
    bt_budget budget = {.deadline_ns = bt_now_ns() + 1000000000};
    CCaDiCaL *solver = ccadical_init();
    ccadical_set_option(solver, "quiet", 1);
    ccadical_set_terminate(solver, &budget, has_expired);
    encode(solver, puzzle);
    bt_sudoku_result result = {0};
    int answer;
    while ((answer = ccadical_solve(solver)) == SATISFIABLE && ++result.count < 2) {
        int other[BT_SUDOKU_MAX_CELLS], count = 0;
        for (int variable = 1; variable <= puzzle->size * puzzle->size * puzzle->size; variable++)
            if (ccadical_val(solver, variable) > 0)
                other[count++] = -variable;
        add_clause(solver, other, count);
    }
    ccadical_release(solver);
    result.complete = answer == UNSATISFIABLE;
    return answer ? bt_sudoku_verdict_name(bt_sudoku_verdict_of(&result)) : "stopped";
}

static const char *ask_library(const bt_sudoku *puzzle, bt_budget *budget, const char **engine) {
    bt_sudoku_result result;
    bt_status status = bt_sudoku_solve(puzzle, &(bt_sudoku_query){.limit = 2}, budget, &result);
    if (status != BT_OK && status != BT_STOPPED)
        errx(1, "the library failed");
    *engine = result.engine;
    return status == BT_OK ? bt_sudoku_verdict_name(bt_sudoku_verdict_of(&result)) : "stopped";
}

int main(int count, char **arguments) {
    FILE *file = count >= 3 ? fopen(arguments[2], "r") : NULL;
    if (!file)
        errx(2, "usage: variants ISA|cadical FILE [THREADS [SECONDS]]");
    bt_host host = threaded_host(count > 3 ? (int)strtol(arguments[3], NULL, 10) : 1);
    double patience = count > 4 ? strtod(arguments[4], NULL) : 300;
    for (bt_sudoku puzzle; read_puzzle(file, &puzzle);) {
        uint64_t started_ns = bt_now_ns();
        bt_budget budget = {.isa = (bt_isa)strtol(arguments[1], NULL, 10),
                            .host = &host,
                            .deadline_ns = started_ns + (uint64_t)(patience * 1e9)};
        const char *engine = "cadical";
        const char *verdict = strcmp(arguments[1], engine) == 0
                                  ? ask_cadical(&puzzle)
                                  : ask_library(&puzzle, &budget, &engine);
        printf("%.9f %s %s %" PRIu64 " %" PRIu64 "\n", (double)(bt_now_ns() - started_ns) / 1e9,
               verdict, engine, budget.stats.nodes, budget.work);
    }
    return fclose(file);
}
