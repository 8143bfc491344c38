/* What players do in a room, on a simulated network. */
#include "party.h"

static void test_everyone_sees_the_members(void)
{
    g_autoptr(Party) party = party_new(1, 2);

    g_assert_cmpint(llk_room_get_state(party->rooms[2]), ==, LLK_ROOM_WAITING);
    g_assert_cmpint(party_count_members(party, 2), ==, 3);
    g_assert_true(llk_member_is_host(party_member(party, 2, 0)));
    g_assert_cmpstr(llk_member_get_name(party_member(party, 2, 1)), ==, "Guest 1");
    g_assert_true(llk_room_get_own_member(party->rooms[2]) == party_member(party, 2, 2));
    for (int i = 0; i < 3; i++)
        g_assert_cmpint(llk_member_get_picture(party_member(party, 1, i)), ==, i + 1);
    g_assert_cmpstr(llk_room_get_addresses(party->rooms[1])[0], ==, WIRE_HOST);
    g_assert_null(llk_room_get_reason(party->rooms[1]));

    LlkMember *stays = party_member(party, 2, 2);

    llk_room_leave(party->rooms[1]);
    party_wait(party, 300);
    g_assert_cmpint(party_count_members(party, 2), ==, 2);
    g_assert_true(party_member(party, 2, 1) == stays);
    party_assert_agrees(party, 2);
}

static void test_the_choices_reach_the_guests_and_the_deal(void)
{
    g_autoptr(Party) party = party_new(1, 1);
    const LlkRaceOptions options = {.rivals = 5,
                                    .strength = LLK_STRENGTH_RELAXED,
                                    .is_custom = TRUE,
                                    .board = {4, 5, LLK_SHAPE_RECTANGLE, 6, LLK_SLIDE_LEFT, 0}};

    llk_host_room_set_options(party->host, &options);
    g_assert_true(llk_host_room_add_computer(party->host));
    llk_host_room_start(party->host);
    party_wait(party, 300);

    const LlkRaceOptions *seen = llk_room_get_options(party->rooms[1]);
    const LlkRaceSetup *setup = llk_race_get_setup(llk_room_get_race(party->rooms[1]));

    g_assert_cmpint(seen->rivals, ==, 1);
    g_assert_cmpint(seen->strength, ==, LLK_STRENGTH_RELAXED);
    g_assert_cmpmem(&seen->board, sizeof seen->board, &options.board, sizeof options.board);
    g_assert_true(seen->is_custom && !seen->items);
    g_assert_cmpint(setup->deal.columns, ==, 5);
    g_assert_cmpint(setup->deal.slide, ==, LLK_SLIDE_LEFT);
    g_assert_false(llk_race_setup_has_items(setup));
    g_assert_cmpint(setup->seats[2].kind, ==, LLK_SEAT_COMPUTER);

    party_wait(party, 120000);
    g_assert_cmpint(llk_racer_get_state(party_racer(party, 1, 2)), ==, LLK_RACER_FINISHED);
    g_assert_cmpint(llk_member_get_wins(party_member(party, 1, 2)), ==, 1);
}

static void test_a_race_needs_two(void)
{
    g_autoptr(Party) party = party_new(1, 0);

    g_assert_false(llk_host_room_can_start(party->host));
    llk_host_room_start(party->host);
    g_assert_null(llk_room_get_race(party->rooms[0]));
    llk_host_room_add_computer(party->host);
    g_assert_true(llk_host_room_can_start(party->host));
    llk_host_room_remove(party->host, party_member(party, 0, 1));
    llk_host_room_remove(party->host, party_member(party, 0, 0));
    g_assert_cmpint(party_count_members(party, 0), ==, 1);
    g_assert_false(llk_host_room_can_start(party->host));
}

static void test_the_tally_spans_rematches(void)
{
    static const int winners[] = {1, 0, 1};
    g_autoptr(Party) party = party_new(1, 1);

    for (gsize i = 0; i < G_N_ELEMENTS(winners); i++) {
        party_start(party);
        g_assert_cmpint(llk_room_get_state(party->rooms[1]), ==, LLK_ROOM_RACING);
        party_finish(party, winners[i]);
        party_finish(party, 1 - winners[i]);
        g_assert_cmpint(llk_room_get_state(party->rooms[1]), ==, LLK_ROOM_WAITING);
        g_assert_cmpint(llk_racer_get_place(party_racer(party, 1, winners[i])), ==, 1);
        party_assert_agrees(party, 1);
    }
    g_assert_cmpint(llk_member_get_wins(party_member(party, 1, 0)), ==, 1);
    g_assert_cmpint(llk_member_get_wins(party_member(party, 1, 1)), ==, 2);
}

