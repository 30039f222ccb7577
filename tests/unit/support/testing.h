/* cmocka with the headers that it needs first, and what most tests share. */
#ifndef TESTS_SUPPORT_TESTING_H
#define TESTS_SUPPORT_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "backtrack/budget.h"

#define TEST(name) static void name(void **state __attribute__((unused)))
#define LENGTH(array) (sizeof(array) / sizeof *(array))

/* Loops over the kernel builds that this CPU can run. */
#define FOR_EACH_ISA(isa)                                                                          \
    for (bt_isa isa = BT_ISA_PORTABLE; (isa) <= bt_isa_resolve(BT_ISA_BEST); (isa)++)

/* A host that starts real threads, at most 16, for each parallel loop. */
bt_host threaded_host(int threads);

#endif
