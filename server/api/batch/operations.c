#include "api/operation.h"

const api_operation *const api_batch_operations[] = {NULL};
