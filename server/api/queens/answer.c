#include "api/queens/answer.h"

#include <inttypes.h>

#include "api/render/reply.h"

enum { COLUMNS_PER_POLL = 1024, TICKS_PER_COLUMN = 10, TICKS_PER_SQUARE = 3 };

/* The columns, with commas between them. A budget that ends cuts a long list short, and is then
 * noticed by queens_reply. */
static void write_columns(const queens_answer *answer, api_buffer *out) {
    for (int index = 0; index < answer->request->n * answer->request->stars; index++) {
        if (index % COLUMNS_PER_POLL == COLUMNS_PER_POLL - 1 &&
            !bt_budget_spend(&answer->call->budget, COLUMNS_PER_POLL * TICKS_PER_COLUMN))
            return;
        if (index)
            buffer_add_char(out, ',');
        buffer_add_number(out, (uint64_t)answer->columns[index]);
    }
}

static bool has_board(const queens_request *request) {
    return !request->is_plain && request->n <= BT_QUEENS_MAX_BOARD;
}

/* ---- As text ---- */

static bool is_blocked(const queens_request *request, int row, int column) {
    return has_board(request) && request->board.blocked[row] >> column & 1;
}

/* A drawing can be sent back as a `board`. */
static void draw_board(const queens_answer *answer, api_buffer *out) {
    int n = answer->request->n, stars = answer->request->stars;
    for (int row = 0;
         row < n && bt_budget_spend(&answer->call->budget, (uint64_t)n * TICKS_PER_SQUARE); row++)
        for (int column = 0, drawn = 0; column < n; column++) {
            bool has_queen = drawn < stars && column == answer->columns[row * stars + drawn];
            drawn += has_queen;
            buffer_add_char(out, has_queen                                  ? 'Q'
                                 : is_blocked(answer->request, row, column) ? '#'
                                                                            : '.');
            buffer_add_char(out, column + 1 < n ? ' ' : '\n');
        }
}

/* Unless a drawing is asked for, a list or a large board is given as lines of columns. */
static void print_solution(const queens_answer *answer, api_buffer *out) {
    const queens_request *request = answer->request;
    if (request->format == FORMAT_TEXT ||
        (request->goal != GOAL_ALL && request->n <= BT_QUEENS_MAX_BOARD)) {
        draw_board(answer, out);
    } else {
        write_columns(answer, out);
        buffer_add_char(out, '\n');
    }
}

static void print_count(const queens_answer *answer, api_buffer *out) {
    const queens_request *request = answer->request;
    buffer_printf(out, "%" PRIu64 " solution%s", answer->tally.count,
                  answer->tally.count == 1 ? "" : "s");
    if (answer->has_distinct)
        buffer_printf(out, ", %" PRIu64 " distinct", answer->distinct);
    if (request->has_shard)
        buffer_printf(out, " in shard %u of %u", request->shard.index, request->shard.count);
    buffer_add_char(out, '\n');
}

static void write_text(const queens_answer *answer, api_buffer *out) {
    const queens_request *request = answer->request;
    api_trace_write(&answer->trace, out);
    if (!answer->found)
        buffer_add_text(out, "unsolvable\n");
    else if (request->goal == GOAL_ALL)
        buffer_add(out, answer->list.data, answer->list.size);
    else if (!request->has_shard || request->format == FORMAT_TEXT)
        print_solution(answer, out);

    queens_write_reason(request, &answer->reason, out);
    if (request->goal == GOAL_COUNT)
        print_count(answer, out);
    if (request->goal == GOAL_BEST && answer->found)
        buffer_printf(out, "score %" PRId64 "\n", answer->score);
    if (answer->has_more) {
        buffer_add_text(out, "more after ");
        write_columns(answer, out);
        buffer_add_char(out, '\n');
    }
}

/* ---- As a picture ---- */

static render_square square_at(const void *context, int row, int column) {
    const queens_request *request = context;
    return (render_square){
        .blocked = is_blocked(request, row, column),
        .placed = request->board.placed[row] >> column & 1,
        .region = request->board.region[row][column],
        .weight = request->goal == GOAL_BEST ? request->weights[row * request->n + column] : 0};
}

static bool reply_with_picture(const queens_answer *answer) {
    const queens_request *request = answer->request;
    bool has_weights = request->goal == GOAL_BEST;
    render_queens picture = {.n = request->n,
                             .stars = request->stars,
                             .columns = answer->found ? (const uint32_t *)answer->columns : NULL,
                             .square_at = has_weights || has_board(request) ? square_at : NULL,
                             .context = request,
                             .has_regions = request->board.has_regions,
                             .has_weights = has_weights};
    return api_reply_with_queens(answer->call, &picture);
}

/* ---- As JSON ---- */

