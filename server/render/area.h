/* Any set of a grid's cells: its parts and its outline. */
#ifndef RENDER_AREA_H
#define RENDER_AREA_H

#include "backtrack/sudoku.h"
#include "render/canvas.h"

/* `render_area area = {.size = 9}` is empty. */
typedef struct render_area {
    int size; /* The grid's. */
    int count;
    uint16_t cells[BT_SUDOKU_MAX_CELLS];
    int part_count;                    /* Parts share no side with each other. */
    int16_t part[BT_SUDOKU_MAX_CELLS]; /* By cell: from 1, or 0 outside the area. */
} render_area;

/* Replaces the area's cells. One that is listed twice counts once. */
void render_area_set(render_area *area, const uint16_t *cells, int count);

/* The part of the cell that is so far down and right of `cell`; 0 also off the grid. */
int render_area_part(const render_area *area, int cell, int down, int right);

/* A line round each part, `inset` inside its edge. */
void render_outline(render_canvas *canvas, render_pen pen, const render_area *area, int inset);

#endif
