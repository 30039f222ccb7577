/* Placed queens that break a rule among themselves, as the problem `conflict`. */
#ifndef API_QUEENS_CONFLICTS_H
#define API_QUEENS_CONFLICTS_H

#include "api/problem.h"
#include "backtrack/queens.h"

/* Each returns true if there is no conflict. `field` is the option that placed the queens. */
bool queens_check_placed(const bt_queens_board *board, const char *field, api_problem *problem);
bool queens_check_start(const bt_queens_start *start, const char *field, api_problem *problem);

#endif
