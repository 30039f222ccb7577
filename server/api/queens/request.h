/* A request to /queens, read and checked. */
#ifndef API_QUEENS_REQUEST_H
#define API_QUEENS_REQUEST_H

#include "api/queens/level.h"
#include "api/trace.h"

extern const api_option queens_n_option, queens_goal_option, queens_weights_option,
    queens_seed_option, queens_limit_option, queens_after_option, queens_shard_option,
    queens_shards_option, queens_format_option;

/* Both are in the order of their option's choices. */
typedef enum { GOAL_COUNT, GOAL_ONE, GOAL_ALL, GOAL_BEST } queens_goal;
typedef enum { FORMAT_JSON, FORMAT_TEXT, FORMAT_SVG } queens_format;

typedef struct queens_request {
    int n, stars;
    queens_goal goal;
    queens_format format;
    bool as_text;  /* By `format`, or because people will read it. */
    bool is_plain; /* No square is blocked, placed or in a region. */
    bool has_seed, has_after, has_shard;
    uint64_t seed, limit;
    bt_shard shard;
    int after[BT_QUEENS_MAX_SOLUTION];
    bt_queens_board board; /* Of use only if n allows a board. */
    bt_queens_start start; /* The option `queens`, which a board has on it too. */
    int32_t weights[BT_QUEENS_MAX_BOARD * BT_QUEENS_MAX_BOARD];
} queens_request;

/* Fills *request and opens *trace, or records the call's problem. */
bool queens_read_request(api_call *call, queens_request *request, api_trace *trace);

#endif
