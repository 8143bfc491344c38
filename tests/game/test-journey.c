/* What a third star takes, and what becomes of games and results when a level is redrawn. */
#include <string.h>

#include "table.h"

static void play_level(Table *table, const LlkLevel *level)
{
    llk_session_play(table->session, llk_journey_request(level, table->seed++));
}

static int win_stars(Table *table)
{
    table_win(table);
    return llk_session_get_result(table->session)->stars;
}

static void expect_remark(Table *table, const char *remark)
{
    g_auto(LlkCard) card = table_card(table);

    g_assert_cmpstr(card.remark, ==, remark);
}

static void test_help_costs_the_third_star(Table *table)
{
    static const struct {
        void (*help)(Table *table);
        int seconds;
        int stars;
        const char *remark;
    } wins[] = {
        {NULL, 15, 3, NULL},
        {NULL, 16, 2, "For three stars, finish within 0:15."},
        {table_hint, 1, 2, "You were quick enough, but a hint costs the third star."},
        {table_shuffle, 1, 2, "You were quick enough, but Shuffle costs the third star."},
        {table_hint, 50, 1, "For three stars, finish within 0:15 without Hint or Shuffle."},
        {table_auto_remove, 1, 1, "For three stars, finish within 0:15 without using Auto."},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(wins); i++) {
        play_level(table, llk_levels_get(1));
        table_match_well(table, 1);
        if (wins[i].help != NULL)
            wins[i].help(table);
        /* Neither of these gives the star back, or takes it. */
        llk_game_undo(table_game(table));
        table_relaunch(table);
        llk_game_set_paused(table_game(table), FALSE);
        table_wait(table, wins[i].seconds * (gint64)1000);
        g_assert_cmpint(llk_mode_count_stars(table_game(table)), ==, wins[i].stars);
        g_assert_cmpint(win_stars(table), ==, wins[i].stars);
        expect_remark(table, wins[i].remark);
        g_assert_cmpint(llk_store_get_stars(table->store, "first-steps"), ==, 3);
    }
}

/* Two rows of tiles, in the place of level 1's deal. */
static void play_as_level(Table *table, const char *types, LlkTrait first_trait)
{
    LlkDealRequest *request = llk_journey_request(llk_levels_get(1), 0);
    const int columns = (int)strlen(types) / 2;

    llk_position_init(&request->layout, 2, columns, LLK_SLIDE_NONE, LLK_CELL_EMPTY);
    for (int i = 0; types[i] != '\0'; i++)
        llk_position_set(&request->layout, llk_position_spot(&request->layout, i),
                         (LlkCell)(types[i] - '0'));
    llk_position_set_trait(&request->layout, (LlkSpot){1, 1}, first_trait);
    llk_session_play(table->session, request);
    table_settle(table);
}

static void test_the_free_shuffle_costs_no_star(Table *table)
{
    play_as_level(table, "1221", LLK_TRAIT_NONE);
    g_assert_true(llk_log_has(llk_game_get_log(table_game(table)), LLK_COMMAND_FREE_SHUFFLE));
    g_assert_cmpint(win_stars(table), ==, 3);
}

static void test_a_firecracker_extends_the_stars(Table *table)
{
    const LlkLevel *level = llk_levels_get(1);

    play_as_level(table, "1122", LLK_TRAIT_FIRECRACKER);
    table_match(table, (LlkPair){{1, 1}, {1, 2}});
    table_wait(table, (level->three_star_seconds + 10) * (gint64)1000);
    g_assert_cmpint(llk_mode_count_stars(table_game(table)), ==, 3);
    table_wait(table, (level->two_star_seconds - level->three_star_seconds) * (gint64)1000);
    g_assert_cmpint(win_stars(table), ==, 2);
    expect_remark(table, "For three stars, finish within 0:25.");
}

static LlkLevelBests find_bests(Table *table, const char *id)
{
    g_autoptr(GArray) bests = llk_store_list_bests(table->store);

    return llk_journey_find_bests(bests, llk_levels_find(id));
}

