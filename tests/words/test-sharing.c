/* Words on their way to a friend: a list as CSV, and a board with its words. */
#include <string.h>

#include "core/random.h"
#include "reading.h"
#include "store/boards/board-file.h"
#include "store/words/export.h"

#define ROUNDS 300
#define GRID "slide: none\n3 7\n3 7\n"
#define CAT "word: 3, \"cat\", \"猫\"\n"
#define DOG "word: 7, \"dog\", \"狗\"\n"

/* Of pieces that a spreadsheet or one of our readers gives a meaning to. */
static char *new_side(LlkRandom *random)
{
    static const char *const pieces[] = {
        "=",     "+",   "-",      "@",         "'",         "\"",   ",",      ";",
        "＝",    "“",   "”",      "，",        "#",         "# a",  "#N/A",   "1. ",
        "12",    "a b", "猫",     "māo",       "ねこ",      "Word", "title:", "Unit 1",
        "&amp;", "<b>", "[ˈkæt]", "{{c1::a}}", "[sound:a]", "\\",   "|",      "[",
        "{",     "n.",  "sep=;",  "```",       "%s",        "🐈",
    };
    GString *side = g_string_new(NULL);

    for (guint64 left = 1 + llk_random_below(random, 4); left > 0; left--)
        g_string_append(side, pieces[llk_random_below(random, G_N_ELEMENTS(pieces))]);
    return g_string_free(side, FALSE);
}

static LlkWords *new_words(LlkRandom *random, gboolean has_pictures)
{
    LlkWords *words = llk_words_new();

    for (guint64 left = 1 + llk_random_below(random, LLK_WORDS_MAX_ON_BOARD); left > 0; left--) {
        g_autofree char *word = new_side(random);
        g_autofree char *meaning = new_side(random);
        const LlkWordPair pair = {{word, meaning},
                                  has_pictures ? (int)llk_random_below(random, 3) : 0};

        if (llk_words_find(words, &pair) < 0)
            llk_words_add(words, &pair);
    }
    return words;
}

static void test_export_reads_back(void)
{
    g_autoptr(GRegex) formula = g_regex_new("(^|;|\",\")\"*[=+\\-@＝]", G_REGEX_MULTILINE, 0, NULL);
    LlkRandom random = {26};

    for (int round = 0; round < ROUNDS; round++) {
        g_autoptr(LlkWords) words = new_words(&random, FALSE);
        g_autofree char *csv = llk_words_export(words);
        g_autoptr(LlkWordFile) file = read_checked(csv, strlen(csv));
        g_autofree char *expected = llk_words_format(words);
        g_autofree char *found = llk_words_format(file->words);

        g_assert_cmpstr(found, ==, expected);
        g_assert_null(file->doubt);
        g_assert_cmpuint(file->notes->len, ==, 0);
        g_assert_true(file->looks_like_list);
        /* A side's own "," is written with its quotes doubled. */
        g_assert_true(strstr(expected, "\",\"") != NULL || !g_regex_match(formula, csv, 0, NULL));
    }
}

static void test_export_form(void)
{
    g_autoptr(LlkWords) words = llk_words_parse(
        "=1+1\tsay \"2\"\n-ing\t'tis;@home\n'=\t猫\n1/2\t'007\n3 × 4\t12\n", LLK_WORDS_MAX_PAIRS);
    g_autofree char *csv = llk_words_export(words);
    g_autoptr(LlkWordFile) swapped =
        llk_word_file_read(csv, strlen(csv), &(LlkWordChoices){.columns = {2, 1}});

    g_assert_cmpstr(csv, ==,
                    "\uFEFF\"Word\",\"Meaning\"\r\n\"'=1+1\",\"say \"\"2\"\"\"\r\n"
                    "\"'-ing\",\"'tis;'@home\"\r\n\"''=\",\"猫\"\r\n"
                    "\"'1/2\",\"''007\"\r\n\"3 × 4\",\"12\"\r\n");
    g_assert_cmpstr(llk_words_get(swapped->words, 3)->sides[LLK_SIDE_MEANING], ==, "1/2");
    g_assert_cmpstr(llk_words_get(swapped->words, 3)->sides[LLK_SIDE_WORD], ==, "'007");
    g_assert_cmpstr(llk_words_get(swapped->words, 0)->sides[LLK_SIDE_MEANING], ==, "=1+1");
    g_assert_cmpstr(((GStrv)swapped->rows->pdata[0])[0], ==, "=1+1");
}

