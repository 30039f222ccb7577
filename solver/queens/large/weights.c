#include "queens/large/weights.h"

#include <math.h>
#include <stdlib.h>

enum {
    TICKS_PER_SQUARE = 3,
    TICKS_PER_WORD = 8,
    ROUNDS_PER_CHECK = 4,
    UNITS_PER_DOUBLING = 1024,
};

/* No product of three factors can then overflow or vanish. */
static const double least_factor = 0x1p-300, greatest_factor = 0x1p300;

bool bt_weights_open(weights *self, const open_board *board) {
    size_t lines = 2 * (size_t)board->n;
    double *all = malloc((CROSSINGS + 1) * lines * sizeof *all);
    int32_t *whole = malloc(CROSSINGS * lines * sizeof *whole);
    *self = (weights){.board = board, .factors = {all}, .whole = {whole}};
    if (!all || !whole)
        return false;
    for (int crossing = 1; crossing < CROSSINGS; crossing++) {
        self->factors[crossing] = self->factors[crossing - 1] + lines;
        self->whole[crossing] = self->whole[crossing - 1] + lines;
    }
    self->loads = all + CROSSINGS * lines;
    for (size_t i = 0; i < CROSSINGS * lines; i++)
        all[i] = 1;
    return true;
}

void bt_weights_close(weights *self) {
    free(self->factors[COLUMN]);
    free(self->whole[COLUMN]);
}

/* Lists the free squares of a row and returns their number, which is 0 once the budget has ended.
 */
static int list_columns(const open_board *board, int row, bt_budget *budget, uint16_t *columns) {
    int count = 0;
    for (int word = 0; word < board->words; word++)
        for (uint64_t free = free_squares(board, row, word); free;)
            columns[count++] = (uint16_t)(64 * word + take_bit(&free));
    int ticks = TICKS_PER_WORD * board->words + TICKS_PER_SQUARE * count;
    return bt_budget_spend(budget, (uint64_t)ticks) ? count : 0;
}

static double share_of(const weights *self, int row, int column) {
    int n = self->board->n;
    return self->factors[COLUMN][column] *
           self->factors[RISING][line_through(n, row, column, RISING)] *
           self->factors[FALLING][line_through(n, row, column, FALLING)];
}

static void rescale(weights *self, int crossing, bt_budget *budget) {
    const open_board *board = self->board;
    uint16_t columns[BT_QUEENS_MAX_EXTEND];
    for (int line = 0; line < 2 * board->n; line++)
        self->loads[line] = 0;
    for (int i = 0; i < board->open_count; i++) {
        int row = board->open_rows[i], count = list_columns(board, row, budget, columns);
        double total = 0, *loads = self->loads + line_through(board->n, row, 0, crossing);
        for (int j = 0; j < count; j++)
            total += share_of(self, row, columns[j]);
        for (int j = 0; j < count; j++)
            loads[columns[j]] += share_of(self, row, columns[j]) / total;
    }
    double *factors = self->factors[crossing], most = crossing == COLUMN ? greatest_factor : 1;
    for (int line = 0; line < 2 * board->n; line++)
        if (self->loads[line] > 0)
            factors[line] = fmin(most, fmax(least_factor, factors[line] / self->loads[line]));
}

/* About the logarithm, 0 for 1, and the same on every machine. Any weights are sound to try. */
static int32_t weight_of(double factor) {
    int exponent;
    double above_one = 2 * frexp(factor, &exponent) - 1;
    return (int32_t)(UNITS_PER_DOUBLING * (exponent - 1 + above_one * (4 - above_one) / 3));
}

/* The proof itself, in whole numbers. A column's weight is its worth, a diagonal's is minus its
 * price, and each row gets the highest worth that its squares allow. */
static bool is_refuted(const weights *self, bt_budget *budget) {
    const open_board *board = self->board;
    int n = board->n;
    int64_t excess = 0;
    for (int crossing = 0; crossing < CROSSINGS; crossing++)
        for (int line = 0; line < 2 * n; line++)
            excess += self->whole[crossing][line] = weight_of(self->factors[crossing][line]);
    uint16_t columns[BT_QUEENS_MAX_EXTEND];
    for (int i = 0; i < board->open_count; i++) {
        int row = board->open_rows[i], count = list_columns(board, row, budget, columns);
        int32_t highest = INT32_MIN;
        for (int j = 0; j < count; j++) {
            int32_t sum = 0;
            for (int crossing = 0; crossing < CROSSINGS; crossing++)
                sum += self->whole[crossing][line_through(n, row, columns[j], crossing)];
            highest = sum > highest ? sum : highest;
        }
        excess -= highest;
    }
    return excess > 0 && !budget->stopped;
}

bool bt_weights_refute(weights *self, uint64_t ticks, bt_budget *budget) {
    for (uint64_t end = budget->work + ticks; budget->work < end && !budget->stopped;) {
        for (int crossing = 0; crossing < CROSSINGS; crossing++)
            rescale(self, crossing, budget);
        if (++self->rounds % ROUNDS_PER_CHECK == 0 && is_refuted(self, budget))
            return true;
    }
    return false;
}
