/* Checks that are too slow for a release: of each solution and each step, as it is made. */
#ifndef BT_CORE_VERIFY_H
#define BT_CORE_VERIFY_H

#include <assert.h>

/* 1 in sanitized builds, for a check that takes several statements: `if (BT_VERIFYING) ...`. */
#ifdef BT_SANITIZED
#define BT_VERIFYING 1
#else
#define BT_VERIFYING 0
#endif

/* An assert() that only sanitized builds evaluate. The others still compile the condition, so it
 * cannot go stale. It must not spend from the budget or change what the engine does. */
#define BT_VERIFY(condition) assert(!BT_VERIFYING || (condition))

#endif
