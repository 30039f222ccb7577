/* A puzzle for each technique. The ratings of the classic ones agree with Sukaku Explainer's. */
#ifndef TESTS_LOGIC_EXAMPLES_H
#define TESTS_LOGIC_EXAMPLES_H

#include "backtrack/sudoku_logic.h"

typedef struct example {
    bt_technique technique;
    int step_rating, puzzle_rating;
    const char *givens;
    const char *ending;  /* Of the explanation of the first step that uses the technique. */
    const char *regions; /* A digit for each cell. */
    const char *cages;   /* A letter for each cell: a to z, then A to Z. */
    uint16_t sums[36];
} example;

/* clang-format off */
static const example examples[] = {
    {.technique = BT_FULL_HOUSE, 10, 10,
     "..91752.45374.8.1912.96..578.36479219.2.81.4347139....7.825439..4683.175395.16482",
     "Only 5 is missing from row 4, so r4c2 is 5."},
    {.technique = BT_CAGE_SINGLE, 11, 11,
     "....................................",
     "There is only one cell in the 2-cage at r1c1, so r1c1 is 2.",
     .cages = "abcdefghiijfkhllmnoppqqrostuvvwxyzAB",
     .sums = {2, 4, 1, 3, 6, 9, 6, 5, 6, 2, 3, 10, 5, 1, 9, 7, 7, 2, 6, 2, 5, 4, 1, 5, 3, 2, 4,
              6}},
    {.technique = BT_HIDDEN_SINGLE, 12, 12,
     "..91.52.453.....1..2.96.......6..9.19...8......13......182...9...6.3..75......482",
     "There is only one place left for 1 in box 1, so r3c1 is 1."},
    {.technique = BT_CAGE_COMBINATION, 14, 14,
     "....................................",
     "Cells r1c1 and r1c2 of the 6-cage must add up to 6, which only works as 1+5 or 2+4. Some"
     " candidates fit no way of doing that, so remove 3 and 6 from r1c1 and r1c2.",
     .cages = "aabbccddeeecfgghiifffhjjklmmnnkloopp",
     .sums = {6, 4, 15, 9, 8, 15, 6, 10, 6, 5, 5, 11, 7, 4, 5, 10}},
    {.technique = BT_DIRECT_POINTING, 17, 17,
     ".6......42..8.......3.67....9..8.......9..157...3...8.....56..1....19.635.....7..",
     "In box 8, 4 can only go in r7c4, r8c4 or r9c4, which rules it out of the rest of column "
     "4. That leaves it one place in box 2, so r2c5 is 4."},
    {.technique = BT_INNIES_OUTIES, 18, 18,
     "....................................",
     "The values in row 6 add up to 21, and the cages that cover them to 26. That leaves 5 for"
     " r5c1, so r5c1 is 5.",
     .cages = "aabcccaabddefggddefgghijkllhijkkmmnn",
     .sums = {13, 8, 10, 13, 8, 5, 16, 7, 7, 6, 10, 7, 5, 11}},
    {.technique = BT_DIRECT_CLAIMING, 19, 19,
     ".34.9.2...532.4..8.........2..9..8..68..............6..4.1.3...3.9.5......6..9..7",
     "In row 5, 4 can only go in r5c7, r5c8 or r5c9, which rules it out of the rest of the "
     "region at r4c7. That leaves it one place in row 4, so r4c5 is 4.",
     .regions = "000012222011111122000011222344444555333334555633744555637747778666777888666688888"},
    {.technique = BT_DIRECT_HIDDEN_PAIR, 20, 20,
     "316..72..4...1........4.38.....9....6..8.....19..5.7.2..5....1..24.....9........4",
     "In row 2, 3 and 5 can only go in r2c4 and r2c6, which have no room for other values. "
     "That leaves 2 one place in row 2, so r2c3 is 2."},
    {.technique = BT_NAKED_SINGLE, 23, 23,
     "3..8.....8....27......716...3.....9...82........76..15...9....35.7.4.........72..",
     "Every value but 8 is ruled out of r8c8, so r8c8 is 8."},
    {.technique = BT_DIRECT_HIDDEN_TRIPLE, 25, 25,
     "1...4....86..1.2.7......6.5.12.5..867.............3..4.5...7......2...3..2.9.....",
     "In box 9, 4, 5 and 7 can only go in r8c7, r9c7 and r9c8, which have no room for other "
     "values. That leaves 6 one place in box 9, so r7c8 is 6."},
    {.technique = BT_POINTING, 26, 26,
     "...7..6..5...3.....3.41.7.94...8..9..9.26.4....7.....8.1.6..........3..4.52.48..7",
     "In box 7, 3 can only go in r7c1 or r9c1, which rules it out of the rest of column 1, so "
     "remove 3 from r5c1 and r6c1."},
    {.technique = BT_CAGE_POINTING, 27, 27,
     "....................................",
     "Cells r3c1, r3c2, r4c1 and r5c1 of the 14-cage must add up to 14, which only works as "
     "1+2+5+6 or 1+3+4+6. Every way of doing that puts 6 in r3c1, r3c2 or r4c1, so remove 6 "
     "from r4c2.",
     .cages = "aabbccaaddeeffggeefhiiejfhkkljhhkklj",
     .sums = {16, 7, 7, 6, 18, 14, 8, 12, 4, 14, 17, 3}},
    {.technique = BT_CLAIMING, 28, 28,
     "...8..7..15............564.5...6...3..9.......2...8....8.92.47.4.....1....3..4...",
     "In column 6, 1 can only go in r4c6 or r5c6, which rules it out of the rest of box 5, so "
     "remove 1 from r4c4, r5c4, r5c5, r6c4 and r6c5."},
    {.technique = BT_CAGE_CLAIMING, 29, 29,
     "....................................",
     "In column 1, 1 can only go in r2c1 or r3c1, and their cage therefore holds it. Cells "
     "r2c1, r3c1 and r4c1 of the 14-cage must add up to 11, which only works as 1+4+6. Some "
     "candidates fit no way of doing that with 1, so remove 5 from r3c1; 2 from r4c1.",
     .cages = "aabbbbcaaddecafggeccfhiijkkhlijjjjlm",
     .sums = {18, 10, 14, 9, 11, 7, 5, 9, 8, 20, 7, 5, 3}},
    {.technique = BT_NAKED_PAIR, 30, 30,
     "4...5..2..6......9.9.38...5..6...497.3...6.....9....1..74..2.....1..85..3..7.....",
     "In row 5, r5c7 and r5c9 can only hold 2 and 8, and between them they use those values "
     "up, so remove 2 and 8 from r5c4; 2 from r5c5."},
    {.technique = BT_X_WING, 32, 32,
     ".....1.......6...51.82..64.7.4...1....1.3...9...5.7...8....3...2.7...49..4......8",
     "In rows 3 and 8, 3 can only go in columns 2 and 9, which then have no room for another "
     "3, so remove 3 from r1c2, r1c9, r2c2, r4c2, r4c9 and r6c2."},
    {.technique = BT_HIDDEN_PAIR, 34, 34,
     "....9...18..4.5.2...6.82.....5...2.4..3...5.....1...38....2...93....6......7..45.",
     "In row 6, 2 and 6 can only go in r6c1 and r6c2, which have no room for other values, so "
     "remove 4, 7 and 9 from r6c1 and r6c2."},
    {.technique = BT_NAKED_TRIPLE, 36, 36,
     "7..93...1..87.....5..1......82.5..7.....9.4...7.8....5........28......14..92.35..",
     "In column 7, r2c7, r4c7 and r6c7 can only hold 1, 6 and 9, and between them they use "
     "those values up, so remove 6 from r3c7; 6 and 9 from r7c7."},
    {.technique = BT_SWORDFISH, 38, 38,
     "27..8..3......2....497.38....8...95.65391..8....8...4.3...2...1.......95...14....",
     "In rows 1, 2 and 7, 5 can only go in columns 3, 4 and 7, which then have no room for "
     "another 5, so remove 5 from r9c3."},
    {.technique = BT_HIDDEN_TRIPLE, 40, 40,
     "94..2.8...6....7.........3..29....7.45.1....2...7..6.......84..5.346...........5.",
     "In column 9, 3, 7 and 8 can only go in r4c9, r7c9 and r8c9, which have no room for other"
     " values, so remove 1, 4 and 5 from r4c9; 1 and 9 from r7c9 and r8c9."},
    {.technique = BT_SKYSCRAPER, 40, 40,
     "8.4.......3..1...2.7.9.8.6.6..5...............8...74.....25.9.3..68....552....1..",
     "If 9 is not in r8c2, then column 2 has it in r4c2; then it is not in r4c6, and column 6 "
     "has it in r9c6. Either way r8c2 or r9c6 is 9, so remove 9 from r8c5 and r9c3."},
    {.technique = BT_TWO_STRING_KITE, 41, 41,
     ".1....3..4.5...8.....3....2.5.94....8......6...4..6...9621.......165..7.......2..",
     "If 8 is not in r4c6, then row 4 has it in r4c9; then it is not in r6c8, and column 8 has"
     " it in r7c8. Either way r4c6 or r7c8 is 8, so remove 8 from r7c6."},
    {.technique = BT_TURBOT_FISH, 41, 41,
     "....9.17.1.3...4........6.3..6.1.25..9.6.........35....45.2..91.2....3..6........",
     "If 7 is not in r5c7, then column 7 has it in r7c7; then it is not in r7c4, and box 8 has"
     " it in r9c5. Either way r5c7 or r9c5 is 7, so remove 7 from r5c5."},
    {.technique = BT_GROUPED_TURBOT_FISH, 43, 43,
     ".8...1...5..........93...75...41.8....3.....7..........6..9.2..4.723...8.9..6..4.",
     "If 2 is not in r1c8 or r1c9, then row 1 has it in r1c3; then it is not in r4c3, and row "
     "4 has it in r4c9. Either way r1c8, r1c9 or r4c9 is 2, so remove 2 from r2c9."},
    {.technique = BT_XY_WING, 42, 42,
     "......6.86.5.49....7.2...145..3.1....2..7......9..64....16.5.7..........3.......1",
     "Cell r3c3 is 3 or 8. If it is 8, then r2c2 and r6c2 in column 2 are left with 1 and 3. "
     "Either way r3c3 or r6c2 is 3, so remove 3 from r1c2 and r5c3."},
    {.technique = BT_XYZ_WING, 44, 44,
     "316..72..4...1..........38.....9....6..8.....19..5.7.2..5....1..24.....9........4",
     "Cell r8c5 is 6 or 7. If it is 7, then r9c2 and r9c5 in row 9 are left with 3 and 6. "
     "Either way r8c5, r9c2 or r9c5 is 6, so remove 6 from r9c4."},
    {.technique = BT_UNIQUE_RECTANGLE, 45, 45,
     "9.......73.....86..48.6.............6....3..9..5.9.23..8.6.97......8..211....4.9.",
     "If r4c2, r4c3, r8c2 and r8c3 held only 3 and 9, those could trade places and give a "
     "second solution. To avoid that, r8c2 or r8c3 must be 4, 5, 6 or 7. The other of the two "
     "must be 9, which has no other place in row 8, so remove 3 from r8c2 and r8c3."},
    {.technique = BT_UNIQUE_LOOP, 46, 46,
     ".5......4....18.6..37.6....9..3.6.........89.5..4.....39..71.........1.7.1.8..5..",
     "If r2c1, r2c2, r5c1, r5c3, r8c2 and r8c3 held only 2 and 4, those could trade places and"
     " give a second solution. To avoid that, r5c3 must be 3, so remove 2 and 4 from r5c3."},
    {.technique = BT_NAKED_QUAD, 50, 50,
     ".3256...7.....36.5...9....2....897..1.34.7....87....9...98.....5....2....1.3..4.9",
     "In column 8, r1c8, r2c8, r3c8 and r4c8 can only hold 1, 3, 4 and 8, and between them "
     "they use those values up, so remove 8 from r5c8; 1, 3 and 8 from r8c8."},
    {.technique = BT_JELLYFISH, 52, 69,
     "4.89.....1..........9..3..1.........8..59.473.5..378..57.....4..4..1.5.9...6.....",
     "In rows 2, 3, 5 and 7, 6 can only go in columns 2, 3, 6 and 7, which then have no room "
     "for another 6, so remove 6 from r8c3."},
    {.technique = BT_HIDDEN_QUAD, 54, 72,
     ".38...47.4.....2....5...1..9.26....5...3......7.1...6.51.....8....2.....7.9..6..1",
     "In column 5, 1, 2, 5 and 6 can only go in r1c5, r2c5, r6c5 and r8c5, which have no room "
     "for other values, so remove 9 from r1c5; 3 and 8 from r2c5."},
    {.technique = BT_X_CHAIN, 57, 57,
     ".48..79....65.4.7.....2.....95..3.6..7..........6....2.89....46...23...8...9...3.",
     "If 1 is not in r4c4 or r4c5, then row 4 has it in r4c7 or r4c9; then it is not in r5c8 "
     "or r6c8, and column 8 has it in r3c8; then it is not in r3c4 or r3c6, and box 2 has it "
     "in r2c5. Either way r2c5, r4c4 or r4c5 is 1, so remove 1 from r5c5 and r6c5."},
    {.technique = BT_WXYZ_WING, 56, 56,
     "...1.52.453.....1..2.9........6..9.19...8......13.......82...9...6.3...5......482",
     "Cell r5c4 is 5 or 7. If it is 7, then r4c5, r4c6 and r4c8 in row 4 are left with 2, 4 "
     "and 5. Either way r4c8 or r5c4 is 5, so remove 5 from r5c7."},
    {.technique = BT_BUG, 56, 56,
     "9......1.....574.2.58....9..92..4......31...6..4.98..58..6.........3.1...1.4.....",
     "Without the extra 9 in r8c9, every empty cell would have two candidates and every value "
     "two places, and such a grid never has just one solution. To avoid that, r8c9 must be 9, "
     "so remove 4 and 8 from r8c9."},
    {.technique = BT_VWXYZ_WING, 63, 63,
     "5.........8.9....6......4718.....36...7.....5.5.23....6....2..7..5....2..24378...",
     "Cell r8c6 is 1 or 6. If it is 6, then r4c4, r4c5, r4c6 and r5c6 in box 5 are left with "
     "1, 5, 7 and 9. Either way r4c4, r4c5, r4c6, r5c6 or r8c6 is 1, so remove 1 from r6c6."},
    {.technique = BT_ALIGNED_PAIR, 62, 73,
     "..58...1..2..15.4..6.2.........4..3....9.....74..3.8.2......4.7..14.8.6..3..6....",
     "Try each way of filling r4c7 and r4c9. Some candidates only occur in ways that repeat a "
     "value or leave none for r4c2, r4c4, r5c8 or r6c8, so remove 5 from r4c9."},
    {.technique = BT_UVWXYZ_WING, 66, 66,
     "1......7278...6.....4....359.2.63..48..7....3....4..8........4..9....1...6.5.4..8",
     "Cell r7c7 is 3 or 5. If it is 5, then r8c4, r8c5, r8c6, r8c8 and r8c9 in row 8 are left "
     "with 2, 3, 6, 7 and 8. Either way r7c7 or r8c4 is 3, so remove 3 from r7c4 and r7c5."},
    {.technique = BT_CYCLE, 71, 71,
     "...7..91..2.5..4....1...3.5...483.....4..6....5....1.3..........1..2.86.7..6.15..",
     "Wherever the loop passes a value from one cell to another, one of the two holds it, so "
     "remove 2 from r9c9."},
    {.technique = BT_FORCING_CHAIN, 71, 71,
     "27..8..3......2....497.38....8...9..6539...8....8...4.3...2...1.......95...14....",
     "If r1c3 is not 6, then r2c3 is 6 (the last place in box 1), r2c4 is not 6, r2c4 is 5 "
     "(its last candidate), r7c4 is not 5, r7c3 is 5 (the last place in row 7) and r1c3 is not"
     " 5. If r1c3 is 6, then r1c3 is not 5 either, so remove 5 from r1c3."},
    {.technique = BT_TUVWXYZ_WING, 75, 84,
     "8.24....6....1...7..67.5.42...95...14.....6....3.....96....2.1.3.........5.8.7...",
     "Cell r9c1 is 2 or 9. If it is 9, then r7c7, r7c9, r8c7, r8c9, r9c7 and r9c9 in box 9 are"
     " left with 2, 3, 4, 5, 7 and 8. Either way r8c7, r9c1 or r9c7 is 2, so remove 2 from "
     "r9c8."},
    {.technique = BT_ALIGNED_TRIPLE, 75, 75,
     "7..86...4..6..418...31.....91..........2954........6..6.........84.21.9......95..",
     "Try each way of filling r1c7, r5c9 and r8c9. Some candidates only occur in ways that "
     "repeat a value or leave none for r2c9 or r3c9, so remove 7 from r5c9."},
    {.technique = BT_NISHIO, 78, 78,
     "8....2.31...5......52..6...64..8....5..7.162...7.....9.1...4..........6..2.9...7.",
     "If r2c3 is 3, then r9c1 is 3 (the last place in column 1), r6c2 is 3 (the last place in "
     "box 4), r6c6 is not 3 and r6c6 is 3 (the last place in column 6). But r6c6 cannot both "
     "be 3 and not be, so remove 3 from r2c3."},
    {.technique = BT_MULTIPLE_CHAINS, 83, 83,
     "..1...6..62..3...58.97..23......5.6....8....3.......1....3...7..8..2.49.2....4...",
     "Every case ends the same way, so remove 9 from r2c6."},
    {.technique = BT_DYNAMIC_CHAINS, 88, 88,
     ".8.4...6.2...51.7.........4.5....7..71..69.......3......53.....9..6...8.8...1.25.",
     "Cell r9c4 is 7 or 9. If r9c4 is 7, then r9c6 is 4 (its last candidate), r8c5 is 2 (its "
     "last candidate), r3c4 is 2 (the last place in box 2) and r3c4 is not 9. If r9c4 is 9, "
     "then r3c4 is not 9. Every case ends the same way, so remove 9 from r3c4."},
};
/* clang-format on */

#endif
