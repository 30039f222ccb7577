#include "api/trace.h"

#include <inttypes.h>

enum {
    DEFAULT_EVENTS = 10000,
    MAX_EVENTS = 100000,
    MAX_BYTES = 16 << 20, /* The values that a series returns can be long. */
    MAX_INDENT = 100,     /* Deeper lines state their depth. */
};

const api_option api_puzzle_algorithm_option = {
    .name = "algorithm",
    .help = "auto is the fast solver. backtracking is the textbook recursion, which counts its "
            "calls, tests, placements and backtracks.",
    .type = API_CHOICE,
    .choices = (const char *const[]){"auto", BT_BACKTRACKING_ENGINE, NULL},
    .has_default = true,
};

const api_option api_series_algorithm_option = {
    .name = "algorithm",
    .help = "auto is the fast method. recursive and iterative are the textbook recursion and "
            "loop, which count their calls and depth.",
    .type = API_CHOICE,
    .choices = (const char *const[]){"auto", "recursive", "iterative", NULL},
    .has_default = true,
};

const api_option api_trace_option = {
    .name = "trace",
    .help = "Run the textbook algorithm and return its events.",
    .type = API_BOOLEAN,
    .has_default = true,
};

const api_option api_trace_from_option = {
    .name = "trace_from",
    .help = "With trace: skip this many events. A puzzle's trace then says in start where the "
            "search stands after them.",
    .type = API_INTEGER,
    .maximum = 1000000000000,
};

const api_option api_trace_limit_option = {
    .name = "trace_limit",
    .help = "With trace: the most events to return, by default 10,000. A trace also ends at 16 "
            "MiB. The algorithm goes on past its end.",
    .type = API_INTEGER,
    .minimum = 1,
    .maximum = MAX_EVENTS,
    .fallback = DEFAULT_EVENTS,
};

const api_option api_trace_rejects_option = {
    .name = "trace_rejects",
    .help = "Also trace each move that is not allowed, with the cell that forbids it.",
    .type = API_BOOLEAN,
    .has_default = true,
};

static const char *const event_names[] = {
    [BT_EVENT_PLACE] = "place",       [BT_EVENT_REMOVE] = "remove", [BT_EVENT_REJECT] = "reject",
    [BT_EVENT_SOLUTION] = "solution", [BT_EVENT_CALL] = "call",     [BT_EVENT_RETURN] = "return",
    [BT_EVENT_STEP] = "step",
};

/* Copies a buffer's contents, or its failure. */
static void append(api_buffer *out, const api_buffer *part) {
    if (part->status != BT_OK)
        out->status = part->status;
    buffer_add(out, part->data, part->size);
}

/* ---- As JSON ---- */

static void write_move(const bt_event *event, api_buffer *out) {
    json_cell(out, "cell", event->move.row, event->move.column);
    json_integer(out, "value", event->move.value);
    if (event->kind != BT_EVENT_REJECT)
        return;
    json_name(out, "rule", event->objection.rule);
    if (event->objection.has_cell)
        json_cell(out, "by", event->objection.row, event->objection.column);
    else
        json_raw(out, "by", "null");
}

static void write_solution(const bt_found *solution, api_buffer *out) {
    json_raw(out, "cell", "null");
    json_count(out, "value", solution->number);
    if (solution->has_score)
        json_integer(out, "score", solution->score);
}

static void write_call(const bt_invocation *call, api_buffer *out) {
    json_name(out, "function", call->function);
    json_open_object(out, "arguments");
    for (int index = 0; index < 2 && call->names[index]; index++)
        json_integer(out, call->names[index], call->arguments[index]);
    json_close_object(out);
}

static void write_event(const bt_event *event, api_buffer *out) {
    json_open_object(out, NULL);
    json_name(out, "event", event_names[event->kind]);
    json_integer(out, "depth", event->depth);
    if (event->kind == BT_EVENT_SOLUTION)
        write_solution(&event->solution, out);
    else if (event->kind == BT_EVENT_CALL)
        write_call(&event->call, out);
    else if (event->kind == BT_EVENT_RETURN || event->kind == BT_EVENT_STEP)
        json_string(out, "value", event->value);
    else
        write_move(event, out);
    json_close_object(out);
}

