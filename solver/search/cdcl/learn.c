/* From a conflict to a clause: each literal of the current level is replaced by its causes, latest
 * first, until one is left. Then those are dropped that follow from the others. */
#include "search/cdcl/order.h"

enum { UNMARKED, IN_CLAUSE, IMPLIED, NOT_IMPLIED };
enum { MAX_DEPTH = 8, TICKS_PER_CAUSE = 2 };

/* Goes through the true literals that made a cause act, before a position on the trail. */
typedef struct causes {
    const bt_literal *next, *end;
    bt_literal single;
    int negation; /* 1 in a clause, where it is the false literals that count. */
    int before;
} causes;

static inline void open_causes(bt_cdcl *solver, cause reason, int before, causes *list) {
    *list = (causes){&list->single, &list->single + 1, subject_of(reason), 0, before};
    if (kind_of(reason) == BY_BOUND) {
        const bound *source = bound_at(solver, subject_of(reason));
        list->next = source->literals;
        list->end = source->literals + source->size;
    } else if (kind_of(reason) == BY_CLAUSE) {
        const clause *source = clause_at(solver, subject_of(reason));
        list->next = source->literals;
        list->end = source->literals + source->size;
        list->negation = 1;
    }
    solver->ticks += TICKS_PER_CAUSE * (uint64_t)(list->end - list->next);
}

/* Returns -1 at the end. What holds at level 0 needs no mention. */
static inline bt_literal next_cause(const bt_cdcl *solver, causes *list) {
    while (list->next < list->end) {
        bt_literal literal = *list->next++ ^ list->negation;
        const variable *about = variable_of(solver, literal);
        if (solver->values[literal] > 0 && about->position < list->before && about->level)
            return literal;
    }
    return -1;
}

typedef struct analysis {
    bt_cdcl *solver;
    int size, marked_count;
    int pending; /* The marked literals of the current level that have not been replaced. */
} analysis;

static void mark(analysis *work, bt_literal literal, uint8_t state) {
    variable_of(work->solver, literal)->mark = state;
    work->solver->marked[work->marked_count++] = literal;
}

static void take_causes(analysis *work, cause reason, int before) {
    bt_cdcl *solver = work->solver;
    if (kind_of(reason) == BY_CLAUSE)
        clause_at(solver, subject_of(reason))->used = true;
    causes list;
    open_causes(solver, reason, before, &list);
    for (bt_literal literal; (literal = next_cause(solver, &list)) >= 0;) {
        const variable *about = variable_of(solver, literal);
        if (about->mark)
            continue;
        mark(work, literal, IN_CLAUSE);
        bump_variable(solver, literal >> 1);
        if (about->level == solver->level) {
            work->pending++;
        } else {
            solver->learnt[work->size++] = bt_not(literal);
            solver->level_stamps[about->level] = solver->conflicts;
        }
    }
}

/* Whether the causes of a true literal all lead back to the clause. */
static bool follows(analysis *work, bt_literal literal, int depth) {
    bt_cdcl *solver = work->solver;
    const variable *about = variable_of(solver, literal);
    if (about->reason == BY_DECISION || depth > MAX_DEPTH ||
        solver->level_stamps[about->level] != solver->conflicts)
        return false;
    causes list;
    open_causes(solver, about->reason, about->position, &list);
    for (bt_literal other; (other = next_cause(solver, &list)) >= 0;) {
        if (!variable_of(solver, other)->mark)
            mark(work, other, follows(work, other, depth + 1) ? IMPLIED : NOT_IMPLIED);
        if (variable_of(solver, other)->mark == NOT_IMPLIED)
            return false;
    }
    return true;
}

static void shorten(analysis *work) {
    bt_literal *learnt = work->solver->learnt;
    int kept = 1;
    for (int i = 1; i < work->size; i++)
        if (!follows(work, bt_not(learnt[i]), 0))
            learnt[kept++] = learnt[i];
    work->size = kept;
}

/* Moves the literal of the highest level to second place, and returns the number of levels. */
static int order_by_level(bt_cdcl *solver, int size) {
    bt_literal *learnt = solver->learnt;
    int glue = 0;
    for (int i = 1; i < size; i++) {
        bt_literal literal = learnt[i];
        int level = variable_of(solver, literal)->level;
        glue += solver->level_stamps[level] != 0;
        solver->level_stamps[level] = 0;
        if (level > variable_of(solver, learnt[1])->level) {
            learnt[i] = learnt[1];
            learnt[1] = literal;
        }
    }
    return glue;
}

int bt_cdcl_learn(bt_cdcl *solver, cause conflict, int *glue) {
    analysis work = {solver, .size = 1};
    int position = solver->trail_size;
    take_causes(&work, conflict, kind_of(conflict) == BY_BOUND ? solver->propagated : position);
    for (;;) {
        while (!variable_of(solver, solver->trail[--position])->mark)
            continue;
        if (!--work.pending)
            break;
        take_causes(&work, variable_of(solver, solver->trail[position])->reason, position);
    }
    solver->learnt[0] = bt_not(solver->trail[position]);
    shorten(&work);
    while (work.marked_count)
        variable_of(solver, solver->marked[--work.marked_count])->mark = UNMARKED;
    age_activities(solver);
    *glue = order_by_level(solver, work.size);
    return work.size;
}
