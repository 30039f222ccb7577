#include "render/rules/look.h"

#include "render/book.h"
#include "render/measure.h"
#include "render/sudoku.h"
#include "support/random_rules.h"
#include "support/testing.h"

static int rows_for(const char *type) {
    int count = 0;
    for (const render_look *look = render_looks; look->type; look++)
        count += strcmp(look->type, type) == 0;
    return count;
}

TEST(every_type_has_one_row_and_every_row_a_type) {
    int types = 0, rows = 0;
    for (const bt_rule_type *type; (type = bt_rule_type_at(types)); types++)
        if (rows_for(type->name) != 1)
            fail_msg("%s needs one row in server/render/rules/looks.c", type->name);
    while (render_looks[rows].type)
        rows++;
    assert_int_equal(rows, types);
}

TEST(a_type_that_has_cells_is_drawn) {
    for (const render_look *look = render_looks; look->type; look++)
        if (bt_rule_type_named(look->type)->shape != BT_SHAPE_GRID && !look->painter)
            fail_msg("%s needs a painter", look->type);
}

static bool same_pen(render_pen one, render_pen other) {
    return one.width == other.width && one.dash == other.dash;
}

static bool same_token(render_token one, render_token other) {
    return one.form == other.form && same_pen(one.paint.pen, other.paint.pen);
}

TEST(no_two_types_differ_by_colour_alone) {
    for (const render_look *one = render_looks; one->type; one++)
        for (const render_look *other = one + 1; one->painter && other->type; other++)
            if (one->painter == other->painter && same_pen(one->pen, other->pen) &&
                same_pen(one->top_pen, other->top_pen) && same_token(one->token, other->token) &&
                same_token(one->last, other->last))
                fail_msg("%s and %s look the same in grey", one->type, other->type);
}

/* A crowd of random rules is drawn in both formats, and only clues lie outside the grid. */
TEST(random_rules_are_drawn_at_every_size) {
    static const int sizes[] = {4, 6, 9, 12, 16, 25};
    static oracle_rules store;
    bt_random random = bt_random_stream(15, 0);
    for (int round = 0; round < oracle_rounds(60, 12); round++) {
        bt_sudoku puzzle;
        bt_sudoku_init(&puzzle, sizes[round % 6]);
        bool has_clues = false;
        for (int tries = 1 + round % 40; tries > 0; tries--) {
            const bt_rule_type *type = oracle_random_type(&random);
            if (oracle_add_rule(&puzzle, &store, type, NULL, &random))
                has_clues |= type->shape == BT_SHAPE_FULL_LINE || type->shape == BT_SHAPE_DIAGONAL;
        }
        render_figure figure = {&render_sudoku, &(render_entry){.puzzle = &puzzle}, NULL};
        render_box box = render_measure(&figure, false).box;
        int overhang = box.width + box.height - 2 * puzzle.size * RENDER_CELL;
        EXPECT_OF(&puzzle, (overhang > RENDER_CELL / 2) == has_clues);

        render_book book = {&figure, 1, .captions = true};
        render_pages pages = {20 * RENDER_INCH, 30 * RENDER_INCH, .section_count = 1,
                              .sections = {{NULL, 1}}};
        api_buffer out = {0};
        EXPECT_OF(&puzzle, render_book_as_svg(&book, &(bt_budget){0}, &out) == BT_OK);
        EXPECT_OF(&puzzle, render_book_as_pdf(&book, &pages, &(bt_budget){0}, &out,
                                              &(render_misfit){0}) == BT_OK);
        buffer_free(&out);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_type_has_one_row_and_every_row_a_type),
        cmocka_unit_test(a_type_that_has_cells_is_drawn),
        cmocka_unit_test(no_two_types_differ_by_colour_alone),
        cmocka_unit_test(random_rules_are_drawn_at_every_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
