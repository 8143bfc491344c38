/* Links that drop, games that are killed, and hosts that go. */
#include "party.h"
#include "store/player/journals.h"

static LlkPosition board_of(Party *party, int machine, int seat)
{
    return *llk_game_get_position(llk_racer_get_game(party_racer(party, machine, seat)));
}

static gboolean has_recent(Party *party, LlkStore *store)
{
    g_autofree char *address =
        llk_guest_room_dup_recent(store, wire_network(party->wire, 0)->clock);

    return g_strcmp0(address, WIRE_HOST) == 0;
}

static void test_a_guest_plays_through_a_partition(void)
{
    g_autoptr(Party) party = party_new(1, 1);

    party_start(party);

    LlkRace *race = llk_room_get_race(party->rooms[1]);

    wire_set_offline(party->wire, 1, TRUE);
    party_wait(party, 7000);
    g_assert_cmpint(llk_room_get_state(party->rooms[1]), ==, LLK_ROOM_RECONNECTING);
    g_assert_false(llk_member_is_connected(party_member(party, 0, 1)));
    party_play(party, 0, 3);
    party_finish(party, 1);
    party_wait(party, 30000);
    g_assert_cmpint(llk_racer_get_pairs_left(party_racer(party, 0, 1)), ==, 12);

    wire_set_offline(party->wire, 1, FALSE);
    party_wait(party, 3000);
    g_assert_true(llk_room_get_race(party->rooms[1]) == race);
    g_assert_cmpint(llk_racer_get_state(party_racer(party, 0, 1)), ==, LLK_RACER_FINISHED);
    party_assert_agrees(party, 1);
}

static void test_a_guest_misses_a_whole_race(void)
{
    g_autoptr(Party) party = party_new(1, 2);

    party_start(party);
    wire_set_offline(party->wire, 1, TRUE);
    party_play(party, 1, 2);
    party_wait(party, 7000);
    party_start(party);
    llk_host_room_end_race(party->host);
    wire_set_offline(party->wire, 1, FALSE);
    party_wait(party, 3000);
    party_assert_agrees(party, 1);
}

static void test_a_killed_game_gets_its_board_back(void)
{
    g_autoptr(LlkStore) store = party_new_store("guest");
    g_autoptr(Party) party = party_new(1, 0);

    g_assert_false(has_recent(party, store));
    party_join(party, 1, store);
    party_wait(party, 300);
    party_start(party);
    party_play(party, 1, 3);
    party_wait(party, 300);
    wire_set_offline(party->wire, 1, TRUE);
    party_play(party, 1, 2);

    const LlkPosition before = board_of(party, 1, 1);

    party_kill(party, 1);
    wire_set_offline(party->wire, 1, FALSE);
    llk_host_room_set_locked(party->host, TRUE);
    party_wait(party, 200000);
    g_assert_cmpint(llk_racer_get_pairs_left(party_racer(party, 0, 1)), ==, 9);
    g_assert_true(has_recent(party, store));
    g_assert_cmpint(wire_count_open(party->wire), ==, 1);

    party_join(party, 1, store);
    party_wait(party, 1000);

    const LlkPosition after = board_of(party, 1, 1);

    g_assert_true(llk_position_equal(&before, &after));
    party_assert_agrees(party, 1);
    party_finish(party, 1);
    g_assert_cmpint(llk_member_get_wins(party_member(party, 0, 1)), ==, 1);
    llk_room_leave(party->rooms[1]);
    g_assert_false(has_recent(party, store));
}

static void test_a_ticket_lasts_ten_minutes(void)
{
    g_autoptr(LlkStore) store = party_new_store("guest");
    g_autoptr(Party) party = party_new(1, 0);

    party_join(party, 1, store);
    party_wait(party, 900000);
    party_kill(party, 1);
    party_wait(party, 500000);
    g_assert_true(has_recent(party, store));
    g_assert_cmpint(party_count_members(party, 0), ==, 2);
    party_wait(party, 110000);
    g_assert_false(has_recent(party, store));
    g_assert_cmpint(party_count_members(party, 0), ==, 1);
}

