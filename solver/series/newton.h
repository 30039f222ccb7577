/* A quotient and a square root by Newton's method. At the largest sizes GMP's own would each be one
 * call of over a second; these are made of products, between which they poll and share out work.
 * The last few bits of each result may be wrong. */
#ifndef BT_SERIES_NEWTON_H
#define BT_SERIES_NEWTON_H

#include "series/bignum.h"

/* Sets `root` to 2^bits / sqrt(number), for a number below 2^16. */
bt_status bt_inverse_root(mpz_t root, uint32_t number, size_t bits, bt_budget *budget);

/* Sets `reciprocal` to what bt_divide needs. It does not depend on the numerator. */
bt_status bt_prepare_division(mpz_t reciprocal, const mpz_t denominator, bt_budget *budget);

/* Sets `number` to number 2^bits / denominator, on all of the budget's threads. The denominator has
 * `bits` bits, at least 128, and the number no more than a few beyond that. */
bt_status bt_divide(mpz_t number, const mpz_t denominator, const mpz_t reciprocal,
                    bt_budget *budget);

#endif
