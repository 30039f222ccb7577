/* Clues outside the grid. The cells run from the clue inward, and the clue is the parameter. */
#include "core/bits.h"
#include "sudoku/rules/lowering.h"

/* The memo of a machine whose clue is met, whatever follows. */
#define MET (INT64_C(1) << 60)

static void lower_line(bt_lowering *lowering, bt_machine machine) {
    machine.parameter = lowering->value;
    bt_lower_automaton(lowering, lowering->cells, lowering->length, machine);
}

static void lower_little_killer(bt_lowering *lowering) {
    bt_lower_terms(lowering, lowering->cells, lowering->length, 1);
    bt_lower_total(lowering, lowering->value);
}

/* ---- Sums of a stretch that the values choose ---- */

/* A stretch as a memo. It knows which values it has used only on small grids: on large ones there
 * would be too many sets, and the row or column keeps them apart in any case. */
typedef union stretch {
    bt_memo memo;
    struct {
        unsigned is_open : 1, length : 5, sum : 10, values : 9;
    };
} stretch;

enum { LARGEST_WITH_SETS = 9 };

static bool extend(stretch *self, const bt_machine *machine, int value) {
    uint32_t added = machine->size <= LARGEST_WITH_SETS ? bit(value - 1) : 0;
    if (self->values & added || self->sum + value > machine->parameter)
        return false;
    self->values = (self->values | added) & 511;
    self->sum = (self->sum + (unsigned)value) & 1023;
    return true;
}

static bt_memo fill_sandwich(const bt_machine *machine, bt_memo memo, int position, int value) {
    bool is_crust = value == 1 || value == machine->size;
    stretch filling = {memo};
    if (memo == MET)
        return bt_only_if(!is_crust, MET);
    if (filling.is_open && is_crust)
        return bt_only_if(filling.sum == machine->parameter, MET);
    if (filling.is_open && !extend(&filling, machine, value))
        return BT_REJECT;
    filling.is_open |= is_crust;
    return bt_only_if(!bt_is_last(machine, position), filling.memo);
}

static void lower_sandwich(bt_lowering *lowering) {
    lower_line(lowering, (bt_machine){.step = fill_sandwich});
}

static bt_memo add_first_x(const bt_machine *machine, bt_memo memo, int position, int value) {
    stretch first = {memo};
    if (memo == MET)
        return MET;
    if (position == 0)
        first.length = (unsigned)value & 31;
    if (!extend(&first, machine, value))
        return BT_REJECT;
    /* The values still to come are distinct, which bounds their sum. */
    int to_come = first.length - position - 1, missing = machine->parameter - first.sum;
    int least = to_come * (to_come + 1) / 2, most = to_come * (machine->size + 1) - least;
    return bt_only_if(missing >= least && missing <= most, to_come ? first.memo : MET);
}

static void lower_x_sum(bt_lowering *lowering) {
    lower_line(lowering, (bt_machine){.step = add_first_x});
}

/* ---- Heights ---- */

enum { HEIGHTS = 32 };

/* The memo is the number seen, times HEIGHTS, plus the tallest so far. The values differ, so the
 * tallest of the first k is k or more. */
static bt_memo count_seen(const bt_machine *machine, bt_memo memo, int position, int value) {
    bt_memo seen = memo / HEIGHTS, tallest = memo % HEIGHTS;
    if (value <= tallest)
        return bt_only_if(value < tallest && tallest > position, memo);
    bool is_all_seen = ++seen == machine->parameter;
    return bt_only_if(value > position && is_all_seen == (value == machine->size),
                      seen * HEIGHTS + value);
}

static void lower_skyscraper(bt_lowering *lowering) {
    lower_line(lowering, (bt_machine){.step = count_seen});
}

/* The memo is the tallest so far. */
static bt_memo find_hidden(const bt_machine *machine, bt_memo tallest, int position, int value) {
    if (value == machine->parameter)
        return bt_only_if(value < tallest && tallest != MET, MET);
    if (tallest == MET)
        return MET;
    return bt_only_if(value > tallest && !bt_is_last(machine, position), value);
}

static void lower_hidden_skyscraper(bt_lowering *lowering) {
    lower_line(lowering, (bt_machine){.step = find_hidden});
}

/* The memo is the first value. The clue stands in the cell that it names, and so in no other. */
static bt_memo find_room(const bt_machine *machine, bt_memo room, int position, int value) {
    room = position ? room : value;
    return bt_only_if((room == position + 1) == (value == machine->parameter), room);
}

static void lower_numbered_room(bt_lowering *lowering) {
    lower_line(lowering, (bt_machine){.step = find_room});
}

/* ---- Clues for the generator ---- */

static int read_little_killer(const uint8_t *values, int length, int size) {
    (void)size;
    return bt_clue_if(length > 1, bt_sum_of(values, length));
}

static int read_sandwich(const uint8_t *values, int length, int size) {
    int sum = 0, crusts = 0;
    for (int i = 0; i < length; i++)
        if (values[i] == 1 || values[i] == size)
            crusts++;
        else if (crusts == 1)
            sum += values[i];
    return sum;
}

static int read_skyscraper(const uint8_t *values, int length, int size) {
    (void)size;
    int seen = 0;
    for (int i = 0, tallest = 0; i < length; i++)
        if (values[i] > tallest) {
            tallest = values[i];
            seen++;
        }
    return seen;
}

const bt_rule_row bt_outside_rules[] = {
    {{"little_killer", "little killer",
      "A clue with an arrow is the sum of the diagonal that it points along. Values may repeat.",
      .shape = BT_SHAPE_DIAGONAL, .value_name = "value", .needs_value = true},
     .lower = lower_little_killer,
     .proposal = {"little_killer", read_little_killer, 15, .is_reversible = true},
     .least_value = 1},
    {{"sandwich", "sandwich",
      "A sandwich clue is the sum of the values between 1 and {size} in its row or column.",
      .shape = BT_SHAPE_FULL_LINE, .value_name = "value", .needs_value = true},
     .lower = lower_sandwich,
     .proposal = {"sandwich", read_sandwich, 23, .is_reversible = true},
     .most_value = BT_ALL_VALUES_SUMMED},
    {{"x_sum", "X-sum",
      "An X-sum clue is the sum of the first x values from its side, where x is the first.",
      .shape = BT_SHAPE_FULL_LINE, .value_name = "value", .needs_value = true},
     .lower = lower_x_sum,
     .least_value = 1,
     .most_value = BT_ALL_VALUES_SUMMED},
    {{"skyscraper", "skyscraper clue",
      "A skyscraper clue counts the values, from its side, that are greater than all before them.",
      .shape = BT_SHAPE_FULL_LINE, .value_name = "value", .needs_value = true},
     .lower = lower_skyscraper,
     .proposal = {"skyscraper", read_skyscraper, .per_hundred_cells = 25},
     .least_value = 1,
     .most_value = BT_THE_SIZE},
    {{"hidden_skyscraper", "hidden skyscraper clue",
      "A hidden skyscraper clue is the first value, from its side, that is less than one before "
      "it.",
      .shape = BT_SHAPE_FULL_LINE, .value_name = "value", .needs_value = true},
     .lower = lower_hidden_skyscraper,
     .least_value = 1,
     .most_value = BT_THE_SIZE},
    {{"numbered_room", "numbered room",
      "A numbered room clue is the x-th value from its side, where x is the first.",
      .shape = BT_SHAPE_FULL_LINE, .value_name = "value", .needs_value = true},
     .lower = lower_numbered_room,
     .least_value = 1,
     .most_value = BT_THE_SIZE},
    {.lower = NULL},
};
