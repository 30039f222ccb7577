/* The decimals of a binary fraction, by multiplication alone. */
#ifndef BT_SERIES_FRACTION_H
#define BT_SERIES_FRACTION_H

#include "series/bignum.h"

enum { BT_FRACTION_MAX_LEVELS = 24 };

typedef struct bt_fraction_plan {
    size_t leaf_digits;
    int levels;    /* Of halving, down to the leaves. */
    size_t digits; /* How many are written: those wanted, and a few to make the leaves equal. */
    size_t bits;   /* How many the fraction must have. Its last 32 may be wrong. */
    mpz_t fives[BT_FRACTION_MAX_LEVELS]; /* By level: 5^digits of a piece. */
} bt_fraction_plan;

/* Allocates nothing. */
bt_fraction_plan bt_fraction_plan_for(size_t wanted_digits);

/* To use a plan: init, prepare (which computes its powers), write, clear. */
void bt_fraction_init(bt_fraction_plan *plan);
bt_status bt_fraction_prepare(bt_fraction_plan *plan, bt_budget *budget);
void bt_fraction_clear(bt_fraction_plan *plan);

/* Writes number / 2^bits, which is below 10, as a digit, a point and the decimals, with no NUL. It
 * spoils `number`. Returns BT_INVALID if the bits leave a digit in doubt, which takes 19 zeros or
 * nines in a row. */
bt_status bt_fraction_write(const bt_fraction_plan *plan, mpz_t number, bt_budget *budget,
                            char *out);

#endif
