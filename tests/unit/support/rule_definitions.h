/* What each type of rule means, spelt out for a full grid. It shares nothing with the lowering. */
#ifndef TESTS_SUPPORT_RULE_DEFINITIONS_H
#define TESTS_SUPPORT_RULE_DEFINITIONS_H

#include "backtrack/sudoku_rules.h"

bool oracle_defines(const bt_rule_type *type);

/* Whether a full grid obeys a rule that fits `puzzle`. The puzzle's other rules matter only where
 * the rule speaks of them, as `non_consecutive` does of dots. Aborts on an undefined type. */
bool oracle_rule_holds(const bt_sudoku *puzzle, const bt_rule *rule, const uint8_t *grid);

#endif
