/* Records, the Journey's stars and unlocks, and the end of Classic. */
#include "table.h"

static const LlkResult *result(const Table *table)
{
    return llk_session_get_result(table->session);
}

static void win_in(Table *table, gint64 ms)
{
    table_match_well(table, 1);
    table_wait(table, ms);
    table_win(table);
}

static const LlkBest *best(const Table *table, guint index)
{
    g_assert_cmpuint(index, <, table_records(table)->bests->len);
    return &g_array_index(table_records(table)->bests, LlkBest, index);
}

static void test_bests(Table *table)
{
    win_in(table, 50900);
    const int first_score = llk_score_total(llk_game_get_score(table_game(table)));
    g_assert_cmpint(result(table)->records, ==, LLK_RECORD_SCORE | LLK_RECORD_TIME);
    g_assert_cmpint(best(table, 0)->seconds, ==, 50);

    llk_session_restart(table->session);
    win_in(table, 50000);
    g_assert_cmpint(result(table)->records, ==, LLK_RECORD_NONE);

    llk_session_restart(table->session);
    llk_game_hint(table_game(table));
    win_in(table, 49000);
    g_assert_cmpint(result(table)->records, ==, LLK_RECORD_TIME);

    table_relaunch(table);
    g_assert_cmpuint(table_records(table)->bests->len, ==, 1);
    g_assert_cmpint(best(table, 0)->seconds, ==, 49);
    g_assert_cmpint(best(table, 0)->score, ==, first_score);
    g_assert_cmpint(table_records(table)->best_combo, ==, 41);
}

static void test_only_like_games_compare(Table *table)
{
    const LlkFreeChoice choices[] = {
        {4, 4, LLK_SHAPE_RECTANGLE, 4, LLK_SLIDE_NONE, 0},
        {4, 5, LLK_SHAPE_RECTANGLE, 4, LLK_SLIDE_NONE, 0},
        {4, 4, LLK_SHAPE_OVAL, 4, LLK_SLIDE_NONE, 0},
        {4, 4, LLK_SHAPE_RECTANGLE, 5, LLK_SLIDE_NONE, 0},
        {4, 4, LLK_SHAPE_RECTANGLE, 4, LLK_SLIDE_UP, 0},
        {4, 4, LLK_SHAPE_RECTANGLE, 4, LLK_SLIDE_NONE, 60},
    };

    for (gsize i = 0; i < 2 * G_N_ELEMENTS(choices); i++) {
        llk_session_play_free(table->session, &choices[i / 2]);
        table_win(table);
        g_assert_cmpuint(table_records(table)->bests->len, ==, i / 2 + 1);
    }
}

static void test_games_that_set_no_record(Table *table)
{
    llk_game_auto_remove(table_game(table));
    llk_game_undo(table_game(table));
    table_win(table);
    g_assert_cmpint(result(table)->records, ==, LLK_RECORD_NONE);
    llk_session_advance(table->session);
    g_assert_cmpint(table_setup(table)->round, ==, 2);

    table_play_text(table, EASY_BOARD);
    table_win(table);
    g_assert_cmpuint(table_records(table)->bests->len, ==, 0);
    g_assert_cmpint(table_records(table)->best_combo, ==, 0);
    g_assert_cmpint(table_records(table)->furthest_round, ==, 0);
}

static void test_each_game_counts_once(Table *table)
{
    llk_session_new_game(table->session);
    g_assert_cmpint(table_records(table)->games, ==, 0);
    table_match_well(table, 2);
    table_relaunch(table);
    llk_session_new_game(table->session);
    llk_session_take_back(table->session);
    table_win(table);
    llk_session_hold(table->session);
    llk_session_release(table->session);
    llk_session_new_game(table->session);
    llk_session_take_back(table->session);
    table_lose(table);
    table_relaunch(table);

    g_assert_cmpint(table_records(table)->games, ==, 2);
    g_assert_cmpint(table_records(table)->wins, ==, 1);
    g_assert_cmpint(table_records(table)->furthest_round, ==, 1);
}

static void test_classic_ends_at_105(Table *table)
{
    g_settings_set_int(table->settings, "tile-types", 97);
    for (int round = 1; round <= 3; round++) {
        g_assert_cmpint(table_setup(table)->round, ==, round);
        table_win(table);
        g_assert_cmpint(result(table)->completes_mode, ==, round == 3);
        llk_session_advance(table->session);
    }
    g_assert_cmpint(table_setup(table)->round, ==, 1);
    g_assert_cmpint(table_records(table)->furthest_round, ==, 3);
}

static void test_stars(Table *table)
{
    const LlkLevel *level = llk_levels_get(1);
    const struct {
        int seconds;
        int stars;
        int kept;
    } wins[] = {
        {level->two_star_seconds + 1, 1, 1},   {level->two_star_seconds, 2, 2},
        {level->three_star_seconds + 1, 2, 2}, {level->three_star_seconds, 3, 3},
        {level->two_star_seconds + 1, 1, 3},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(wins); i++) {
        llk_session_play_level(table->session, level);
        win_in(table, wins[i].seconds * (gint64)1000 + 999);
        g_assert_cmpint(result(table)->stars, ==, wins[i].stars);
        g_assert_cmpint(llk_ledger_get_stars(table_ledger(table), level), ==, wins[i].kept);
    }

    llk_ledger_clear_records(table_ledger(table));
    table_relaunch(table);
    g_assert_cmpint(table_records(table)->wins, ==, 0);
    g_assert_cmpuint(table_records(table)->bests->len, ==, 0);
    g_assert_cmpint(llk_ledger_get_stars(table_ledger(table), level), ==, 3);
}

static void test_journey(Table *table)
{
    const int count = llk_levels_count();

    llk_session_switch_mode(table->session, LLK_MODE_JOURNEY);
    table_lose(table);
    llk_session_advance(table->session);
    for (int number = 1; number <= count; number++) {
        const LlkLevel *next = llk_levels_get(MIN(number + 1, count));

        g_assert_true(llk_setup_find_level(table_setup(table)) == llk_levels_get(number));
        g_assert_true(llk_ledger_get_next_level(table_ledger(table)) == llk_levels_get(number));
        g_assert_cmpint(llk_ledger_is_unlocked(table_ledger(table), next), ==, number == count);
        if (number == 2)
            llk_game_auto_remove(table_game(table));
        table_win(table);
        g_assert_cmpint(result(table)->stars, ==, number == 2 ? 1 : 3);
        g_assert_cmpint(result(table)->completes_mode, ==, number == count);
        g_assert_true(llk_ledger_is_unlocked(table_ledger(table), next));
        llk_session_advance(table->session);
    }
}

int main(int argc, char **argv)
{
    table_init_tests(&argc, &argv);
    table_add("/records/bests", test_bests);
    table_add("/records/only-like-games-compare", test_only_like_games_compare);
    table_add("/records/games-that-set-none", test_games_that_set_no_record);
    table_add("/records/each-game-counts-once", test_each_game_counts_once);
    table_add("/classic/ends-at-105", test_classic_ends_at_105);
    table_add("/journey/stars", test_stars);
    table_add("/journey/from-first-to-last", test_journey);
    return g_test_run();
}
