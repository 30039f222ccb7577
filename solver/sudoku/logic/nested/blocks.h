/* Sets of candidates as vectors. A set is an array of blocks, of 256 candidates each. The hardest
 * 9×9 puzzles have about 250 candidates, so most sets are one block. */
#ifndef BT_LOGIC_NESTED_BLOCKS_H
#define BT_LOGIC_NESTED_BLOCKS_H

#include "core/bits.h"
#include "core/dispatch.h"

#ifdef __AVX2__
#include <immintrin.h>
#endif

enum { BLOCK_WORDS = 4, BLOCK_BITS = 64 * BLOCK_WORDS, MAX_BLOCKS = 4 };

typedef uint64_t bt_block __attribute__((vector_size(BLOCK_BITS / 8), aligned(32), may_alias));
typedef uint64_t block_word __attribute__((may_alias));

/* NOLINTBEGIN(bugprone-macro-parentheses): the loop macros declare their variable. */
#define FOR_EACH_BLOCK(block, blocks)                                                              \
    for (int block = 0; block == 0 || __builtin_expect(block < (blocks), 0); block++)

/* The members of one block, which is the `block`th of its set. `break` does not end this loop. */
#define FOR_EACH_IN_BLOCK(member, bits, block)                                                     \
    for (uint32_t member##_words = busy_words(bits); member##_words;                               \
         member##_words &= member##_words - 1)                                                     \
        for (uint64_t member##_left = (bits)[lowest_bit(member##_words)]; member##_left;           \
             member##_left &= member##_left - 1)                                                   \
            for (int member = (block)*BLOCK_BITS + 64 * lowest_bit(member##_words) +               \
                              lowest_bit(member##_left),                                           \
                     member##_once = 1;                                                            \
                 member##_once; member##_once = 0)
/* NOLINTEND(bugprone-macro-parentheses) */

/* One bit for each word that is not empty. */
BT_INLINE uint32_t busy_words(bt_block bits) {
#ifdef __AVX2__
    return (uint32_t)_mm256_movemask_pd((__m256d)(bits == 0)) ^ 15;
#else
    return (uint32_t)((bits[0] != 0) + 2 * (bits[1] != 0) + 4 * (bits[2] != 0) +
                      8 * (bits[3] != 0));
#endif
}

BT_INLINE bool block_any(bt_block bits) {
#ifdef __AVX2__
    return !_mm256_testz_si256((__m256i)bits, (__m256i)bits);
#else
    return bits[0] | bits[1] | bits[2] | bits[3];
#endif
}

BT_INLINE int block_count(bt_block bits) {
    return bit_count(bits[0]) + bit_count(bits[1]) + bit_count(bits[2]) + bit_count(bits[3]);
}

BT_INLINE bool has_member(const bt_block *set, int member) {
    return ((const block_word *)set)[member >> 6] >> (member & 63) & 1;
}

BT_INLINE void add_member(bt_block *set, int member) {
    ((block_word *)set)[member >> 6] |= bit_at(member);
}

BT_INLINE void remove_member(bt_block *set, int member) {
    ((block_word *)set)[member >> 6] &= ~bit_at(member);
}

#endif
