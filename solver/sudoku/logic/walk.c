/* Ratings and hints: two loops over the next step. */
#include "sudoku/logic/techniques.h"
#include "sudoku/logic/wording.h"

static bt_status take_step(bt_logic *logic, const bt_step_visitor *visitor) {
    bt_status status = visitor ? visitor->visit(visitor->context, logic, &logic->step) : BT_OK;
    bt_logic_apply(logic);
    return status;
}

/* The least that the next step rates, after bt_logic_next has found none within the ceiling. */
static int least_next_rating(const bt_logic *logic, int ceiling) {
    if (has_step(logic))
        return logic->step.rating;
    int last_rung = logic->gave_up || logic->omits_nested
                        ? BT_RATING_BEYOND
                        : bt_technique_about(BT_NESTED_DYNAMIC_CHAINS)->lowest;
    return ceiling < last_rung ? ceiling + 1 : BT_RATING_BEYOND;
}

bt_status bt_logic_rate(bt_logic *logic, const bt_sudoku *puzzle, int ceiling,
                        const bt_step_visitor *visitor, bt_budget *budget, bt_rating *rating) {
    *rating = (bt_rating){0};
    bt_logic_load(logic, puzzle);
    while (logic->open_count) {
        const bt_step *step;
        bt_status status = bt_logic_next(logic, ceiling, budget, &step);
        if (status != BT_OK)
            return status;
        if (!step) {
            int least = least_next_rating(logic, ceiling);
            rating->rating = least > rating->rating ? least : rating->rating;
            rating->hardest = BT_TRIAL;
            return BT_OK;
        }
        rating->counts[step->technique]++;
        if (step->rating > rating->rating) {
            rating->rating = step->rating;
            rating->hardest = step->technique;
        }
        status = take_step(logic, visitor);
        if (status != BT_OK)
            return status;
    }
    rating->solved = true;
    return BT_OK;
}

/* Reveals the empty cell that has the fewest candidates. */
static void record_trial(bt_logic *logic, const uint8_t *solution) {
    int best = 0, fewest = logic->size + 1;
    for (int cell = 0; cell < logic->rules.cell_count; cell++) {
        if (!logic->values[cell] && bit_count(logic->candidates[cell]) < fewest) {
            best = cell;
            fewest = bit_count(logic->candidates[cell]);
        }
    }
    start_step(logic, BT_TRIAL, BT_RATING_BEYOND, -1);
    conclude_placement(logic, best, solution[best] - 1);
}

void bt_explain_trial(bt_logic *logic) {
    const bt_step *step = &logic->step;
    bt_say(logic,
           "None of the techniques applies here. A full search finds no solution with %O in %c",
           logic->candidates[step->cell] & ~bit(step->value - 1), step->cell);
}

bt_status bt_logic_hint(bt_logic *logic, const uint8_t *solution, const bt_step_visitor *visitor,
                        bt_budget *budget) {
    bt_status status = BT_OK;
    for (int open = logic->open_count; open && open == logic->open_count && status == BT_OK;) {
        const bt_step *step;
        status = bt_logic_next(logic, BT_RATING_MAX, budget, &step);
        if (status != BT_OK)
            break;
        if (!step)
            record_trial(logic, solution);
        status = take_step(logic, visitor);
    }
    return status;
}
