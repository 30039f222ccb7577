#include "render/book.h"

#include "render/sudoku.h"
#include "support/testing.h"

typedef bt_status drawing(const render_book *book, bt_budget *budget, api_buffer *out);

enum { COUNT = 7 };

static bt_status as_pdf(const render_book *book, bt_budget *budget, api_buffer *out) {
    render_pages pages = {6 * RENDER_INCH,    9 * RENDER_INCH,
                          .first_number = 1,  .per_page = 2,
                          .section_count = 2, .sections = {{"Łatwe", 3}, {NULL, COUNT - 3}}};
    return render_book_as_pdf(book, &pages, budget, out, &(render_misfit){0});
}

static bt_status draw(drawing *format, bt_budget *budget, api_buffer *out) {
    bt_sudoku puzzle;
    bt_sudoku_init(&puzzle, 9);
    uint8_t solution[BT_SUDOKU_MAX_CELLS] = {1, 2, 3};
    render_entry entry = {.puzzle = &puzzle, .solution = solution};
    render_figure figures[COUNT];
    for (int index = 0; index < COUNT; index++)
        figures[index] = (render_figure){&render_sudoku, &entry, "easy"};
    render_book book = {figures, COUNT, "Title", "Note", true, true};
    return format(&book, budget, out);
}

static void stops_anywhere(drawing *format) {
    api_buffer whole = {0};
    bt_budget unlimited = {0};
    assert_int_equal(draw(format, &unlimited, &whole), BT_OK);
    int stops = 0;
    uint64_t stride = unlimited.work / 40;
    for (uint64_t limit = 1; limit < unlimited.work + 2 * stride; limit += stride) {
        bt_memory memory = {.limit = SIZE_MAX};
        bt_budget budget = {.work_limit = limit, .memory = &memory};
        api_buffer out = {0};
        bt_status status = draw(format, &budget, &out);
        assert_int_equal(status, limit > unlimited.work ? BT_OK : BT_STOPPED);
        if (status == BT_OK) {
            assert_int_equal(out.size, whole.size);
            assert_memory_equal(out.data, whole.data, whole.size);
        }
        stops += status == BT_STOPPED;
        assert_int_equal(memory.used, 0);
        buffer_free(&out);
    }
    assert_true(stops >= 2 * COUNT);
    buffer_free(&whole);
}

TEST(a_picture_stops_anywhere) {
    stops_anywhere(render_book_as_svg);
}

TEST(a_book_stops_anywhere) {
    stops_anywhere(as_pdf);
}

TEST(a_book_needs_its_memory_first) {
    bt_memory memory = {.limit = 1000};
    api_buffer out = {0};
    assert_int_equal(draw(as_pdf, &(bt_budget){.memory = &memory}, &out), BT_OVER_BUDGET);
    assert_int_equal(out.size, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_stops_anywhere),
        cmocka_unit_test(a_book_stops_anywhere),
        cmocka_unit_test(a_book_needs_its_memory_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
