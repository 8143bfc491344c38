/* Races against a ghost, with a real session and store, on a clock that the test turns. */

#include "game/race/local-race.h"
#include "game/results.h"
#include "store/player/journals.h"
#include "table.h"

#define MOVE_MS 2000

static LlkChallenge *new_challenge(Table *table)
{
    LlkGame *game = table_game(table);
    LlkChallenge *challenge = llk_challenge_new(llk_game_get_log(game), table_setup(table),
                                                llk_results_get_help(game), NULL);

    g_assert_nonnull(challenge);
    return challenge;
}

static LlkPair get_pair(int index)
{
    const LlkSpot first = {index / 2 + 1, index % 2 * 2 + 1};

    return (LlkPair){first, {first.row, first.column + 1}};
}

/* A ghost that matches at 0, 2, 4 and 6 s. */
static void win_easy_board(Table *table)
{
    table_play_text(table, EASY_BOARD);
    for (int i = 0; i < 4; i++) {
        table_wait(table, MOVE_MS);
        table_match(table, get_pair(i));
    }
}

static LlkLocalRace *new_races(Table *table)
{
    return llk_local_race_new(table->settings, table->store, &table->clock, 1);
}

static LlkLocalRace *start(Table *table, LlkChallenge *challenge)
{
    LlkLocalRace *races = new_races(table);

    llk_local_race_challenge(races, challenge, LLK_GHOST_FRIEND);
    return races;
}

/* Does what the timer would. */
static void pass(Table *table, LlkLocalRace *races, gint64 ms)
{
    table->now_ms += ms;
    llk_race_driver_run(llk_local_race_get_driver(races));
}

static LlkRacer *get_ghost(LlkLocalRace *races)
{
    return llk_race_get_racer(llk_local_race_get_race(races), LLK_GHOST_SEAT);
}

static LlkRacer *get_player(LlkLocalRace *races)
{
    return llk_race_get_own_racer(llk_local_race_get_race(races));
}

static void match(LlkLocalRace *races, int from, int to)
{
    for (int i = from; i < to; i++) {
        llk_game_choose(llk_racer_get_game(get_player(races)), get_pair(i).first);
        llk_game_choose(llk_racer_get_game(get_player(races)), get_pair(i).second);
    }
}

static void test_the_ghost_keeps_its_times(Table *table)
{
    win_easy_board(table);

    g_autoptr(LlkLocalRace) races = start(table, new_challenge(table));

    pass(table, races, LLK_COUNTDOWN_MS - 1);
    g_assert_cmpint(llk_racer_get_pairs_left(get_ghost(races)), ==, 4);
    pass(table, races, MOVE_MS);
    g_assert_cmpint(llk_racer_get_pairs_left(get_ghost(races)), ==, 3);
    llk_local_race_set_paused(races, TRUE);
    pass(table, races, 60000);
    llk_local_race_set_held(races, TRUE);
    llk_local_race_set_paused(races, FALSE);
    pass(table, races, 60000);
    g_assert_cmpint(llk_race_driver_get_due_ms(llk_local_race_get_driver(races)), ==, LLK_NEVER);
    g_assert_cmpint(llk_racer_get_pairs_left(get_ghost(races)), ==, 3);
    llk_local_race_set_held(races, FALSE);
    pass(table, races, 1);
    g_assert_cmpint(llk_racer_get_pairs_left(get_ghost(races)), ==, 2);
}

/* The timer does not run between the start and the player's last match. */
static void test_a_close_finish_goes_by_the_times(Table *table)
{
    win_easy_board(table);

    g_autoptr(LlkLocalRace) races = start(table, new_challenge(table));

    for (int late = -1; late <= 1; late += 2) {
        pass(table, races, LLK_COUNTDOWN_MS);
        table->now_ms += 3 * MOVE_MS + late;
        match(races, 0, 4);
        while (llk_race_get_phase(llk_local_race_get_race(races)) != LLK_RACE_OVER)
            g_main_context_iteration(NULL, TRUE);
        g_assert_cmpint(llk_racer_get_place(get_player(races)), ==, late < 0 ? 1 : 2);
        g_assert_cmpint(llk_racer_get_finish_ms(get_player(races)), ==, 3L * MOVE_MS + late);
        g_assert_cmpint(llk_racer_get_finish_ms(get_ghost(races)), ==, 3L * MOVE_MS);
        llk_local_race_rematch(races);
    }
}

static void test_a_ghost_that_lost_stops(Table *table)
{
    table_play_text(table, EASY_BOARD);
    table_match(table, get_pair(0));
    table_wait(table, 60000);

    g_autoptr(LlkLocalRace) races = start(table, new_challenge(table));

    pass(table, races, LLK_COUNTDOWN_MS + 60000);
    g_assert_cmpint(llk_racer_get_state(get_ghost(races)), ==, LLK_RACER_RETIRED);
    g_assert_cmpint(llk_racer_get_pairs_left(get_ghost(races)), ==, 3);

    llk_game_keep_playing(table_game(table));
    table_win(table);
    llk_local_race_challenge(races, new_challenge(table), LLK_GHOST_OWN);
    pass(table, races, LLK_COUNTDOWN_MS + 60000);
    g_assert_cmpint(llk_racer_get_state(get_ghost(races)), ==, LLK_RACER_FINISHED);
}

