/* What the operations on queens share: the options of a level, and the form of a solution. */
#ifndef API_QUEENS_LEVEL_H
#define API_QUEENS_LEVEL_H

#include "api/call.h"
#include "backtrack/queens.h"

extern const api_option queens_regions_option, queens_stars_option, queens_board_option;

/* Whether a board of size n has room for so many stars; if not, records the problem. */
bool queens_check_room(int n, int stars, api_problem *problem);

/* Reads a level of up to BT_QUEENS_MAX_LEVEL rows. `board` may be NULL. */
bool queens_read_level(const cJSON *regions, int stars, const cJSON *board, bt_queens_board *level,
                       api_problem *problem);

/* Looks for two solutions. `columns` gets the first, and *count is 0, 1 or 2. */
bool queens_find_two(api_call *call, const bt_queens_board *level, int *columns, int *count);

/* Records the problem `not_unique` for a count that is not 1, and returns false. */
bool queens_refuse_count(int count, api_problem *problem);

/* A column for each row or, with several stars, a list of columns. */
void queens_write_solution(api_buffer *out, const char *key, int n, int stars, const int *columns);

/* Reads that form, or all the columns in one list, without a look at the rules. */
bool queens_read_solution(const cJSON *list, int n, int stars, int *columns);

#endif
