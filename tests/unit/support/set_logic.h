/* A brute-force prover for the view checker. It knows which candidates exclude each other, and is
 * told what must be true. It shares no code with the techniques. For `rules` it takes their
 * primitives, which other tests compare with the plain definitions. */
#ifndef TESTS_SUPPORT_SET_LOGIC_H
#define TESTS_SUPPORT_SET_LOGIC_H

#include "sudoku/rules/primitives.h"

enum { MAX_TRUTHS = 256 };

/* Some candidates: the values of each cell. A filled cell has its value. */
typedef struct candidate_set {
    uint32_t at[BT_SUDOKU_MAX_CELLS];
} candidate_set;

/* What must hold. */
typedef struct truths {
    bool is_filled[BT_SUDOKU_MAX_CELLS]; /* The cell holds a value. */
    int choice_count;
    const candidate_set *choices[MAX_TRUTHS]; /* One of these candidates is true. */
    int rule_count;
    const bt_primitive *rules[MAX_TRUTHS]; /* Their cells are among the filled. */
    bool has_sum;
    int sum, weights[BT_SUDOKU_MAX_CELLS]; /* Cells with a weight are among the filled. */
} truths;

/* Makes the calls below obey this puzzle's `rules`. */
void use_rules_of(const bt_sudoku *puzzle);
const bt_primitives *rules_in_use(void);

/* Whether a cell lies in a house, or in one of `cages`. */
bool house_holds(const bt_sudoku *puzzle, const char *kind, int index, int cell);

/* Removes what cannot be true together with `value`, one bit, in `cell`. */
void remove_rivals(const bt_sudoku *puzzle, int cell, uint32_t value, candidate_set *left);

/* Whether the truths can all hold with candidates of `left`, no two of them rivals. */
bool can_hold(const bt_sudoku *puzzle, const truths *needs, const candidate_set *left);

#endif
