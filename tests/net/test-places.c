/* Places go by when a board was cleared, whatever the links do, and nobody is told one in doubt. */
#include "game/race/referee.h"
#include "party.h"

#define PAIRS 12

static LlkRace *race_on(Party *party, int machine)
{
    return llk_room_get_race(party->rooms[machine]);
}

/* Returns the time that the machine's own player is shown. */
static gint64 clear_board(Party *party, int machine)
{
    LlkRacer *own = llk_race_get_own_racer(race_on(party, machine));

    party_play(party, machine, llk_racer_get_pairs_left(own));
    return llk_racer_get_finish_ms(own);
}

static void assert_final(Party *party, int seat, int place, gint64 time_ms)
{
    for (int machine = 0; party->rooms[machine] != NULL; machine++) {
        LlkRacer *racer = party_racer(party, machine, seat);

        g_assert_cmpint(llk_racer_get_state(racer), ==, LLK_RACER_FINISHED);
        g_assert_cmpint(llk_racer_get_place(racer), ==, place);
        g_assert_cmpint(llk_racer_get_finish_ms(racer), ==, time_ms);
        g_assert_cmpint(llk_member_get_wins(party_member(party, machine, seat)), ==, place == 1);
    }
}

static void assert_told_the_time_alone(Party *party, int machine)
{
    g_assert_true(llk_race_has_result(race_on(party, machine)));
    g_assert_false(llk_race_knows_places(race_on(party, machine)));
}

static void test_a_clear_board_counts_from_behind_a_dead_link(gconstpointer outage)
{
    g_autoptr(Party) party = party_new(1, 2);

    party_start(party);
    wire_set_offline(party->wire, 1, TRUE);

    const gint64 guest_ms = clear_board(party, 1);
    const gint64 host_ms = clear_board(party, 0);

    party_wait(party, GPOINTER_TO_INT(outage));
    assert_told_the_time_alone(party, 1);
    g_assert_true(llk_race_has_result(race_on(party, 0)));
    for (int machine = 0; machine <= 2; machine += 2) {
        g_assert_true(llk_race_is_provisional(race_on(party, machine)));
        g_assert_false(llk_racer_is_done(party_racer(party, machine, 0)));
        g_assert_cmpint(llk_member_get_wins(party_member(party, machine, 0)), ==, 0);
    }
    wire_set_offline(party->wire, 1, FALSE);
    party_wait(party, 3000);
    g_assert_cmpint(guest_ms, <, host_ms);
    assert_final(party, 1, 1, guest_ms);
    assert_final(party, 0, 2, host_ms);
    g_assert_false(llk_race_is_provisional(race_on(party, 2)));
}

static void test_a_place_is_final_at_once_on_good_links(void)
{
    for (int delay_ms = 0; delay_ms <= 200; delay_ms += 20) {
        g_autoptr(Party) party = party_new(1, 3);

        wire_set_max_delay(party->wire, delay_ms);
        party_start(party);
        wire_set_max_delay(party->wire, 0);

        const gint64 time_ms = clear_board(party, 0);

        party_wait(party, 250);
        assert_final(party, 0, 1, time_ms);
    }
}

static void test_a_seat_lost_after_the_finish_changes_nothing(void)
{
    g_autoptr(Party) party = party_new(1, 2);

    party_start(party);
    wire_set_offline(party->wire, 1, TRUE);

    const gint64 time_ms = clear_board(party, 1);

    party_wait(party, 2500);
    wire_set_offline(party->wire, 2, TRUE);
    wire_set_offline(party->wire, 1, FALSE);
    party_wait(party, 500);
    g_assert_cmpint(llk_racer_get_state(party_racer(party, 1, 1)), ==, LLK_RACER_FINISHED);
    g_assert_cmpint(llk_racer_get_finish_ms(party_racer(party, 0, 1)), ==, time_ms);
}

/* Its timers stand and it reads nothing, while its clock runs on. */
static void test_a_frozen_host_thaws(void)
{
    g_autoptr(Party) party = party_new(1, 2);

    party_start(party);

    LlkRoom *host = g_steal_pointer(&party->rooms[0]);

    wire_set_offline(party->wire, 0, TRUE);
    party_wait(party, 20000);

    const gint64 first_ms = clear_board(party, 2);
    const gint64 second_ms = clear_board(party, 1);

    party_wait(party, 100000);
    assert_told_the_time_alone(party, 1);
    assert_told_the_time_alone(party, 2);
    party->rooms[0] = host;
    wire_set_offline(party->wire, 0, FALSE);

    const gint64 third_ms = clear_board(party, 0);

    party_wait(party, 8000);
    assert_final(party, 2, 1, first_ms);
    assert_final(party, 1, 2, second_ms);
    assert_final(party, 0, 3, third_ms);
}

static void test_a_guest_alone_has_a_time_and_no_place(void)
{
    g_autoptr(Party) party = party_new(1, 2);

    party_start(party);
    party_finish(party, 2);
    party_kill(party, 0);
    party_wait(party, 2000);
    g_assert_false(llk_race_has_result(race_on(party, 1)));
    g_assert_cmpint(clear_board(party, 1), >, 2000);
    assert_told_the_time_alone(party, 1);
    g_assert_false(llk_race_is_running(race_on(party, 1)));
    /* A place that was final stays. */
    g_assert_true(llk_race_knows_places(race_on(party, 2)));
    g_assert_cmpint(llk_racer_get_place(party_racer(party, 2, 2)), ==, 1);
}

