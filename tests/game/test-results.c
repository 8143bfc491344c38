/* Records, the Journey's stars and unlocks, and the end of Classic. */
#include "game/modes/free-play.h"
#include "game/preferences.h"
#include "store/player/removed.h"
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

static LlkBest best(const Table *table)
{
    g_autoptr(GArray) bests = llk_store_list_bests(table->store);

    g_assert_cmpuint(bests->len, ==, 1);
    return g_array_index(bests, LlkBest, 0);
}

static void test_bests(Table *table)
{
    win_in(table, 50900);
    const int first_score = llk_score_total(llk_game_get_score(table_game(table)));
    g_assert_cmpint(result(table)->records, ==, LLK_RECORD_NONE); /* nothing to beat yet */
    g_assert_cmpint(best(table).seconds, ==, 50);

    llk_session_new_game(table->session);
    win_in(table, 50000);
    g_assert_cmpint(result(table)->records, ==, LLK_RECORD_NONE);

    llk_session_new_game(table->session);
    table_hint(table);
    win_in(table, 48000);
    g_assert_cmpint(result(table)->records, ==, LLK_RECORD_NONE);
    g_assert_cmpstr(llk_describe_lost_records(table_game(table)), ==,
                    "You used a hint, so this time is not ranked among your best.");

    llk_session_new_game(table->session);
    table_match_well(table, 1);
    table_shuffle(table);
    win_in(table, 49000);
    g_assert_cmpint(result(table)->records, ==, LLK_RECORD_TIME);

    table_relaunch(table);
    g_assert_cmpuint(table_count_bests(table), ==, 1);
    g_assert_cmpint(best(table).seconds, ==, 49);
    g_assert_cmpint(best(table).score, ==, first_score);
    g_assert_cmpint(llk_store_get_totals(table->store).best_combo, ==, 41);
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
        table_play_free(table, &choices[i / 2]);
        table_win(table);
        g_assert_cmpuint(table_count_bests(table), ==, i / 2 + 1);
    }
}

static void test_special_tiles_are_saved_and_ranked_apart(Table *table)
{
    llk_preferences_set_free_choice(table->settings, &llk_free_presets[1].choice);
    for (guint is_special = FALSE; is_special <= TRUE; is_special++) {
        g_settings_set_boolean(table->settings, "free-play-special-tiles", (gboolean)is_special);
        llk_session_play(table->session,
                         llk_free_play_mode.deal_first(llk_session_get_context(table->session)));
        table_match_well(table, 2);

        const LlkPosition before = *table_position(table);

        g_assert_cmpint(llk_position_has_traits(&before), ==, (gboolean)is_special);
        table_relaunch(table);
        g_assert_true(llk_position_equal(table_position(table), &before));
        llk_game_set_paused(table_game(table), FALSE);
        table_win(table);
        g_assert_cmpuint(table_count_bests(table), ==, is_special + 1);
    }
}

static void test_games_that_set_no_record(Table *table)
{
    table_auto_remove(table);
    llk_game_undo(table_game(table));
    table_win(table);
    g_assert_cmpint(result(table)->records, ==, LLK_RECORD_NONE);
    llk_session_advance(table->session);
    g_assert_cmpint(table_setup(table)->round, ==, 2);

    table_play_text(table, EASY_BOARD);
    table_win(table);
    g_assert_cmpuint(table_count_bests(table), ==, 0);
    g_assert_cmpint(llk_store_get_totals(table->store).best_combo, ==, 0);
    g_assert_cmpint(llk_store_get_totals(table->store).furthest_round, ==, 0);
}

static void test_each_game_counts_once(Table *table)
{
    llk_session_new_game(table->session);
    g_assert_cmpint(llk_store_get_totals(table->store).games, ==, 0);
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

    g_assert_cmpint(llk_store_get_totals(table->store).games, ==, 2);
    g_assert_cmpint(llk_store_get_totals(table->store).wins, ==, 1);
    g_assert_cmpint(llk_store_get_totals(table->store).furthest_round, ==, 1);
}

