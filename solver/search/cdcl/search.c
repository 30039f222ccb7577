#include "search/cdcl/order.h"

enum { NO_CONFLICT = BY_DECISION };
enum { CONFLICTS_PER_RESTART = 100, CONFLICTS_PER_FORGETTING = 1000, FORGETTING_SLOWDOWN = 50 };
enum { TICKS_PER_LITERAL = 50, TICKS_PER_WATCH = 5, TICKS_PER_STEP = 20 };

/* ---- Propagation ---- */

/* `trigger` has used up the bound's slack, so its open literals are false. */
static void enforce(bt_cdcl *solver, int32_t place, bt_literal trigger) {
    const bound *full = bound_at(solver, place);
    cause reason = full->limit == 1 ? cause_of(BY_LITERAL, trigger) : cause_of(BY_BOUND, place);
    const int8_t *values = solver->values;
    solver->ticks += (uint64_t)full->size;
    for (const bt_literal *at = full->literals, *end = at + full->size; at < end; at++)
        if (!values[*at])
            assign(solver, bt_not(*at), reason);
}

/* Every bound is counted, even after a conflict, so that back_to can undo them all alike. */
static cause count_in_bounds(bt_cdcl *solver, bt_literal literal) {
    cause conflict = NO_CONFLICT;
    const int32_t *at = solver->bounds_of + solver->first_bound[literal];
    for (const int32_t *end = solver->bounds_of + solver->first_bound[literal + 1]; at < end;
         at++) {
        int slack = --bound_at(solver, *at)->slack;
        if (slack > 0)
            continue;
        if (slack == 0)
            enforce(solver, *at, literal);
        else
            conflict = cause_of(BY_BOUND, *at);
    }
    return conflict;
}

/* Looks for a literal to watch in place of the second, which is false. */
static bool rewatch(bt_cdcl *solver, clause *watched, int32_t place) {
    bt_literal *literals = watched->literals;
    for (int i = 2, size = watched->size; i < size; i++) {
        bt_literal literal = literals[i];
        if (solver->values[literal] >= 0) {
            literals[i] = literals[1];
            literals[1] = literal;
            add_watch(solver, literal, (watch){literals[0], place});
            return true;
        }
    }
    return false;
}

static cause visit_clauses(bt_cdcl *solver, bt_literal falsified) {
    watch_list *list = &solver->watches[falsified];
    int size = list->size, kept = 0;
    if (!size)
        return NO_CONFLICT;
    watch *watches = watches_in(solver, list);
    const int8_t *values = solver->values;
    cause conflict = NO_CONFLICT;
    solver->ticks += TICKS_PER_WATCH * (uint64_t)size;
    for (int i = 0; i < size; i++) {
        watch each = watches[kept++] = watches[i];
        if (values[each.blocker] > 0 || conflict)
            continue;
        clause *watched = clause_at(solver, each.clause);
        bt_literal other = watched->literals[0] ^ watched->literals[1] ^ falsified;
        watches[kept - 1].blocker = other;
        if (values[other] > 0)
            continue;
        watched->literals[0] = other;
        watched->literals[1] = falsified;
        if (rewatch(solver, watched, each.clause)) {
            kept--;
            watches = watches_in(solver, list);
        } else if (values[other]) {
            conflict = cause_of(BY_CLAUSE, each.clause);
        } else {
            assign(solver, other, cause_of(BY_CLAUSE, each.clause));
        }
    }
    list->size = kept;
    return conflict;
}

static cause propagate(bt_cdcl *solver) {
    cause conflict = NO_CONFLICT;
    while (!conflict && solver->propagated < solver->trail_size) {
        bt_literal literal = solver->trail[solver->propagated++];
        solver->ticks += TICKS_PER_LITERAL;
        conflict = count_in_bounds(solver, literal);
        if (!conflict)
            conflict = visit_clauses(solver, bt_not(literal));
    }
    return conflict;
}

/* ---- Levels ---- */

static void open_level(bt_cdcl *solver) {
    solver->level_starts[solver->level++] = solver->trail_size;
}

static void back_to(bt_cdcl *solver, int level) {
    if (level >= solver->level)
        return;
    int start = solver->level_starts[level];
    int32_t *words = solver->bounds.words;
    for (int position = start; position < solver->propagated; position++) {
        const int32_t *first = solver->first_bound + solver->trail[position];
        for (int32_t at = first[0], end = first[1]; at < end; at++)
            ((bound *)(words + solver->bounds_of[at]))->slack++;
    }
    for (int position = start; position < solver->trail_size; position++) {
        bt_literal literal = solver->trail[position];
        solver->values[literal] = solver->values[bt_not(literal)] = 0;
        offer_variable(solver, literal >> 1);
    }
    solver->trail_size = solver->propagated = start;
    solver->level = level;
}

static void decide(bt_cdcl *solver) {
    int32_t number = take_most_active(solver);
    while (solver->values[2 * number])
        number = take_most_active(solver);
    open_level(solver);
    assign(solver, 2 * number + solver->variables[number].negated, BY_DECISION);
    solver->budget->stats.nodes++;
    solver->budget->stats.guesses++;
}

