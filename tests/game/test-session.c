/* Modes, Take Back, preferences and relaunches: none of them may lose a game. */
#include "table.h"

static gboolean shows(const Table *table, const LlkPosition *position)
{
    return llk_position_equal(table_position(table), position);
}

static void reach_round(Table *table, int round)
{
    while (table_setup(table)->round < round) {
        table_win(table);
        llk_session_advance(table->session);
    }
}

static void test_each_mode_keeps_its_game(Table *table)
{
    LlkPosition positions[LLK_N_MODES];

    for (LlkMode mode = 0; mode < LLK_N_MODES; mode++) {
        if (mode == LLK_MODE_FILE)
            table_play_text(table, EASY_BOARD);
        llk_session_switch_mode(table->session, mode);
        table_match_well(table, 2);
        table->now_ms += 1100 * (gint64)(mode + 1);
        positions[mode] = *table_position(table);
    }
    for (int pass = 0; pass < 2; pass++) {
        for (LlkMode mode = 0; mode < LLK_N_MODES; mode++) {
            llk_session_switch_mode(table->session, mode);
            if (pass == 1)
                table_relaunch(table);
            table_wait(table, 1000000);
            g_assert_cmpint(table_setup(table)->mode, ==, mode);
            g_assert_true(shows(table, &positions[mode]));
            g_assert_cmpint(table_phase(table), ==, LLK_PHASE_PAUSED);
            g_assert_cmpint(llk_game_get_elapsed_ms(table_game(table)), ==,
                            1100 * (gint64)(mode + 1));
            g_assert_cmpint(llk_score_total(llk_game_get_score(table_game(table))), ==, 220);
        }
    }
}

static void test_launch(Table *table)
{
    const LlkPosition untouched = *table_position(table);

    g_assert_cmpint(table_setup(table)->mode, ==, LLK_MODE_CLASSIC);
    table_relaunch(table);
    g_assert_cmpint(table_phase(table), ==, LLK_PHASE_READY);
    g_assert_false(shows(table, &untouched));

    table_win(table);
    for (int i = 0; i < 3; i++) {
        table_relaunch(table);
        g_assert_cmpint(table_setup(table)->round, ==, 2);
        g_assert_cmpint(table_phase(table), ==, LLK_PHASE_READY);
        if (i == 1)
            table_lose(table);
    }
}

static void test_dropped_without_closing(Table *table)
{
    table_match_well(table, 1);
    table->now_ms += 4321;
    g_assert_finalize_object(table->session);
    table_open(table);
    g_assert_cmpint(llk_game_get_elapsed_ms(table_game(table)), ==, 4321);
}

static void test_restart(Table *table)
{
    const LlkPosition deal = *table_position(table);

    llk_game_shuffle(table_game(table));
    llk_game_auto_remove(table_game(table));
    table_wait(table, 240000);
    llk_session_restart(table->session);
    g_assert_true(shows(table, &deal));
    g_assert_cmpint(table_phase(table), ==, LLK_PHASE_READY);
    g_assert_cmpint(llk_game_get_seconds_left(table_game(table)), ==, 240);
    g_assert_false(llk_game_get_score(table_game(table))->assisted);
    g_assert_false(llk_session_can_take_back(table->session));
}

static void test_take_back(Table *table)
{
    void (*const replacements[])(LlkSession *) = {llk_session_new_game, llk_session_restart};

    llk_session_new_game(table->session);
    g_assert_false(llk_session_can_take_back(table->session));
    for (gsize i = 0; i < G_N_ELEMENTS(replacements); i++) {
        table_match_well(table, 1);
        const LlkPosition before = *table_position(table);

        /* As from a key held down. */
        for (int repeat = 0; repeat < 3; repeat++)
            replacements[i](table->session);
        g_assert_true(llk_session_should_offer_take_back(table->session));
        llk_session_take_back(table->session);
        g_assert_false(llk_session_can_take_back(table->session));
        g_assert_cmpint(table_phase(table), ==, LLK_PHASE_PAUSED);
        table_relaunch(table);
        g_assert_true(shows(table, &before));
    }
}

