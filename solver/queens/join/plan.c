#include "queens/join/plan.h"

#include <string.h>

#include "core/bits.h"
#include "core/memory.h"

enum { TICKS_PER_GROUP = 8 };

static void order_sets(join_plan *plan) {
    int half = plan->half;
    uint32_t ways = 1, filled[MAX_HALF + 1] = {0};
    for (int size = 0; size <= half; size++) {
        plan->first_of_size[size + 1] = plan->first_of_size[size] + ways;
        ways = ways * (uint32_t)(half - size) / (uint32_t)(size + 1);
    }
    for (unsigned turn = 0; turn < 1U << half; turn++) {
        unsigned rank = turn / 2, set = turn % 2 ? complement(plan, rank) : rank;
        int size = bit_count(set);
        plan->place[set] = (uint16_t)filled[size];
        plan->sets[plan->first_of_size[size] + filled[size]++] = (uint16_t)set;
    }
}

static join_task first_of_group(const join_plan *plan, uint32_t group) {
    return (join_task){(int)(group >> plan->half) - 1, {group & ((1U << plan->half) - 1), 0}};
}

static int eastern_size(const join_plan *plan, join_task task) {
    return plan->half - (task.cross != NO_CROSS) - bit_count(task.columns[WEST]);
}

/* A group's eastern columns are the first so many sets of their size. */
static uint32_t tasks_in_group(const join_plan *plan, join_task task) {
    unsigned west = task.columns[WEST];
    if (task.cross == NO_CROSS)
        return side_rank(plan, west) == west ? plan->place[complement(plan, west)] + 1U : 0;
    if (task.cross == 0 || west >> task.cross & 1)
        return 0;
    return count_of_size(plan, eastern_size(plan, task));
}

bt_status bt_join_plan_make(int n, bt_budget *budget, join_plan *plan) {
    int half = n / 2;
    size_t sets = (size_t)1 << half;
    *plan = (join_plan){.half = half, .groups = (uint32_t)(n % 2 ? half + 1 : 1) << half};
    if (!bt_budget_spend(budget, plan->groups * TICKS_PER_GROUP))
        return BT_STOPPED;
    plan->bytes = (plan->groups + 1) * sizeof(uint32_t) + 2 * sets * sizeof(uint16_t);
    bt_status status;
    if (!(plan->first_task = bt_allocate(budget->memory, plan->bytes, &status)))
        return status;
    memset(plan->first_task, 0, plan->bytes);
    plan->sets = (uint16_t *)(plan->first_task + plan->groups + 1);
    plan->place = plan->sets + sets;
    order_sets(plan);
    for (uint32_t group = 0; group < plan->groups; group++)
        plan->first_task[group + 1] =
            plan->first_task[group] + tasks_in_group(plan, first_of_group(plan, group));
    return BT_OK;
}

void bt_join_plan_free(join_plan *plan, bt_memory *memory) {
    bt_deallocate(memory, plan->first_task, plan->bytes);
}

join_task bt_join_plan_task(const join_plan *plan, uint32_t index) {
    uint32_t group = 0;
    for (uint32_t span = plan->groups; span > 1; span -= span / 2)
        group += plan->first_task[group + span / 2] <= index ? span / 2 : 0;
    join_task task = first_of_group(plan, group);
    task.columns[EAST] =
        sets_of_size(plan, eastern_size(plan, task))[index - plan->first_task[group]];
    return task;
}
