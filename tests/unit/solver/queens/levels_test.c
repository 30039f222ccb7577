/* Generated levels and their hints. With LEVELS=N, it makes N of every size, number of stars and
 * difficulty; N = 9 is over a thousand in all. */
#include <stdlib.h>
#include <string.h>

#include "backtrack/queens_generator.h"
#include "support/stars_oracle.h"
#include "support/testing.h"

#ifdef BT_SANITIZED
enum { AMBIGUOUS_LEVELS = 8, LARGEST_CHECKED = 9 };
#else
enum { AMBIGUOUS_LEVELS = 150, LARGEST_CHECKED = 12 };
#endif

enum { MAX_N = BT_QUEENS_MAX_GENERATED };

/* A player who follows the hints, and checks them against all solutions. */
typedef struct player {
    bt_queens_board board;
    uint64_t in_all[MAX_N], in_any[MAX_N]; /* The squares that have a star. */
    bool is_stuck, erases_crosses;
    int steps, by_technique[BT_QUEENS_TECHNIQUE_COUNT];
    bt_queens_difficulty hardest;
} player;

static bool note_solution(void *context, const int *columns) {
    player *self = context;
    for (int row = 0; row < self->board.n; row++) {
        uint64_t stars = 0;
        for (int star = 0; star < self->board.stars; star++)
            stars |= UINT64_C(1) << *columns++;
        self->in_all[row] = self->in_any[row] ? self->in_all[row] & stars : stars;
        self->in_any[row] |= stars;
    }
    return true;
}

static bt_status follow(void *context, const bt_queens_step *step) {
    player *self = context;
    bt_queens_board *board = &self->board;
    self->steps++;
    self->by_technique[step->technique]++;
    self->is_stuck = step->technique == BT_QUEENS_TRIAL;
    self->hardest = step->difficulty > self->hardest ? step->difficulty : self->hardest;
    assert_true(step->square_count > 0 && step->view_count == 1 && step->views[0].mark_count > 0);
    assert_int_equal(step->explanation[strlen(step->explanation) - 1], '.');
    for (int i = 0; i < step->square_count && !self->is_stuck; i++) {
        int row = step->squares[i] / board->n;
        uint64_t square = UINT64_C(1) << step->squares[i] % board->n;
        assert_false((board->placed[row] | board->blocked[row]) & square);
        assert_true((step->places ? self->in_all[row] : ~self->in_any[row]) & square);
        (step->places ? board->placed : board->blocked)[row] |= square;
    }
    return BT_OK;
}

static void play(player *self, const int *solution) {
    for (int before = -1; before < self->steps && !self->is_stuck;) {
        if (self->erases_crosses)
            memset(self->board.blocked, 0, sizeof self->board.blocked);
        bt_queens_board position = self->board;
        before = self->steps;
        assert_int_equal(bt_queens_hint(&position, solution, &(bt_budget){0}, follow, self), BT_OK);
    }
}

static int erase_part(uint8_t *regions, int n, int row, int column, int region) {
    if (row < 0 || row == n || column < 0 || column == n || regions[row * n + column] != region)
        return 0;
    regions[row * n + column] = UINT8_MAX;
    return 1 + erase_part(regions, n, row - 1, column, region) +
           erase_part(regions, n, row + 1, column, region) +
           erase_part(regions, n, row, column - 1, region) +
           erase_part(regions, n, row, column + 1, region);
}

static void expect_connected_regions(bt_queens_level level) {
    int n = level.n, parts = 0;
    for (int square = 0; square < n * n; square++)
        if (level.regions[square] != UINT8_MAX) {
            assert_int_equal(level.regions[square], parts);
            int size = erase_part(level.regions, n, square / n, square % n, parts++);
            assert_true(size > 1);
        }
    assert_int_equal(parts, n);
}

static bt_status inspect(void *context, const bt_queens_level *level) {
    const bt_queens_recipe *recipe = context;
    assert_true(level->n == recipe->n && level->stars == recipe->stars);
    assert_true(recipe->has_difficulty ? level->difficulty == recipe->difficulty
                                       : level->difficulty <= BT_QUEENS_HARD);
    expect_connected_regions(*level);
    for (int erases = 0; erases < 2; erases++) {
        player self = {.erases_crosses = erases};
        bt_queens_level_board(level, &self.board);
        assert_true(erases || oracle_is_only_solution(&self.board, level->solution));
        note_solution(&self, level->solution);
        play(&self, level->solution);
        assert_memory_equal(self.board.placed, self.in_all, sizeof self.in_all);
        assert_int_equal(self.hardest, level->difficulty);
    }
    return BT_OK;
}