static void test_a_rematch_crosses_a_move(void)
{
    g_autoptr(Party) party = party_new(1, 1);

    party_start(party);
    g_assert_true(bot_match(party->rooms[1], &party->random));
    party_start(party);
    g_assert_cmpint(llk_racer_get_pairs_left(party_racer(party, 0, 1)), ==, 12);
    g_assert_cmpint(llk_member_get_wins(party_member(party, 0, 1)), ==, 0);
    party_assert_agrees(party, 1);
}

static void test_the_end_crosses_a_move(void)
{
    g_autoptr(Party) party = party_new(1, 1);

    party_start(party);
    party_play(party, 0, 1);
    llk_host_room_end_race(party->host);
    g_assert_true(bot_match(party->rooms[1], &party->random));
    g_assert_true(bot_match(party->rooms[1], &party->random));
    party_wait(party, 500);
    g_assert_cmpint(llk_racer_get_place(party_racer(party, 1, 0)), ==, 1);
    party_assert_agrees(party, 1);
}

static void test_a_forgotten_race_ends(void)
{
    g_autoptr(Party) party = party_new(1, 1);

    party_start(party);
    llk_race_set_time_ms(llk_room_get_race(party->rooms[0]), LLK_MAX_RACE_MS);
    party_wait(party, 1000);
    g_assert_cmpint(llk_room_get_state(party->rooms[1]), ==, LLK_ROOM_WAITING);
}

static void test_a_head_start(void)
{
    g_autoptr(Party) party = party_new(1, 1);

    llk_host_room_set_head_start(party->host, party_member(party, 0, 1), 10);
    party_start(party);
    g_assert_cmpint(llk_member_get_head_start(party_member(party, 1, 1)), ==, 10);
    g_assert_true(bot_match(party->rooms[1], &party->random));
    g_assert_false(bot_match(party->rooms[0], &party->random));
    party_wait(party, 10000);
    g_assert_true(bot_match(party->rooms[0], &party->random));
}

static void test_a_latecomer_watches_and_plays_the_next(void)
{
    g_autoptr(Party) party = party_new(1, 1);

    party_start(party);
    party_play(party, 1, 5);
    party_join(party, 2, NULL);
    party_wait(party, 500);
    g_assert_cmpint(llk_room_get_own_seat(party->rooms[2]), ==, LLK_NO_SEAT);
    g_assert_true(llk_member_is_watching(party_member(party, 1, 2)));
    g_assert_cmpint(llk_racer_get_pairs_left(party_racer(party, 2, 1)), ==, 7);
    party_assert_agrees(party, 2);

    party_start(party);
    g_assert_cmpint(llk_room_get_own_seat(party->rooms[2]), ==, 2);
    g_assert_false(llk_member_is_watching(party_member(party, 1, 2)));
    g_assert_true(party_member_in_seat(party, 1, 2) == party_member(party, 1, 2));
}

static void test_a_newcomer_is_spared_the_last_result(void)
{
    g_autoptr(Party) party = party_new(1, 1);

    party_start(party);
    llk_host_room_end_race(party->host);
    party_join(party, 2, NULL);
    party_wait(party, 500);
    g_assert_cmpint(llk_room_get_state(party->rooms[2]), ==, LLK_ROOM_WAITING);
    g_assert_null(llk_room_get_race(party->rooms[2]));
}

static void test_a_lock(void)
{
    g_autoptr(Party) party = party_new(1, 1);
    LlkBeacon beacon;

    llk_host_room_set_locked(party->host, TRUE);
    party_join(party, 2, NULL);
    wire_break(party->wire, 1);
    party_wait(party, 2000);
    g_assert_cmpint(llk_room_get_closure(party->rooms[2]), ==, LLK_CLOSURE_LOCKED);
    g_assert_nonnull(strstr(llk_room_get_reason(party->rooms[2]), "locked"));
    g_assert_true(llk_room_is_locked(party->rooms[1]));
    g_assert_true(wire_describe(party->wire, &beacon) && beacon.locked);
    party_assert_agrees(party, 1);
}

static void test_removal(void)
{
    g_autoptr(Party) party = party_new(1, 3);

    party_start(party);
    wire_set_offline(party->wire, 2, TRUE);
    party_wait(party, 8000);
    llk_host_room_remove(party->host, party_member(party, 0, 1));
    llk_host_room_remove(party->host, party_member(party, 0, 1));
    wire_set_offline(party->wire, 2, FALSE);
    party_wait(party, 2000);
    for (int gone = 1; gone <= 2; gone++) {
        g_assert_cmpint(llk_room_get_closure(party->rooms[gone]), ==, LLK_CLOSURE_REMOVED);
        g_assert_true(llk_racer_is_removed(party_racer(party, 3, gone)));
        g_assert_cmpint(llk_racer_get_state(party_racer(party, 3, gone)), ==, LLK_RACER_RETIRED);
    }
    party_finish(party, 3);
    party_finish(party, 0);
    g_assert_cmpint(party_count_members(party, 3), ==, 2);
    party_assert_agrees(party, 3);
}

