/* Answers many questions about one set of rules, each with its own givens. Classic rules go to the
 * 9×9 kernel, and any others are lowered once. */
#ifndef BT_SUDOKU_ANALYSIS_PROBER_H
#define BT_SUDOKU_ANALYSIS_PROBER_H

#include "backtrack/sudoku.h"

/* `bt_prober prober = {puzzle}` is ready. The puzzle's own givens are not read. */
typedef struct bt_prober {
    const bt_sudoku *puzzle;
    struct bt_model *model;
    struct bt_search *search;
} bt_prober;

/* Is there a solution with these givens? All else may be left out. */
typedef struct bt_question {
    const uint8_t *givens;
    int cell;
    uint32_t values;          /* Unless it is 0, `cell` must take one of these. */
    const uint32_t *possible; /* By cell. It is known that no solution has any other value. */
    const uint32_t *wanted;   /* By cell: the values to guess first. */
    bt_sudoku_query query;    /* A limit of 0 stands for 1. */
    uint64_t patience;        /* Give up after this many ticks, unless it is 0. */
} bt_question;

/* As bt_sudoku_solve. Giving up is BT_OK, with a result that is not complete. */
bt_status bt_prober_ask(bt_prober *prober, const bt_question *question, bt_budget *budget,
                        bt_sudoku_result *result);

/* Frees what it has built. It can be used again, even if its puzzle's rules have changed. */
void bt_prober_reset(bt_prober *prober, bt_budget *budget);

/* The question whether `cell` can differ from its value in `solution`. */
static inline bt_question bt_can_differ(const uint8_t *givens, int cell, const uint8_t *solution,
                                        int size) {
    return (bt_question){givens, cell, .values = ((1U << size) - 1) ^ 1U << solution[cell] >> 1};
}

#endif
