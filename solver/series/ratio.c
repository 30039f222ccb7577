#include "series/ratio.h"

#include <stdlib.h>
#include <string.h>

enum { TICKS_PER_POWER = 8 };

static void append_prime(bt_ratio *ratio, bt_side side, uint32_t prime, uint16_t exponent) {
    ratio->powers[ratio->count++] =
        (bt_prime_power){prime, {side == BT_ABOVE ? exponent : 0, side == BT_BELOW ? exponent : 0}};
}

void bt_ratio_append(bt_ratio *ratio, bt_side side, uint32_t number, uint16_t exponent,
                     const uint16_t *sieve) {
    int twos = __builtin_ctz(number);
    if (twos)
        append_prime(ratio, side, 2, (uint16_t)(exponent * twos));
    number >>= twos;
    for (uint32_t prime; (prime = sieve[number / 2]); number /= prime)
        append_prime(ratio, side, prime, exponent);
    if (number > 1)
        append_prime(ratio, side, number, exponent);
}

/* A radix sort by prime, which keeps the order of equal ones. */
static bt_status sort(bt_ratio *ratio) {
    enum { RADIX_BITS = 8, RADIX = 1 << RADIX_BITS };
    bt_prime_power *from = ratio->powers, *to = malloc((ratio->count + 1) * sizeof *to);
    if (!to)
        return BT_NO_MEMORY;
    for (int shift = 0; shift < BT_RATIO_PRIME_BITS; shift += RADIX_BITS) {
        uint32_t starts[RADIX + 1] = {0};
        for (size_t index = 0; index < ratio->count; index++)
            starts[(from[index].prime >> shift) % RADIX + 1]++;
        for (int digit = 1; digit < RADIX; digit++)
            starts[digit] += starts[digit - 1];
        for (size_t index = 0; index < ratio->count; index++)
            to[starts[(from[index].prime >> shift) % RADIX]++] = from[index];
        ratio->powers = to;
        to = from;
        from = ratio->powers;
    }
    free(to);
    return BT_OK;
}

/* Both powers are of one prime. Returns the exponent that cancels. */
static uint16_t cancel(bt_prime_power *earlier, bt_prime_power *later) {
    uint16_t above = earlier->exponents[BT_ABOVE], below = later->exponents[BT_BELOW];
    uint16_t common = above < below ? above : below;
    earlier->exponents[BT_ABOVE] -= common;
    later->exponents[BT_BELOW] -= common;
    return common;
}

static bt_prime_power multiplied(bt_prime_power power, bt_prime_power other) {
    power.exponents[BT_ABOVE] += other.exponents[BT_ABOVE];
    power.exponents[BT_BELOW] += other.exponents[BT_BELOW];
    return power;
}

/* Starts a product with room for one side of the ratio. */
static bt_status init_factors(bt_factors *factors, const bt_ratio *ratio, bt_side side,
                              bt_budget *budget) {
    if (!bt_budget_spend(budget, ratio->count * TICKS_PER_POWER))
        return BT_STOPPED;
    size_t count = 0;
    for (size_t index = 0; index < ratio->count; index++)
        count += ratio->powers[index].exponents[side];
    return bt_factors_init(factors, count * BT_RATIO_PRIME_BITS);
}

static void add_power(bt_factors *factors, uint32_t prime, int exponent) {
    while (exponent-- > 0)
        bt_factors_add(factors, prime);
}

bt_status bt_ratio_reduce(bt_ratio *ratio, mpz_t cancelled, bt_budget *budget) {
    bt_factors common = {0};
    bt_status status = init_factors(&common, ratio, BT_ABOVE, budget);
    if (status == BT_OK)
        status = sort(ratio);
    if (status == BT_OK) {
        size_t kept = 0;
        for (size_t index = 0; index < ratio->count;) {
            bt_prime_power total = ratio->powers[index];
            while (++index < ratio->count && ratio->powers[index].prime == total.prime) {
                add_power(&common, total.prime, cancel(&total, &ratio->powers[index]));
                total = multiplied(total, ratio->powers[index]);
            }
            ratio->powers[kept++] = total;
        }
        ratio->count = kept;
        status = bt_multiply_words(cancelled, common.words, common.count, budget);
    }
    bt_factors_clear(&common);
    return status;
}

bt_status bt_ratio_join(bt_ratio *earlier, bt_ratio *later, bt_ratio *whole, bt_budget *budget) {
    size_t most = earlier->count + later->count;
    if (!bt_budget_spend(budget, most * TICKS_PER_POWER))
        return BT_STOPPED;
    bt_prime_power *out = whole->powers = malloc((most + 1) * sizeof *out);
    if (!out)
        return BT_NO_MEMORY;
    bt_prime_power *left = earlier->powers, *left_end = left + earlier->count;
    bt_prime_power *right = later->powers, *right_end = right + later->count;
    while (left < left_end && right < right_end) {
        if (left->prime == right->prime) {
            cancel(left, right);
            *out = multiplied(*left++, *right++);
            out += out->exponents[BT_ABOVE] || out->exponents[BT_BELOW];
        } else {
            bool is_left = left->prime < right->prime; /* Too random for a branch. */
            *out++ = *(is_left ? left : right);
            left += is_left;
            right += !is_left;
        }
    }
    out = mempcpy(out, left, (size_t)(left_end - left) * sizeof *out);
    out = mempcpy(out, right, (size_t)(right_end - right) * sizeof *out);
    whole->count = (size_t)(out - whole->powers);
    return BT_OK;
}

bt_status bt_ratio_expand(const bt_ratio *ratio, bt_side side, mpz_t product, bt_budget *budget) {
    bt_factors factors = {0};
    bt_status status = init_factors(&factors, ratio, side, budget);
    if (status == BT_OK) {
        for (size_t index = 0; index < ratio->count; index++)
            add_power(&factors, ratio->powers[index].prime, ratio->powers[index].exponents[side]);
        status = bt_multiply_words(product, factors.words, factors.count, budget);
    }
    bt_factors_clear(&factors);
    return status;
}
