#include "support/testing.h"

#include "api/sudoku/link/link.h"
#include "api/sudoku/link/lz_string.h"
#include "api/sudoku/rules.h"
#include "support/random_rules.h"

enum { MOST_SOLUTIONS = 40 };

static oracle_rules store;

static void expect_packing(const char *text, const char *digits) {
    api_buffer packed = {0}, unpacked = {0};
    lz_pack(text, strlen(text), &packed);
    assert_string_equal(buffer_text(&packed), digits);
    assert_int_equal(lz_unpack(digits, 1000, &unpacked), LZ_OK);
    assert_string_equal(buffer_text(&unpacked), text);
    buffer_free(&packed);
    buffer_free(&unpacked);
}

/* The digits are those of the npm package lz-string. */
TEST(packing_agrees_with_lz_string) {
    expect_packing("a", "IZA=");
    expect_packing("aaab", "IYhGQ===");
    expect_packing("abababababcabcabc", "IYI17EGNR6g=");
    expect_packing("{\"size\":9,\"grid\":[[{},{},{}]]}",
                   "N4IgzglgXgpiBcBOANCA5gJwgEwQbT2AF9ljSiBdCooA");
    expect_packing("é◯😀é◯😀", "Jee9JLwbgAe6lA==");
}

TEST(unpacking_tells_a_cut_from_damage_and_excess) {
    static char text[5000];
    memset(text, 'a', sizeof text);
    api_buffer packed = {0}, out = {0};
    lz_pack(text, sizeof text, &packed);
    char *digits = buffer_text(&packed);
    assert_int_equal(lz_unpack(digits, sizeof text - 1, &out), LZ_TOO_LONG);
    assert_int_equal(lz_unpack("N4Ig////", sizeof text, &out), LZ_DAMAGED);
    for (size_t length = strcspn(digits, "=") - 1; length--;) {
        digits[length] = '\0';
        assert_int_equal(lz_unpack(digits, sizeof text, &out), LZ_CUT);
    }
    assert_int_equal(out.size, 0);
    buffer_free(&packed);
}

static void add_to_digest(void *context, const uint8_t *solution) {
    uint64_t *digest = context; /* The cell count, then a sum that no order of solutions changes. */
    bt_random mixer = {0};
    for (uint64_t cell = 0; cell < digest[0]; cell++)
        mixer.state = bt_random_next(&mixer) + solution[cell];
    digest[1] += bt_random_next(&mixer);
}

static uint64_t digest_of_solutions(const bt_sudoku *puzzle) {
    uint64_t digest[] = {(uint64_t)(puzzle->size * puzzle->size), 0};
    bt_sudoku_result result;
    bt_sudoku_query query = {MOST_SOLUTIONS + 1, add_to_digest, digest};
    assert_int_equal(bt_sudoku_solve(puzzle, &query, &(bt_budget){0}, &result), BT_OK);
    EXPECT_OF(puzzle, result.complete);
    return digest[1];
}

/* Returns false if a link cannot carry the puzzle. */
static bool reads_back(const bt_sudoku *puzzle, api_link_site site) {
    api_call call;
    api_call_init(&call, NULL, NULL);
    bool is_carried = api_write_link(&call, puzzle, site, &call.reply);
    if (is_carried) {
        cJSON link = {.type = cJSON_String, .valuestring = buffer_text(&call.reply)};
        bt_sudoku back = {0};
        EXPECT_OF(puzzle, api_is_link(&link) && api_read_link(&call, &link, &back));
        EXPECT_OF(puzzle, !memcmp(back.cells, puzzle->cells, (size_t)(back.size * back.size)));
        EXPECT_OF(puzzle, digest_of_solutions(&back) == digest_of_solutions(puzzle));
        EXPECT_OF(puzzle, call.ignored.size == 0);
    } else {
        assert_non_null(strstr(call.problem.detail, "A link cannot carry rules["));
    }
    api_call_free(&call);
    return is_carried;
}

