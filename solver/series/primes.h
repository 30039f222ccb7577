/* Primes, and products of many of them. */
#ifndef BT_SERIES_PRIMES_H
#define BT_SERIES_PRIMES_H

#include "series/bignum.h"

/* Sets *sieve to an array, for the caller to free, in which entry m / 2 is a prime factor of the
 * odd number m <= limit, or 0 if m is 1 or a prime. */
bt_status bt_sieve(uint32_t limit, bt_budget *budget, uint16_t **sieve);

/* A product of small factors that is not yet multiplied out: as many as fit go into each word. */
typedef struct bt_factors {
    mp_limb_t *words;
    size_t count; /* At least 1. */
} bt_factors;

/* Starts the product at 1, with room for factors of `bits` bits together, each below 2^32. */
bt_status bt_factors_init(bt_factors *factors, size_t bits);
void bt_factors_clear(bt_factors *factors);

static inline void bt_factors_add(bt_factors *factors, uint32_t factor) {
    mp_limb_t *last = &factors->words[factors->count - 1], product;
    if (__builtin_mul_overflow(*last, factor, &product))
        factors->words[factors->count++] = factor;
    else
        *last = product;
}

/* Multiplies `count` words, at least one, as a balanced tree. */
bt_status bt_multiply_words(mpz_t product, const mp_limb_t *words, size_t count, bt_budget *budget);

#endif
