#include "api/operation.h"

const api_operation *const api_series_operations[] = {NULL};
