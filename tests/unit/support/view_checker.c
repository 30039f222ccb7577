/* To prove a claim, suppose its opposite. A pattern's marks then cannot all hold. Each chain then
 * meets a clash, which refutes its assumption, and those cannot all be false. */
#include "support/view_checker.h"

#include <stdlib.h>
#include <string.h>

#include "support/pattern_checker.h"

/* What is known at some point of a chain. */
typedef struct knowledge {
    candidate_set left;    /* Without what has been marked off. */
    candidate_set implied; /* Also without the rivals of what is on. */
    const struct fact *ons;
} knowledge;

typedef struct fact {
    const bt_mark *mark;
    const struct fact *earlier;
} fact;

static bool is_statement(const bt_mark *mark) {
    return mark->role == BT_ROLE_ON || mark->role == BT_ROLE_OFF;
}

static bool has_any(const bt_mark *mark, const candidate_set *set) {
    for (int i = 0; i < mark->cell_count; i++)
        if (set->at[mark->cells[i]] & mark->values)
            return true;
    return false;
}

/* Removes the candidates that are rivals of all those of the mark that are left. */
static void remove_common_rivals(const checker *in, const bt_mark *mark, candidate_set *set) {
    candidate_set kept = {0};
    for (int i = 0; i < mark->cell_count; i++) {
        uint32_t values = mark->values & in->position->at[mark->cells[i]];
        for (; values; values &= values - 1) {
            candidate_set rest = *set;
            remove_rivals(in->puzzle, mark->cells[i], values & -values, &rest);
            for (int cell = 0; cell < in->cell_count; cell++)
                kept.at[cell] |= rest.at[cell];
        }
    }
    *set = kept;
}

/* Learns a statement, or its opposite. `room` must live as long as the knowledge. */
static void learn(const checker *in, knowledge *known, const bt_mark *mark, bool is_true,
                  fact *room) {
    if ((mark->role == BT_ROLE_ON) == is_true) {
        *room = (fact){mark, known->ons};
        known->ons = room;
        remove_common_rivals(in, mark, &known->implied);
        return;
    }
    for (int i = 0; i < mark->cell_count; i++) {
        known->left.at[mark->cells[i]] &= ~mark->values;
        known->implied.at[mark->cells[i]] &= ~mark->values;
    }
}

static bool has_clash(const knowledge *known) {
    for (const fact *on = known->ons; on; on = on->earlier)
        if (!has_any(on->mark, &known->implied))
            return true;
    return false;
}

static bool excludes(const checker *in, const bt_mark *on, const bt_mark *off) {
    candidate_set rest = *in->position;
    remove_common_rivals(in, on, &rest);
    return !has_any(off, &rest);
}

static bool is_linked(const bt_view *view, int from, int to, bt_link_kind kind) {
    for (int i = 0; i < view->link_count; i++)
        if (view->links[i].from == from && view->links[i].to == to && view->links[i].kind == kind)
            return true;
    return false;
}

/* Whether a mark follows from its house, its cell, its rule or the sets that are linked to it. */
static bool follows_by_reason(checker *in, const bt_view *view, int index,
                              const candidate_set *left) {
    const bt_mark *mark = &view->marks[index];
    truths reasons = {0};
    if (mark->house_kind || mark->has_rule)
        add_base(in, &reasons, mark);
    else if (mark->role == BT_ROLE_ON && mark->cell_count == 1)
        reasons.is_filled[mark->cells[0]] = true;
    for (int from = 0; from < index; from++)
        if (view->marks[from].role == BT_ROLE_SET && is_linked(view, from, index, BT_LINK_STRONG))
            add_cells(in, &reasons, &view->marks[from], in->position);
    bool follows = truths_prove(in, &reasons, left, mark);
    free_choices(&reasons);
    return follows;
}

static bool prove(checker *in, int parent, int proves, const knowledge *known,
                  const bt_mark *claim);

