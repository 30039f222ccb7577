/* Cages, and the sums that the 45 rule derives from them.
 *
 * An area made of whole houses has a known total. Taking away the cages inside it leaves the sum of
 * its other cells, the innies. A cage that crosses the border can be taken away as well, at the
 * price of subtracting its cells outside, the outies.
 */
#include "core/bits.h"
#include "sudoku/general/model.h"

enum { TICKS_PER_SUM = 400, TICKS_PER_AREA_CELL = 4 };

/* Longer sums cost more than they prune, the sooner if their values may repeat. */
enum { MAX_TERMS = 6, MAX_REPEATING_TERMS = 5 };

typedef enum border_policy { KEEP_INNIES, KEEP_OUTIES, KEEP_FEWER } border_policy;

typedef struct area {
    int total;
    int border_terms[KEEP_FEWER + 1]; /* By policy: the cells that crossing cages leave. */
    bool holds[BT_SUDOKU_MAX_CELLS];
    uint8_t inside[BT_SUDOKU_MAX_CELLS]; /* By cage: how many of its cells. */
    int loose_count;                     /* Cells that are in no cage. */
    uint16_t loose[BT_SUDOKU_MAX_CELLS];
} area;

/* The values of the cells on side 0, less those on side 1, make `total`. */
typedef struct equation {
    int total, count[2];
    uint16_t cells[2][BT_SUDOKU_MAX_SIZE];
} equation;

static void add_sum(bt_model *model) {
    bt_sum *sum = &model->sums[model->sum_count];
    sum->combination_count = -1;
    if (bt_sum_is_cage(sum))
        sum->combination_count =
            bt_cage_combinations(bt_all_values(model->size), sum->length, sum->total,
                                 sum->combinations, BT_MAX_COMBINATIONS);
    for (int i = 0; i < sum->length; i++)
        model->sites[sum->cells[i]].sums |= 1ULL << (model->sum_count % 64);
    memset(sum->holding, 0, sizeof sum->holding);
    for (int i = 0; i < sum->combination_count; i++)
        FOR_EACH_BIT(value, sum->combinations[i])
            sum->holding[value] |= bit(i);
    model->sum_count++;
}

static bool are_peers(const bt_model *model, int cell, int other) {
    const bt_site *site = &model->sites[other];
    return model->peers[cell].rows[site->house[0]] >> site->position[0] & 1;
}

/* Appends cells to a sum, gathering them greedily into runs. */
static void append_runs(const bt_model *model, bt_sum *sum, const uint16_t *cells, int count) {
    for (uint32_t left = (1U << count) - 1; left;) {
        int start = sum->length;
        sum->run_starts |= 1U << start;
        for (int i = 0; i < count; i++) {
            bool joins = left >> i & 1;
            for (int member = start; joins && member < sum->length; member++)
                joins = are_peers(model, cells[i], sum->cells[member]);
            if (joins) {
                sum->cells[sum->length++] = cells[i];
                left ^= 1U << i;
            }
        }
    }
}

static bool is_known(const bt_model *model, const bt_sum *sum) {
    uint64_t queues = ~0ULL;
    for (int i = 0; i < sum->length; i++)
        queues &= model->sites[sum->cells[i]].sums;
    for (; queues; queues &= queues - 1)
        for (int i = __builtin_ctzll(queues); i < model->sum_count; i += 64) {
            const bt_sum *other = &model->sums[i];
            if (other->length == sum->length && other->total == sum->total &&
                other->plus_count == sum->plus_count &&
                !memcmp(other->cells, sum->cells, (size_t)sum->length * sizeof *sum->cells))
                return true;
        }
    return false;
}

static void add_equation(bt_model *model, const equation *terms) {
    int plus = terms->count[1] > terms->count[0], minus = !plus;
    if (!terms->count[plus] || model->sum_count == BT_MAX_SUMS)
        return;
    bt_sum *sum = &model->sums[model->sum_count];
    sum->length = 0;
    sum->run_starts = 0;
    sum->total = plus ? -terms->total : terms->total;
    append_runs(model, sum, terms->cells[plus], terms->count[plus]);
    append_runs(model, sum, terms->cells[minus], terms->count[minus]);
    sum->plus_count = terms->count[plus];
    if ((bt_sum_is_cage(sum) || sum->length <= MAX_REPEATING_TERMS) && !is_known(model, sum))
        add_sum(model);
}

static void add_term(equation *terms, int side, int cell) {
    int i = terms->count[side]++;
    for (; i > 0 && terms->cells[side][i - 1] > cell; i--)
        terms->cells[side][i] = terms->cells[side][i - 1];
    terms->cells[side][i] = (uint16_t)cell;
}

