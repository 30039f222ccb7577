/* The strong links of a position, for the chains that have a name. They join nodes: a node is one
 * candidate, or several places of one value, and is on if any of them is true. Two nodes have a
 * weak link if all their candidates are rivals.
 *
 *     (r1c1 is 4) ═══ (r1c7 or r1c8 is 4) ─── (r3c9 is 4) ═══ (r3c9 is 6)
 *                row 1                                    cell
 */
#ifndef BT_LOGIC_WEB_H
#define BT_LOGIC_WEB_H

#include "sudoku/logic/graph.h"

/* The kinds of strong link, beside CELL_LINKS and HOUSE_LINKS. */
enum {
    GROUPED_LINKS = 8, /* A house's places for a value, split by a house that crosses it. */
    SET_LINKS = 16,    /* Two values of an almost locked set, which cannot lack both. */
};

enum { NO_NODE = -1, NO_LINK = -1 };

typedef struct bt_node {
    const uint16_t *members, *rivals; /* Candidates. Its rivals are those of all its members. */
    int member_count, rival_count;
    int next_alike; /* The next node that has the same first member. */
    int first_link;
    bool is_barred; /* A walk does not go through it. */

    /* Of the last walk. */
    int on_length, off_length; /* 0 if it was not reached. */
    int on_by, off_by;         /* The strong link to it; the node whose weak link leads to it. */
} bt_node;

typedef struct bt_strong_link {
    int from, to, next; /* `next` is another link from the same node. */
    int house;          /* NO_UNIT within a cell. */
    uint32_t set;       /* The positions in `house` of an almost locked set, or 0. */
} bt_strong_link;

typedef struct bt_web {
    bt_logic *logic;
    int node_count, link_count;
    bt_node *nodes;
    bt_strong_link *links;
    int *first_with; /* By candidate: the first node that begins with it. */
    int *reached;    /* The nodes that the last walk turned on, nearest first. */
    int reached_count;
    uint32_t *stamps; /* By candidate. */
    uint32_t stamp;
    uint16_t *lists, *lists_end;
    int node_room, link_room;
} bt_web;

/* Builds the web in the logic's table_room. A large grid may have more grouped nodes and sets than
 * fit, and then does without the last. Returns false if the search has to give up. */
bool bt_web_build(bt_logic *logic, int kinds, bt_web *web);

/* Supposes that a node is off, and finds the shortest chains from there of up to `limit` nodes. */
void bt_web_walk(bt_web *web, int start, int limit);

/* Stores the candidates that are rivals of both nodes, and returns their number. */
int bt_common_rivals(bt_web *web, int node, int other, uint16_t *victims);

bool bt_are_weakly_linked(bt_web *web, int node, int other);

#endif
