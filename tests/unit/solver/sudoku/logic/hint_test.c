/* Hints, lists of steps, and the checker of their views. LONGER multiplies the number of puzzles.
 */
#include "backtrack/sudoku_generator.h"
#include "backtrack/sudoku_text.h"
#include "support/logic_checks.h"
#include "support/random_rules.h"
#include "support/testing.h"
#include "support/view_checker.h"

typedef struct survey {
    bt_logic *logic;
    known_puzzle known;
    int listed[BT_TECHNIQUE_COUNT];
    int cut, cut_and_refused; /* Views that lost a mark that they rest on. */
} survey;

static void each_hard_puzzle(int count, bt_status (*visit)(void *, const bt_generated *),
                             survey *all) {
    bt_recipe recipe = {9, .has_difficulty = true, .difficulty = BT_DIABOLICAL, .seed = 5,
                        .count = (uint64_t)count};
    all->logic = bt_logic_new();
    assert_int_equal(bt_sudoku_generate(&recipe, &(bt_generated_visitor){visit, all},
                                        &(bt_budget){0}, &(bt_generate_result){0}),
                     BT_OK);
    bt_logic_free(all->logic);
}

static bt_status check_listed(void *context, bt_logic *logic, const bt_step *step) {
    survey *all = context;
    all->listed[step->technique]++;
    return check_step(&all->known, logic, step);
}

/* Asks for each technique by name now and then among the singles, and wherever they end. */
static bt_status list_by_name(void *context, const bt_generated *made) {
    survey *all = context;
    all->known = (known_puzzle){&made->puzzle, made->solution};
    bt_logic_load(all->logic, &made->puzzle);
    const bt_step *step;
    for (int last = 0, taken = 0;
         bt_logic_next(all->logic, 89, &(bt_budget){0}, &step) == BT_OK && step;) {
        bool is_due = ++taken % 25 == 1 || (last <= 25 && step->rating > 25);
        last = step->rating;
        for (bt_technique technique = 0; technique < BT_TECHNIQUE_COUNT && is_due; technique++)
            if (bt_technique_about(technique)->lowest < 85)
                assert_int_equal(bt_logic_list(all->logic, &(bt_step_query){true, technique, 4},
                                               &(bt_step_visitor){check_listed, all},
                                               &(bt_budget){0}),
                                 BT_OK);
        bt_logic_next(all->logic, 89, &(bt_budget){0}, &step);
        assert_int_equal(step->rating, last);
        bt_logic_apply(all->logic);
    }
    return BT_OK;
}

TEST(each_named_technique_is_found_by_name_and_proven) {
    survey all = {0};
    each_hard_puzzle(oracle_rounds(12, 12), list_by_name, &all);
    for (bt_technique technique = BT_TRIAL + 1; technique < BT_TECHNIQUE_COUNT; technique++)
        if (!all.listed[technique])
            fail_msg("no %s was listed", bt_technique_about(technique)->name);
}

/* Has the checker judge a step that claims too much, and views that lack their first mark. */
static bt_status tamper(void *context, bt_logic *logic, const bt_step *step) {
    survey *all = context;
    const bt_sudoku *puzzle = all->known.puzzle;
    candidate_set position;
    read_position(logic, &all->known, &position);
    bt_explanation said;
    assert_int_equal(bt_logic_explain(logic, NULL, &said), BT_OK);
    bt_step wrong = *step;
    int cell = step->value ? step->cell : step->eliminations[0].cell;
    wrong.value = 0;
    wrong.elimination_count = 1;
    wrong.eliminations[0] = (struct bt_elimination){cell, 1U << (all->known.solution[cell] - 1)};
    assert_non_null(check_views(puzzle, &position, &wrong, said.views, said.view_count));

    if (said.view_count != 1 || said.views->link_count || said.views->mark_count < 2)
        return BT_OK;
    bt_view cut = *said.views;
    cut.marks++;
    cut.mark_count--;
    all->cut++;
    all->cut_and_refused += check_views(puzzle, &position, step, &cut, 1) != NULL;
    return BT_OK;
}

static bt_status tamper_with_each_step(void *context, const bt_generated *made) {
    survey *all = context;
    all->known = (known_puzzle){&made->puzzle, made->solution};
    return bt_logic_rate(all->logic, &made->puzzle, 89, &(bt_step_visitor){tamper, all},
                         &(bt_budget){0}, &(bt_rating){0});
}

TEST(the_checker_refuses_what_views_do_not_prove) {
    survey all = {0};
    each_hard_puzzle(oracle_rounds(10, 3), tamper_with_each_step, &all);
    assert_true(all.cut > 10);
    assert_int_equal(all.cut_and_refused, all.cut);
}

