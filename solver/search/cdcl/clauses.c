#include <string.h>

#include "search/cdcl/solver.h"

enum {
    FIRST_WATCHES = 4,
    PRECIOUS_GLUE = 2, /* Clauses with no more than this are kept for good. */
    MAX_GLUE = 63,
    TICKS_PER_WORD = 2,
};

bool bt_cdcl_widen(bt_cdcl *solver, watch_list *list) {
    int32_t capacity = list->capacity ? 2 * list->capacity : FIRST_WATCHES;
    watch *room = (watch *)bt_cdcl_extend(solver, &solver->watch_space, 2 * (size_t)capacity);
    if (!room)
        return false;
    memcpy(room, watches_in(solver, list), (size_t)list->size * sizeof *room);
    list->first = (int32_t)(room - (watch *)solver->watch_space.words);
    list->capacity = capacity;
    return true;
}

static void watch_clause(bt_cdcl *solver, int32_t place) {
    const bt_literal *literals = clause_at(solver, place)->literals;
    add_watch(solver, literals[0], (watch){literals[1], place});
    add_watch(solver, literals[1], (watch){literals[0], place});
}

cause bt_cdcl_keep(bt_cdcl *solver, int size, int glue) {
    int32_t place = (int32_t)solver->clauses.size;
    clause *kept = (clause *)bt_cdcl_extend(solver, &solver->clauses, HEADER_WORDS + (size_t)size);
    if (!kept)
        return BY_DECISION;
    kept->glue = glue < MAX_GLUE ? glue : MAX_GLUE;
    kept->used = true;
    kept->size = size;
    memcpy(kept->literals, solver->learnt, (size_t)size * sizeof *kept->literals);
    watch_clause(solver, place);
    return cause_of(BY_CLAUSE, place);
}

/* Lower is better. A clause that has lain idle counts as if it had twice the glue. */
static int rank_of(const clause *each) {
    return each->glue <= PRECIOUS_GLUE ? 0 : each->used ? each->glue : 2 * each->glue;
}

/* The lowest rank such that half of the clauses are worse. */
static int median_rank(const bt_cdcl *solver) {
    int by_rank[2 * MAX_GLUE + 1] = {0}, count = 0;
    for (int32_t place = 0; place < (int32_t)solver->clauses.size; count++) {
        const clause *each = clause_at(solver, place);
        by_rank[rank_of(each)]++;
        place += HEADER_WORDS + each->size;
    }
    int rank = 0;
    for (int better = by_rank[0]; better + by_rank[rank + 1] < count / 2;)
        better += by_rank[++rank];
    return rank;
}

/* Copies a clause down without its false literals. Returns false if it has a true one. */
static bool move_clause(const bt_cdcl *solver, const clause *from, clause *to) {
    int size = from->size, kept = 0;
    to->glue = from->glue;
    to->used = false;
    for (int i = 0; i < size; i++) {
        bt_literal literal = from->literals[i];
        if (solver->values[literal] > 0)
            return false;
        if (!solver->values[literal])
            to->literals[kept++] = literal;
    }
    to->size = kept;
    return true;
}

void bt_cdcl_forget(bt_cdcl *solver) {
    int worst_kept = median_rank(solver);
    int32_t end = (int32_t)solver->clauses.size, filled = 0;
    solver->ticks += TICKS_PER_WORD * (uint64_t)end;
    for (bt_literal literal = 0; literal < 2 * solver->variable_count; literal++)
        solver->watches[literal].size = 0;
    for (int32_t place = 0; place < end;) {
        const clause *each = clause_at(solver, place);
        place += HEADER_WORDS + each->size;
        if (rank_of(each) <= worst_kept && move_clause(solver, each, clause_at(solver, filled))) {
            watch_clause(solver, filled);
            filled += HEADER_WORDS + clause_at(solver, filled)->size;
        }
    }
    solver->clauses.size = (size_t)filled;
}
