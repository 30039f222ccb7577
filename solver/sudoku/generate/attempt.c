#include "sudoku/generate/attempt.h"

#include "core/verify.h"
#include "sudoku/kernel/classic.h"

enum { TICKS_PER_CELL = 40 };

/* The three boxes of a diagonal share no line, so they are filled at random and solved. New
 * names for the digits then hide the kernel's habit of trying low ones first. */
static bool fill_classic(bt_draft *draft) {
    uint8_t cells[81] = {0};
    int digits[9];
    for (int corner = 0; corner < 81; corner += 30) {
        bt_draft_shuffle(draft, digits, 9);
        for (int i = 0; i < 9; i++)
            cells[corner + i / 3 * 9 + i % 3] = (uint8_t)(digits[i] + 1);
    }
    bt_sudoku_result result;
    draft->status = bt_classic_solve(&(bt_classic_puzzle){.cells = cells},
                                     &(bt_sudoku_query){.limit = 1}, draft->budget, &result);
    if (draft->status != BT_OK || !result.count)
        return false;
    bt_draft_shuffle(draft, digits, 9);
    for (int cell = 0; cell < 81; cell++)
        draft->made.solution[cell] = (uint8_t)(digits[result.solution[cell] - 1] + 1);
    return true;
}

/* Random guesses fill a grid quickly or get lost, so a new attempt is better than patience. */
static bool fill(bt_draft *draft) {
    bt_sudoku *puzzle = &draft->made.puzzle;
    int cell_count = puzzle->size * puzzle->size;
    if (draft->recipe->variant == BT_VARIANT_JIGSAW)
        bt_draft_shape_regions(draft);
    if (!draft->has_model && !bt_draft_build_model(draft))
        return false;
    if (bt_sudoku_is_classic(puzzle))
        return fill_classic(draft);
    bt_search_pose(draft->search, puzzle, &(bt_sudoku_query){.limit = 1});
    draft->search->shuffle = &draft->random;
    bt_sudoku_result result;
    if (!bt_draft_explore(draft, 2 * (uint64_t)cell_count, &result) || !result.count)
        return false;
    memcpy(draft->made.solution, result.solution, (size_t)cell_count);
    return true;
}

static bt_status note_placement(void *context, bt_logic *logic, const bt_step *step) {
    (void)logic;
    if (step->value)
        ((uint8_t *)context)[step->cell] = (uint8_t)step->value;
    return BT_OK;
}

static int random_blank(bt_draft *draft, const uint8_t *cells) {
    int blanks[BT_DRAFT_CELLS] = {0}, count = 0;
    for (int cell = 0; cell < draft->recipe->size * draft->recipe->size; cell++) {
        blanks[count] = cell;
        count += !cells[cell];
    }
    return blanks[bt_draft_below(draft, count)];
}

/* Wherever the steps up to the ceiling get stuck, gives help at a cell that they have not filled.
 */
static bool ease(bt_draft *draft, bt_rating *rating) {
    const bt_sudoku *puzzle = &draft->made.puzzle;
    for (;;) {
        uint8_t reached[BT_DRAFT_CELLS];
        memcpy(reached, puzzle->cells, sizeof reached);
        draft->status =
            bt_logic_rate(draft->logic, puzzle, draft->ratings.ceiling,
                          &(bt_step_visitor){note_placement, reached}, draft->budget, rating);
        if (draft->status != BT_OK || rating->solved)
            return draft->status == BT_OK;
        int cell = random_blank(draft, reached);
        if (!puzzle->cage_count)
            bt_draft_give(draft, cell);
        else if (!bt_draft_cut(draft, cell))
            return false;
    }
}

static bool rate(bt_draft *draft) {
    const bt_recipe *recipe = draft->recipe;
    bt_rating rating;
    if (!ease(draft, &rating))
        return false;
    draft->made.rating = rating.rating;
    return rating.rating && rating.rating >= draft->ratings.floor &&
           (!recipe->has_technique || rating.hardest == recipe->technique);
}

/* Whether the solution keeps the givens and the rules. */
static bool is_solved(const bt_generated *made) {
    bt_sudoku filled = made->puzzle;
    for (int cell = 0; cell < filled.size * filled.size; cell++) {
        if (!made->solution[cell] ||
            (filled.cells[cell] && filled.cells[cell] != made->solution[cell]))
            return false;
        filled.cells[cell] = made->solution[cell];
    }
    bt_sudoku_result result;
    bt_sudoku_solve(&filled, &(bt_sudoku_query){.limit = 1}, &(bt_budget){0}, &result);
    return result.count == 1;
}

bool bt_draft_attempt(bt_draft *draft) {
    const bt_recipe *recipe = draft->recipe;
    bt_generated *made = &draft->made;
    int cell_count = recipe->size * recipe->size;
    bt_recipe_blank(recipe, &made->puzzle);
    if (!bt_draft_spend(draft, TICKS_PER_CELL * (uint64_t)cell_count) || !fill(draft))
        return false;
    if (!(recipe->variant == BT_VARIANT_KILLER ? bt_draft_lay_cages(draft) : bt_draft_dig(draft)))
        return false;
    if (!recipe->unrated && !rate(draft))
        return false;
    made->clues = 0;
    for (int cell = 0; cell < cell_count; cell++)
        made->clues += made->puzzle.cells[cell] != 0;
    BT_VERIFY(is_solved(made));
    return true;
}
