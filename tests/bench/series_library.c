/* series_library NAME N THREADS: prints a series from the library, and then the seconds it took.
 * A range runs from 1 to N, and reverse takes its N bytes from standard input. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "backtrack/series.h"
#include "support/testing.h"

int main(int count, char **arguments) {
    static const char *const names[] = {"factorial",  "fibonacci", "sum",    "range",
                                        "nilakantha", "pi",        "reverse"};
    if (count != 4)
        return 2;
    bt_series series = {.n = strtoll(arguments[2], NULL, 10)};
    while (series.kind <= BT_REVERSE && strcmp(arguments[1], names[series.kind]) != 0)
        series.kind++;
    char *text = NULL;
    if (series.kind == BT_RANGE)
        series = (bt_series){.kind = BT_RANGE, .n = 1, .to = series.n};
    if (series.kind == BT_REVERSE && (series.text = text = malloc((size_t)series.n)))
        series.size = fread(text, 1, (size_t)series.n, stdin);
    bt_host host = threaded_host((int)strtol(arguments[3], NULL, 10));
    bt_budget budget = {.host = &host};
    bt_series_result result;

    uint64_t started_ns = bt_now_ns();
    char *out = bt_series_is_valid(&series) ? malloc(bt_series_room(&series)) : NULL;
    bool succeeded = out && bt_series_write(&series, NULL, &budget, out, &result) == BT_OK;
    double seconds = (double)(bt_now_ns() - started_ns) / 1e9;
    if (succeeded)
        printf("%s\n%.9f\n", out, seconds);
    free(out);
    free(text);
    return !succeeded;
}
