/* The part of a list that is raced, and the turns that races take through it. */

#include "game/words/text-parts.h"
#include "game/words/turns.h"
#include "game/words/word-lists.h"
#include "table.h"

#define LIST "list"
#define ROOMS LLK_TURNS_IN_ROOMS
#define LOCAL LLK_TURNS_ON_THIS_MACHINE

/* Such as "1-3 7". */
static LlkWords *make_words(const char *runs)
{
    g_auto(GStrv) fields = g_strsplit(runs, " ", -1);
    LlkWords *words = llk_words_new();

    for (char **field = fields; *field != NULL; field++) {
        char *end = NULL;
        const gint64 first = g_ascii_strtoll(*field, &end, 10);
        const gint64 last = *end == '-' ? g_ascii_strtoll(end + 1, NULL, 10) : first;

        for (int number = (int)first; number <= last; number++) {
            g_autofree char *word = g_strdup_printf("word%d", number);
            g_autofree char *meaning = g_strdup_printf("词%d", number);

            llk_words_add(words, &(LlkWordPair){{word, meaning}, 0});
        }
    }
    return words;
}

static void write_list(Table *table, const char *runs)
{
    g_autoptr(LlkWords) words = make_words(runs);
    g_autofree char *text = llk_words_format(words);
    g_autoptr(LlkWordFile) file = llk_word_file_read_text(text, NULL);

    llk_word_lists_replace(table->store, LIST, file, "Unit");
}

static void choose(Table *table, int first, int last)
{
    g_autoptr(LlkWords) list = llk_word_lists_load(table->store, LIST);

    llk_turns_choose_part(table->store, LIST, list, (LlkListPart){first, last});
}

static void assert_part(Table *table, int first, int last)
{
    g_autoptr(LlkWords) list = llk_word_lists_load(table->store, LIST);
    g_auto(LlkTurns) turns = llk_turns_load(table->store, LIST, list, ROOMS);

    g_assert_cmpint(turns.part.first, ==, first);
    g_assert_cmpint(turns.part.last, ==, last);
}

static void race(Table *table, LlkTurnsKind kind, const char *runs)
{
    g_autoptr(LlkWords) list = llk_word_lists_load(table->store, LIST);
    g_auto(LlkTurns) turns = llk_turns_load(table->store, LIST, list, kind);
    g_autoptr(LlkWords) board = llk_turns_pick(&turns);
    g_autoptr(LlkWords) expected = make_words(runs);

    g_assert_cmpint(llk_words_count(board), ==, llk_words_count(expected));
    for (int i = 0; i < llk_words_count(expected); i++)
        g_assert_cmpint(llk_words_find(board, llk_words_get(expected, i)), >=, 0);
    g_assert_cmpint(llk_words_find(board, llk_words_get(list, llk_turns_find_next(&turns) - 1)), ==,
                    0);
    llk_turns_use(table->store, LIST, kind, list, board);
}

static void test_races_take_turns_within_the_part(Table *table)
{
    write_list(table, "1-5000");
    race(table, ROOMS, "1-12");
    choose(table, 4971, 5000);
    for (int pass = 0; pass < 2; pass++) {
        race(table, ROOMS, "4971-4982");
        choose(table, 4971, 5000);
        race(table, ROOMS, "4983-4994");
        table_relaunch(table);
        race(table, ROOMS, "4989-5000");
    }
    choose(table, 7, 7);
    race(table, ROOMS, "7");
    race(table, ROOMS, "7");
    choose(table, 1, 5000);
    race(table, ROOMS, "1-12");
}

static void test_rooms_keep_their_own_place(Table *table)
{
    write_list(table, "1-60");
    race(table, LOCAL, "1-12");
    race(table, LOCAL, "13-24");
    race(table, ROOMS, "1-12");
    llk_turns_start_over(table->store, LIST, ROOMS);
    race(table, ROOMS, "1-12");
    race(table, LOCAL, "25-36");
}

static void test_the_part_stays_with_its_words(Table *table)
{
    static const struct {
        const char *edited;
        LlkListPart part;
    } cases[] = {
        {"1-60", {11, 20}},
        {"101-105 1-30", {16, 25}},
        {"6-30", {6, 15}},
        {"1-15 101-102 16-30", {11, 22}},
        {"1-10 101 12-19 102 21-30", {11, 20}},
        {"1-10 101 11-20 102 21-30", {12, 21}},
        {"1-10 13-18 21-30", {11, 16}},
        {"1-14", {11, 14}},
        {"101-115", {11, 15}},
        {"1-8", {1, 8}},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        write_list(table, "1-30");
        choose(table, 11, 20);
        write_list(table, cases[i].edited);
        assert_part(table, cases[i].part.first, cases[i].part.last);
    }
    write_list(table, "1-30");
    assert_part(table, 1, 30);
}

static void test_an_edit_keeps_the_place(Table *table)
{
    write_list(table, "1-40");
    choose(table, 5, 40);
    race(table, ROOMS, "5-16");
    write_list(table, "101-103 1-50");
    race(table, ROOMS, "17-28");
    race(table, LOCAL, "5-16");
}

/* Before rooms had a place of their own, all races shared the one in "raced". */
static void test_an_earlier_place_is_kept(Table *table)
{
    write_list(table, "1-24");
    llk_text_part_set(table->store, LIST, "raced", "dddddddddddd............");
    race(table, LOCAL, "13-24");
    race(table, ROOMS, "1-12");
}

static void test_a_damaged_part_is_the_whole_list(Table *table)
{
    static const char *const texts[] = {"5",     "0 4",   "9 3",          "-1 4",
                                        "1 2 3", "31 40", "1 99999999999"};

    write_list(table, "1-30");
    for (gsize i = 0; i < G_N_ELEMENTS(texts); i++) {
        llk_text_part_set(table->store, LIST, "race-range", texts[i]);
        llk_text_part_set(table->store, LIST, "raced-in-rooms", texts[i]);
        assert_part(table, 1, 30);
        race(table, ROOMS, "1-12");
    }
    llk_text_part_set(table->store, LIST, "race-range", "25 40");
    race(table, ROOMS, "25-30");
}

int main(int argc, char **argv)
{
    table_init_tests(&argc, &argv);
    table_add("/words/turns/races-take-turns-within-the-part",
              test_races_take_turns_within_the_part);
    table_add("/words/turns/rooms-keep-their-own-place", test_rooms_keep_their_own_place);
    table_add("/words/turns/the-part-stays-with-its-words", test_the_part_stays_with_its_words);
    table_add("/words/turns/an-edit-keeps-the-place", test_an_edit_keeps_the_place);
    table_add("/words/turns/an-earlier-place-is-kept", test_an_earlier_place_is_kept);
    table_add("/words/turns/a-damaged-part-is-the-whole-list",
              test_a_damaged_part_is_the_whole_list);
    return g_test_run();
}
