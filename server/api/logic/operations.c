#include "api/operation.h"

const api_operation *const api_logic_operations[] = {NULL};
