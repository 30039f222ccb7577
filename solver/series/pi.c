/* pi = 426880 sqrt(10005) / S, in fixed point, for the sum S of chudnovsky.h. */
#include "series/chudnovsky.h"
#include "series/fraction.h"
#include "series/newton.h"
#include "series/run.h"

typedef struct {
    bt_fraction_plan plan;
    bt_chudnovsky_sum sum;
    mpz_t reciprocal; /* Of the sum's numerator. */
    mpz_t pi;         /* In the end, times 2^bits. */
} computation;

/* Multiplies by 2^(up - down). */
static void scale(mpz_t number, size_t up, size_t down) {
    if (up >= down)
        mpz_mul_2exp(number, number, up - down);
    else
        mpz_tdiv_q_2exp(number, number, down - up);
}

static bt_status find_sum_or_root(void *context, size_t is_root, int worker, bt_budget *budget) {
    (void)worker;
    computation *job = context;
    return is_root ? bt_inverse_root(job->pi, 10005, job->plan.bits, budget)
                   : bt_chudnovsky(job->plan.bits, budget, &job->sum);
}

/* Two shares, about equal, of all that must come before the division and the decimals. */
static bt_status prepare(void *context, size_t share, int worker, bt_budget *budget) {
    (void)worker;
    computation *job = context;
    if (share == 0) {
        bt_status status = bt_prepare_division(job->reciprocal, job->sum.numerator, budget);
        return status == BT_OK ? bt_fraction_prepare(&job->plan, budget) : status;
    }
    mpz_ptr power = job->sum.root;
    mpz_mul_ui(job->pi, job->pi, UINT64_C(426880) * 10005);
    bt_status status = bt_multiply(power, power, power, budget);
    return status == BT_OK ? bt_multiply(job->pi, job->pi, power, budget) : status;
}

static bt_status find_pi(computation *job, bt_budget *budget) {
    bt_chudnovsky_sum *sum = &job->sum;
    bool large = job->plan.bits / GMP_NUMB_BITS >= BT_PARALLEL_LIMBS;
    bt_status status = bt_parallel_if(large, budget, 2, find_sum_or_root, job);
    if (status != BT_OK)
        return status;
    bt_budget_progress(budget, 0.65);
    size_t sum_bits = mpz_sizeinbase(sum->numerator, 2);
    scale(sum->numerator, job->plan.bits, sum_bits);
    status = bt_parallel_if(large, budget, 2, prepare, job);
    if (status != BT_OK)
        return status;
    scale(job->pi, sum->twos, sum_bits);
    return bt_divide(job->pi, sum->numerator, job->reciprocal, budget);
}

static bt_status by_chudnovsky(bt_run *run) {
    size_t decimals = (size_t)run->series->n;
    computation job = {.plan = bt_fraction_plan_for(decimals)};
    bt_fraction_init(&job.plan);
    mpz_inits(job.sum.numerator, job.sum.root, job.reciprocal, job.pi, NULL);
    bt_status status = find_pi(&job, run->budget);
    mpz_clears(job.sum.numerator, job.sum.root, job.reciprocal, NULL);
    if (status == BT_OK) {
        bt_budget_progress(run->budget, 0.8);
        run->length = decimals ? 2 + decimals : 1;
        status = bt_fraction_write(&job.plan, job.pi, run->budget, run->out);
    }
    mpz_clear(job.pi);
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
    .memory_factor = 12,
    .methods = {by_chudnovsky},
};
