/* Collects rules one by one, and gives them to a puzzle for the length of a call. */
#ifndef API_SUDOKU_RULE_LIST_H
#define API_SUDOKU_RULE_LIST_H

#include "api/call.h"
#include "backtrack/sudoku_rules.h"

typedef struct api_rule_list {
    api_call *call;
    int count;
    api_buffer rules, cells, numbers; /* The cells and numbers lie in the order of their rules. */
} api_rule_list;

/* An empty list, which the call frees; or NULL and a problem. */
api_rule_list *api_rule_list_open(api_call *call);

/* Appends a copy of the rule and of all that it points to. */
void api_rule_list_add(api_rule_list *list, const bt_rule *rule);

/* Makes the finished list the puzzle's `rules`, or records that there was no room for it. */
bool api_rule_list_attach(api_rule_list *list, bt_sudoku *puzzle);

#endif
