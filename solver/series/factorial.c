#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "series/decimal.h"
#include "series/primes.h"
#include "series/run.h"

/* ---- The textbook methods ---- */

static bool multiply_by(bt_run *run, mpz_t value, int64_t factor) {
    mpz_mul_ui(value, value, (uint64_t)factor);
    return bt_budget_spend(run->budget, bt_product_ticks(mpz_size(value), 1));
}

static bool factorial(bt_run *run, int depth, int64_t n, mpz_t value) {
    if (!bt_run_enter(run, depth, n))
        return false;
    if (n == 0)
        mpz_set_ui(value, 1);
    else if (!factorial(run, depth + 1, n - 1, value) || !multiply_by(run, value, n))
        return false;
    return bt_run_leave_big(run, depth, value);
}

static bt_status recursive(bt_run *run) {
    return bt_run_recurse_big(run, factorial);
}

static bt_status iterative(bt_run *run) {
    mpz_t value;
    mpz_init_set_ui(value, 1);
    int64_t factor = 1;
    while (factor <= run->series->n && multiply_by(run, value, factor) &&
           (!bt_run_shows_steps(run) || bt_run_step_big(run, value)))
        factor++;
    bt_status status = factor > run->series->n ? bt_run_write_big(run, value) : BT_STOPPED;
    mpz_clear(value);
    return status;
}

/* ---- The fast method ----
 *
 * Legendre's formula gives each prime's exponent in n!. With P(i) the product of the primes whose
 * exponent has bit i set, n! = (... P(2)^2 P(1))^2 P(0). All of that is done in decimal. The fives
 * and as many twos are left out, and written as zeros at the end.
 */

enum { MAX_LAYERS = 24, LOOP_IS_FASTER_BELOW = 400 };

_Static_assert(BT_FACTORIAL_MAX < 1 << MAX_LAYERS, "each bit of an exponent needs a layer");

typedef struct {
    size_t count; /* Those in use. */
    bt_factors factors[MAX_LAYERS];
    bt_decimal products[MAX_LAYERS];
} layers;

static uint32_t exponent_in_factorial(uint32_t n, uint32_t prime) {
    uint32_t exponent = 0;
    while (n >= prime)
        exponent += n /= prime;
    return exponent;
}

static void add_prime(layers *all, uint32_t prime, uint32_t exponent) {
    for (; exponent; exponent &= exponent - 1)
        bt_factors_add(&all->factors[__builtin_ctz(exponent)], prime);
}

static bt_status sort_primes_into_layers(layers *all, uint32_t n, bt_budget *budget) {
    uint16_t *sieve = NULL;
    bt_status status = bt_sieve(n, budget, &sieve);
    /* Layer i has no prime above 1 + n / 2^i, and the primes up to x have under 2x bits. */
    for (size_t layer = 0; layer < MAX_LAYERS && status == BT_OK; layer++)
        status = bt_factors_init(&all->factors[layer], 2 * (1 + ((size_t)n >> layer)));
    if (status == BT_OK) {
        add_prime(all, 2, exponent_in_factorial(n, 2) - exponent_in_factorial(n, 5));
        for (uint32_t odd = 3; odd <= n; odd += 2)
            if (!sieve[odd / 2] && odd != 5)
                add_prime(all, odd, exponent_in_factorial(n, odd));
    }
    free(sieve);
    return status;
}

typedef struct {
    const mp_limb_t *words;
    size_t count;
    bt_decimal halves[2];
} word_tree;

static bt_status multiply_words(bt_decimal *product, const mp_limb_t *words, size_t count,
                                bt_budget *budget);

static bt_status multiply_half(void *context, size_t upper, int worker, bt_budget *budget) {
    (void)worker;
    word_tree *tree = context;
    size_t half = tree->count / 2;
    return multiply_words(&tree->halves[upper], tree->words + upper * half,
                          upper ? tree->count - half : half, budget);
}

static bt_status multiply_words(bt_decimal *product, const mp_limb_t *words, size_t count,
                                bt_budget *budget) {
    if (count < BT_BLOCK_LIMBS)
        return bt_multiply_words(product->blocks, words, count, budget);
    word_tree tree = {.words = words, .count = count};
    mpz_inits(tree.halves[0].blocks, tree.halves[1].blocks, NULL);
    bt_status status =
        bt_parallel_if(count >= 2 * BT_PARALLEL_LIMBS, budget, 2, multiply_half, &tree);
    if (status == BT_OK)
        status = bt_decimal_multiply(product, &tree.halves[0], &tree.halves[1], budget);
    mpz_clears(tree.halves[0].blocks, tree.halves[1].blocks, NULL);
    return status;
}

static bt_status multiply_layer(void *context, size_t layer, int worker, bt_budget *budget) {
    (void)worker;
    layers *all = context;
    const bt_factors *factors = &all->factors[layer];
    return multiply_words(&all->products[layer], factors->words, factors->count, budget);
}

/* Leaves the whole product in the top layer. */
static bt_status square_and_multiply(layers *all, bt_budget *budget) {
    bt_decimal *value = &all->products[all->count - 1];
    bt_status status = BT_OK;
    for (size_t layer = all->count - 1; layer-- > 0 && status == BT_OK;) {
        status = bt_decimal_multiply(value, value, value, budget);
        if (status == BT_OK)
            status = bt_decimal_multiply(value, value, &all->products[layer], budget);
        bt_budget_progress(budget, ldexp(0.9, -(int)layer));
    }
    return status;
}

static bt_status by_prime_powers(bt_run *run) {
    uint32_t n = (uint32_t)run->series->n;
    if (n < LOOP_IS_FASTER_BELOW) {
        run->engine = "loop";
        return iterative(run);
    }
    layers all = {.count = (size_t)(32 - __builtin_clz(n))};
    for (size_t layer = 0; layer < MAX_LAYERS; layer++)
        mpz_init(all.products[layer].blocks);
    bt_status status = sort_primes_into_layers(&all, n, run->budget);
    if (status == BT_OK)
        status = bt_parallel_if(all.factors[0].count >= BT_PARALLEL_LIMBS / 4, run->budget,
                                all.count, multiply_layer, &all);
    if (status == BT_OK)
        status = square_and_multiply(&all, run->budget);
    if (status == BT_OK)
        status =
            bt_decimal_write(&all.products[all.count - 1], run->budget, run->out, &run->length);
    if (status == BT_OK) {
        size_t zeros = exponent_in_factorial(n, 5);
        memset(run->out + run->length, '0', zeros);
        run->length += zeros;
    }
    for (size_t layer = 0; layer < MAX_LAYERS; layer++) {
        bt_factors_clear(&all.factors[layer]);
        mpz_clear(all.products[layer].blocks);
    }
    return status;
}

/* ---- The definition ---- */

static bool is_valid(const bt_series *series) {
    return series->n >= 0 && series->n <= BT_FACTORIAL_MAX;
}

/* n! <= e n^(n + 1/2) / e^n */
static size_t room(const bt_series *series) {
    double n = series->n ? (double)series->n : 1;
    return (size_t)((n + 0.5) * log10(n) - (n - 1) * M_LOG10E) + BT_SPARE_ROOM;
}

const bt_series_definition bt_factorial = {
    .name = "factorial",
    .argument_names = {"n"},
    .engine = "prime-powers",
    .is_valid = is_valid,
    .room = room,
    .depth = bt_depth_is_n,
    .memory_factor = 6,
    .methods = {by_prime_powers, recursive, iterative},
};
