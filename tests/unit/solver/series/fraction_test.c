#include "series/fraction.h"

#include "support/testing.h"

enum { DECIMALS = 4000 };

static bt_status write_quotient(unsigned numerator, unsigned denominator, char *out) {
    bt_fraction_plan plan = bt_fraction_plan_for(DECIMALS);
    bt_budget budget = {0};
    mpz_t number;
    mpz_init_set_ui(number, numerator);
    mpz_mul_2exp(number, number, plan.bits);
    mpz_tdiv_q_ui(number, number, denominator);
    bt_fraction_init(&plan);
    assert_int_equal(bt_fraction_prepare(&plan, &budget), BT_OK);
    bt_status status = bt_fraction_write(&plan, number, &budget, out);
    bt_fraction_clear(&plan);
    mpz_clear(number);
    return status;
}

TEST(decimals_are_those_of_long_division) {
    char text[DECIMALS + 100];
    assert_int_equal(write_quotient(2000003, 999983, text), BT_OK);
    assert_memory_equal(text, "2.", 2);
    unsigned remainder = 2000003 % 999983;
    for (int place = 0; place < DECIMALS; place++, remainder = remainder * 10 % 999983)
        assert_int_equal(text[2 + place], '0' + remainder * 10 / 999983);
}

/* In binary, 1/5 is a little under 0.2, and would come out as 0.1999... */
TEST(a_digit_in_doubt_is_refused) {
    char text[DECIMALS + 100];
    assert_int_equal(write_quotient(1, 5, text), BT_INVALID);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(decimals_are_those_of_long_division),
        cmocka_unit_test(a_digit_in_doubt_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
