#include "sudoku/analysis/inquiry.h"

#include <stdlib.h>
#include <string.h>

#include "backtrack/parallel.h"

enum { TICKS_WORTH_THREADS = 200000 };

typedef struct {
    bt_turn *turn;
    void *context;
    int first;
    bt_prober *probers; /* By worker. */
} shared_turns;

static bt_status take_turn(void *context, size_t index, int worker, bt_budget *budget) {
    const shared_turns *turns = context;
    return turns->turn(turns->context, turns->first + (int)index, &turns->probers[worker], budget);
}

bt_status bt_inquiry_each(bt_inquiry *inquiry, int count, bt_turn *turn, void *context) {
    bt_budget *budget = inquiry->budget;
    int width = bt_parallel_width(budget), first = 0;
    bt_status status = BT_OK;
    for (uint64_t start = budget->work;
         first < count && (width == 1 || budget->work - start < TICKS_WORTH_THREADS); first++)
        if ((status = turn(context, first, &inquiry->prober, budget)) != BT_OK)
            return status;
    if (first == count)
        return BT_OK;

    bt_prober *probers = calloc((size_t)width, sizeof *probers);
    if (!probers)
        return BT_NO_MEMORY;
    probers[0] = inquiry->prober;
    for (int worker = 1; worker < width; worker++)
        probers[worker].puzzle = inquiry->puzzle;
    status = bt_parallel_for(budget, (size_t)(count - first), take_turn,
                             &(shared_turns){turn, context, first, probers});
    inquiry->prober = probers[0];
    for (int worker = 1; worker < width; worker++)
        bt_prober_reset(&probers[worker], budget);
    free(probers);
    return status;
}

static bt_status follow_verdict(bt_inquiry *inquiry) {
    switch (inquiry->found->verdict) {
    case BT_SUDOKU_UNSOLVABLE:
        return bt_find_contradiction(inquiry);
    case BT_SUDOKU_UNIQUE:
        return bt_find_redundancy(inquiry);
    default:
        return bt_suggest_givens(inquiry);
    }
}

static bt_status inquire(const bt_sudoku *puzzle, bool in_full, bt_budget *budget,
                         bt_sudoku_analysis *analysis) {
    *analysis = (bt_sudoku_analysis){.engine = "general"};
    if (!bt_sudoku_is_well_formed(puzzle))
        return BT_INVALID;
    bt_inquiry inquiry = {
        puzzle, puzzle->size * puzzle->size, budget, analysis, {.puzzle = puzzle}};
    bt_status status = bt_survey_solutions(&inquiry);
    if (status == BT_OK && in_full)
        status = follow_verdict(&inquiry);
    bt_prober_reset(&inquiry.prober, budget);
    return status;
}

bt_status bt_sudoku_analyse(const bt_sudoku *puzzle, bt_budget *budget,
                            bt_sudoku_analysis *analysis) {
    return inquire(puzzle, true, budget, analysis);
}

bt_status bt_sudoku_true_candidates(const bt_sudoku *puzzle, bt_budget *budget,
                                    uint32_t candidates[BT_SUDOKU_MAX_CELLS]) {
    bt_sudoku_analysis analysis;
    bt_status status = inquire(puzzle, false, budget, &analysis);
    memcpy(candidates, analysis.candidates, sizeof analysis.candidates);
    return status;
}
