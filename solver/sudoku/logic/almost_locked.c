/* Almost locked sets: n cells of a house with n + 1 values, so that they lack exactly one. Two sets
 * are linked by a value if all its places in one see all its places in the other; one of the two
 * then lacks it, and holds all its other values.
 *
 *     ALS-XZ          two linked sets. One of them holds any other value that both have. If two
 *                     values link them, each lacks one of those and holds all the rest
 *     Sue de Coq      two sets with two links, where one set reaches into the other's house
 *     Death Blossom   a stem cell, each of whose values links it to a set, its petal. Some petal
 *                     holds a value z that all of them have
 *     ALS-XY-Wing     the same with a set as the stem, which holds one of any two values
 *
 * Proof of the first two: parts[0] and parts[1] are the sets, `key_values` link them. Of the last
 * two: parts[0] is the stem, the next parts are the petals of `key_values`, and `number` is z. */
#include "sudoku/logic/marks.h"
#include "sudoku/logic/subset_search.h"
#include "sudoku/logic/techniques.h"
#include "sudoku/logic/wording.h"

/* Sets are listed smallest first, so a large grid does without its largest. */
enum { MAX_SET_SIZE = 8, MAX_SETS = 1024, MAX_PETALS = MAX_PARTS - 1 };

typedef struct almost_locked {
    int size;
    uint32_t values;
    house_set houses; /* Those that hold all of it. */
    cell_set cells;
    cell_set watchers[MAX_SET_SIZE + 1]; /* See watchers_of. */
} almost_locked;

typedef struct set_search {
    bt_logic *logic;
    const bt_rung *rung;
    int house; /* The one being listed. */
    int count;
    almost_locked *sets;
} set_search;

/* The cells that could hold one of a set's values, and that see all its places in the set. */
static const cell_set *watchers_of(const almost_locked *set, int digit) {
    return &set->watchers[bit_count(set->values & (bit(digit) - 1))];
}

static bool add_set(void *context, uint32_t positions, uint32_t values) {
    set_search *search = context;
    bt_logic *logic = search->logic;
    almost_locked *set = &search->sets[search->count];
    set->size = bit_count(positions);
    set->values = values;
    set->cells = bt_cells_at(logic, search->house, positions);
    set->houses = logic->houses;
    FOR_EACH_CELL(cell, logic->words, &set->cells)
        set->houses &= logic->houses_of[cell];
    if (set->houses & (house_bit(search->house) - 1))
        return false; /* It is listed under an earlier house. */
    int index = 0;
    FOR_EACH_BIT(digit, values)
        find_watchers(logic, search->house, positions & logic->places[search->house][digit], digit,
                      &set->watchers[index++]);
    return ++search->count == MAX_SETS;
}

static bool list_sets(set_search *search) {
    bt_logic *logic = search->logic;
    if (!bt_scratch_fit(logic, &logic->set_room, MAX_SETS * sizeof *search->sets))
        return false;
    search->sets = logic->set_room.bytes;
    FOR_EACH_CELL(cell, logic->words, &logic->bivalue) {
        search->house = cell / logic->size;
        add_set(search, bit(cell % logic->size), logic->candidates[cell]);
    }
    for (int size = 2; size <= MAX_SET_SIZE; size++) {
        bt_subset_search subsets = {.count = size, size + 1, add_set, search};
        for (search->house = 0; search->house < logic->rules.house_count; search->house++) {
            view_candidates(logic, search->house, &subsets);
            if (bt_search_subsets(logic, &subsets))
                return logic->status == BT_OK;
        }
    }
    return true;
}

/* The values by which some cells that hold `values` are linked to a set. */
static uint32_t links_between(const bt_logic *logic, const cell_set *cells, uint32_t values,
                              const almost_locked *set) {
    uint32_t links = 0;
    FOR_EACH_BIT(digit, values & set->values) {
        cell_set places;
        set_intersect(logic->words, &places, cells, &logic->holders[digit]);
        links |= (uint32_t)set_within(logic->words, &places, watchers_of(set, digit)) << digit;
    }
    return links;
}

/* Whether `wide` has two or more cells in a house of `narrow`, and among them all its `links`. */
static bool reaches_into(const bt_logic *logic, const almost_locked *wide,
                         const almost_locked *narrow, uint32_t links) {
    for (house_set houses = narrow->houses & ~wide->houses; houses;) {
        cell_set outside;
        set_subtract(logic->words, &outside, &wide->cells, &logic->cells_of[pop_house(&houses)]);
        uint32_t values = 0;
        FOR_EACH_CELL(cell, logic->words, &outside)
            values |= logic->candidates[cell];
        if (wide->size - set_count(logic->words, &outside) >= 2 && !(values & links))
            return true;
    }
    return false;
}

