/* POST /sudoku/batch */
#include <inttypes.h>
#include <stdio.h>

#include "api/batch/pipeline.h"

enum { OP_SOLVE };
enum { FORMAT_NDJSON, FORMAT_TEXT };

static const api_option op_option = {
    .name = "op",
    .help = "What to do with each puzzle.",
    .type = API_CHOICE,
    .choices = (const char *const[]){"solve", "rate", "canonical", NULL},
    .has_default = true,
};

static const api_option format_option = {
    .name = "format",
    .help = "A JSON object for each record and then a summary, or a line of text for each. The "
            "command line prints text unless it is given --json.",
    .type = API_CHOICE,
    .choices = (const char *const[]){"ndjson", "text", NULL},
    .has_default = true,
};

static batch_task task_of(const api_call *call) {
    int64_t op = api_integer(call, &op_option);
    char path[32];
    snprintf(path, sizeof path, op == OP_SOLVE ? "/sudoku" : "/sudoku/%s", op_option.choices[op]);
    return (batch_task){
        .operation = api_operations[api_operation_find(path)],
        .solves = op == OP_SOLVE,
        .as_text = api_given(call, &format_option)
                       ? api_integer(call, &format_option) == FORMAT_TEXT
                       : call->for_people,
    };
}

static void write_summary(const api_call *call, const batch_tally *tally, const api_problem *late,
                          api_buffer *out) {
    json_open_object(out, NULL);
    json_open_object(out, "summary");
    json_count(out, "records", tally->records);
    json_count(out, "invalid", tally->invalid);
    json_boolean(out, "complete", !tally->unanswered_line);
    if (tally->unanswered_line) {
        json_count(out, "unanswered_line", tally->unanswered_line);
        api_problem_write_members(late, out);
    }
    if (call->budget.stats.nodes) {
        api_write_search_stats(call, out, "batch");
    } else {
        api_open_stats(call, out, "batch");
        json_close_object(out);
    }
    buffer_add_text(out, "}}\n");
}

static bool run(api_call *call) {
    batch_task task = task_of(call);
    batch_tally tally = {0};
    call->content_type = task.as_text ? API_TEXT_TYPE : "application/x-ndjson";
    if (!batch_run(call, &task, &tally))
        return false;

    api_problem flaw = {0};
    if (tally.unanswered_line)
        api_fail(&flaw, API_TIME_LIMIT, NULL,
                 "Time ran out. The records from line %" PRIu64 " on are unanswered.",
                 tally.unanswered_line);
    else if (tally.invalid)
        api_fail(&flaw, API_BAD_GRID, NULL,
                 "Invalid records: %" PRIu64 " of %" PRIu64 ". The first is at line %" PRIu64 ".",
                 tally.invalid, tally.records, tally.first_invalid_line);
    api_buffer last_line = {0};
    if (!task.as_text)
        write_summary(call, &tally, &flaw, &last_line);
    else if (tally.unanswered_line)
        buffer_printf(&last_line, "- time_limit %s\n", flaw.detail);
    bool sent = batch_emit(call, &last_line, &call->problem);
    buffer_free(&last_line);

    /* A reply holds its flaws as lines. A stream has sent those, so the call can fail as well. */
    if (sent && call->stream)
        call->problem = flaw;
    return call->problem.code == API_OK;
}

const api_operation api_batch_operation = {
    .path = "/sudoku/batch",
    .summary = "Solve, rate or canonicalise many puzzles, on all cores",
    .methods = API_POST,
    .options = {&op_option, &format_option},
    .raw_body = true,
    .streams = true,
    .run = run,
};
