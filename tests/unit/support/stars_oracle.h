/* Levels with any number of stars, by the plainest means. It shares nothing with the engines. */
#ifndef TESTS_SUPPORT_STARS_ORACLE_H
#define TESTS_SUPPORT_STARS_ORACLE_H

#include "backtrack/queens.h"
#include "core/random.h"

/* Returns the number of solutions of a board with regions, and shows them in lexicographic order
 * to `visit` unless it is NULL. What `visit` returns is ignored. */
uint64_t oracle_walk_stars(const bt_queens_board *board, bt_queens_visitor visit, void *context);

/* Whether CaDiCaL finds `columns` to be the only solution. For levels too large to walk. */
bool oracle_is_only_solution(const bt_queens_board *board, const int *columns);

/* Regions that start as rows and then trade squares at random. They need not be connected. */
void random_level(bt_random *random, int n, int stars, bt_queens_board *board);

#endif
