/* How variant rules enter the chains, written once for each primitive.
 *
 *     distinct set   its cells are peers, so the graph has it already
 *     pair           two candidates that its table does not list are rivals, in any chain
 *     the others     a dynamic chain narrows them whenever their cells lose a candidate
 *
 * A mask holds or fails whatever a chain assumes, and so plays no part. A killer without `rules`
 * has primitives only at the nested levels, where its pairs are narrowed like the others. */
#ifndef BT_LOGIC_RULE_LINKS_H
#define BT_LOGIC_RULE_LINKS_H

#include "backtrack/sudoku_rules.h"
#include "sudoku/logic/graph.h"

/* A chain leaves out the primitives whose units come after these. */
enum { MAX_CHAIN_UNITS = INT16_MAX };

/* Under `rules`, stores the rivals that a candidate has by pairs alone, and returns their number.
 * With NULL it only counts, and needs no graph. */
int bt_list_rule_rivals(const bt_logic *logic, int cell, int digit, uint16_t *rivals);

/* The unit of the pair that makes two candidates rivals, or NO_UNIT if their cell or value does. */
int bt_rule_between(const bt_logic *logic, int candidate, int rival);

/* The primitives that a chain has yet to narrow. Stated ones go before derived sums. */
typedef struct bt_rule_watch {
    bool is_nested; /* Nested chains add unit cages, derived sums, and values that a rule needs. */
    uint32_t *values; /* By cell: what the chain has left of it. */
    uint8_t *states;  /* By primitive. */
    uint16_t *next;   /* By primitive: the one after it in its queue. */
    struct bt_rule_queue {
        int first, last;
    } queues[2];
    int count;
    const struct bt_rule_watch *base;
} bt_rule_watch;

/* Makes room for the primitives that the logic has ready. Without any, the watch does nothing. */
void bt_watch_lay_out(const bt_logic *logic, bt_rule_watch *watch, bool is_nested, bt_carver *room);

/* Sets it to the position's candidates. */
void bt_watch_fill(const bt_logic *logic, bt_rule_watch *watch);

/* Starts a chain from what another watch, which is only ever filled or stalled, has left. */
void bt_watch_start(const bt_logic *logic, bt_rule_watch *watch, const bt_rule_watch *base);

/* Notes that a candidate is off. `cause` is the unit that has said so, or NO_UNIT. */
void bt_watch_lose(const bt_logic *logic, bt_rule_watch *watch, int candidate, int cause);

typedef struct bt_rule_victims {
    int unit, count, ticks;
    uint32_t kept[BT_MAX_RULE_CELLS]; /* By position in the primitive. */
    uint16_t candidates[BT_MAX_RULE_CELLS * BT_SUDOKU_MAX_SIZE];
} bt_rule_victims;

/* Narrows the next primitive. Returns false if none is waiting. A primitive that cannot hold turns
 * off all of one cell, and singles then find the contradiction. The caller spends the ticks. */
bool bt_watch_narrow(const bt_logic *logic, bt_rule_watch *watch, bt_rule_victims *victims);

#endif