static bool follows(checker *in, int view_index, int index, const knowledge *known) {
    const bt_view *view = &in->views[view_index];
    const bt_mark *mark = &view->marks[index];
    for (int i = view_index + 1; i < in->view_count; i++)
        if (in->views[i].parent == view_index && in->views[i].proves == index)
            return prove(in, view_index, index, known, mark);
    if (mark->role == BT_ROLE_ON)
        return follows_by_reason(in, view, index, &known->left);
    if (mark->house_kind || mark->has_rule)
        return follows_by_reason(in, view, index, &known->implied);
    for (int from = 0; from < index; from++)
        if (view->marks[from].role == BT_ROLE_ON && is_linked(view, from, index, BT_LINK_WEAK) &&
            excludes(in, &view->marks[from], mark))
            return true;
    /* A nested chain may go on from what is on in the chains around it. */
    return view->parent >= 0 && !has_any(mark, &known->implied);
}

/* Leaves in `known` all that the chain says. `facts` has room for each mark. */
static bool replay(checker *in, int view_index, knowledge *known, fact *facts) {
    const bt_view *view = &in->views[view_index];
    for (int i = 0; i < view->mark_count; i++) {
        const bt_mark *mark = &view->marks[i];
        if (!is_statement(mark))
            continue;
        if (!has_any(mark, in->position))
            return fault(in, "mark %d of view %d has no candidate", i, view_index);
        if (i && !follows(in, view_index, i, known))
            return fault(in, "mark %d of view %d does not follow", i, view_index);
        learn(in, known, mark, true, &facts[i]);
    }
    return true;
}

/* In a loop each statement follows from the one before it alone, so it can be read backwards. */
static bool is_loop(checker *in, const bt_view *view, const knowledge *known) {
    int last = -1;
    for (int i = 0; i < view->mark_count; i++) {
        if (!is_statement(&view->marks[i]))
            continue;
        bool is_on = view->marks[i].role == BT_ROLE_ON;
        if (last < 0 ? is_on : !is_linked(view, last, i, is_on ? BT_LINK_STRONG : BT_LINK_WEAK))
            return false;
        if (is_on) {
            knowledge alone = *known;
            learn(in, &alone, &view->marks[last], true, &(fact){0});
            if (view->marks[last].role != BT_ROLE_OFF ||
                !follows_by_reason(in, view, i, &alone.left))
                return false;
        } else if (last >= 0 && !excludes(in, &view->marks[last], &view->marks[i])) {
            return false;
        }
        last = i;
    }
    return view->marks[last].role == BT_ROLE_ON && is_linked(view, last, 0, BT_LINK_WEAK) &&
           excludes(in, &view->marks[last], &view->marks[0]);
}

/* One end of each weak link of a loop is true. */
static bool breaks_loop(checker *in, const bt_view *view, const knowledge *known,
                        const knowledge *supposed) {
    for (int i = 0; i < view->link_count; i++) {
        const bt_view_link *link = &view->links[i];
        if (link->kind == BT_LINK_WEAK && !has_any(&view->marks[link->from], &supposed->implied) &&
            !has_any(&view->marks[link->to], &supposed->implied))
            return is_loop(in, view, known);
    }
    return false;
}

/* Whether a cell or a value that some view names as its cases has no candidate left. */
static bool has_no_case_left(checker *in, const bt_view *view, const knowledge *known) {
    truths cases = {0};
    add_pattern(in, &cases, view, &known->left, true);
    bool is_empty = !can_hold(in->puzzle, &cases, &known->implied);
    free_choices(&cases);
    return is_empty;
}

typedef struct branch {
    const bt_view *view;
    knowledge end;
    fact *facts, refuted;
} branch;

static bool refute(checker *in, branch *branches, int count, const knowledge *known,
                   const bt_mark *claim) {
    knowledge supposed = *known;
    fact supposition;
    learn(in, &supposed, claim, false, &supposition);
    if (count == 1 && breaks_loop(in, branches[0].view, known, &supposed))
        return true;
    for (int i = 0; i < count; i++) {
        knowledge end = branches[i].end;
        fact last;
        learn(in, &end, claim, false, &last);
        if (!has_clash(&end))
            return fault(in, "view %d ends in no clash", (int)(branches[i].view - in->views));
        learn(in, &supposed, &branches[i].view->marks[0], false, &branches[i].refuted);
    }
    return has_clash(&supposed) || has_no_case_left(in, branches[0].view, &supposed) ||
           fault(in, "the cases of view %d are not all", (int)(branches[0].view - in->views));
}

