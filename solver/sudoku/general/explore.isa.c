/* The depth-first search. Each node guesses one option of one group, and then goes on without it.
 * It branches where options are few and contradictions have lately been frequent. */
#include "sudoku/general/board_sums.h"

/* An early wrong guess is costly on a large grid. So until it has a solution, which it could find
 * twice, the search starts again now and then with the weights that it has learnt. */
enum { FIRST_RESTART = 100 };

typedef struct explorer {
    bt_search *search;
    board state;
    int state_length;
    float bump;
    float weights[BT_MAX_GROUPS + BT_WIDEST_VECTOR];
} explorer;

/* Cheap rules first. Sums wait in 64 queues, by index % 64, which take turns.
 * Returns false on a contradiction. */
static bool propagate(board *state) {
    const bt_model *model = state->model;
    int queue = 0;
    while (place_singles(state)) {
        if (state->stale_sums) {
            uint64_t later = state->stale_sums >> queue << queue;
            queue = __builtin_ctzll(later ? later : state->stale_sums);
            state->stale_sums ^= 1ULL << queue;
            for (int i = queue; i < model->sum_count; i += 64)
                if (!place_singles(state) || !revise_sum(state, i))
                    return false;
        } else if (state->stale_values) {
            int value = lowest_bit(state->stale_values);
            state->stale_values ^= 1U << value;
            lock_candidates(state, value);
        } else {
            return true;
        }
    }
    return false;
}

/* Builds the root. Returns false if two cells of a house have the same single candidate. */
static bool set_up(board *state, const uint32_t *candidates) {
    const bt_model *model = state->model;
    uint32_t used[BT_MAX_HOUSES] = {0}, clashes = 0, *groups = state->groups;
    memset(groups, 0, (size_t)bt_state_length(model) * sizeof *groups);
    for (int cell = 0; cell < model->cell_count; cell++) {
        const bt_site *site = &model->sites[cell];
        uint32_t single = several_bits(candidates[cell]) ? 0 : candidates[cell];
        for (int i = 0; i < site->house_count; i++) {
            clashes |= used[site->house[i]] & single;
            used[site->house[i]] |= single;
        }
    }
    for (int cell = 0; cell < model->cell_count; cell++) {
        const bt_site *site = &model->sites[cell];
        uint32_t values = candidates[cell], mark = values && !several_bits(values) ? SETTLED : 0;
        for (int i = 0; !mark && i < site->house_count; i++)
            values &= ~used[site->house[i]];
        groups[cell] = values | mark;
        for (; values; values &= values - 1)
            for (int i = 0; i < site->house_count; i++)
                groups[bt_group_of(model, site->house[i], lowest_bit(values))] |=
                    1U << site->position[i] | mark;
    }
    state->single_count = 0;
    for (int i = 0; i < model->sum_count; i++)
        if (model->sums[i].combination_count > 0)
            groups[model->first_sum_group + i] = (1U << model->sums[i].combination_count) - 1;
    for (int group = 0; group < model->first_sum_group; group++) {
        state->singles[state->single_count] = (uint16_t)group;
        state->single_count += !several_bits(groups[group]);
    }
    state->stale_sums = model->sum_count < 64 ? (1ULL << model->sum_count) - 1 : ~0ULL;
    state->stale_values = bt_all_values(model->size);
    memset(state->stale_houses, 0xFF, sizeof state->stale_houses);
    state->ticks = 6 * (uint64_t)model->first_sum_group;
    return !clashes;
}

/* Adds weight where a contradiction arose. Each one counts a little more than the last. */
static void blame(explorer *self) {
    const board *state = &self->state;
    const bt_model *model = state->model;
    self->weights[state->failed_group] += self->bump;
    if (state->failed_group >= model->first_sum_group) {
        const bt_sum *sum = &model->sums[state->failed_group - model->first_sum_group];
        float share = self->bump / (float)sum->length;
        for (int i = 0; i < sum->length; i++) {
            int cage = model->sites[sum->cells[i]].cage;
            self->weights[sum->cells[i]] += share;
            if (cage >= 0)
                self->weights[model->first_sum_group + cage] += share;
        }
    } else if (!model->cage_count) {
        float share = self->bump / (float)state->single_count;
        for (int i = 0; i < state->single_count; i++)
            self->weights[state->singles[i]] += share;
    }
    self->bump *= 1.001F;
    if (self->bump > 1e20F) {
        for (int group = 0; group < self->state_length; group++)
            self->weights[group] = self->weights[group] * 1e-15F + 1;
        self->bump *= 1e-15F;
    }
}

/* The open group with the highest weight / (options - 1)², or -1. Positive floats order as their
 * bits do, so a score with its lowest bits replaced by the index is one integer to maximise. */
static int pick_group(explorer *self) {
    enum { INDEX_MASK = 4095 };
    _Static_assert(BT_MAX_GROUPS + BT_WIDEST_VECTOR <= INDEX_MASK, "an index must fit");
    lanes best = {0}, index = {0};
    for (int lane = 0; lane < LANES; lane++)
        index[lane] = INDEX_MASK - lane;
    for (int group = 0; group < self->state_length; group += LANES, index -= LANES) {
        lanes options = load_lanes(self->state.groups + group);
        lanes rivals = count_lanes(options & (int32_t)~SETTLED) - 1;
        float_lanes spread = __builtin_convertvector(rivals, float_lanes);
        float_lanes score = (float_lanes)load_lanes(self->weights + group) / (spread * spread);
        best = max_lanes(best, (((lanes)score & ~INDEX_MASK) | index) & (rivals > 0));
    }
    int32_t top = 0;
    for (int lane = 0; lane < LANES; lane++)
        top = best[lane] > top ? best[lane] : top;
    self->state.ticks += (uint64_t)self->state_length / 3;
    return top ? INDEX_MASK - (top & INDEX_MASK) : -1;
}