static void test_take_back_swaps(Table *table)
{
    table_match_well(table, 1);
    llk_session_new_game(table->session);
    table_match_well(table, 2);
    g_assert_false(llk_session_should_offer_take_back(table->session));
    llk_session_take_back(table->session);
    g_assert_cmpint(table_pairs_left(table), ==, 41);
    llk_session_take_back(table->session);
    g_assert_cmpint(table_pairs_left(table), ==, 40);
}

static void test_take_back_keeps_rounds(Table *table)
{
    table_win(table);
    llk_session_restart(table->session);
    llk_session_take_back(table->session);
    g_assert_cmpint(table_setup(table)->round, ==, 2);

    llk_session_new_game(table->session);
    reach_round(table, 3);
    llk_session_take_back(table->session);
    g_assert_cmpint(table_setup(table)->round, ==, 2);
    llk_session_take_back(table->session);
    g_assert_cmpint(table_setup(table)->round, ==, 3);
}

static void test_file_over_game(Table *table)
{
    table_match_well(table, 1);
    table_play_text(table, EASY_BOARD);
    llk_session_take_back(table->session);
    g_assert_cmpint(table_pairs_left(table), ==, 41);

    /* Having gone back by the menu, there is nothing left to take back. */
    table_play_text(table, EASY_BOARD);
    llk_session_switch_mode(table->session, LLK_MODE_CLASSIC);
    reach_round(table, 3);
    g_assert_false(llk_session_can_take_back(table->session));
}

static void test_new_game_from_file(Table *table)
{
    table_play_text(table, EASY_BOARD);
    llk_session_new_game(table->session);
    g_assert_cmpint(table_pairs_left(table), ==, 42);

    table_match_well(table, 1);
    table_play_text(table, EASY_BOARD);
    table_match_well(table, 1);
    llk_session_new_game(table->session);
    g_assert_cmpint(table_pairs_left(table), ==, 41);
    llk_session_take_back(table->session);
    g_assert_cmpint(table_pairs_left(table), ==, 3);
}

static void test_deadline_passes_while_replaced(Table *table)
{
    table_match_well(table, 1);
    table_play_text(table, EASY_BOARD);
    table_match_well(table, 1);
    table->now_ms += 60000;
    table_play_text(table, "1 1\n");
    llk_session_take_back(table->session);
    g_assert_cmpint(table_pairs_left(table), ==, 4);
    llk_session_switch_mode(table->session, LLK_MODE_CLASSIC);
    g_assert_cmpint(table_pairs_left(table), ==, 41);
}

static void count_call(int *count)
{
    (*count)++;
}

/* The window would show its pause screen, and a screen reader would read it out. */
static void test_leaving_shows_no_pause(Table *table)
{
    int changes = 0;

    table_match_well(table, 1);
    g_signal_connect_swapped(table_game(table), "changed", G_CALLBACK(count_call), &changes);
    llk_session_new_game(table->session);
    g_assert_cmpint(changes, ==, 0);
}

static void advance_when_finished(LlkGame *game, LlkEvent event, LlkSession *session)
{
    if (event == LLK_EVENT_FINISHED)
        llk_session_advance(session);
}

static void test_replaced_from_own_signal(Table *table)
{
    g_signal_connect(table_game(table), "event", G_CALLBACK(advance_when_finished), table->session);
    while (table_setup(table)->round == 1)
        llk_game_auto_remove(table_game(table));

    g_signal_connect(table_game(table), "event", G_CALLBACK(advance_when_finished), table->session);
    table_match_well(table, 1);
    table->now_ms += 240000;
    llk_game_shuffle(table_game(table));
    g_assert_cmpint(table_phase(table), ==, LLK_PHASE_READY);
    g_assert_cmpint(table_setup(table)->round, ==, 2);
    g_assert_cmpint(table_records(table)->wins, ==, 1);
}