enum { MAX_HINT = 64 };

typedef struct hint_log {
    known_puzzle known;
    int count;
    bt_step steps[MAX_HINT];
} hint_log;

static bt_status log_step(void *context, bt_logic *logic, const bt_step *step) {
    hint_log *log = context;
    assert_true(log->count < MAX_HINT);
    log->steps[log->count++] = *step;
    return check_step(&log->known, logic, step);
}

static bt_status find_placement(void *context, bt_logic *logic, const bt_step *step) {
    (void)logic;
    const bt_step *wanted = context;
    return step->value == wanted->value && step->cell == wanted->cell ? BT_STOPPED : BT_OK;
}

/* In a hint of one elimination and a placement, the placement must not hold without it. */
static bt_status play_by_hints(void *context, const bt_generated *made) {
    static hint_log log;
    survey *all = context;
    bt_logic *before = bt_logic_new();
    bt_sudoku position = made->puzzle;
    allow_all_candidates(&position);
    bt_logic_load(all->logic, &made->puzzle);
    do {
        log.known = (known_puzzle){&made->puzzle, made->solution};
        log.count = 0;
        assert_int_equal(bt_logic_hint(all->logic, made->solution,
                                       &(bt_step_visitor){log_step, &log}, &(bt_budget){0}),
                         BT_OK);
        if (log.count == 2) {
            bt_logic_load(before, &position);
            assert_int_equal(
                bt_logic_list(before, &(bt_step_query){true, log.steps[1].technique, 100},
                              &(bt_step_visitor){find_placement, &log.steps[1]}, &(bt_budget){0}),
                BT_OK);
        }
        for (int i = 0; i < log.count; i++) {
            all->listed[log.steps[i].technique]++;
            advance_position(&position, &log.steps[i]);
        }
    } while (log.count);
    assert_memory_equal(position.cells, made->solution, 81);
    bt_logic_free(before);
    return BT_OK;
}

TEST(hints_need_their_steps_and_prefer_named_patterns) {
    survey all = {0};
    each_hard_puzzle(oracle_rounds(20, 6), play_by_hints, &all);
    int named = 0;
    for (bt_technique technique = BT_TRIAL + 1; technique < BT_TECHNIQUE_COUNT; technique++)
        named += all.listed[technique];
    assert_true(named > all.listed[BT_FORCING_CHAIN] + all.listed[BT_CYCLE]);
}

TEST(a_hint_or_a_list_stopped_at_any_poll_frees_its_memory) {
    const char *givens =
        "..58...1..2..15.4..6.2.........4..3....9.....74..3.8.2......4.7..14.8.6..3..6....";
    bt_sudoku puzzle;
    bt_sudoku_result result;
    assert_true(bt_sudoku_parse(givens, 81, NULL, &puzzle, (char[BT_SUDOKU_MAX_REASON]){0}));
    bt_sudoku_solve(&puzzle, &(bt_sudoku_query){.limit = 2}, &(bt_budget){0}, &result);
    bt_logic *logic = bt_logic_new();
    bt_logic_rate(logic, &puzzle, 41, NULL, &(bt_budget){0}, &(bt_rating){0});
    allow_all_candidates(&puzzle);
    for (int cell = 0; cell < 81; cell++) {
        puzzle.candidates[cell] = bt_logic_candidates(logic, cell);
        puzzle.cells[cell] = puzzle.candidates[cell] ? 0 : result.solution[cell];
    }
    for (int is_list = 0; is_list < 2; is_list++) {
        bt_status status = BT_STOPPED;
        int stops = -1;
        for (uint64_t limit = 1; status != BT_OK; limit += limit / 4 + 500, stops++) {
            bt_memory memory = {.limit = 64 << 20};
            bt_budget budget = {.work_limit = limit, .memory = &memory};
            bt_logic *fresh = bt_logic_new();
            bt_logic_load(fresh, &puzzle);
            status = is_list ? bt_logic_list(fresh, &(bt_step_query){.limit = 500}, NULL, &budget)
                             : bt_logic_hint(fresh, result.solution, NULL, &budget);
            assert_true(status == BT_OK || status == BT_STOPPED);
            bt_logic_free(fresh);
            assert_int_equal(memory.used, 0);
        }
        assert_true(stops > 5);
    }
    bt_logic_free(logic);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_named_technique_is_found_by_name_and_proven),
        cmocka_unit_test(the_checker_refuses_what_views_do_not_prove),
        cmocka_unit_test(hints_need_their_steps_and_prefer_named_patterns),
        cmocka_unit_test(a_hint_or_a_list_stopped_at_any_poll_frees_its_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
