#include <gmp.h>
#include <inttypes.h>
#include <mpfr.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "backtrack/series.h"
#include "core/random.h"
#include "support/testing.h"

#define FOR_EACH_METHOD(method)                                                                    \
    for (bt_series_method method = BT_SERIES_FAST; (method) <= BT_SERIES_ITERATIVE; (method)++)

/* Runs a series in exactly the room that it asks for, and checks the text unless it is stopped. */
static bt_status check(bt_series series, bt_textbook *textbook, bt_budget *budget,
                       const char *expected) {
    size_t room = bt_series_room(&series);
    char *out = malloc(room);
    bt_series_result result;
    bt_status status = bt_series_write(&series, textbook, budget, out, &result);
    assert_true(result.length < room);
    assert_int_equal(result.length, status == BT_OK ? strlen(expected) : 0);
    assert_memory_equal(out, status == BT_OK ? expected : "", result.length + 1);
    free(out);
    return status;
}

static void expect_on(int threads, bt_series series, const char *expected) {
    bt_host host = threaded_host(threads);
    assert_int_equal(check(series, &(bt_textbook){0}, &(bt_budget){.host = &host}, expected),
                     BT_OK);
}

static void expect_of_each_method(bt_series series, const char *expected) {
    FOR_EACH_METHOD(method) {
        series.method = method;
        expect_on(1, series, expected);
    }
}

/* From GMP's or MPFR's own functions. The caller frees it. */
static char *reference(bt_series_kind kind, int64_t n) {
    char *text;
    if (kind == BT_PI) {
        mpfr_t pi;
        mpfr_init2(pi, n * 10 / 3 + 200);
        mpfr_const_pi(pi, MPFR_RNDZ);
        mpfr_asprintf(&text, "%.*RZf", (int)n, pi);
        mpfr_clear(pi);
        return text;
    }
    mpz_t value;
    mpz_init(value);
    (kind == BT_FACTORIAL ? mpz_fac_ui : mpz_fib_ui)(value, (uint64_t)n);
    text = mpz_get_str(NULL, 10, value);
    mpz_clear(value);
    return text;
}

static void expect_reference(bt_series_kind kind, bt_series_method method, int64_t n, int threads) {
    char *expected = reference(kind, n);
    expect_on(threads, (bt_series){kind, method, .n = n}, expected);
    free(expected);
}

/* Every small size, the powers of ten and of two with their neighbours, and random sizes. */
static void expect_reference_up_to(bt_series_kind kind, int64_t every, int64_t most) {
    for (int64_t n = 0; n <= every; n++)
        expect_reference(kind, BT_SERIES_FAST, n, 1);
    for (int64_t base = 2; base <= 10; base += 8)
        for (int64_t power = base; power <= most; power *= base)
            for (int64_t n = power - 1; n <= power + 1; n++)
                expect_reference(kind, BT_SERIES_FAST, n, 2);
    bt_random random = {kind};
    for (int turn = 0; turn < 24; turn++)
        expect_reference(kind, BT_SERIES_FAST, bt_random_below(&random, (uint32_t)most >> turn / 8),
                         1 + turn % 8);
}

TEST(factorials_equal_gmps) {
    expect_reference_up_to(BT_FACTORIAL, 1100, 40000);
}

TEST(fibonacci_numbers_equal_gmps) {
    expect_reference_up_to(BT_FIBONACCI, 3200, 1000000);
}

/* The six nines start at decimal 762, so each cut among them is here. */
TEST(pi_equals_mpfrs) {
    expect_reference_up_to(BT_PI, 1300, 100000);
}

TEST(textbook_methods_give_the_same_numbers) {
    for (int64_t n = 0; n <= 25; n++)
        FOR_EACH_METHOD(method) {
            expect_reference(BT_FACTORIAL, method, n * n, 1);
            expect_reference(BT_FIBONACCI, method, n, 1);
        }
    expect_reference(BT_FIBONACCI, BT_SERIES_ITERATIVE, 5000, 1);
    expect_reference(BT_FACTORIAL, BT_SERIES_RECURSIVE, BT_SERIES_MAX_DEPTH, 1);
}

