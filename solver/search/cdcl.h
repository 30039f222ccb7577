/* Conflict-driven clause learning for formulas that are made of counts: "at most k of these".
 *
 * Beside sat.h, it needs no clauses to spell out a count, is set up in microseconds, and finds the
 * same model on every machine. Errors are sticky: once the budget has ended or memory is refused,
 * the formula takes no more, and every search returns the reason.
 */
#ifndef BT_SEARCH_CDCL_H
#define BT_SEARCH_CDCL_H

#include "backtrack/budget.h"

typedef struct bt_cdcl bt_cdcl;

/* Twice a variable's number, and one more for its negation. */
typedef int32_t bt_literal;

static inline bt_literal bt_not(bt_literal literal) {
    return literal ^ 1;
}

/* Returns NULL when memory runs out. Closing takes NULL too, and does not touch the budget. */
bt_cdcl *bt_cdcl_open(bt_budget *budget);
void bt_cdcl_close(bt_cdcl *solver);

/* ---- The formula, which must be complete before anything else is called ---- */

/* Variables are numbered from 0. Until conflicts say otherwise, the search starts with those of the
 * highest `priority`, from 0 to 1. */
bt_literal bt_cdcl_variable(bt_cdcl *solver, float priority);

/* No variable may be twice among the literals. */
void bt_cdcl_at_most(bt_cdcl *solver, int limit, const bt_literal *literals, int count);
void bt_cdcl_exactly(bt_cdcl *solver, int total, const bt_literal *literals, int count);

/* ---- The search ---- */

/* Assumptions form a stack, in which no variable may be twice. `retract` keeps the first `kept`. */
void bt_cdcl_assume(bt_cdcl *solver, bt_literal literal);
void bt_cdcl_retract(bt_cdcl *solver, int kept);

typedef enum bt_cdcl_verdict { BT_CDCL_UNDECIDED, BT_CDCL_MODEL, BT_CDCL_NO_MODEL } bt_cdcl_verdict;

/* Looks for a model of the formula and the assumptions. After `patience` ticks it is undecided,
 * and a further call goes on from there. */
bt_status bt_cdcl_solve(bt_cdcl *solver, uint64_t patience, bt_cdcl_verdict *verdict);

/* Reads the model that was just found. */
bool bt_cdcl_holds(const bt_cdcl *solver, bt_literal literal);

/* Adds to *count the models that the assumptions allow, until it reaches `limit`. */
bt_status bt_cdcl_count(bt_cdcl *solver, uint64_t limit, uint64_t *count);

#endif
