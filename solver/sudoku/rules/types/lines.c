/* Rules along a line of cells. */
#include <stdlib.h>
#include <string.h>

#include "sudoku/rules/lowering.h"

/* ---- Lines that compare their cells ---- */

static void lower_thermo(bt_lowering *lowering) {
    bt_lower_steps(lowering, 1, bt_rises_by, 1);
    lowering->standing = BT_SPELLED_OUT;
    for (int distance = 2; distance < lowering->length; distance++)
        bt_lower_steps(lowering, distance, bt_rises_by, distance);
    for (int i = 0, spare = lowering->size - lowering->length; i < lowering->length; i++)
        bt_lower_mask(lowering, lowering->cells[i], bt_values_between(i + 1, i + 1 + spare));
}

static void lower_slow_thermo(bt_lowering *lowering) {
    bt_lower_steps(lowering, 1, bt_rises_by, 0);
    /* It cannot stay level from a cell to one in the same row, column or box. */
    lowering->standing = BT_IMPLIED;
    for (int i = 0; i < lowering->length; i++)
        for (int later = i + 2; later < lowering->length; later++)
            if (bt_are_peers(lowering->out, lowering->cells[i], lowering->cells[later])) {
                bt_lower_pair(lowering, lowering->cells[i], lowering->cells[later], bt_rises_by, 1);
                break;
            }
}

static bool are_apart_by(int first, int second, int least) {
    return abs(first - second) >= least;
}

static void lower_whisper(bt_lowering *lowering) {
    bt_lower_steps(lowering, 1, are_apart_by, lowering->value);
}

static void lower_renban(bt_lowering *lowering) {
    uint32_t stretches[BT_SUDOKU_MAX_SIZE];
    int count = lowering->size - lowering->length + 1;
    for (int first = 0; first < count; first++)
        stretches[first] = bt_all_values(lowering->length) << first;
    bt_lower_combinations(lowering, lowering->cells, lowering->length, stretches, count);
}

/* Lists the ways to add `length` values from `least` up, no two of them consecutive. The count
 * goes one past BT_FEW_COMBINATIONS if there are more. */
static void list_spaced(uint32_t chosen, int least, int size, int length, uint32_t *list,
                        int *count) {
    if (!length)
        list[(*count)++] = chosen;
    for (int value = least; length && value + 2 * (length - 1) <= size; value++)
        if (*count <= BT_FEW_COMBINATIONS)
            list_spaced(chosen | 1U << (value - 1), value + 2, size, length - 1, list, count);
}

static void lower_nabner(bt_lowering *lowering) {
    for (int distance = 1; distance < lowering->length; distance++)
        bt_lower_steps(lowering, distance, are_apart_by, 2);
    uint32_t list[BT_FEW_COMBINATIONS + 1];
    int count = 0;
    list_spaced(0, 1, lowering->size, lowering->length, list, &count);
    lowering->standing = BT_IMPLIED;
    if (lowering->length > 2 && count <= BT_FEW_COMBINATIONS)
        bt_lower_combinations(lowering, lowering->cells, lowering->length, list, count);
}

static void lower_palindrome(bt_lowering *lowering) {
    for (int i = 0, mirrored = lowering->length - 1; i < mirrored; i++, mirrored--)
        bt_lower_pair(lowering, lowering->cells[i], lowering->cells[mirrored], bt_are_equal, 0);
}

/* ---- Lines that their ends govern ---- */

/* The ends are read first, and leave as the memo the set of values for the inner cells. They lie
 * between the ends, or with a parameter outside ends that are at least that far apart. */
static bt_memo obey_ends(const bt_machine *machine, bt_memo memo, int position, int value) {
    if (position == 0)
        return value;
    if (position > 1)
        return bt_only_if(memo >> (value - 1) & 1, memo);
    int low = memo < value ? (int)memo : value, high = (int)memo + value - low;
    if (!machine->parameter)
        return bt_values_between(low + 1, high - 1);
    return bt_only_if(high - low >= machine->parameter,
                      bt_all_values(machine->size) & ~bt_values_between(low, high));
}

static void lower_ends(bt_lowering *lowering) {
    int length = lowering->length;
    uint16_t cells[BT_SUDOKU_MAX_CELLS] = {lowering->cells[length - 1]};
    memcpy(cells + 1, lowering->cells, (size_t)(length - 1) * sizeof *cells);
    bt_lower_automaton(lowering, cells, length,
                       (bt_machine){obey_ends, .parameter = lowering->value});
    lowering->standing = BT_IMPLIED;
    for (int inner = 2; inner < length; inner++)
        bt_lower_distinct(lowering, (uint16_t[]){cells[0], cells[1], cells[inner]}, 3);
}

/* ---- Lines that cycle through classes ---- */

static bool differ_in_remainder(int first, int second, int period) {
    return first % period != second % period;
}

static bool differ_in_third(int first, int second, int size) {
    return bt_class_of(first, 0, size) != bt_class_of(second, 0, size);
}

