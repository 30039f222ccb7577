/* GMP's integers under a budget. */
#ifndef BT_SERIES_BIGNUM_H
#define BT_SERIES_BIGNUM_H

#include <gmp.h>

#include "backtrack/parallel.h"

_Static_assert(GMP_NUMB_BITS == 64 && sizeof(unsigned long) == 8, "limbs must have 64 bits");

/* Below this many limbs, a product takes less time than waking another thread for it. */
enum { BT_PARALLEL_LIMBS = 1500 };

/* What a product of numbers with so many limbs is charged. */
uint64_t bt_product_ticks(size_t left_limbs, size_t right_limbs);

/* Whether a binary tree should still fork this far below its root. Several subtrees for each thread
 * even out their different costs. */
static inline bool bt_is_worth_forking(int depth, const bt_budget *budget) {
    return 1 << depth < 8 * bt_parallel_width(budget);
}

/* mpz_mul, charged first. `product` may be one of the factors. */
bt_status bt_multiply(mpz_t product, const mpz_t left, const mpz_t right, bt_budget *budget);

/* The same on up to `threads` threads, each of which takes a slice of the longer factor. That is
 * more work in all, so it is for threads that would be idle. */
bt_status bt_multiply_sliced(mpz_t product, const mpz_t left, const mpz_t right, int threads,
                             bt_budget *budget);

/* Sets powers[i], which are initialised, to base^(exponent * 2^i) for each i below `count`. */
bt_status bt_repeated_squares(mpz_t *powers, int count, uint64_t base, uint64_t exponent,
                              bt_budget *budget);

/* Writes a number below 10^width as exactly `width` digits, with no NUL. */
enum { BT_MAX_DIGITS_WIDTH = 608 };
void bt_write_digits(const mp_limb_t *limbs, size_t size, size_t width, char *out);

#endif
