#include "api/sudoku/operations.h"

const api_operation *const api_sudoku_operations[] = {&api_solve_operation, &api_check_operation,
                                                      &api_canonical_operation, NULL};
