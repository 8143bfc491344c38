/* Boards from other programs. */
#include <string.h>

#include "core/deal.h"
#include "reading.h"

#define FOUR_PAIRS "1 2 2 1\n3 4 4 3\n"
#define TWO_PAIRS "1 2 .\n. 2 1\n"
#define ANOTHER ": Another board starts here."

typedef struct {
    const char *name;
    const char *text;
    const char *clean;   /* the same board in our format, or NULL when it is refused */
    const char *message; /* how the refusal or the only warning starts */
} Case;

static const Case cases[] = {
    {"letters/packed", "KMMK\nPTTP\n", FOUR_PAIRS, NULL},
    {"letters/spaced", "k m m k\np t t p", FOUR_PAIRS, NULL},
    {"letters/csv", "A,B,\r\n,\"B\",A\r\n", TWO_PAIRS, NULL},
    {"letters/zeros", "A B 0\n0 B A", TWO_PAIRS, NULL},
    {"letters/both-cases", "ABBA\nabba", FOUR_PAIRS, NULL},
    {"letters/full-width", "ＡＢＢＡ\nＣＤＤＣ", FOUR_PAIRS, NULL},
    {"letters/with-digits", "1AA1\n2BB2", "1 10 10 1\n2 11 11 2", NULL},
    {"letters/double-spaced", "KMMK\n\nPTTP\n\n", FOUR_PAIRS, NULL},
    {"letters/empty-row", "A,A\n,\nB,B", "1 1\n. .\n2 2", NULL},
    {"letters/keys", "time: 9\n# a\n// b\nKMMK\nPTTP\nmove: 1,2 1,3", "time: 9\n1 . . 1\n3 4 4 3",
     NULL},
    {"letters/title", "Moon\nKMMK\nPTTP", "title: Moon\n" FOUR_PAIRS, NULL},
    {"letters/title-of-words", "第一关\n```\nKMMK\nPTTP\n```", "title: 第一关\n" FOUR_PAIRS, NULL},
    {"letters/one-stone", "AXA\nB.B", "1 X 1\n2 . 2", NULL},
    {"letters/x-as-stone", "AXA\nBXB", "1 X 1\n2 X 2", "Line 2: “X” is read as a stone."},
    {"letters/x-as-tile", "WXXW\nYZZY", FOUR_PAIRS, "Line 1: “X” is read as a tile"},
    {"letters/odd", "KMMK\nPTTp", NULL, "Line 2: The letter “P” has an odd number of tiles (1)."},
    {"letters/short-row", "KMMK\nPTT", NULL, "Line 2: Rows differ in length: this one has 3"},
    {"letters/short-first-row", "KK\nMMNN\nPTTP", NULL, "Line 2: Rows differ in length"},
    {"letters/unknown-cell", "KMMK\nP*TP", NULL, "Line 2: “*” in row 2, column 2 is not a cell."},
    {"letters/words-below", "KMMK\nPTTP\nThe end", NULL, "Line 3: “The” in column 1"},
    {"letters/one-word", "noon", NULL, "The file has no tiles."},

    {"packed/digits", "120\n021", TWO_PAIRS, NULL},
    {"packed/mask", "HEART\n0110\n1111\n", "title: HEART\n. 1 1 .\n1 1 1 1", NULL},
    {"packed/layout", ".??.\n?XX?", ". ? ? .\n? X X ?", NULL},
    {"packed/two-digits", "01020201\n03040403", NULL, "Line 1: Each cell could have one digit"},
    {"packed/hash-row", "AABB\n#CC#\nDDEE", NULL, "Line 2: “#” could be a stone"},
    {"packed/hash-frame", "####\n#..#\n####", NULL, "Line 1: “#” could be a stone"},
    {"packed/column-of-numbers", "10\n10\n5", NULL, "Line 3: Type 5 has an odd number"},

    {"size/rows-first", "2 3\n1 2 0\n0 2 1\n", TWO_PAIRS, NULL},
    {"size/columns-first", "3,2\n\n1,2,0\n0,2,1\n", TWO_PAIRS, NULL},
    {"size/times", "2×4\nKMMK\nPTTP", FOUR_PAIRS, NULL},
    {"size/square", "2\n1 2\n2 1", "1 2\n2 1", NULL},
    {"size/above-packed", "2 3\n120\n021", TWO_PAIRS, NULL},
    {"size/could-be-a-row", "2,3,\n1,2,0\n0,2,1", TWO_PAIRS, "Line 1: This line is read as the"},
    {"size/two-columns", "3 2\n1 1\n4 4\n5 5", "1 1\n4 4\n5 5", "Line 1: This line is read as"},
    {"size/wrong", "3 3\n1 2 0\n0 2 1", NULL,
     "Line 1: This line is too short for a row, and as a size it does not match the 2 rows and 3"},
    {"size/spare-row", "2 3\n1 2 0\n0 2 1\n4 4 0", NULL, "Line 1: This line is too short"},

    {"brackets/json", "[[1, 2, 0],\n [0, 2, 1]]\n", TWO_PAIRS, NULL},
    {"brackets/one-line", "[[1,2,null],[\"\",2,1]]", TWO_PAIRS, NULL},
    {"brackets/indented", "[\n [\n  1,\n  2,\n  0\n ],\n [\n  0,\n  2,\n  1\n ]\n]", TWO_PAIRS,
     NULL},
    {"brackets/object",
     "{\"name\": \"a \\\" [1]\", \"size\": [2, 3], \"tags\": [\"ab\", \"cd\"],\n"
     "\"grid\": [[1,2,0],[0,2,1]]}",
     TWO_PAIRS, NULL},
    {"brackets/c", "/* {9} */\nint map[2][3] = {\n {1, 2, 0}, // {7}\n {0, 2, 1},\n};", TWO_PAIRS,
     NULL},
    {"brackets/flat-c", "int map[] = {\n 1, 2, 0,\n 0, 2, 1\n};", TWO_PAIRS, NULL},
    {"brackets/numpy", "[[1 2 0]\n [0 2 1]]", TWO_PAIRS, NULL},
    {"brackets/bare-rows", "[1, 2, 0]\n[0, 2, 1]", TWO_PAIRS, NULL},
    {"brackets/letters", "[['A','B',' '],['.','B','A']]", TWO_PAIRS, NULL},
    {"brackets/quoted-numbers", "[[\"10\",\"10\"],[\"12\",\"12\"]]", "10 10\n12 12", NULL},
    {"brackets/strings", "[\"AB \", \" BA\"]", TWO_PAIRS, NULL},
    {"brackets/booleans", "[[true,false],[True,False]]", "1 .\n1 .", NULL},
    {"brackets/keys", "title: A [b]\n[[1,2,0],[0,2,1]]\ntime: 9",
     "title: A [b]\ntime: 9\n" TWO_PAIRS, NULL},
    {"brackets/in-a-title", "Level [1]\n1 1 2", NULL, "Line 2: Type 2 has an odd number"},
    {"brackets/flat", "[1,2,0,0,2,1]", NULL, "Line 1: This list of 6 cells does not show"},
    {"brackets/cut", "[[1,1],\n[2,2],\n[3,", NULL, "Line 3: The brackets of the grid"},
    {"brackets/slip-in-first-row", "[[1+1],\n[2,2],\n[3,3]]", NULL, "Line 3: The brackets of the"},
    {"brackets/negative", "[[1,1],\n[-1,-1]]", NULL, "Line 2: “-1” in row 2, column 1"},
    {"brackets/words", "[[cat,cat],[1,1]]", NULL, "Line 1: “cat” in row 1, column 1"},
    {"brackets/odd", "\n[[1,1],\n\n[2,3]]", NULL, "Line 4: Type 3 has an odd number"},

    {"several/lists", "[[[1,2,0],[0,2,1]],\n[[3,3]]]", TWO_PAIRS, "Line 2" ANOTHER},
    {"several/objects", "[{\"a\":[\"AB.\",\".BA\"]},\n{\"a\":[\"CC\",\"DD\"]}]", TWO_PAIRS,
     "Line 2" ANOTHER},
    {"several/sized", "2 3\n1 2 0\n0 2 1\n1 2\n5 5\n", TWO_PAIRS, "Line 4" ANOTHER},
    {"several/letters", "KMMK\nPTTP\n\nAABB\nCCDD", FOUR_PAIRS, "Line 4" ANOTHER},
    {"several/widths", TWO_PAIRS "\n" FOUR_PAIRS, TWO_PAIRS, "Line 4" ANOTHER},
    {"several/headings", "Level 1\n" TWO_PAIRS "Level 2\n" TWO_PAIRS, "title: Level 1\n" TWO_PAIRS,
     "Line 4" ANOTHER},
    {"several/files", "slide: none\n" FOUR_PAIRS "move: 1,2 1,3\nslide: up\n" FOUR_PAIRS,
     "1 . . 1\n3 4 4 3", "Line 6" ANOTHER},
    {"several/one-grid-with-a-slip", "1 1\n2 2\n\n3 3\n4 5", NULL, "Line 5: Type 5 has an odd"},
};