TEST(levels_are_unique_and_their_hints_lead_to_the_solution) {
    const char *wanted = getenv("LEVELS");
    bt_queens_recipe recipe = {.seed = 3, .count = wanted ? strtoul(wanted, NULL, 10) : 1};
    for (recipe.stars = 1; recipe.stars <= BT_QUEENS_MAX_GENERATED_STARS; recipe.stars++) {
        int smallest = recipe.stars > 1 ? bt_queens_smallest_level(recipe.stars) : 5;
        int largest = wanted || recipe.stars == 1 ? MAX_N : LARGEST_CHECKED;
        for (recipe.n = smallest; recipe.n <= largest; recipe.n++)
            for (int choice = 0; choice <= BT_QUEENS_DIFFICULTY_COUNT; choice++) {
                if (!wanted && recipe.n > LARGEST_CHECKED && choice)
                    continue;
                recipe.has_difficulty = choice;
                recipe.difficulty = choice ? choice - 1 : 0;
                bt_generate_result result;
                assert_int_equal(bt_queens_generate(&recipe,
                                                    &(bt_queens_level_visitor){inspect, &recipe},
                                                    &(bt_budget){0}, &result),
                                 BT_OK);
                assert_int_equal(result.found, recipe.count);
            }
    }
}

/* The logic looks at the solution to find its steps sooner. Where there are several, a step that
 * leant on the one it was shown would fail in another. */
TEST(steps_hold_for_every_solution_of_an_ambiguous_level) {
    bt_random random = {4};
    int seen[BT_QUEENS_TECHNIQUE_COUNT] = {0}, solution[BT_QUEENS_MAX_SOLUTION];
    for (int made = 0; made < AMBIGUOUS_LEVELS;) {
        player self = {0};
        bool found;
        random_level(&random, made % 2 ? 9 : 7, 1 + made % 2, &self.board);
        bt_queens_complete(&self.board, &random.state, &(bt_budget){0}, solution, &found);
        if (!found || oracle_walk_stars(&self.board, note_solution, &self) < 2)
            continue;
        made++;
        play(&self, solution);
        assert_true(self.is_stuck);
        for (int technique = 0; technique < BT_QUEENS_TECHNIQUE_COUNT; technique++)
            seen[technique] += self.by_technique[technique];
    }
    for (int technique = BT_QUEENS_WIPE_OUT; technique <= BT_QUEENS_WHAT_IF; technique++)
        assert_true(seen[technique] > AMBIGUOUS_LEVELS / 8);
}

typedef struct harvest {
    size_t count;
    uint8_t regions[12][MAX_N * MAX_N];
} harvest;

static bt_status gather(void *context, const bt_queens_level *level) {
    harvest *crop = context;
    memcpy(crop->regions[crop->count++], level->regions, (size_t)(level->n * level->n));
    return BT_OK;
}

static bt_status generate(bt_queens_recipe recipe, bt_budget *budget, harvest *crop) {
    *crop = (harvest){0};
    return bt_queens_generate(&recipe, &(bt_queens_level_visitor){gather, crop}, budget,
                              &(bt_generate_result){0});
}

TEST(a_seed_fixes_the_levels_whatever_the_threads_kernel_or_count) {
    for (int stars = 1; stars <= 2; stars++) {
        bt_queens_recipe recipe = {9, stars, true, BT_QUEENS_DIABOLICAL, .seed = 7, .count = 6};
        harvest first, again;
        assert_int_equal(generate(recipe, &(bt_budget){0}, &first), BT_OK);
        FOR_EACH_ISA(isa) {
            bt_host host = threaded_host(1 + (int)isa);
            recipe.count = 6 / isa;
            assert_int_equal(generate(recipe, &(bt_budget){.host = &host, .isa = isa}, &again),
                             BT_OK);
            assert_memory_equal(again.regions, first.regions, recipe.count * sizeof *first.regions);
        }
    }
}

TEST(stops_cleanly_at_any_point) {
    bt_queens_recipe recipe = {9, 2, true, BT_QUEENS_DIABOLICAL, .count = 1};
    harvest whole, crop;
    assert_int_equal(generate(recipe, &(bt_budget){0}, &whole), BT_OK);
    bt_status status = BT_STOPPED;
    for (uint64_t limit = 1; status == BT_STOPPED; limit += 1000 + limit / 16) {
        bt_memory memory = {.limit = SIZE_MAX};
        status = generate(recipe, &(bt_budget){.work_limit = limit, .memory = &memory}, &crop);
        assert_int_equal(memory.used, 0);
    }
    assert_int_equal(status, BT_OK);
    assert_memory_equal(crop.regions, whole.regions, sizeof *whole.regions);
    recipe.n = 7;
    assert_int_equal(generate(recipe, &(bt_budget){0}, &crop), BT_INVALID);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(levels_are_unique_and_their_hints_lead_to_the_solution),
        cmocka_unit_test(steps_hold_for_every_solution_of_an_ambiguous_level),
        cmocka_unit_test(a_seed_fixes_the_levels_whatever_the_threads_kernel_or_count),
        cmocka_unit_test(stops_cleanly_at_any_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