static void write_start(const api_trace_start *start, api_buffer *out) {
    json_open_object(out, "start");
    json_open_array(out, "moves");
    for (size_t at = 0; at < start->moves.size; at += sizeof(bt_move)) {
        bt_event placed = {.kind = BT_EVENT_PLACE};
        memcpy(&placed.move, start->moves.data + at, sizeof placed.move);
        json_open_object(out, NULL);
        write_move(&placed, out);
        json_close_object(out);
    }
    json_close_array(out);
    json_integer(out, "solved_moves", start->solved_moves);
    json_count(out, "tests", start->tests);
    json_count(out, "placements", start->placements);
    json_count(out, "backtracks", start->backtracks);
    json_count(out, "solutions", start->solutions);
    json_close_object(out);
}

/* ---- As a tree ---- */

static void print_move(const bt_event *event, api_trace_subject subject, api_buffer *out) {
    buffer_printf(out, "%s ", event_names[event->kind]);
    if (subject == API_TRACE_SUDOKU)
        buffer_printf(out, "%d at ", event->move.value);
    buffer_printf(out, "r%dc%d", event->move.row + 1, event->move.column + 1);
    if (event->kind != BT_EVENT_REJECT)
        return;
    buffer_printf(out, ": %s", event->objection.rule);
    if (event->objection.has_cell)
        buffer_printf(out, ", by r%dc%d", event->objection.row + 1, event->objection.column + 1);
}

static void print_solution(const bt_found *solution, api_buffer *out) {
    buffer_printf(out, "solution %" PRIu64, solution->number);
    if (solution->has_score)
        buffer_printf(out, ", score %" PRId64, solution->score);
}

static void print_call(const bt_invocation *call, api_buffer *out) {
    buffer_printf(out, "%s(%" PRId64, call->function, call->arguments[0]);
    if (call->names[1])
        buffer_printf(out, ", %" PRId64, call->arguments[1]);
    buffer_add_char(out, ')');
}

static void print_value(const bt_event *event, api_buffer *out) {
    buffer_add_text(out, event->kind == BT_EVENT_STEP ? "  step " : "return ");
    if (!event->is_text) {
        buffer_add(out, event->value, event->length);
        return;
    }
    api_buffer quoted = {.memory = out->memory};
    json_string(&quoted, NULL, event->value);
    append(out, &quoted);
    buffer_free(&quoted);
}

static void print_event(const bt_event *event, api_trace_subject subject, api_buffer *out) {
    buffer_printf(out, "%*s", 2 * (event->depth < MAX_INDENT ? event->depth : MAX_INDENT), "");
    if (event->depth > MAX_INDENT)
        buffer_printf(out, "[%d] ", event->depth);
    if (event->kind == BT_EVENT_SOLUTION)
        print_solution(&event->solution, out);
    else if (event->kind == BT_EVENT_CALL)
        print_call(&event->call, out);
    else if (event->kind == BT_EVENT_RETURN || event->kind == BT_EVENT_STEP)
        print_value(event, out);
    else
        print_move(event, subject, out);
    buffer_add_char(out, '\n');
}

/* ---- The trace ---- */

/* Returns false if there is no memory for a move. */
static bool skip(api_trace *trace, const bt_event *event) {
    api_trace_start *start = &trace->start;
    trace->skipped++;
    start->tests = trace->textbook.tests;
    start->placements = trace->textbook.placements;
    start->backtracks = trace->textbook.backtracks;
    if (event->kind == BT_EVENT_PLACE) {
        buffer_add(&start->moves, (const char *)&event->move, sizeof event->move);
        trace->events.status = start->moves.status;
    } else if (event->kind == BT_EVENT_REMOVE) {
        start->moves.size -= sizeof event->move;
        if (start->solved_moves > event->depth)
            start->solved_moves = event->depth;
    } else if (event->kind == BT_EVENT_SOLUTION) {
        start->solutions++;
        start->solved_moves = event->depth;
    }
    return trace->events.status == BT_OK;
}

