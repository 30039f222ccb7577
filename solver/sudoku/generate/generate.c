/* Attempts are numbered, and each draws on its own random stream. The puzzles of a recipe are its
 * first attempts that fit, whichever threads made them. */
#include <stdlib.h>

#include "backtrack/parallel.h"
#include "sudoku/generate/draft.h"

enum { BYTES_PER_WORKER = 2 << 20, TICKS_PER_WORKER = 50000 };

/* A puzzle that waits for its turn. Three arrays by cell follow: the givens, the solution, and the
 * region or cage. */
typedef struct record {
    uint64_t attempt;
    int rating;
    uint8_t arrays[];
} record;

typedef struct job {
    const bt_recipe *recipe;
    size_t cell_count, record_size;
    uint64_t first_attempt; /* Of the running loop. */
    bt_draft **drafts;      /* By worker. */
    char *records;          /* Room for the count, and for what each worker finishes beyond it. */
    atomic_size_t found;
    _Atomic uint64_t attempts;
    _Atomic bt_status failure;
} job;

static record *record_at(const job *self, size_t index) {
    return (record *)(self->records + index * self->record_size);
}

static void pack(const job *self, const bt_generated *made, record *packed) {
    const bt_sudoku *puzzle = &made->puzzle;
    uint8_t *parts = packed->arrays + 2 * self->cell_count;
    packed->rating = made->rating;
    memcpy(packed->arrays, puzzle->cells, self->cell_count);
    memcpy(packed->arrays + self->cell_count, made->solution, self->cell_count);
    for (size_t cell = 0; cell < self->cell_count; cell++)
        parts[cell] = puzzle->cage_count ? (uint8_t)puzzle->cage_of[cell] : puzzle->regions[cell];
}

static void unpack(const job *self, const record *packed, bt_generated *made) {
    bt_sudoku *puzzle = &made->puzzle;
    const uint8_t *parts = packed->arrays + 2 * self->cell_count;
    bt_recipe_blank(self->recipe, puzzle);
    memcpy(puzzle->cells, packed->arrays, self->cell_count);
    memcpy(made->solution, packed->arrays + self->cell_count, self->cell_count);
    made->rating = packed->rating;
    made->clues = 0;
    for (size_t cell = 0; cell < self->cell_count; cell++)
        made->clues += puzzle->cells[cell] != 0;
    puzzle->has_regions = self->recipe->variant == BT_VARIANT_JIGSAW;
    memcpy(puzzle->regions, parts, self->cell_count);
    if (self->recipe->variant != BT_VARIANT_KILLER)
        return;
    memset(puzzle->cage_sums, 0, sizeof puzzle->cage_sums);
    for (size_t cell = 0; cell < self->cell_count; cell++) {
        puzzle->cage_of[cell] = parts[cell];
        puzzle->cage_count += !puzzle->cage_sums[parts[cell]];
        puzzle->cage_sums[parts[cell]] += made->solution[cell];
    }
}

static bt_status fail(job *self, bt_status status) {
    self->failure = status;
    return status;
}

/* A turn that has been started is always finished, so the attempts made have no gap among them.
 * The status that it returns only ends the loop; what went wrong, if anything, is in `failure`. */
static bt_status attempt(void *context, size_t index, int worker, bt_budget *budget) {
    job *self = context;
    bt_draft **draft = &self->drafts[worker];
    if (!*draft && !bt_budget_spend(budget, TICKS_PER_WORKER))
        return fail(self, BT_STOPPED);
    if (!*draft)
        *draft = bt_draft_open(self->recipe);
    if (!*draft)
        return fail(self, BT_NO_MEMORY);
    bool fits = bt_draft_attempt(*draft, self->first_attempt + index, budget);
    if ((*draft)->status != BT_OK)
        return fail(self, (*draft)->status);
    self->attempts++;
    if (fits) {
        size_t place = self->found++;
        record_at(self, place)->attempt = self->first_attempt + index;
        pack(self, &(*draft)->made, record_at(self, place));
        bt_budget_progress(budget, (double)place / (double)(self->recipe->count + 1));
    }
    return self->found < self->recipe->count ? BT_OK : BT_STOPPED;
}

/* Small grids have few kinds of puzzle, so fewer attempts show that a kind is not among them. */
static size_t attempts_before_giving_up(const bt_recipe *recipe) {
    return recipe->size <= 6 ? 100000 : 1000000;
}

static void collect(job *self, bt_budget *budget) {
    size_t trial = attempts_before_giving_up(self->recipe);
    if (bt_parallel_for(budget, trial, attempt, self) != BT_OK || !self->found)
        return;
    self->first_attempt = trial;
    bt_parallel_for(budget, SIZE_MAX / 2, attempt, self);
}

static int by_attempt(const void *left, const void *right) {
    uint64_t a = ((const record *)left)->attempt, b = ((const record *)right)->attempt;
    return (a > b) - (a < b);
}

static bt_status deliver(const job *self, size_t count, const bt_generated_visitor *visitor) {
    qsort(self->records, self->found, self->record_size, by_attempt);
    bt_status status = BT_OK;
    bt_generated made;
    for (size_t i = 0; i < count && status == BT_OK; i++) {
        unpack(self, record_at(self, i), &made);
        status = visitor->visit(visitor->context, &made);
    }
    return status;
}

bt_status bt_sudoku_generate(const bt_recipe *recipe, const bt_generated_visitor *visitor,
                             bt_budget *budget, bt_generate_result *result) {
    *result = (bt_generate_result){0};
    if (bt_recipe_check(recipe) != BT_RECIPE_SOUND)
        return BT_INVALID;
    job self = {.recipe = recipe, .cell_count = (size_t)(recipe->size * recipe->size)};
    self.record_size = (2 * sizeof(record) + 3 * self.cell_count) / sizeof(record) * sizeof(record);
    size_t width = (size_t)bt_parallel_width(budget);
    size_t record_bytes = (recipe->count + width) * self.record_size;
    if (!bt_memory_reserve(budget->memory, record_bytes + width * BYTES_PER_WORKER))
        return BT_OVER_BUDGET;
    self.records = malloc(record_bytes);
    self.drafts = calloc(width, sizeof *self.drafts);
    if (self.records && self.drafts)
        collect(&self, budget);
    else
        self.failure = BT_NO_MEMORY;
    for (size_t worker = 0; self.drafts && worker < width; worker++)
        if (self.drafts[worker])
            bt_draft_close(self.drafts[worker], budget);
    result->attempts = self.attempts;
    result->found = self.found < recipe->count ? self.found : recipe->count;
    bt_status status = self.failure;
    if (status == BT_OK && self.records)
        status = deliver(&self, result->found, visitor);
    free(self.drafts);
    free(self.records);
    bt_memory_release(budget->memory, record_bytes + width * BYTES_PER_WORKER);
    return status;
}
