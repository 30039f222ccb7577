/* Counting by joining partial boards.
 *
 * Cut the board into quadrants of `half` x `half` squares. A *piece* is a placement of queens in
 * one quadrant, on given rows and columns. Two pieces on complementary rows make a *half*, and two
 * halves on complementary columns make a solution, provided in each case that they share no
 * diagonal.
 *
 *              west    east           Rows and columns are numbered by their distance
 *            3 2 1 0 0 1 2 3          from the middle, so all four quadrants look alike.
 *          3 . . . . . . . .
 *   top    2 . . \ . . . . .          Every diagonal that meets two quadrants crosses the
 *          1 . . . \ . . . /          horizontal middle line. So a piece or a half is one
 *          0 . . . . \ . / .          word, with a bit for each direction and each place
 *            -+-+-+-+-+-+-+-          of crossing, and two of them fit if their AND is zero.
 *          0 . . . . / . \ .
 *   bottom 1 . . . / . . . \          A bottom half is made as a top half and flipped, which
 *          2 . . / . . . . .          only exchanges the two directions.
 *
 * A *task* fixes the columns of the top half, makes all top and bottom halves for them, and counts
 * the pairs that fit, hundreds in one instruction. Its cost grows with the number of halves, which
 * is far below the number of nodes in a search.
 *
 *   plan.c        the tasks, and how they use the board's symmetry
 *   layout.c      which bit stands for which diagonal
 *   pieces.c      the pieces, made once and kept where that pays
 *   join.c        the halves of a task
 *   match.isa.c   the vector loops
 */
#ifndef BT_QUEENS_JOIN_H
#define BT_QUEENS_JOIN_H

#include "backtrack/queens.h"

/* These change the speed, never the count or its shards. */
typedef struct {
    size_t batch;   /* The most halves in one list: a power of two, from 512. */
    int key_bits;   /* Even, at most 14, and no more than the board has diagonals. */
    int table_bits; /* The widest index of a table, at most 8. */
} join_sizes;

join_sizes bt_join_sizes_for(int n);

/* For n from 4 to BT_QUEENS_MAX_COUNT. */
bt_status bt_queens_count_by_join(int n, bt_shard shard, join_sizes sizes, bt_budget *budget,
                                  bt_queens_tally *tally);

#endif