TEST(sums_are_exact) {
    expect_of_each_method((bt_series){BT_SUM, .n = 0}, "0");
    expect_of_each_method((bt_series){BT_SUM, .n = 100}, "5050");
    expect_of_each_method((bt_series){BT_SUM, .n = BT_SERIES_MAX_DEPTH}, "50005000");
    expect_on(1, (bt_series){BT_SUM, .n = BT_SERIES_MAX_NUMBER},
              "40564819207303336344294875201536");
}

TEST(ranges_cross_zero_and_every_change_of_length) {
    const int64_t most = BT_SERIES_MAX_NUMBER;
    const int64_t ranges[][2] = {
        {5, 7},     {0, 0},          {-1, -1},           {-1205, 1205},      {-100, -100},
        {199, 200}, {99950, 100150}, {most - 150, most}, {-most, 150 - most}};
    for (size_t index = 0; index < LENGTH(ranges); index++) {
        int64_t from = ranges[index][0], to = ranges[index][1];
        char expected[20000], *end = expected;
        for (int64_t number = from; number <= to; number++)
            end += sprintf(end, "%s%" PRId64, number > from ? ", " : "", number);
        expect_of_each_method((bt_series){BT_RANGE, .n = from, .to = to}, expected);
    }
}

TEST(nilakantha_stays_within_its_bound) {
    expect_of_each_method((bt_series){BT_NILAKANTHA, .n = 0}, "3");
    expect_of_each_method((bt_series){BT_NILAKANTHA, .n = 500}, "3.141592653340542");
    for (int64_t depth = 0; depth < 3000000; depth = depth * 3 + 1) {
        bt_series series = {BT_NILAKANTHA, .n = depth};
        char text[64];
        assert_int_equal(
            bt_series_write(&series, NULL, &(bt_budget){0}, text, &(bt_series_result){0}), BT_OK);
        long double error = strtold(text, NULL) - 3.14159265358979323846264L;
        assert_true((error < 0 ? -error : error) <= bt_nilakantha_error_bound(depth));
        series.method = BT_SERIES_RECURSIVE;
        if (depth <= BT_SERIES_MAX_DEPTH)
            expect_on(1, series, text);
    }
}

static bt_series lines_of(const char *text) {
    return (bt_series){BT_REVERSE, .text = text, .size = strlen(text)};
}

TEST(reverse_keeps_line_endings_where_a_person_expects_them) {
    static const char *const cases[][2] = {
        {"", ""},
        {"\n", "\n"},
        {"one", "one"},
        {"a\nb\n", "b\na\n"},
        {"a\nb", "b\na"},
        {"a\r\nb\r\nc", "c\r\nb\r\na"},
        {"a\r\nb\n", "b\na\r\n"},
        {"a\n\n\nb\n\n", "\nb\n\n\na\n"},
        {"a\rb\nc\n", "c\na\rb\n"},
        {"\ufeffx\ny\n", "\ufeffy\nx\n"},
    };
    for (size_t index = 0; index < LENGTH(cases); index++)
        expect_of_each_method(lines_of(cases[index][0]), cases[index][1]);
}

/* Line ends fall on and around the edges of chunks, and some lines span several. */
TEST(long_texts_are_reversed_alike_by_threads_and_by_the_loop) {
    enum { STRETCH = 1 << 16, MOST = 20 * STRETCH };
    static char text[MOST + 8], expected[MOST + 8];
    bt_random random = {4};
    for (int turn = 0; turn < 24; turn++) {
        size_t size = MOST + bt_random_below(&random, 3) - 1;
        for (size_t index = 0; index < size; index++)
            text[index] = (char)('a' + index % 23);
        for (int line = 0; line < 3 * turn; line++) {
            uint32_t edge = (1 + bt_random_below(&random, 20)) * STRETCH;
            text[edge - bt_random_below(&random, 3)] = line % 4 ? '\n' : '\r';
        }
        bt_series series = {BT_REVERSE, BT_SERIES_ITERATIVE, .text = text, .size = size};
        bt_series_result result;
        assert_int_equal(
            bt_series_write(&series, &(bt_textbook){0}, &(bt_budget){0}, expected, &result), BT_OK);
        series.method = BT_SERIES_FAST;
        expect_on(3, series, expected);
    }
}

