#include "backtrack/sudoku_isomorphs.h"

#include <string.h>

#include "backtrack/sudoku_conflicts.h"
#include "core/random.h"

bool bt_sudoku_has_isomorphs(const bt_sudoku *puzzle) {
    return puzzle->box_height > 1 && puzzle->box_width > 1 && !puzzle->diagonal &&
           !puzzle->has_regions && !puzzle->has_candidates && !puzzle->cage_count &&
           !puzzle->rule_count;
}

static inline void apply(const bt_isomorphism *restrict map, int size,
                         const uint8_t *restrict cells, uint8_t *restrict image) {
    for (int row = 0; row < size; row++)
#pragma GCC unroll 9
        for (int column = 0; column < size; column++)
            *image++ = map->values[cells[map->rows[row] + map->columns[column]]];
}

void bt_isomorphism_apply(const bt_isomorphism *map, const uint8_t *cells, uint8_t *image) {
    if (map->size == 9) /* With a constant size, the columns stay in registers. */
        apply(map, 9, cells, image);
    else
        apply(map, map->size, cells, image);
}

/* ---- Random isomorphs ---- */

bt_shuffler bt_shuffler_for(const bt_sudoku *puzzle, uint64_t seed) {
    enum { BITS_PER_VALUE = 5, VALUES_PER_WORD = 64 / BITS_PER_VALUE };
    int cells = puzzle->size * puzzle->size;
    for (int first = 0; first < cells; first += VALUES_PER_WORD) {
        uint64_t word = 0;
        for (int cell = first; cell < first + VALUES_PER_WORD && cell < cells; cell++)
            word = word << BITS_PER_VALUE | puzzle->cells[cell];
        seed = bt_random_stream(seed, word).state;
    }
    return (bt_shuffler){puzzle->box_height, puzzle->box_width, seed};
}

/* Many small random numbers come from one word: each is the part of word × bound that overflows.
 * The word is drawn afresh long before a bias could show. */
typedef struct {
    bt_random random;
    uint64_t word, outcomes;
} dice;

static inline int roll(dice *cup, int bound) {
    if (cup->outcomes >> 40) {
        cup->word = bt_random_next(&cup->random);
        cup->outcomes = 1;
    }
    __uint128_t product = (__uint128_t)cup->word * (unsigned)bound;
    cup->word = (uint64_t)product;
    cup->outcomes *= (unsigned)bound;
    return (int)(product >> 64);
}

/* Fisher and Yates' shuffle of `count` numbers from `first` on. */
static inline void permute(dice *cup, int first, int count, uint8_t *order) {
    order[0] = (uint8_t)first;
#pragma GCC unroll 9
    for (int index = 1; index < count; index++) {
        int place = roll(cup, index + 1);
        order[index] = (uint8_t)(first + index);
        uint8_t moved = order[place];
        order[place] = order[index];
        order[index] = moved;
    }
}

static inline __attribute__((always_inline)) void
shuffle_lines(dice *cup, int groups, int group_size, int stride, uint16_t *offsets) {
    uint8_t group_order[BT_SUDOKU_MAX_SIZE], line_order[BT_SUDOKU_MAX_SIZE];
    permute(cup, 0, groups, group_order);
#pragma GCC unroll 3
    for (int group = 0; group < groups; group++) {
        permute(cup, 0, group_size, line_order);
#pragma GCC unroll 3
        for (int line = 0; line < group_size; line++)
            *offsets++ = (uint16_t)((group_order[group] * group_size + line_order[line]) * stride);
    }
}

static inline __attribute__((always_inline)) void shuffle(bt_shuffler *shuffler, int height,
                                                          int width, bt_isomorphism *map) {
    int size = map->size = height * width;
    dice cup = {{shuffler->state}, 0, UINT64_MAX};
    bool transposes = height == width && roll(&cup, 2);
    shuffle_lines(&cup, width, height, transposes ? 1 : size, map->rows);
    shuffle_lines(&cup, height, width, transposes ? size : 1, map->columns);
    map->values[0] = 0;
    permute(&cup, 1, size, map->values + 1);
    shuffler->state = cup.random.state;
}

