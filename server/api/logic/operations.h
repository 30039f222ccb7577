#ifndef API_LOGIC_OPERATIONS_H
#define API_LOGIC_OPERATIONS_H

#include "api/operation.h"

extern const api_operation api_hint_operation, api_rate_operation;

#endif
