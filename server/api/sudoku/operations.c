#include "api/operation.h"

const api_operation *const api_sudoku_operations[] = {NULL};