static bool record(void *context, const bt_event *event) {
    api_trace *trace = context;
    if (trace->skipped < trace->from)
        return skip(trace, event);
    if (trace->count == trace->limit || trace->events.size + event->length > MAX_BYTES)
        return false;
    trace->count++;
    if (trace->as_text)
        print_event(event, trace->subject, &trace->events);
    else
        write_event(event, &trace->events);
    return trace->events.status == BT_OK;
}

bool api_trace_open(api_trace *trace, api_call *call, api_trace_subject subject, bool as_text) {
    bool wanted = api_integer(call, &api_trace_option);
    const api_option *algorithm =
        subject == API_TRACE_SERIES ? &api_series_algorithm_option : &api_puzzle_algorithm_option;
    *trace = (api_trace){
        .selected = wanted || api_integer(call, algorithm),
        .wanted = wanted,
        .textbook = {.sink = wanted ? record : NULL,
                     .context = trace,
                     .rejects = api_integer(call, &api_trace_rejects_option),
                     .steps = true},
        .call = call,
        .subject = subject,
        .as_text = as_text,
        .from = (uint64_t)api_integer(call, &api_trace_from_option),
        .start = {.moves = {.memory = call->budget.memory}},
        .limit = (uint64_t)api_integer(call, &api_trace_limit_option),
        .events = {.memory = call->budget.memory},
    };
    const api_option *idle = api_given(call, &api_trace_limit_option) ? &api_trace_limit_option
                             : trace->from                            ? &api_trace_from_option
                             : trace->textbook.rejects                ? &api_trace_rejects_option
                                                                      : NULL;
    return wanted || !idle ||
           api_fail(&call->problem, API_BAD_PARAMETER, idle->name,
                    "%s has no effect without a trace. Add trace=true, or leave it out.",
                    idle->name);
}

static void print_summary(const api_trace *trace, bool truncated, api_buffer *out) {
    const bt_textbook *counts = &trace->textbook;
    if (truncated)
        buffer_printf(out, "... the trace ends after %" PRIu64 " events\n",
                      trace->skipped + trace->count);
    buffer_printf(out, "\ncalls %" PRIu64 ", max_depth %d", counts->calls, counts->max_depth);
    if (trace->subject != API_TRACE_SERIES)
        buffer_printf(out, ", tests %" PRIu64 ", placements %" PRIu64 ", backtracks %" PRIu64,
                      counts->tests, counts->placements, counts->backtracks);
    buffer_add_char(out, '\n');
}

void api_trace_write(const api_trace *trace, api_buffer *out) {
    if (!trace->wanted)
        return;
    bool truncated = !trace->textbook.sink;
    if (trace->as_text) {
        if (trace->skipped)
            buffer_printf(out, "... the trace starts after %" PRIu64 " events\n", trace->skipped);
        append(out, &trace->events);
        print_summary(trace, truncated, out);
        return;
    }
    json_open_object(out, "trace");
    if (trace->from)
        json_count(out, "from", trace->skipped);
    if (trace->from && trace->subject != API_TRACE_SERIES)
        write_start(&trace->start, out);
    json_open_array(out, "events");
    append(out, &trace->events);
    json_close_array(out);
    json_boolean(out, "truncated", truncated);
    json_close_object(out);
}

void api_trace_write_stats(const api_trace *trace, api_buffer *out, const char *engine) {
    const bt_textbook *counts = &trace->textbook;
    api_open_stats(trace->call, out, engine);
    json_count(out, "calls", counts->calls);
    json_integer(out, "max_depth", counts->max_depth);
    if (trace->subject != API_TRACE_SERIES) {
        json_count(out, "nodes", counts->calls);
        json_count(out, "tests", counts->tests);
        json_count(out, "placements", counts->placements);
        json_count(out, "backtracks", counts->backtracks);
    }
    json_close_object(out);
}

void api_trace_close(api_trace *trace) {
    buffer_free(&trace->start.moves);
    buffer_free(&trace->events);
}