static void derive(bt_model *model, const area *zone, border_policy policy) {
    equation terms = {.total = zone->total};
    for (int i = 0; i < zone->loose_count; i++)
        add_term(&terms, 0, zone->loose[i]);
    for (int number = 0; number < model->cage_count; number++) {
        const bt_sum *cage = &model->sums[number];
        int inside = zone->inside[number], outside = cage->length - inside;
        bool taken_away = !outside || (inside && policy == KEEP_OUTIES) ||
                          (policy == KEEP_FEWER && outside < inside);
        terms.total -= taken_away ? cage->total : 0;
        for (int i = 0; inside && outside && i < cage->length; i++)
            if (zone->holds[cage->cells[i]] != taken_away)
                add_term(&terms, taken_away, cage->cells[i]);
    }
    add_equation(model, &terms);
}

static void derive_short_sums(bt_model *model, const area *zone) {
    const int *terms = zone->border_terms;
    int room = MAX_TERMS - zone->loose_count;
    if (terms[KEEP_INNIES] <= room)
        derive(model, zone, KEEP_INNIES);
    if (terms[KEEP_OUTIES] <= room && terms[KEEP_OUTIES])
        derive(model, zone, KEEP_OUTIES);
    if (terms[KEEP_FEWER] <= room && terms[KEEP_FEWER] < terms[KEEP_INNIES] &&
        terms[KEEP_FEWER] < terms[KEEP_OUTIES])
        derive(model, zone, KEEP_FEWER);
}

static void count_border_terms(area *zone, int inside, int outside, int sign) {
    int crossing = sign * ((inside != 0) & (outside != 0));
    zone->border_terms[KEEP_INNIES] += crossing * inside;
    zone->border_terms[KEEP_OUTIES] += crossing * outside;
    zone->border_terms[KEEP_FEWER] += crossing * (inside < outside ? inside : outside);
}

static void clear(const bt_model *model, area *zone) {
    zone->total = zone->loose_count = 0;
    memset(zone->border_terms, 0, sizeof zone->border_terms);
    memset(zone->holds, 0, (size_t)model->cell_count);
    memset(zone->inside, 0, (size_t)model->cage_count);
}

static void annex(const bt_model *model, area *zone, const bt_unit *house) {
    zone->total += house->sum;
    for (int i = 0; i < house->length; i++) {
        uint16_t cell = house->cells[i];
        zone->holds[cell] = true;
        int cage = model->sites[cell].cage;
        if (cage < 0) {
            zone->loose[zone->loose_count++] = cell;
            continue;
        }
        int inside = zone->inside[cage]++, outside = model->sums[cage].length - inside;
        count_border_terms(zone, inside, outside, -1);
        count_border_terms(zone, inside + 1, outside - 1, 1);
    }
}

/* Tries the areas of up to `most` houses from `first` on, `stride` apart. */
static bool derive_along(bt_model *model, int first, int stride, int most, bt_budget *budget) {
    area zone;
    clear(model, &zone);
    for (int i = 0; i < most; i++) {
        if (!bt_budget_spend(budget, TICKS_PER_AREA_CELL * (uint64_t)model->cell_count))
            return false;
        annex(model, &zone, &model->rules.units[first + i * stride]);
        derive_short_sums(model, &zone);
    }
    return true;
}

bool bt_model_add_sums(bt_model *model, const bt_sudoku *puzzle, bt_budget *budget) {
    const bt_rules *rules = &model->rules;
    for (int unit = rules->house_count; unit < rules->unit_count; unit++) {
        if (!bt_budget_spend(budget, TICKS_PER_SUM))
            return false;
        bt_sum *sum = &model->sums[model->sum_count];
        sum->length = sum->plus_count = rules->units[unit].length;
        sum->total = rules->units[unit].sum;
        sum->run_starts = 1;
        memcpy(sum->cells, rules->units[unit].cells, sizeof sum->cells);
        add_sum(model);
    }
    int size = model->size, across = puzzle->has_regions ? size : puzzle->box_height;
    for (int house = 0; house < rules->house_count; house++) {
        const bt_unit *unit = &rules->units[house];
        int after = size - unit->number;
        if (!derive_along(model, house, 1, unit->kind == BT_UNIT_DIAGONAL ? 1 : after, budget))
            return false;
        if (unit->kind == BT_UNIT_BOX &&
            !derive_along(model, house, across, (after + across - 1) / across, budget))
            return false;
    }
    return true;
}