static void test_the_host_ends_a_race_in_doubt(void)
{
    g_autoptr(Party) party = party_new(1, 1);

    party_start(party);
    wire_set_offline(party->wire, 1, TRUE);
    clear_board(party, 1);

    const gint64 host_ms = clear_board(party, 0);

    llk_host_room_end_race(party->host);
    wire_set_offline(party->wire, 1, FALSE);
    party_wait(party, 1000);
    assert_final(party, 0, 1, host_ms);
    assert_told_the_time_alone(party, 1);
}

static void test_a_silent_seat_is_not_waited_for_for_ever(void)
{
    g_autoptr(Party) party = party_new(1, 1);

    party_start(party);
    wire_set_offline(party->wire, 1, TRUE);
    clear_board(party, 0);
    party_wait(party, LLK_REMEMBER_TICKS * LLK_TICK_MS);
    g_assert_true(llk_race_is_provisional(race_on(party, 0)));
    party_wait(party, 10000);
    g_assert_cmpint(llk_room_get_state(party->rooms[0]), ==, LLK_ROOM_WAITING);
    g_assert_cmpint(llk_member_get_wins(party_member(party, 0, 0)), ==, 1);
}

static void test_a_clear_board_outlasts_its_player(void)
{
    g_autoptr(Party) party = party_new(1, 2);

    party_start(party);
    wire_set_offline(party->wire, 2, TRUE);
    party_finish(party, 1);
    llk_room_leave(party->rooms[1]);
    party_wait(party, 500);
    wire_set_offline(party->wire, 2, FALSE);
    party_wait(party, 500);
    g_assert_cmpint(llk_racer_get_state(party_racer(party, 0, 1)), ==, LLK_RACER_FINISHED);
    g_assert_cmpint(llk_race_get_leader(race_on(party, 0)), ==, 1);
}

/* The peer has seat 1. */
static Peer *start_row(Party *party, int count_ms)
{
    Peer *peer = party_greet(party, 1);
    g_autoptr(LlkRaceSetup) board = bot_row();

    peer->pings = FALSE;
    llk_host_room_start_with(party->host, board);
    party_wait(party, count_ms);
    return peer;
}

static gboolean is_believed(Party *party, Peer *peer, int time_ms)
{
    peer_say(peer, "{'type':'entry','race':1,'entry':'1 play %d match 1,1 1,2'}", time_ms);
    party_wait(party, 100);
    if (llk_racer_get_pairs_left(party_racer(party, 0, 1)) == 2)
        return TRUE;
    assert_sent_away(peer, "foul");
    return FALSE;
}

static void test_no_move_comes_before_go(void)
{
    for (int count_ms = 200; count_ms <= LLK_COUNTDOWN_MS; count_ms += 200) {
        g_autoptr(Party) party = party_new(1, 0);

        g_assert_cmpint(is_believed(party, start_row(party, count_ms), 0), ==,
                        count_ms == LLK_COUNTDOWN_MS);
    }
}

static void test_a_move_cannot_be_dated_back(void)
{
    static const struct {
        const char *said; /* each second */
        int seconds;
        int earliest_ms;
    } cases[] = {
        {"{'type':'time','race':1,'time':4000}", 5, 4000},
        {"{'type':'ping'}", 5, 4050 - LLK_PING_LAG_MS},
        {"{'type':'time','race':1,'time':0}", 30, 30050 - LLK_MAX_LAG_MS},
        {"{'type':'time','race':0,'time':0}", 30, 30050 - LLK_MAX_LAG_MS},
        {"{'type':'entry','race':1,'entry':'1 play 0 clock'}", 30, 30050 - LLK_MAX_LAG_MS},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        for (int early_ms = 0; early_ms <= 1; early_ms++) {
            g_autoptr(Party) party = party_new(1, 0);
            Peer *peer = start_row(party, LLK_COUNTDOWN_MS);

            for (int second = 0; second < cases[i].seconds; second++) {
                peer_say(peer, "%s", cases[i].said);
                peer->pings = FALSE;
                party_wait(party, 1000);
            }
            g_test_message("%s", cases[i].said);
            g_assert_cmpint(is_believed(party, peer, cases[i].earliest_ms - early_ms), ==,
                            early_ms == 0);
        }
    }
}

static Peer *greet_as(Party *party, int number)
{
    Peer *peer = party_dial(party, 2);

    peer_say(peer, "{'type':'hello','version':4,'token':'%032x','name':'','picture':1}", number);
    party_wait(party, 200);
    return peer;
}

