/* Rating a draft, and finding the position at which its hardest step is next. */
#include "sudoku/generate/draft.h"
#include "sudoku/logic/techniques.h"

/* Follows a walk through the puzzle. */
typedef struct watcher {
    int cell_count;
    uint8_t values[BT_DRAFT_CELLS];
    int highest;
    bt_technique hardest;
    /* Each gets the position before the hardest step so far. The second may be NULL. */
    uint8_t *values_before;
    uint32_t *candidates_before;
} watcher;

static void start_watching(watcher *self, const bt_draft *draft, uint8_t *values,
                           uint32_t *candidates) {
    self->cell_count = draft->plan.cell_count;
    self->highest = 0;
    self->hardest = BT_TRIAL;
    self->values_before = values;
    self->candidates_before = candidates;
    memcpy(self->values, draft->made.puzzle.cells, sizeof self->values);
}

static bt_status watch(void *context, bt_logic *logic, const bt_step *step) {
    watcher *self = context;
    if (step->rating > self->highest) {
        self->highest = step->rating;
        self->hardest = step->technique;
        memcpy(self->values_before, self->values, sizeof self->values);
        for (int cell = 0; self->candidates_before && cell < self->cell_count; cell++)
            self->candidates_before[cell] = self->values[cell] ? 1U << (self->values[cell] - 1)
                                                               : bt_logic_candidates(logic, cell);
    }
    if (step->value)
        self->values[step->cell] = (uint8_t)step->value;
    return BT_OK;
}

static bool rate(bt_draft *draft, const bt_sudoku *puzzle, watcher *seen, bt_rating *rating) {
    if (draft->status == BT_OK)
        draft->status =
            bt_logic_rate(draft->logic, puzzle, draft->plan.ratings.ceiling,
                          seen ? &(bt_step_visitor){watch, seen} : NULL, draft->budget, rating);
    return draft->status == BT_OK;
}

bool bt_draft_rate(bt_draft *draft, bt_rating *rating, uint8_t *reached) {
    watcher seen;
    start_watching(&seen, draft, reached, NULL);
    if (!rate(draft, &draft->made.puzzle, &seen, rating))
        return false;
    if (!rating->solved || !rating->rating)
        memcpy(reached, seen.values, sizeof seen.values);
    return true;
}

static bool is_for_hints_only(const bt_recipe *recipe) {
    return recipe->has_technique && bt_technique_about(recipe->technique)->is_for_hints_only;
}

bool bt_draft_is_wanted(const bt_draft *draft, const bt_rating *rating) {
    const bt_recipe *recipe = draft->recipe;
    return rating->solved && rating->rating && rating->rating >= draft->plan.ratings.floor &&
           (!recipe->has_technique || is_for_hints_only(recipe) ||
            rating->hardest == recipe->technique);
}

/* Takes the steps that hints choose from, and gives up at one that the technique cannot match. */
static bool follow_hints(bt_draft *draft, watcher *seen) {
    bt_logic *logic = draft->logic;
    int highest = bt_technique_about(draft->recipe->technique)->highest;
    draft->status = bt_logic_start(logic, &draft->made.puzzle, draft->budget);
    while (draft->status == BT_OK && logic->open_count) {
        draft->status = bt_next_for_hint(logic, draft->budget);
        if (draft->status != BT_OK || !has_step(logic) || logic->step.rating > highest)
            return false;
        watch(seen, logic, &logic->step);
        bt_logic_apply(logic);
    }
    return draft->status == BT_OK;
}

/* Looks for the technique by name wherever a rating goes beyond the basic steps. */
static bool find_shadowed(bt_draft *draft, watcher *seen) {
    bt_logic *logic = draft->logic;
    bt_step_query query = {true, draft->recipe->technique, 1};
    int basic = bt_technique_about(BT_SKYSCRAPER)->lowest - 1;
    draft->status = bt_logic_start(logic, &draft->made.puzzle, draft->budget);
    while (draft->status == BT_OK && logic->open_count) {
        const bt_step *step = NULL;
        draft->status = bt_logic_next(logic, basic, draft->budget, &step);
        if (!step && draft->status == BT_OK)
            draft->status =
                bt_logic_list(logic, &query, &(bt_step_visitor){watch, seen}, draft->budget);
        if (!step && !seen->highest && draft->status == BT_OK)
            draft->status = bt_logic_next(logic, draft->plan.ratings.ceiling, draft->budget, &step);
        if (!step)
            break;
        if (step->value)
            seen->values[step->cell] = (uint8_t)step->value;
        bt_logic_apply(logic);
    }
    return draft->status == BT_OK;
}

static bt_status note_first(void *context, bt_logic *logic, const bt_step *step) {
    (void)logic;
    bt_technique *first = context;
    *first = *first == BT_TECHNIQUE_COUNT ? step->technique : *first;
    return BT_OK;
}

/* From plain chains up, hints nearly always find a pattern with a name to take instead. */
static bool stands_in_for(bt_technique hinted, bt_technique wanted) {
    return hinted > BT_TRIAL && hinted < BT_TECHNIQUE_COUNT && wanted >= BT_CYCLE &&
           wanted <= BT_ALIGNED_TRIPLE;
}

/* A hint leaves out a step that the next value does not rest on, so this asks for one. */
static bool is_next_hint(bt_draft *draft) {
    const bt_generated *made = &draft->made;
    bt_technique first = BT_TECHNIQUE_COUNT;
    draft->status = bt_logic_start(draft->logic, &made->puzzle, draft->budget);
    if (draft->status != BT_OK)
        return false;
    bt_logic_enter(draft->logic, made->entries, made->candidates);
    draft->status = bt_logic_hint(draft->logic, made->solution,
                                  &(bt_step_visitor){note_first, &first}, draft->budget);
    bt_technique wanted = draft->recipe->technique;
    return draft->status == BT_OK && (first == wanted || stands_in_for(first, wanted));
}

/* Whoever rates the puzzle together with its candidates must get the same. */
static bool keeps_its_rating(bt_draft *draft) {
    bt_sudoku marked = draft->made.puzzle;
    marked.has_candidates = true;
    memcpy(marked.candidates, draft->made.candidates, sizeof draft->made.candidates);
    bt_rating rating;
    return rate(draft, &marked, NULL, &rating) && rating.solved &&
           rating.rating == draft->made.rating;
}

bool bt_draft_find_technique(bt_draft *draft) {
    const bt_recipe *recipe = draft->recipe;
    bt_generated *made = &draft->made;
    made->has_position = recipe->practice;
    if (!recipe->practice && !is_for_hints_only(recipe))
        return true;
    watcher seen;
    bt_rating rating;
    start_watching(&seen, draft, made->entries, made->candidates);
    bool is_shadowed = bt_is_shadowed(recipe->technique);
    bool is_walked = is_shadowed                 ? find_shadowed(draft, &seen)
                     : is_for_hints_only(recipe) ? follow_hints(draft, &seen)
                                                 : rate(draft, &made->puzzle, &seen, &rating);
    if (!is_walked || seen.hardest != recipe->technique)
        return false;
    for (int cell = 0; cell < draft->plan.cell_count; cell++)
        made->entries[cell] = made->puzzle.cells[cell] ? 0 : made->entries[cell];
    return (is_shadowed || is_next_hint(draft)) && (!recipe->practice || keeps_its_rating(draft));
}
