#include "core/random.h"
#include "search/cdcl.h"
#include "support/testing.h"

enum { VARIABLES = 12, MOST_BOUNDS = 14 };

typedef struct range {
    unsigned members, negated;
    int least, most;
} range;

static int below(bt_random *random, int bound) {
    return (int)bt_random_below(random, (uint32_t)bound);
}

static range add_random_bound(bt_cdcl *solver, bt_random *random) {
    range made = {.negated = (unsigned)below(random, 1 << VARIABLES)};
    bt_literal literals[VARIABLES];
    int count = 0;
    for (int number = 0; number < VARIABLES; number++)
        if (below(random, 5) < 2) {
            made.members |= 1U << number;
            literals[count++] = 2 * number + (int)(made.negated >> number & 1);
        }
    bool is_exact = below(random, 2) == 0;
    made.most = (count + 1) / 2 + below(random, 2) - is_exact;
    made.least = is_exact ? made.most : 0;
    (is_exact ? bt_cdcl_exactly : bt_cdcl_at_most)(solver, made.most, literals, count);
    return made;
}

static bool allows(const range *bounds, int count, unsigned model) {
    for (int i = 0; i < count; i++) {
        int held = __builtin_popcount((model ^ bounds[i].negated) & bounds[i].members);
        if (held < bounds[i].least || held > bounds[i].most)
            return false;
    }
    return true;
}

TEST(counts_agree_with_brute_force_under_changing_assumptions) {
    bt_random random = {1};
    int with_models = 0, without = 0;
    for (int round = 0; round < 400; round++) {
        bt_budget budget = {0};
        bt_cdcl *solver = bt_cdcl_open(&budget);
        for (int number = 0; number < VARIABLES; number++)
            bt_cdcl_variable(solver, (float)below(&random, 3) / 2);
        range bounds[MOST_BOUNDS];
        int count = below(&random, MOST_BOUNDS);
        for (int i = 0; i < count; i++)
            bounds[i] = add_random_bound(solver, &random);
        for (int assumed = 3; assumed >= 0; assumed--) {
            unsigned values = (unsigned)below(&random, 1 << assumed), model = 0;
            uint64_t expected = 0, found = 0;
            for (unsigned each = values; each < 1 << VARIABLES; each += 1U << assumed)
                expected += allows(bounds, count, each);
            bt_cdcl_retract(solver, 0);
            for (int number = 0; number < assumed; number++)
                bt_cdcl_assume(solver, 2 * number + !(values >> number & 1));
            assert_int_equal(bt_cdcl_count(solver, UINT64_MAX, &found), BT_OK);
            assert_int_equal(found, expected);
            bt_cdcl_verdict verdict;
            assert_int_equal(bt_cdcl_solve(solver, UINT64_MAX, &verdict), BT_OK);
            assert_int_equal(verdict, expected ? BT_CDCL_MODEL : BT_CDCL_NO_MODEL);
            for (int number = 0; expected && number < VARIABLES; number++)
                model |= (unsigned)bt_cdcl_holds(solver, 2 * number) << number;
            assert_true(!expected || allows(bounds, count, model));
            ++*(expected ? &with_models : &without);
        }
        bt_cdcl_close(solver);
    }
    assert_in_range(without, with_models / 8, with_models * 8);
}

/* Each pigeon sits in one hole, and no two in the same. */
static bt_cdcl *pigeonholes(int pigeons, int holes, bt_budget *budget) {
    bt_cdcl *solver = bt_cdcl_open(budget);
    bt_literal literals[16];
    for (int pigeon = 0; pigeon < pigeons; pigeon++) {
        for (int hole = 0; hole < holes; hole++)
            literals[hole] = bt_cdcl_variable(solver, 0);
        bt_cdcl_exactly(solver, 1, literals, holes);
    }
    for (int hole = 0; hole < holes; hole++) {
        for (int pigeon = 0; pigeon < pigeons; pigeon++)
            literals[pigeon] = 2 * (pigeon * holes + hole);
        bt_cdcl_at_most(solver, 1, literals, pigeons);
    }
    return solver;
}

TEST(a_long_proof_outlasts_pauses_and_forgetting) {
    bt_budget budget = {0};
    bt_cdcl *solver = pigeonholes(8, 7, &budget);
    bt_cdcl_verdict verdict;
    int turns = 0;
    do
        assert_int_equal(bt_cdcl_solve(solver, 100000, &verdict), BT_OK);
    while (verdict == BT_CDCL_UNDECIDED && ++turns);
    assert_int_equal(verdict, BT_CDCL_NO_MODEL);
    assert_true(turns > 10 && budget.stats.backtracks > 2000);
    bt_cdcl_close(solver);
}

TEST(a_refused_allocation_is_an_error_and_never_a_verdict) {
    bt_status status = BT_OVER_BUDGET;
    for (size_t limit = 0; status == BT_OVER_BUDGET; limit += 4000 + limit / 4) {
        bt_memory memory = {.limit = limit};
        bt_budget budget = {.memory = &memory};
        bt_cdcl *solver = pigeonholes(7, 7, &budget);
        uint64_t count = 0;
        status = bt_cdcl_count(solver, UINT64_MAX, &count);
        assert_true(status == BT_OVER_BUDGET || (status == BT_OK && count == 5040));
        bt_cdcl_close(solver);
        assert_int_equal(memory.used, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_agree_with_brute_force_under_changing_assumptions),
        cmocka_unit_test(a_long_proof_outlasts_pauses_and_forgetting),
        cmocka_unit_test(a_refused_allocation_is_an_error_and_never_a_verdict),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
