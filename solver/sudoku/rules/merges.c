/* Sums that crowd each other.
 *
 * Two diagonals of three cells that each add up to 22 can each spare 2 of the 24 that they could
 * make. If they cross the same box, their six cells there make at most 39, and the 44 that they
 * need together is impossible. So high sums are merged two at a time, and low ones likewise, for as
 * long as they share some room. Only merged sums that are stronger than their parts are propagated.
 */
#include "sudoku/rules/lowering.h"

enum { MOST_SUMS = 24 };

typedef struct member {
    int sum; /* Its index among the primitives. */
    int spare;
    int strength; /* Its own, or that of a part if that is greater. */
} member;

typedef struct crowd {
    bt_lowering *lowering;
    bool is_high;
    int count;
    member members[MOST_SUMS];
} crowd;

/* How far a sum's total is from the most that its runs could make, or from the least. */
static int spare_of(const bt_primitive *sum, int size, bool is_high) {
    int least = 0;
    for (int run = 0; run < sum->run_count; run++)
        least += sum->runs[run].length * (sum->runs[run].length + 1) / 2;
    return is_high ? sum->length * (size + 1) - least - sum->total : sum->total - least;
}

static bool is_plain(const bt_primitive *sum) {
    for (int i = 0; i < sum->length; i++)
        if (sum->coefficients[i] != 1)
            return false;
    return true;
}

/* A sum restricts a run by as much as the run's own range exceeds what the sum can spare. */
static member measure(const crowd *self, int index) {
    const bt_primitive *sum = &self->lowering->out->list[index];
    int size = self->lowering->size;
    member measured = {index, spare_of(sum, size, self->is_high), 0};
    for (int run = 0; run < sum->run_count; run++) {
        int excess = sum->runs[run].length * (size - sum->runs[run].length) - measured.spare;
        measured.strength += excess > 0 ? excess : 0;
    }
    return measured;
}

/* Adds the sum of two members as the last primitive, unless they share a cell. */
static bool add_merged(crowd *self, int one, int other, member *merged) {
    bt_lowering *lowering = self->lowering;
    int total = 0, length = 0, index = lowering->out->count;
    for (int part = 0; part < 2; part++) {
        const bt_primitive *sum = &lowering->out->list[self->members[part ? other : one].sum];
        bt_lower_terms(lowering, sum->cells, sum->length, 1);
        total += sum->total;
        length += sum->length;
    }
    if (lowering->term_count < length) {
        bt_drop_terms(lowering);
        return false;
    }
    bt_lower_total(lowering, total);
    if (lowering->status == BT_OK)
        bt_arrange_sum(lowering, &lowering->out->list[index]);
    if (lowering->status == BT_OK)
        *merged = measure(self, index);
    return lowering->status == BT_OK;
}

/* Merges a member with the partner beside which it loses most room, if it loses any. */
static bool merge_one(crowd *self, int one) {
    bt_primitives *primitives = self->lowering->out;
    member *own = &self->members[one], merged;
    int partner = -1, best = 0;
    for (int other = 0; other < self->count; other++) {
        if (other == one || !add_merged(self, one, other, &merged))
            continue;
        primitives->count--;
        int loss = own->spare + self->members[other].spare - merged.spare;
        partner = loss > best ? other : partner;
        best = loss > best ? loss : best;
    }
    if (partner < 0 || !add_merged(self, one, partner, &merged))
        return false;
    int to_beat = self->members[partner].strength > own->strength ? self->members[partner].strength
                                                                  : own->strength;
    if (merged.strength <= to_beat) {
        primitives->list[merged.sum].standing = BT_SPELLED_OUT;
        merged.strength = to_beat;
    }
    *own = merged;
    self->members[partner] = self->members[--self->count];
    return true;
}

void bt_merge_sums(bt_lowering *lowering) {
    const bt_primitives *primitives = lowering->out;
    for (int is_high = 0; is_high < 2; is_high++) {
        crowd self = {lowering, is_high, .count = 0};
        for (int i = 0; i < primitives->count && self.count < MOST_SUMS; i++) {
            const bt_primitive *sum = &primitives->list[i];
            if (sum->kind == BT_SUM && sum->standing == BT_STATED && sum->run_count > 1 &&
                is_plain(sum) &&
                spare_of(sum, lowering->size, is_high) < spare_of(sum, lowering->size, !is_high))
                self.members[self.count++] = measure(&self, i);
        }
        for (int one = 0; one < self.count;)
            one += !merge_one(&self, one);
    }
}
