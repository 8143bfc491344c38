/* The host removes and renames players, and no two share a name. */
#include "game/race/kept-race.h"
#include "game/race/race-results.h"
#include "party.h"

#define MOMENT_MS 300

/* Another program at that machine's address, with a token of its own. */
static Peer *knock(Party *party, int machine, const char *name)
{
    Peer *peer = party_dial(party, machine);

    peer_say(peer, "{'type':'hello','version':%d,'token':'%032x','name':'%s','picture':1}",
             LLK_PROTOCOL_VERSION, party->peers->len, name);
    party_wait(party, MOMENT_MS);
    peer->pings = TRUE;
    return peer;
}

static LlkClosure join_as(Party *party, int machine, const char *name, LlkStore *store)
{
    const LlkSeat player = bot_player(name);

    g_clear_object(&party->rooms[machine]);
    party->rooms[machine] = LLK_ROOM(
        llk_guest_room_new(wire_network(party->wire, machine), WIRE_HOST, &player, store, NULL));
    party_wait(party, MOMENT_MS);
    return llk_room_get_closure(party->rooms[machine]);
}

/* Returns its id. */
static int remove_member(Party *party, int index)
{
    const int id = llk_member_get_id(party_member(party, 0, index));

    llk_host_room_remove(party->host, party_member(party, 0, index));
    party_wait(party, MOMENT_MS);
    return id;
}

static void rename_member(Party *party, int index, const char *name)
{
    llk_host_room_rename(party->host, party_member(party, 0, index), name);
    party_wait(party, MOMENT_MS);
}

static LlkMember *get_last(Party *party)
{
    return party_member(party, 0, party_count_members(party, 0) - 1);
}

static void assert_comes_in_as(Party *party, int machine, const char *typed, const char *shown)
{
    g_assert_false(knock(party, machine, typed)->lost);
    g_assert_cmpstr(llk_member_get_name(get_last(party)), ==, shown);
}

static const char *name_seat(Party *party, int machine, int seat)
{
    return llk_racer_get_seat(party_racer(party, machine, seat))->name;
}

static void test_no_way_back(void)
{
    g_autoptr(Party) party = party_new(1, 0);
    LlkStore *store = party_new_store("guest");

    join_as(party, 1, "Rude", store);
    remove_member(party, 1);
    g_assert_null(llk_guest_room_dup_recent(store, wire_network(party->wire, 1)->clock));
    g_assert_cmpint(join_as(party, 1, "Rude", store), ==, LLK_CLOSURE_REMOVED);
    g_assert_cmpint(join_as(party, 1, "R U D E", NULL), ==, LLK_CLOSURE_REMOVED);
    g_assert_cmpint(join_as(party, 1, "Angel", NULL), ==, LLK_CLOSURE_BARRED);

    /* A relaunch much later, under another name and from another address. */
    g_clear_object(&party->rooms[1]);
    g_object_unref(store);
    party_wait(party, 2 * LLK_REMEMBER_TICKS * LLK_TICK_MS);
    store = party_new_store("guest");
    g_assert_cmpint(join_as(party, 2, "Angel", store), ==, LLK_CLOSURE_REMOVED);
    g_assert_cmpint(party_count_members(party, 0), ==, 1);
    assert_comes_in_as(party, 3, "rude", "");

    party_host(party);
    g_assert_cmpint(join_as(party, 1, "Rude", store), ==, LLK_CLOSURE_NONE);
    g_object_unref(store);
}

static void test_classmates_share_an_address(void)
{
    g_autoptr(Party) party = party_new(1, 0);

    knock(party, 1, "Rude");
    knock(party, 1, "Ana");
    remove_member(party, 1);
    assert_sent_away(knock(party, 1, "RUDE"), "removed");
    assert_comes_in_as(party, 1, "Bo", "Bo");

    /* The first from behind a router looks like one with an address of their own. */
    knock(party, 2, "Worse");
    remove_member(party, 3);
    assert_sent_away(knock(party, 2, "Cy"), "barred");

    g_autoptr(GArray) removed = llk_host_room_list_removed(party->host);

    g_assert_true(g_array_index(removed, LlkRemovedGuest, 0).turned_away);
    g_assert_false(g_array_index(removed, LlkRemovedGuest, 1).turned_away);
    llk_host_room_unbar(party->host, g_array_index(removed, LlkRemovedGuest, 0).ip);
    assert_comes_in_as(party, 2, "Cy", "Cy");
    assert_sent_away(knock(party, 2, "Worse"), "removed");
}

