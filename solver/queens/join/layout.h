/* Which bit of a word stands for which diagonal.
 *
 *     byte    7 ... 2              1   0
 *             table indexes        key
 *
 * The key holds the most central diagonals, which clash most often; halves are sorted by it. The
 * other diagonals are spread over the low bits of a few bytes, each ready to index a table.
 */
#ifndef BT_QUEENS_JOIN_LAYOUT_H
#define BT_QUEENS_JOIN_LAYOUT_H

#include "queens/join/join.h"

enum { KEY_BYTES = 2, MAX_KEY_BITS = 14, MIN_TABLES = 4, MAX_TABLES = 6 };
enum { MAX_HALF = BT_QUEENS_MAX_COUNT / 2 };
enum { WEST, EAST };

/* No diagonal uses this bit of the key. It marks a word that only fills a vector. */
#define PADDING_BIT (UINT64_C(1) << 15)

typedef struct {
    int n, half;
    int key_bits;
    int bytes; /* How many are in use, the key's included. */
    int bits_in_byte[8];
    uint8_t flipped[64]; /* The bit that each bit becomes when its half is turned upside down. */
    uint64_t crossing[2][BT_QUEENS_MAX_COUNT]; /* By direction, then by place from the west. */
    uint64_t square[MAX_HALF][MAX_HALF][2];    /* A queen's word, by row, column and side. */
} join_layout;

void bt_join_lay_out(int n, join_sizes sizes, join_layout *layout);

/* On an odd board: the word of a queen in the middle column, and of one in the middle row. For the
 * latter, `column` is on the west side, and -1 is the centre. */
uint64_t bt_join_middle_column_word(const join_layout *layout, int row);
uint64_t bt_join_middle_row_word(const join_layout *layout, int column);

#endif
