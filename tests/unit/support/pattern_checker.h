/* What the marks of a pattern claim, for view_checker.c. */
#ifndef TESTS_SUPPORT_PATTERN_CHECKER_H
#define TESTS_SUPPORT_PATTERN_CHECKER_H

#include "backtrack/views.h"
#include "support/set_logic.h"

enum { FAULT_ROOM = 120 };

typedef struct checker {
    const bt_sudoku *puzzle;
    const candidate_set *position;
    int cell_count;
    const bt_view *views;
    int view_count;
    bool assumes_unique;
    char *fault; /* The first, or empty. */
} checker;

/* Notes a fault, and returns false. */
__attribute__((format(printf, 2, 3))) bool fault(checker *in, const char *format, ...);

/* Frees the choices that the calls below add. */
void free_choices(truths *all);

/* Adds that a mark's house holds its values, or that its cage or rule holds. */
void add_base(checker *in, truths *all, const bt_mark *mark);

/* Adds that each cell of a mark is filled. It is a fault if `left` has other values there. */
void add_cells(checker *in, truths *all, const bt_mark *mark, const candidate_set *left);

/* Adds all that a view's marks claim, but for its statements. In a chain, only its cases count. */
void add_pattern(checker *in, truths *all, const bt_view *view, const candidate_set *left,
                 bool is_chain);

/* Whether the truths leave no doubt of a statement, an on or an off. */
bool truths_prove(const checker *in, const truths *all, const candidate_set *left,
                  const bt_mark *statement);

#endif