static void assert_standings(Party *party, int machine, int winner, int places, int podium)
{
    LlkRace *race = llk_room_get_race(party->rooms[machine]);

    g_assert_cmpint(llk_race_get_leader(race), ==, winner);
    g_assert_cmpint(llk_race_count_places(race), ==, places);
    g_assert_cmpint(llk_race_count_podium(race), ==, podium);
    for (int i = 0; i < party_count_members(party, machine); i++)
        g_assert_cmpint(llk_member_get_wins(party_member(party, machine, i)), ==,
                        llk_member_get_seat(party_member(party, machine, i)) == winner);
    party_assert_agrees(party, machine);
}

static void test_the_winner_is_removed_and_let_back(void)
{
    g_autoptr(LlkStore) first = party_new_store("first");
    g_autoptr(LlkStore) second = party_new_store("second");
    g_autoptr(Party) party = party_new(1, 0);

    join_as(party, 1, "Rude", first);
    join_as(party, 2, "Ana", second);
    party_start(party);
    llk_race_results_follow_room(second, llk_room_get_race(party->rooms[2]));
    party_finish(party, 1);
    party_finish(party, 2);
    llk_host_room_end_race(party->host);
    party_wait(party, MOMENT_MS);
    assert_standings(party, 2, 1, 3, 2);
    g_assert_cmpint(llk_race_rank_get(second).points, ==, 0);

    const int id = remove_member(party, 1);

    assert_standings(party, 2, 2, 2, 1);
    g_assert_true(llk_racer_is_removed(party_racer(party, 1, 1)));
    g_assert_false(llk_race_has_result(llk_room_get_race(party->rooms[1])));
    g_assert_cmpint(llk_race_rank_get(second).points, ==, 3);

    g_autoptr(GArray) kept = llk_store_list_races(second, 9);
    const LlkRaceResult *result = &g_array_index(kept, LlkRaceResult, 0);
    g_autoptr(LlkCourse) course = NULL;
    g_autoptr(LlkRaceLog) log = llk_kept_race_load(second, result, &course);

    g_assert_cmpint(kept->len, ==, 1);
    g_assert_true(result->place == 1 && result->seats == 2);
    g_assert_cmpstr(result->rivals, ==, "1 Host");
    g_assert_cmpstr(llk_race_log_setup(log)->seats[1].name, ==, "");
    g_assert_cmpint(llk_course_count_places(course), ==, 2);
    g_assert_cmpint(llk_course_get_place(course, 2, LLK_NEVER), ==, 1);

    llk_host_room_set_locked(party->host, TRUE);
    g_assert_true(llk_host_room_let_back(party->host, id));
    g_assert_false(llk_host_room_let_back(party->host, id));
    g_assert_cmpint(join_as(party, 1, "Rude", first), ==, LLK_CLOSURE_NONE);
    g_assert_cmpint(llk_member_get_id(llk_room_get_own_member(party->rooms[1])), ==, id);
    for (int machine = 1; machine <= 2; machine++) {
        assert_standings(party, machine, 1, 3, 2);
        g_assert_cmpstr(name_seat(party, machine, 1), ==, "Rude");
    }
}

static void test_one_who_left_the_podium_can_be_removed(void)
{
    g_autoptr(Party) party = party_new(1, 2);

    party_start(party);
    party_finish(party, 1);
    party_finish(party, 2);
    llk_host_room_end_race(party->host);
    llk_room_leave(party->rooms[1]);
    party_wait(party, MOMENT_MS);
    g_assert_true(llk_member_has_left(party_member(party, 2, 1)));
    remove_member(party, 1);
    assert_standings(party, 2, 2, 2, 1);
}

static void test_everyone_is_removed(void)
{
    g_autoptr(Party) party = party_new(1, 1);

    llk_host_room_set_sitting_out(party->host, TRUE);
    llk_host_room_add_computer(party->host);
    party_start(party);
    party_play(party, 1, 2);
    remove_member(party, 1);
    remove_member(party, 1);
    g_assert_cmpint(llk_room_get_state(party->rooms[0]), ==, LLK_ROOM_WAITING);
    g_assert_cmpint(llk_race_count_places(llk_room_get_race(party->rooms[0])), ==, 0);
    g_assert_cmpint(llk_race_count_podium(llk_room_get_race(party->rooms[0])), ==, 0);
}