static void learn_from(bt_cdcl *solver, cause conflict) {
    solver->conflicts++;
    solver->budget->stats.nodes++;
    solver->budget->stats.backtracks++;
    if (!solver->level) {
        solver->refuted = true;
        return;
    }
    int glue, size = bt_cdcl_learn(solver, conflict, &glue);
    back_to(solver, size > 1 ? variable_of(solver, solver->learnt[1])->level : 0);
    assign(solver, solver->learnt[0], size > 1 ? bt_cdcl_keep(solver, size, glue) : BY_DECISION);
}

/* ---- The search ---- */

/* 1, 1, 2, 1, 1, 2, 4, 1, ... for an index from 1. */
static uint64_t luby(uint64_t index) {
    for (;;) {
        uint64_t half = UINT64_C(1) << (63 - __builtin_clzll(index));
        if (index == 2 * half - 1)
            return half;
        index -= half - 1;
    }
}

static void restart(bt_cdcl *solver) {
    solver->next_restart = solver->conflicts + CONFLICTS_PER_RESTART * luby(++solver->restarts);
    back_to(solver, solver->assumption_count);
}

static void forget(bt_cdcl *solver) {
    solver->next_forgetting =
        solver->conflicts + CONFLICTS_PER_FORGETTING + FORGETTING_SLOWDOWN * solver->forgettings++;
    back_to(solver, 0);
    if (solver->clauses.size)
        bt_cdcl_forget(solver);
}

static bt_cdcl_verdict take_step(bt_cdcl *solver) {
    cause conflict = propagate(solver);
    if (conflict) {
        learn_from(solver, conflict);
    } else if (solver->conflicts >= solver->next_forgetting) {
        forget(solver);
    } else if (solver->conflicts >= solver->next_restart) {
        restart(solver);
    } else if (solver->level < solver->assumption_count) {
        bt_literal assumed = solver->assumptions[solver->level].literal;
        if (solver->values[assumed] < 0)
            return BT_CDCL_NO_MODEL;
        open_level(solver);
        if (!solver->values[assumed])
            assign(solver, assumed, BY_DECISION);
    } else if (solver->trail_size == solver->variable_count) {
        return BT_CDCL_MODEL;
    } else {
        decide(solver);
    }
    return BT_CDCL_UNDECIDED;
}

bt_status bt_cdcl_solve(bt_cdcl *solver, uint64_t patience, bt_cdcl_verdict *verdict) {
    bt_budget *budget = solver->budget;
    uint64_t started = budget->work;
    *verdict = BT_CDCL_UNDECIDED;
    bt_cdcl_prepare(solver);
    while (solver->status == BT_OK && !*verdict && budget->work - started < patience) {
        *verdict = solver->refuted ? BT_CDCL_NO_MODEL : take_step(solver);
        if (!bt_budget_spend(budget, solver->ticks + TICKS_PER_STEP))
            solver->status = BT_STOPPED;
        solver->ticks = 0;
    }
    if (solver->status != BT_OK)
        *verdict = BT_CDCL_UNDECIDED;
    return solver->status;
}

bool bt_cdcl_holds(const bt_cdcl *solver, bt_literal literal) {
    return solver->values[literal] > 0;
}

void bt_cdcl_assume(bt_cdcl *solver, bt_literal literal) {
    if (!bt_cdcl_prepare(solver))
        return;
    back_to(solver, solver->assumption_count);
    solver->assumptions[solver->assumption_count++] = (assumption){literal, false};
}

void bt_cdcl_retract(bt_cdcl *solver, int kept) {
    if (solver->status != BT_OK)
        return;
    back_to(solver, kept);
    solver->assumption_count = kept;
}

/* The decisions that led to a model become assumptions, and are then negated one by one from the
 * last. After a, b, c, the other models are those of (a, b, not c), (a, not b) and (not a). */
bt_status bt_cdcl_count(bt_cdcl *solver, uint64_t limit, uint64_t *count) {
    int given = solver->assumption_count;
    bt_cdcl_verdict verdict;
    while (*count < limit && bt_cdcl_solve(solver, UINT64_MAX, &verdict) == BT_OK) {
        assumption *stack = solver->assumptions;
        int depth = solver->refuted ? 0 : solver->level + (verdict == BT_CDCL_NO_MODEL);
        *count += verdict == BT_CDCL_MODEL;
        for (int i = solver->assumption_count; i < depth; i++)
            stack[i] = (assumption){solver->trail[solver->level_starts[i]], false};
        while (depth > given && stack[depth - 1].is_last_try)
            depth--;
        if (depth <= given)
            break;
        bt_cdcl_retract(solver, depth - 1);
        stack[depth - 1] = (assumption){bt_not(stack[depth - 1].literal), true};
        solver->assumption_count = depth;
    }
    bt_cdcl_retract(solver, given);
    return solver->status;
}
