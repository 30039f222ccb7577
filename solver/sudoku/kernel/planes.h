/* The wide kernel's vectors, and all that differs between instruction sets. A plane holds one bit
 * of each of WIDTH searches, so AND, OR and NOT on planes advance them all at once. */
#ifndef BT_SUDOKU_KERNEL_PLANES_H
#define BT_SUDOKU_KERNEL_PLANES_H

#include "core/bits.h"
#include "sudoku/kernel/grid.h"

#ifdef __AVX2__
enum { WIDTH = 256 };
#else
enum { WIDTH = 128 };
#endif
enum { PLANE_BYTES = WIDTH / 8, PLANE_WORDS = WIDTH / 64, PIECE_BYTES = 16 };

typedef uint64_t plane __attribute__((vector_size(PLANE_BYTES)));
typedef uint8_t byte_vector __attribute__((vector_size(PLANE_BYTES)));
typedef uint8_t piece __attribute__((vector_size(PIECE_BYTES)));

#ifdef __AVX2__

/* Shuffles the bytes of the low or the high halves of two pieces together, piece by piece. */
BT_INLINE plane interleave(plane first, plane second, bool high) {
    return (plane)(high ? _mm256_unpackhi_epi8((__m256i)first, (__m256i)second)
                        : _mm256_unpacklo_epi8((__m256i)first, (__m256i)second));
}

/* A plane is one piece of memory for each 128 searches. `at` is for the first, at[128] the next. */
BT_INLINE plane gather(piece *const *at, int offset) {
    return (plane)_mm256_set_m128i((__m128i)at[128][offset], (__m128i)at[0][offset]);
}

BT_INLINE void scatter(plane bits, piece *const *at, int offset) {
    at[0][offset] = (piece)_mm256_castsi256_si128((__m256i)bits);
    at[128][offset] = (piece)_mm256_extracti128_si256((__m256i)bits, 1);
}

BT_INLINE byte_vector translate(piece table, byte_vector nibbles) {
    return (byte_vector)look_up((__m128i)table, (boxes)nibbles);
}

BT_INLINE uint32_t top_bits(byte_vector bytes) {
    return (uint32_t)_mm256_movemask_epi8((__m256i)bytes);
}

#else

BT_INLINE plane interleave(plane first, plane second, bool high) {
    piece left = (piece)first, right = (piece)second;
    return (plane)(high ? BT_SHUFFLE(left, right, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14,
                                     30, 15, 31)
                        : BT_SHUFFLE(left, right, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22,
                                     7, 23));
}

BT_INLINE plane gather(piece *const *at, int offset) {
    return (plane)at[0][offset];
}

BT_INLINE void scatter(plane bits, piece *const *at, int offset) {
    at[0][offset] = (piece)bits;
}

/* With a constant table, only the entries that differ from the first cost anything. */
BT_INLINE byte_vector translate(piece table, byte_vector nibbles) {
    byte_vector result = (byte_vector){0} + table[0];
    EACH(entry, PIECE_BYTES)
        result ^= (byte_vector)(nibbles == (uint8_t)entry) & (uint8_t)(table[entry] ^ table[0]);
    return result;
}

BT_INLINE uint32_t top_bits(byte_vector bytes) {
    plane tops = (plane)(bytes & 0x80);
    const uint64_t collect = 0x0002040810204081;
    return (uint32_t)(tops[0] * collect >> 56 | tops[1] * collect >> 56 << 8);
}

#endif

BT_INLINE int count_bits(plane bits) {
    int count = 0;
    EACH(word, PLANE_WORDS)
        count += bit_count(bits[word]);
    return count;
}

#endif
