#include "series/newton.h"

enum { GUARD_BITS = 32, DIRECT_ROOT_BITS = 2000, PRODUCTS_PER_QUOTIENT = 3 };

/* The precision from which one step reaches `bits`. */
static size_t half_of(size_t bits) {
    return bits / 2 + GUARD_BITS;
}

static void set_power_of_two(mpz_t number, size_t exponent) {
    mpz_set_ui(number, 0);
    mpz_setbit(number, exponent);
}

/* The step is y + y (1 - number y^2) / 2. */
bt_status bt_inverse_root(mpz_t root, uint32_t number, size_t bits, bt_budget *budget) {
    if (bits <= DIRECT_ROOT_BITS) {
        set_power_of_two(root, 2 * bits);
        mpz_tdiv_q_ui(root, root, number);
        mpz_sqrt(root, root);
        return BT_OK;
    }
    size_t half = half_of(bits);
    mpz_t square, error;
    mpz_inits(square, error, NULL);
    bt_status status = bt_inverse_root(root, number, half, budget);
    if (status == BT_OK)
        status = bt_multiply(square, root, root, budget);
    if (status == BT_OK) {
        set_power_of_two(error, 2 * half);
        mpz_submul_ui(error, square, number);
        status = bt_multiply(square, error, root, budget);
    }
    if (status == BT_OK) {
        mpz_tdiv_q_2exp(square, square, 3 * half + 1 - bits);
        mpz_mul_2exp(root, root, bits - half);
        mpz_add(root, root, square);
    }
    mpz_clears(square, error, NULL);
    return status;
}

bt_status bt_prepare_division(mpz_t reciprocal, const mpz_t denominator, bt_budget *budget) {
    size_t bits = mpz_sizeinbase(denominator, 2), limbs = half_of(bits) / GMP_NUMB_BITS;
    if (!bt_budget_spend(budget, PRODUCTS_PER_QUOTIENT * bt_product_ticks(limbs, limbs)))
        return BT_STOPPED;
    set_power_of_two(reciprocal, bits + half_of(bits));
    mpz_tdiv_q(reciprocal, reciprocal, denominator);
    return BT_OK;
}

/* number 2^half / denominator, from the leading half of the number. */
static bt_status estimate(mpz_t quotient, const mpz_t number, const mpz_t reciprocal, size_t bits,
                          bt_budget *budget) {
    mpz_tdiv_q_2exp(quotient, number, bits - half_of(bits));
    bt_status status =
        bt_multiply_sliced(quotient, quotient, reciprocal, bt_parallel_width(budget), budget);
    mpz_tdiv_q_2exp(quotient, quotient, half_of(bits));
    return status;
}

/* Long division with two digits, each half as long as the quotient (Karp and Markstein). */
bt_status bt_divide(mpz_t number, const mpz_t denominator, const mpz_t reciprocal,
                    bt_budget *budget) {
    size_t bits = mpz_sizeinbase(denominator, 2), half = half_of(bits);
    mpz_t high, low;
    mpz_inits(high, low, NULL);
    bt_status status = estimate(high, number, reciprocal, bits, budget);
    if (status == BT_OK)
        status = bt_multiply_sliced(low, high, denominator, bt_parallel_width(budget), budget);
    if (status == BT_OK) {
        mpz_mul_2exp(number, number, half);
        mpz_sub(number, number, low);
        status = estimate(low, number, reciprocal, bits, budget);
    }
    if (status == BT_OK) {
        mpz_mul_2exp(number, high, half);
        mpz_add(number, number, low);
        mpz_tdiv_q_2exp(number, number, 2 * half - bits);
    }
    mpz_clears(high, low, NULL);
    return status;
}
