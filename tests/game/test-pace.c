/* Relaxed play, playing on after time, Classic runs, late days, and where a result stands. */
#include <string.h>

#include "game/collection/months.h"
#include "game/daily-summary.h"
#include "table.h"

static const LlkFreeChoice small_board = {.rows = 2, .columns = 4, .types = 4, .time_limit = 60};

static void set_relaxed(Table *table, gboolean relaxed)
{
    g_settings_set_boolean(table->settings, "relaxed", relaxed);
    table_settle(table);
}

static int get_time_limit(Table *table)
{
    return llk_game_get_time_limit(table_game(table));
}

static int get_streak(Table *table)
{
    return llk_daily_get_streak(llk_session_get_context(table->session));
}

/* Returns the score. */
static int win_in(Table *table, gint64 ms)
{
    table_match_well(table, 1);
    table_wait(table, ms);
    table_win(table);
    return llk_score_total(llk_game_get_score(table_game(table)));
}

static LlkGameResult get_latest(Table *table, guint expected_count)
{
    g_autoptr(GArray) results = llk_store_list_latest_results(table->store, 100);

    g_assert_cmpuint(results->len, ==, expected_count);
    return g_array_index(results, LlkGameResult, 0);
}

static LlkRun get_only_run(Table *table, gboolean timed)
{
    g_autoptr(GArray) runs = llk_store_list_best_runs(table->store, timed, 10);

    g_assert_cmpuint(runs->len, ==, 1);
    return g_array_index(runs, LlkRun, 0);
}

static void play_level_1(Table *table)
{
    llk_session_play(table->session, llk_journey_request(llk_levels_get(1), table->seed++));
}

static void assert_wins_after_an_hour(Table *table)
{
    g_assert_cmpint(get_time_limit(table), ==, 0);
    table_match_well(table, 1);
    table_relaunch(table);
    llk_game_set_paused(table_game(table), FALSE);
    g_assert_true(table_setup(table)->relaxed);
    g_assert_cmpint(table_setup(table)->time_limit, >, 0);
    win_in(table, 3600000);
}

static void test_relaxed_in_every_mode(Table *table)
{
    set_relaxed(table, TRUE);
    assert_wins_after_an_hour(table);
    g_assert_cmpint(get_only_run(table, FALSE).rounds, ==, 1);
    table_play_free(table, &small_board);
    assert_wins_after_an_hour(table);
    table_play_text(table, EASY_BOARD);
    assert_wins_after_an_hour(table);
    table_switch(table, "daily");
    assert_wins_after_an_hour(table);
    g_assert_cmpint(get_streak(table), ==, 1);
    play_level_1(table);
    assert_wins_after_an_hour(table);
    g_assert_cmpint(llk_session_get_result(table->session)->stars, ==, 1);
    g_assert_cmpint(llk_journey_get_last_unlocked(table->store), ==, 2);
}

static void test_relaxed_stars_and_records(Table *table)
{
    for (int relaxed = 0; relaxed < 2; relaxed++) {
        set_relaxed(table, relaxed);
        play_level_1(table);
        win_in(table, 1000 + 1000 * (gint64)relaxed);

        const LlkResult *result = llk_session_get_result(table->session);
        g_assert_cmpint(result->stars, ==, 3);
        g_assert_cmpint(result->records, ==, LLK_RECORD_NONE);
        g_assert_cmpint(result->standing.count, ==, 1);
    }
    g_assert_cmpuint(table_count_bests(table), ==, 2);
}

static void test_an_untouched_board_follows(Table *table)
{
    table_switch(table, "daily");

    const LlkPosition deal = *table_position(table);
    set_relaxed(table, TRUE);
    g_assert_cmpint(get_time_limit(table), ==, 0);
    set_relaxed(table, FALSE);
    g_assert_cmpint(get_time_limit(table), ==, 360);
    g_assert_true(llk_position_equal(table_position(table), &deal));
    g_assert_cmpint(llk_game_get_marks(table_game(table)), ==, LLK_DEAL_UNMARKED);
}

static void test_relaxed_in_a_begun_game(Table *table)
{
    table_switch(table, "daily");
    table_match_well(table, 1);
    set_relaxed(table, TRUE);
    g_assert_cmpint(get_time_limit(table), ==, 0);
    table_wait(table, 100000);
    set_relaxed(table, FALSE);
    g_assert_cmpint(llk_game_get_seconds_left(table_game(table)), ==, 260);

    /* Within the limit it is the same win as with the countdown in view. */
    set_relaxed(table, TRUE);
    table_win(table);
    g_assert_cmpint(get_latest(table, 1).help, ==, LLK_HELP_NONE);
}

