/* Short chains on one value: Skyscraper, two-string kite, turbot fish and X-Chain.
 *
 * A strong link is a house whose places for the value fall into two ends, so that one end holds
 * it. An end is a cell or, in a grouped link, several cells that also share another house. When
 * each link's far end sees the next link's near end, the first or the last end holds the value:
 *
 *     end 0 ═══ end 1 ─── end 2 ═══ end 3        ═══ strong link    ─── sees
 *
 * Proof: `number` is the digit, `form` the number of links, `units` their houses and `parts` their
 * ends. */
#include "sudoku/logic/techniques.h"
#include "sudoku/logic/wording.h"

enum { MAX_LINKS = MAX_PARTS / 2, MAX_LINKS_PER_HOUSE = 2 };
enum { MAX_ENDS = 2 * MAX_LINKS_PER_HOUSE * BT_MAX_HOUSES };
enum { GROUPED = 1 << BT_UNIT_CAGE }; /* Joins the bits of the kinds of house in a chain. */

/* Ends 2n and 2n + 1 make a link. */
typedef struct link_end {
    int house;
    uint32_t kinds;
    cell_set cells, watchers;
} link_end;

typedef struct chain_search {
    bt_logic *logic;
    const bt_rung *rung;
    int digit, end_count;
    int path[MAX_LINKS]; /* The near end of each link. */
    link_end ends[MAX_ENDS];
} chain_search;

static void add_link(chain_search *search, int house, uint32_t near, uint32_t far) {
    const bt_logic *logic = search->logic;
    link_end *ends = &search->ends[search->end_count];
    if (!find_watchers(logic, house, near, search->digit, &ends[0].watchers) ||
        !find_watchers(logic, house, far, search->digit, &ends[1].watchers))
        return;
    bt_unit_kind kind = unit_at(logic, house)->kind;
    for (int side = 0; side < 2; side++) {
        link_end *end = &ends[side];
        /* An end that nothing outside its own house sees leads nowhere. */
        if (!set_subtract(logic->words, &end->watchers, &end->watchers, &logic->cells_of[house]))
            return;
        end->house = house;
        end->kinds = bit(kind > BT_UNIT_BOX ? BT_UNIT_BOX : (int)kind);
        end->kinds |= several_bits(near) || several_bits(far) ? GROUPED : 0;
        end->cells = bt_cells_at(logic, house, side ? far : near);
    }
    search->end_count += 2;
}

/* One end holds the first place: alone, or with the other places in a house that crosses there. */
static void list_links_in(chain_search *search, int house) {
    const bt_logic *logic = search->logic;
    const uint16_t *cells = unit_at(logic, house)->cells;
    uint32_t places = logic->places[house][search->digit], first = places & -places;
    if (!several_bits(places))
        return;
    int limit = search->end_count + 2 * MAX_LINKS_PER_HOUSE;
    house_set crossing = logic->houses_of[cells[first_bit(places)]] & ~house_bit(house);
    bool is_grouped = false;
    while (crossing && !two_bits(places) && search->end_count < limit) {
        const cell_set *other = &logic->cells_of[pop_house(&crossing)];
        uint32_t near = 0;
        FOR_EACH_BIT(position, places)
            near |= (uint32_t)set_has(other, cells[position]) << position;
        if (near != first && near != places) {
            add_link(search, house, near, places ^ near);
            is_grouped = true;
        }
    }
    if (!is_grouped)
        add_link(search, house, first, places ^ first);
}

/* Links in parallel lines are the easiest to see; each further kind of house adds a tenth. */
static int rating_of(const chain_search *search, uint32_t kinds) {
    if (kinds & GROUPED)
        return search->rung->rating + 3;
    return search->rung->rating + (kinds == bit(BT_UNIT_BOX) ? 1 : count_bits(kinds) - 1);
}

static bt_technique technique_of(const chain_search *search, uint32_t kinds) {
    if (search->rung->order > 2)
        return BT_X_CHAIN;
    if (kinds & GROUPED)
        return BT_GROUPED_TURBOT_FISH;
    if (kinds & bit(BT_UNIT_BOX))
        return BT_TURBOT_FISH;
    return one_bit(kinds) ? BT_SKYSCRAPER : BT_TWO_STRING_KITE;
}

static void conclude(chain_search *search, uint32_t kinds) {
    bt_logic *logic = search->logic;
    int links = search->rung->order;
    const link_end *first = &search->ends[search->path[0]];
    const link_end *last = &search->ends[search->path[links - 1] ^ 1];
    cell_set victims;
    if (!set_intersect(logic->words, &victims, &first->watchers, &last->watchers))
        return;
    bt_proof *proof =
        start_step(logic, technique_of(search, kinds), rating_of(search, kinds), first->house);
    proof->number = search->digit;
    proof->form = links;
    for (int link = 0; link < links; link++) {
        proof->units[link] = search->ends[search->path[link]].house;
        proof->parts[2 * link] = search->ends[search->path[link]].cells;
        proof->parts[2 * link + 1] = search->ends[search->path[link] ^ 1].cells;
    }
    bt_conclude_removals(logic, &victims, bit(search->digit));
}

/* Adds the link whose near end is `near`. No two links of a chain share a cell. */
static void extend(chain_search *search, int depth, int near, uint32_t kinds,
                   const cell_set *used) {
    bt_logic *logic = search->logic;
    const link_end *far = &search->ends[near ^ 1];
    kinds |= far->kinds;
    if (rating_of(search, kinds) >= logic->step.rating ||
        set_meets(logic->words, used, &far->cells) ||
        set_meets(logic->words, used, &search->ends[near].cells))
        return;
    search->path[depth] = near;
    if (depth + 1 == search->rung->order) {
        conclude(search, kinds);
        return;
    }
    if (!spend(logic, 20 + 2 * search->end_count))
        return;
    cell_set now_used = *used;
    set_join(logic->words, &now_used, &search->ends[near].cells);
    set_join(logic->words, &now_used, &far->cells);
    for (int next = 0; next < search->end_count; next++)
        if (set_within(logic->words, &search->ends[next].cells, &far->watchers))
            extend(search, depth + 1, next, kinds, &now_used);
}

void bt_find_strong_links(bt_logic *logic, const bt_rung *rung, bt_changes *unsearched) {
    chain_search search;
    search.logic = logic;
    search.rung = rung;
    FOR_EACH_BIT(digit, unsearched->values) {
        search.digit = digit;
        search.end_count = 0;
        for (int house = 0; house < logic->rules.house_count; house++)
            list_links_in(&search, house);
        for (int end = 0; end < search.end_count; end++)
            extend(&search, 0, end, 0, &(cell_set){0});
        if (!spend(logic, 20 * logic->rules.house_count) || logic->step.rating == rung->rating)
            return;
    }
}

void bt_explain_strong_links(bt_logic *logic) {
    const bt_proof *proof = &logic->proof;
    const cell_set *ends = proof->parts;
    int digit = proof->number, last = 2 * proof->form - 1;
    bt_say(logic, "If %v is not in %A, then %u has it in %A", digit, &ends[0], proof->units[0],
           &ends[1]);
    for (int link = 1; link < proof->form; link++)
        bt_say(logic, "; then it is not in %A, and %u has it in %A", &ends[2 * link],
               proof->units[link], &ends[2 * link + 1]);
    cell_set either = ends[0];
    set_join(logic->words, &either, &ends[last]);
    bt_say(logic, ". Either way %A is %v", &either, digit);
}
