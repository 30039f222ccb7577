#include "render/rules/look.h"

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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_type_has_one_row_and_every_row_a_type),
        cmocka_unit_test(a_type_that_has_cells_is_drawn),
        cmocka_unit_test(no_two_types_differ_by_colour_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
