#ifndef API_SUDOKU_OPERATIONS_H
#define API_SUDOKU_OPERATIONS_H

#include "api/operation.h"

extern const api_operation api_solve_operation, api_check_operation, api_canonical_operation;

#endif
