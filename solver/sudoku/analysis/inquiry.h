/* One analysis under way. Its findings are all answers to "is there a solution with these clues?",
 * so they do not depend on which solutions an engine or a thread happens to find. */
#ifndef BT_SUDOKU_ANALYSIS_INQUIRY_H
#define BT_SUDOKU_ANALYSIS_INQUIRY_H

#include "backtrack/sudoku_analysis.h"
#include "sudoku/analysis/prober.h"

typedef struct bt_inquiry {
    const bt_sudoku *puzzle;
    int cell_count;
    bt_budget *budget;
    bt_sudoku_analysis *found;
    bt_prober prober; /* The calling thread's. */
} bt_inquiry;

/* One of several turns that may run at once, each with a prober and a budget of its own. */
typedef bt_status bt_turn(void *context, int index, bt_prober *prober, bt_budget *budget);

/* Takes the turns below `count`: on this thread while they prove cheap, and then on all. */
bt_status bt_inquiry_each(bt_inquiry *inquiry, int count, bt_turn *turn, void *context);

/* Marks a part as finished if `status` is BT_OK, and returns that status. */
static inline bt_status bt_inquiry_finish(bt_inquiry *inquiry, unsigned part, bt_status status) {
    inquiry->found->finished |= status == BT_OK ? part : 0;
    return status;
}

/* Finds the verdict and the true candidates. */
bt_status bt_survey_solutions(bt_inquiry *inquiry);

/* Each adds the findings for one verdict. */
bt_status bt_suggest_givens(bt_inquiry *inquiry);
bt_status bt_find_redundancy(bt_inquiry *inquiry);
bt_status bt_find_contradiction(bt_inquiry *inquiry);

#endif
