#include "api/queens/grids.h"

#include "api/square.h"

/* Measures a grid, whose size must agree with what is known. */
static bool measure(queens_grids *grids, api_square *square) {
    square->problem = grids->problem;
    square->smallest = 1;
    square->largest = BT_QUEENS_MAX_BOARD;
    if (!api_square_measure(square))
        return false;
    if (grids->n && grids->n != square->size)
        return api_fail(grids->problem, API_BAD_GRID, square->field,
                        "%s has %d rows, but %s makes the size %d.", square->field, square->size,
                        grids->sized_by, grids->n);
    grids->n = square->size;
    grids->sized_by = square->field;
    return true;
}

static bool take_square(void *context, int row, int column, api_square_cell square) {
    bt_queens_board *board = context;
    int symbol = square.length == 1 ? square.text[0] : 0;
    bool placed = symbol && strchr("Qq*", symbol), blocked = symbol && strchr("#Xx", symbol);
    board->blocked[row] |= (uint64_t)blocked << column;
    board->placed[row] |= (uint64_t)placed << column;
    return placed || blocked || symbol == '.';
}

static bool take_weight(void *context, int row, int column, api_square_cell square) {
    queens_grids *grids = context;
    int64_t weight;
    if (!json_to_integer(square.item, -BT_QUEENS_MAX_WEIGHT, BT_QUEENS_MAX_WEIGHT, &weight))
        return false;
    grids->weights[row * grids->n + column] = (int32_t)weight;
    return true;
}

static bool read_board(queens_grids *grids, const cJSON *json) {
    api_square square = {json, "board", .captioned = true};
    return measure(grids, &square) &&
           api_square_read(&square, ". (free), # (blocked) or Q (placed)", take_square,
                           grids->board);
}

static bool read_regions(queens_grids *grids, const cJSON *json) {
    api_square square = {.json = json, .field = "regions"};
    grids->board->has_regions = true;
    return measure(grids, &square) &&
           api_square_read_labels(&square, (uint8_t *)grids->board->region, BT_QUEENS_MAX_BOARD);
}

static bool read_weights(queens_grids *grids, const cJSON *json) {
    if (!cJSON_IsArray(json))
        return api_fail(grids->problem, API_BAD_GRID, "weights",
                        "weights must be an array of rows of numbers, such as [[1, 2], [3, 4]].");
    api_square square = {.json = json, .field = "weights"};
    return measure(grids, &square) &&
           api_square_read(&square, "a whole number from -1000000000 to 1000000000", take_weight,
                           grids);
}

bool queens_read_grids(queens_grids *grids, const cJSON *board, const cJSON *regions,
                       const cJSON *weights) {
    return (!board || read_board(grids, board)) && (!regions || read_regions(grids, regions)) &&
           (!weights || read_weights(grids, weights));
}
