#include "api/operation.h"

extern const api_operation api_batch_operation;
const api_operation *const api_batch_operations[] = {&api_batch_operation, NULL};
