/* A decimal is a polynomial f whose coefficients are its blocks, and its limbs, read as a binary
 * number, are f(X) for X = 2^1024. A coefficient of a product h = f g is too long for one block
 * but fits in two, because 10^304 leaves 14 bits of a block unused. Two of GMP's products, which
 * run side by side, therefore tell all of them (Harvey's two-point Kronecker substitution):
 *
 *                                    limb 0        16        32        48        64
 *     (h(X) + h(-X)) / 2     evens        [       h0        ][       h2        ]...
 *     (h(X) - h(-X)) / 2     odds                   [       h1        ][       h3 ...
 *
 * Carrying in base 10^304 then makes blocks of the coefficients again.
 */
#include "series/decimal.h"

#include <string.h>

enum {
    LIMBS = BT_BLOCK_LIMBS,
    WIDE_LIMBS = 2 * LIMBS,
    CARRY_LIMBS = LIMBS + 1,
    MAX_STRETCHES = 32,
    MIN_STRETCH_BLOCKS = 128,
    TICKS_TO_ADD = 30, /* Each for one block. */
    TICKS_TO_CARRY = 200,
    TICKS_TO_WRITE = 500,
};

static size_t block_count(const bt_decimal *number) {
    return (mpz_size(number->blocks) + LIMBS - 1) / LIMBS;
}

/* Copies `count` limbs of a number from `start`, with zeros for those past its end. */
static void read_limbs(const mpz_t number, size_t start, size_t count, mp_limb_t *limbs) {
    size_t size = mpz_size(number), present = size > start ? size - start : 0;
    if (present < count)
        memset(limbs, 0, count * sizeof *limbs);
    if (present)
        memcpy(limbs, mpz_limbs_read(number) + start,
               (present < count ? present : count) * sizeof *limbs);
}

static void get_base(mp_limb_t base[LIMBS]) {
    const mp_limb_t ten_to_the_19 = 10000000000000000000U;
    base[0] = ten_to_the_19;
    for (mp_size_t size = 1; size < LIMBS; size++)
        base[size] = mpn_mul_1(base, base, size, ten_to_the_19);
}

/* Adds the carry to a coefficient, and splits that into a block and the next carry. */
static void carry_through(mp_limb_t coefficient[WIDE_LIMBS], mp_limb_t carry[CARRY_LIMBS],
                          const mp_limb_t base[LIMBS], mp_limb_t block[LIMBS]) {
    mpn_add(coefficient, coefficient, WIDE_LIMBS, carry, CARRY_LIMBS);
    mpn_tdiv_qr(carry, block, 0, coefficient, WIDE_LIMBS, base, LIMBS);
}

bt_status bt_decimal_add(bt_decimal *sum, const bt_decimal *left, const bt_decimal *right,
                         bt_budget *budget) {
    mpz_add(sum->blocks, left->blocks, right->blocks);
    size_t blocks = block_count(sum), used = mpz_size(sum->blocks), size = blocks * LIMBS + 1;
    if (!bt_budget_spend(budget, blocks * TICKS_TO_ADD))
        return BT_STOPPED;
    if (used < LIMBS)
        return BT_OK;
    mp_limb_t base[LIMBS], *limbs = mpz_limbs_modify(sum->blocks, (mp_size_t)size);
    get_base(base);
    mpn_zero(limbs + used, (mp_size_t)(size - used));
    for (size_t next = LIMBS; next < size; next += LIMBS) {
        mp_limb_t *block = limbs + next - LIMBS;
        if (mpn_cmp(block, base, LIMBS) >= 0) {
            mpn_sub_n(block, block, base, LIMBS);
            mpn_add_1(limbs + next, limbs + next, (mp_size_t)(size - next), 1);
        }
    }
    mpz_limbs_finish(sum->blocks, (mp_size_t)size);
    return BT_OK;
}

/* ---- Stretches of blocks, one for each turn of a parallel loop ---- */

static size_t stretch_count(size_t blocks) {
    size_t count = 1 + blocks / MIN_STRETCH_BLOCKS;
    return count < MAX_STRETCHES ? count : MAX_STRETCHES;
}

static size_t stretch_start(size_t blocks, size_t stretch) {
    return blocks * stretch / stretch_count(blocks);
}

/* ---- Products ---- */

typedef struct {
    const bt_decimal *left, *right;
    mpz_t halves[2]; /* First h(X) and h(-X), then the evens and the odds. */
    size_t blocks;
    mp_limb_t *limbs; /* Of the product. */
    mp_limb_t base[LIMBS];
    mp_limb_t carries[MAX_STRETCHES][CARRY_LIMBS]; /* Out of each stretch. */
} multiplication;

/* f(-X) is f(X) less twice its odd blocks. */
static void evaluate_at_minus(mpz_t value, const bt_decimal *number) {
    size_t size = block_count(number) * LIMBS;
    mp_limb_t *limbs = mpz_limbs_write(value, (mp_size_t)size);
    read_limbs(number->blocks, 0, size, limbs);
    for (size_t even = 0; even < size; even += WIDE_LIMBS)
        memset(limbs + even, 0, LIMBS * sizeof *limbs);
    mpz_limbs_finish(value, (mp_size_t)size);
    mpz_mul_2exp(value, value, 1);
    mpz_sub(value, number->blocks, value);
}