static void test_edited_export(void)
{
    g_autoptr(LlkWordFile) edited =
        llk_word_file_read_text("Word;Meaning\n'-ing;进行时\n'tis;它是\n", NULL);
    g_autoptr(LlkWordFile) other = llk_word_file_read_text("'@',at sign\n'+',plus sign\n", NULL);
    g_autofree char *pairs = llk_words_format(edited->words);

    g_assert_cmpstr(pairs, ==, "-ing\t进行时\n'tis\t它是\n");
    g_assert_cmpstr(llk_words_get(other->words, 0)->sides[LLK_SIDE_WORD], ==, "'@'");
}

static LlkBoardFile *parse_board(const char *text)
{
    LlkBoardFile *file = llk_board_file_parse(text, strlen(text), NULL);

    g_assert_nonnull(file);
    return file;
}

static void test_board_reads_back(void)
{
    LlkRandom random = {26};

    for (int round = 0; round < ROUNDS; round++) {
        g_autoptr(LlkWords) words = new_words(&random, TRUE);
        g_autoptr(GString) grid = g_string_new(NULL);

        for (int i = llk_words_count(words); i > 0; i--)
            g_string_append_printf(grid, "%d %d\n", 4 * i, 4 * i);
        llk_words_set_shapes(words, LLK_SIDE_WORD, (LlkLetterShapes)(round % 4));

        g_autoptr(LlkBoardFile) board = parse_board(grid->str);

        board->words = llk_words_format(words);

        g_autofree char *text = llk_board_file_to_text(board);
        g_autoptr(LlkBoardFile) again = parse_board(text);

        g_assert_cmpstr(again->words, ==, board->words);
        g_assert_cmpuint(again->warnings->len, ==, 0);
        g_assert_true(llk_position_equal(&again->position, &board->position));
    }
}

static void test_word_lines(void)
{
    static const struct {
        const char *text;
        const char *words;
        const char *warning;
    } cases[] = {
        {GRID DOG CAT, "cat\t猫\ndog\t狗\n", NULL},
        {"Word: 3,cat,猫,,\nword:,7,hot dog , 狗\n" GRID, "cat\t猫\nhot dog\t狗\n", NULL},
        {GRID CAT DOG "lang: und ja\nmove: 1,1 2,1\n", "dog\t狗\nlang und ja\n", NULL},
        {GRID CAT, NULL, "type 7 has none"},
        {GRID CAT DOG CAT, "cat\t猫\ndog\t狗\n", "Line 6: This line is ignored, because type 3"},
        {GRID "word: animals\n", NULL, "Line 4: This line is ignored. Write a type"},
        {GRID "lang: en\n", NULL, "“lang” takes two"},
        {"3 3 3 3\n" CAT, NULL, "A word board has"},
        {"slide: down\n3 3\n" CAT, NULL, "A word board has"},
        {"? ?\n" CAT, NULL, "A word board has"},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(LlkBoardFile) file = parse_board(cases[i].text);

        g_test_message("case %" G_GSIZE_FORMAT, i);
        g_assert_cmpstr(file->words, ==, cases[i].words);
        g_assert_cmpuint(file->warnings->len, ==, cases[i].warning != NULL);
        if (cases[i].warning != NULL)
            g_assert_nonnull(strstr(file->warnings->pdata[0], cases[i].warning));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/words/sharing/export-reads-back", test_export_reads_back);
    g_test_add_func("/words/sharing/export-form", test_export_form);
    g_test_add_func("/words/sharing/edited-export", test_edited_export);
    g_test_add_func("/words/sharing/board-reads-back", test_board_reads_back);
    g_test_add_func("/words/sharing/word-lines", test_word_lines);
    return g_test_run();
}
