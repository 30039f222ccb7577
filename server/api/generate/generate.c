/* GET /sudoku/generate */
#include <inttypes.h>
#include <stdlib.h>

#include "api/generate/recipe.h"
#include "api/logic/steps.h"
#include "api/render/reply.h"
#include "api/sudoku/input.h"

#define ENGINE "generator"

enum { AS_JSON, AS_TEXT, AS_SVG, AS_PDF };
enum { TICKS_PER_WRITTEN_CELL = 10 };

static const api_option format_option = {
    .name = "format",
    .help = "text is a line for each puzzle, svg one picture of them all, and pdf a book.",
    .type = API_CHOICE,
    .choices =
        (const char *const[]){
            [AS_JSON] = "json", [AS_TEXT] = "text", [AS_SVG] = "svg", [AS_PDF] = "pdf", NULL},
    .has_default = true,
};

static const char *difficulty_of(const bt_generated *made) {
    return made->rating ? bt_difficulty_name(bt_difficulty_of(made->rating)) : NULL;
}

static void write_seed(api_buffer *out, uint64_t seed) {
    json_key(out, "seed");
    buffer_printf(out, "\"%" PRIu64 "\"", seed);
}

static void write_object(api_buffer *out, const bt_generated *made) {
    json_open_object(out, NULL);
    api_grid_write(out, "puzzle", made->puzzle.cells, made->puzzle.size, NULL);
    api_sudoku_write_rules(out, &made->puzzle);
    api_grid_write(out, "solution", made->solution, made->puzzle.size, NULL);
    json_integer(out, "clues", made->clues);
    if (made->rating) {
        api_write_rating(out, "rating", made->rating);
        json_name(out, "difficulty", difficulty_of(made));
    }
    json_close_object(out);
}

static bt_status charge_for_writing(api_call *call, const bt_generated *made) {
    uint64_t cells = (uint64_t)made->puzzle.size * (uint64_t)made->puzzle.size;
    return bt_budget_spend(&call->budget, TICKS_PER_WRITTEN_CELL * cells) ? call->reply.status
                                                                          : BT_STOPPED;
}

static bt_status add_element(void *context, const bt_generated *made) {
    api_call *call = context;
    write_object(&call->reply, made);
    return charge_for_writing(call, made);
}

/* A record that a batch reads back. Only JSON can carry a variant's rules. */
static bt_status add_line(void *context, const bt_generated *made) {
    api_call *call = context;
    api_buffer *out = &call->reply;
    if (api_integer(call, &api_variant_option) != BT_VARIANT_CLASSIC) {
        write_object(out, made);
    } else {
        api_grid_write_text(out, made->puzzle.cells, made->puzzle.size, NULL);
        if (made->rating) {
            buffer_printf(out, " %s ", difficulty_of(made));
            api_write_rating_text(out, made->rating);
        }
    }
    buffer_add_char(out, '\n');
    return charge_for_writing(call, made);
}

static bool generate(api_call *call, const bt_recipe *recipe, bt_generated_visitor visitor) {
    bt_generate_result result;
    bt_status status = bt_sudoku_generate(recipe, &visitor, &call->budget, &result);
    if (api_check(&call->problem, status))
        return result.found || api_refuse_recipe(call, recipe, result.attempts);
    if (status == BT_STOPPED) {
        api_buffer *members = &call->problem.members;
        json_open_object(members, "partial");
        write_seed(members, recipe->seed);
        json_count(members, "count", result.found);
        json_count(members, "attempts", result.attempts);
        json_close_object(members);
        api_write_search_stats(call, members, ENGINE);
    }
    return false;
}

static bool reply_with_json(api_call *call, const bt_recipe *recipe) {
    json_open_object(&call->reply, NULL);
    write_seed(&call->reply, recipe->seed);
    json_open_array(&call->reply, "puzzles");
    if (!generate(call, recipe, (bt_generated_visitor){add_element, call}))
        return false;
    json_close_array(&call->reply);
    api_write_search_stats(call, &call->reply, ENGINE);
    json_close_object(&call->reply);
    return true;
}

static bool reply_with_text(api_call *call, const bt_recipe *recipe) {
    call->content_type = API_TEXT_TYPE;
    if (!api_given(call, &api_recipe_seed_option))
        buffer_printf(&call->reply, "# seed %" PRIu64 "\n", recipe->seed);
    return generate(call, recipe, (bt_generated_visitor){add_line, call});
}

typedef struct shelf {
    int count;
    bt_generated *puzzles;
    render_entry entries[API_MAX_DRAWN_PUZZLES];
} shelf;

static bt_status shelve(void *context, const bt_generated *made) {
    shelf *book = context;
    bt_generated *kept = &book->puzzles[book->count];
    *kept = *made;
    book->entries[book->count++] =
        (render_entry){&kept->puzzle, kept->solution, NULL, difficulty_of(kept)};
    return BT_OK;
}

static bool reply_with_drawing(api_call *call, const bt_recipe *recipe, api_drawing drawing) {
    size_t bytes = recipe->count * sizeof(bt_generated);
    if (!bt_memory_reserve(call->budget.memory, bytes))
        return api_check(&call->problem, BT_OVER_BUDGET);
    shelf book = {.puzzles = malloc(bytes)};
    bool drawn = api_check(&call->problem, book.puzzles ? BT_OK : BT_NO_MEMORY) &&
                 generate(call, recipe, (bt_generated_visitor){shelve, &book}) &&
                 api_reply_with_book(call, drawing, book.entries, book.count, &recipe->seed);
    free(book.puzzles);
    bt_memory_release(call->budget.memory, bytes);
    return drawn;
}

static bool run(api_call *call) {
    int64_t format = call->for_people && !api_given(call, &format_option)
                         ? AS_TEXT
                         : api_integer(call, &format_option);
    api_drawing drawing = format == AS_SVG ? API_SVG : format == AS_PDF ? API_PDF : API_NO_DRAWING;
    bt_recipe recipe;
    if (!api_recipe_from_call(call, &recipe) ||
        !api_check_book(call, drawing, (int64_t)recipe.count, "count"))
        return false;
    if (drawing != API_NO_DRAWING)
        return reply_with_drawing(call, &recipe, drawing);
    return format == AS_TEXT ? reply_with_text(call, &recipe) : reply_with_json(call, &recipe);
}

const api_operation api_generate_operation = {
    .path = "/sudoku/generate",
    .summary = "Make Sudoku with one solution and a true rating",
    .methods = API_GET,
    .options = {API_RECIPE_OPTIONS, &format_option, API_BOOK_OPTIONS},
    .run = run,
};