static bool make_puzzle(bt_sudoku *puzzle, const bt_rule_type *type, int turn, bt_random *random) {
    uint8_t solution[BT_SUDOKU_MAX_CELLS];
    int size = (int[]){4, 6, 9, 5, 6, 8}[turn % 6];
    int variants = (int)bt_random_below(random, WITH_ALL + 1) & (int)bt_random_next(random);
    oracle_recipe recipe = {type,         size,     variants,
                            1 + turn % 2, turn % 3, (uint32_t)(6 * size - 20)};
    if (!oracle_random_variant(puzzle, &store, solution, &recipe, random))
        return false;
    oracle_add_givens(puzzle, solution, MOST_SOLUTIONS, random);
    return true;
}

TEST(every_link_that_is_written_reads_back_with_the_same_solutions) {
    static const char never[] = " anti_taxicab global_entropy global_modular sum_line pairs "
                                "counting_circles count_distinct same_values equal_sum automaton "
                                "hidden_skyscraper numbered_room ";
    bt_random random = {1};
    for (int index = 0; bt_rule_type_at(index); index++) {
        const bt_rule_type *type = bt_rule_type_at(index);
        const char *found = strstr(never, type->name);
        while (found && (found[-1] != ' ' || found[strlen(type->name)] != ' '))
            found = strstr(found + 1, type->name);
        int carried = 0;
        for (int turn = 0; turn < oracle_rounds(6, 2) || (!found && !carried && turn < 99);
             turn++) {
            bt_sudoku puzzle;
            if (make_puzzle(&puzzle, type, turn, &random))
                carried += reads_back(&puzzle, (api_link_site)(turn / 2 % 2));
        }
        if ((carried > 0) == (found != NULL))
            fail_msg("Links carried %s %d times", type->name, carried);
    }
}

TEST(unusual_boxes_and_large_grids_read_back) {
    bt_random random = {2};
    for (int size = BT_SUDOKU_MIN_SIZE; size <= BT_SUDOKU_MAX_SIZE; size++) {
        bt_sudoku puzzle, turned;
        uint8_t solution[BT_SUDOKU_MAX_CELLS];
        oracle_random_puzzle(&puzzle, solution, size, size % 2 ? WITH_CANDIDATES : 0, 80, &random);
        oracle_add_givens(&puzzle, solution, MOST_SOLUTIONS, &random);
        assert_true(reads_back(&puzzle, API_LINK_SUDOKUPAD));
        bt_sudoku_init(&turned, size);
        turned.box_height = puzzle.box_width;
        turned.box_width = puzzle.box_height;
        for (int cell = 0; cell < size * size; cell++)
            turned.cells[cell] = puzzle.cells[cell % size * size + cell / size];
        assert_true(reads_back(&turned, API_LINK_FPUZZLES));
    }
}

TEST(rules_that_are_written_as_json_read_back) {
    bt_random random = {3};
    for (int turn = 0; turn < oracle_rounds(6, 2) * oracle_type_count(); turn++) {
        bt_sudoku puzzle;
        if (!make_puzzle(&puzzle, oracle_random_type(&random), turn, &random))
            continue;
        api_call call;
        api_call_init(&call, NULL, NULL);
        api_write_rules(&call.reply, &puzzle);
        cJSON *json = cJSON_Parse(strchr(buffer_text(&call.reply), '['));
        bt_sudoku back = puzzle;
        back.rule_count = 0;
        EXPECT_OF(&puzzle, api_read_rules(&call, json, &back));
        EXPECT_OF(&puzzle, back.rule_count == puzzle.rule_count);
        EXPECT_OF(&puzzle, digest_of_solutions(&back) == digest_of_solutions(&puzzle));
        cJSON_Delete(json);
        api_call_free(&call);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(packing_agrees_with_lz_string),
        cmocka_unit_test(unpacking_tells_a_cut_from_damage_and_excess),
        cmocka_unit_test(every_link_that_is_written_reads_back_with_the_same_solutions),
        cmocka_unit_test(unusual_boxes_and_large_grids_read_back),
        cmocka_unit_test(rules_that_are_written_as_json_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
