#include "support/testing.h"

#include <inttypes.h>
#include <stdio.h>

#include "api/json_writer.h"
#include "core/random.h"

TEST(numbers_are_exact_and_strings_are_escaped) {
    api_buffer out = {0};
    json_open_object(&out, NULL);
    json_open_array(&out, "a");
    json_count(&out, NULL, 5000000000000001);
    json_count(&out, NULL, UINT64_MAX);
    json_integer(&out, NULL, INT64_MIN);
    json_real(&out, NULL, 3.141592653340542);
    json_cell(&out, NULL, 0, 12);
    json_close_array(&out);
    json_string(&out, "b", "{\"\\\n\x01é[");
    json_boolean(&out, "c", false);
    json_close_object(&out);
    assert_string_equal(buffer_text(&out),
                        "{\"a\":[5000000000000001,18446744073709551615,-9223372036854775808,"
                        "3.141592653340542,[0,12]],\"b\":\"{\\\"\\\\\\n\\u0001é[\",\"c\":false}");
    buffer_free(&out);
}

TEST(numbers_of_every_length_read_as_printf_writes_them) {
    bt_random random = {1};
    api_buffer out = {0};
    for (uint64_t round = 0; round < 300000; round++) {
        uint64_t number = round < 10000 ? round * 10001 : bt_random_next(&random) >> round % 64;
        char expected[24];
        snprintf(expected, sizeof expected, "%" PRIu64, number);
        out.size = 0;
        buffer_add_number(&out, number);
        assert_string_equal(buffer_text(&out), expected);
    }
    buffer_free(&out);
}

TEST(a_buffer_remembers_a_refusal_and_gives_its_memory_back) {
    bt_memory memory = {.limit = 5000};
    api_buffer out = {.memory = &memory};
    buffer_printf(&out, "%2000d", 1);
    assert_int_equal(out.size, 2000);
    buffer_printf(&out, "%4000d", 2);
    buffer_add_char(&out, '3');
    assert_int_equal(out.status, BT_OVER_BUDGET);
    assert_null(buffer_text(&out));
    buffer_free(&out);
    assert_int_equal(memory.used, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_are_exact_and_strings_are_escaped),
        cmocka_unit_test(numbers_of_every_length_read_as_printf_writes_them),
        cmocka_unit_test(a_buffer_remembers_a_refusal_and_gives_its_memory_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
