/* A host that stalls or sleeps blames nobody for it. */
#include "party.h"

#define SLEEP_MS 40000

/* With an attack in the host's tray. */
static Party *new_race(void)
{
    Party *party = party_new(1, 1);
    g_autoptr(LlkRaceSetup) board = bot_board(1, 6, 10, LLK_SLIDE_NONE, FALSE);

    for (int type = 1; type <= LLK_N_TYPES; type++)
        board->marks.of_type[type] = LLK_ITEM_BLINDFOLD;
    llk_host_room_start_with(party->host, board);
    party_wait(party, LLK_COUNTDOWN_MS + 500);
    party_play(party, 0, 1);
    return party;
}

static void assert_the_guest_finishes(Party *party)
{
    g_assert_cmpint(llk_room_get_state(party->rooms[1]), ==, LLK_ROOM_RACING);
    g_assert_true(llk_log_has(llk_game_get_log(llk_racer_get_game(party_racer(party, 0, 1))),
                              LLK_COMMAND_HIT));
    party_finish(party, 1);
    g_assert_cmpint(llk_racer_get_state(party_racer(party, 0, 1)), ==, LLK_RACER_FINISHED);
    party_assert_agrees(party, 1);
}

static void test_a_move_is_read_after_a_stall(void)
{
    g_autoptr(Party) party = new_race();

    g_assert_true(bot_use_item(party->rooms[0], &party->random));
    party_wait(party, 300);
    g_assert_true(bot_match(party->rooms[1], &party->random));
    wire_advance(party->wire, SLEEP_MS);
    party_wait(party, 10000);
    assert_the_guest_finishes(party);
}

/* The guest plays on, while the host hears nothing and does nothing. */
static void sleep_host(Party *party, int ms)
{
    LlkRoom *host = g_steal_pointer(&party->rooms[0]);

    wire_set_offline(party->wire, 0, TRUE);
    for (int slept = 0; slept < ms; slept += 4000) {
        party_wait(party, 4000);
        party_play(party, 1, 1);
    }
    party->rooms[0] = host;
    wire_set_offline(party->wire, 0, FALSE);
}

static void test_moves_come_in_after_a_sleep(void)
{
    g_autoptr(Party) party = new_race();

    sleep_host(party, SLEEP_MS);
    g_assert_true(bot_use_item(party->rooms[0], &party->random));
    party_wait(party, SLEEP_MS + 10000);
    assert_the_guest_finishes(party);
}

static void test_a_link_outlasts_a_short_sleep(void)
{
    g_autoptr(Party) party = new_race();

    sleep_host(party, 4000);
    g_assert_true(bot_use_item(party->rooms[0], &party->random));
    party_wait(party, 15000);
    assert_the_guest_finishes(party);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/net/stalls/a-move-is-read-after-a-stall", test_a_move_is_read_after_a_stall);
    g_test_add_func("/net/stalls/moves-come-in-after-a-sleep", test_moves_come_in_after_a_sleep);
    g_test_add_func("/net/stalls/a-link-outlasts-a-short-sleep",
                    test_a_link_outlasts_a_short_sleep);
    return g_test_run();
}
