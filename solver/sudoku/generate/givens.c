/* Choosing the givens. A unique puzzle stays so without one of them exactly when no solution has
 * another value in that cell. */
#include <sys/param.h>

#include "sudoku/generate/draft.h"
#include "sudoku/kernel/classic.h"

/* So many trades in a row may bring no gain. The kernel makes them much sooner than a model. */
enum { TRADES_BY_KERNEL = 200, TRADES_BY_MODEL = 25 };

typedef struct digger {
    bt_draft *draft;
    const bt_model *model;
    uint8_t *cells;
    bool classic;
    uint32_t given[BT_HOUSE_LIMIT];  /* By house: the values. */
    uint32_t blanks[BT_HOUSE_LIMIT]; /* By house: the positions. */
} digger;

/* Removes a given, or puts it back. */
static void toggle(digger *self, int cell) {
    const bt_site *site = &self->model->sites[cell];
    uint8_t value = self->draft->made.solution[cell];
    self->cells[cell] ^= value;
    for (int i = 0; i < site->seats.count; i++) {
        self->given[site->seats.house[i]] ^= 1U << (value - 1);
        self->blanks[site->seats.house[i]] ^= 1U << site->seats.position[i];
    }
}

static uint32_t values_seen_by(const digger *self, int cell) {
    const bt_site *site = &self->model->sites[cell];
    uint32_t seen = 0;
    for (int i = 0; i < site->seats.count; i++)
        seen |= self->given[site->seats.house[i]];
    return seen;
}

/* Whether the givens make a blank cell a naked or hidden single, which saves a search. */
static bool is_single(const digger *self, int cell, uint32_t value_bit) {
    const bt_site *site = &self->model->sites[cell];
    if ((values_seen_by(self, cell) | value_bit) == bt_all_values(self->model->size))
        return true;
    for (int i = 0; i < site->seats.count; i++) {
        const uint16_t *cells = self->model->rules.houses[site->seats.house[i]].cells;
        uint32_t rivals = self->blanks[site->seats.house[i]] & ~(1U << site->seats.position[i]);
        while (rivals && values_seen_by(self, cells[__builtin_ctz(rivals)]) & value_bit)
            rivals &= rivals - 1;
        if (!rivals)
            return true;
    }
    return false;
}

/* A proof that takes many dead ends makes a puzzle too hard to keep, so it is not waited for. */
static uint64_t patience_for(const bt_draft *draft) {
    const bt_plan *plan = &draft->plan;
    if (plan->size > 9 || plan->ratings.ceiling <= bt_difficulty_ceiling(BT_HARD))
        return 0;
    return plan->row_count ? 4 : 1000; /* Under rules, a short proof is already a hard one. */
}

/* Whether a cell that has just been made blank provably keeps its value. */
static bool is_forced(const digger *self, int cell) {
    bt_draft *draft = self->draft;
    uint32_t value_bit = 1U << (draft->made.solution[cell] - 1);
    static const bt_sudoku_query any_solution = {.limit = 1};
    if (is_single(self, cell, value_bit))
        return true;
    bt_sudoku_result result;
    if (self->classic) {
        bt_classic_puzzle barred = {self->cells, cell, draft->made.solution[cell]};
        if (draft->status == BT_OK)
            draft->status = bt_classic_solve(&barred, &any_solution, draft->budget, &result);
        return draft->status == BT_OK && !result.count;
    }
    bt_search_pose(draft->search, &draft->made.puzzle, &any_solution);
    draft->search->candidates[cell] &= ~value_bit;
    return bt_draft_explore(draft, patience_for(draft), &result) && !result.count;
}

/* Removes a given together with its images, or none of them. */
static void try_removing(digger *self, int cell) {
    int removed[BT_MAX_IMAGES], count = 0;
    bool unique = true;
    for (; unique && self->cells[cell]; cell = bt_image_of(self->draft->recipe, cell)) {
        toggle(self, removed[count++] = cell);
        unique = is_forced(self, cell);
    }
    while (!unique && count)
        toggle(self, removed[--count]);
}

/* Tries each given in random order, and that of `last_cell` after the others. */
static void remove_givens(digger *self, int last_cell) {
    bt_draft *draft = self->draft;
    int order[BT_DRAFT_CELLS];
    bt_draft_shuffle(draft, order, draft->plan.cell_count);
    for (int i = 0; i < draft->plan.cell_count && draft->status == BT_OK; i++)
        if (order[i] != last_cell && bt_orbit_length(draft->recipe, order[i]))
            try_removing(self, order[i]);
    if (last_cell >= 0)
        try_removing(self, last_cell);
}

/* Adds a given and removes the others that it makes needless, again and again. A trade that ends
 * with more than before is taken back, so the puzzle wanders among its equals until it drops. */
static void trade_givens(digger *self) {
    bt_draft *draft = self->draft;
    int trades = self->classic ? TRADES_BY_KERNEL : TRADES_BY_MODEL;
    int count = bt_draft_count_givens(draft), trades_left = trades;
    while (count > draft->plan.clues.ceiling && trades_left-- && draft->status == BT_OK) {
        int added = bt_draft_below(draft, draft->plan.cell_count);
        while (!bt_orbit_length(draft->recipe, added))
            added = bt_image_of(draft->recipe, added);
        uint8_t before[BT_DRAFT_CELLS];
        memcpy(before, self->cells, sizeof before);
        for (int cell = added; !self->cells[cell]; cell = bt_image_of(draft->recipe, cell))
            toggle(self, cell);
        if (!before[added])
            remove_givens(self, added);
        int new_count = bt_draft_count_givens(draft);
        for (int cell = 0; new_count > count && cell < draft->plan.cell_count; cell++)
            if (self->cells[cell] != before[cell])
                toggle(self, cell);
        if (new_count < count) {
            count = new_count;
            trades_left = trades;
        }
    }
}

bool bt_draft_dig(bt_draft *draft) {
    const bt_model *model = draft->model;
    digger self = {.draft = draft, .model = model, .cells = draft->made.puzzle.cells};
    self.classic = bt_sudoku_is_classic(&draft->made.puzzle);
    memcpy(self.cells, draft->made.solution, (size_t)model->cell_count);
    for (int house = 0; house < model->house_count; house++)
        self.given[house] = bt_all_values(model->size);
    remove_givens(&self, -1);
    if (draft->recipe->has_max_clues)
        trade_givens(&self);
    return draft->status == BT_OK;
}

void bt_draft_give(bt_draft *draft, int cell) {
    for (uint8_t *cells = draft->made.puzzle.cells; !cells[cell];
         cell = bt_image_of(draft->recipe, cell))
        cells[cell] = draft->made.solution[cell];
}

void bt_draft_pad(bt_draft *draft, int aim, const uint8_t *preferred) {
    int order[BT_DRAFT_CELLS], count = bt_draft_count_givens(draft);
    int most = MIN(draft->plan.clues.ceiling, bt_recipe_most_clues(draft->recipe));
    bt_draft_shuffle(draft, order, draft->plan.cell_count);
    for (int is_picky = preferred != NULL; is_picky >= 0; is_picky--)
        for (int i = 0; i < draft->plan.cell_count && count < aim; i++) {
            int cell = order[i], length = bt_orbit_length(draft->recipe, cell);
            bool fits = length && !draft->made.puzzle.cells[cell] && count + length <= most;
            for (int turn = 0; is_picky && turn < length; turn++) {
                fits &= preferred[cell] != 0;
                cell = bt_image_of(draft->recipe, cell);
            }
            if (fits) {
                bt_draft_give(draft, cell);
                count += length;
            }
        }
}
