#include <string.h>

#include "core/deal.h"
#include "core/move.h"
#include "reading.h"

static char *load_fixture(const char *name)
{
    g_autofree char *path = g_test_build_filename(G_TEST_DIST, "boards", "fixtures", name, NULL);
    char *text = NULL;

    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return text;
}

static LlkPosition make_position(int rows, int columns, LlkSlide slide, const LlkCell *cells)
{
    LlkPosition position;

    llk_position_init(&position, rows, columns, slide, LLK_CELL_EMPTY);
    for (int i = 0; i < rows * columns; i++)
        llk_position_set(&position, llk_position_spot(&position, i), cells[i]);
    return position;
}

/* The fixtures are files that releases wrote. Never change them: they must always read. */
static void test_board_fixture(void)
{
    const LlkCell before[] = {105, 0, 0, LLK_CELL_STONE, 7, 0, 7, 20, 0, 105, 20, LLK_CELL_STONE};
    const LlkCell after[] = {105, 0, 0, LLK_CELL_STONE, 0, 0, 0, 20, 0, 105, 20, LLK_CELL_STONE};
    const LlkPosition start = make_position(3, 4, LLK_SLIDE_NONE, before);
    const char *title = "第一关 # \"one\"";
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(LlkPair));
    g_autofree char *fixture = load_fixture("board-1.0.llk");
    g_autoptr(LlkBoardFile) file = read_text(fixture);

    g_array_append_vals(moves, &(LlkPair){{2, 1}, {2, 3}}, 1);

    g_autofree char *written = llk_board_file_format(&start, title, 120, moves);
    const LlkPosition end = make_position(3, 4, LLK_SLIDE_NONE, after);

    g_assert_cmpstr(written, ==, fixture);
    g_assert_cmpstr(file->title, ==, title);
    g_assert_cmpint(file->time_limit, ==, 120);
    g_assert_true(llk_position_equal(&file->drawn, &start));
    g_assert_true(llk_position_equal(&file->position, &end));
}

static void test_words_fixture(void)
{
    g_autofree char *fixture = load_fixture("words-2.4.llk");
    g_autoptr(LlkBoardFile) file = read_text(fixture);
    g_autofree char *written = llk_board_file_to_text(file);

    g_assert_cmpstr(file->words, ==, "猫\tcat, \"puss\"\nパンダ\tPanda\t1\nlang ja und\n");
    g_assert_cmpstr(written, ==, fixture);
}

static void test_layout_fixture(void)
{
    enum {
        T = LLK_CELL_UNDEALT,
        X = LLK_CELL_STONE
    };
    const LlkPosition shape =
        make_position(2, 4, LLK_SLIDE_DOWN, (LlkCell[]){0, T, T, X, T, T, T, T});
    g_autofree char *fixture = load_fixture("layout-1.0.llk");
    g_autoptr(LlkBoardFile) file = read_text(fixture);
    g_autofree char *written = llk_board_file_to_text(file);

    g_assert_cmpstr(written, ==, fixture);
    g_assert_cmpstr(file->title, ==, "Hill");
    g_assert_cmpint(file->time_limit, ==, 0);
    g_assert_cmpint(file->types, ==, 3);
    g_assert_true(llk_position_equal(&file->position, &shape));
}

static void check_title(const char *title, const char *expected)
{
    const LlkPosition position = make_position(1, 2, LLK_SLIDE_NONE, (LlkCell[]){1, 1});
    g_autofree char *text = llk_board_file_format(&position, title, LLK_TIME_UNSET, NULL);
    g_autoptr(LlkBoardFile) file = read_text(text);

    g_assert_cmpstr(file->title, ==, expected);
    g_assert_true(llk_position_equal(&file->position, &position));
}

static void test_awkward_titles(void)
{
    const char *const titles[] = {"<b>%s&", "#",    "a # b", "# a",    "end,",   ",start", " a ",
                                  "\"",     "\"\"", "1 1",   "title:", "好，",   "＃ 好",  "Сè",
                                  "һ",      "```",  "sep=;", "a,\"#b", "\uFEFFa"};

    for (gsize i = 0; i < G_N_ELEMENTS(titles); i++)
        check_title(titles[i], titles[i]);
    check_title(NULL, NULL);
    check_title("", NULL);
    check_title(" \n", NULL);
    check_title("a\n2 2\r\tb\u2028c", "a 2 2  b c");
    check_title("a\xFF", "a�");
}

static void test_random_titles(void)
{
    const char *const pieces[] = {"a",  "1",  " ",  ",", ";", ":",  "#", "\"", "X",     "?",
                                  "，", "　", "＃", "“", "”", "猫", "é", "С",  "\u200B"};
    LlkRandom random = {1};

    for (int round = 0; round < 3000; round++) {
        g_autoptr(GString) title = g_string_new("é");

        for (int i = llk_random_below(&random, 8); i > 0; i--)
            g_string_insert(title, llk_random_below(&random, 2) == 0 ? 0 : -1,
                            pieces[llk_random_below(&random, G_N_ELEMENTS(pieces))]);
        check_title(title->str, title->str);
    }
}

static void test_deals_with_moves(void)
{
    LlkRandom random = {2};

    for (LlkSlide slide = 0; slide < LLK_N_SLIDES; slide++) {
        const int rows = 1 + llk_random_below(&random, LLK_MAX_SIDE);
        const int columns = 2 + 2 * llk_random_below(&random, LLK_MAX_SIDE / 2);
        LlkPosition layout;
        LlkPosition board;
        g_autoptr(GArray) moves = NULL;

        llk_position_init(&layout, rows, columns, slide, LLK_CELL_UNDEALT);
        g_assert_true(
            llk_deal(&layout, llk_deal_default_types(&layout), &random, &board, &moves, NULL));
        g_array_set_size(moves, moves->len / 2);

        g_autofree char *text = llk_board_file_format(&board, NULL, LLK_TIME_UNSET, moves);
        g_autoptr(LlkBoardFile) file = read_text(text);

        g_assert_true(llk_position_equal(&file->drawn, &board));
        for (guint i = 0; i < moves->len; i++)
            llk_move_play(&board, g_array_index(moves, LlkPair, i), NULL);
        g_assert_true(llk_position_equal(&file->position, &board));
        g_assert_cmpint(file->time_limit, ==, LLK_TIME_UNSET);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/board-file/fixture/board", test_board_fixture);
    g_test_add_func("/board-file/fixture/layout", test_layout_fixture);
    g_test_add_func("/board-file/fixture/words", test_words_fixture);
    g_test_add_func("/board-file/round-trip/awkward-titles", test_awkward_titles);
    g_test_add_func("/board-file/round-trip/random-titles", test_random_titles);
    g_test_add_func("/board-file/round-trip/deals", test_deals_with_moves);
    return g_test_run();
}
