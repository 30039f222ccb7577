/* series_arb DECIMALS THREADS: prints pi from Arb, and then the seconds it took. */
#include <arb.h>
#include <stdio.h>
#include <stdlib.h>

#include "backtrack/budget.h"

int main(int count, char **arguments) {
    enum { SPARE_DIGITS = 20 }; /* Arb rounds its last digit. */
    if (count != 3)
        return 2;
    long decimals = strtol(arguments[1], NULL, 10);
    flint_set_num_threads((int)strtol(arguments[2], NULL, 10));
    uint64_t started_ns = bt_now_ns();
    arb_t pi;
    arb_init(pi);
    arb_const_pi(pi, (slong)((double)(decimals + 2 * SPARE_DIGITS) * 3.32193));
    char *text = arb_get_str(pi, decimals + SPARE_DIGITS, ARB_STR_NO_RADIUS);
    printf("%.*s\n%.9f\n", (int)decimals + 2, text, (double)(bt_now_ns() - started_ns) / 1e9);
    flint_free(text);
    arb_clear(pi);
    return 0;
}