static void test_relaxed_passes_the_limit(Table *table)
{
    const LlkSpot corner = {1, 1};
    gboolean has_finished = FALSE;

    llk_game_choose(table_game(table), corner);
    set_relaxed(table, TRUE);
    table_relaunch(table);
    llk_game_set_paused(table_game(table), FALSE);
    llk_game_choose(table_game(table), corner);

    const gulong watching = g_signal_connect_swapped(table_game(table), "finished",
                                                     G_CALLBACK(g_atomic_int_inc), &has_finished);

    table_wait(table, 241000);
    g_signal_handler_disconnect(table_game(table), watching);
    g_assert_false(has_finished);
    g_assert_cmpint(llk_game_get_phase(table_game(table)), ==, LLK_PHASE_PLAYING);
    g_assert_nonnull(llk_board_get_selection(llk_game_get_board(table_game(table))));
    llk_game_deselect(table_game(table));
    table_relaunch(table);
    llk_game_set_paused(table_game(table), FALSE);
    table_win(table);
    g_assert_cmpint(get_latest(table, 1).help, ==, LLK_HELP_OVERTIME);
}

static void test_keep_playing(Table *table)
{
    play_level_1(table);
    table_lose(table);
    g_assert_false(get_latest(table, 1).won);

    g_auto(LlkCard) lost = table_card(table);
    g_assert_cmpstr(lost.buttons[1].action, ==, "win.keep-playing");
    llk_game_keep_playing(table_game(table));
    llk_game_undo(table_game(table));
    table_wait(table, 5000);
    table_relaunch(table);
    llk_game_set_paused(table_game(table), FALSE);
    g_assert_cmpint(get_time_limit(table), ==, 0);
    win_in(table, 600000);

    g_auto(LlkCard) won = table_card(table);
    g_assert_cmpstr(won.footnote, ==, "Time ran out, so this win sets no record.");
    g_assert_cmpint(llk_journey_get_last_unlocked(table->store), ==, 2);
    g_assert_cmpuint(table_count_bests(table), ==, 0);
    g_assert_cmpint(llk_store_get_totals(table->store).games, ==, 1);

    const LlkGameResult result = get_latest(table, 1);
    LlkSetup setup = {0};
    g_autoptr(LlkLog) kept = llk_store_load_kept_game(table->store, result.id, &setup);
    g_assert_cmpint(result.help, ==, LLK_HELP_OVERTIME | LLK_HELP_UNDO);
    g_assert_true(result.won && llk_log_is_won(kept));
    g_assert_cmpint(llk_log_elapsed_ms(kept), ==, result.time_ms);
    g_assert_cmpint(llk_score_total(llk_log_score(kept)), ==, result.score);
    llk_setup_clear(&setup);
}

/* The wait on the Time's Up card is not play. */
static void test_the_clock_goes_on_from_the_deadline(Table *table)
{
    table_play_free(table, &small_board);
    table_lose(table);
    table_wait(table, 30000);
    llk_game_keep_playing(table_game(table));
    win_in(table, 2000);
    g_assert_cmpint(get_latest(table, 1).time_ms, ==, 62000);
}

static void test_a_run_adds_each_round_once(Table *table)
{
    int total = win_in(table, 1000);

    llk_session_restart(table->session);
    table_win(table);
    table_relaunch(table);
    g_assert_cmpint(table_setup(table)->round, ==, 2);
    llk_session_restart(table->session);
    table_relaunch(table);
    g_assert_cmpint(table_setup(table)->run_score, ==, total);
    total += win_in(table, 1000);

    g_auto(LlkCard) card = table_card(table);
    g_autofree char *expected = g_strdup_printf("Total score %d", total);
    g_assert_cmpstr(card.highlight, ==, expected);

    /* An assisted round adds to the total, but not to the best runs. */
    llk_session_advance(table->session);
    table_auto_remove(table);
    const int assisted = win_in(table, 1000);
    llk_session_advance(table->session);
    g_assert_cmpint(table_setup(table)->run_score, ==, total + assisted);
    table_win(table);
    g_assert_cmpint(get_only_run(table, TRUE).score, ==, total);
    g_assert_cmpint(get_only_run(table, TRUE).rounds, ==, 2);

    llk_session_new_game(table->session);
    g_assert_cmpint(table_setup(table)->run_score, ==, 0);
    g_assert_false(table_setup(table)->run_is_unranked);
}

static void test_a_best_run_beats_another(Table *table)
{
    for (int is_second = 0; is_second < 2; is_second++) {
        llk_session_new_game(table->session);
        win_in(table, is_second ? 1000 : 60000);
        llk_session_advance(table->session);
        table_settle(table);
        win_in(table, 1000);

        g_auto(LlkCard) card = table_card(table);

        g_assert_cmpint(g_str_has_suffix(card.highlight, "Your best total yet"), ==, is_second);
    }
}

