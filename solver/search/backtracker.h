/* The textbook backtracker: choose, test, place, recurse, remove.
 *
 * It knows no puzzle. A puzzle is a row of slots to fill (cells, or rows of a board), each with
 * numbered options (values, or columns), and a table of moves. The search is inlined into one
 * small function of the puzzle's, so the moves are inlined too:
 *
 *     static const bt_moves moves = {.choose = ..., .allows = ..., ...};
 *     BT_DEFINE_BACKTRACKER(solve, moves)
 *     ...
 *     solve(&search, 0);
 */
#ifndef BT_SEARCH_BACKTRACKER_H
#define BT_SEARCH_BACKTRACKER_H

#include "core/dispatch.h"
#include "search/trace.h"

/* A slot, and the options to try in it: from `first` up to but not including `end`. */
typedef struct bt_choice {
    int slot, first, end;
} bt_choice;

typedef struct bt_moves {
    /* Picks the slot to fill at this depth; false when none is left. */
    bool (*choose)(void *puzzle, int depth, bt_choice *choice);
    bool (*allows)(const void *puzzle, int slot, int option);
    void (*place)(void *puzzle, int slot, int option);
    void (*remove)(void *puzzle, int slot, int option);
    /* Sees each solution, and returns whether to go on. `is_best` marks the first, and each that
     * scores above all before it. */
    bool (*found)(void *puzzle, bool is_best);
    int64_t (*score)(const void *puzzle); /* Needed only by a search that is `scored`. */
    /* For the trace alone: where a move is, and what forbids one that is not allowed. */
    bt_move (*describe)(const void *puzzle, int slot, int option);
    bt_objection (*object)(const void *puzzle, int slot, int option);
} bt_moves;

typedef struct bt_backtracking {
    void *puzzle;
    uint64_t limit; /* Stop at this many solutions: 1 for the first, UINT64_MAX for all. */
    bool scored;    /* Look for the best. */
    bt_budget *budget;
    bt_textbook *textbook;

    uint64_t count;
    int64_t best_score;
    bool has_enough; /* It ended at a solution, and not for want of budget. */
} bt_backtracking;

/* Returns false when the whole search is over, and then leaves its placements where they are. */
typedef bool bt_backtracker(bt_backtracking *search, int depth);

BT_INLINE void bt_trace_move(const bt_moves *moves, bt_backtracking *search, bt_event_kind kind,
                             int depth, int slot, int option) {
    bt_textbook *textbook = search->textbook;
    if (!textbook->sink || (kind == BT_EVENT_REJECT && !textbook->rejects))
        return;
    bt_event event = {.kind = kind, .depth = depth};
    event.move = moves->describe(search->puzzle, slot, option);
    if (kind == BT_EVENT_REJECT)
        event.objection = moves->object(search->puzzle, slot, option);
    bt_textbook_emit(textbook, &event, search->budget);
}

BT_INLINE bool bt_accept_solution(const bt_moves *moves, bt_backtracking *search, int depth) {
    int64_t score = search->scored && moves->score ? moves->score(search->puzzle) : 0;
    bool is_best = search->count++ == 0 || score > search->best_score;
    if (is_best)
        search->best_score = score;
    search->has_enough = !moves->found(search->puzzle, is_best) || search->count == search->limit;
    if (search->textbook->sink) {
        bt_event event = {.kind = BT_EVENT_SOLUTION, .depth = depth};
        event.solution = (bt_found){search->count, search->scored, score};
        bt_textbook_emit(search->textbook, &event, search->budget);
    }
    return !search->has_enough;
}

/* One call of the recursion. `traced` is a constant, so an untraced copy has no trace code. */
BT_INLINE bool bt_backtrack(const bt_moves *moves, bt_backtracking *search, int depth, bool traced,
                            bt_backtracker *recurse) {
    enum { TICKS_PER_CALL = 40 };
    void *puzzle = search->puzzle;
    bt_textbook *textbook = search->textbook;
    if (!bt_budget_spend(search->budget, TICKS_PER_CALL))
        return false;
    bt_textbook_count_call(textbook, depth);

    bt_choice choice;
    if (!moves->choose(puzzle, depth, &choice))
        return bt_accept_solution(moves, search, depth);

    for (int option = choice.first; option < choice.end; option++) {
        textbook->tests++;
        if (!moves->allows(puzzle, choice.slot, option)) {
            if (traced)
                bt_trace_move(moves, search, BT_EVENT_REJECT, depth, choice.slot, option);
            continue;
        }
        moves->place(puzzle, choice.slot, option);
        textbook->placements++;
        if (traced)
            bt_trace_move(moves, search, BT_EVENT_PLACE, depth, choice.slot, option);

        if (!recurse(search, depth + 1))
            return false;

        moves->remove(puzzle, choice.slot, option);
        textbook->backtracks++;
        if (traced)
            bt_trace_move(moves, search, BT_EVENT_REMOVE, depth, choice.slot, option);
    }
    return true;
}

/* Defines the bt_backtracker `name`. It goes on in the untraced copy once the sink has closed. */
#define BT_DEFINE_BACKTRACKER(name, moves)                                                         \
    static bool name##_untraced(bt_backtracking *search, int depth) {                              \
        return bt_backtrack(&(moves), search, depth, false, name##_untraced);                      \
    }                                                                                              \
    static bool name(bt_backtracking *search, int depth) {                                         \
        return search->textbook->sink ? bt_backtrack(&(moves), search, depth, true, name)          \
                                      : name##_untraced(search, depth);                            \
    }

#endif
