/* variants ENGINE FILE: solves each puzzle of the file with a limit of 2, and prints its seconds
 * and its verdict. ENGINE is the number of a bt_isa, or `cadical` for the baseline: CaDiCaL with
 * its default options on the direct encoding, which gives up on a puzzle after a second.
 *
 * A puzzle is numbers: size, box height (0 with regions), diagonal, cage count; then for each cell
 * its value, region and cage; then the cages' sums. */
#include <ccadical.h>
#include <err.h>
#include <stdio.h>
#include <stdlib.h>

#include "sudoku/cage.h"
#include "sudoku/rules.h"

enum { MOST_COMBINATIONS = 600, SATISFIABLE = 10, UNSATISFIABLE = 20 };

static int read_number(FILE *file) {
    char word[16];
    return fscanf(file, "%15s", word) == 1 ? (int)strtol(word, NULL, 10) : 0;
}

static bool read_puzzle(FILE *file, bt_sudoku *puzzle) {
    int size = read_number(file);
    if (!size)
        return false;
    bt_sudoku_init(puzzle, size);
    puzzle->box_height = read_number(file);
    puzzle->has_regions = !puzzle->box_height;
    puzzle->box_width = puzzle->box_height ? size / puzzle->box_height : 0;
    puzzle->diagonal = read_number(file);
    puzzle->cage_count = read_number(file);
    for (int cell = 0; cell < size * size; cell++) {
        puzzle->cells[cell] = (uint8_t)read_number(file);
        puzzle->regions[cell] = (uint8_t)read_number(file);
        puzzle->cage_of[cell] = (int16_t)read_number(file);
    }
    for (int cage = 0; cage < puzzle->cage_count; cage++)
        puzzle->cage_sums[cage] = (uint16_t)read_number(file);
    return true;
}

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

static void list_places(const bt_unit *unit, int size, int value, int *literals) {
    for (int i = 0; i < unit->length; i++)
        literals[i] = unit->cells[i] * size + value + 1;
}

/* One variable for each combination says which values the cage holds. */
static void add_cage(CCaDiCaL *solver, const bt_unit *cage, int size, int *variable_count) {
    uint32_t list[MOST_COMBINATIONS + BT_CAGE_PADDING];
    int selectors[MOST_COMBINATIONS], literals[BT_SUDOKU_MAX_SIZE + 1];
    int count =
        bt_cage_combinations((1U << size) - 1, cage->length, cage->sum, list, MOST_COMBINATIONS);
    for (int i = 0; i < count; i++) {
        selectors[i] = ++*variable_count;
        for (int value = 0; value < size; value++) {
            list_places(cage, size, value, literals);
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
    static bt_rules rules;
    bt_rules_init(&rules, puzzle);
    int size = rules.size, variable_count = rules.cell_count * size, literals[BT_SUDOKU_MAX_SIZE];
    for (int cell = 0; cell < rules.cell_count; cell++)
        if (puzzle->cells[cell])
            add_clause(solver, (int[]){cell * size + puzzle->cells[cell]}, 1);
    for (int cell = 0; cell < rules.cell_count; cell++) {
        for (int value = 0; value < size; value++)
            literals[value] = cell * size + value + 1;
        add_one_of(solver, literals, size, true);
    }
    for (int unit = 0; unit < rules.unit_count; unit++) {
        for (int value = 0; value < size; value++) {
            list_places(&rules.units[unit], size, value, literals);
            add_one_of(solver, literals, rules.units[unit].length, unit < rules.house_count);
        }
        if (unit >= rules.house_count)
            add_cage(solver, &rules.units[unit], size, &variable_count);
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

static const char *ask_library(const bt_sudoku *puzzle, bt_isa isa) {
    bt_sudoku_result result;
    if (bt_sudoku_solve(puzzle, &(bt_sudoku_query){.limit = 2}, &(bt_budget){.isa = isa}, &result))
        errx(1, "the library failed");
    return bt_sudoku_verdict_name(bt_sudoku_verdict_of(&result));
}

int main(int count, char **arguments) {
    FILE *file = count == 3 ? fopen(arguments[2], "r") : NULL;
    if (!file)
        errx(2, "usage: variants ISA|cadical FILE");
    for (bt_sudoku puzzle; read_puzzle(file, &puzzle);) {
        uint64_t started_ns = bt_now_ns();
        const char *verdict = strcmp(arguments[1], "cadical") == 0
                                  ? ask_cadical(&puzzle)
                                  : ask_library(&puzzle, (bt_isa)strtol(arguments[1], NULL, 10));
        printf("%.9f %s\n", (double)(bt_now_ns() - started_ns) / 1e9, verdict);
    }
    return fclose(file);
}
