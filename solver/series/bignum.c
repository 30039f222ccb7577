#include "series/bignum.h"

#include <string.h>

enum { MAX_SLICES = 4 };

/* Time per limb of the product grows with the shorter factor until GMP's FFT takes over. */
uint64_t bt_product_ticks(size_t left_limbs, size_t right_limbs) {
    enum { TICKS_PER_CALL = 20, FFT_TICKS_PER_LIMB = 50 };
    size_t per_limb = 1 + (left_limbs < right_limbs ? left_limbs : right_limbs) / 8;
    if (per_limb > FFT_TICKS_PER_LIMB)
        per_limb = FFT_TICKS_PER_LIMB;
    return TICKS_PER_CALL + (left_limbs + right_limbs) * per_limb;
}

bt_status bt_multiply(mpz_t product, const mpz_t left, const mpz_t right, bt_budget *budget) {
    if (!bt_budget_spend(budget, bt_product_ticks(mpz_size(left), mpz_size(right))))
        return BT_STOPPED;
    mpz_mul(product, left, right);
    return BT_OK;
}

typedef struct {
    mpz_srcptr longer, shorter;
    size_t count;
    mpz_t products[MAX_SLICES];
} slices;

static size_t slice_start(const slices *job, size_t index) {
    return mpz_size(job->longer) * index / job->count;
}

static bt_status multiply_slice(void *context, size_t index, int worker, bt_budget *budget) {
    (void)worker;
    slices *job = context;
    size_t start = slice_start(job, index);
    mp_size_t size = (mp_size_t)(slice_start(job, index + 1) - start);
    mpz_t slice;
    mpz_roinit_n(slice, mpz_limbs_read(job->longer) + start, size * mpz_sgn(job->longer));
    return bt_multiply(job->products[index], slice, job->shorter, budget);
}

static void add_slices(mpz_t product, slices *job) {
    size_t size = mpz_size(job->longer) + mpz_size(job->shorter);
    int sign = mpz_sgn(job->longer) * mpz_sgn(job->shorter);
    mp_limb_t *limbs = mpz_limbs_write(product, (mp_size_t)size);
    mpn_zero(limbs, (mp_size_t)size);
    for (size_t index = 0; index < job->count; index++) {
        size_t start = slice_start(job, index);
        mpn_add(limbs + start, limbs + start, (mp_size_t)(size - start),
                mpz_limbs_read(job->products[index]), (mp_size_t)mpz_size(job->products[index]));
    }
    mpz_limbs_finish(product, (mp_size_t)size * sign);
}

bt_status bt_multiply_sliced(mpz_t product, const mpz_t left, const mpz_t right, int threads,
                             bt_budget *budget) {
    bool left_is_longer = mpz_size(left) >= mpz_size(right);
    slices job = {.longer = left_is_longer ? left : right,
                  .shorter = left_is_longer ? right : left};
    /* GMP slices a lopsided product anyway; doing so here lets it be stopped between slices. */
    bool is_lopsided = mpz_size(job.longer) >= 3 * MAX_SLICES * mpz_size(job.shorter);
    job.count = is_lopsided || threads > MAX_SLICES ? MAX_SLICES : (size_t)threads;
    /* A square is cheaper whole than any of its slices. */
    if (job.count < 2 || left == right || mpz_size(job.shorter) < BT_PARALLEL_LIMBS)
        return bt_multiply(product, left, right, budget);
    for (size_t index = 0; index < job.count; index++)
        mpz_init(job.products[index]);
    bt_status status = bt_parallel_for(budget, job.count, multiply_slice, &job);
    if (status == BT_OK)
        add_slices(product, &job);
    for (size_t index = 0; index < job.count; index++)
        mpz_clear(job.products[index]);
    return status;
}

bt_status bt_repeated_squares(mpz_t *powers, int count, uint64_t base, uint64_t exponent,
                              bt_budget *budget) {
    mpz_ui_pow_ui(powers[0], base, exponent);
    bt_status status = BT_OK;
    for (int index = 1; index < count && status == BT_OK; index++)
        status = bt_multiply(powers[index], powers[index - 1], powers[index - 1], budget);
    return status;
}

void bt_write_digits(const mp_limb_t *limbs, size_t size, size_t width, char *out) {
    char digits[BT_MAX_DIGITS_WIDTH + 3];
    mpz_t number;
    size_t length = strlen(mpz_get_str(digits, 10, mpz_roinit_n(number, limbs, (mp_size_t)size)));
    memset(out, '0', width - length);
    memcpy(out + width - length, digits, length);
}
