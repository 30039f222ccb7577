/* A puzzle is: size, box height (0 with regions), diagonal, whether it has candidates, cage count,
 * rule count; for each cell its value, region, cage and candidates; the cages' sums; the rules.
 * A rule is: its type's name, whether it has a value, the value, and four lists, each after its
 * length: cells, group lengths, and the type's two. */
#include "support/puzzle_file.h"

#include <stdlib.h>

#include "core/arena.h"

static int read_number(FILE *file) {
    char word[16];
    return fscanf(file, "%15s", word) == 1 ? (int)strtol(word, NULL, 10) : 0;
}

static void *take(bt_arena *arena, size_t size) {
    void *taken = bt_arena_zeros(arena, size, &(bt_status){BT_OK});
    if (!taken)
        abort();
    return taken;
}

static bt_rule_list read_list(FILE *file, bt_arena *arena) {
    int count = read_number(file), *numbers = take(arena, (size_t)count * sizeof *numbers);
    for (int i = 0; i < count; i++)
        numbers[i] = read_number(file);
    return (bt_rule_list){numbers, count};
}

static void read_rule(FILE *file, bt_arena *arena, bt_rule *rule) {
    char name[32];
    rule->type = fscanf(file, "%31s", name) == 1 ? bt_rule_type_named(name) : NULL;
    rule->has_value = read_number(file);
    rule->value = read_number(file);
    rule->cell_count = read_number(file);
    uint16_t *cells = take(arena, (size_t)rule->cell_count * sizeof *cells);
    for (int i = 0; i < rule->cell_count; i++)
        cells[i] = (uint16_t)read_number(file);
    rule->cells = cells;
    rule->group_lengths = read_list(file, arena);
    for (int list = 0; list < BT_MAX_RULE_LISTS; list++)
        rule->lists[list] = read_list(file, arena);
}

bool read_puzzle(FILE *file, bt_sudoku *puzzle) {
    static bt_arena arena;
    bt_arena_empty(&arena);
    int size = read_number(file);
    if (!size)
        return false;
    bt_sudoku_init(puzzle, size);
    puzzle->box_height = read_number(file);
    puzzle->has_regions = !puzzle->box_height;
    puzzle->box_width = puzzle->box_height ? size / puzzle->box_height : 0;
    puzzle->diagonal = read_number(file);
    puzzle->has_candidates = read_number(file);
    puzzle->cage_count = read_number(file);
    puzzle->rule_count = read_number(file);
    for (int cell = 0; cell < size * size; cell++) {
        puzzle->cells[cell] = (uint8_t)read_number(file);
        puzzle->regions[cell] = (uint8_t)read_number(file);
        puzzle->cage_of[cell] = (int16_t)read_number(file);
        puzzle->candidates[cell] = (uint32_t)read_number(file);
    }
    for (int cage = 0; cage < puzzle->cage_count; cage++)
        puzzle->cage_sums[cage] = (uint16_t)read_number(file);
    bt_rule *rules = take(&arena, (size_t)puzzle->rule_count * sizeof *rules);
    for (int i = 0; i < puzzle->rule_count; i++)
        read_rule(file, &arena, &rules[i]);
    puzzle->rules = rules;
    return true;
}