/* An off stands for each of its candidates, so they are refuted one by one. */
static bool prove_by_chains(checker *in, branch *branches, int count, const knowledge *known,
                            const bt_mark *claim) {
    if (claim->role == BT_ROLE_ON)
        return refute(in, branches, count, known, claim);
    for (int i = 0; i < claim->cell_count; i++) {
        uint32_t values = claim->values & in->position->at[claim->cells[i]];
        for (; values; values &= values - 1) {
            bt_mark one = {BT_ROLE_OFF, values & -values, 1, .cells = &claim->cells[i]};
            if (!refute(in, branches, count, known, &one))
                return false;
        }
    }
    return true;
}

static bool prove(checker *in, int parent, int proves, const knowledge *known,
                  const bt_mark *claim) {
    branch *branches = NULL;
    truths pattern = {0};
    int count = 0;
    bool holds = true;
    for (int i = parent + 1; i < in->view_count && holds; i++) {
        const bt_view *view = &in->views[i];
        if (view->parent != parent || view->proves != proves)
            continue;
        if (!is_statement(&view->marks[0])) {
            add_pattern(in, &pattern, view, &known->left, false);
            continue;
        }
        branches = realloc(branches, (size_t)(count + 1) * sizeof *branches);
        branch *next = &branches[count++];
        *next = (branch){view, *known, calloc((size_t)view->mark_count, sizeof(fact)), {0}};
        holds = replay(in, i, &next->end, next->facts);
    }
    if (holds && count)
        holds = prove_by_chains(in, branches, count, known, claim);
    else if (holds)
        holds = truths_prove(in, &pattern, &known->left, claim) ||
                fault(in, "the pattern does not prove mark %d of view %d", proves, parent);
    while (count)
        free(branches[--count].facts);
    free(branches);
    free_choices(&pattern);
    return holds;
}

static bool is_well_formed(checker *in, int index) {
    const bt_view *view = &in->views[index];
    bool fits =
        view->mark_count && view->parent < index &&
        (view->parent < 0 ? view->proves == -1
                          : view->proves > 0 && view->proves < in->views[view->parent].mark_count);
    for (int i = 0; i < view->link_count; i++)
        fits &= (unsigned)view->links[i].from < (unsigned)view->mark_count &&
                (unsigned)view->links[i].to < (unsigned)view->mark_count;
    for (int i = 0; i < view->mark_count; i++)
        fits &= view->marks[i].cell_count || view->marks[i].house_kind || view->marks[i].has_rule;
    return fits || fault(in, "view %d is malformed", index);
}

const char *check_views(const bt_sudoku *puzzle, const candidate_set *position, const bt_step *step,
                        const bt_view *views, int view_count) {
    static _Thread_local char reason[FAULT_ROOM];
    checker in = {puzzle, position,   puzzle->size * puzzle->size,
                  views,  view_count, bt_technique_about(step->technique)->assumes_unique,
                  reason};
    reason[0] = '\0';
    use_rules_of(puzzle);
    bool holds = view_count || fault(&in, "there are no views");
    for (int i = 0; i < view_count && holds; i++)
        holds = is_well_formed(&in, i);
    knowledge start = {*position, *position, NULL};
    if (holds && step->value)
        prove(&in, -1, -1, &start,
              &(bt_mark){BT_ROLE_ON, 1U << (step->value - 1), 1, .cells = &step->cell});
    for (int i = 0; i < step->elimination_count && holds; i++) {
        const struct bt_elimination *removal = &step->eliminations[i];
        holds = prove(&in, -1, -1, &start,
                      &(bt_mark){BT_ROLE_OFF, removal->values, 1, .cells = &removal->cell});
    }
    return reason[0] ? reason : NULL;
}
