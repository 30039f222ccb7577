#include <string.h>

#include "backtrack/sudoku_text.h"
#include "examples.h"
#include "support/logic_checks.h"
#include "support/sudoku_oracle.h"
#include "support/testing.h"

static void read_example(const example *sample, bt_sudoku *puzzle, uint8_t *solution) {
    char reason[BT_SUDOKU_MAX_REASON];
    assert_true(bt_sudoku_parse(sample->givens, strlen(sample->givens), NULL, puzzle, reason));
    puzzle->has_regions = sample->regions;
    for (int cell = 0; sample->regions && sample->regions[cell]; cell++)
        puzzle->regions[cell] = (uint8_t)(sample->regions[cell] - '0');
    for (int cell = 0; sample->cages && sample->cages[cell]; cell++) {
        int letter = (uint8_t)sample->cages[cell];
        int cage = letter >= 'a' ? letter - 'a' : letter - 'A' + 26;
        puzzle->cage_of[cell] = (int16_t)cage;
        puzzle->cage_sums[cage] = sample->sums[cage];
        puzzle->cage_count = cage < puzzle->cage_count ? puzzle->cage_count : cage + 1;
    }
    assert_int_equal(oracle_count(puzzle, 2, solution), 1);
}

/* Takes steps until the next one uses the technique. */
static const bt_step *walk_to(bt_logic *logic, bt_sudoku *position, bt_technique technique) {
    allow_all_candidates(position);
    bt_logic_load(logic, position);
    for (;;) {
        const bt_step *step;
        assert_int_equal(bt_logic_next(logic, BT_RATING_MAX, &(bt_budget){0}, &step), BT_OK);
        assert_non_null(step);
        if (step->technique == technique)
            return step;
        advance_position(position, step);
        bt_logic_apply(logic);
    }
}

static void finds_and_explains(void **state) {
    const example *sample = *state;
    bt_sudoku puzzle;
    uint8_t solution[BT_SUDOKU_MAX_CELLS];
    read_example(sample, &puzzle, solution);
    bt_logic *logic = bt_logic_new();
    bt_rating rating = rate_soundly(logic, &puzzle, solution);
    assert_true(rating.solved);
    assert_int_equal(rating.rating, sample->puzzle_rating);
    if (sample->step_rating == sample->puzzle_rating)
        assert_int_equal(rating.hardest, sample->technique);

    assert_int_equal(walk_to(logic, &puzzle, sample->technique)->rating, sample->step_rating);
    bt_explanation explanation;
    assert_int_equal(bt_logic_explain(logic, NULL, &explanation), BT_OK);
    size_t length = strlen(explanation.text), ending = strlen(sample->ending);
    assert_string_equal(explanation.text + (length > ending ? length - ending : 0), sample->ending);
    bt_logic_free(logic);
}

TEST(every_technique_has_an_example) {
    assert_int_equal(LENGTH(examples), BT_DYNAMIC_CHAINS + 1);
    for (bt_technique technique = 0; technique <= BT_DYNAMIC_CHAINS; technique++)
        assert_int_equal(examples[technique].technique, technique);
}

/* The search for a dynamic chain passes through every other search first. */
TEST(a_search_stopped_at_any_poll_can_be_taken_up_again) {
    bt_logic *logic = bt_logic_new(), *unhurried = bt_logic_new();
    const bt_technique techniques[] = {BT_CAGE_CLAIMING, BT_DYNAMIC_CHAINS};
    for (size_t i = 0; i < LENGTH(techniques); i++) {
        bt_sudoku position;
        uint8_t solution[BT_SUDOKU_MAX_CELLS];
        read_example(&examples[techniques[i]], &position, solution);
        const bt_step *expected = walk_to(unhurried, &position, techniques[i]), *step = NULL;
        int stops = 0;
        for (uint64_t limit = 1; !step; stops++) {
            bt_budget budget = {.work_limit = limit};
            bt_logic_load(logic, &position);
            bt_status status = bt_logic_next(logic, BT_RATING_MAX, &budget, &step);
            assert_int_equal(status, step ? BT_OK : BT_STOPPED);
            limit = budget.work + 1;
            if (!step && stops % 16 == 0) {
                const bt_step *resumed;
                bt_logic_next(logic, BT_RATING_MAX, &(bt_budget){0}, &resumed);
                assert_same_step(resumed, expected);
            }
        }
        assert_same_step(step, expected);
        assert_true(stops > 20);
    }
    bt_logic_free(logic);
    bt_logic_free(unhurried);
}

TEST(a_ceiling_only_ends_the_walk_early) {
    bt_logic *logic = bt_logic_new();
    for (size_t i = 0; i < LENGTH(examples); i++) {
        bt_sudoku puzzle;
        uint8_t solution[BT_SUDOKU_MAX_CELLS];
        read_example(&examples[i], &puzzle, solution);
        int truth = examples[i].puzzle_rating;
        for (int ceiling = truth - 2; ceiling <= truth + 1; ceiling++) {
            bt_rating rating;
            bt_logic_rate(logic, &puzzle, ceiling, NULL, &(bt_budget){0}, &rating);
            assert_int_equal(rating.solved, ceiling >= truth);
            assert_in_range(rating.rating, ceiling < truth ? ceiling + 1 : truth, truth);
        }
    }
    bt_logic_free(logic);
}

TEST(difficulty_has_four_bands) {
    const int ratings[] = {0, 14, 15, 24, 25, 49, 50, BT_RATING_MAX};
    for (size_t i = 0; i < LENGTH(ratings); i++)
        assert_int_equal(bt_difficulty_of(ratings[i]), i / 2);
}

int main(void) {
    struct CMUnitTest tests[4 + LENGTH(examples)] = {
        cmocka_unit_test(every_technique_has_an_example),
        cmocka_unit_test(a_search_stopped_at_any_poll_can_be_taken_up_again),
        cmocka_unit_test(a_ceiling_only_ends_the_walk_early),
        cmocka_unit_test(difficulty_has_four_bands),
    };
    for (size_t i = 0; i < LENGTH(examples); i++)
        tests[4 + i] = (struct CMUnitTest){.name = bt_technique_about(examples[i].technique)->name,
                                           .test_func = finds_and_explains,
                                           .initial_state = (void *)&examples[i]};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
