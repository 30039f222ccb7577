/* A vector of 64-bit words, as wide as the instruction set. All intrinsics for queens are here. */
#ifndef BT_QUEENS_LANES_H
#define BT_QUEENS_LANES_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "core/dispatch.h"

#ifdef __AVX2__
#include <immintrin.h>
#endif

#if defined(__AVX512F__)
enum { LANES = 8 };
#elif defined(__AVX2__)
enum { LANES = 4 };
#else
enum { LANES = 2 };
#endif

typedef uint64_t lanes __attribute__((vector_size(LANES * sizeof(uint64_t))));

BT_INLINE lanes load_lanes(const uint64_t *words) {
    lanes vector;
    memcpy(&vector, words, sizeof vector);
    return vector;
}

BT_INLINE void store_lanes(uint64_t *words, lanes vector) {
    memcpy(words, &vector, sizeof vector);
}

/* A bit for each lane, set where the two have no bit in common. */
BT_INLINE unsigned disjoint_lanes(lanes left, lanes right) {
#if defined(__AVX512F__)
    return _mm512_testn_epi64_mask((__m512i)left, (__m512i)right);
#elif defined(__AVX2__)
    return (unsigned)_mm256_movemask_pd((__m256d)((left & right) == 0));
#else
    lanes common = left & right;
    return (unsigned)!common[0] | (unsigned)!common[1] << 1;
#endif
}

BT_INLINE bool any_bit(lanes vector) {
    return disjoint_lanes(vector, vector) != (1U << LANES) - 1;
}

/* The number of set bits in each lane. */
BT_INLINE lanes count_lanes(lanes vector) {
#if defined(__AVX512F__)
    return (lanes)_mm512_popcnt_epi64((__m512i)vector);
#elif defined(__AVX2__)
    const uint64_t nibbles = 0x0f0f0f0f0f0f0f0f;
    const __m256i bits_in_nibble =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    __m256i low = _mm256_shuffle_epi8(bits_in_nibble, (__m256i)(vector & nibbles));
    __m256i high = _mm256_shuffle_epi8(bits_in_nibble, (__m256i)(vector >> 4 & nibbles));
    return (lanes)_mm256_sad_epu8(_mm256_add_epi8(low, high), _mm256_setzero_si256());
#else
    vector -= vector >> 1 & 0x5555555555555555;
    vector = (vector & 0x3333333333333333) + (vector >> 2 & 0x3333333333333333);
    vector = (vector + (vector >> 4)) & 0x0f0f0f0f0f0f0f0f;
    vector += vector >> 8;
    vector += vector >> 16;
    return (vector + (vector >> 32)) & 0x7f;
#endif
}

/* Appends the lanes that `chosen` names and returns the new end. It may write a whole vector. */
BT_INLINE uint64_t *append_lanes(uint64_t *end, lanes vector, unsigned chosen) {
#if defined(__AVX512F__)
    store_lanes(end, (lanes)_mm512_maskz_compress_epi64((__mmask8)chosen, (__m512i)vector));
    return end + __builtin_popcount(chosen);
#elif defined(__AVX2__)
    /* The two 32-bit elements of each lane, as the permutation names them. */
#define A 0x100000000
#define B 0x300000002
#define C 0x500000004
#define D 0x700000006
    static const lanes packings[16] = {{0},    {A},       {B},       {A, B},      {C},    {A, C},
                                       {B, C}, {A, B, C}, {D},       {A, D},      {B, D}, {A, B, D},
                                       {C, D}, {A, C, D}, {B, C, D}, {A, B, C, D}};
#undef A
#undef B
#undef C
#undef D
    store_lanes(end,
                (lanes)_mm256_permutevar8x32_epi32((__m256i)vector, (__m256i)packings[chosen]));
    return end + __builtin_popcount(chosen);
#else
    *end = vector[0];
    end += chosen & 1;
    *end = vector[1];
    return end + (chosen >> 1);
#endif
}

#endif