static void assert_starts(const char *message, const char *start)
{
    g_autofree char *cut = g_strndup(message, strlen(start));

    g_assert_cmpstr(cut, ==, start);
}

static void test_case(gconstpointer data)
{
    const Case *expected = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(LlkBoardFile) file = read_checked(expected->text, strlen(expected->text), &error);

    if (expected->clean == NULL) {
        g_assert_null(file);
        assert_starts(error->message, expected->message);
        return;
    }
    g_assert_no_error(error);

    g_autoptr(LlkBoardFile) clean = read_text(expected->clean);
    g_autofree char *text = llk_board_file_to_text(file);
    g_autofree char *clean_text = llk_board_file_to_text(clean);

    g_assert_cmpstr(text, ==, clean_text);
    g_assert_cmpuint(file->warnings->len, ==, expected->message != NULL ? 1 : 0);
    if (expected->message != NULL)
        assert_starts(g_ptr_array_index(file->warnings, 0), expected->message);
}

/* Each could be taken for another program's form. */
static void test_own_format_comes_first(void)
{
    static const struct {
        const char *text;
        int rows;
        int columns;
    } files[] = {
        {"11\n11", 2, 1},          {"0011\n0011", 2, 1},           {"2 2\n1 1\n3 3", 3, 2},
        {"KMMK\nPTTP\n1 1", 1, 2}, {"1 1\n2 2\n\n3 3\n4 4", 4, 2}, {"a: [[1,1],[2,2]]\n5 5", 1, 2},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autoptr(LlkBoardFile) file = read_text(files[i].text);

        g_assert_cmpint(file->position.rows, ==, files[i].rows);
        g_assert_cmpint(file->position.columns, ==, files[i].columns);
    }
}

