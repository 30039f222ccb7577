/* What the operations that make puzzles share: seeds, counts, formats and the time limit. */
#ifndef API_GENERATE_GENERATOR_H
#define API_GENERATE_GENERATOR_H

#include "api/render/reply.h"
#include "backtrack/generator.h"

extern const api_option api_generator_seed_option, api_generator_count_option,
    api_generator_format_option;

#define API_GENERATOR_OPTIONS                                                                      \
    &api_generator_seed_option, &api_generator_count_option, &api_generator_format_option,         \
        API_BOOK_OPTIONS

/* Where the puzzles go as they are made. */
typedef struct api_output api_output;

/* One kind of puzzle. `recipe` and `made` are the library's types for it. */
typedef struct api_generator {
    /* Calls the library, and passes each puzzle to api_output_add. */
    bt_status (*make)(const void *recipe, api_output *output, bt_budget *budget,
                      bt_generate_result *result);
    /* Records that none of so many attempts fitted the recipe, and returns false. */
    bool (*refuse)(api_call *call, const void *recipe, uint64_t attempts);
    void (*write_object)(api_buffer *out, const void *made);
    void (*write_line)(api_buffer *out, const void *made); /* For text, without its end. */
    /* Copies what a drawing needs into `room`, which has `kept_size` bytes. */
    render_figure (*keep)(void *room, const void *made);
    size_t kept_size;
} api_generator;

bt_status api_output_add(api_output *output, const void *made);

/* Makes the puzzles of a sound recipe that has this seed and the call's count, and replies.
 * An operation that `streams` then takes the same memory for any count. */
bool api_generate(api_call *call, const api_generator *generator, const void *recipe,
                  uint64_t seed);

#endif