typedef struct {
    int depth;
    uint64_t calls;
    char last_value[64];
} call_stack;

static bool follow_stack(void *context, const bt_event *event) {
    call_stack *stack = context;
    bool is_call = event->kind == BT_EVENT_CALL;
    assert_int_equal(event->depth, is_call ? stack->depth++ : --stack->depth);
    stack->calls += is_call;
    if (!is_call)
        snprintf(stack->last_value, sizeof stack->last_value, "%s", event->value);
    return true;
}

TEST(each_call_is_counted_traced_and_returned_from) {
    const struct {
        bt_series series;
        const char *value;
        uint64_t calls;
        int depth;
    } cases[] = {
        {{BT_FACTORIAL, .n = 5}, "120", 6, 5},
        {{BT_FIBONACCI, .n = 10}, "55", 177, 9},
        {{BT_SUM, .n = 100}, "5050", 101, 100},
        {{BT_RANGE, .n = 5, .to = 7}, "5, 6, 7", 3, 2},
        {{BT_NILAKANTHA, .n = 500}, "3.141592653340542", 501, 500},
        {lines_of("a\nb\n"), "b\na\n", 3, 2},
    };
    for (size_t index = 0; index < 2 * LENGTH(cases); index++) {
        bool is_loop = index % 2;
        bt_series series = cases[index / 2].series;
        series.method = is_loop ? BT_SERIES_ITERATIVE : BT_SERIES_RECURSIVE;
        call_stack stack = {0};
        bt_textbook textbook = {.sink = follow_stack, .context = &stack};
        assert_int_equal(check(series, &textbook, &(bt_budget){0}, cases[index / 2].value), BT_OK);
        assert_int_equal(textbook.calls, is_loop ? 1 : cases[index / 2].calls);
        assert_int_equal(textbook.max_depth, is_loop ? 0 : cases[index / 2].depth);
        assert_int_equal(stack.calls, textbook.calls);
        assert_int_equal(stack.depth, 0);
        assert_string_equal(stack.last_value, cases[index / 2].value);
    }
}

TEST(endless_and_oversized_input_is_invalid) {
    static char newlines[BT_SERIES_MAX_DEPTH + 2];
    memset(newlines, '\n', BT_SERIES_MAX_DEPTH + 1);
    const bt_series invalid[] = {
        {BT_SUM, .n = -1},
        {BT_FACTORIAL, .n = -1},
        {BT_FACTORIAL, .n = BT_FACTORIAL_MAX + 1},
        {BT_FIBONACCI, .n = BT_FIBONACCI_MAX + 1},
        {BT_PI, .n = BT_PI_MAX + 1},
        {BT_PI, BT_SERIES_RECURSIVE, .n = 1},
        {BT_RANGE, .n = 2, .to = 1},
        {BT_RANGE, .n = INT64_MIN, .to = INT64_MAX},
        {BT_RANGE, .n = 0, .to = BT_RANGE_MAX_COUNT},
        {BT_SUM, BT_SERIES_RECURSIVE, .n = BT_SERIES_MAX_DEPTH + 1},
        {BT_REVERSE, BT_SERIES_RECURSIVE, .text = newlines, .size = BT_SERIES_MAX_DEPTH + 1},
    };
    for (size_t index = 0; index < LENGTH(invalid); index++)
        assert_int_equal(bt_series_write(&invalid[index], NULL, NULL, NULL, NULL), BT_INVALID);
}

/* A budget that is stopped has spent up to its last poll, so one tick more reaches the next. */
static void stop_at_every_poll(bt_series series, const char *expected) {
    bt_memory memory = {.limit = SIZE_MAX};
    bt_budget budget = {0};
    bt_status status;
    int stops = -1;
    do {
        budget = (bt_budget){.work_limit = budget.work + 1, .memory = &memory};
        status = check(series, &(bt_textbook){0}, &budget, expected);
        assert_int_equal(memory.used, 0);
        stops++;
    } while (status == BT_STOPPED);
    assert_int_equal(status, BT_OK);
    assert_true(stops > 0);
}

