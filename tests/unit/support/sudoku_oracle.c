#include "support/sudoku_oracle.h"

#include <stdlib.h>
#include <string.h>

#include "support/rule_definitions.h"

enum { MAX_CELLS = BT_SUDOKU_MAX_CELLS, MAX_RIVALS = 6 * BT_SUDOKU_MAX_SIZE };

static int cage_at(const bt_sudoku *puzzle, int cell) {
    return puzzle->cage_count ? puzzle->cage_of[cell] : -1;
}

static bool must_differ(const bt_sudoku *puzzle, int a, int b) {
    int n = puzzle->size, row_a = a / n, row_b = b / n, column_a = a % n, column_b = b % n;
    if (row_a == row_b || column_a == column_b)
        return a != b;
    if (cage_at(puzzle, a) >= 0 && cage_at(puzzle, a) == cage_at(puzzle, b))
        return true;
    if (puzzle->diagonal && ((row_a == column_a && row_b == column_b) ||
                             (row_a + column_a == n - 1 && row_b + column_b == n - 1)))
        return true;
    if (puzzle->has_regions)
        return puzzle->regions[a] == puzzle->regions[b];
    return row_a / puzzle->box_height == row_b / puzzle->box_height &&
           column_a / puzzle->box_width == column_b / puzzle->box_width;
}

static bool permits(const bt_sudoku *puzzle, int cell, int value) {
    return value >= 1 && value <= puzzle->size &&
           (!puzzle->cells[cell] || puzzle->cells[cell] == value) &&
           (!puzzle->has_candidates || (puzzle->candidates[cell] >> (value - 1) & 1));
}

static bool obeys_rules(const bt_sudoku *puzzle, const uint8_t *solution) {
    for (int index = 0; index < puzzle->rule_count; index++)
        if (!oracle_rule_holds(puzzle, &puzzle->rules[index], solution))
            return false;
    return true;
}

bool oracle_accepts(const bt_sudoku *puzzle, const uint8_t *solution) {
    int sums[MAX_CELLS] = {0};
    for (int cell = 0; cell < puzzle->size * puzzle->size; cell++) {
        if (!permits(puzzle, cell, solution[cell]))
            return false;
        for (int other = 0; other < cell; other++)
            if (solution[other] == solution[cell] && must_differ(puzzle, cell, other))
                return false;
        if (cage_at(puzzle, cell) >= 0)
            sums[cage_at(puzzle, cell)] += solution[cell];
    }
    for (int cage = 0; cage < puzzle->cage_count; cage++)
        if (sums[cage] != puzzle->cage_sums[cage])
            return false;
    return obeys_rules(puzzle, solution);
}

typedef struct plain_search {
    const bt_sudoku *puzzle;
    uint64_t count, limit;
    uint8_t grid[MAX_CELLS], *first;
    uint8_t bans[MAX_CELLS][BT_SUDOKU_MAX_SIZE + 1];
    int16_t rivals[MAX_CELLS][MAX_RIVALS], rival_count[MAX_CELLS];
    int cage_blanks[MAX_CELLS], cage_total[MAX_CELLS];
} plain_search;

static bool fits(const plain_search *search, int cell, int value) {
    int cage = cage_at(search->puzzle, cell);
    if (search->bans[cell][value] || cage < 0)
        return !search->bans[cell][value];
    int others = search->cage_blanks[cage] - 1;
    int rest = search->puzzle->cage_sums[cage] - search->cage_total[cage] - value;
    return rest >= others && rest <= others * search->puzzle->size;
}

/* Writes a value (step 1) or rubs it out (step -1). */
static void mark(plain_search *search, int cell, int value, int step) {
    search->grid[cell] = (uint8_t)(step > 0 ? value : 0);
    for (int i = 0; i < search->rival_count[cell]; i++)
        search->bans[search->rivals[cell][i]][value] += (uint8_t)step;
    int cage = cage_at(search->puzzle, cell);
    if (cage >= 0) {
        search->cage_blanks[cage] -= step;
        search->cage_total[cage] += step * value;
    }
}

static void fill(plain_search *search) {
    int n = search->puzzle->size, best = -1, fewest = n + 1;
    for (int cell = 0; cell < n * n && fewest > 1; cell++) {
        if (search->grid[cell])
            continue;
        int options = 0;
        for (int value = 1; value <= n; value++)
            options += fits(search, cell, value);
        if (options < fewest)
            best = cell, fewest = options;
    }
    if (best < 0 && obeys_rules(search->puzzle, search->grid) && !search->count++ && search->first)
        memcpy(search->first, search->grid, (size_t)(n * n));
    for (int value = 1; best >= 0 && value <= n && search->count < search->limit; value++)
        if (fits(search, best, value)) {
            mark(search, best, value, 1);
            fill(search);
            mark(search, best, value, -1);
        }
}