static bt_guess pick_option(explorer *self, int group) {
    uint32_t options = self->state.groups[group];
    bt_random *shuffle = self->search->shuffle;
    uint32_t skip = shuffle ? bt_random_below(shuffle, (uint32_t)bit_count(options)) : 0;
    for (; skip; skip--)
        options &= options - 1;
    return (bt_guess){(uint16_t)group, (uint8_t)lowest_bit(options), true};
}

/* Makes room for a state after the current one. */
static bt_status make_room(explorer *self, size_t offset, bt_budget *budget) {
    bt_status status = bt_search_grow(
        self->search, offset + 2 * (size_t)self->state_length + BT_WIDEST_VECTOR, budget);
    self->state.groups = self->search->states + offset;
    return status;
}

/* Copies the state to the next depth, and takes the option there. */
static void guess(explorer *self, bt_guess choice) {
    board *state = &self->state;
    size_t words = (size_t)self->state_length;
    state->groups = memcpy(state->groups + words, state->groups, words * sizeof(uint32_t));
    self->search->path[self->search->path_length++] = choice;
    if (choice.group >= state->model->first_sum_group) {
        keep_combinations(state, choice.group - state->model->first_sum_group, 1U << choice.option);
    } else {
        bt_placement guessed = bt_placement_of(state->model, choice.group, choice.option);
        place(state, guessed.cell, guessed.value);
    }
}

/* Closes the latest open guess and rules it out. Returns false when there is none. */
static bool retreat(explorer *self) {
    bt_search *search = self->search;
    while (search->path_length && !search->path[search->path_length - 1].open)
        search->path_length--;
    if (!search->path_length)
        return false;
    bt_guess *choice = &search->path[search->path_length - 1];
    choice->open = false;
    self->state.groups -= self->state_length;
    forget_pending(&self->state);
    if (choice->group >= search->model.first_sum_group) {
        keep_combinations(&self->state, choice->group - search->model.first_sum_group,
                          ~(1U << choice->option));
    } else {
        bt_placement refuted = bt_placement_of(&search->model, choice->group, choice->option);
        eliminate(&self->state, refuted.cell, refuted.value);
    }
    return true;
}

static bool report(const explorer *self, bt_sudoku_result *result) {
    uint8_t solution[BT_SUDOKU_MAX_CELLS];
    for (int cell = 0; cell < self->state.model->cell_count; cell++)
        solution[cell] = (uint8_t)(lowest_bit(self->state.groups[cell]) + 1);
    return bt_search_report(self->search, solution, result);
}

/* Leaves the root's candidates for the hand-over. */
static void give_up(bt_search *search) {
    search->gave_up = true;
    for (int cell = 0; cell < search->model.cell_count; cell++)
        search->candidates[cell] = search->states[cell] & ~SETTLED;
}

static bt_status explore(explorer *self, bt_budget *budget, bt_sudoku_result *result) {
    uint64_t dead_ends = 0, next_restart = self->state.model->size > 9 ? FIRST_RESTART : UINT64_MAX;
    while (!result->complete) {
        bool consistent = propagate(&self->state);
        int group = consistent ? pick_group(self) : -1;
        if (!bt_budget_spend(budget, self->state.ticks))
            return BT_STOPPED;
        self->state.ticks = 0;
        budget->stats.nodes++;
        if (!consistent) {
            budget->stats.backtracks++;
            dead_ends++;
            blame(self);
            result->complete = !retreat(self);
        } else if (group < 0) {
            if (!report(self, result))
                break;
            dead_ends = 0;
            result->complete = !retreat(self);
        } else if (dead_ends >= self->search->patience) {
            give_up(self->search);
            break;
        } else if (!result->count && dead_ends >= next_restart) {
            next_restart += FIRST_RESTART + next_restart / 4;
            self->search->path_length = 0;
            self->state.groups = self->search->states;
        } else {
            bt_status status =
                make_room(self, (size_t)(self->state.groups - self->search->states), budget);
            if (status != BT_OK)
                return status;
            budget->stats.guesses++;
            guess(self, pick_option(self, group));
        }
    }
    return BT_OK;
}

bt_status BT_KERNEL(bt_explore)(bt_search *search, bt_budget *budget, bt_sudoku_result *result) {
    explorer self; /* Large, and set only as far as the puzzle needs. */
    self.search = search;
    self.state.model = &search->model;
    self.state_length = bt_state_length(&search->model);
    self.bump = 1;
    for (int group = 0; group < self.state_length; group++)
        self.weights[group] = 1;
    search->gave_up = false;
    search->path_length = 0;
    result->count = 0;
    result->complete = false;
    result->engine = "general";
    bt_status status = make_room(&self, 0, budget);
    if (status != BT_OK)
        return status;
    if (!set_up(&self.state, search->candidates)) {
        budget->stats.nodes++;
        budget->stats.backtracks++;
        result->complete = true;
    }
    return explore(&self, budget, result);
}
