/* Hints for a level: a bt_queens_board with regions and one solution.
 *
 * Squares are numbered in reading order: row * n + column.
 */
#ifndef BACKTRACK_QUEENS_LOGIC_H
#define BACKTRACK_QUEENS_LOGIC_H

#include "backtrack/queens.h"
#include "backtrack/views.h"

/* Easiest first. A "house" is a row, a column or a region. */
typedef enum bt_queens_technique {
    BT_QUEENS_NEIGHBOURS, /* The squares that touch a queen. */
    BT_QUEENS_LAST_PLACE, /* A house has only as many free squares as it needs queens. */
    BT_QUEENS_FULL_HOUSE, /* The rest of the houses that have their queens. */
    BT_QUEENS_WIPE_OUT,   /* A queen on the square would leave a house too few squares. */
    BT_QUEENS_CONFINED,   /* Some regions lie within as many lines, or the reverse. */
    BT_QUEENS_TILING,     /* As many 2×2 blocks as it needs queens cover a house, or two lines. */
    BT_QUEENS_WHAT_IF,    /* A queen on the square would force a few others, and then a dead end. */
    BT_QUEENS_TRIAL,      /* None of these applies, so a queen is taken from the solution. */
    BT_QUEENS_TECHNIQUE_COUNT,
} bt_queens_technique;

/* Of a step. docs/levels.md says where each technique stands, which depends on the stars. */
typedef enum bt_queens_difficulty {
    BT_QUEENS_EASY,
    BT_QUEENS_MEDIUM,
    BT_QUEENS_HARD,
    BT_QUEENS_DIABOLICAL,
    BT_QUEENS_DIFFICULTY_COUNT,
} bt_queens_difficulty;

/* Such as "last_place" and "easy". */
const char *bt_queens_technique_name(bt_queens_technique technique);
const char *bt_queens_difficulty_name(bt_queens_difficulty difficulty);

/* A step either places queens or rules squares out. Its pointers last for one visit. */
typedef struct bt_queens_step {
    bt_queens_technique technique;
    bt_queens_difficulty difficulty;
    bool places;
    int square_count;
    const int *squares;
    const char *nudge; /* Where to look, without the conclusion. */
    const char *explanation;
    int view_count;
    const bt_view *views;
} bt_queens_step;

/* Any status but BT_OK ends the call. */
typedef bt_status (*bt_queens_step_visitor)(void *context, const bt_queens_step *step);

/* Takes the easiest step until one places a queen, and visits that one after those it rests on.
 * A board that has all its queens has no step. The board has regions and at most
 * BT_QUEENS_MAX_LEVEL rows, and `solution` is its only one. */
bt_status bt_queens_hint(const bt_queens_board *board, const int *solution, bt_budget *budget,
                         bt_queens_step_visitor visit, void *context);

#endif
