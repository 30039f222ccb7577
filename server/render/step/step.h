/* One view of a logical step, drawn on the position that it applies to. */
#ifndef RENDER_STEP_H
#define RENDER_STEP_H

#include "backtrack/views.h"
#include "render/sudoku.h"

typedef struct render_step {
    const render_entry *position;
    const bt_view *views; /* All that they name is on the grid. */
    int view_count;
    const char *explanation;               /* Or NULL. */
    uint8_t placed[BT_SUDOKU_MAX_CELLS];   /* By cell: a value, or 0. */
    uint32_t removed[BT_SUDOKU_MAX_CELLS]; /* By cell: bit v - 1 stands for v. */
} render_step;

typedef struct render_step_view {
    const render_step *step;
    const bt_view *view;
    bool has_captions; /* They speak for all the step's views. */
} render_step_view;

/* Each draws a render_step_view; the second leaves out the position. */
extern const render_kind render_sudoku_step, render_step_alone;

/* Writes the cells of the house that a mark names, and returns their number: 0 if the puzzle has no
 * such house. */
int render_house_cells(const bt_sudoku *puzzle, const bt_mark *mark,
                       uint16_t cells[BT_SUDOKU_MAX_CELLS]);

#endif
