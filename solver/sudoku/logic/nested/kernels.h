/* The kernels of nest.h that are called from outside. Each is compiled once for each instruction
 * set, and all builds give the same results for the same ticks. */
#ifndef BT_LOGIC_NESTED_KERNELS_H
#define BT_LOGIC_NESTED_KERNELS_H

#include "sudoku/logic/nested/nest.h"

#define KERNEL(nest, name) BT_KERNEL_FOR((nest)->logic->budget->isa, name)

/* Fills the findings of the graph's own position, shortest first. Returns whether it has any. */
typedef bool bt_search_kernel(bt_nest *nest, int level);
BT_KERNEL_DECLARE(bt_search_kernel, bt_search);

/* Finds just one refutation, of a length up to `longest`. Each call goes on where the last ended.
 */
typedef bool bt_search_first_kernel(bt_nest *nest, int level, int longest);
BT_KERNEL_DECLARE(bt_search_first_kernel, bt_search_first);

/* Starts from the base's position with one assumption. */
typedef void bt_start_kernel(bt_nest *nest, bt_branch *branch, int assumption, int level,
                             bool measures);
BT_KERNEL_DECLARE(bt_start_kernel, bt_branch_start);

/* Follows singles until they stall. Returns false at a contradiction, or if the work has run out.
 */
typedef bool bt_singles_kernel(bt_nest *nest, bt_branch *branch);
BT_KERNEL_DECLARE(bt_singles_kernel, bt_branch_singles);

/* At a stall, turns off what the first inner rule up to `level` gives. Returns whether any did. */
typedef bool bt_round_kernel(bt_nest *nest, bt_branch *branch, int level);
BT_KERNEL_DECLARE(bt_round_kernel, bt_branch_round);

/* Takes singles and rounds in turn, to a contradiction or until nothing more follows. */
typedef void bt_follow_kernel(bt_nest *nest, bt_branch *branch, int level);
BT_KERNEL_DECLARE(bt_follow_kernel, bt_branch_follow);

/* The length of the contradiction that has ended a measured branch. Stores what it rests on. */
typedef int bt_refutation_kernel(const bt_nest *nest, const bt_branch *branch, bt_block *ancestors);
BT_KERNEL_DECLARE(bt_refutation_kernel, bt_branch_refutation);

/* Lists the static chain of a stalled branch from one candidate's on to another's off, as the round
 * measured it. Returns the number of its statements, which is below FAR. */
typedef int bt_trace_kernel(bt_nest *nest, bt_branch *branch, int start, int victim,
                            bt_statement *statements);
BT_KERNEL_DECLARE(bt_trace_kernel, bt_trace_static_chain);

#endif
