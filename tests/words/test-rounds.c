#include "core/move.h"
#include "game/modes/words.h"
#include "game/words/bookmark.h"
#include "game/words/word-layout.h"
#include "game/words/word-lists.h"
#include "game/words/word-sides.h"
#include "store/player/removed.h"
#include "table.h"

static char *number_list(int from, int to, const char *padding)
{
    GString *text = g_string_new(NULL);

    for (int i = from; i < to; i++)
        g_string_append_printf(text, "word%d,词%d%s\n", i, i, padding);
    return g_string_free(text, FALSE);
}

static char *add(Table *table, const char *text)
{
    g_autoptr(LlkWordFile) file = llk_word_file_read_text(text, NULL);

    return llk_word_lists_add(table->store, file, "Mine");
}

static void play(Table *table, const char *id)
{
    llk_session_play(table->session,
                     llk_words_request(llk_session_get_context(table->session), id));
}

static char *play_numbers(Table *table, int count, const char *padding)
{
    g_autofree char *text = number_list(0, count, padding);
    char *id = add(table, text);

    play(table, id);
    return id;
}

static gboolean is_on_board(Table *table, const char *word)
{
    g_autofree char *lines = g_strconcat("\n", table_setup(table)->words, NULL);
    g_autofree char *start = g_strconcat("\n", word, "\t", NULL);

    return strstr(lines, start) != NULL;
}

static LlkSpot find_tile(Table *table, int pair, LlkWordSide side)
{
    const LlkPosition *position = table_position(table);
    const LlkPosition *deal = llk_game_get_deal(table_game(table));

    for (int i = 0; i < llk_position_size(position); i++) {
        const LlkSpot spot = llk_position_spot(position, i);

        if (llk_word_sides_find_pair(deal, llk_position_get(position, spot)) == pair &&
            llk_word_sides_at(position, spot) == side)
            return spot;
    }
    g_assert_not_reached();
}

static void try_tiles(Table *table, LlkSpot first, LlkSpot second)
{
    table_click(table, first.row, first.column);
    table_click(table, second.row, second.column);
    llk_game_deselect(table_game(table));
}

static void assert_review(Table *table, const char *expected)
{
    g_auto(LlkCard) card = table_card(table);
    g_autoptr(GString) list = g_string_new(NULL);

    for (guint i = 0; card.review != NULL && i < card.review->lines->len; i++) {
        g_autofree char *line =
            llk_review_line_describe(&g_array_index(card.review->lines, LlkReviewLine, i));

        g_string_append_printf(list, "%s%s", i > 0 ? "|" : "", line);
    }
    g_assert_cmpstr(card.review != NULL ? list->str : NULL, ==, expected);
}

static void test_rounds_remember_their_place(Table *table)
{
    g_autofree char *id = play_numbers(table, 25, "");

    g_assert_cmpint(table_pairs_left(table), ==, 12);
    g_assert_cmpint(table_setup(table)->time_limit, ==, 0);
    g_assert_true(is_on_board(table, "word0") && is_on_board(table, "word11"));
    table_win(table);
    assert_review(table, NULL);

    table_relaunch(table);
    g_assert_cmpint(table_setup(table)->round, ==, 2);
    g_assert_true(is_on_board(table, "word12") && is_on_board(table, "word23"));
    table_win(table);

    /* The same list, opened again. */
    g_autofree char *again = play_numbers(table, 25, "");

    g_assert_cmpstr(again, ==, id);
    g_assert_true(is_on_board(table, "word24"));
    g_assert_cmpint(table_pairs_left(table), ==, 4);
    table_win(table);

    llk_session_advance(table->session);
    g_assert_cmpint(table_setup(table)->round, ==, 1);
    g_assert_true(is_on_board(table, "word0"));
}

static void test_a_wrong_pairing_comes_back(Table *table)
{
    g_autofree char *id = play_numbers(table, 40, "");

    try_tiles(table, find_tile(table, 1, LLK_SIDE_WORD), find_tile(table, 2, LLK_SIDE_MEANING));
    try_tiles(table, find_tile(table, 3, LLK_SIDE_WORD), find_tile(table, 4, LLK_SIDE_WORD));
    table_relaunch(table);
    llk_game_set_paused(table_game(table), FALSE);
    table_win(table);
    assert_review(table, "word1 — 词1|word2 — 词2");

    llk_session_advance(table->session);
    g_assert_true(is_on_board(table, "word1") && is_on_board(table, "word2"));
    g_assert_false(is_on_board(table, "word3"));
    g_assert_true(is_on_board(table, "word21") && !is_on_board(table, "word22"));
    table_win(table);
    assert_review(table, NULL);
    llk_session_advance(table->session);
    g_assert_false(is_on_board(table, "word1"));
}

static void test_a_hint_comes_back(Table *table)
{
    g_autofree char *id = play_numbers(table, 40, "");

    table_hint(table);

    const LlkCell type =
        llk_position_get(table_position(table), llk_game_get_hint(table_game(table))->points[0]);
    const int pair = llk_word_sides_find_pair(llk_game_get_deal(table_game(table)), type);
    g_autofree char *expected = g_strdup_printf("word%d — 词%d", pair, pair);

    /* Starting again does not undo having been told. */
    llk_session_restart(table->session);
    table_win(table);
    assert_review(table, expected);
}

