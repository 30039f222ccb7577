#include "api/queens/level.h"

#include "api/queens/grids.h"

const api_option queens_board_option = {
    .name = "board",
    .help = "Up to 64 rows of . (free), # (blocked) and Q (placed).",
    .type = API_JSON,
    .schema = "QueensGrid",
};

const api_option queens_regions_option = {
    .name = "regions",
    .help = "Rows of labels, for the game with as many queens in each row, column and region, and "
            "no two touching.",
    .type = API_JSON,
    .schema = "QueensGrid",
};

const api_option queens_stars_option = {
    .name = "stars",
    .help = "With regions: how many each row, column and region holds, by default 1. More take up "
            "to 25 rows, and at least 4 for each star.",
    .type = API_INTEGER,
    .fallback = 1,
    .minimum = 1,
    .maximum = BT_QUEENS_MAX_STARS,
};

bool queens_check_room(int n, int stars, api_problem *problem) {
    return stars == 1 || n >= bt_queens_smallest_level(stars) ||
           api_fail(problem, API_BAD_PARAMETER, queens_stars_option.name,
                    "No level of size %d has %d stars: they would touch. That many need a size of "
                    "%d or more.",
                    n, stars, bt_queens_smallest_level(stars));
}

bool queens_read_level(const cJSON *regions, int stars, const cJSON *board, bt_queens_board *level,
                       api_problem *problem) {
    const char *field = queens_regions_option.name;
    if (!regions)
        return api_fail(problem, API_BAD_PARAMETER, field,
                        "regions is missing. Give the level as rows of labels.");
    *level = (bt_queens_board){.stars = stars};
    queens_grids grids = {.board = level, .problem = problem};
    if (!queens_read_grids(&grids, board, regions, NULL))
        return false;
    level->n = grids.n;
    if (level->n > BT_QUEENS_MAX_LEVEL)
        return api_fail(problem, API_BAD_GRID, field, "regions has %d rows, and may have %d here.",
                        level->n, BT_QUEENS_MAX_LEVEL);
    return queens_check_room(level->n, stars, problem);
}

typedef struct finds {
    size_t bytes;
    int *columns, count;
} finds;

static bool keep_first(void *context, const int *columns) {
    finds *found = context;
    if (!found->count)
        memcpy(found->columns, columns, found->bytes);
    return ++found->count < 2;
}

bool queens_find_two(api_call *call, const bt_queens_board *level, int *columns, int *count) {
    finds found = {(size_t)(level->n * bt_queens_stars(level)) * sizeof *columns, columns, 0};
    bt_status status = bt_queens_list(level, NULL, &call->budget, keep_first, &found);
    *count = found.count;
    return api_check(&call->problem, status);
}

bool queens_refuse_count(int count, api_problem *problem) {
    api_fail(problem, API_NOT_UNIQUE, queens_regions_option.name,
             "The level has %s. Check its regions and its number of stars.",
             count ? "several solutions (multiple)" : "no solution (unsolvable)");
    json_name(&problem->members, "verdict", count ? "multiple" : "unsolvable");
    return false;
}

void queens_write_solution(api_buffer *out, const char *key, int n, int stars, const int *columns) {
    json_open_array(out, key);
    for (int row = 0; row < n; row++) {
        if (stars > 1)
            json_open_array(out, NULL);
        for (int star = 0; star < stars; star++)
            json_count(out, NULL, (uint64_t)*columns++);
        if (stars > 1)
            json_close_array(out);
    }
    json_close_array(out);
}

static bool read_columns(const cJSON *list, int n, int count, int *columns) {
    const cJSON *item = cJSON_IsArray(list) ? list->child : NULL;
    for (int index = 0; index < count; index++, item = item->next) {
        int64_t column;
        if (!json_to_integer(item, 0, n - 1, &column))
            return false;
        columns[index] = (int)column;
    }
    return !item;
}

bool queens_read_solution(const cJSON *list, int n, int stars, int *columns) {
    if (stars == 1 || !cJSON_IsArray(list) || !cJSON_IsArray(list->child))
        return read_columns(list, n, n * stars, columns);
    const cJSON *row = list->child;
    for (int index = 0; index < n; index++, row = row->next)
        if (!row || !read_columns(row, n, stars, columns + index * stars))
            return false;
    return !row;
}
