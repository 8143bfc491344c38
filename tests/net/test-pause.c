/* The host's pause stops every copy of the race, and costs nobody a seat or a move. */
#include "party.h"

#define MINUTE_MS 60000

static LlkRace *race_on(Party *party, int machine)
{
    return llk_room_get_race(party->rooms[machine]);
}

static void assert_all_stand(Party *party, gboolean paused, gint64 time_ms)
{
    for (int machine = 0; party->rooms[machine] != NULL; machine++) {
        g_assert_cmpint(llk_race_is_paused(race_on(party, machine)), ==, paused);
        g_assert_cmpfloat_with_epsilon(llk_race_get_time_ms(race_on(party, machine)), time_ms, 150);
    }
}

static void test_everyone_stops_and_goes_on(void)
{
    g_autoptr(Party) party = party_new(1, 2);

    llk_host_room_add_computer(party->host);
    party_start(party);
    party_play(party, 1, 2);

    const gint64 time_ms = llk_race_get_time_ms(race_on(party, 0));
    const int computers_pairs = llk_racer_get_pairs_left(party_racer(party, 0, 3));

    llk_host_room_set_paused(party->host, TRUE);
    party_wait(party, MINUTE_MS);
    assert_all_stand(party, TRUE, time_ms);
    g_assert_cmpint(llk_racer_get_pairs_left(party_racer(party, 0, 3)), ==, computers_pairs);
    for (int machine = 0; machine <= 2; machine++)
        g_assert_false(bot_match(party->rooms[machine], &party->random));

    llk_host_room_set_paused(party->host, FALSE);
    party_wait(party, 1000);
    assert_all_stand(party, FALSE, time_ms + 1000);
    party_finish(party, 1);
    party_wait(party, 1000);
    g_assert_cmpint(llk_racer_get_state(party_racer(party, 2, 1)), ==, LLK_RACER_FINISHED);
    g_assert_cmpint(llk_racer_get_finish_ms(party_racer(party, 2, 1)), <, MINUTE_MS);
}

static void test_a_guest_who_never_heard_plays_on_its_own_time(gconstpointer in_the_count)
{
    g_autoptr(Party) party = party_new(1, 1);
    g_autoptr(LlkRaceSetup) board = bot_row();

    llk_host_room_start_with(party->host, board);
    party_wait(party, in_the_count != NULL ? 500 : LLK_COUNTDOWN_MS + 500);
    wire_set_offline(party->wire, 1, TRUE);
    llk_host_room_set_paused(party->host, TRUE);
    party_wait(party, MINUTE_MS);
    party_play(party, 1, 3);
    wire_set_offline(party->wire, 1, FALSE);
    party_wait(party, 5000);
    g_assert_true(llk_race_is_paused(race_on(party, 1)));
    g_assert_cmpint(llk_racer_get_finish_ms(party_racer(party, 0, 1)), >,
                    MINUTE_MS - LLK_COUNTDOWN_MS);

    llk_host_room_set_paused(party->host, FALSE);
    party_wait(party, LLK_COUNTDOWN_MS);
    party_finish(party, 0);
    party_wait(party, 1000);
    party_assert_agrees(party, 1);
    g_assert_cmpint(llk_racer_get_place(party_racer(party, 1, 0)), ==, 1);
    g_assert_cmpint(llk_racer_get_state(party_racer(party, 1, 1)), ==, LLK_RACER_FINISHED);
}

static void test_who_comes_in_a_pause_is_paused(void)
{
    g_autoptr(LlkStore) store = party_new_store("1");
    g_autoptr(Party) party = party_new(1, 0);

    party_join(party, 1, store);
    party_wait(party, 300);
    party_start(party);
    party_play(party, 1, 2);
    party_kill(party, 1);
    llk_host_room_set_paused(party->host, TRUE);
    party_join(party, 1, store);
    party_join(party, 2, NULL);
    party_wait(party, 5000);
    assert_all_stand(party, TRUE, llk_race_get_time_ms(race_on(party, 0)));
    g_assert_cmpint(llk_racer_get_pairs_left(party_racer(party, 1, 1)), ==, 10);
    llk_host_room_set_paused(party->host, FALSE);
    party_wait(party, 100);
    g_assert_true(bot_match(party->rooms[1], &party->random));
}

static void test_absence_is_not_counted(void)
{
    g_autoptr(Party) party = party_new(1, 1);

    party_start(party);
    party_kill(party, 1);
    llk_host_room_set_paused(party->host, TRUE);
    party_wait(party, 2 * LLK_REMEMBER_TICKS * LLK_TICK_MS);
    g_assert_false(llk_racer_is_done(party_racer(party, 0, 1)));
    llk_host_room_set_paused(party->host, FALSE);
    party_wait(party, LLK_REMEMBER_TICKS * LLK_TICK_MS + MINUTE_MS);
    g_assert_true(llk_racer_is_done(party_racer(party, 0, 1)));
}

static void test_a_pause_ends_with_its_race_or_its_host(void)
{
    g_autoptr(Party) party = party_new(1, 1);

    party_start(party);
    llk_host_room_set_paused(party->host, TRUE);
    party_wait(party, 500);
    llk_host_room_end_race(party->host);
    party_wait(party, 500);
    g_assert_true(llk_race_has_result(race_on(party, 1)));
    g_assert_false(llk_race_is_paused(race_on(party, 1)));

    party_start(party);
    g_assert_true(bot_match(party->rooms[1], &party->random));
    llk_host_room_set_paused(party->host, TRUE);
    party_wait(party, 500);
    party_kill(party, 0);
    party_wait(party, 5000);
    g_assert_cmpint(llk_room_get_state(party->rooms[1]), ==, LLK_ROOM_CLOSED);
    g_assert_true(bot_match(party->rooms[1], &party->random));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/net/pause/everyone-stops-and-goes-on", test_everyone_stops_and_goes_on);
    g_test_add_data_func("/net/pause/unheard", NULL,
                         test_a_guest_who_never_heard_plays_on_its_own_time);
    g_test_add_data_func("/net/pause/unheard-in-the-count", "count",
                         test_a_guest_who_never_heard_plays_on_its_own_time);
    g_test_add_func("/net/pause/who-comes-is-paused", test_who_comes_in_a_pause_is_paused);
    g_test_add_func("/net/pause/absence-is-not-counted", test_absence_is_not_counted);
    g_test_add_func("/net/pause/ends-with-its-race-or-its-host",
                    test_a_pause_ends_with_its_race_or_its_host);
    return g_test_run();
}