static bool is_sue_de_coq(const bt_logic *logic, const almost_locked *a, const almost_locked *b,
                          uint32_t links) {
    return two_bits(links) && !set_meets(logic->words, &a->cells, &b->cells) &&
           (reaches_into(logic, a, b, links) || reaches_into(logic, b, a, links));
}

/* Stores the cells that lose `digit` to two linked sets. */
static bool find_victims(const bt_logic *logic, const almost_locked *a, const almost_locked *b,
                         uint32_t links, int digit, cell_set *victims) {
    bool in_a = a->values & bit(digit), in_b = b->values & bit(digit);
    if (one_bit(links) || links & bit(digit))
        return in_a && in_b && links != bit(digit) &&
               set_intersect(logic->words, victims, watchers_of(a, digit), watchers_of(b, digit));
    *victims = *watchers_of(in_a ? a : b, digit);
    set_join(logic->words, victims, watchers_of(in_b ? b : a, digit));
    return set_first(logic->words, victims) >= 0;
}

static void try_pair(const set_search *search, const almost_locked *a, const almost_locked *b) {
    bt_logic *logic = search->logic;
    const bt_rung *rung = search->rung;
    int rating = rung->rating, highest = bt_technique_about(rung->technique)->highest;
    rating += a->size + b->size > 4 ? (a->size + b->size - 3) / 2 : 0;
    rating = rating < highest ? rating : highest;
    if (rating >= rating_to_beat(logic) || a->houses & b->houses)
        return;
    uint32_t links = links_between(logic, &a->cells, a->values, b), losing = 0;
    if (!links || bit_count(links) > 2 ||
        (rung->technique == BT_SUE_DE_COQ && !is_sue_de_coq(logic, a, b, links)))
        return;
    cell_set victims;
    FOR_EACH_BIT(digit, a->values | b->values)
        losing |= (uint32_t)find_victims(logic, a, b, links, digit, &victims) << digit;
    if (!losing)
        return;
    bt_proof *proof = start_step(logic, rung->technique, rating, -1);
    proof->parts[0] = a->cells;
    proof->parts[1] = b->cells;
    proof->key_values = links;
    proof->values = losing;
    FOR_EACH_BIT(digit, losing) {
        find_victims(logic, a, b, links, digit, &victims);
        bt_conclude_removals(logic, &victims, bit(digit));
    }
    offer_step(logic);
}

void bt_find_linked_sets(bt_logic *logic, const bt_rung *rung, bt_changes *unsearched) {
    (void)unsearched;
    set_search search = {.logic = logic, .rung = rung};
    if (!list_sets(&search))
        return;
    for (int b = 1; b < search.count && spend(logic, 20 * b); b++)
        for (int a = 0; a < b; a++)
            try_pair(&search, &search.sets[a], &search.sets[b]);
}

typedef struct stem {
    const set_search *search;
    cell_set cells;
    uint32_t values;
    uint32_t links[MAX_SETS]; /* To each set. */
    int z;
    cell_set reach[BT_SUDOKU_MAX_SIZE]; /* By value: the cells whose z some petal of it watches. */
} stem;

static void link_stem(stem *from) {
    const set_search *search = from->search;
    for (int i = 0; i < search->count; i++)
        from->links[i] = links_between(search->logic, &from->cells, from->values, &search->sets[i]);
}

static uint32_t petal_links(const stem *from, int index) {
    return from->search->sets[index].values & bit(from->z) ? from->links[index] & ~bit(from->z) : 0;
}

static void find_reach(stem *from) {
    const set_search *search = from->search;
    FOR_EACH_BIT(digit, from->values)
        from->reach[digit] = (cell_set){0};
    for (int i = 0; i < search->count; i++)
        FOR_EACH_BIT(digit, petal_links(from, i))
            set_join(search->logic->words, &from->reach[digit],
                     watchers_of(&search->sets[i], from->z));
}