static void test_one_address_cannot_fill_the_room(void)
{
    g_autoptr(Party) party = party_new(1, 0);

    for (int i = 0; i < LLK_MAX_PLAYERS_PER_ADDRESS; i++)
        g_assert_false(greet_as(party, i)->lost);
    party_join(party, 2, NULL);
    party_join(party, 1, NULL);
    party_wait(party, 300);
    g_assert_cmpint(llk_room_get_closure(party->rooms[2]), ==, LLK_CLOSURE_CROWDED);
    g_assert_cmpint(llk_room_get_state(party->rooms[1]), ==, LLK_ROOM_WAITING);
    g_assert_false(greet_as(party, 0)->lost);

    /* Those who are away make room for the next, and cannot all come back. */
    wire_break(party->wire, 2);
    party_wait(party, 300);
    for (int i = 0; i < LLK_MAX_PLAYERS_PER_ADDRESS; i++)
        g_assert_false(greet_as(party, 100 + i)->lost);

    Peer *returned = greet_as(party, 0);

    assert_sent_away(returned, "crowded");
    g_assert_cmpint(party_count_members(party, 0), ==, 2 + LLK_MAX_PLAYERS_PER_ADDRESS);
}

static void test_an_attempt_that_was_given_up_replaces_nobody(void)
{
    g_autoptr(Party) party = party_new(1, 0);
    Peer *stale = party_dial(party, 2);
    Peer *present = greet_as(party, 7);

    peer_say(stale, "{'type':'hello','version':4,'token':'%032x','name':'','picture':1}", 7);
    party_wait(party, 300);
    g_assert_true(stale->lost);
    g_assert_false(present->lost);
}

static void assert_the_guest_wins_in_its_seat(Party *party)
{
    g_assert_cmpstr(llk_room_get_addresses(party->rooms[1])[0], ==, WIRE_MOVED_HOST);
    g_assert_cmpint(party_count_members(party, 0), ==, 2);
    g_assert_cmpint(llk_racer_get_pairs_left(party_racer(party, 0, 1)), ==, PAIRS - 5);

    const gint64 time_ms = clear_board(party, 1);

    party_wait(party, 500);
    assert_final(party, 1, 1, time_ms);
}

static void test_guests_follow_a_host_that_moves(gconstpointer old_address_refuses)
{
    g_autoptr(Party) party = party_new(1, 1);

    party_start(party);
    party_play(party, 1, 2);
    wire_move_host(party->wire, GPOINTER_TO_INT(old_address_refuses), TRUE);
    party_play(party, 1, 3);
    party_wait(party, 9000);
    assert_the_guest_wins_in_its_seat(party);
}

static void test_the_new_address_gives_the_old_seat(void)
{
    g_autoptr(LlkStore) store = party_new_store("guest");
    g_autoptr(Party) party = party_new(1, 0);
    const LlkSeat player = bot_player("Guest");

    party_join(party, 1, store);
    party_wait(party, 300);
    party_start(party);
    wire_move_host(party->wire, FALSE, FALSE);
    party_play(party, 1, 5);
    party_wait(party, 20000);
    llk_room_leave(party->rooms[1]);
    /* A slip in typing it costs nothing. */
    for (int i = 0; i < 2; i++) {
        g_object_unref(party->rooms[1]);
        party->rooms[1] = LLK_ROOM(llk_guest_room_new(wire_network(party->wire, 1),
                                                      i == 0 ? "10.0.0.9" : WIRE_MOVED_HOST,
                                                      &player, store, NULL));
        party_wait(party, 1000);
    }
    assert_the_guest_wins_in_its_seat(party);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/net/places/short-outage", GINT_TO_POINTER(2000),
                         test_a_clear_board_counts_from_behind_a_dead_link);
    g_test_add_data_func("/net/places/long-outage", GINT_TO_POINTER(500000),
                         test_a_clear_board_counts_from_behind_a_dead_link);
    g_test_add_func("/net/places/final-at-once", test_a_place_is_final_at_once_on_good_links);
    g_test_add_func("/net/places/lost-later", test_a_seat_lost_after_the_finish_changes_nothing);
    g_test_add_func("/net/places/frozen-host", test_a_frozen_host_thaws);
    g_test_add_func("/net/places/alone", test_a_guest_alone_has_a_time_and_no_place);
    g_test_add_func("/net/places/ended-in-doubt", test_the_host_ends_a_race_in_doubt);
    g_test_add_func("/net/places/silent", test_a_silent_seat_is_not_waited_for_for_ever);
    g_test_add_func("/net/places/left-in-doubt", test_a_clear_board_outlasts_its_player);
    g_test_add_func("/net/places/before-go", test_no_move_comes_before_go);
    g_test_add_func("/net/places/dated-back", test_a_move_cannot_be_dated_back);
    g_test_add_func("/net/places/one-address", test_one_address_cannot_fill_the_room);
    g_test_add_func("/net/places/stale-attempt", test_an_attempt_that_was_given_up_replaces_nobody);
    g_test_add_data_func("/net/places/moved/silent", GINT_TO_POINTER(FALSE),
                         test_guests_follow_a_host_that_moves);
    g_test_add_data_func("/net/places/moved/refusing", GINT_TO_POINTER(TRUE),
                         test_guests_follow_a_host_that_moves);
    g_test_add_func("/net/places/moved/typed", test_the_new_address_gives_the_old_seat);
    return g_test_run();
}
