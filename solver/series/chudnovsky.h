/* The Chudnovskys' series, for which pi = 426880 sqrt(10005) / S:
 *
 *     S = the sum over k of (-1)^k (13591409 + 545140134 k) (6k)! / ((3k)! k!^3 640320^3k)
 */
#ifndef BT_SERIES_CHUDNOVSKY_H
#define BT_SERIES_CHUDNOVSKY_H

#include "series/bignum.h"

/* numerator / (root^2 2^twos) */
typedef struct bt_chudnovsky_sum {
    mpz_t numerator, root; /* Initialised by the caller. */
    size_t twos;
} bt_chudnovsky_sum;

/* Finds S to at least `bits` bits. */
bt_status bt_chudnovsky(size_t bits, bt_budget *budget, bt_chudnovsky_sum *sum);

#endif