static void test_preferences_on_untouched_board(Table *table)
{
    g_settings_set_int(table->settings, "tile-types", 60);
    g_assert_cmpint(llk_position_count_types(table_position(table)), ==, 60);
    g_assert_cmpint(table_setup(table)->time_limit, ==, 240);

    const LlkPosition deal = *table_position(table);
    const int limits[][2] = {{3600, 3600}, {0, 0}, {1, 10}};
    for (gsize i = 0; i < G_N_ELEMENTS(limits); i++) {
        g_settings_set_int(table->settings, "time-limit", limits[i][0]);
        g_assert_cmpint(table_setup(table)->time_limit, ==, limits[i][1]);
        g_assert_true(shows(table, &deal));
    }

    llk_session_switch_mode(table->session, LLK_MODE_DAILY);
    g_settings_set_int(table->settings, "tile-types", 7);
    g_assert_cmpint(table_setup(table)->mode, ==, LLK_MODE_DAILY);
    llk_session_switch_mode(table->session, LLK_MODE_CLASSIC);
    g_assert_cmpint(llk_position_count_types(table_position(table)), ==, 7);
}

static void test_preferences_on_touched_board(Table *table)
{
    const LlkPosition deal = *table_position(table);

    table_click(table, 1, 1);
    g_settings_set_int(table->settings, "tile-types", 30);
    g_settings_set_int(table->settings, "time-limit", 100);
    table_relaunch(table);
    g_assert_true(shows(table, &deal));
    g_assert_cmpint(table_setup(table)->time_limit, ==, 240);

    llk_session_new_game(table->session);
    g_assert_cmpint(llk_position_count_types(table_position(table)), ==, 30);
    g_assert_cmpint(table_setup(table)->time_limit, ==, 100);
}

static void test_preferences_on_later_round(Table *table)
{
    g_settings_set_int(table->settings, "tile-types", 40);
    table_match_well(table, 1);
    g_settings_set_int(table->settings, "tile-types", 30);
    reach_round(table, 2);

    g_settings_set_int(table->settings, "time-limit", 90);
    g_assert_cmpint(table_setup(table)->round, ==, 2);
    g_assert_cmpint(table_setup(table)->time_limit, ==, 120);

    g_settings_set_int(table->settings, "tile-types", 31);
    g_settings_set_int(table->settings, "tile-types", 32);
    g_assert_cmpint(llk_position_count_types(table_position(table)), ==, 32);
    llk_session_take_back(table->session);
    g_assert_cmpint(table_setup(table)->round, ==, 2);
}

int main(int argc, char **argv)
{
    table_init_tests(&argc, &argv);
    table_add("/session/each-mode-keeps-its-game", test_each_mode_keeps_its_game);
    table_add("/session/launch", test_launch);
    table_add("/session/dropped-without-closing", test_dropped_without_closing);
    table_add("/session/restart", test_restart);
    table_add("/session/leaving-shows-no-pause", test_leaving_shows_no_pause);
    table_add("/session/replaced-from-own-signal", test_replaced_from_own_signal);
    table_add("/take-back/new-game-and-restart", test_take_back);
    table_add("/take-back/swaps", test_take_back_swaps);
    table_add("/take-back/keeps-rounds", test_take_back_keeps_rounds);
    table_add("/take-back/file-over-game", test_file_over_game);
    table_add("/take-back/new-game-from-file", test_new_game_from_file);
    table_add("/take-back/deadline-passes-while-replaced", test_deadline_passes_while_replaced);
    table_add("/preferences/untouched-board", test_preferences_on_untouched_board);
    table_add("/preferences/touched-board", test_preferences_on_touched_board);
    table_add("/preferences/later-round", test_preferences_on_later_round);
    return g_test_run();
}
