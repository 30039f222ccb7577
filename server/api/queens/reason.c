#include "api/queens/reason.h"

enum { MOST_QUEENS_NAMED = 12 };

bt_status queens_find_reason(api_call *call, const queens_request *request, queens_reason *reason) {
    if (request->is_plain)
        return BT_OK;
    size_t most = (size_t)request->n * (size_t)request->stars;
    if (!(reason->queens = api_allocate(call, most * sizeof *reason->queens)))
        return BT_OVER_BUDGET;
    if (request->n > BT_QUEENS_MAX_BOARD)
        return bt_queens_explain_start(&request->start, &call->budget, &reason->found,
                                       reason->queens);
    return bt_queens_explain(&request->board, &call->budget, &reason->found, reason->queens);
}

/* A region is called after its first square. */
static void say_house(const queens_request *request, const bt_queens_reason *found,
                      api_buffer *out) {
    if (strcmp(found->house_kind, "region") != 0) {
        buffer_printf(out, "%s %d", found->house_kind[0] == 'r' ? "Row" : "Column",
                      found->house + 1);
        return;
    }
    int n = request->n, square = 0;
    while (request->board.region[square / n][square % n] != found->house)
        square++;
    buffer_printf(out, "The region of r%dc%d", square / n + 1, square % n + 1);
}

static void say_queens(const queens_request *request, const queens_reason *reason,
                       api_buffer *out) {
    int count = reason->found.queen_count;
    int named = count <= MOST_QUEENS_NAMED ? count : MOST_QUEENS_NAMED - 2;
    buffer_printf(out, "The %s%s at ", request->stars > 1 ? "star" : "queen", count > 1 ? "s" : "");
    for (int i = 0; i < named; i++)
        buffer_printf(out, "%sr%dc%d",
                      !i              ? ""
                      : i + 1 < count ? ", "
                                      : " and ",
                      reason->queens[i].row + 1, reason->queens[i].column + 1);
    if (named < count)
        buffer_printf(out, " and %d other squares", count - named);
    buffer_add_text(out, count == 1   ? " cannot stay."
                         : count == 2 ? " cannot both stay."
                                      : " cannot all stay.");
}

static void say_reason(const queens_request *request, const queens_reason *reason,
                       api_buffer *out) {
    if (!reason->found.house_kind) {
        say_queens(request, reason, out);
        return;
    }
    say_house(request, &reason->found, out);
    buffer_add_text(out, reason->found.free_squares ? " has too few free squares for its stars."
                                                    : " has no free square.");
}

void queens_write_reason(const queens_request *request, const queens_reason *reason,
                         api_buffer *out) {
    const bt_queens_reason *found = &reason->found;
    if (!found->house_kind && !found->queen_count)
        return;
    if (request->as_text) {
        say_reason(request, reason, out);
        buffer_add_char(out, '\n');
        return;
    }
    json_open_object(out, "reason");
    if (found->house_kind) {
        json_open_object(out, "house");
        json_name(out, "kind", found->house_kind);
        json_integer(out, "index", found->house);
        json_close_object(out);
    } else {
        json_open_array(out, "queens");
        for (int i = 0; i < found->queen_count; i++)
            json_cell(out, NULL, reason->queens[i].row, reason->queens[i].column);
        json_close_array(out);
    }
    json_raw(out, "explanation", "\""); /* Nothing in it needs escaping. */
    say_reason(request, reason, out);
    buffer_add_char(out, '"');
    json_close_object(out);
}
