/* Levels for the driver in search/attempts.h. */
#include <stdlib.h>
#include <string.h>

#include "core/verify.h"
#include "queens/generate/attempt.h"
#include "search/attempts.h"

enum { PATIENCE = 20000 };

typedef struct desk {
    const bt_queens_recipe *recipe;
    bt_queens_level made;
} desk;

static void *open_desk(const void *recipe) {
    desk *self = calloc(1, sizeof *self);
    if (self)
        self->recipe = recipe;
    return self;
}

static void close_desk(void *self, bt_budget *budget) {
    (void)budget;
    free(self);
}

void bt_queens_level_board(const bt_queens_level *level, bt_queens_board *board) {
    *board = (bt_queens_board){.n = level->n, .has_regions = true, .stars = level->stars};
    for (int row = 0; row < level->n; row++)
        memcpy(board->region[row], level->regions + row * level->n, (size_t)level->n);
}

static bool is_solved(const bt_queens_level *level) {
    bt_queens_board board;
    bt_queens_level_board(level, &board);
    return bt_queens_solves(&board, level->solution);
}

/* The sketch numbers its regions by the rows of their stars, which would give those away. */
static void copy_out(const bt_queens_recipe *recipe, const bt_sketch *sketch,
                     bt_queens_level *made) {
    int n = made->n = recipe->n;
    made->stars = recipe->stars;
    uint8_t numbers[BT_QUEENS_MAX_GENERATED] = {0}, seen = 0; /* From 1. */
    for (int row = 0; row < n; row++)
        for (int column = 0; column < n; column++) {
            uint8_t *number = &numbers[sketch->regions[row * SKETCH_WIDTH + column]];
            if (!*number)
                *number = ++seen;
            made->regions[row * n + column] = (uint8_t)(*number - 1);
        }
    memcpy(made->solution, sketch->solution, (size_t)(n * made->stars) * sizeof(int));
    BT_VERIFY(is_solved(made));
}

static bt_status attempt(void *tools, bt_random random, bt_budget *budget, const void **made) {
    desk *self = tools;
    bt_sketch sketch;
    bt_status status = bt_sketch_level(self->recipe, &random, budget, &sketch);
    if (status != BT_OK)
        return status;
    if (BT_KERNEL_FOR(budget->isa, bt_shape_level)(self->recipe, &random, budget, &sketch,
                                                   &self->made.difficulty)) {
        copy_out(self->recipe, &sketch, &self->made);
        *made = &self->made;
    }
    return budget->stopped ? BT_STOPPED : BT_OK;
}

static bt_status deliver(const void *context, const void *made) {
    const bt_queens_level_visitor *visitor = context;
    return visitor->visit(visitor->context, made);
}

static bool is_sound(const bt_queens_recipe *recipe) {
    return recipe->stars >= 1 && recipe->stars <= BT_QUEENS_MAX_GENERATED_STARS &&
           recipe->n >= BT_QUEENS_MIN_GENERATED && recipe->n <= BT_QUEENS_MAX_GENERATED &&
           recipe->n >= bt_queens_smallest_level(recipe->stars) &&
           recipe->difficulty < BT_QUEENS_DIFFICULTY_COUNT && recipe->count >= 1 &&
           recipe->count <= BT_GENERATE_MAX_COUNT;
}

bt_status bt_queens_generate(const bt_queens_recipe *recipe, const bt_queens_level_visitor *visitor,
                             bt_budget *budget, bt_generate_result *result) {
    static const bt_maker maker = {
        sizeof(bt_queens_level), sizeof(desk), open_desk, close_desk, attempt, NULL};
    *result = (bt_generate_result){0};
    if (!is_sound(recipe))
        return BT_INVALID;
    const uint64_t options[] = {(uint64_t)recipe->n, (uint64_t)recipe->stars,
                                recipe->has_difficulty ? recipe->difficulty + 1 : 0};
    uint64_t seed = bt_seed_with(recipe->seed, options, sizeof options / sizeof *options);
    bt_order order = {&maker, recipe, seed, recipe->count, PATIENCE, deliver, visitor};
    return bt_fill_order(&order, budget, result);
}