TEST(a_stop_at_any_poll_gives_no_value) {
    const bt_series fast[] = {
        {BT_FACTORIAL, .n = 2000}, {BT_FIBONACCI, .n = 9001}, {BT_PI, .n = 4000}};
    for (size_t index = 0; index < LENGTH(fast); index++) {
        char *expected = reference(fast[index].kind, fast[index].n);
        stop_at_every_poll(fast[index], expected);
        free(expected);
    }
    FOR_EACH_METHOD(method) {
        stop_at_every_poll((bt_series){BT_FACTORIAL, method, .n = 5}, "120");
        stop_at_every_poll((bt_series){BT_FIBONACCI, method, .n = 7}, "13");
        stop_at_every_poll((bt_series){BT_SUM, method, .n = 4}, "10");
        stop_at_every_poll((bt_series){BT_RANGE, method, .n = 5, .to = 7}, "5, 6, 7");
        stop_at_every_poll((bt_series){BT_NILAKANTHA, method, .n = 500}, "3.141592653340542");
        stop_at_every_poll((bt_series){BT_REVERSE, method, .text = "a\nb", .size = 3}, "b\na");
    }
}

static atomic_size_t gmp_bytes, gmp_peak;

static void *counted_reallocate(void *block, size_t old_size, size_t size) {
    size_t bytes = atomic_fetch_add(&gmp_bytes, size - old_size) + size - old_size;
    if (bytes > gmp_peak)
        gmp_peak = bytes;
    return realloc(block, size);
}

static void *counted_allocate(size_t size) {
    return counted_reallocate(NULL, 0, size);
}

static void counted_free(void *block, size_t size) {
    gmp_bytes -= size;
    free(block);
}

TEST(a_job_is_admitted_only_with_the_memory_that_gmp_takes) {
    const bt_series jobs[] = {
        {BT_FACTORIAL, .n = 100000}, {BT_FIBONACCI, .n = 3000000}, {BT_PI, .n = 300000}};
    for (size_t index = 0; index < 2 * LENGTH(jobs); index++) {
        const bt_series *series = &jobs[index / 2];
        bt_host host = threaded_host(index % 2 ? 8 : 1);
        char *out = malloc(bt_series_room(series));
        bt_series_result result;
        gmp_peak = 0;
        mp_set_memory_functions(counted_allocate, counted_reallocate, counted_free);
        bt_status status = bt_series_write(series, NULL, &(bt_budget){.host = &host}, out, &result);
        mp_set_memory_functions(NULL, NULL, NULL);
        assert_int_equal(status, BT_OK);
        assert_int_equal(gmp_bytes, 0);

        bt_memory memory = {.limit = gmp_peak};
        bt_budget budget = {.host = &host, .memory = &memory};
        assert_int_equal(bt_series_write(series, NULL, &budget, out, &result), BT_OVER_BUDGET);
        free(out);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(factorials_equal_gmps),
        cmocka_unit_test(fibonacci_numbers_equal_gmps),
        cmocka_unit_test(pi_equals_mpfrs),
        cmocka_unit_test(textbook_methods_give_the_same_numbers),
        cmocka_unit_test(sums_are_exact),
        cmocka_unit_test(ranges_cross_zero_and_every_change_of_length),
        cmocka_unit_test(nilakantha_stays_within_its_bound),
        cmocka_unit_test(reverse_keeps_line_endings_where_a_person_expects_them),
        cmocka_unit_test(long_texts_are_reversed_alike_by_threads_and_by_the_loop),
        cmocka_unit_test(each_call_is_counted_traced_and_returned_from),
        cmocka_unit_test(endless_and_oversized_input_is_invalid),
        cmocka_unit_test(a_stop_at_any_poll_gives_no_value),
        cmocka_unit_test(a_job_is_admitted_only_with_the_memory_that_gmp_takes),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    mpfr_free_cache();
    return failures;
}
