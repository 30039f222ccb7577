/* Fuzzes the reader of links. The input is a link, or the JSON inside one. Whatever is read must be
 * well formed, and a link that is written for it must be read in turn. */
#include <assert.h>
#include <stdlib.h>

#include "api/sudoku/link/link.h"
#include "backtrack/sudoku_rules.h"

enum { MEMORY_BYTES = 64 << 20 };

static bool read_text(api_call *call, char *text, bt_sudoku *puzzle) {
    cJSON json = {.type = cJSON_String, .valuestring = text};
    bool is_read = api_is_link(&json) && api_read_link(call, &json, puzzle);
    assert(!is_read || bt_sudoku_is_well_formed(puzzle));
    return is_read;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *input = calloc(size + 1, 1);
    memcpy(input, data, size);
    bt_memory memory = {.limit = MEMORY_BYTES};
    api_call call;
    api_call_init(&call, NULL, &memory);
    bt_sudoku puzzle, back;
    if (read_text(&call, input, &puzzle) &&
        api_write_link(&call, &puzzle, (api_link_site)(size % 2), &call.reply)) {
        assert(read_text(&call, buffer_text(&call.reply), &back));
        assert(memcmp(puzzle.cells, back.cells, (size_t)(puzzle.size * puzzle.size)) == 0);
    }
    assert(call.problem.code != API_INTERNAL);
    api_call_free(&call);
    assert(memory.used == 0);
    free(input);
    return 0;
}