/* The memo has a bit for the class of the last value, and above them for the one before it. */
static bt_memo cycle_three(const bt_machine *machine, bt_memo memo, int position, int value) {
    (void)position;
    bt_memo class = 1 << bt_class_of(value, machine->parameter, machine->size);
    return bt_only_if(!((memo | memo >> 3) & class), (memo & 7) << 3 | class);
}

/* Pairs alone miss that two cells with two classes between them leave the third to the next. */
static void strengthen_cycle(bt_lowering *lowering, int period) {
    lowering->standing = BT_IMPLIED;
    if (lowering->length > 2)
        bt_lower_automaton(lowering, lowering->cells, lowering->length,
                           (bt_machine){cycle_three, .parameter = period});
}

static void lower_entropic(bt_lowering *lowering) {
    bt_lower_steps(lowering, 1, differ_in_third, lowering->size);
    bt_lower_steps(lowering, 2, differ_in_third, lowering->size);
    strengthen_cycle(lowering, 0);
}

static void lower_modular(bt_lowering *lowering) {
    for (int distance = 1; distance < lowering->value; distance++)
        bt_lower_steps(lowering, distance, differ_in_remainder, lowering->value);
    if (lowering->value == 3)
        strengthen_cycle(lowering, 3);
}

/* ---- Lines that add up ---- */

static void lower_zipper(bt_lowering *lowering) {
    uint16_t cells[BT_SUDOKU_MAX_CELLS];
    int lengths[BT_SUDOKU_MAX_CELLS], count = 0;
    for (int mirrored = lowering->length - 1; count <= mirrored; count++, mirrored--) {
        lengths[count] = count < mirrored ? 2 : 1;
        cells[2 * count] = lowering->cells[count];
        cells[2 * count + lengths[count] - 1] = lowering->cells[mirrored];
    }
    bt_lower_equal_sums(lowering, cells, lengths, count);
}

static void lower_region_sum(bt_lowering *lowering) {
    int lengths[BT_SUDOKU_MAX_CELLS], count = 0;
    for (int i = 0, last_region = -1; i < lowering->length; i++) {
        int region = bt_sudoku_region_of(lowering->puzzle, lowering->cells[i]);
        if (region != last_region || !count)
            lengths[count++] = 0;
        lengths[count - 1]++;
        last_region = region;
    }
    bt_lower_equal_sums(lowering, lowering->cells, lengths, count);
}

/* The memo is the sum of the stretch so far. */
static bt_memo fill_stretch(const bt_machine *machine, bt_memo sum, int position, int value) {
    sum += value;
    if (sum == machine->parameter)
        return 0;
    return bt_only_if(sum < machine->parameter && !bt_is_last(machine, position), sum);
}

static void lower_sum_line(bt_lowering *lowering) {
    bt_lower_automaton(lowering, lowering->cells, lowering->length,
                       (bt_machine){fill_stretch, .parameter = lowering->value});
}

static void lower_arrow(bt_lowering *lowering) {
    int bulb = lowering->value;
    bt_lower_terms(lowering, lowering->cells + bulb, lowering->length - bulb, 1);
    for (int i = bulb - 1, weight = 1; i >= 0; i--, weight *= 10)
        bt_lower_terms(lowering, lowering->cells + i, 1, -weight);
    bt_lower_total(lowering, 0);
    /* A lone bulb is greater than each of several values that add up to it. */
    lowering->standing = BT_SPELLED_OUT;
    for (int i = 1; bulb == 1 && lowering->length > 2 && i < lowering->length; i++)
        bt_lower_distinct(lowering, (uint16_t[]){lowering->cells[0], lowering->cells[i]}, 2);
}

static const char *check_arrow(const bt_rule *rule, const bt_sudoku *puzzle) {
    int bulb = bt_rule_value(rule, puzzle->size);
    if (bulb >= rule->cell_count)
        return "needs a cell or more after its bulb";
    return bulb > 1 && puzzle->size > 9
               ? "reads its bulb as a decimal number, so the grid may be 9x9 at most"
               : NULL;
}

static void lower_double_arrow(bt_lowering *lowering) {
    bt_lower_terms(lowering, lowering->cells + 1, lowering->length - 2, 1);
    bt_lower_terms(lowering, lowering->cells, 1, -1);
    bt_lower_terms(lowering, lowering->cells + lowering->length - 1, 1, -1);
    bt_lower_total(lowering, 0);
}

/* ---- Clues for the generator ---- */

static int read_thermo(const uint8_t *values, int length, int size) {
    (void)size;
    return bt_clue_if(values[length - 1] > values[length - 2], 0);
}

static int read_whisper(const uint8_t *values, int length, int size) {
    return bt_clue_if(are_apart_by(values[length - 1], values[length - 2], (size + 1) / 2), 0);
}

static int read_renban(const uint8_t *values, int length, int size) {
    (void)size;
    uint32_t seen = 0;
    for (int i = 0; i < length; i++)
        seen |= 1U << values[i];
    if (__builtin_popcount(seen) < length)
        return BT_NO_CLUE;
    return seen >> __builtin_ctz(seen) == bt_all_values(length) ? 0 : BT_UNFINISHED;
}