static void test_forty_players(void)
{
    g_autoptr(Party) party = party_new(1, LLK_MAX_PLAYERS - 2);
    const int last = LLK_MAX_PLAYERS;
    LlkBeacon beacon;

    g_assert_true(llk_host_room_add_computer(party->host));
    g_assert_false(llk_host_room_add_computer(party->host));
    g_assert_true(wire_describe(party->wire, &beacon) && !beacon.full);
    party_join(party, last - 1, NULL);
    party_join(party, last, NULL);
    party_wait(party, 500);
    g_assert_cmpint(llk_room_get_options(party->rooms[0])->rivals, ==, 0);
    g_assert_cmpint(llk_room_get_closure(party->rooms[last]), ==, LLK_CLOSURE_FULL);
    g_assert_true(wire_describe(party->wire, &beacon) && beacon.full);

    g_assert_true(llk_host_room_set_sitting_out(party->host, TRUE));
    party_join(party, last, NULL);
    party_wait(party, 500);
    g_assert_false(llk_host_room_set_sitting_out(party->host, FALSE));
    party_start(party);
    g_assert_cmpint(llk_room_get_own_seat(party->rooms[0]), ==, LLK_NO_SEAT);
    g_assert_cmpint(llk_room_get_own_seat(party->rooms[last]), ==, last - 1);
    party_finish(party, last);
    g_assert_cmpint(llk_race_get_leader(llk_room_get_race(party->rooms[1])), ==, last - 1);
    party_assert_agrees(party, 1);
}

static void test_leaving_closes_everything(void)
{
    g_autoptr(Party) party = party_new(1, 2);

    party_start(party);
    llk_room_leave(party->rooms[0]);
    party_wait(party, 300);
    g_assert_cmpint(wire_count_open(party->wire), ==, 0);
    g_assert_cmpint(llk_room_get_closure(party->rooms[0]), ==, LLK_CLOSURE_LEFT);
    g_assert_cmpint(llk_room_get_closure(party->rooms[1]), ==, LLK_CLOSURE_HOST_LEFT);
    g_assert_false(llk_host_room_add_computer(party->host));
    g_assert_true(llk_race_is_running(llk_room_get_race(party->rooms[1])));
    llk_room_leave(party->rooms[1]);
    g_assert_false(llk_race_is_running(llk_room_get_race(party->rooms[1])));
    g_assert_false(llk_race_is_running(llk_room_get_race(party->rooms[0])));
}

static void leave_and_drop(LlkRoom *room, GParamSpec *spec, LlkRoom **slot)
{
    llk_room_leave(room);
    g_clear_object(slot);
}

static void test_a_handler_may_drop_the_room(void)
{
    g_autoptr(Party) party = party_new(1, 1);

    g_signal_connect(party->rooms[1], "notify::race", G_CALLBACK(leave_and_drop), &party->rooms[1]);
    party_start(party);
    g_assert_null(party->rooms[1]);
    g_assert_true(llk_member_has_left(party_member(party, 0, 1)));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/net/room/everyone-sees-the-members", test_everyone_sees_the_members);
    g_test_add_func("/net/room/the-choices-reach-the-guests-and-the-deal",
                    test_the_choices_reach_the_guests_and_the_deal);
    g_test_add_func("/net/room/a-race-needs-two", test_a_race_needs_two);
    g_test_add_func("/net/room/the-tally-spans-rematches", test_the_tally_spans_rematches);
    g_test_add_func("/net/room/a-rematch-crosses-a-move", test_a_rematch_crosses_a_move);
    g_test_add_func("/net/room/the-end-crosses-a-move", test_the_end_crosses_a_move);
    g_test_add_func("/net/room/a-forgotten-race-ends", test_a_forgotten_race_ends);
    g_test_add_func("/net/room/a-head-start", test_a_head_start);
    g_test_add_func("/net/room/a-latecomer-watches-and-plays-the-next",
                    test_a_latecomer_watches_and_plays_the_next);
    g_test_add_func("/net/room/a-newcomer-is-spared-the-last-result",
                    test_a_newcomer_is_spared_the_last_result);
    g_test_add_func("/net/room/a-lock", test_a_lock);
    g_test_add_func("/net/room/removal", test_removal);
    g_test_add_func("/net/room/forty-players", test_forty_players);
    g_test_add_func("/net/room/leaving-closes-everything", test_leaving_closes_everything);
    g_test_add_func("/net/room/a-handler-may-drop-the-room", test_a_handler_may_drop_the_room);
    return g_test_run();
}
