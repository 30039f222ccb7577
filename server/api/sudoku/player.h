/* The solution against which a player's entries and pencil marks are judged. */
#ifndef API_SUDOKU_PLAYER_H
#define API_SUDOKU_PLAYER_H

#include "api/sudoku/input.h"

typedef struct api_judgement {
    bt_sudoku_result result;
    bool marks_are_rules; /* The puzzle has one solution only with its `candidates`. */
    int mistake_count;
    int mistakes[BT_SUDOKU_MAX_CELLS]; /* Wrong entries, and marks that lack the right value. */
} api_judgement;

/* Finds the one solution and the mistakes, or records a problem as api_solve_uniquely does. The
 * option `candidates` is the player's, and may be wrong, unless the puzzle needs it to be unique.
 */
bool api_judge_player(api_call *call, const api_sudoku *sudoku, api_judgement *judgement);

#endif
