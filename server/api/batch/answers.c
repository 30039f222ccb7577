#include "api/batch/answers.h"

#include <inttypes.h>

#include "api/sudoku/conflicts.h"
#include "api/sudoku/input.h"

enum { TICKS_PER_RECORD = 30, TICKS_PER_JSON_BYTE = 10 };

static bool read_json(const batch_chunk *chunk, const batch_entry *entry, api_sudoku *sudoku,
                      api_problem *problem) {
    cJSON *json = json_parse(chunk->data.data + entry->offset, entry->length, problem);
    bool read = json && api_sudoku_from_json(json, sudoku, problem);
    cJSON_Delete(json);
    return read;
}

/* Runs the kernel on the classic puzzles, and makes those in JSON records PLAIN. */
static bt_status solve_classics(batch_chunk *chunk, bt_sudoku_line *lines, bt_budget *budget) {
    size_t count = 0;
    api_sudoku sudoku;
    api_problem ignored = {0}; /* It comes up again in the record's turn. */
    for (batch_entry *entry = chunk->entries; entry < chunk->entries + chunk->count; entry++) {
        char *text = chunk->data.data + entry->offset;
        if (entry->kind == BT_RECORD_JSON && entry->length >= CLASSIC_CELLS &&
            bt_budget_spend(budget, TICKS_PER_JSON_BYTE * entry->length) &&
            read_json(chunk, entry, &sudoku, &ignored) && bt_sudoku_is_classic(&sudoku.puzzle) &&
            !sudoku.style.has_symbols) {
            bt_sudoku_print(sudoku.puzzle.cells, 9, NULL, text);
            entry->kind = BT_RECORD_PLAIN;
        }
        if (entry->kind == BT_RECORD_PLAIN)
            lines[count++].puzzle = text;
    }
    api_problem_clear(&ignored);
    return bt_sudoku_solve_lines(lines, count, budget);
}

#define ADD_LITERAL(out, literal) buffer_add(out, literal, sizeof(literal) - 1)

/* As POST /sudoku answers a record, with every length known at compile time. */
static void write_solved(const bt_sudoku_line *line, bool as_text, api_buffer *out) {
    bool unique = line->verdict == BT_SUDOKU_UNIQUE;
    if (!as_text && unique)
        ADD_LITERAL(out, ",\"status\":\"unique\",\"solution\":\"");
    else if (!as_text)
        ADD_LITERAL(out, ",\"status\":\"multiple\",\"solution\":\"");
    buffer_add(out, line->solution, CLASSIC_CELLS);
    if (!as_text)
        buffer_add_char(out, '"');
    else if (unique)
        ADD_LITERAL(out, " unique");
    else
        ADD_LITERAL(out, " multiple");
}

static void write_invalid(const batch_entry *entry, bool as_text, const api_problem *problem,
                          api_buffer *out) {
    if (as_text) {
        buffer_add_text(out, "- invalid ");
        if (entry->kind != BT_RECORD_INVALID) /* The reader's reasons name their line. */
            buffer_printf(out, "Line %" PRIu64 ": ", entry->line);
        buffer_add_text(out, problem->detail);
    } else {
        json_name(out, "status", "invalid");
        api_problem_write_members(problem, out);
    }
}

/* `line` is the kernel's answer, if it has one. */
static bool answer_entry(const batch_task *task, const batch_chunk *chunk, const batch_entry *entry,
                         const bt_sudoku_line *line, api_record record) {
    api_sudoku sudoku;
    record.puzzle = &sudoku.puzzle;
    if (entry->kind == BT_RECORD_INVALID)
        return api_fail(record.problem, API_BAD_GRID, NULL, "%s", chunk->data.data + entry->offset);
    if (entry->kind == BT_RECORD_JSON) {
        if (!read_json(chunk, entry, &sudoku, record.problem))
            return false;
        sudoku.style.shape = API_GRID_STRING;
        record.style = &sudoku.style;
    } else {
        batch_entry_puzzle(chunk, entry, &sudoku.puzzle);
    }
    if (!line)
        return task->operation->answer_record(&record);
    if (!api_check_givens(&sudoku.puzzle, record.budget, record.problem))
        return false;
    buffer_add_text(record.out, task->as_text ? "- unsolvable" : ",\"status\":\"unsolvable\"");
    return true;
}

static bool is_about_the_record(api_code code) {
    return code != API_TIME_LIMIT && code != API_BUSY && code != API_INTERNAL;
}

static bool answer_entries(const batch_task *task, const batch_chunk *chunk,
                           const bt_sudoku_line *lines, batch_tally *tally, api_record record) {
    api_buffer *out = record.out;
    for (; tally->records < chunk->count; tally->records++) {
        const batch_entry *entry = &chunk->entries[tally->records];
        const bt_sudoku_line *line =
            task->solves && entry->kind == BT_RECORD_PLAIN ? lines++ : NULL;
        size_t line_start = out->size;
        if (!task->as_text) {
            ADD_LITERAL(out, "{\"line\":");
            buffer_add_number(out, entry->line);
        }
        size_t answer_start = out->size;
        if (line && line->verdict != BT_SUDOKU_UNSOLVABLE) {
            write_solved(line, task->as_text, out);
        } else if (!bt_budget_spend(record.budget, 1000) ||
                   !answer_entry(task, chunk, entry, line, record)) {
            if (record.budget->stopped || !is_about_the_record(record.problem->code)) {
                out->size = line_start;
                return false;
            }
            out->size = answer_start;
            write_invalid(entry, task->as_text, record.problem, out);
            api_problem_clear(record.problem);
            if (!tally->invalid++)
                tally->first_invalid_line = entry->line;
        }
        if (!task->as_text)
            json_close_object(out);
        buffer_add_char(out, '\n');
    }
    return true;
}

bool batch_answer_chunk(const batch_task *task, batch_chunk *chunk, bt_sudoku_line *lines,
                        bt_budget *budget, batch_answers *answers, api_problem *problem) {
    batch_tally *tally = &answers->tally;
    *tally = (batch_tally){0};
    answers->text.size = 0;
    api_record record = {
        .budget = budget, .as_text = task->as_text, .out = &answers->text, .problem = problem};
    bool finished = bt_budget_spend(budget, TICKS_PER_RECORD * chunk->count) &&
                    bt_budget_poll(budget) &&
                    (!task->solves || api_check(problem, solve_classics(chunk, lines, budget))) &&
                    answer_entries(task, chunk, lines, tally, record);
    if (!finished && !budget->stopped)
        return false;
    api_problem_clear(problem);
    if (!finished)
        tally->unanswered_line =
            chunk->count ? chunk->entries[tally->records].line : chunk->next_line;
    return api_check(problem, answers->text.status);
}
