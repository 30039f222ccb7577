#include "api/operation.h"

const api_operation *const api_generate_operations[] = {NULL};
