/* pi = 426880 sqrt(10005) / S, in fixed point. The quotient and the root are found side by side. */
#include "series/chudnovsky.h"
#include "series/fraction.h"
#include "series/run.h"

enum { PRODUCTS_PER_QUOTIENT = 3, PRODUCTS_PER_ROOT = 2 };

typedef struct {
    bt_fraction_plan plan;
    bt_chudnovsky_sum sum;
    mpz_t quotient, root; /* Each times 2^bits. */
} computation;

static bool spend_products(const computation *job, uint64_t count, bt_budget *budget) {
    size_t limbs = job->plan.bits / GMP_NUMB_BITS;
    return bt_budget_spend(budget, count * bt_product_ticks(limbs, limbs));
}

static bt_status find_quotient(computation *job, bt_budget *budget) {
    bt_chudnovsky_sum *sum = &job->sum;
    mpz_ptr quotient = job->quotient;
    if (bt_multiply(quotient, sum->root, sum->root, budget) != BT_OK ||
        !spend_products(job, PRODUCTS_PER_QUOTIENT, budget))
        return BT_STOPPED;
    mpz_mul_2exp(quotient, quotient, sum->twos + job->plan.bits);
    mpz_tdiv_q(quotient, quotient, sum->numerator);
    mpz_mul_ui(quotient, quotient, 426880);
    mpz_tdiv_q_ui(quotient, quotient, BT_CHUDNOVSKY_CUBE);
    return BT_OK;
}

static bt_status find_root(computation *job, bt_budget *budget) {
    if (!spend_products(job, PRODUCTS_PER_ROOT, budget))
        return BT_STOPPED;
    mpz_set_ui(job->root, 10005);
    mpz_mul_2exp(job->root, job->root, 2 * job->plan.bits);
    mpz_sqrt(job->root, job->root);
    return bt_fraction_prepare(&job->plan, budget);
}

static bt_status find_part(void *context, size_t part, int worker, bt_budget *budget) {
    (void)worker;
    return part == 0 ? find_quotient(context, budget) : find_root(context, budget);
}

static bt_status write_pi(computation *job, bt_budget *budget, char *out) {
    size_t bits = job->plan.bits;
    bt_status status = bt_chudnovsky(bits, budget, &job->sum);
    bt_budget_progress(budget, 0.6);
    if (status == BT_OK)
        status =
            bt_parallel_if(bits / GMP_NUMB_BITS >= BT_PARALLEL_LIMBS, budget, 2, find_part, job);
    mpz_ptr pi = job->quotient;
    if (status == BT_OK)
        status = bt_multiply_sliced(pi, pi, job->root, bt_parallel_width(budget), budget);
    if (status != BT_OK)
        return status;
    bt_budget_progress(budget, 0.8);
    mpz_tdiv_q_2exp(job->root, pi, 2 * bits);
    out[0] = (char)('0' + mpz_get_ui(job->root));
    out[1] = '.';
    mpz_tdiv_q_2exp(pi, pi, bits);
    return bt_fraction_write(&job->plan, pi, budget, out + 2);
}

static bt_status by_chudnovsky(bt_run *run) {
    size_t decimals = (size_t)run->series->n;
    computation job = {.plan = bt_fraction_plan_for(decimals)};
    bt_fraction_init(&job.plan);
    mpz_inits(job.sum.numerator, job.sum.root, job.quotient, job.root, NULL);
    bt_status status = write_pi(&job, run->budget, run->out);
    run->length = decimals ? 2 + decimals : 1;
    mpz_clears(job.sum.numerator, job.sum.root, job.quotient, job.root, NULL);
    bt_fraction_clear(&job.plan);
    return status;
}

static bool is_valid(const bt_series *series) {
    return series->n >= 0 && series->n <= BT_PI_MAX;
}

static size_t room(const bt_series *series) {
    return bt_fraction_plan_for((size_t)series->n).digits + BT_SPARE_ROOM;
}

const bt_series_definition bt_pi = {
    .name = "pi",
    .engine = "chudnovsky",
    .is_valid = is_valid,
    .room = room,
    .memory_factor = 16,
    .methods = {by_chudnovsky},
};
