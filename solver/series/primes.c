#include "series/primes.h"

#include <stdlib.h>

bt_status bt_sieve(uint32_t limit, bt_budget *budget, uint16_t **sieve) {
    size_t count = limit / 2 + 1;
    if (!bt_budget_spend(budget, 2 * count))
        return BT_STOPPED;
    uint16_t *factors = *sieve = calloc(count, sizeof *factors);
    if (!factors)
        return BT_NO_MEMORY;
    for (size_t prime = 3; prime * prime <= limit; prime += 2)
        if (!factors[prime / 2])
            for (size_t index = prime * prime / 2; index < count; index += prime)
                factors[index] = (uint16_t)prime;
    return BT_OK;
}

/* Every word but the last has over 32 bits, or the next factor would have fitted. */
bt_status bt_factors_init(bt_factors *factors, size_t bits) {
    *factors = (bt_factors){malloc((bits / 32 + 1) * sizeof *factors->words), 1};
    if (!factors->words)
        return BT_NO_MEMORY;
    factors->words[0] = 1;
    return BT_OK;
}

void bt_factors_clear(bt_factors *factors) {
    free(factors->words);
}

bt_status bt_multiply_words(mpz_t product, const mp_limb_t *words, size_t count,
                            bt_budget *budget) {
    enum { MOST_IN_A_ROW = 24 };
    if (count <= MOST_IN_A_ROW) {
        mp_limb_t *limbs = mpz_limbs_write(product, (mp_size_t)count);
        mp_size_t size = 1;
        limbs[0] = words[0];
        for (size_t index = 1; index < count; index++) {
            limbs[size] = mpn_mul_1(limbs, limbs, size, words[index]);
            size += limbs[size] != 0;
        }
        mpz_limbs_finish(product, size);
        return bt_budget_spend(budget, bt_product_ticks(count, count)) ? BT_OK : BT_STOPPED;
    }
    size_t half = count / 2;
    mpz_t lower, upper;
    mpz_inits(lower, upper, NULL);
    bt_status status = bt_multiply_words(lower, words, half, budget);
    if (status == BT_OK)
        status = bt_multiply_words(upper, words + half, count - half, budget);
    if (status == BT_OK)
        status = bt_multiply(product, lower, upper, budget);
    mpz_clears(lower, upper, NULL);
    return status;
}
