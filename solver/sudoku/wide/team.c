#include "sudoku/wide/team.h"

#include <string.h>

#include "core/memory.h"

bt_team *bt_team_open(const bt_wide_plan *plan, bt_memory *memory, bt_status *status) {
    const bt_model *model = plan->model;
    size_t cells = (size_t)model->cell_count, places = (size_t)(model->house_count * model->size);
    size_t groups = (size_t)plan->open_group_count, states = (size_t)plan->most_states;
    bt_arena arena = {.memory = memory};
    bt_team made = {.plan = plan};
    const struct {
        lane_set **sets;
        size_t count;
    } parts[] = {{&made.planes, (size_t)plan->plane_count},
                 {&made.solved, cells},
                 {&made.parity, cells},
                 {&made.placed, places},
                 {&made.alone, places},
                 {&made.reached, states},
                 {&made.accepted, states},
                 {&made.counts, groups * BT_COUNT_CLASSES}};
    *status = BT_OK;
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        *parts[i].sets = bt_arena_zeros(&arena, parts[i].count * sizeof(lane_set), status);
    made.advice = bt_advice_make(plan, &arena, status);
    made.counted_in = bt_arena_zeros(&arena, groups * sizeof *made.counted_in, status);
    made.solutions = bt_arena_take(&arena, (BT_TEAM_SOLUTIONS + LANE_COUNT) * cells, status);
    bt_team *team = bt_arena_copy(&arena, &made, sizeof made, status);
    if (team)
        team->arena = arena;
    else
        bt_arena_empty(&arena);
    return team;
}

void bt_team_close(bt_team *team) {
    bt_arena arena = team->arena;
    bt_deallocate(arena.memory, team->shelves, team->shelf_capacity * bt_shelf_size(team->plan));
    bt_arena_empty(&arena);
}

bt_status bt_team_make_room(bt_team *team) {
    size_t needed = (team->waiting + LANE_COUNT) / BT_SHELF_BRANCHES + 2,
           size = bt_shelf_size(team->plan);
    if (needed <= team->shelf_capacity)
        return BT_OK;
    bt_status status;
    char *shelves = bt_reallocate(team->arena.memory, team->shelves, team->shelf_capacity * size,
                                  2 * needed * size, &status);
    if (shelves) {
        /* Whole words are read, and the bits of branches that are not there are then dropped. */
        memset(shelves + team->shelf_capacity * size, 0,
               (2 * needed - team->shelf_capacity) * size);
        team->shelves = shelves;
        team->shelf_capacity = 2 * needed;
    }
    return status;
}

void bt_team_drop_branches(bt_team *team) {
    team->alive = NO_LANES;
    team->waiting = 0;
    team->probe.is_on = false;
}

void bt_team_take_root(bt_team *team) {
    bt_team_drop_branches(team);
    for (int plane = 0; plane < team->plan->plane_count; plane++)
        team->planes[plane] = (lane_set){team->plan->root[plane]};
    team->alive = (lane_set){1};
    team->guesses[0] = (uint16_t)team->plan->group_count;
}

void bt_team_start_probe(bt_team *team, uint64_t seed) {
    bt_team_take_root(team);
    team->probe = (bt_probe){true, {seed}, .stands_for = 1};
}

double bt_team_estimate(const bt_team *team) {
    const bt_probe *probe = &team->probe;
    return probe->lane_rounds / LANE_COUNT * (double)probe->ticks / (double)probe->rounds;
}

bt_status bt_team_share(bt_team *giver, bt_team *taker) {
    size_t size = bt_shelf_size(giver->plan);
    bt_status status = bt_team_make_room(taker);
    if (status != BT_OK)
        return status;
    memcpy(taker->shelves, giver->shelves, size);
    taker->waiting = BT_SHELF_BRANCHES;
    giver->waiting -= BT_SHELF_BRANCHES;
    memmove(giver->shelves, giver->shelves + size,
            (giver->waiting + BT_SHELF_BRANCHES - 1) / BT_SHELF_BRANCHES * size);
    bt_advice_copy(&taker->advice, &giver->advice);
    return BT_OK;
}
