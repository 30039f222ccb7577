/* The options that add rules to a puzzle. Each reader takes a puzzle whose size is settled. */
#ifndef API_SUDOKU_VARIANTS_H
#define API_SUDOKU_VARIANTS_H

#include "api/sudoku/grid.h"

/* The size that each option suggests by itself, for a request without a puzzle; or 0. */
int api_size_of_candidates(const cJSON *candidates);
int api_size_of_regions(const cJSON *regions);
int api_size_of_cages(const cJSON *cages);

/* Whether a grid of this size fits the puzzle; if not, records the problem. */
bool api_size_matches(const char *field, int size, const bt_sudoku *puzzle, api_problem *problem);

bool api_read_regions(const cJSON *json, bt_sudoku *puzzle, api_problem *problem);
bool api_read_cages(const cJSON *json, bt_sudoku *puzzle, api_problem *problem);
bool api_read_candidates(const cJSON *json, const api_grid_style *style, bt_sudoku *puzzle,
                         api_problem *problem);

#endif
