/* Each claim of an analysis is checked by solving. LONGER=100 runs a hundred times as many cases.
 */
#include "support/testing.h"

#include <string.h>

#include "backtrack/sudoku_analysis.h"
#include "support/random_rules.h"

static oracle_rules store;
static bt_sudoku_analysis found, again;

static int cells_of(const bt_sudoku *puzzle) {
    return puzzle->size * puzzle->size;
}

/* Up to 2. `expected` is the solution that it must be, if there is just one; it may be NULL. */
static int count_solutions(const bt_sudoku *puzzle, const uint8_t *expected) {
    bt_sudoku_result result;
    assert_int_equal(
        bt_sudoku_solve(puzzle, &(bt_sudoku_query){.limit = 2}, &(bt_budget){0}, &result), BT_OK);
    EXPECT_OF(puzzle, !result.count || oracle_accepts(puzzle, result.solution));
    bool is_other = expected && result.count == 1 &&
                    memcmp(result.solution, expected, (size_t)cells_of(puzzle)) != 0;
    return is_other ? 0 : (int)result.count;
}

static int count_with(const bt_sudoku *puzzle, int cell, int value) {
    bt_sudoku changed = *puzzle;
    changed.cells[cell] = (uint8_t)value;
    return count_solutions(&changed, NULL);
}

static int count_without_rule(const bt_sudoku *puzzle, int index, const uint8_t *expected) {
    bt_rule rules[ORACLE_MAX_RULES];
    bt_sudoku changed = *puzzle;
    changed.rules = rules;
    changed.rule_count = 0;
    for (int other = 0; other < puzzle->rule_count; other++)
        if (other != index)
            rules[changed.rule_count++] = puzzle->rules[other];
    return count_solutions(&changed, expected);
}

static void check_multiple(const bt_sudoku *puzzle) {
    bt_sudoku completed = *puzzle;
    for (int cell = 0; cell < cells_of(puzzle); cell++) {
        uint32_t values = 0;
        for (int value = 1; value <= puzzle->size; value++)
            if (puzzle->cells[cell] ? puzzle->cells[cell] == value
                                    : count_with(puzzle, cell, value))
                values |= 1U << (value - 1);
        EXPECT_OF(puzzle, found.candidates[cell] == values);
        EXPECT_OF(puzzle, !found.suggested_givens[cell] || !puzzle->cells[cell]);
        completed.cells[cell] |= found.suggested_givens[cell];
    }
    EXPECT_OF(puzzle, count_solutions(&completed, found.solution) == 1);
    for (int cell = 0; cell < cells_of(puzzle); cell++)
        EXPECT_OF(puzzle, !found.suggested_givens[cell] || count_with(&completed, cell, 0) == 2);
}

static void check_unique(const bt_sudoku *puzzle) {
    bt_sudoku minimal = *puzzle;
    memcpy(minimal.cells, found.minimal_puzzle, sizeof minimal.cells);
    EXPECT_OF(puzzle, count_solutions(&minimal, found.solution) == 1);
    for (int cell = 0; cell < cells_of(puzzle); cell++) {
        EXPECT_OF(puzzle, found.redundant_givens[cell] ==
                              (puzzle->cells[cell] && count_with(puzzle, cell, 0) == 1));
        EXPECT_OF(puzzle, !minimal.cells[cell] || (minimal.cells[cell] == puzzle->cells[cell] &&
                                                   count_with(&minimal, cell, 0) == 2));
    }
    for (int index = 0; index < puzzle->rule_count; index++)
        EXPECT_OF(puzzle, found.redundant_rules[index] ==
                              (count_without_rule(puzzle, index, found.solution) == 1));
}

static bool is_one_of(const bt_rule *rule, const char *first, const char *second) {
    return !strcmp(rule->type->name, first) || !strcmp(rule->type->name, second);
}

/* Whether a rule of the core may owe its meaning to this one. */
static bool may_lift(const bt_sudoku *core, const bt_rule *mark) {
    for (const bt_rule *rule = core->rules; rule < core->rules + core->rule_count; rule++)
        if ((is_one_of(mark, "difference", "ratio") &&
             is_one_of(rule, "non_consecutive", "non_ratio")) ||
            (is_one_of(mark, "xv", "") && is_one_of(rule, "non_xv", "")) ||
            (is_one_of(mark, "minimum", "maximum") && rule != mark && rule->type == mark->type))
            return true;
    return false;
}