static void test_look_alikes_are_kept_apart(Table *table)
{
    g_autofree char *id = add(table, "big,大\nlarge,大\nBig,巨大\n大,dà\ncat,猫\n");

    play(table, id);
    g_assert_cmpstr(table_setup(table)->words, ==, "big\t大\ncat\t猫\n");
    table_win(table);
    llk_session_advance(table->session);
    g_assert_cmpstr(table_setup(table)->words, ==, "large\t大\nBig\t巨大\ncat\t猫\n");
}

static void test_number_of_pairs(Table *table)
{
    g_autoptr(GString) padding = g_string_new(NULL);

    g_free(play_numbers(table, 40, ""));
    g_settings_set_boolean(table->settings, "more-word-pairs", TRUE);
    table_settle(table);
    g_assert_cmpint(table_pairs_left(table), ==, 24);

    for (int i = 0; i < 27; i++)
        g_string_append(padding, "长");
    g_free(play_numbers(table, 40, padding->str));

    g_autoptr(LlkWords) board = llk_words_parse(table_setup(table)->words, LLK_WORDS_MAX_ON_BOARD);

    g_assert_cmpint(table_pairs_left(table), >=, 12);
    g_assert_cmpint(table_pairs_left(table), <, 24);
    g_assert_true(llk_word_layout_fits(board));
}

static void test_editing_keeps_progress(Table *table)
{
    g_autofree char *id = play_numbers(table, 30, "");
    g_autofree char *text = number_list(6, 40, "");
    g_autoptr(LlkWordFile) file = llk_word_file_read_text(text, NULL);

    table_win(table);
    llk_word_lists_replace(table->store, id, file, NULL);

    g_auto(LlkBookmark) place = llk_bookmark_load(table->store, id);

    g_assert_cmpint(llk_bookmark_count(&place, LLK_WORD_DONE), ==, 6);
    llk_session_advance(table->session);
    g_assert_cmpstr(table_setup(table)->title, ==, "word6, word7…");
    g_assert_true(is_on_board(table, "word12") && !is_on_board(table, "word11"));
}

static void test_a_game_outlives_its_list(Table *table)
{
    g_autofree char *id = play_numbers(table, 30, "");

    table_match_well(table, 1);
    g_free(llk_store_remove_thing(table->store, id));
    table_win(table);
    assert_review(table, NULL);
    g_assert_null(llk_words_request(llk_session_get_context(table->session), id));
    llk_session_advance(table->session);
    g_assert_cmpstr(table_setup(table)->name, ==, "pictures-english");
}

static void assert_half_can_be_joined(Table *table, int pairs)
{
    g_autoptr(GArray) moves = llk_move_list(table_position(table));

    g_assert_cmpint(moves->len, >=, (pairs + 1) / 2);
}

static void test_shuffles_keep_half_open(Table *table)
{
    g_free(play_numbers(table, 12, ""));
    for (int i = 0; i < 5; i++) {
        const LlkPosition before = *table_position(table);

        table_shuffle(table);
        g_assert_false(llk_position_equal(&before, table_position(table)));
        assert_half_can_be_joined(table, 12);
    }
}

/* In any order, since no tile has a second partner. Sides stay as they were dealt. */
static void test_every_size_is_winnable(Table *table)
{
    int words_first = 0;
    int pairs = 0;

    g_settings_set_boolean(table->settings, "more-word-pairs", TRUE);
    for (int count = 1; count <= LLK_WORDS_MAX_ON_BOARD; count++) {
        g_free(play_numbers(table, count, ""));

        const LlkPosition deal = *table_position(table);
        LlkPosition position = deal;

        g_assert_cmpint(llk_position_count_types(&deal), ==, count);
        g_assert_cmpint(llk_position_count_tiles(&deal), ==, 2L * count);
        assert_half_can_be_joined(table, count);
        for (int left = count; left > 0; left--, pairs++) {
            g_autoptr(GArray) moves = llk_move_list(&position);

            g_assert_cmpuint(moves->len, >, 0);

            const LlkPair pair = g_array_index(moves, LlkPair, 0);
            const LlkWordSide side = llk_word_sides_at(&position, pair.first);

            g_assert_cmpint(side, ==, llk_word_sides_at(&deal, pair.first));
            g_assert_cmpint(side, !=, llk_word_sides_at(&position, pair.second));
            words_first += side == LLK_SIDE_WORD;
            llk_move_play(&position, pair, NULL);
        }
    }
    g_assert_cmpint(words_first, >, pairs / 4);
    g_assert_cmpint(words_first, <, pairs * 3 / 4);
}

int main(int argc, char **argv)
{
    table_init_tests(&argc, &argv);
    table_add("/words/rounds-remember-their-place", test_rounds_remember_their_place);
    table_add("/words/a-wrong-pairing-comes-back", test_a_wrong_pairing_comes_back);
    table_add("/words/a-hint-comes-back", test_a_hint_comes_back);
    table_add("/words/look-alikes-are-kept-apart", test_look_alikes_are_kept_apart);
    table_add("/words/number-of-pairs", test_number_of_pairs);
    table_add("/words/editing-keeps-progress", test_editing_keeps_progress);
    table_add("/words/a-game-outlives-its-list", test_a_game_outlives_its_list);
    table_add("/words/every-size-is-winnable", test_every_size_is_winnable);
    table_add("/words/shuffles-keep-half-open", test_shuffles_keep_half_open);
    return g_test_run();
}