typedef struct {
    const char *start, *row_start, *between, *row_end, *end;
    const char *cells; /* empty, then the types */
    gboolean has_size;
} Style;

static GString *write_in_style(const LlkPosition *board, const Style *style)
{
    GString *text = g_string_new(style->start);

    if (style->has_size)
        g_string_append_printf(text, "%d %d\n", board->rows, board->columns);
    for (int i = 0; i < llk_position_size(board); i++) {
        const LlkSpot spot = llk_position_spot(board, i);

        g_string_append(text, spot.column == 1 ? style->row_start : style->between);
        g_string_append_c(text, style->cells[llk_position_get(board, spot)]);
        if (spot.column == board->columns)
            g_string_append(text, style->row_end);
    }
    return g_string_append(text, style->end);
}

/* A deal picks any types, and the styles have only the first nine. */
static void renumber(LlkPosition *board)
{
    LlkCell numbers[LLK_N_TYPES + 1] = {LLK_CELL_EMPTY};
    LlkCell last = 0;

    for (int type = 1; type <= LLK_N_TYPES; type++)
        if (llk_position_count(board, (LlkCell)type) > 0)
            numbers[type] = ++last;
    for (int i = 0; i < llk_position_size(board); i++) {
        const LlkSpot spot = llk_position_spot(board, i);

        llk_position_set(board, spot, numbers[llk_position_get(board, spot)]);
    }
}

