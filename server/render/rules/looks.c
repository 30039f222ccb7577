/* One row for each type of rule. Players know most by their colour. For print in black and white,
 * no two rows differ by colour alone. */
#include "render/rules/look.h"

enum {
    INK = RENDER_INK,
    PAPER = RENDER_PAPER,
    SLATE = 0x828996,
    GREY = 0xc9ccd3,
    MIST = 0xe3e6ec,
};

/* clang-format off */
#define SOLID(form, radius, colour) {RENDER_##form, radius, {colour, {0}}}
#define OPEN(form, radius, colour, width) {RENDER_##form, radius, {RENDER_CLEAR, {colour, width, 0}}}
#define BLANK(form, radius, colour, width) {RENDER_##form, radius, {PAPER, {colour, width, 0}}}
/* clang-format on */

const render_look render_looks[] = {
    /* The whole grid */
    {.type = "anti_knight"},
    {.type = "anti_king"},
    {.type = "anti_taxicab"},
    {.type = "non_consecutive"},
    {.type = "non_ratio"},
    {.type = "non_xv"},
    {.type = "disjoint_groups"},
    {.type = "global_entropy"},
    {.type = "global_modular"},
    {"windoku", &render_as_windows, .shade = MIST},

    /* Shaded cells */
    {"diagonal", &render_as_diagonal, .shade = MIST, .pen = {0x7db7e8, 3, 0}},
    {"distinct", &render_as_area, .shade = 0xd9dde5, .pen = {SLATE, 2, 0}},
    {"clone", &render_as_clones, .shade = 0xdcf2d7, .pen = {0x4c9a52, 5, 0},
     .note = "They share a letter."},
    {"column_index", &render_in_cells, .shade = 0xfbdcdc, .token = SOLID(BAR_BELOW, 43, 0xc0504d)},
    {"row_index", &render_in_cells, .shade = 0xdbe9fb, .token = SOLID(BAR_BESIDE, 43, 0x3f6fb5)},
    {"minimum", &render_as_minimum, .shade = MIST, .pen = {INK, 3, 0}},
    {"maximum", &render_as_maximum, .shade = MIST, .pen = {INK, 3, 0}},
    {"even", &render_in_cells, .token = SOLID(SQUARE, 37, GREY)},
    {"odd", &render_in_cells, .token = SOLID(CIRCLE, 39, GREY)},

    /* Lines, the widest first */
    {"renban", &render_as_line, .pen = {0xe6c3f5, 42, 0}},
    {"nabner", &render_as_line, .pen = {0xf5dc8a, 32, 16}, .top_pen = {0xdfb32c, 5, 0}},
    {"thermo", &render_as_line, .pen = {GREY, 28, 0}, .token = SOLID(CIRCLE, 39, GREY)},
    {"slow_thermo", &render_as_line, .pen = {0xa4a9b4, 28, 0}, .top_pen = {PAPER, 18, 0},
     .token = BLANK(CIRCLE, 37, 0xa4a9b4, 5)},
    {"region_sum", &render_as_line, .pen = {0xb5defa, 28, 0}, .top_pen = {0x4a9fdc, 4, 0}},
    {"entropic", &render_as_line, .pen = {0xffd3b0, 28, 0}, .top_pen = {0xe08040, 7, 9}},
    {"zipper", &render_as_line, .pen = {0xb9a8ee, 26, 5}, .top_pen = {0xb9a8ee, 8, 0},
     .middle = SOLID(CIRCLE, 22, 0xb9a8ee)},
    {"palindrome", &render_as_line, .pen = {0xb4b8c2, 22, 0}, .top_pen = {PAPER, 5, 0}},
    {"whisper", &render_as_line, .pen = {0x6fd478, 17, 0}},
    {"modular", &render_as_line, .pen = {0x55c7bd, 15, 20}, .top_pen = {0x55c7bd, 4, 0}},
    {"pairs", &render_as_line, .pen = {0xf0b3cb, 8, 0}, .token = SOLID(CIRCLE, 30, 0xf0b3cb),
     .last = SOLID(TRIANGLE, 37, 0xf0b3cb)},
    {"automaton", &render_as_line, .pen = {0xd9b896, 8, 6}, .token = SOLID(SQUARE, 26, 0xd9b896),
     .last = SOLID(TRIANGLE, 37, 0xd9b896)},
    {"sum_line", &render_as_line, .pen = {0xc0ca74, 8, 0}, .token = SOLID(SQUARE, 26, 0xc0ca74),
     .last = SOLID(SQUARE, 26, 0xc0ca74)},
    {"between", &render_as_line, .pen = {0x9ba3cf, 8, 0}, .token = OPEN(CIRCLE, 39, 0x9ba3cf, 6),
     .last = OPEN(CIRCLE, 39, 0x9ba3cf, 6)},
    {"lockout", &render_as_line, .pen = {0x7aa7e6, 8, 0}, .token = OPEN(DIAMOND, 45, 0x4f83d1, 4),
     .last = OPEN(DIAMOND, 45, 0x4f83d1, 4)},
    {"count_distinct", &render_as_line, .pen = {0x58b3a8, 8, 8},
     .token = OPEN(CIRCLE, 38, 0x58b3a8, 8)},
    {"double_arrow", &render_as_double_arrow, .pen = {SLATE, 4, 0},
     .token = OPEN(CIRCLE, 39, SLATE, 4), .last = OPEN(CIRCLE, 39, SLATE, 4)},
    {"arrow", &render_as_arrow, .pen = {SLATE, 4, 0}, .token = OPEN(CIRCLE, 39, SLATE, 4)},
    {"counting_circles", &render_as_set,
     .token = {RENDER_CIRCLE, 33, {RENDER_CLEAR, {0x2f7fc1, 5, 8}}}},

    /* Outlines */
    {"cage", &render_as_area, .pen = {INK, 2, 5}},
    {"sum", &render_as_area, .pen = {0xb45309, 3, 0}, .sign = "Σ"},
    {"same_values", &render_as_groups, .pen = {0x7e3fb0, 3, 16}, .sign = "~",
     .note = "They share a letter after ~."},
    {"equal_sum", &render_as_groups, .pen = {0xc2410c, 5, 8}, .sign = "=",
     .note = "They share a letter."},

    /* Between cells */
    {"difference", &render_as_dot, .token = BLANK(CIRCLE, 12, INK, 3)},
    {"ratio", &render_as_dot, .token = SOLID(CIRCLE, 13, INK)},
    {.type = "xv", &render_as_numeral},
    {"greater", &render_as_inequality, .pen = {INK, 4, 0}},
    {"quadruple", &render_as_quadruple, .token = BLANK(CIRCLE, 30, INK, 2)},

    /* Outside the grid */
    {.type = "sandwich", &render_as_clue, .note = "It has no frame."},
    {"x_sum", &render_as_clue, .token = OPEN(CIRCLE, 37, INK, 3)},
    {"skyscraper", &render_as_clue, .token = OPEN(SQUARE, 33, INK, 3)},
    {"hidden_skyscraper", &render_as_clue,
     .token = {RENDER_SQUARE, 33, {RENDER_CLEAR, {INK, 3, 6}}}},
    {"numbered_room", &render_as_clue, .token = OPEN(DIAMOND, 44, INK, 3)},
    {"little_killer", &render_as_diagonal_clue, .pen = {INK, 3, 0}},
    {0},
};

_Static_assert(sizeof render_looks / sizeof *render_looks <= RENDER_MAX_LOOKS, "Raise the limit.");