void bt_shuffler_next(bt_shuffler *shuffler, bt_isomorphism *map) {
    if (shuffler->box_height == 3 && shuffler->box_width == 3)
        shuffle(shuffler, 3, 3, map);
    else
        shuffle(shuffler, shuffler->box_height, shuffler->box_width, map);
}

/* ---- The least isomorph of a small puzzle, by trying all of the 3,456 or fewer ---- */

enum { MOST_ORDERS = 72, TICKS_PER_ORDER = 15 };

typedef struct {
    int size, group_size, count;
    uint8_t at[MOST_ORDERS][BT_SMALL_CANONICAL];
} line_orders;

/* Lists the orders that start with the first `placed` of `lines` and keep each group together. */
static void list_orders(line_orders *orders, uint8_t *lines, int placed) {
    if (placed == orders->size)
        memcpy(orders->at[orders->count++], lines, (size_t)placed);
    for (int line = 0; line < orders->size && placed < orders->size; line++) {
        int group = line / orders->group_size;
        if (memchr(lines, line, (size_t)placed) ||
            (placed % orders->group_size && group != lines[placed - 1] / orders->group_size))
            continue;
        lines[placed] = (uint8_t)line;
        list_orders(orders, lines, placed + 1);
    }
}

/* Names the values in the order in which they appear, and keeps the grid if it is less. */
static void keep_if_less(const uint8_t *cells, int size, const uint8_t *rows,
                         const uint8_t *columns, uint8_t *least) {
    uint8_t names[BT_SMALL_CANONICAL + 1] = {0}, named = 0;
    bool is_less = false;
    for (int row = 0; row < size; row++)
        for (int column = 0; column < size; column++, least++) {
            uint8_t value = cells[rows[row] * size + columns[column]];
            if (value && !names[value])
                names[value] = ++named;
            if (!is_less && names[value] > *least)
                return;
            is_less |= names[value] < *least;
            *least = names[value];
        }
}

bt_status bt_sudoku_small_canonical(const bt_sudoku *puzzle, bt_budget *budget,
                                    uint8_t *canonical) {
    int size = puzzle->size, height = puzzle->box_height, width = puzzle->box_width;
    if (size > BT_SMALL_CANONICAL || !bt_sudoku_is_well_formed(puzzle) ||
        !bt_sudoku_has_isomorphs(puzzle) || bt_sudoku_conflicts(puzzle, puzzle->cells, NULL, NULL))
        return BT_INVALID;
    line_orders rows = {.size = size, .group_size = height < width ? height : width};
    line_orders columns = {.size = size, .group_size = size / rows.group_size};
    uint8_t lines[BT_SMALL_CANONICAL], transposed[BT_SMALL_CANONICAL * BT_SMALL_CANONICAL];
    list_orders(&rows, lines, 0);
    list_orders(&columns, lines, 0);
    if (!bt_budget_spend(budget, (uint64_t)(TICKS_PER_ORDER * rows.count * columns.count)))
        return BT_STOPPED;
    budget->stats.nodes += (uint64_t)(rows.count * columns.count * (1 + (height == width)));
    for (int cell = 0; cell < size * size; cell++)
        transposed[cell] = puzzle->cells[cell % size * size + cell / size];
    memset(canonical, UINT8_MAX, (size_t)(size * size));
    for (int row = 0; row < rows.count; row++)
        for (int column = 0; column < columns.count; column++) {
            if (height <= width)
                keep_if_less(puzzle->cells, size, rows.at[row], columns.at[column], canonical);
            if (height >= width)
                keep_if_less(transposed, size, rows.at[row], columns.at[column], canonical);
        }
    return BT_OK;
}
