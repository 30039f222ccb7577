#include "api/sudoku/rule_list.h"

#include <stdlib.h>

static void release(void *thing) {
    api_rule_list *list = thing;
    buffer_free(&list->rules);
    buffer_free(&list->cells);
    buffer_free(&list->numbers);
    free(list);
}

api_rule_list *api_rule_list_open(api_call *call) {
    api_rule_list *list = malloc(sizeof *list);
    api_buffer empty = {.memory = call->budget.memory};
    if (list)
        *list = (api_rule_list){call, 0, empty, empty, empty};
    return api_keep(call, list, release) ? list : NULL;
}

static void add_numbers(api_rule_list *list, bt_rule_list numbers) {
    if (numbers.count)
        buffer_add(&list->numbers, numbers.numbers, (size_t)numbers.count * sizeof(int));
}

void api_rule_list_add(api_rule_list *list, const bt_rule *rule) {
    buffer_add(&list->rules, rule, sizeof *rule);
    if (rule->cell_count)
        buffer_add(&list->cells, rule->cells, (size_t)rule->cell_count * sizeof *rule->cells);
    add_numbers(list, rule->group_lengths);
    for (int which = 0; which < BT_MAX_RULE_LISTS; which++)
        add_numbers(list, rule->lists[which]);
    list->count++;
}

static void point_at_numbers(bt_rule_list *numbers, const api_rule_list *list, int *used) {
    numbers->numbers = numbers->count ? (const int *)list->numbers.data + *used : NULL;
    *used += numbers->count;
}

bool api_rule_list_attach(api_rule_list *list, bt_sudoku *puzzle) {
    api_problem *problem = &list->call->problem;
    if (!api_check(problem, list->rules.status) || !api_check(problem, list->cells.status) ||
        !api_check(problem, list->numbers.status))
        return false;
    bt_rule *rules = (bt_rule *)list->rules.data;
    for (int index = 0, cells = 0, numbers = 0; index < list->count; index++) {
        bt_rule *rule = &rules[index];
        rule->cells = rule->cell_count ? (const uint16_t *)list->cells.data + cells : NULL;
        cells += rule->cell_count;
        point_at_numbers(&rule->group_lengths, list, &numbers);
        for (int which = 0; which < BT_MAX_RULE_LISTS; which++)
            point_at_numbers(&rule->lists[which], list, &numbers);
    }
    puzzle->rules = rules;
    puzzle->rule_count = list->count;
    return true;
}