static void test_renaming(void)
{
    g_autoptr(LlkStore) store = party_new_store("guest");
    g_autoptr(Party) party = party_new(1, 0);

    join_as(party, 1, "Rude", store);
    join_as(party, 2, "Ana", NULL);
    join_as(party, 3, "Bo", NULL);
    party_start(party);
    wire_set_offline(party->wire, 3, TRUE);
    party_wait(party, 8000);
    rename_member(party, 1, " Wang\nLi ");
    g_assert_cmpstr(name_seat(party, 2, 1), ==, "Wang Li");
    wire_set_offline(party->wire, 3, FALSE);
    party_kill(party, 1);
    join_as(party, 1, "Rude", store);
    party_wait(party, 8000);
    for (int machine = 0; machine <= 3; machine++) {
        g_assert_cmpstr(name_seat(party, machine, 1), ==, "Wang Li");
        g_assert_cmpstr(llk_member_get_name(party_member(party, machine, 1)), ==, "Wang Li");
    }
    g_assert_false(peer_has_heard(knock(party, 4, "Cy"), "UnVkZQ")); /* "Rude" in a setup */

    llk_host_room_end_race(party->host);
    llk_room_leave(party->rooms[1]);
    party_wait(party, MOMENT_MS);
    assert_comes_in_as(party, 1, "Rude", "Wang Li");
    rename_member(party, 1, "bo");
    g_assert_cmpstr(name_seat(party, 3, 2), ==, "bo 2");
}

static void test_going_by_pictures(void)
{
    g_autoptr(Party) party = party_new(1, 1);
    LlkBeacon beacon;

    party_start(party);
    llk_host_room_set_picture_names(party->host, TRUE);

    Peer *late = knock(party, 2, "Late");

    g_assert_cmpstr(name_seat(party, 1, 0), ==, "");
    party_start(party);
    g_assert_true(peer_has_heard(late, "'race':2"));
    /* As text, and as the Base64 of a setup. */
    for (const char *const *name =
             (const char *const[]){"Host", "Guest", "Late", "SG9zd", "R3Vlc3", NULL};
         *name != NULL; name++)
        g_assert_false(peer_has_heard(late, *name));
    g_assert_true(wire_describe(party->wire, &beacon) && *beacon.name == '\0');
    g_assert_cmpstr(llk_host_room_get_real_name(party->host, get_last(party)), ==, "Late");

    llk_host_room_set_picture_names(party->host, FALSE);
    party_wait(party, MOMENT_MS);
    g_assert_cmpstr(name_seat(party, 1, 2), ==, "Late");
}

static const char *name_picture(LlkCell picture)
{
    g_autofree char *name = g_strdup_printf("Animal %c", 'A' + (picture - 1) % 26);

    return g_intern_string(name);
}

static void test_no_two_alike(void)
{
    g_autoptr(Party) party = party_new(1, 0);

    llk_host_room_learn_pictures(party->host, name_picture);
    assert_comes_in_as(party, 1, "\u3164", "");
    assert_comes_in_as(party, 2, "animal b", "animal b 2");
    assert_comes_in_as(party, 3, "Animal E", "Animal E");
    assert_comes_in_as(party, 4, "", "");
    g_assert_cmpint(llk_member_get_picture(get_last(party)), ==, 6);
    assert_comes_in_as(party, 5, "ＨＯ\u200bＳＴ", "ＨＯＳＴ 2");
    assert_comes_in_as(party, 6, "Host", "Host 3");
    assert_comes_in_as(party, 7, "Host2", "Host2 2");
    assert_comes_in_as(party, 8, "you", "you 2");
    assert_comes_in_as(party, 9, "abcdefghijklmnopqrstuvwx", "abcdefghijklmnopqrstuvwx");
    assert_comes_in_as(party, 10, "abcdefghijklmnopqrstuvwx", "abcdefghijklmnopqrstuv 2");
    rename_member(party, 5, "");
    g_assert_cmpstr(llk_member_get_name(party_member(party, 0, 5)), ==, "Animal E 2");

    party_start(party);
    g_assert_cmpstr(name_seat(party, 0, 6), ==, "Host 2");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/net/order/no-way-back", test_no_way_back);
    g_test_add_func("/net/order/classmates-share-an-address", test_classmates_share_an_address);
    g_test_add_func("/net/order/the-winner-is-removed-and-let-back",
                    test_the_winner_is_removed_and_let_back);
    g_test_add_func("/net/order/one-who-left-the-podium-can-be-removed",
                    test_one_who_left_the_podium_can_be_removed);
    g_test_add_func("/net/order/everyone-is-removed", test_everyone_is_removed);
    g_test_add_func("/net/order/renaming", test_renaming);
    g_test_add_func("/net/order/going-by-pictures", test_going_by_pictures);
    g_test_add_func("/net/order/no-two-alike", test_no_two_alike);
    return g_test_run();
}
