/* Sets of the wide search's lanes, and all that differs between instruction sets. There are as many
 * lanes in every build, so that every build makes the same search. */
#ifndef BT_SUDOKU_WIDE_LANE_SET_H
#define BT_SUDOKU_WIDE_LANE_SET_H

#include "core/bits.h"
#include "core/dispatch.h"

#ifdef __AVX2__
#include <immintrin.h>
#endif

enum { LANE_COUNT = 256, LANE_WORDS = LANE_COUNT / 64 };

typedef uint64_t lane_set __attribute__((vector_size(LANE_COUNT / 8), aligned(LANE_COUNT / 8)));

#define NO_LANES ((lane_set){0})

BT_INLINE bool any_of(lane_set lanes) {
#ifdef __AVX2__
    return !_mm256_testz_si256((__m256i)lanes, (__m256i)lanes);
#else
    return lanes[0] | lanes[1] | lanes[2] | lanes[3];
#endif
}

BT_INLINE int count_of(lane_set lanes) {
    return bit_count(lanes[0]) + bit_count(lanes[1]) + bit_count(lanes[2]) + bit_count(lanes[3]);
}

/* NOLINTBEGIN(bugprone-macro-parentheses): the macro declares its variable. */
#define FOR_EACH_LANE(lane, lanes)                                                                 \
    for (int lane##_word = 0, lane; lane##_word < LANE_WORDS; lane##_word++)                       \
        for (uint64_t lane##_left = (lanes)[lane##_word];                                          \
             lane##_left && (lane = 64 * lane##_word + take_bit(&lane##_left), true);)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Some bits of a word, ready to be packed at its low end or spread back out. With the places
 * 0b1010, packing turns 0bAxBx into 0b00AB, and spreading turns that into 0bA0B0. */
typedef struct bit_places {
    uint64_t mask;
    uint64_t movers[6]; /* Without BMI2: the bits that step down by 1, 2, 4, ... in turn. */
} bit_places;

BT_INLINE bit_places bit_places_of(uint64_t mask) {
    bit_places made = {.mask = mask};
#ifndef __BMI2__
    /* Each bit moves by the number of gaps below it, one binary digit of that number at a time. */
    for (int gaps = 0, place = 0; place < 64; place++) {
        if (!(mask >> place & 1))
            gaps++;
        for (int step = 0, now = place; step < 6 && mask >> place & 1; step++)
            if (gaps >> step & 1) {
                made.movers[step] |= bit_at(now);
                now -= 1 << step;
            }
    }
#endif
    return made;
}

BT_INLINE uint64_t pack(uint64_t word, const bit_places *from) {
#ifdef __BMI2__
    return _pext_u64(word, from->mask);
#else
    word &= from->mask;
    BT_UNROLL
    for (int step = 0; step < 6; step++)
        word = (word & ~from->movers[step]) | (word & from->movers[step]) >> (1 << step);
    return word;
#endif
}

BT_INLINE uint64_t spread(uint64_t packed, const bit_places *to) {
#ifdef __BMI2__
    return _pdep_u64(packed, to->mask);
#else
    BT_UNROLL
    for (int step = 5; step >= 0; step--)
        packed = (packed & ~to->movers[step]) | (packed << (1 << step) & to->movers[step]);
    return packed & to->mask;
#endif
}

#endif
