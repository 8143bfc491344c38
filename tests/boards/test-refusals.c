#include <string.h>

#include "reading.h"

typedef struct {
    const char *name;
    const char *bytes;
    gsize length;
    const char *message; /* how it starts */
} Refusal;

#define REFUSAL(name, bytes, message)                                                              \
    {                                                                                              \
        name, bytes, sizeof(bytes) - 1, message                                                    \
    }

static const Refusal refusals[] = {
    REFUSAL("empty", "", "The file has no tiles."),
    REFUSAL("only-keys", "title: A\n# 1 1\n,,,\n", "The file has no tiles."),
    REFUSAL("no-tiles", ". X\n0 .\n", "The board has no tiles."),
    REFUSAL("short-row", "1 2 3\n\n1 2\n3 . .\n",
            "Line 3: Rows differ in length: this one has 2, and the one on line 1 has 3."),
    REFUSAL("long-first-row", "1,2,3\r\n1,2\r\n3,.\r\n",
            "Line 1: Rows differ in length: this one has 3, and the one on line 2 has 2."),
    REFUSAL("short-empty-row", "1,2,3\r,\r1,2,3\r", "Line 2: Rows differ in length"),
    REFUSAL("odd-type", "# a\n1 1 2\n3 3 .\n",
            "Line 2: Type 2 has an odd number of tiles (1), the last in column 3."),
    REFUSAL("odd-layout", "? ? ?\n", "The layout has an odd number of “?” (3)."),
    REFUSAL("no-key", "1p 1\n", "The board has padlocks but no key to open them."),
    REFUSAL("frozen-stone", "Xi 1 1\n", "Line 1: “Xi” in column 1 is not a cell."),
    REFUSAL("frozen-move", "1 1 2i 2\nmove: 1,3 1,4\n",
            "Line 2: Illegal move: the tile at 1,3 is still frozen."),
    REFUSAL("number-in-layout", "? ? ?\n? 7 7\n", "Line 2: Column 2 mixes “?” with numbered"),
    REFUSAL("layout-in-board", "1 1 2\n2 ? ?\n", "Line 2: Column 2 mixes “?” with numbered"),
    REFUSAL("unknown-cell", "1 1\n2 %s\n", "Line 2: “%s” in column 2 is not a cell."),
    REFUSAL("type-too-high", "106 106\n", "Line 1: “106” in column 1 is not a cell."),
    REFUSAL("type-wraps-around", "4294967297 1\n", "Line 1: “4294967297” in column 1"),
    REFUSAL("negative-type", "-1 -1\n", "Line 1: “-1” in column 1"),
    REFUSAL("fraction", "1.5 1\n", "Line 1: “1.5” in column 1"),
    REFUSAL("exponent", "1E+00 1\n", "Line 1: “1E+00” in column 1"),
    REFUSAL("typo-in-first-row", "X X oops X\n1 1 2 2\n", "Line 1: “oops” in column 3"),
    REFUSAL("typo-in-narrow-row", "X Z\n1 1\n", "Line 1: “Z” in column 2"),
    REFUSAL("typo-among-blanks", ",Z,\n1,1,X\n", "Line 1: “Z” in column 2"),
    REFUSAL("colon-in-row", "X 1: 1\n2 2 X\n", "Line 1: “1:” in column 2"),
    REFUSAL("cells-run-together", "X..X\n1 1 2 2\n", "Line 1: “X..X” in column 1"),
    REFUSAL("other-separator", "1|1\n2|2\n", "Line 1: “1|1” in column 1"),
    REFUSAL("column-letters", "A,B\n1,1\n", "Line 1: “A” in column 1"),
    REFUSAL("words-below", "1 1\nThe end\n", "Line 2: “The” in column 1"),
    REFUSAL("broken-formula", "1,1\n#REF!,X\n", "Line 2: “#REF!” in column 1"),
    REFUSAL("open-quote", "1,1\n\"2,2\n3,3\"\n", "Line 2: “\"2” in column 1"),
    REFUSAL("after-broken-cell", "\"# a\nb\"\n1 1\nz z\n", "Line 4: “z” in column 1"),
    REFUSAL("control-characters", "1 1\n\x1B[1m\x7F 1\n", "Line 2: “�[1m�” in column 1"),
    REFUSAL("long-cell", "1 1\n12345678901234567890123456789012345678901234567890 1\n",
            "Line 2: “1234567890123456789012345678901234567890…” in column 1"),
    REFUSAL("decimal-commas", "1,0;1,0\n", "Line 1: The commas in this row could be decimal"),
    REFUSAL("unclear-width", "slide: right\n1,,1,,\nmove:,1,4,1,5\n",
            "Line 2: The board could be 3 or 5 columns wide"),
    REFUSAL("second-board", "1 1\nmove: 1,1 1,2\n2 2\n", "Line 3: This row comes after a move."),
    REFUSAL("unknown-slide", "1 1\nslide: sideways,,\n",
            "Line 2: “sideways” is not a slide rule. Choose one of: none, down, up,"),
    REFUSAL("blank-slide", "slide:\n1 1\n", "Line 1: “” is not a slide rule."),
    REFUSAL("long-time", "time: 86401\n1 1\n", "Line 1: “86401” is not a time."),
    REFUSAL("negative-time", "time: -1\n1 1\n", "Line 1: “-1” is not a time."),
    REFUSAL("clock-time", "time: 2:00\n1 1\n", "Line 1: “2:00” is not a time."),
    REFUSAL("grouped-time", "time: 1,200\n1 1\n", "Line 1: “1,200” is not a time."),
    REFUSAL("dotted-time", "time: 1.000\n1 1\n", "Line 1: “1.000” is not a time."),
    REFUSAL("no-types", "types: 0\n? ?\n", "Line 1: “0” is not a number of types."),
    REFUSAL("too-many-types", "types: 106\n? ?\n", "Line 1: “106” is not a number of types."),
    REFUSAL("more-types-than-pairs", "? ?\n? ?\ntypes: 3\n",
            "Line 3: There are more types (3) than pairs of tiles (2)."),
    REFUSAL("two-slides", "slide: up\nslide: down\n1 1\n",
            "Line 2: “slide” already has another value on line 1."),
    REFUSAL("two-titles", "title: A\n1 1\ntitle: B\n",
            "Line 3: “title” already has another value on line 1."),
    REFUSAL("slide-without-colon", "slide,down\n1,1\n", "Line 1: Write a colon after “slide”."),
    REFUSAL("time-without-colon", "Time = 120\n1 1\n", "Line 1: Write a colon after “time”."),
    REFUSAL("move-without-colon", "1 1\nmove 1,1 1,2\n", "Line 2: Write a colon after “move”."),
    REFUSAL("half-a-move", "1 1\nmove: 1,1\n", "Line 2: “1,1” is not a move."),
    REFUSAL("overlong-move", "1 1\nmove: 1,1 1,2 1\n", "Line 2: “1,1 1,2 1” is not a move."),
    REFUSAL("move-off-board", "1 1\nmove: 1,1 0,99\n",
            "Line 2: Illegal move: 0,99 is outside the board, which ends at 1,2."),
    REFUSAL("move-on-stone", "1 1 X\nmove: 1,3 1,1\n",
            "Line 2: Illegal move: there is no tile at 1,3"),
    REFUSAL("move-twice", "1 1\nmove: 1,1 1,2\nmove: 1,1 1,2\n",
            "Line 3: Illegal move: there is no tile at 1,1"),
    REFUSAL("move-same-tile", "1 1\nmove: 1,1 1,1\n", "Line 2: Illegal move: it names the tile"),
    REFUSAL("move-other-type", "1 2\n2 1\nmove: 1,1 1,2\n",
            "Line 3: Illegal move: the tiles at 1,1 and 1,2 are of different types."),
    REFUSAL("move-no-path", "1 2\n2 1\nmove: 1,1 2,2\n",
            "Line 3: Illegal move: no line with at most two turns joins 1,1 and 2,2."),
    REFUSAL("move-after-blank-column", "slide: right\n1,,1,\nmove: 1,2 1,3\n",
            "Line 3: Illegal move: there is no tile at 1,2 by then. This may be why: Line 2: "
            "Column 4 is blank"),
    REFUSAL("move-in-layout", "? ?\nmove: 1,1 1,2\n", "Line 2: Illegal move: a layout has no"),
    REFUSAL("xlsx", "PK\x03\x04\x14\0xl/workbook.xml", "This is a workbook"),
    REFUSAL("xls", "\xD0\xCF\x11\xE0\xA1\xB1", "This workbook is of the older kind"),
    REFUSAL("nul", "1 1\n2 2\0\n3 3\n", "Line 2: This is not text"),
    REFUSAL("broken-utf8", "\xEF\xBB\xBF# a\n# \xB5\xDA\n1 1\n", "Line 2: This is not text"),
    REFUSAL("cut-utf16", "\xFF\xFEX\0\n\0X", "Line 2: This is not text"),
    REFUSAL("lone-surrogate", "\xFF\xFEX\0\n\0\0\xD8X\0", "Line 2: This is not text"),
};