static int read_arrow(const uint8_t *values, int length, int size) {
    (void)size;
    int missing = values[0] - bt_sum_of(values + 1, length - 1);
    return missing > 0 ? BT_UNFINISHED : bt_clue_if(!missing, 0);
}

const bt_rule_row bt_line_rules[] = {
    {{"thermo", "thermometer", "Values rise along a thermometer, from its bulb.",
      .shape = BT_SHAPE_LINE},
     .lower = lower_thermo,
     .proposal = {"thermo", read_thermo, 10, .shortest = 3, .longest = 6},
     .too_low = "needs {count} smaller value{s} before {cell}",
     .too_high = "needs {count} greater value{s} after {cell}",
     .fewest_cells = 2,
     .is_distinct = true},
    {{"slow_thermo", "slow thermometer",
      "Values rise or stay the same along a slow thermometer, from its bulb.",
      .shape = BT_SHAPE_LINE},
     .lower = lower_slow_thermo,
     .fewest_cells = 2},
    {{"whisper", "whisper line", "Successive values on a whisper line differ by at least {value}.",
      .shape = BT_SHAPE_LOOP, .value_name = "value"},
     .lower = lower_whisper,
     .proposal = {"whisper", read_whisper, 9, .shortest = 4, .longest = 7},
     .fewest_cells = 2,
     .least_value = 1,
     .most_value = BT_THE_SIZE,
     .default_value = BT_HALF_THE_SIZE},
    {{"renban", "renban line", "A renban line holds consecutive values, each once, in any order.",
      .shape = BT_SHAPE_LINE},
     .lower = lower_renban,
     .proposal = {"renban", read_renban, 11, .shortest = 3, .longest = 5},
     .fewest_cells = 2,
     .is_distinct = true},
    {{"nabner", "nabner line", "No two values on a nabner line are equal or consecutive.",
      .shape = BT_SHAPE_LINE},
     .lower = lower_nabner,
     .fewest_cells = 2,
     .is_distinct = true},
    {{"palindrome", "palindrome", "A palindrome line reads the same in both directions.",
      .shape = BT_SHAPE_LINE},
     .lower = lower_palindrome,
     .fewest_cells = 2},
    {{"between", "between line",
      "Values on a between line lie strictly between those in the circles at its ends.",
      .shape = BT_SHAPE_LINE},
     .lower = lower_ends,
     .fewest_cells = 2},
    {{"lockout", "lockout line",
      "The diamonds of a lockout line differ by at least {value}, and the values on the line lie "
      "strictly outside their range.",
      .shape = BT_SHAPE_LINE, .value_name = "value"},
     .lower = lower_ends,
     .fewest_cells = 2,
     .least_value = 1,
     .most_value = BT_THE_SIZE,
     .default_value = 4},
    {{"zipper", "zipper line",
      "Cells equally far from the middle of a zipper line have one sum, which a middle cell holds.",
      .shape = BT_SHAPE_LINE},
     .lower = lower_zipper,
     .fewest_cells = 2},
    {{"region_sum", "region sum line",
      "A region sum line has the same sum in each stretch that lies within one box or region.",
      .shape = BT_SHAPE_LINE},
     .lower = lower_region_sum,
     .fewest_cells = 2},
    {{"entropic", "entropic line",
      "Any three successive cells of an entropic line hold a value from the low, the middle and "
      "the high third of 1 to {size}.",
      .shape = BT_SHAPE_LINE},
     .lower = lower_entropic,
     .fewest_cells = 2,
     .check = bt_needs_thirds},
    {{"modular", "modular line",
      "Any {value} successive values on a modular line leave different remainders when divided by "
      "{value}.",
      .shape = BT_SHAPE_LINE, .value_name = "value"},
     .lower = lower_modular,
     .fewest_cells = 2,
     .least_value = 2,
     .most_value = BT_THE_SIZE,
     .default_value = 3},
    {{"sum_line", "sum line", "A sum line can be cut into stretches that each add up to {value}.",
      .shape = BT_SHAPE_LINE, .value_name = "value"},
     .lower = lower_sum_line,
     .fewest_cells = 2,
     .least_value = 1,
     .default_value = 10},
    {{"arrow", "arrow", "The values along an arrow add up to the number in its bulb.",
      .shape = BT_SHAPE_LINE, .value_name = "bulb"},
     .lower = lower_arrow,
     .proposal = {"arrow", read_arrow, 11, .shortest = 3, .longest = 5},
     .fewest_cells = 2,
     .least_value = 1,
     .most_value = 3,
     .default_value = 1,
     .check = check_arrow},
    {{"double_arrow", "double arrow",
      "The values along a double arrow add up to the same as the two in its circles.",
      .shape = BT_SHAPE_LINE},
     .lower = lower_double_arrow,
     .fewest_cells = 3},
    {.lower = NULL},
};