static void test_classic_ends_at_105(Table *table)
{
    g_settings_set_int(table->settings, "tile-types", 97);
    for (int round = 1; round <= 3; round++) {
        g_assert_cmpint(table_setup(table)->round, ==, round);
        table_win(table);
        g_assert_cmpint((table_moment(table) == LLK_MOMENT_FINALE), ==, round == 3);
        llk_session_advance(table->session);
    }
    g_assert_cmpint(table_setup(table)->round, ==, 1);
    g_assert_cmpint(llk_store_get_totals(table->store).furthest_round, ==, 3);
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
        llk_session_play(table->session, llk_journey_request(level, g_random_int()));
        win_in(table, wins[i].seconds * (gint64)1000 + 999);
        g_assert_cmpint(result(table)->stars, ==, wins[i].stars);
        g_assert_cmpint(llk_store_get_stars(table->store, level->id), ==, wins[i].kept);
    }

    g_assert_true(llk_store_clear_records(table->store, NULL));
    table_relaunch(table);
    g_assert_cmpint(llk_store_get_totals(table->store).wins, ==, 0);
    g_assert_cmpuint(table_count_bests(table), ==, 0);
    g_assert_cmpint(llk_store_get_stars(table->store, level->id), ==, 3);
}

static void test_journey(Table *table)
{
    const int count = llk_levels_count();
    int chapters = 0;

    table_switch(table, "journey");
    table_lose(table);
    llk_session_advance(table->session);
    for (int number = 1; number <= count; number++) {
        const LlkLevel *next = llk_levels_get(MIN(number + 1, count));

        g_assert_true(llk_levels_find(table_setup(table)->name) == llk_levels_get(number));
        g_assert_true(llk_journey_get_next_level(table->store) == llk_levels_get(number));
        g_assert_cmpint((next->number <= llk_journey_get_last_unlocked(table->store)), ==,
                        number == count);
        if (number == 2)
            table_auto_remove(table);
        table_win(table);
        g_assert_cmpint(result(table)->stars, ==, number == 2 ? 1 : 3);
        g_assert_cmpint((table_moment(table) == LLK_MOMENT_FINALE), ==, number == count);
        g_assert_true((next->number <= llk_journey_get_last_unlocked(table->store)));
        chapters += table_moment(table) == LLK_MOMENT_CHAPTER;
        llk_session_advance(table->session);
    }
    g_assert_cmpint(chapters, ==, 5);
}

static void test_known_deal_sets_no_record(Table *table)
{
    table_match_well(table, 5);
    g_assert_null(llk_describe_lost_records(table_game(table)));
    llk_session_restart(table->session);
    g_assert_cmpstr(llk_describe_lost_records(table_game(table)), ==,
                    "You have played this board before, so it sets no record.");
    table_win(table);
    g_assert_cmpint(result(table)->records, ==, LLK_RECORD_NONE);

    /* Nor does the first attempt, now that the second has shown the way. */
    llk_session_take_back(table->session);
    table_win(table);
    g_assert_cmpuint(table_count_bests(table), ==, 0);

    llk_session_new_game(table->session);
    llk_session_restart(table->session);
    table_win(table);
    g_assert_cmpuint(table_count_bests(table), ==, 1);
}

static void test_assistance_stays_with_the_deal(Table *table)
{
    table_switch(table, "journey");
    while (table_pairs_left(table) > 0)
        table_auto_remove(table);
    llk_session_restart(table->session);
    g_assert_true(llk_store_clear_records(table->store, NULL));
    table_relaunch(table);
    table_win(table);
    g_assert_cmpint(result(table)->stars, ==, 1);
    g_assert_cmpint(result(table)->records, ==, LLK_RECORD_NONE);

    llk_session_new_game(table->session);
    table_win(table);
    g_assert_cmpint(result(table)->stars, ==, 3);
    g_assert_cmpint(table_moment(table), ==, LLK_MOMENT_THIRD_STAR);
}

static void test_clearing_mid_game(Table *table)
{
    table_match_well(table, 1);
    g_assert_true(llk_store_clear_records(table->store, NULL));
    table_win(table);
    g_assert_cmpint(llk_store_get_totals(table->store).games, ==, 1);
    g_assert_cmpint(llk_store_get_totals(table->store).wins, ==, 1);
}

int main(int argc, char **argv)
{
    table_init_tests(&argc, &argv);
    table_add("/records/bests", test_bests);
    table_add("/records/only-like-games-compare", test_only_like_games_compare);
    table_add("/records/special-tiles", test_special_tiles_are_saved_and_ranked_apart);
    table_add("/records/games-that-set-none", test_games_that_set_no_record);
    table_add("/records/each-game-counts-once", test_each_game_counts_once);
    table_add("/records/known-deal", test_known_deal_sets_no_record);
    table_add("/records/assistance-stays-with-the-deal", test_assistance_stays_with_the_deal);
    table_add("/records/clearing-mid-game", test_clearing_mid_game);
    table_add("/classic/ends-at-105", test_classic_ends_at_105);
    table_add("/journey/stars", test_stars);
    table_add("/journey/from-first-to-last", test_journey);
    return g_test_run();
}