static void test_dealt_boards_in_every_style(void)
{
    static const Style styles[] = {
        {"", "", "", "\n", "", ".ABCDEFGHI", FALSE},
        {"", "", " ", "\r\n", "", "0abcdefghi", TRUE},
        {"", "", "", "\n", "", "0123456789", FALSE},
        {"", "", "\t", "\n", "", "0123456789", TRUE},
        {"[", "[", ",", "],", "]", "0123456789", FALSE},
        {"char m[][40] = {\n", "\"", "", "\",\n", "};", " ABCDEFGHI", FALSE},
    };
    LlkRandom random = {1};

    for (int i = 0; i < 120; i++) {
        LlkPosition layout;
        LlkPosition board;

        llk_position_init(&layout, 4 + i % 37, 6 + i % 18 * 2, LLK_SLIDE_NONE, LLK_CELL_UNDEALT);
        llk_position_set(&layout, (LlkSpot){1, 1 + i % 6}, LLK_CELL_EMPTY);
        llk_position_set(&layout, (LlkSpot){2 + i % 3, 1}, LLK_CELL_EMPTY);
        g_assert_true(llk_deal(&layout, 9, &random, &board, NULL, NULL));
        renumber(&board);

        g_autoptr(GString) text = write_in_style(&board, &styles[(gsize)i % G_N_ELEMENTS(styles)]);
        g_autoptr(LlkBoardFile) file = read_text(text->str);

        g_assert_true(llk_position_equal(&file->position, &board));
        g_assert_cmpuint(file->warnings->len, ==, 0);
    }
}

static void check_repeated(const char *start, const char *piece, int times, const char *end,
                           const char *message)
{
    g_autoptr(GString) text = g_string_new(start);
    g_autoptr(GError) error = NULL;

    for (int i = 0; i < times; i++)
        g_string_append(text, piece);
    g_string_append(text, end);
    g_assert_null(read_checked(text->str, text->len, &error));
    assert_starts(error->message, message);
}

static void test_limits(void)
{
    check_repeated("", "AA\n", 41, "", "Line 41: This is row 41");
    check_repeated("", "AA\n", 5000, "", "Line 41: This is row 41");
    check_repeated("[", "[1,1],", 5000, "]", "Line 1: This is row 41");
    check_repeated("AA\n", "B", 5000, "", "Line 2: This row has 5000 columns");
    check_repeated("[[", "1,", 41, "]]", "Line 1: This row has 41 columns");
    check_repeated("", "[", 200000, "", "The file has no tiles.");
}

static void test_shapes(void)
{
    static const char *const others[] = {"1 1 2 2", "? ?", "1 1 1 1\nmove: 1,1 1,2",
                                         "1 1 2 2\nmove: 1,1 1,2", "1 1\nmove: 1,1 1,2"};
    g_autoptr(LlkBoardFile) mask = read_text("slide: down\n1,1,1,1\n1,1,1,1\n0,X,0,0");
    g_autoptr(LlkBoardFile) layout = read_text("slide: down\n?,?,?,?\n?,?,?,?\n0,X,0,0");

    g_assert_true(llk_board_file_could_be_shape(mask));
    llk_board_file_make_shape(mask);
    g_assert_true(llk_position_equal(&mask->position, &layout->position));
    g_assert_true(llk_position_equal(&mask->drawn, &layout->drawn));
    g_assert_cmpint(mask->types, ==, 2);
    for (gsize i = 0; i < G_N_ELEMENTS(others); i++) {
        g_autoptr(LlkBoardFile) file = read_text(others[i]);

        g_assert_false(llk_board_file_could_be_shape(file));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strconcat("/board-file/foreign/", cases[i].name, NULL);

        g_test_add_data_func(path, &cases[i], test_case);
    }
    g_test_add_func("/board-file/foreign/own-format-first", test_own_format_comes_first);
    g_test_add_func("/board-file/foreign/every-style", test_dealt_boards_in_every_style);
    g_test_add_func("/board-file/foreign/limits", test_limits);
    g_test_add_func("/board-file/shapes", test_shapes);
    return g_test_run();
}
