#include "render/sudoku.h"

#include "render/rules/rules.h"
#include "render/values.h"

static void draw_rules(render_canvas *canvas, const void *subject, bool solved) {
    (void)solved;
    const render_entry *entry = subject;
    render_rules(canvas, entry->puzzle, entry->alphabet, false);
}

static void draw_board(render_canvas *canvas, const void *subject, bool solved) {
    (void)solved;
    const render_entry *entry = subject;
    render_rules(canvas, entry->puzzle, entry->alphabet, true);
}

static void draw(render_canvas *canvas, const void *subject, bool solved) {
    const render_entry *entry = subject;
    const bt_sudoku *puzzle = entry->puzzle;
    draw_board(canvas, entry, solved);
    render_values values = render_values_for(canvas, puzzle, entry->alphabet);
    render_givens(&values);
    if (solved) {
        /* Grey values would be lost on the lines of rules. */
        render_answers(&values, entry->solution, puzzle->rule_count ? RENDER_INK : RENDER_PENCIL);
        return;
    }
    /* A cell that may take every value stays blank. */
    for (int cell = 0; puzzle->has_candidates && cell < puzzle->size * puzzle->size; cell++)
        if (!puzzle->cells[cell] && __builtin_popcount(puzzle->candidates[cell]) < puzzle->size)
            render_pencil_marks(&values, cell, puzzle->candidates[cell], RENDER_PENCIL, false);
}

static int explain(const void *entry, render_caption *captions) {
    return render_rules_explain(((const render_entry *)entry)->puzzle, captions);
}

const render_kind render_sudoku = {"Sudoku", .draw = draw, .explain = explain};
const render_kind render_sudoku_board = {"Sudoku", .draw = draw_board, .explain = explain};
const render_kind render_sudoku_rules = {"Rules", .draw = draw_rules, .explain = explain};
