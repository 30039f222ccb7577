#include "sudoku/general/model.h"

enum { TICKS_PER_CELL = 40 };

static void seat_cells(bt_model *model, const bt_sudoku *puzzle) {
    for (int cell = 0; cell < model->cell_count; cell++)
        model->sites[cell] = (bt_site){.cage = puzzle->cage_count ? puzzle->cage_of[cell] : -1};
    for (int house = 0; house < model->house_count; house++)
        for (int position = 0; position < model->size; position++) {
            bt_site *site = &model->sites[model->rules.units[house].cells[position]];
            site->house[site->house_count] = (uint8_t)house;
            site->position[site->house_count++] = (uint8_t)position;
            site->houses |= 1ULL << (house % 64);
        }
}

static void add_peers(bt_model *model, const bt_unit *unit) {
    bt_map members = {0};
    for (int i = 0; i < unit->length; i++) {
        const bt_site *site = &model->sites[unit->cells[i]];
        members.rows[site->house[0]] |= 1U << site->position[0];
    }
    for (int i = 0; i < unit->length; i++)
        for (int row = 0; row < 2 * BT_WIDEST_VECTOR; row++)
            model->peers[unit->cells[i]].rows[row] |= members.rows[row];
}

static void map_peers(bt_model *model) {
    int size = model->size;
    for (int row = 0; row < size; row++)
        for (int column = 0; column < size; column++) {
            bt_map *peers = &model->peers[row * size + column];
            for (int other = 0; other < 2 * BT_WIDEST_VECTOR; other++)
                peers->rows[other] = other < size ? 1U << column : 0;
        }
    for (int unit = 2 * size; unit < model->rules.unit_count; unit++)
        add_peers(model, &model->rules.units[unit]);
    for (int row = 0; row < size; row++)
        for (int column = 0; column < size; column++)
            model->peers[row * size + column].rows[row] = bt_all_values(size) - (1U << column);
}

bool bt_model_init(bt_model *model, const bt_sudoku *puzzle, bt_budget *budget) {
    model->size = puzzle->size;
    model->cell_count = puzzle->size * puzzle->size;
    if (!bt_budget_spend(budget, TICKS_PER_CELL * (uint64_t)model->cell_count))
        return false;
    bt_rules_init(&model->rules, puzzle);
    model->house_count = model->rules.house_count;
    model->first_sum_group = bt_group_of(model, 0, model->size);
    for (int value = 0; value < model->size; value++)
        memset(&model->value_of_group[bt_group_of(model, 0, value)], value,
               (size_t)model->house_count);
    seat_cells(model, puzzle);
    map_peers(model);
    model->cage_count = puzzle->cage_count;
    model->sum_count = 0;
    return !puzzle->cage_count || bt_model_add_sums(model, puzzle, budget);
}