static void check_unsolvable(const bt_sudoku *puzzle) {
    bt_rule rules[ORACLE_MAX_RULES];
    bt_sudoku core = *puzzle;
    core.rules = rules;
    core.rule_count = 0;
    for (int index = 0; index < puzzle->rule_count; index++)
        if (found.core_rules[index])
            rules[core.rule_count++] = puzzle->rules[index];
    for (int cell = 0; cell < cells_of(puzzle); cell++) {
        EXPECT_OF(puzzle, puzzle->cells[cell] || !found.core_givens[cell]);
        core.cells[cell] = found.core_givens[cell] ? puzzle->cells[cell] : 0;
    }
    EXPECT_OF(puzzle, count_solutions(&core, NULL) == 0);
    for (int index = 0; index < core.rule_count; index++)
        EXPECT_OF(puzzle, may_lift(&core, &rules[index]) || count_without_rule(&core, index, NULL));
    for (int cell = 0; cell < cells_of(puzzle); cell++) {
        EXPECT_OF(puzzle, !core.cells[cell] || count_with(&core, cell, 0));
        EXPECT_OF(puzzle,
                  found.suspects[cell] == (puzzle->cells[cell] && count_with(puzzle, cell, 0)));
    }
}

static void check_analysis(const bt_sudoku *puzzle, int *verdicts) {
    assert_int_equal(bt_sudoku_analyse(puzzle, &(bt_budget){0}, &found), BT_OK);
    assert_int_equal(found.begun, found.finished);
    int count = count_solutions(puzzle, NULL);
    EXPECT_OF(puzzle, found.verdict == (count == 2 ? BT_SUDOKU_MULTIPLE
                                        : count    ? BT_SUDOKU_UNIQUE
                                                   : BT_SUDOKU_UNSOLVABLE));
    (count == 2 ? check_multiple : count ? check_unique : check_unsolvable)(puzzle);
    verdicts[found.verdict]++;

    bt_host host = threaded_host(3);
    bt_memory memory = {.limit = SIZE_MAX};
    bt_budget elsewhere = {.host = &host, .memory = &memory, .isa = BT_ISA_PORTABLE};
    assert_int_equal(bt_sudoku_analyse(puzzle, &elsewhere, &again), BT_OK);
    assert_int_equal(memory.used, 0);
    EXPECT_OF(puzzle, !memcmp(found.solution, again.solution,
                              sizeof found - offsetof(bt_sudoku_analysis, solution)));
}

/* The puzzle as it is, then made unique, and then with a wrong given that clashes with no other. */
static void check_all_verdicts(bt_sudoku *puzzle, const uint8_t *solution, int *verdicts,
                               bt_random *random) {
    check_analysis(puzzle, verdicts);
    oracle_add_givens(puzzle, solution, 1, random);
    check_analysis(puzzle, verdicts);
    for (int tries = 0, done = 0; !done; tries++) {
        int cell = (int)bt_random_below(random, (uint32_t)cells_of(puzzle)), size = puzzle->size;
        int value = 1 + (int)bt_random_below(random, (uint32_t)size);
        bool clashes = false;
        for (int other = 0; other < size * size; other++)
            clashes |= puzzle->cells[other] == value &&
                       (other / size == cell / size || other % size == cell % size ||
                        bt_sudoku_region_of(puzzle, other) == bt_sudoku_region_of(puzzle, cell));
        if ((done = value != solution[cell] && (!clashes || tries > 8)))
            puzzle->cells[cell] = (uint8_t)value;
    }
    check_analysis(puzzle, verdicts);
}

static void expect_every_verdict(const int *verdicts, int least) {
    for (int verdict = BT_SUDOKU_UNSOLVABLE; verdict <= BT_SUDOKU_MULTIPLE; verdict++)
        assert_true(verdicts[verdict] >= least);
}

TEST(claims_about_every_type_of_rule_hold) {
    bt_random random = {1};
    int verdicts[3] = {0}, turns = oracle_rounds(oracle_type_count(), 10);
    for (int turn = 0; turn < turns; turn++) {
        bt_sudoku puzzle;
        uint8_t solution[BT_SUDOKU_MAX_CELLS];
        int variants = (int[]){0, 0, WITH_REGIONS, 0, WITH_CANDIDATES}[turn % 5];
        oracle_recipe recipe = {
            bt_rule_type_at(turn % oracle_type_count()), turn % 4 ? 6 : 4, variants, 3, 3, 10};
        if (oracle_random_variant(&puzzle, &store, solution, &recipe, &random))
            check_all_verdicts(&puzzle, solution, verdicts, &random);
    }
    expect_every_verdict(verdicts, turns / 3);
}

TEST(claims_about_classic_puzzles_and_other_grids_hold) {
    bt_random random = {2};
    int verdicts[3] = {0}, turns = oracle_rounds(24, 4);
    for (int turn = 0; turn < turns; turn++) {
        bt_sudoku puzzle;
        uint8_t solution[BT_SUDOKU_MAX_CELLS];
        int size = turn % 4 < 3 ? 9 : (int[]){6, 8, 12, 5, 7, 6}[turn / 4 % 6];
        int variants =
            size > 8 ? 0 : (int[]){WITH_CAGES, WITH_DIAGONAL, 0, WITH_REGIONS}[turn / 4 % 4];
        oracle_random_puzzle(&puzzle, solution, size,
                             size == 6 ? variants : variants & ~WITH_DIAGONAL,
                             (uint32_t)(size > 9 ? 50 : 15 + turn % 24), &random);
        check_all_verdicts(&puzzle, solution, verdicts, &random);
    }
    expect_every_verdict(verdicts, turns / 3);
}

