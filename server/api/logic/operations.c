#include "api/logic/operations.h"

const api_operation *const api_logic_operations[] = {&api_hint_operation, &api_rate_operation,
                                                     NULL};
