/* Modes, Take Back, preferences and relaunches: none of them may lose a game. */
#include "table.h"

static gboolean shows(const Table *table, const LlkPosition *position)
{
    return llk_position_equal(table_position(table), position);
}

static void test_each_mode_keeps_its_game(Table *table)
{
    static const char *const modes[] = {"classic", "journey", "free-play", "daily", "file"};
    LlkPosition positions[G_N_ELEMENTS(modes)];

    for (gsize mode = 0; mode < G_N_ELEMENTS(modes); mode++) {
        if (g_str_equal(modes[mode], "file"))
            table_play_text(table, EASY_BOARD);
        table_switch(table, modes[mode]);
        table_match_well(table, 2);
        table->now_ms += 1100 * (gint64)(mode + 1);
        positions[mode] = *table_position(table);
    }
    for (int pass = 0; pass < 2; pass++) {
        for (gsize mode = 0; mode < G_N_ELEMENTS(modes); mode++) {
            table_switch(table, modes[mode]);
            if (pass == 1)
                table_relaunch(table);
            table_wait(table, 1000000);
            g_assert_cmpstr(table_setup(table)->mode, ==, modes[mode]);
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

    g_assert_cmpstr(table_setup(table)->mode, ==, "classic");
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
    g_assert_finalize_object(table->store);
    table_open(table);
    g_assert_cmpint(llk_game_get_elapsed_ms(table_game(table)), ==, 4321);
}

static void test_restart(Table *table)
{
    const LlkPosition deal = *table_position(table);

    table_shuffle(table);
    table_auto_remove(table);
    table_wait(table, 240000);
    llk_session_restart(table->session);
    g_assert_true(shows(table, &deal));
    g_assert_cmpint(table_phase(table), ==, LLK_PHASE_READY);
    g_assert_cmpint(llk_game_get_seconds_left(table_game(table)), ==, 240);
    g_assert_false(llk_game_get_score(table_game(table))->assisted);
    llk_session_take_back(table->session);
    g_assert_cmpint(table_phase(table), ==, LLK_PHASE_LOST);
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
        g_assert_true(llk_session_offers_take_back(table->session));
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
    g_assert_false(llk_session_offers_take_back(table->session));
    llk_session_take_back(table->session);
    g_assert_cmpint(table_pairs_left(table), ==, 41);
    llk_session_take_back(table->session);
    g_assert_cmpint(table_pairs_left(table), ==, 40);
}

static void test_take_back_keeps_rounds(Table *table)
{
    table_win(table);
    llk_session_new_game(table->session);
    table_reach_round(table, 3);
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
    table_switch(table, "classic");
    table_reach_round(table, 3);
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
    g_assert_cmpint(table->events[EVENT_FINISHED], ==, 1);
    llk_session_take_back(table->session);
    g_assert_cmpint(table_phase(table), ==, LLK_PHASE_LOST);
    llk_session_take_back(table->session);
    g_assert_cmpint(table_pairs_left(table), ==, 41);
}

static void note_phase(Table *table)
{
    g_ptr_array_add(table->problems,
                    g_strdup(table_phase(table) == LLK_PHASE_PAUSED ? "paused" : "playing"));
}

/* The window would otherwise show its pause screen, and a screen reader would read it out. */
static void test_leaving_shows_no_pause(Table *table)
{
    table_match_well(table, 1);
    g_signal_connect_swapped(table->session, "game-leaving", G_CALLBACK(note_phase), table);
    llk_session_new_game(table->session);
    g_signal_handlers_disconnect_by_func(table->session, note_phase, table);
    g_assert_cmpstr(table->problems->pdata[0], ==, "playing");
}

static void test_mode_with_its_own_page(Table *table)
{
    table_match_well(table, 1);
    table_switch(table, "race");
    table_wait(table, 1000000);
    table_relaunch(table);
    g_assert_cmpstr(llk_session_get_mode(table->session)->name, ==, "race");
    table_switch(table, "classic");
    g_assert_cmpint(table_pairs_left(table), ==, 41);
    g_assert_cmpint(table_phase(table), ==, LLK_PHASE_PAUSED);
}

static void test_choosers(Table *table)
{
    g_assert_null(llk_session_find_chooser(table->session, &llk_daily_mode));
    g_assert_cmpstr(llk_session_find_chooser(table->session, &llk_journey_mode), ==,
                    "win.level-map");
    g_assert_cmpstr(llk_session_find_chooser(table->session, &llk_file_mode), ==, "win.open");
    table_switch(table, "journey");
    g_assert_cmpstr(llk_session_find_chooser(table->session, &llk_journey_mode), ==,
                    "win.level-map");
    table_play_text(table, EASY_BOARD);
    g_assert_null(llk_session_find_chooser(table->session, &llk_journey_mode));
    g_assert_null(llk_session_find_chooser(table->session, &llk_file_mode));
    table_switch(table, "journey");
    llk_assistant_auto_remove(llk_session_get_assistant(table->session));
    g_assert_null(llk_session_find_chooser(table->session, &llk_journey_mode));
}

static void test_replaced_from_own_signal(Table *table)
{
    g_signal_connect_swapped(table_game(table), "finished", G_CALLBACK(llk_session_advance),
                             table->session);
    while (table_setup(table)->round == 1)
        table_auto_remove(table);

    g_signal_connect_swapped(table_game(table), "finished", G_CALLBACK(llk_session_advance),
                             table->session);
    table_match_well(table, 1);
    table->now_ms += 240000;
    table_shuffle(table);
    g_assert_cmpint(table_phase(table), ==, LLK_PHASE_READY);
    g_assert_cmpint(table_setup(table)->round, ==, 2);
    g_assert_cmpint(llk_store_get_totals(table->store).wins, ==, 1);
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

    table_switch(table, "daily");
    g_settings_set_int(table->settings, "tile-types", 7);
    g_assert_cmpstr(table_setup(table)->mode, ==, "daily");
    table_switch(table, "classic");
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
    table_reach_round(table, 2);

    g_settings_set_int(table->settings, "time-limit", 90);
    g_assert_cmpint(table_setup(table)->round, ==, 2);
    g_assert_cmpint(table_setup(table)->time_limit, ==, 120);

    g_settings_set_int(table->settings, "tile-types", 31);
    g_settings_set_int(table->settings, "tile-types", 30);
    g_assert_cmpint(table_setup(table)->round, ==, 2);
    g_assert_cmpint(llk_position_count_types(table_position(table)), ==, 45);
}

static void test_changed_limit_applies_to_next_board(Table *table)
{
    table_lose(table);
    g_settings_set_int(table->settings, "time-limit", 0);
    llk_session_restart(table->session);
    g_assert_cmpint(table_setup(table)->time_limit, ==, 0);

    table_win(table);
    g_settings_set_int(table->settings, "time-limit", 100);
    llk_session_advance(table->session);
    g_assert_cmpint(table_setup(table)->time_limit, ==, 100);

    table_play_text(table, "1 1 2 2\n");
    table_lose(table);
    g_settings_set_int(table->settings, "time-limit", 50);
    llk_session_restart(table->session);
    g_assert_cmpint(table_setup(table)->time_limit, ==, 50);

    table_play_text(table, EASY_BOARD);
    llk_session_restart(table->session);
    g_assert_cmpint(table_setup(table)->time_limit, ==, 60);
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
    table_add("/preferences/changed-limit", test_changed_limit_applies_to_next_board);
    table_add("/session/mode-with-its-own-page", test_mode_with_its_own_page);
    table_add("/session/choosers", test_choosers);
    return g_test_run();
}
