#include "api/operation.h"

const api_operation *const api_queens_operations[] = {NULL};
