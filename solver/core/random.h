/* A seeded generator (SplitMix64) that gives the same numbers on every machine. */
#ifndef BT_CORE_RANDOM_H
#define BT_CORE_RANDOM_H

#include <stdint.h>

typedef struct bt_random {
    uint64_t state; /* Start it at the seed. */
} bt_random;

static inline uint64_t bt_random_next(bt_random *random) {
    uint64_t bits = random->state += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

/* A number from 0 to bound - 1. */
static inline uint32_t bt_random_below(bt_random *random, uint32_t bound) {
    return (uint32_t)(((__uint128_t)bt_random_next(random) * bound) >> 64);
}

/* The generator for item `index` of a seeded job, whichever thread works on it. */
static inline bt_random bt_random_stream(uint64_t seed, uint64_t index) {
    bt_random mixer = {seed};
    mixer.state = bt_random_next(&mixer) ^ index;
    return (bt_random){bt_random_next(&mixer)};
}

#endif
