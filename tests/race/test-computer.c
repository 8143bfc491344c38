/* Races against the computer, with the settings and the store. */

#include "game/preferences.h"
#include "game/race/local-race.h"
#include "game/race/race-results.h"
#include "store/player/journals.h"
#include "store/player/records.h"
#include "track.h"

typedef struct {
    char *folder;
    GSettings *settings;
    LlkStore *store;
    LlkLocalRace *races;
    int failures;
} Fixture;

static void count_failure(Fixture *f)
{
    f->failures++;
}

static void launch(Fixture *f)
{
    f->store = llk_store_new(f->folder);
    f->races = llk_local_race_new(f->settings, f->store, &track_clock, 13);
    g_signal_connect_swapped(f->races, "failed", G_CALLBACK(count_failure), f);
}

/* The race writes nothing as it goes, so to it this is a kill. */
static void quit(Fixture *f)
{
    g_assert_finalize_object(f->races);
    llk_store_flush(f->store);
    while (g_main_context_iteration(NULL, FALSE))
        continue;
    g_object_unref(f->store);
}

static void set_up(Fixture *f, gconstpointer data)
{
    f->folder = g_dir_make_tmp("llk-race-XXXXXX", NULL);
    f->settings = llk_preferences_new();
    g_settings_set_enum(f->settings, "race-strength", LLK_STRENGTH_ORDINARY);
    launch(f);
    g_assert_false(llk_local_race_resume(f->races, LLK_AGAINST_COMPUTER));
    llk_local_race_deal(f->races, FALSE);
}

static void tear_down(Fixture *f, gconstpointer data)
{
    quit(f);
    g_object_unref(f->settings);
    track_remove_folder(f->folder);
    g_free(f->folder);
}

static LlkRace *get_race(const Fixture *f)
{
    return llk_local_race_get_race(f->races);
}

static void wait_ms(const Fixture *f, int ms)
{
    track_run_until(llk_local_race_get_driver(f->races), llk_race_get_time_ms(get_race(f)) + ms);
}

static void play_down_to(const Fixture *f, int pairs_left, int ms_a_pair)
{
    while (llk_racer_get_pairs_left(llk_race_get_own_racer(get_race(f))) > pairs_left) {
        wait_ms(f, ms_a_pair);
        track_click_a_pair(get_race(f));
    }
    wait_ms(f, 0);
}

static void assert_tally(const Fixture *f, int races, int wins)
{
    g_assert_cmpint(llk_store_get_counter(f->store, "races/ordinary"), ==, races);
    g_assert_cmpint(llk_store_get_counter(f->store, "race-wins/ordinary"), ==, wins);
    g_assert_cmpint(llk_race_results_get_tally(f->store, LLK_STRENGTH_ORDINARY).wins, ==, wins);
}

static void test_win_and_lose(Fixture *f, gconstpointer data)
{
    g_assert_cmpint(llk_race_count_seats(get_race(f)), ==, 4);
    play_down_to(f, 0, 100);
    assert_tally(f, 1, 1);
    g_assert_cmpint(llk_store_get_totals(f->store).best_combo, >=, 30);

    const int quick_pace = llk_race_results_get_pace(f->store).pace;

    g_assert_true(quick_pace > 0 && quick_pace < 50);
    wait_ms(f, 3600000);
    g_assert_cmpint(llk_race_get_phase(get_race(f)), ==, LLK_RACE_OVER);

    llk_local_race_deal(f->races, FALSE);
    play_down_to(f, 0, 20000);
    g_assert_cmpint(llk_racer_get_place(llk_race_get_own_racer(get_race(f))), ==, 4);
    g_assert_cmpint(llk_race_results_get_pace(f->store).pace, >, quick_pace);
    quit(f);
    launch(f);
    g_assert_false(llk_local_race_resume(f->races, LLK_AGAINST_COMPUTER));
    assert_tally(f, 2, 1);
}