static void test_it_resumes_after_a_kill(Table *table)
{
    win_easy_board(table);

    LlkChallenge *same = new_challenge(table);
    LlkLocalRace *races = start(table, new_challenge(table));

    pass(table, races, LLK_COUNTDOWN_MS + MOVE_MS + 500);
    match(races, 0, 1);
    g_assert_finalize_object(races);
    table_relaunch(table);
    /* The ghost's next move is at 4 s, so this one is not its own. */
    llk_store_append_to_journal(table->store, "ghost", "1 play 2600 match 2,1 2,2");

    races = start(table, same);
    g_assert_true(llk_race_is_paused(llk_local_race_get_race(races)));
    g_assert_cmpint(llk_race_get_time_ms(llk_local_race_get_race(races)), ==, MOVE_MS + 500);
    g_assert_cmpint(llk_racer_get_pairs_left(get_player(races)), ==, 3);
    g_assert_cmpint(llk_racer_get_pairs_left(get_ghost(races)), ==, 2);
    llk_local_race_set_paused(races, FALSE);
    match(races, 1, 4);
    pass(table, races, 0);
    g_assert_cmpint(llk_racer_get_finish_ms(get_ghost(races)), ==, 3L * MOVE_MS);
    g_assert_finalize_object(races);

    races = new_races(table);
    g_assert_true(llk_local_race_resume(races, LLK_AGAINST_GHOST));
    g_assert_cmpint(llk_racer_get_pairs_left(get_player(races)), ==, 4);
    g_assert_finalize_object(races);
}

static void test_each_opponent_keeps_its_race(Table *table)
{
    win_easy_board(table);

    g_autoptr(LlkLocalRace) races = start(table, new_challenge(table));

    pass(table, races, LLK_COUNTDOWN_MS + 500);
    match(races, 0, 1);
    pass(table, races, 200);
    g_assert_false(llk_local_race_resume(races, LLK_AGAINST_COMPUTER));
    llk_local_race_deal(races, FALSE);
    g_assert_null(llk_local_race_get_challenge(races));
    g_assert_false(llk_local_race_is_under_way(table->store, LLK_AGAINST_COMPUTER));
    pass(table, races, LLK_COUNTDOWN_MS + 900);

    g_assert_true(llk_local_race_resume(races, LLK_AGAINST_GHOST));
    g_assert_true(llk_race_is_paused(llk_local_race_get_race(races)));
    g_assert_cmpint(llk_race_get_time_ms(llk_local_race_get_race(races)), ==, 700);
    g_assert_cmpint(llk_racer_get_pairs_left(get_player(races)), ==, 3);
    g_assert_null(llk_session_find_chooser(table->session, llk_modes_find("race")));
    g_assert_true(llk_local_race_resume(races, LLK_AGAINST_COMPUTER));
    g_assert_cmpint(llk_race_get_time_ms(llk_local_race_get_race(races)), ==, 900);
    llk_local_race_end(races);
    g_assert_cmpstr(llk_session_find_chooser(table->session, llk_modes_find("race")), ==,
                    "win.race-choices");
}

static void test_a_raced_daily_sets_no_record(Table *table)
{
    table_switch(table, "daily");
    table_win(table);

    LlkChallenge *friends = new_challenge(table);

    table_start_afresh(table);
    table_switch(table, "daily");
    table_switch(table, "race");

    g_autoptr(LlkLocalRace) races = start(table, friends);

    pass(table, races, LLK_COUNTDOWN_MS - 1);
    g_assert_cmpint(llk_store_get_deal_marks(table->store, table_position(table), ""), ==,
                    LLK_DEAL_UNMARKED);
    pass(table, races, 1);
    g_assert_cmpint(llk_local_race_get_own_help(races), ==, LLK_HELP_NONE);
    llk_local_race_rematch(races);
    pass(table, races, LLK_COUNTDOWN_MS);
    g_assert_cmpint(llk_local_race_get_own_help(races), ==, LLK_HELP_KNOWN_DEAL);

    table_switch(table, "daily");
    table_win(table);
    g_assert_true(llk_results_get_help(table_game(table)) & LLK_HELP_KNOWN_DEAL);
    g_assert_cmpuint(table_count_bests(table), ==, 0);
}

static void test_a_burst_comes_in_turns_and_keeps_its_place(Table *table)
{
    table_play_text(table, EASY_BOARD);
    table_match(table, get_pair(0));
    for (int i = 0; i < 500; i++) {
        llk_game_undo(table_game(table));
        llk_game_redo(table_game(table));
    }
    for (int i = 1; i < 4; i++)
        table_match(table, get_pair(i));

    g_autoptr(LlkLocalRace) races = start(table, new_challenge(table));

    pass(table, races, LLK_COUNTDOWN_MS + 1);
    match(races, 0, 4);
    pass(table, races, 0);
    g_assert_cmpint(llk_racer_get_pairs_left(get_ghost(races)), >, 0);
    g_assert_false(llk_racer_is_done(get_player(races)));
    g_assert_cmpint(llk_race_driver_get_due_ms(llk_local_race_get_driver(races)), >,
                    llk_race_get_time_ms(llk_local_race_get_race(races)));
    for (int i = 0; i < 10; i++)
        pass(table, races, 10);
    g_assert_cmpint(llk_racer_get_state(get_player(races)), ==, LLK_RACER_FINISHED);
    g_assert_cmpint(llk_racer_get_place(get_player(races)), ==, 2);
}

int main(int argc, char **argv)
{
    table_init_tests(&argc, &argv);
    table_add("/ghost/keeps-its-times", test_the_ghost_keeps_its_times);
    table_add("/ghost/close-finish", test_a_close_finish_goes_by_the_times);
    table_add("/ghost/burst", test_a_burst_comes_in_turns_and_keeps_its_place);
    table_add("/ghost/lost", test_a_ghost_that_lost_stops);
    table_add("/ghost/resumes", test_it_resumes_after_a_kill);
    table_add("/ghost/beside-the-computer", test_each_opponent_keeps_its_race);
    table_add("/ghost/marks-the-deal", test_a_raced_daily_sets_no_record);
    return g_test_run();
}