/* r1c1 and r1c2 are consecutive, as their dot allows. The fault is that r5c5 and r5c6 are too. */
TEST(a_core_does_not_drop_a_dot_to_find_a_contradiction) {
    static const uint16_t dot[] = {0, 1};
    bt_rule rules[] = {{bt_rule_type_named("difference"), .cells = dot, .cell_count = 2},
                       {.type = bt_rule_type_named("non_consecutive")}};
    for (int is_dot_last = 0; is_dot_last < 2; is_dot_last++) {
        bt_sudoku puzzle;
        bt_sudoku_init(&puzzle, 9);
        puzzle.rules = (bt_rule[]){rules[is_dot_last], rules[!is_dot_last]};
        puzzle.rule_count = 2;
        puzzle.cells[0] = 1, puzzle.cells[1] = 2, puzzle.cells[40] = 5, puzzle.cells[41] = 6;
        assert_int_equal(bt_sudoku_analyse(&puzzle, &(bt_budget){0}, &found), BT_OK);
        assert_true(found.core_givens[40] && found.core_givens[41] && found.suspects[40]);
        assert_false(found.core_givens[0] || found.core_givens[1]);
        assert_true(found.core_rules[0] && found.core_rules[1]);
    }
}

static void expect_no_more_than(const bool *some, const bool *all, int count) {
    for (int index = 0; index < count; index++)
        assert_true(!some[index] || all[index]);
}

static void check_partial(const bt_sudoku *puzzle) {
    bt_sudoku changed = *puzzle;
    assert_true(!(again.begun & BT_FOUND_VERDICT) || again.verdict == found.verdict);
    assert_int_not_equal(again.finished, found.finished);
    expect_no_more_than(again.redundant_givens, found.redundant_givens, cells_of(puzzle));
    expect_no_more_than(again.redundant_rules, found.redundant_rules, puzzle->rule_count);
    expect_no_more_than(again.suspects, found.suspects, cells_of(puzzle));
    for (int cell = 0; cell < cells_of(puzzle); cell++) {
        assert_int_equal(again.candidates[cell] & ~found.candidates[cell], 0);
        changed.cells[cell] |= again.suggested_givens[cell];
        if (again.begun & BT_FOUND_MINIMAL_PUZZLE)
            changed.cells[cell] = again.minimal_puzzle[cell];
        if (again.begun & BT_FOUND_CORE && !again.core_givens[cell])
            changed.cells[cell] = 0;
    }
    if (again.begun & (BT_FOUND_SUGGESTED_GIVENS | BT_FOUND_MINIMAL_PUZZLE | BT_FOUND_CORE))
        assert_int_equal(count_solutions(&changed, NULL), !(again.begun & BT_FOUND_CORE));
}

TEST(what_is_reported_at_any_stop_is_true) {
    bt_random random = {3};
    unsigned cut_short = 0;
    for (int turn = 0; turn < 6; turn++) {
        bt_sudoku puzzle;
        uint8_t solution[BT_SUDOKU_MAX_CELLS];
        oracle_recipe recipe = {bt_rule_type_named("thermo"), 9, 0, 5, 0, 20};
        assert_true(oracle_random_variant(&puzzle, &store, solution, &recipe, &random));
        puzzle.rule_count *= turn % 2;
        oracle_add_givens(&puzzle, solution, turn < 2 ? 1000 : 1, &random);
        if (turn >= 4)
            puzzle.cells[40] = solution[40] % 9 + 1;
        bt_budget whole = {0};
        assert_int_equal(bt_sudoku_analyse(&puzzle, &whole, &found), BT_OK);
        for (uint64_t step = 1, steps = (uint64_t)oracle_rounds(24, 24); step < steps; step++) {
            bt_budget part = {.work_limit = whole.work * step / steps};
            assert_int_equal(bt_sudoku_analyse(&puzzle, &part, &again), BT_STOPPED);
            check_partial(&puzzle);
            cut_short |= again.begun & ~again.finished;
        }
    }
    unsigned expected = BT_FOUND_CANDIDATES | BT_FOUND_REDUNDANT_GIVENS | BT_FOUND_REDUNDANT_RULES |
                        BT_FOUND_MINIMAL_PUZZLE | BT_FOUND_CORE;
    assert_int_equal(cut_short & expected, expected);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(claims_about_every_type_of_rule_hold),
        cmocka_unit_test(claims_about_classic_puzzles_and_other_grids_hold),
        cmocka_unit_test(a_core_does_not_drop_a_dot_to_find_a_contradiction),
        cmocka_unit_test(what_is_reported_at_any_stop_is_true),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