static void test_rivals_keep_no_old_positions(Fixture *f, gconstpointer data)
{
    const LlkLog *log = llk_game_get_log(llk_racer_get_game(llk_race_get_racer(get_race(f), 1)));

    wait_ms(f, 3600000);
    g_assert_true(llk_log_is_won(log));
    g_assert_cmpint(llk_history_length(llk_log_history(log)), ==, 2);
    g_assert_true(
        llk_position_equal(&llk_log_deal(log)->position, &llk_race_get_setup(get_race(f))->deal));
}

static void test_leave(Fixture *f, gconstpointer data)
{
    llk_local_race_deal(f->races, FALSE);
    assert_tally(f, 0, 0);
    play_down_to(f, 3, 100);
    llk_local_race_end(f->races);
    g_assert_cmpint(llk_race_get_phase(get_race(f)), ==, LLK_RACE_OVER);
    g_assert_cmpint(llk_race_get_leader(get_race(f)), ==, 0);
    assert_tally(f, 1, 0);

    llk_local_race_deal(f->races, FALSE);
    play_down_to(f, 20, 100);
    quit(f);
    launch(f);
    llk_local_race_deal(f->races, FALSE);
    assert_tally(f, 2, 0);
}

static void test_resume(Fixture *f, gconstpointer data)
{
    play_down_to(f, 12, 2000);

    g_autoptr(LlkRace) before = track_copy(get_race(f));
    const gint64 time_ms = llk_race_get_time_ms(get_race(f));

    quit(f);
    track_turn_clock(86400000);
    launch(f);
    g_assert_true(llk_local_race_resume(f->races, LLK_AGAINST_COMPUTER));
    g_assert_true(llk_race_is_paused(get_race(f)));
    g_assert_cmpint(llk_race_get_time_ms(get_race(f)), ==, time_ms);
    g_assert_cmpint(llk_race_count_entries(get_race(f)), ==, llk_race_count_entries(before));
    track_assert_same(before, get_race(f));

    llk_local_race_set_paused(f->races, FALSE);
    play_down_to(f, 0, 100);
    g_assert_cmpint(llk_racer_get_finish_ms(llk_race_get_own_racer(get_race(f))), ==,
                    llk_race_get_time_ms(get_race(f)));
    g_assert_cmpint(llk_race_results_get_tally(f->store, LLK_STRENGTH_ORDINARY).races, ==, 1);
    g_assert_cmpint(f->failures, ==, 0);
}

static void test_damaged(Fixture *f, gconstpointer data)
{
    play_down_to(f, 20, 500);

    g_autoptr(LlkRace) before = track_copy(get_race(f));

    llk_store_append_to_journal(f->store, "race", "0 finish");
    for (int i = 0; i < 2; i++) {
        quit(f);
        launch(f);
        g_assert_true(llk_local_race_resume(f->races, LLK_AGAINST_COMPUTER));
        track_assert_same(before, get_race(f));
        g_assert_cmpint(f->failures, ==, 1);
    }

    llk_store_clear_journal(f->store, "race");
    llk_store_append_to_journal(f->store, "race", "race-9 of tomorrow");
    quit(f);
    launch(f);
    g_assert_false(llk_local_race_resume(f->races, LLK_AGAINST_COMPUTER));
    g_assert_cmpint(f->failures, ==, 2);

    g_auto(GStrv) kept = llk_store_read_journal(f->store, "race-damaged");
    g_assert_cmpstr(kept[0], ==, "race-9 of tomorrow");
}

int main(int argc, char **argv)
{
    g_setenv("GSETTINGS_BACKEND", "memory", TRUE);
    g_test_init(&argc, &argv, NULL);
    g_test_add("/computer/win-and-lose", Fixture, NULL, set_up, test_win_and_lose, tear_down);
    g_test_add("/computer/leave", Fixture, NULL, set_up, test_leave, tear_down);
    g_test_add("/computer/resume", Fixture, NULL, set_up, test_resume, tear_down);
    g_test_add("/computer/damaged", Fixture, NULL, set_up, test_damaged, tear_down);
    g_test_add("/race/computer/rivals-keep-no-old-positions", Fixture, NULL, set_up,
               test_rivals_keep_no_old_positions, tear_down);
    return g_test_run();
}
