/* The sums that the 45 rule derives.
 *
 * An area made of whole houses has a known total. Taking away the sums inside it leaves the sum of
 * its other cells, the innies. A sum that crosses the border can be taken away as well, at the
 * price of subtracting its cells outside, the outies. With the cages a+b+c = 10 and d+e+x = 20
 * in a row of a to i:
 *
 *     innies    d + e + f + g + h + i = 45 - 10
 *     outies    f + g + h + i - x     = 45 - 10 - 20
 *
 * Any sum serves. Its `piece` of the grid is the cells that count once, and its other terms, such
 * as an arrow's bulb, come along when it is taken away. Pieces must not overlap, so the sums are
 * dealt into a few families that are each tried alone.
 */
#include <string.h>

#include "sudoku/rules/lowering.h"

enum { TICKS_PER_AREA_CELL = 8, TICKS_PER_EQUATION = 200, FAMILIES = 3, KNOWN_SLOTS = 1024 };

/* Longer sums cost more than they prune, the sooner if their values may repeat. */
enum { MAX_TERMS = 6, MAX_REPEATING_TERMS = 5, MAX_DERIVED = 256 };

typedef enum border_policy { KEEP_INNIES, KEEP_OUTIES, KEEP_FEWER, POLICIES } border_policy;

typedef struct piece {
    int sum; /* Its index among the primitives. */
    int length, other_terms;
} piece;

typedef struct family {
    bt_lowering *lowering;
    int piece_count, derived_count;
    piece pieces[BT_SUDOKU_MAX_CELLS];
    int16_t piece_of[BT_SUDOKU_MAX_CELLS]; /* By cell, or -1. */
    uint64_t known[KNOWN_SLOTS];           /* Hashes of the sums so far. */
} family;

typedef struct area {
    int house_count;
    int houses[BT_SUDOKU_MAX_SIZE];
    int terms[POLICIES]; /* What each policy would leave, but for the loose cells. */
    int loose_count;     /* Cells that are in no piece. */
    uint16_t inside[BT_SUDOKU_MAX_CELLS]; /* By piece: how many of its cells. */
} area;

/* Whether the sum is new. Its hash does not depend on the order of its terms. */
static bool remember(family *self, const bt_primitive *sum) {
    uint64_t hash = (uint64_t)sum->total;
    for (int i = 0; i < sum->length; i++) {
        uint64_t mixed = (sum->cells[i] + 1U) * 0x9E3779B97F4A7C15;
        hash += (mixed ^ mixed >> 29) * 0xBF58476D1CE4E5B9 * (uint64_t)sum->coefficients[i];
    }
    uint64_t *slot = &self->known[(hash * 0x9E3779B97F4A7C15 >> 32) % KNOWN_SLOTS];
    bool is_new = *slot != hash;
    *slot = hash;
    return is_new;
}

/* Ends the equation that is being written, and keeps it if it is new and worth its cost. */
static void conclude(family *self, int total, bt_derivation how) {
    bt_lowering *lowering = self->lowering;
    int balance = 0, count = lowering->out->count;
    for (int i = 0; i < lowering->term_count; i++)
        balance += (lowering->coefficients[i] > 0) - (lowering->coefficients[i] < 0);
    for (int i = 0; balance < 0 && i < lowering->term_count; i++)
        lowering->coefficients[i] *= -1;
    bt_lower_total(lowering, balance < 0 ? -total : total);
    bt_primitive *sum = &lowering->out->list[count];
    if (lowering->out->count == count || sum->kind != BT_SUM)
        return;
    bool is_new = remember(self, sum);
    if (is_new)
        bt_arrange_sum(lowering, sum);
    if (!is_new || (sum->length > MAX_REPEATING_TERMS && !bt_is_cage(sum))) {
        lowering->out->count--;
        return;
    }
    bt_arena *arena = &lowering->out->arena;
    how.houses =
        bt_arena_copy(arena, how.houses, (size_t)how.house_count * sizeof(int), &lowering->status);
    how.parts =
        bt_arena_copy(arena, how.parts, (size_t)how.part_count * sizeof(int), &lowering->status);
    sum->derivation = bt_arena_copy(arena, &how, sizeof how, &lowering->status);
    self->derived_count++;
}

static int price_of_taking(const piece *part, int inside) {
    return part->length - inside + part->other_terms;
}

static bool is_taken(const piece *part, int inside, border_policy policy) {
    bool is_cheaper = price_of_taking(part, inside) < inside;
    return policy == KEEP_OUTIES ? inside > 0
                                 : is_cheaper && (policy == KEEP_FEWER || inside == part->length);
}

static void derive(family *self, const area *zone, border_policy policy) {
    bt_lowering *lowering = self->lowering;
    int size = lowering->size, total = zone->house_count * size * (size + 1) / 2;
    if (!bt_lowering_spend(lowering, TICKS_PER_EQUATION + 2 * zone->house_count * size))
        return;
    for (int i = 0; i < zone->house_count; i++)
        bt_lower_terms(lowering, lowering->out->houses[zone->houses[i]].cells, size, 1);
    int parts[BT_SUDOKU_MAX_CELLS], part_count = 0;
    for (int index = 0; index < self->piece_count; index++) {
        if (!is_taken(&self->pieces[index], zone->inside[index], policy))
            continue;
        const bt_primitive *sum = &lowering->out->list[self->pieces[index].sum];
        parts[part_count++] = self->pieces[index].sum;
        total -= sum->total;
        for (int run = 0, start = 0; run < sum->run_count; start += sum->runs[run++].length)
            bt_lower_terms(lowering, sum->cells + start, sum->runs[run].length,
                           -sum->runs[run].coefficient);
    }
    conclude(self, total, (bt_derivation){zone->house_count, part_count, zone->houses, parts});
}

