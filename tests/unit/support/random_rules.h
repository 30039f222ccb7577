/* Random rules of every type, for property tests. */
#ifndef TESTS_SUPPORT_RANDOM_RULES_H
#define TESTS_SUPPORT_RANDOM_RULES_H

#include "support/rule_definitions.h"
#include "support/sudoku_oracle.h"

enum { ORACLE_MAX_RULES = 48, ORACLE_MAX_RULE_CELLS = 32, ORACLE_MAX_NUMBERS = 1250 };

/* What a puzzle's `rules` point to. It needs no setting up, and is large: make it static. */
typedef struct oracle_rules {
    bt_rule rules[ORACLE_MAX_RULES];
    struct oracle_rule_room {
        uint16_t cells[ORACLE_MAX_RULE_CELLS];
        int group_lengths[3], lists[BT_MAX_RULE_LISTS][ORACLE_MAX_NUMBERS];
    } room[ORACLE_MAX_RULES];
} oracle_rules;

int oracle_type_count(void);
const bt_rule_type *oracle_random_type(bt_random *random);

/* Adds a random rule of this type to a puzzle that has no rules but those in `store`. It is one
 * that `solution` obeys, unless that is NULL. Returns false if it finds none: the type may not fit
 * the grid, and few solutions obey a rule for the whole grid. */
bool oracle_add_rule(bt_sudoku *puzzle, oracle_rules *store, const bt_rule_type *type,
                     const uint8_t *solution, bt_random *random);

typedef struct oracle_recipe {
    const bt_rule_type *type;
    int size,
        variants; /* As for oracle_random_puzzle. Rules for the whole grid take no variants. */
    int of_type, of_any; /* The most rules to add of `type`, and then of random types. */
    uint32_t percent_given;
} oracle_recipe;

/* Makes a puzzle with at least one rule of the type, of which `solution` is one solution. Returns
 * false if it finds none, as for `anti_king` on 4×4. */
bool oracle_random_variant(bt_sudoku *puzzle, oracle_rules *store, uint8_t *solution,
                           const oracle_recipe *recipe, bt_random *random);

/* Gives random cells of `solution` until the library finds at most `most` solutions. */
void oracle_add_givens(bt_sudoku *puzzle, const uint8_t *solution, uint64_t most,
                       bt_random *random);

/* Prints the puzzle as a request, so that a failed case can be run again. */
void oracle_print_puzzle(const bt_sudoku *puzzle);

/* A cmocka assertion that prints the puzzle when it fails. */
#define EXPECT_OF(puzzle, claim)                                                                   \
    do {                                                                                           \
        if (!(claim)) {                                                                            \
            oracle_print_puzzle(puzzle);                                                           \
            fail_msg("%s", #claim);                                                                \
        }                                                                                          \
    } while (0)

/* How many rounds a property test runs: `usual`, or `sanitized` under a sanitizer, times the
 * number in the environment variable LONGER. */
int oracle_rounds(int usual, int sanitized);

#endif
