#include "sudoku/generate/draft.h"

#include <stdlib.h>

bt_draft *bt_draft_open(const bt_recipe *recipe) {
    bt_draft *draft = calloc(1, sizeof *draft);
    if (!draft)
        return NULL;
    draft->recipe = recipe;
    draft->ratings = bt_recipe_ratings(recipe);
    draft->model = bt_model_open();
    draft->search = bt_search_open(draft->model);
    draft->logic = bt_logic_new();
    if (draft->model && draft->search && draft->logic) {
        bt_logic_omit_nested(draft->logic,
                             !recipe->has_technique || recipe->technique <= BT_DYNAMIC_CHAINS);
        return draft;
    }
    bt_draft_close(draft, &(bt_budget){0});
    return NULL;
}

void bt_draft_close(bt_draft *draft, bt_budget *budget) {
    bt_search_close(draft->search, budget);
    bt_model_close(draft->model);
    bt_logic_free(draft->logic);
    free(draft);
}

bool bt_draft_spend(bt_draft *draft, uint64_t ticks) {
    if (draft->status == BT_OK && !bt_budget_spend(draft->budget, ticks))
        draft->status = BT_STOPPED;
    return draft->status == BT_OK;
}

bool bt_draft_build_model(bt_draft *draft) {
    const bt_sudoku *puzzle = &draft->made.puzzle;
    if (draft->status == BT_OK)
        draft->status = bt_model_build(draft->model, puzzle, draft->budget);
    draft->has_model = draft->status == BT_OK && !puzzle->has_regions && !puzzle->cage_count;
    return draft->status == BT_OK;
}

bool bt_draft_explore(bt_draft *draft, uint64_t patience, bt_sudoku_result *result) {
    draft->search->patience = patience;
    if (draft->status == BT_OK)
        draft->status = bt_search_explore(draft->search, draft->budget, result);
    return draft->status == BT_OK && !draft->search->gave_up;
}

void bt_draft_shuffle(bt_draft *draft, int *order, int count) {
    for (int last = 0; last < count; last++) {
        int other = bt_draft_below(draft, last + 1);
        order[last] = last;
        order[last] = order[other];
        order[other] = last;
    }
}