/* It holds a best for level 1, and a game of Ring with a limit of 60 s, 4 s in. */
static void open_released_data(Table *table)
{
    g_autofree char *path = g_build_filename(table->folder, "player.db", NULL);
    g_autofree char *bytes = NULL;
    gsize length = 0;

    table_close(table);
    scratch_folder_remove(table->folder);
    g_assert_cmpint(g_mkdir_with_parents(table->folder, 0700), ==, 0);
    g_assert_true(g_file_get_contents(
        g_test_get_filename(G_TEST_DIST, "player", "fixtures", "version-3", "player.db", NULL),
        &bytes, &length, NULL));
    g_assert_true(g_file_set_contents(path, bytes, (gssize)length, NULL));
    table_open(table);
    table_switch(table, "journey");
    llk_game_set_paused(table_game(table), FALSE);
}

static void test_an_earlier_form_keeps_its_own(Table *table)
{
    const LlkLevel *ring = llk_levels_find("ring");

    open_released_data(table);
    g_assert_cmpint(find_bests(table, "first-steps").seconds, ==, 0);
    g_assert_cmpint(llk_game_get_time_limit(table_game(table)), ==, 60);

    g_autofree char *details = llk_describe_details(llk_session_get_context(table->session),
                                                    table_game(table), LLK_SLIDE_NONE);
    g_assert_true(g_str_has_prefix(details, "Ring · Earlier version · ★★★ within 0:25"));
    g_assert_null(llk_describe_tip(table_game(table), LLK_SLIDE_NONE));
    table_wait(table, 31000);
    g_assert_cmpint(llk_mode_count_stars(table_game(table)), ==, 2);
    table_wait(table, 1000);
    g_assert_cmpint(ring->two_star_seconds, >, 36);
    g_assert_cmpint(win_stars(table), ==, 1);
    g_assert_cmpint(llk_journey_get_last_unlocked(table->store), >, ring->number);
}

static void test_forms_do_not_compete(Table *table)
{
    const LlkLevel *key = llk_levels_find("key");
    const LlkBest released = {{.mode = "journey", .name = "key"}, 1, 100};

    llk_store_submit_best(table->store, &released);
    play_level(table, key);
    table_match_well(table, 1);
    table_wait(table, 20000);
    table_win(table);
    g_assert_cmpint(llk_session_get_result(table->session)->records, ==, LLK_RECORD_NONE);
    table_relaunch(table);
    g_assert_cmpint(find_bests(table, "key").seconds, ==, 20);
    g_assert_cmpint(find_bests(table, "key").earlier_seconds, ==, 100);
    g_assert_cmpint(llk_store_get_stars(table->store, "key"), ==, 3);
    g_assert_cmpint(find_bests(table, "ring").earlier_seconds, ==, LLK_NO_BEST_TIME);
}

static void test_no_clock_from_now_on(Table *table)
{
    play_level(table, llk_levels_get(1));
    table_lose(table);

    llk_session_relax(table->session);
    table_settle(table);
    g_assert_cmpint(win_stars(table), ==, 1);
    llk_session_advance(table->session);
    g_assert_cmpint(llk_game_get_time_limit(table_game(table)), ==, 0);
    g_assert_cmpint(win_stars(table), ==, 3);
}

static void test_a_turned_board_keeps_a_tip_on_special_tiles(Table *table)
{
    const LlkLevel *level = llk_levels_find("jellyfish");

    play_level(table, level);
    g_assert_cmpstr(llk_describe_tip(table_game(table), LLK_SLIDE_LEFT), ==, level->tip);
    play_level(table, llk_levels_find("icicles"));
    g_assert_nonnull(strstr(llk_describe_tip(table_game(table), LLK_SLIDE_LEFT), "left"));
}

int main(int argc, char **argv)
{
    table_init_tests(&argc, &argv);
    table_add("/journey/help-costs-the-third-star", test_help_costs_the_third_star);
    table_add("/journey/the-free-shuffle-costs-no-star", test_the_free_shuffle_costs_no_star);
    table_add("/journey/a-firecracker-extends-the-stars", test_a_firecracker_extends_the_stars);
    table_add("/journey/an-earlier-form-keeps-its-own", test_an_earlier_form_keeps_its_own);
    table_add("/journey/forms-do-not-compete", test_forms_do_not_compete);
    table_add("/journey/no-clock-from-now-on", test_no_clock_from_now_on);
    table_add("/journey/a-turned-tip", test_a_turned_board_keeps_a_tip_on_special_tiles);
    return g_test_run();
}