static void test_a_damaged_ticket(void)
{
    g_autoptr(LlkStore) store = party_new_store("guest");
    g_autoptr(Party) party = party_new(1, 0);

    llk_store_append_to_journal(store, "room", "ticket " WIRE_HOST " x y z");
    g_assert_false(has_recent(party, store));
    party_join(party, 1, store);
    party_wait(party, 300);
    party_start(party);
    party_play(party, 1, 2);
    party_kill(party, 1);
    llk_store_append_to_journal(store, "room", "entry 1 finish");
    llk_store_append_to_journal(store, "room", "entry nonsense");
    party_join(party, 1, store);
    party_wait(party, 1000);
    g_assert_cmpint(llk_racer_get_pairs_left(party_racer(party, 0, 1)), ==, 10);
    party_assert_agrees(party, 1);
}

static void test_an_old_ticket_in_a_new_room(void)
{
    g_autoptr(LlkStore) store = party_new_store("guest");
    g_autoptr(Party) party = party_new(1, 0);

    for (int room = 0; room < 2; room++) {
        party_host(party);
        party_join(party, 1, store);
        party_wait(party, 300);
        party_start(party);
        party_play(party, 1, 2);
        g_assert_cmpint(llk_racer_get_pairs_left(party_racer(party, 1, 1)), ==, 10);
        party_kill(party, 1);
    }
}

static void test_a_second_window_takes_the_seat(void)
{
    g_autoptr(LlkStore) store = party_new_store("guest");
    g_autoptr(Party) party = party_new(1, 0);

    party_join(party, 1, store);
    party_wait(party, 300);
    party_join(party, 2, store);
    party_wait(party, 3000);
    g_assert_cmpint(llk_room_get_closure(party->rooms[1]), ==, LLK_CLOSURE_REPLACED);
    g_assert_cmpint(party_count_members(party, 0), ==, 2);
    g_assert_true(has_recent(party, store));
    party_assert_agrees(party, 2);
}

static void test_an_empty_seat_does_not_hold_the_room_up(void)
{
    g_autoptr(Party) party = party_new(1, 1);

    party_start(party);
    party_kill(party, 1);
    party_finish(party, 0);
    party_wait(party, 50000);
    g_assert_cmpint(llk_room_get_state(party->rooms[0]), ==, LLK_ROOM_RACING);
    party_wait(party, 15000);
    g_assert_cmpint(llk_room_get_state(party->rooms[0]), ==, LLK_ROOM_WAITING);
}

static void test_the_host_is_killed(void)
{
    g_autoptr(Party) party = party_new(1, 2);

    party_start(party);
    party_play(party, 1, 2);
    party_kill(party, 0);
    party_wait(party, 2000);
    g_assert_cmpint(llk_room_get_closure(party->rooms[1]), ==, LLK_CLOSURE_HOST_LEFT);
    party_finish(party, 1);
    g_assert_cmpint(llk_racer_get_finish_ms(party_racer(party, 1, 1)), >, 0);
    g_assert_cmpint(llk_race_get_phase(llk_room_get_race(party->rooms[1])), ==, LLK_RACE_OVER);
}

static void test_the_host_falls_silent(void)
{
    g_autoptr(Party) party = party_new(1, 1);

    party_start(party);
    party_join(party, 2, NULL);
    party_wait(party, 300);
    wire_set_offline(party->wire, 0, TRUE);
    party_wait(party, 7000);
    g_assert_cmpint(llk_room_get_state(party->rooms[1]), ==, LLK_ROOM_RECONNECTING);
    party_finish(party, 1);
    party_wait(party, 61000);
    g_assert_cmpint(llk_room_get_closure(party->rooms[2]), ==, LLK_CLOSURE_HOST_LOST);
    g_assert_cmpint(llk_room_get_state(party->rooms[1]), ==, LLK_ROOM_RECONNECTING);
    party_wait(party, 540000);
    g_assert_cmpint(llk_room_get_closure(party->rooms[1]), ==, LLK_CLOSURE_HOST_LOST);
    g_assert_false(llk_race_is_on(llk_room_get_race(party->rooms[1])));
    g_assert_false(llk_race_knows_places(llk_room_get_race(party->rooms[1])));
}