static void derive_short_sums(family *self, const area *zone) {
    const int *terms = zone->terms;
    int room = MAX_TERMS - zone->loose_count;
    if (terms[KEEP_INNIES] <= room &&
        terms[KEEP_INNIES] + zone->loose_count < zone->house_count * self->lowering->size)
        derive(self, zone, KEEP_INNIES);
    if (terms[KEEP_OUTIES] <= room && terms[KEEP_OUTIES])
        derive(self, zone, KEEP_OUTIES);
    if (terms[KEEP_FEWER] <= room && terms[KEEP_FEWER] < terms[KEEP_INNIES] &&
        terms[KEEP_FEWER] < terms[KEEP_OUTIES])
        derive(self, zone, KEEP_FEWER);
}

static void count_terms(area *zone, const piece *part, int inside, int sign) {
    int taken = inside ? price_of_taking(part, inside) : 0, fewer = taken < inside ? taken : inside;
    zone->terms[KEEP_INNIES] += sign * (inside == part->length ? fewer : inside);
    zone->terms[KEEP_OUTIES] += sign * taken;
    zone->terms[KEEP_FEWER] += sign * fewer;
}

static void annex(const family *self, area *zone, int house) {
    const uint16_t *cells = self->lowering->out->houses[house].cells;
    zone->houses[zone->house_count++] = house;
    for (int i = 0; i < self->lowering->size; i++) {
        int index = self->piece_of[cells[i]];
        if (index < 0) {
            zone->loose_count++;
            continue;
        }
        count_terms(zone, &self->pieces[index], zone->inside[index], -1);
        count_terms(zone, &self->pieces[index], ++zone->inside[index], 1);
    }
}

/* Tries the areas of up to `most` houses from `first` on, `stride` apart. */
static void derive_along(family *self, int first, int stride, int most) {
    bt_lowering *lowering = self->lowering;
    area zone;
    zone.house_count = zone.loose_count = 0;
    memset(zone.terms, 0, sizeof zone.terms);
    memset(zone.inside, 0, (size_t)self->piece_count * sizeof *zone.inside);
    for (int i = 0; i < most && zone.loose_count <= MAX_TERMS; i++) {
        if (self->derived_count >= MAX_DERIVED ||
            !bt_lowering_spend(lowering, TICKS_PER_AREA_CELL * lowering->size))
            return;
        annex(self, &zone, first + i * stride);
        derive_short_sums(self, &zone);
    }
}

static void derive_from_family(family *self) {
    const bt_sudoku *puzzle = self->lowering->puzzle;
    int size = puzzle->size, across = puzzle->box_height;
    for (int house = 0; house < self->lowering->out->house_count; house++) {
        int after = house < 3 * size ? size - house % size : 1;
        derive_along(self, house, 1, after);
        if (house / size == 2 && !puzzle->has_regions)
            derive_along(self, house, across, (after + across - 1) / across);
    }
}

/* Gives a sum its piece of the grid, unless another has a cell of it. */
static bool enlist(family *self, int index) {
    const bt_primitive *sum = &self->lowering->out->list[index];
    piece part = {.sum = index};
    for (int i = 0; i < sum->length; i++) {
        if (sum->coefficients[i] == 1 && self->piece_of[sum->cells[i]] >= 0)
            return false;
        part.length += sum->coefficients[i] == 1;
    }
    part.other_terms = sum->length - part.length;
    if (!part.length)
        return true;
    for (int i = 0; i < sum->length; i++)
        if (sum->coefficients[i] == 1)
            self->piece_of[sum->cells[i]] = (int16_t)self->piece_count;
    self->pieces[self->piece_count++] = part;
    return true;
}

void bt_derive_sums(bt_lowering *lowering) {
    const bt_primitives *primitives = lowering->out;
    int stated_count = primitives->count, waiting = 0;
    bool *waits = bt_lowering_zeros(lowering, (size_t)stated_count);
    for (int i = 0; waits && i < stated_count; i++)
        waiting += waits[i] =
            primitives->list[i].kind == BT_SUM && primitives->list[i].standing == BT_STATED;
    if (!waiting)
        return;
    family self; /* Large, and set only as far as the grid needs. */
    self.lowering = lowering;
    self.derived_count = 0;
    memset(self.known, 0, sizeof self.known);
    for (int i = 0; i < stated_count; i++)
        if (waits[i])
            remember(&self, &primitives->list[i]);
    /* A family starts with the sums that none before it had, and fills up with any. */
    for (int round = 0; round < FAMILIES && waiting; round++) {
        self.piece_count = 0;
        memset(self.piece_of, -1, (size_t)primitives->cell_count * sizeof *self.piece_of);
        for (int i = 0; i < stated_count; i++)
            if (waits[i] && enlist(&self, i)) {
                waits[i] = false;
                waiting--;
            }
        for (int i = 0; round && i < stated_count; i++)
            if (primitives->list[i].kind == BT_SUM)
                enlist(&self, i);
        derive_from_family(&self);
    }
}