static bt_status multiply_at_point(void *context, size_t at_plus, int worker, bt_budget *budget) {
    (void)worker;
    multiplication *job = context;
    int threads = bt_parallel_width(budget) / 2;
    if (at_plus)
        return bt_multiply_sliced(job->halves[0], job->left->blocks, job->right->blocks, threads,
                                  budget);
    bool is_square = job->left == job->right;
    mpz_t left, right;
    mpz_inits(left, right, NULL);
    evaluate_at_minus(left, job->left);
    if (!is_square)
        evaluate_at_minus(right, job->right);
    bt_status status =
        bt_multiply_sliced(job->halves[1], left, is_square ? left : right, threads, budget);
    mpz_clears(left, right, NULL);
    return status;
}

static bt_status carry_in_stretch(void *context, size_t stretch, int worker, bt_budget *budget) {
    (void)worker;
    multiplication *job = context;
    size_t first = stretch_start(job->blocks, stretch),
           end = stretch_start(job->blocks, stretch + 1);
    if (!bt_budget_spend(budget, (end - first) * TICKS_TO_CARRY))
        return BT_STOPPED;
    mp_limb_t coefficient[WIDE_LIMBS], carry[CARRY_LIMBS] = {0};
    for (size_t block = first; block < end; block++) {
        read_limbs(job->halves[block % 2], block * LIMBS, WIDE_LIMBS, coefficient);
        carry_through(coefficient, carry, job->base, job->limbs + block * LIMBS);
    }
    memcpy(job->carries[stretch], carry, sizeof carry);
    return BT_OK;
}

static void carry_between_stretches(multiplication *job) {
    for (size_t stretch = 1; stretch < stretch_count(job->blocks); stretch++) {
        mp_limb_t *carry = job->carries[stretch - 1];
        mp_limb_t *block = job->limbs + stretch_start(job->blocks, stretch) * LIMBS;
        for (; !mpn_zero_p(carry, CARRY_LIMBS); block += LIMBS) {
            mp_limb_t coefficient[WIDE_LIMBS] = {0};
            mpn_copyi(coefficient, block, LIMBS);
            carry_through(coefficient, carry, job->base, block);
        }
    }
}

static bt_status gather_product(bt_decimal *product, multiplication *job, bt_budget *budget) {
    mpz_ptr evens = job->halves[0], odds = job->halves[1];
    mpz_sub(odds, evens, odds);
    mpz_tdiv_q_2exp(odds, odds, 1);
    mpz_sub(evens, evens, odds);

    mp_size_t size = (mp_size_t)(job->blocks * LIMBS);
    job->limbs = mpz_limbs_write(product->blocks, size);
    get_base(job->base);
    bt_status status = bt_parallel_for(budget, stretch_count(job->blocks), carry_in_stretch, job);
    if (status == BT_OK)
        carry_between_stretches(job);
    mpz_limbs_finish(product->blocks, status == BT_OK ? size : 0);
    return status;
}

bt_status bt_decimal_multiply(bt_decimal *product, const bt_decimal *left, const bt_decimal *right,
                              bt_budget *budget) {
    size_t limbs = mpz_size(left->blocks) + mpz_size(right->blocks);
    if (limbs < LIMBS || !mpz_sgn(left->blocks) || !mpz_sgn(right->blocks))
        return bt_multiply(product->blocks, left->blocks, right->blocks, budget);
    multiplication job;
    job.left = left;
    job.right = right;
    job.blocks = block_count(left) + block_count(right);
    mpz_inits(job.halves[0], job.halves[1], NULL);
    bt_status status =
        bt_parallel_if(limbs >= 2 * BT_PARALLEL_LIMBS, budget, 2, multiply_at_point, &job);
    if (status == BT_OK)
        status = gather_product(product, &job, budget);
    mpz_clears(job.halves[0], job.halves[1], NULL);
    return status;
}

/* ---- Text ---- */

typedef struct {
    const mp_limb_t *limbs;
    size_t blocks;
    char *end;
} writing;

static bt_status write_stretch(void *context, size_t stretch, int worker, bt_budget *budget) {
    (void)worker;
    const writing *job = context;
    size_t first = stretch_start(job->blocks, stretch),
           end = stretch_start(job->blocks, stretch + 1);
    if (!bt_budget_spend(budget, (1 + end - first) * TICKS_TO_WRITE))
        return BT_STOPPED;
    for (size_t block = first; block < end; block++)
        bt_write_digits(job->limbs + block * LIMBS, LIMBS, BT_BLOCK_DIGITS,
                        job->end - (block + 1) * BT_BLOCK_DIGITS);
    return BT_OK;
}

bt_status bt_decimal_write(const bt_decimal *number, bt_budget *budget, char *out, size_t *length) {
    size_t size = mpz_size(number->blocks), whole_blocks = size ? (size - 1) / LIMBS : 0;
    const mp_limb_t *limbs = mpz_limbs_read(number->blocks);
    mpz_t leading;
    mpz_roinit_n(leading, limbs + whole_blocks * LIMBS, (mp_size_t)(size - whole_blocks * LIMBS));
    *length = strlen(mpz_get_str(out, 10, leading)) + whole_blocks * BT_BLOCK_DIGITS;
    writing job = {limbs, whole_blocks, out + *length};
    return bt_parallel_for(budget, stretch_count(whole_blocks), write_stretch, &job);
}
