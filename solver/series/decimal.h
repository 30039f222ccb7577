/* Natural numbers in base 10^304, which are written out in linear time.
 *
 * Converting a large binary number to decimal costs GMP several times what computing it did, so
 * factorials and Fibonacci numbers are computed in this form from the start.
 */
#ifndef BT_SERIES_DECIMAL_H
#define BT_SERIES_DECIMAL_H

#include "series/bignum.h"

enum { BT_BLOCK_DIGITS = 304, BT_BLOCK_LIMBS = 16 };

/* Each 16 limbs of `blocks`, the lowest first, are a number below 10^304. So a number of up to 15
 * limbs is the same here as in binary, and mpz_init, mpz_set_ui and mpz_clear apply. */
typedef struct bt_decimal {
    mpz_t blocks;
} bt_decimal;

/* The result may be one of the operands. A failure leaves it with some other value. */
bt_status bt_decimal_add(bt_decimal *sum, const bt_decimal *left, const bt_decimal *right,
                         bt_budget *budget);
bt_status bt_decimal_multiply(bt_decimal *product, const bt_decimal *left, const bt_decimal *right,
                              bt_budget *budget);

/* Writes the digits, with no NUL; `out` has room for two more bytes than that. */
bt_status bt_decimal_write(const bt_decimal *number, bt_budget *budget, char *out, size_t *length);

#endif
