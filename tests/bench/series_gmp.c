/* series_gmp factorial|fibonacci N: prints GMP's own result, and then the seconds it took. */
#include <gmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "backtrack/budget.h"

int main(int count, char **arguments) {
    if (count != 3)
        return 2;
    uint64_t started_ns = bt_now_ns();
    mpz_t value;
    mpz_init(value);
    bool is_factorial = strcmp(arguments[1], "factorial") == 0;
    (is_factorial ? mpz_fac_ui : mpz_fib_ui)(value, strtoul(arguments[2], NULL, 10));
    char *text = mpz_get_str(NULL, 10, value);
    printf("%s\n%.9f\n", text, (double)(bt_now_ns() - started_ns) / 1e9);
    free(text);
    mpz_clear(value);
    return 0;
}