static void write_solution(const queens_answer *answer, api_buffer *out, const char *key) {
    const queens_request *request = answer->request;
    if (request->stars > 1) {
        queens_write_solution(out, key, request->n, request->stars, answer->columns);
        return;
    }
    json_open_array(out, key);
    write_columns(answer, out);
    json_close_array(out);
}

static void write_page(const queens_answer *answer, api_buffer *out, bool goes_on) {
    json_open_array(out, "solutions");
    buffer_add(out, answer->list.data, answer->list.size);
    json_close_array(out);
    json_raw(out, "next", goes_on ? "\"" : "null");
    if (goes_on) {
        write_columns(answer, out);
        buffer_add_char(out, '"');
    }
}

static void write_stats(const queens_answer *answer, api_buffer *out) {
    const queens_engine *engine = answer->engine;
    if (answer->trace.selected) {
        api_trace_write_stats(&answer->trace, out, BT_BACKTRACKING_ENGINE);
    } else if (engine->counts == COUNTS_SEARCH) {
        api_write_search_stats(answer->call, out, engine->name);
    } else {
        api_open_stats(answer->call, out, engine->name);
        if (engine->counts == COUNTS_NODES)
            json_count(out, "nodes", answer->call->budget.stats.nodes);
        json_close_object(out);
    }
}

static void write_json(const queens_answer *answer, api_buffer *out) {
    const queens_request *request = answer->request;
    json_open_object(out, NULL);
    json_integer(out, "n", request->n);
    if (request->stars > 1)
        json_integer(out, "stars", request->stars);
    json_name(out, "goal", queens_goal_option.choices[request->goal]);
    json_name(out, "status", answer->found ? "solved" : "unsolvable");
    if (request->has_shard) {
        json_count(out, "shard", request->shard.index);
        json_count(out, "shards", request->shard.count);
    }
    if (request->goal == GOAL_COUNT || !answer->found)
        json_count(out, "count", answer->tally.count);
    if (answer->has_distinct)
        json_count(out, "distinct", answer->distinct);
    if (request->goal == GOAL_BEST && answer->found)
        json_integer(out, "score", answer->score);
    if (request->goal == GOAL_ALL)
        write_page(answer, out, answer->has_more);
    else if (answer->found)
        write_solution(answer, out, "solution");
    queens_write_reason(request, &answer->reason, out);
    api_trace_write(&answer->trace, out);
    write_stats(answer, out);
    json_close_object(out);
}

static void write_partial(const queens_answer *answer, api_buffer *out) {
    const queens_request *request = answer->request;
    json_open_object(out, "partial");
    if (request->goal == GOAL_COUNT) {
        if (!answer->trace.selected)
            json_real(out, "done", answer->tally.done);
        json_count(out, "at_least", answer->tally.count);
    }
    if (request->goal == GOAL_BEST && answer->found) {
        json_integer(out, "score", answer->score);
        write_solution(answer, out, "solution");
    }
    if (request->goal == GOAL_ALL && answer->listed && !request->as_text &&
        answer->list.status == BT_OK)
        write_page(answer, out, true);
    if (!request->as_text)
        api_trace_write(&answer->trace, out);
    json_close_object(out);
}

/* ---- Any of them ---- */

void queens_list_solution(queens_answer *answer) {
    const queens_request *request = answer->request;
    if (answer->listed++ && request->format == FORMAT_TEXT)
        buffer_add_char(&answer->list, '\n');
    if (request->as_text)
        print_solution(answer, &answer->list);
    else
        write_solution(answer, &answer->list, NULL);
    bt_budget_spend(&answer->call->budget,
                    (uint64_t)(request->n * request->stars) * TICKS_PER_COLUMN);
}

static bool refuse(const queens_answer *answer, bt_status status) {
    api_problem *problem = &answer->call->problem;
    if (status == BT_STOPPED && answer->request->goal == GOAL_COUNT && !answer->trace.selected)
        api_fail(problem, API_TIME_LIMIT, NULL,
                 "Time ran out with %.3g%% of the count done. Raise timeout_ms, or cut the count "
                 "into smaller shares with shard and shards.",
                 100 * answer->tally.done);
    else
        api_check(problem, status);
    if (status == BT_STOPPED) {
        write_partial(answer, &problem->members);
        write_stats(answer, &problem->members);
    }
    return false;
}

bool queens_reply(queens_answer *answer, bt_status status) {
    api_call *call = answer->call;
    if (status != BT_OK)
        return refuse(answer, status);
    if (answer->request->format == FORMAT_SVG)
        return reply_with_picture(answer);
    if (answer->request->as_text) {
        call->content_type = API_TEXT_TYPE;
        write_text(answer, &call->reply);
    } else {
        write_json(answer, &call->reply);
        buffer_add_char(&call->reply, '\n');
    }
    return !call->budget.stopped || refuse(answer, BT_STOPPED);
}