/* Offers a step for each cell that the petals of all of `cases` reach, with the smallest petals. */
static bool offer_blossoms(const stem *from, uint32_t cases) {
    bt_logic *logic = from->search->logic;
    const bt_rung *rung = from->search->rung;
    cell_set left = logic->holders[from->z];
    FOR_EACH_BIT(digit, cases)
        set_intersect(logic->words, &left, &left, &from->reach[digit]);
    for (int victim; (victim = set_first(logic->words, &left)) >= 0;) {
        bt_proof *proof = start_step(logic, rung->technique, rung->rating, -1);
        proof->parts[0] = from->cells;
        proof->key_values = cases;
        proof->number = from->z;
        cell_set victims = logic->holders[from->z], *part = &proof->parts[1];
        FOR_EACH_BIT(digit, cases) {
            const almost_locked *petal = from->search->sets;
            for (int i = 0; !(petal_links(from, i) & bit(digit)) ||
                            !set_has(watchers_of(petal, from->z), victim);
                 i++)
                petal++;
            *part++ = petal->cells;
            set_intersect(logic->words, &victims, &victims, watchers_of(petal, from->z));
        }
        bt_conclude_removals(logic, &victims, bit(from->z));
        if (offer_step(logic))
            return true;
        set_subtract(logic->words, &left, &left, &victims);
    }
    return false;
}

/* Returns true to end the search. */
static bool try_stem(stem *from, bool is_set) {
    bt_logic *logic = from->search->logic;
    if (!spend(logic, from->search->count * (20 + 2 * logic->size)))
        return true;
    link_stem(from);
    for (from->z = 0; from->z < logic->size; from->z++) {
        find_reach(from);
        if (!is_set && offer_blossoms(from, from->values))
            return true;
        FOR_EACH_BIT(x, is_set ? from->values : 0)
            FOR_EACH_BIT(y, from->values & (bit(x) - 1))
                if (offer_blossoms(from, bit(x) | bit(y)))
                    return true;
    }
    return false;
}

void bt_find_als_xy_wing(bt_logic *logic, const bt_rung *rung, bt_changes *unsearched) {
    (void)unsearched;
    set_search search = {.logic = logic, .rung = rung};
    stem from = {.search = &search};
    bool is_listed = list_sets(&search);
    for (int i = 0; is_listed && i < search.count; i++) {
        from.cells = search.sets[i].cells;
        from.values = search.sets[i].values;
        if (try_stem(&from, true))
            return;
    }
}

void bt_find_death_blossom(bt_logic *logic, const bt_rung *rung, bt_changes *unsearched) {
    (void)unsearched;
    set_search search = {.logic = logic, .rung = rung};
    stem from = {.search = &search};
    bool is_listed = list_sets(&search);
    for (int petals = 2; is_listed && petals <= MAX_PETALS; petals++) {
        FOR_EACH_CELL(cell, logic->words, &logic->open) {
            from.cells = (cell_set){0};
            set_add(&from.cells, cell);
            from.values = logic->candidates[cell];
            if (bit_count(from.values) == petals && try_stem(&from, false))
                return;
        }
    }
}

static uint32_t values_in(const bt_logic *logic, const cell_set *cells) {
    uint32_t values = 0;
    FOR_EACH_CELL(cell, logic->words, cells)
        values |= logic->candidates[cell];
    return values;
}

static int explain_set(bt_logic *logic, bt_role role, const cell_set *cells) {
    bool is_one = set_count(logic->words, cells) == 1;
    bt_say(logic, is_one ? "Cell %C is %O. " : "Cells %C hold all but one of %V. ", cells,
           values_in(logic, cells));
    return bt_mark_candidates(logic, role, cells);
}

void bt_explain_linked_sets(bt_logic *logic) {
    const bt_proof *proof = &logic->proof;
    int first = explain_set(logic, BT_ROLE_SET, &proof->parts[0]);
    link_marks(logic, first, explain_set(logic, BT_ROLE_SET, &proof->parts[1]), BT_LINK_WEAK);
    if (one_bit(proof->key_values))
        bt_say(logic, "The two sets cannot both hold %V, and the one that lacks it holds %V",
               proof->key_values, proof->values);
    else
        bt_say(logic,
               "The two sets cannot both hold %O. Each therefore lacks one of those, and holds the "
               "other and all the rest of its values",
               proof->key_values);
}

void bt_explain_blossom(bt_logic *logic) {
    const bt_proof *proof = &logic->proof;
    const cell_set *petal = &proof->parts[1];
    int centre = explain_set(logic, BT_ROLE_PIVOT, &proof->parts[0]);
    cell_set either = {0};
    FOR_EACH_BIT(digit, proof->key_values) {
        bt_say(logic, "With %v there, %C %s left with %V. ", digit, petal,
               set_count(logic->words, petal) == 1 ? "is" : "are",
               values_in(logic, petal) & ~bit(digit));
        link_marks(logic, centre, bt_mark_candidates(logic, BT_ROLE_SET, petal), BT_LINK_WEAK);
        set_join(logic->words, &either, petal++);
    }
    set_intersect(logic->words, &either, &either, &logic->holders[proof->number]);
    bt_say(logic, "In every case %A is %v", &either, proof->number);
}
