#include "series/decimal.h"

#include <stdlib.h>
#include <string.h>

#include "support/testing.h"

/* Splits a binary number into blocks. */
static void convert(bt_decimal *decimal, const mpz_t number) {
    mpz_t base, rest, block;
    mpz_inits(decimal->blocks, base, block, NULL);
    mpz_init_set(rest, number);
    mpz_ui_pow_ui(base, 10, BT_BLOCK_DIGITS);
    for (size_t shift = 0; mpz_sgn(rest); shift += BT_BLOCK_LIMBS * GMP_NUMB_BITS) {
        mpz_tdiv_qr(rest, block, rest, base);
        mpz_mul_2exp(block, block, shift);
        mpz_add(decimal->blocks, decimal->blocks, block);
    }
    mpz_clears(base, rest, block, NULL);
}

static void assert_same(const bt_decimal *decimal, const mpz_t number) {
    char *expected = mpz_get_str(NULL, 10, number), *text = malloc(strlen(expected) + 2);
    size_t length;
    assert_int_equal(bt_decimal_write(decimal, &(bt_budget){0}, text, &length), BT_OK);
    assert_int_equal(length, strlen(expected));
    assert_memory_equal(text, expected, length);
    free(expected);
    free(text);
}

static void check_sum_and_product(const mpz_t left, const mpz_t right) {
    bt_host host = threaded_host(4);
    bt_budget budget = {.host = &host};
    bt_decimal first, second;
    convert(&first, left);
    convert(&second, right);
    mpz_t expected;
    mpz_init(expected);

    bt_decimal sum;
    mpz_init(sum.blocks);
    assert_int_equal(bt_decimal_add(&sum, &first, &second, &budget), BT_OK);
    mpz_add(expected, left, right);
    assert_same(&sum, expected);

    assert_int_equal(bt_decimal_multiply(&first, &first, &second, &budget), BT_OK);
    mpz_mul(expected, left, right);
    assert_same(&first, expected);
    mpz_clears(first.blocks, second.blocks, sum.blocks, expected, NULL);
}

/* Nines make the largest coefficients and carries that run the whole way, across stretches. */
TEST(numbers_around_powers_of_ten_carry_correctly) {
    static const unsigned digits[] = {0, 1, 152, 289, 303, 304, 305, 608, 304 * 150};
    mpz_t left, right;
    mpz_inits(left, right, NULL);
    for (size_t first = 0; first < 3 * LENGTH(digits); first++)
        for (size_t second = 0; second < 3 * LENGTH(digits); second++) {
            mpz_ui_pow_ui(left, 10, digits[first / 3]);
            mpz_ui_pow_ui(right, 10, digits[second / 3]);
            mpz_add_ui(left, left, first % 3);
            mpz_add_ui(right, right, second % 3);
            mpz_sub_ui(left, left, 1);
            mpz_sub_ui(right, right, 1);
            check_sum_and_product(left, right);
        }
    mpz_clears(left, right, NULL);
}

/* The quotient times the divisor is 10^k and a little, so a carry crosses every stretch. */
TEST(a_carry_crosses_whole_stretches) {
    mpz_t left, right;
    mpz_inits(left, right, NULL);
    mpz_ui_pow_ui(left, 10, 304 * 400);
    mpz_ui_pow_ui(right, 7, 900);
    mpz_cdiv_q(left, left, right);
    check_sum_and_product(left, right);
    mpz_clears(left, right, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_around_powers_of_ten_carry_correctly),
        cmocka_unit_test(a_carry_crosses_whole_stretches),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
