/* Checks answers about queens by the plainest means. It shares nothing with the engines. */
#ifndef TESTS_SUPPORT_QUEENS_ORACLE_H
#define TESTS_SUPPORT_QUEENS_ORACLE_H

#include "backtrack/queens.h"

/* Whether `columns` solves the plain board of any size. */
bool oracle_is_placement(int n, const int *columns);

bool oracle_solves_board(const bt_queens_board *board, const int *columns);

/* Returns the number of solutions, and shows them in lexicographic order to `visit` unless it is
 * NULL. What `visit` returns is ignored. */
uint64_t oracle_walk_queens(const bt_queens_board *board, bt_queens_visitor visit, void *context);

#endif
