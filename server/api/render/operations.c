#include "api/operation.h"

const api_operation *const api_render_operations[] = {NULL};
