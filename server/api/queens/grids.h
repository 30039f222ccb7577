/* The square grids of a request: `board`, `regions` and `weights`. */
#ifndef API_QUEENS_GRIDS_H
#define API_QUEENS_GRIDS_H

#include "api/json_reader.h"
#include "backtrack/queens.h"

typedef struct queens_grids {
    int n;                  /* 0 until something has set the size. */
    const char *sized_by;   /* The option that set it. */
    bt_queens_board *board; /* Starts empty; its `n` is left alone. */
    int32_t *weights;
    api_problem *problem;
} queens_grids;

/* Reads those that are not NULL, which must agree in size with each other and with grids->n. */
bool queens_read_grids(queens_grids *grids, const cJSON *board, const cJSON *regions,
                       const cJSON *weights);

#endif