static void check_refused(const char *bytes, gsize length, const char *message)
{
    g_autoptr(GError) error = NULL;

    g_assert_null(read_checked(bytes, length, &error));
    g_assert_error(error, LLK_BOARD_FILE_ERROR, LLK_BOARD_FILE_ERROR_INVALID);

    g_autofree char *start = g_strndup(error->message, strlen(message));

    g_assert_cmpstr(start, ==, message);
}

static void test_refusal(gconstpointer data)
{
    const Refusal *refusal = data;

    check_refused(refusal->bytes, refusal->length, refusal->message);
}

static GString *repeat(GString *text, const char *piece, int times)
{
    for (int i = 0; i < times; i++)
        g_string_append(text, piece);
    return text;
}

static GString *full_board(int rows, int columns)
{
    g_autoptr(GString) row = g_string_append(repeat(g_string_new(NULL), "1 ", columns), "\n");

    return repeat(g_string_new(NULL), row->str, rows);
}

static void test_sides(void)
{
    g_autoptr(GString) largest = full_board(40, 40);
    g_autoptr(GString) tall = full_board(41, 2);
    g_autoptr(GString) wide = full_board(2, 41);
    g_autoptr(GString) blank_wide = repeat(g_string_new("1,1"), ",", 39);
    g_autoptr(GString) blank_tall =
        g_string_append(repeat(g_string_new("1,1"), "\n,", 99), "\n1,1");
    g_autoptr(GString) padded = repeat(g_string_new("1,1"), "\n,", 99);
    g_autoptr(LlkBoardFile) file = read_text(largest->str);
    g_autoptr(LlkBoardFile) small = read_text(padded->str);

    g_assert_cmpint(llk_position_count_tiles(&file->position), ==, 1600);
    g_assert_cmpint(small->position.rows, ==, 1);
    check_refused(tall->str, tall->len, "Line 41: This is row 41, and a board has at most 40.");
    check_refused(wide->str, wide->len, "Line 1: This row has 41 columns");
    check_refused(blank_wide->str, blank_wide->len, "Line 1: This row has 41 columns");
    check_refused(blank_tall->str, blank_tall->len, "Line 101: This is row 101");
}

