/* A product of fractions p(k) / q(k) over a run of terms, kept as prime exponents.
 *
 * A prime of an earlier p cancels one of a later q, but not the other way round: the partial
 * products are needed too. So a prime may be both above and below the line.
 */
#ifndef BT_SERIES_RATIO_H
#define BT_SERIES_RATIO_H

#include "series/primes.h"

enum { BT_RATIO_PRIME_BITS = 24 };

typedef enum bt_side { BT_ABOVE, BT_BELOW } bt_side;

typedef struct bt_prime_power {
    uint32_t prime;
    uint16_t exponents[2]; /* By bt_side. */
} bt_prime_power;

typedef struct bt_ratio {
    bt_prime_power *powers; /* From malloc. Once reduced: in order, and each prime once. */
    size_t count;
} bt_ratio;

/* Appends number^exponent on one side. `sieve` covers the number's odd part, and `powers` has room
 * for one entry per prime factor. */
void bt_ratio_append(bt_ratio *ratio, bt_side side, uint32_t number, uint16_t exponent,
                     const uint16_t *sieve);

/* Reduces what has been appended, and sets `cancelled` to what both sides were divided by. */
bt_status bt_ratio_reduce(bt_ratio *ratio, mpz_t cancelled, bt_budget *budget);

/* Cancels what `earlier` has above against what `later` has below, in place, and sets `whole` to
 * the product of the two. All three are reduced. */
bt_status bt_ratio_join(bt_ratio *earlier, bt_ratio *later, bt_ratio *whole, bt_budget *budget);

/* Multiplies out one side. */
bt_status bt_ratio_expand(const bt_ratio *ratio, bt_side side, mpz_t product, bt_budget *budget);

#endif