static void test_slides_by_round(Table *table)
{
    static const LlkSlide expected[] = {LLK_SLIDE_NONE, LLK_SLIDE_DOWN, LLK_SLIDE_LEFT};

    g_settings_set_boolean(table->settings, "classic-slides", TRUE);
    table_settle(table);
    for (int round = 1; round <= 3; round++) {
        table_reach_round(table, round);
        if (round == 2)
            g_settings_set_boolean(table->settings, "classic-slides", FALSE);
        table_relaunch(table);
        llk_session_restart(table->session);
        g_assert_cmpint(table_position(table)->slide, ==, expected[round - 1]);
    }
    llk_session_new_game(table->session);
    table_reach_round(table, 2);
    g_assert_cmpint(table_position(table)->slide, ==, LLK_SLIDE_NONE);
}

static char *summarize(Table *table)
{
    return llk_daily_summarize(llk_session_get_context(table->session), table_game(table));
}

static void test_a_late_day_mends_no_streak(Table *table)
{
    const guint32 today = llk_clock_get_today(&table->clock);

    llk_session_play(table->session, llk_daily_request(today - 1, today));
    table_match_well(table, 1);
    table_relaunch(table);
    llk_game_set_paused(table_game(table), FALSE);
    g_assert_cmpstr(table_setup(table)->name, ==, "2026-03-01");
    table_win(table);

    const LlkMonth month = llk_months_get(table->store, today);
    g_autofree char *summary = summarize(table);
    g_assert_cmpint(llk_month_count_days(&month), ==, 1);
    g_assert_cmpint(llk_month_get_outcome(&month, today - 1), ==, LLK_DAY_CLEARED_LATE);
    g_assert_cmpint(get_streak(table), ==, 0);
    g_assert_nonnull(strstr(summary, "Cleared on a later day"));
    llk_session_advance(table->session);
    g_assert_cmpstr(table_setup(table)->name, ==, "2026-03-02");
}

static void test_copy_result(Table *table)
{
    table_switch(table, "daily");
    table_match_well(table, 8);
    table_wait(table, 28000);
    table_match_well(table, 7);
    table_wait(table, 55430);
    table_win(table);

    g_autofree char *summary = summarize(table);
    g_autofree char *expected =
        g_strdup_printf("Lianliankan, Daily Challenge of 2026-03-02\n1:23.4 · Score %d · No hints "
                        "or shuffles used\n"
                        "🟩🟨🟥🟩🟩🟩🟩🟩",
                        get_latest(table, 1).score);
    g_assert_cmpstr(summary, ==, expected);
}

static void test_standing(Table *table)
{
    static const gint64 times[] = {5000, 9000, 7250};

    for (gsize i = 0; i < G_N_ELEMENTS(times); i++) {
        table_play_free(table, &(LlkFreeChoice){.rows = 2, .columns = 10, .types = 10});
        win_in(table, times[i]);
    }

    g_auto(LlkCard) card = table_card(table);
    g_assert_cmpstr(card.footnote, ==,
                    "Your time of 7.2 seconds ranks number 2 of 3 on boards like this.");
    g_assert_true(g_str_has_suffix(card.praise, "No hints or shuffles used"));

    table_play_free(table, &(LlkFreeChoice){.rows = 2, .columns = 10, .types = 10});
    table_hint(table);
    table_win(table);

    g_auto(LlkCard) hinted = table_card(table);
    g_assert_cmpstr(hinted.footnote, ==,
                    "You used a hint, so this time is not ranked among your best.");
    g_assert_cmpint(get_latest(table, 4).help, ==, LLK_HELP_HINT);
}

int main(int argc, char **argv)
{
    table_init_tests(&argc, &argv);
    table_add("/pace/relaxed-in-every-mode", test_relaxed_in_every_mode);
    table_add("/pace/relaxed-in-a-begun-game", test_relaxed_in_a_begun_game);
    table_add("/pace/relaxed-passes-the-limit", test_relaxed_passes_the_limit);
    table_add("/pace/relaxed-stars-and-records", test_relaxed_stars_and_records);
    table_add("/pace/an-untouched-board-follows", test_an_untouched_board_follows);
    table_add("/pace/keep-playing", test_keep_playing);
    table_add("/pace/the-clock-goes-on-from-the-deadline",
              test_the_clock_goes_on_from_the_deadline);
    table_add("/pace/a-run-adds-each-round-once", test_a_run_adds_each_round_once);
    table_add("/pace/a-best-run-beats-another", test_a_best_run_beats_another);
    table_add("/pace/slides-by-round", test_slides_by_round);
    table_add("/pace/a-late-day-mends-no-streak", test_a_late_day_mends_no_streak);
    table_add("/pace/copy-result", test_copy_result);
    table_add("/pace/standing", test_standing);
    return g_test_run();
}
