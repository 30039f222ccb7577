/* A vector with one 16-bit lane for each box of a 9×9 grid, and all that differs between
 * instruction sets.
 *
 *     lane    0  1  2  3 |  4  5  6  7 |  8  9 10 11 | 12 13 14 15
 *     box     0  1  -  2 |  3  4  -  5 |  6  7  -  8 |  -  -  -  -
 *               band 0        band 1        band 2
 *
 * The gap within a band is there for the sake of text: like cells of a band's boxes are 3 bytes
 * apart in a row, so one 64-bit load drops them into lanes 0, 1 and 3. Unused lanes hold zero.
 */
#ifndef BT_SUDOKU_KERNEL_BOXES_H
#define BT_SUDOKU_KERNEL_BOXES_H

#include <stdbool.h>
#include <stdint.h>

#include "core/dispatch.h"

#ifdef __AVX2__
#include <immintrin.h>
#endif

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "lanes are loaded from text");

enum { LANES = 16, ALL_DIGITS = 511 };

typedef uint16_t boxes __attribute__((vector_size(32)));
typedef uint64_t bands __attribute__((vector_size(32)));

#define EACH_BAND(left, middle, right)                                                             \
    ((boxes){left, middle, 0, right, left, middle, 0, right, left, middle, 0, right})
#define EACH_BOX(value) EACH_BAND(value, value, value)

#ifdef __AVX2__

/* All ones in each lane that is zero. */
BT_INLINE boxes is_zero(boxes lanes) {
    return (boxes)(lanes == 0);
}

BT_INLINE bool any(boxes lanes) {
    return !_mm256_testz_si256((__m256i)lanes, (__m256i)lanes);
}

/* For values below 2^15. */
BT_INLINE boxes larger(boxes left, boxes right) {
    return (boxes)_mm256_max_epi16((__m256i)left, (__m256i)right);
}

BT_INLINE unsigned largest(boxes lanes) {
    __m256i flipped = (__m256i)~lanes;
    __m128i half =
        _mm_min_epu16(_mm256_castsi256_si128(flipped), _mm256_extracti128_si256(flipped, 1));
    return (uint16_t)~_mm_cvtsi128_si32(_mm_minpos_epu16(half));
}

/* Gives each box the lane of the box one or two places on in its band, or in its stack. */
BT_INLINE boxes along_band(boxes lanes, int places) {
    return places == 1
               ? BT_SHUFFLE(lanes, lanes, 1, 3, 2, 0, 5, 7, 6, 4, 9, 11, 10, 8, 13, 15, 14, 12)
               : BT_SHUFFLE(lanes, lanes, 3, 0, 2, 1, 7, 4, 6, 5, 11, 8, 10, 9, 15, 12, 14, 13);
}

BT_INLINE boxes along_stack(boxes lanes, int places) {
    bands whole = (bands)lanes;
    return (boxes)(places == 1 ? BT_SHUFFLE(whole, whole, 1, 2, 0, 3)
                               : BT_SHUFFLE(whole, whole, 2, 0, 1, 3));
}

BT_INLINE boxes look_up(__m128i table, boxes nibbles) {
    return (boxes)_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(table), (__m256i)nibbles);
}

/* The set that holds just the lane's digit, or all digits for any other value below 16. */
BT_INLINE boxes set_of_digit(boxes digits) {
    __m128i low = _mm_setr_epi8(-1, 1, 2, 4, 8, 16, 32, 64, -128, 0, -1, -1, -1, -1, -1, -1);
    __m128i high = _mm_setr_epi8(1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1);
    return (look_up(low, digits) & 255) | look_up(high, digits) << 8;
}

/* The digit in a set of one. The product with a de Bruijn number differs in its top four bits. */
BT_INLINE boxes digit_of_set(boxes sets) {
    __m128i digits = _mm_setr_epi8(1, 2, 3, 6, 4, 0, 7, 0, 0, 5, 9, 0, 0, 8, 0, 0);
    return look_up(digits, sets * 0x09af >> 12) & 255;
}

#else

/* Compilers split plain arithmetic into 128-bit halves well, but not comparisons or shuffles. */
typedef int16_t half __attribute__((vector_size(16)));
typedef uint64_t two_bands __attribute__((vector_size(16)));
typedef union {
    boxes whole;
    struct {
        half low, high;
    };
} halves;

#define BY_HALVES(function, lanes)                                                                 \
    ((halves){.low = function((halves){lanes}.low), .high = function((halves){lanes}.high)}.whole)

BT_INLINE half half_is_zero(half lanes) {
    return lanes == 0;
}

BT_INLINE boxes is_zero(boxes lanes) {
    return BY_HALVES(half_is_zero, lanes);
}

BT_INLINE bool any(boxes lanes) {
    two_bands folded = (two_bands)((halves){lanes}.low | (halves){lanes}.high);
    return folded[0] | folded[1];
}

BT_INLINE half half_larger(half left, half right) {
    half left_wins = left > right;
    return (left & left_wins) | (right & ~left_wins);
}

BT_INLINE boxes larger(boxes left, boxes right) {
    halves first = {left}, second = {right};
    return (halves){.low = half_larger(first.low, second.low),
                    .high = half_larger(first.high, second.high)}
        .whole;
}

BT_INLINE unsigned largest(boxes lanes) {
    half best = half_larger((halves){lanes}.low, (halves){lanes}.high);
    best = half_larger(best, BT_SHUFFLE(best, best, 4, 5, 6, 7, 0, 1, 2, 3));
    best = half_larger(best, (half)((two_bands)best >> 32));
    return (unsigned)half_larger(best, (half)((two_bands)best >> 16))[0];
}

BT_INLINE half one_box_on(half lanes) {
    lanes = BT_SHUFFLE(lanes, lanes, 1, 3, 2, 0, 4, 5, 6, 7);
    return BT_SHUFFLE(lanes, lanes, 0, 1, 2, 3, 5, 7, 6, 4);
}

BT_INLINE boxes along_band(boxes lanes, int places) {
    lanes = BY_HALVES(one_box_on, lanes);
    return places == 1 ? lanes : BY_HALVES(one_box_on, lanes);
}

BT_INLINE boxes along_stack(boxes lanes, int places) {
    two_bands low = (two_bands)(halves){lanes}.low, high = (two_bands)(halves){lanes}.high;
    if (places == 1)
        return (halves){.low = (half)BT_SHUFFLE(low, high, 1, 2),
                        .high = (half)BT_SHUFFLE(low, high, 0, 3)}
            .whole;
    return (halves){.low = (half)BT_SHUFFLE(low, high, 2, 0),
                    .high = (half)BT_SHUFFLE(low, high, 1, 3)}
        .whole;
}

BT_INLINE boxes set_of_digit(boxes digits) {
    boxes sets = {0};
    BT_UNROLL for (uint16_t digit = 1; digit <= 9; digit++) sets |=
        is_zero(digits ^ digit) & (uint16_t)(1 << (digit - 1));
    return sets | (is_zero(sets) & ALL_DIGITS);
}

BT_INLINE boxes digit_of_set(boxes sets) {
    return (~is_zero(sets & 0x155) & 1) | (~is_zero(sets & 0x066) & 2) |
           (~is_zero(sets & 0x078) & 4) | (~is_zero(sets & 0x180) & 8);
}

#endif
#endif