static void test_move_after_the_longest_game(void)
{
    g_autoptr(GString) text = full_board(40, 40);

    for (int i = 0; i < 800; i++)
        g_string_append_printf(text, "move: %d,%d %d,%d\n", i / 20 + 1, i % 20 * 2 + 1, i / 20 + 1,
                               i % 20 * 2 + 2);

    g_autoptr(LlkBoardFile) file = read_text(text->str);

    g_assert_cmpint(llk_position_count_tiles(&file->position), ==, 0);
    repeat(text, "move: 1,1 1,2\n", 5);
    check_refused(text->str, text->len, "Line 841: Illegal move");
}

static void test_size_limit(void)
{
    const gsize limit = LLK_BOARD_FILE_MAX_BYTES;
    g_autoptr(GString) text = repeat(g_string_new("1 1\n"), "####", (int)limit / 2);
    g_autoptr(GError) error = NULL;
    g_autoptr(LlkBoardFile) file = llk_board_file_parse(text->str, limit, &error);

    g_assert_no_error(error);
    g_assert_cmpint(llk_position_count_tiles(&file->position), ==, 2);
    g_assert_null(llk_board_file_parse(text->str, limit + 1, &error));
    g_assert_error(error, LLK_BOARD_FILE_ERROR, LLK_BOARD_FILE_ERROR_TOO_LARGE);
}

/* The fuzzer's seeds and findings, and every truncation of each. */
static void test_corpus(void)
{
    g_autofree char *folder = g_test_build_filename(G_TEST_DIST, "boards", "corpus", NULL);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
    int count = 0;

    g_assert_nonnull(dir);
    for (const char *name; (name = g_dir_read_name(dir)) != NULL; count++) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *bytes = NULL;
        gsize length = 0;

        g_assert_true(g_file_get_contents(path, &bytes, &length, NULL));
        for (gsize cut = 0; cut <= length; cut++)
            llk_board_file_free(read_checked(bytes, cut, NULL));
    }
    g_assert_cmpint(count, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++) {
        g_autofree char *path = g_strconcat("/board-file/refusal/", refusals[i].name, NULL);

        g_test_add_data_func(path, &refusals[i], test_refusal);
    }
    g_test_add_func("/board-file/limits/sides", test_sides);
    g_test_add_func("/board-file/limits/moves", test_move_after_the_longest_game);
    g_test_add_func("/board-file/limits/size", test_size_limit);
    g_test_add_func("/board-file/corpus", test_corpus);
    return g_test_run();
}