uint64_t oracle_count(const bt_sudoku *puzzle, uint64_t limit, uint8_t *solution) {
    plain_search search = {.puzzle = puzzle, .limit = limit, .first = solution};
    int n = puzzle->size;
    for (int cell = 0; cell < n * n; cell++) {
        for (int other = 0; other < n * n; other++)
            if (must_differ(puzzle, cell, other))
                search.rivals[cell][search.rival_count[cell]++] = (int16_t)other;
        for (int value = 1; value <= n; value++)
            search.bans[cell][value] = !permits(puzzle, cell, value);
        if (cage_at(puzzle, cell) >= 0)
            search.cage_blanks[cage_at(puzzle, cell)]++;
    }
    for (int cell = 0; cell < n * n; cell++)
        if (puzzle->cells[cell]) {
            if (!fits(&search, cell, puzzle->cells[cell]))
                return 0;
            mark(&search, cell, puzzle->cells[cell], 1);
        }
    fill(&search);
    return search.count;
}

static int below(bt_random *random, int bound) {
    return (int)bt_random_below(random, (uint32_t)bound);
}

/* A patterned grid, or the first one that has diagonals, with its values renamed at random. */
static void make_grid(const bt_sudoku *empty, uint8_t *solution, bt_random *random) {
    int n = empty->size, height = empty->box_height;
    for (int cell = 0; cell < n * n; cell++)
        solution[cell] =
            (uint8_t)((cell / n % height * empty->box_width + cell / n / height + cell) % n + 1);
    if (empty->diagonal && !oracle_count(empty, 1, solution))
        abort();
    uint8_t names[BT_SUDOKU_MAX_SIZE] = {0};
    for (int i = 0; i < n; i++) {
        int j = below(random, i + 1);
        names[i] = names[j];
        names[j] = (uint8_t)(i + 1);
    }
    for (int cell = 0; cell < n * n; cell++)
        solution[cell] = names[solution[cell] - 1];
}

static void add_regions(bt_sudoku *puzzle, const uint8_t *solution, bt_random *random) {
    int n = puzzle->size, height = puzzle->box_height;
    for (int cell = 0; cell < n * n; cell++)
        puzzle->regions[cell] = (uint8_t)(cell / n / height * height + cell % n / (n / height));
    for (int turn = 0; turn < n * n; turn++) {
        int a = below(random, n * n), b = below(random, n * n);
        uint8_t region = puzzle->regions[a];
        if (solution[a] == solution[b])
            puzzle->regions[a] = puzzle->regions[b], puzzle->regions[b] = region;
    }
    puzzle->has_regions = true;
}

static void add_cages(bt_sudoku *puzzle, const uint8_t *solution, bt_random *random) {
    int n = puzzle->size, gaps = below(random, 3), joins = 4 + below(random, 5);
    uint32_t held[MAX_CELLS] = {0};
    for (int cell = 0; cell < n * n; cell++) {
        int neighbour = cell - (below(random, 2) ? 1 : n), value = solution[cell];
        int cage = neighbour >= 0 && below(random, 8) < joins ? puzzle->cage_of[neighbour] : -1;
        if (below(random, 8) < gaps) {
            puzzle->cage_of[cell] = -1;
            continue;
        }
        if (cage < 0 || held[cage] >> value & 1)
            puzzle->cage_sums[cage = puzzle->cage_count++] = 0;
        puzzle->cage_of[cell] = (int16_t)cage;
        puzzle->cage_sums[cage] += (uint16_t)value;
        held[cage] |= 1U << value;
    }
}

void oracle_random_puzzle(bt_sudoku *puzzle, uint8_t *solution, int size, int variants,
                          uint32_t percent_given, bt_random *random) {
    bt_sudoku_init(puzzle, size);
    puzzle->diagonal = variants & WITH_DIAGONAL;
    make_grid(puzzle, solution, random);
    if (variants & WITH_REGIONS)
        add_regions(puzzle, solution, random);
    if (variants & WITH_CAGES)
        add_cages(puzzle, solution, random);
    puzzle->has_candidates = variants & WITH_CANDIDATES;
    for (int cell = 0; cell < size * size; cell++) {
        uint64_t bits = bt_random_next(random);
        uint32_t marks = (uint32_t)(bits | bits >> 32) & ((1U << size) - 1);
        puzzle->candidates[cell] = marks | 1U << solution[cell] >> 1;
        puzzle->cells[cell] = bt_random_below(random, 100) < percent_given ? solution[cell] : 0;
    }
}
