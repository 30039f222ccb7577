/* What a Sudoku lacks, what it has to spare, or why it has no solution. See docs/analysis.md.
 *
 * The clues that are examined are the givens and the `rules`. Regions, `diagonal`, cages and
 * candidates count as part of the grid, and always stay. Findings are the same on every machine and
 * at every thread count.
 */
#ifndef BACKTRACK_SUDOKU_ANALYSIS_H
#define BACKTRACK_SUDOKU_ANALYSIS_H

#include "backtrack/sudoku_rules.h"

/* The parts of an analysis, as bits. Those of one verdict are worked out in this order. */
enum {
    BT_FOUND_VERDICT = 1 << 0,
    BT_FOUND_CANDIDATES = 1 << 1,
    BT_FOUND_SUGGESTED_GIVENS = 1 << 2,
    BT_FOUND_REDUNDANT_GIVENS = 1 << 3,
    BT_FOUND_REDUNDANT_RULES = 1 << 4,
    BT_FOUND_MINIMAL_PUZZLE = 1 << 5,
    BT_FOUND_SUSPECTS = 1 << 6,
    BT_FOUND_CORE = 1 << 7,
};

/* Arrays go by cell, or by index in `rules`. */
typedef struct bt_sudoku_analysis {
    /* A part that is `begun` and not `finished` is true as far as it goes: candidates, redundant
     * clues and suspects may be missing, and the other parts may have clues to spare. */
    unsigned begun, finished;
    bt_sudoku_verdict verdict;
    const char *engine;                    /* The one that gave the verdict. */
    uint8_t solution[BT_SUDOKU_MAX_CELLS]; /* The first, unless it is unsolvable. */

    /* Multiple. */
    uint32_t candidates[BT_SUDOKU_MAX_CELLS]; /* The values that a cell has in some solution. */
    uint8_t suggested_givens[BT_SUDOKU_MAX_CELLS]; /* They leave only `solution`; none can go. */

    /* Unique. A clue is redundant if the puzzle without it has the same one solution. */
    bool redundant_givens[BT_SUDOKU_MAX_CELLS], redundant_rules[BT_MAX_RULES];
    uint8_t minimal_puzzle[BT_SUDOKU_MAX_CELLS]; /* Givens were removed until none could go. */

    /* Unsolvable. The core has no solution, and has one without any of its clues. A rule leaves
     * with the marks that lift it, so `non_consecutive` in a core keeps all its dots there. */
    bool core_givens[BT_SUDOKU_MAX_CELLS], core_rules[BT_MAX_RULES];
    bool suspects[BT_SUDOKU_MAX_CELLS]; /* The givens whose removal alone gives a solution. */
} bt_sudoku_analysis;

/* Givens may clash. Returns BT_STOPPED when the budget ends first, with what is proved so far. */
bt_status bt_sudoku_analyse(const bt_sudoku *puzzle, bt_budget *budget,
                            bt_sudoku_analysis *analysis);

/* Only the values that each cell has in some solution, whatever the verdict. After BT_STOPPED they
 * are those found so far. */
bt_status bt_sudoku_true_candidates(const bt_sudoku *puzzle, bt_budget *budget,
                                    uint32_t candidates[BT_SUDOKU_MAX_CELLS]);

#endif
