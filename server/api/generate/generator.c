#include "api/generate/generator.h"

#include <inttypes.h>
#include <stdlib.h>
#include <sys/random.h>

#define ENGINE "generator"

typedef enum format { AS_JSON, AS_TEXT, AS_SVG, AS_PDF } format;
enum { TICKS_PER_WRITTEN_BYTE = 5 };

const api_option api_generator_seed_option = {
    .name = "seed",
    .help = "The same seed and options give the same puzzles. Without it, one is drawn.",
    .type = API_SEED,
};

const api_option api_generator_count_option = {
    .name = "count",
    .help = "How many puzzles.",
    .type = API_INTEGER,
    .has_default = true,
    .fallback = 1,
    .minimum = 1,
    .maximum = 100000,
};

const api_option api_generator_format_option = {
    .name = "format",
    .help = "text is a line for each puzzle, svg one picture of them all, and pdf a book.",
    .type = API_CHOICE,
    .choices =
        (const char *const[]){
            [AS_JSON] = "json", [AS_TEXT] = "text", [AS_SVG] = "svg", [AS_PDF] = "pdf", NULL},
    .has_default = true,
};

struct api_output {
    api_call *call;
    const api_generator *generator;
    const void *recipe;
    uint64_t seed;
    format format;

    /* A drawing keeps its puzzles until all are made. */
    int kept;
    char *puzzles;
    render_figure *figures;
};

bool api_generator_seed(api_call *call, uint64_t *seed) {
    *seed = (uint64_t)api_integer(call, &api_generator_seed_option);
    if (api_given(call, &api_generator_seed_option))
        return true;
    if (getentropy(seed, sizeof *seed) != 0)
        return api_fail(&call->problem, API_INTERNAL, NULL,
                        "No random seed could be drawn. Give one.");
    *seed >>= 11; /* It then survives being read as a double. */
    return true;
}

static void keep(api_output *output, const void *made) {
    char *room = output->puzzles + (size_t)output->kept * output->generator->kept_size;
    output->figures[output->kept++] = output->generator->keep(room, made);
}

bt_status api_output_add(api_output *output, const void *made) {
    api_buffer *out = &output->call->reply;
    size_t start = out->size;
    if (output->format == AS_JSON) {
        output->generator->write_object(out, made);
    } else if (output->format == AS_TEXT) {
        output->generator->write_line(out, made);
        buffer_add_char(out, '\n');
    } else {
        keep(output, made);
    }
    return bt_budget_spend(&output->call->budget, TICKS_PER_WRITTEN_BYTE * (out->size - start))
               ? out->status
               : BT_STOPPED;
}

static void write_seed(api_buffer *out, uint64_t seed) {
    json_key(out, "seed");
    buffer_printf(out, "\"%" PRIu64 "\"", seed);
}

static bool make(api_output *output) {
    api_call *call = output->call;
    bt_generate_result result;
    bt_status status = output->generator->make(output->recipe, output, &call->budget, &result);
    if (api_check(&call->problem, status))
        return result.found || output->generator->refuse(call, output->recipe, result.attempts);
    if (status == BT_STOPPED) {
        api_buffer *members = &call->problem.members;
        json_open_object(members, "partial");
        write_seed(members, output->seed);
        json_count(members, "count", result.found);
        json_count(members, "attempts", result.attempts);
        json_close_object(members);
        api_write_search_stats(call, members, ENGINE);
    }
    return false;
}

static bool reply_with_json(api_output *output) {
    api_buffer *out = &output->call->reply;
    json_open_object(out, NULL);
    write_seed(out, output->seed);
    json_open_array(out, "puzzles");
    if (!make(output))
        return false;
    json_close_array(out);
    api_write_search_stats(output->call, out, ENGINE);
    json_close_object(out);
    return true;
}

static bool reply_with_text(api_output *output) {
    api_call *call = output->call;
    call->content_type = API_TEXT_TYPE;
    if (!api_given(call, &api_generator_seed_option))
        buffer_printf(&call->reply, "# seed %" PRIu64 "\n", output->seed);
    return make(output);
}

static bool reply_with_drawing(api_output *output, api_drawing drawing, size_t count) {
    api_call *call = output->call;
    size_t bytes = count * (output->generator->kept_size + sizeof *output->figures);
    if (!bt_memory_reserve(call->budget.memory, bytes))
        return api_check(&call->problem, BT_OVER_BUDGET);
    output->puzzles = malloc(count * output->generator->kept_size);
    output->figures = malloc(count * sizeof *output->figures);
    bool drawn =
        api_check(&call->problem, output->puzzles && output->figures ? BT_OK : BT_NO_MEMORY) &&
        make(output) &&
        api_reply_with_figures(call, drawing, output->figures, output->kept, &output->seed);
    free(output->puzzles);
    free(output->figures);
    bt_memory_release(call->budget.memory, bytes);
    return drawn;
}

bool api_generate(api_call *call, const api_generator *generator, const void *recipe,
                  uint64_t seed) {
    api_output output = {.call = call, .generator = generator, .recipe = recipe, .seed = seed};
    output.format = call->for_people && !api_given(call, &api_generator_format_option)
                        ? AS_TEXT
                        : (format)api_integer(call, &api_generator_format_option);
    api_drawing drawing = output.format == AS_SVG   ? API_SVG
                          : output.format == AS_PDF ? API_PDF
                                                    : API_NO_DRAWING;
    int64_t count = api_integer(call, &api_generator_count_option);
    if (!api_check_book(call, drawing, count, api_generator_count_option.name))
        return false;
    if (drawing != API_NO_DRAWING)
        return reply_with_drawing(&output, drawing, (size_t)count);
    return output.format == AS_TEXT ? reply_with_text(&output) : reply_with_json(&output);
}
