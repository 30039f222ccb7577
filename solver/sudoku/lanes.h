/* Vectors of sets of values or positions, as wide as the instruction set allows. */
#ifndef BT_SUDOKU_LANES_H
#define BT_SUDOKU_LANES_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "core/dispatch.h"

#ifdef __SSE2__
#include <immintrin.h>
#endif

#if defined __AVX512F__
enum { LANES = 16 };
#elif defined __AVX2__
enum { LANES = 8 };
#else
enum { LANES = 4 };
#endif

typedef int32_t lanes __attribute__((vector_size(4 * LANES)));
typedef float float_lanes __attribute__((vector_size(4 * LANES)));

BT_INLINE lanes load_lanes(const void *words) {
    lanes loaded;
    memcpy(&loaded, words, sizeof loaded);
    return loaded;
}

BT_INLINE bool any_lane(lanes words) {
#if defined __AVX512F__
    return _mm512_test_epi32_mask((__m512i)words, (__m512i)words);
#elif defined __AVX2__
    return !_mm256_testz_si256((__m256i)words, (__m256i)words);
#else
    uint64_t halves[2];
    memcpy(halves, &words, sizeof halves);
    return halves[0] | halves[1];
#endif
}

/* One bit for each lane that is negative. */
BT_INLINE uint32_t signs_of(lanes numbers) {
#if defined __AVX512F__
    return _mm512_movepi32_mask((__m512i)numbers);
#elif defined __AVX2__
    return (uint32_t)_mm256_movemask_ps((__m256)numbers);
#elif defined __SSE2__
    return (uint32_t)_mm_movemask_ps((__m128)numbers);
#else
    lanes bits = (numbers < 0) & (lanes){1, 2, 4, 8};
    return (uint32_t)(bits[0] | bits[1] | bits[2] | bits[3]);
#endif
}

BT_INLINE lanes max_lanes(lanes a, lanes b) {
    lanes a_wins = a > b;
    return (a & a_wins) | (b & ~a_wins);
}

/* The bits that are set in each lane. No lane may be negative. */
BT_INLINE lanes count_lanes(lanes words) {
#if defined __AVX512F__
    return (lanes)_mm512_popcnt_epi32((__m512i)words);
#else
    words -= words >> 1 & 0x55555555;
    words = (words & 0x33333333) + (words >> 2 & 0x33333333);
    words = (words + (words >> 4)) & 0x0F0F0F0F;
    words += words >> 8;
    return (words + (words >> 16)) & 31;
#endif
}

#endif
