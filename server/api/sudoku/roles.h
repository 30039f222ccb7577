/* What the name of a record's member or column means to an operation. */
#ifndef API_SUDOKU_ROLES_H
#define API_SUDOKU_ROLES_H

#include "api/operation.h"
#include "backtrack/sudoku_rules.h"

typedef enum api_role_kind {
    API_ROLE_OTHER,    /* The user's own, such as an id. It is not read. */
    API_ROLE_PUZZLE,   /* It holds the puzzle, unless another has a higher rank. */
    API_ROLE_OPTION,   /* It is applied. */
    API_ROLE_VARIANT,  /* Its value names rules. */
    API_ROLE_RULE,     /* It is applied if it is true and needs no cells; else it is refused. */
    API_ROLE_MISSPELT, /* It is nearly an option that changes the puzzle. */
} api_role_kind;

typedef struct api_role {
    api_role_kind kind;
    int number;               /* A puzzle's rank, or an option's index. */
    const api_option *option; /* That option, or the one that is misspelt. */
    const bt_rule_type *type; /* Of a rule, if it is one of ours. */
    bool may_be_a_number;     /* The rule has an everyday name too, such as `sum`. */
} api_role;

/* Case, spaces, dashes and underscores do not matter, and neither does a rule's plural. */
api_role api_role_of(const api_operation *operation, const char *name);

#endif