static void test_the_hosts_clock_has_lost_seconds(void)
{
    g_autoptr(Party) party = party_new(1, 1);

    party_start(party);
    wire_set_offline(party->wire, 0, TRUE);
    party_wait(party, 20000);
    party_play(party, 1, 4);
    llk_race_set_time_ms(llk_room_get_race(party->rooms[0]), 12000);
    wire_set_offline(party->wire, 0, FALSE);
    party_wait(party, 3000);
    party_play(party, 1, 2);
    party_wait(party, 25000);
    g_assert_cmpint(llk_racer_get_pairs_left(party_racer(party, 0, 1)), ==, 6);
    party_assert_agrees(party, 1);
}

static void test_another_room_at_the_same_address(void)
{
    g_autoptr(Party) party = party_new(1, 1);

    party_kill(party, 0);
    party_host(party);
    party_wait(party, 2000);
    g_assert_cmpint(llk_room_get_closure(party->rooms[1]), ==, LLK_CLOSURE_HOST_LEFT);
    g_assert_cmpint(party_count_members(party, 0), ==, 1);
}

static void test_nobody_is_there(void)
{
    g_autoptr(Party) party = party_new_empty(1);

    party_join(party, 1, NULL);
    party_wait(party, 300);
    g_assert_cmpint(llk_room_get_closure(party->rooms[1]), ==, LLK_CLOSURE_NO_ROOM);
    wire_set_offline(party->wire, 0, TRUE);
    party_join(party, 1, NULL);
    party_wait(party, 5000);
    g_assert_cmpint(llk_room_get_state(party->rooms[1]), ==, LLK_ROOM_CONNECTING);
    party_wait(party, 2000);
    g_assert_nonnull(strstr(llk_room_get_reason(party->rooms[1]), "firewall"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/net/rejoin/a-guest-plays-through-a-partition",
                    test_a_guest_plays_through_a_partition);
    g_test_add_func("/net/rejoin/a-guest-misses-a-whole-race", test_a_guest_misses_a_whole_race);
    g_test_add_func("/net/rejoin/a-killed-game-gets-its-board-back",
                    test_a_killed_game_gets_its_board_back);
    g_test_add_func("/net/rejoin/a-ticket-lasts-ten-minutes", test_a_ticket_lasts_ten_minutes);
    g_test_add_func("/net/rejoin/a-damaged-ticket", test_a_damaged_ticket);
    g_test_add_func("/net/rejoin/an-old-ticket-in-a-new-room", test_an_old_ticket_in_a_new_room);
    g_test_add_func("/net/rejoin/a-second-window-takes-the-seat",
                    test_a_second_window_takes_the_seat);
    g_test_add_func("/net/rejoin/an-empty-seat-does-not-hold-the-room-up",
                    test_an_empty_seat_does_not_hold_the_room_up);
    g_test_add_func("/net/rejoin/the-host-is-killed", test_the_host_is_killed);
    g_test_add_func("/net/rejoin/the-host-falls-silent", test_the_host_falls_silent);
    g_test_add_func("/net/rejoin/the-hosts-clock-has-lost-seconds",
                    test_the_hosts_clock_has_lost_seconds);
    g_test_add_func("/net/rejoin/another-room-at-the-same-address",
                    test_another_room_at_the_same_address);
    g_test_add_func("/net/rejoin/nobody-is-there", test_nobody_is_there);
    return g_test_run();
}
