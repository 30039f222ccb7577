/* GET /queens/generate */
#include <inttypes.h>

#include "api/generate/generator.h"
#include "api/queens/level.h"
#include "backtrack/queens_generator.h"

static const api_option n_option = {
    .name = "n",
    .help = "The number of rows: at least 4 for each star. By default 8, 10 or 14 for one, two or "
            "three stars.",
    .type = API_INTEGER,
    .minimum = BT_QUEENS_MIN_GENERATED,
    .maximum = BT_QUEENS_MAX_GENERATED,
};

static const api_option stars_option = {
    .name = "stars",
    .help = "How many each row, column and region holds.",
    .type = API_INTEGER,
    .has_default = true,
    .fallback = 1,
    .minimum = 1,
    .maximum = BT_QUEENS_MAX_GENERATED_STARS,
};

/* The library has the names; the option needs them as a list that ends with NULL. */
static const char *difficulty_names[BT_QUEENS_DIFFICULTY_COUNT + 1];

__attribute__((constructor)) static void list_names(void) {
    for (bt_queens_difficulty each = 0; each < BT_QUEENS_DIFFICULTY_COUNT; each++)
        difficulty_names[each] = bt_queens_difficulty_name(each);
}

static const api_option difficulty_option = {
    .name = "difficulty",
    .help = "The difficulty of every level. Without it, any from easy to hard.",
    .type = API_CHOICE,
    .choices = difficulty_names,
};

static void write_letters(api_buffer *out, const uint8_t *regions, int count) {
    for (int square = 0; square < count; square++)
        buffer_add_char(out, (char)('A' + regions[square]));
}

static void write_object(api_buffer *out, const void *made) {
    const bt_queens_level *level = made;
    json_open_object(out, NULL);
    json_open_array(out, "regions");
    for (int row = 0; row < level->n; row++) {
        json_raw(out, NULL, "\"");
        write_letters(out, level->regions + row * level->n, level->n);
        buffer_add_char(out, '"');
    }
    json_close_array(out);
    json_integer(out, "stars", level->stars);
    queens_write_solution(out, "solution", level->n, level->stars, level->solution);
    json_name(out, "difficulty", difficulty_names[level->difficulty]);
    json_close_object(out);
}

static void write_line(api_buffer *out, const void *made) {
    const bt_queens_level *level = made;
    write_letters(out, level->regions, level->n * level->n);
    buffer_printf(out, " %d %s", level->stars, difficulty_names[level->difficulty]);
}

static render_figure keep(void *room, const void *made) {
    const bt_queens_level *level = made;
    bt_queens_board board;
    bt_queens_level_board(level, &board);
    render_level_init(room, &board, level->solution);
    return (render_figure){.kind = render_level_kind(level->stars),
                           .puzzle = room,
                           .label = difficulty_names[level->difficulty]};
}

static bt_status add(void *output, const bt_queens_level *made) {
    return api_output_add(output, made);
}

static bt_status make(const void *recipe, api_output *output, bt_budget *budget,
                      bt_generate_result *result) {
    return bt_queens_generate(recipe, &(bt_queens_level_visitor){add, output}, budget, result);
}

static bool refuse(api_call *call, const void *recipe, uint64_t attempts) {
    return api_fail(&call->problem, API_BAD_PARAMETER, difficulty_option.name,
                    "None of %" PRIu64 " levels of size %d had this difficulty. Ask for another.",
                    attempts, ((const bt_queens_recipe *)recipe)->n);
}

static bool run(api_call *call) {
    static const api_generator levels = {make,       refuse, write_object,
                                         write_line, keep,   sizeof(render_level)};
    static const int usual_sizes[BT_QUEENS_MAX_GENERATED_STARS + 1] = {0, 8, 10, 14};
    int stars = (int)api_integer(call, &stars_option);
    bt_queens_recipe recipe = {
        .n = api_given(call, &n_option) ? (int)api_integer(call, &n_option) : usual_sizes[stars],
        .stars = stars,
        .has_difficulty = api_given(call, &difficulty_option),
        .difficulty = (bt_queens_difficulty)api_integer(call, &difficulty_option),
        .count = (size_t)api_integer(call, &api_generator_count_option),
    };
    return queens_check_room(recipe.n, stars, &call->problem) &&
           api_seed(call, &api_generator_seed_option, &recipe.seed) &&
           api_generate(call, &levels, &recipe, recipe.seed);
}

const api_operation api_queens_generate_operation = {
    .path = "/queens/generate",
    .summary = "Make queens and Star Battle levels with one solution",
    .methods = API_GET,
    .options = {&n_option, &stars_option, &difficulty_option, API_GENERATOR_OPTIONS},
    .streams = true,
    .run = run,
};
