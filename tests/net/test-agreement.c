/* Seeded races with items and pauses, on links that delay, stall and break, between games that get
 * killed. */
#include "net/ticket.h"
#include "party.h"

#define RACES 200
#define GUESTS 3
#define TURN_MS 200

typedef struct {
    int hits;
    int outages;
    int kills;
    int pauses;
} Totals;

static gboolean chance(Party *party, int one_in)
{
    return llk_random_below(&party->random, one_in) == 0;
}

static void meddle(Party *party, int machine, LlkStore *store, int *offline_ms, Totals *totals)
{
    if (*offline_ms > 0) {
        *offline_ms -= TURN_MS;
    } else if (chance(party, 150)) {
        *offline_ms = llk_random_below(&party->random, 16000);
        totals->outages++;
    }
    wire_set_offline(party->wire, machine, *offline_ms > 0);
    if (chance(party, 80)) {
        wire_break(party->wire, machine);
        totals->outages++;
    } else if (chance(party, 200)) {
        party_kill(party, machine);
        party_join(party, machine, store);
        totals->kills++;
    } else if (llk_room_get_closure(party->rooms[machine]) == LLK_CLOSURE_NO_ANSWER) {
        party_join(party, machine, store);
    }
}

static void pause_now_and_then(Party *party, Totals *totals)
{
    const gboolean paused = llk_race_is_paused(llk_room_get_race(party->rooms[0]));

    if (chance(party, paused ? 40 : 120)) {
        llk_host_room_set_paused(party->host, !paused);
        totals->pauses += !paused;
    }
}

static int count_hits(LlkRace *race)
{
    int hits = 0;

    for (int i = 0; i < llk_race_count_entries(race); i++) {
        const LlkEntry *entry = llk_race_get_entry(race, i);

        hits += entry->kind == LLK_ENTRY_COMMAND && entry->command.kind == LLK_COMMAND_HIT;
    }
    return hits;
}

static void play_to_the_end(Party *party, LlkStore **stores, Totals *totals)
{
    int offline_ms[GUESTS + 1] = {0};

    for (int turn = 0; llk_room_get_state(party->rooms[0]) == LLK_ROOM_RACING; turn++) {
        g_assert_cmpint(turn, <, 5000);
        for (int machine = 0; machine <= GUESTS; machine++) {
            if (machine > 0)
                meddle(party, machine, stores[machine], &offline_ms[machine], totals);
            if (chance(party, 3))
                bot_match(party->rooms[machine], &party->random);
            if (chance(party, 3))
                bot_use_item(party->rooms[machine], &party->random);
        }
        pause_now_and_then(party, totals);
        party_wait(party, TURN_MS);
    }
}

static void race(guint64 seed, LlkStore **stores, Totals *totals)
{
    g_autoptr(Party) party = party_new(seed, 0);
    g_autoptr(LlkRaceSetup) board = bot_board(seed, 4, 6, (LlkSlide)(seed % LLK_N_SLIDES), TRUE);

    for (int machine = 1; machine <= GUESTS; machine++) {
        llk_ticket_discard(stores[machine]);
        party_join(party, machine, stores[machine]);
    }
    party_wait(party, 300);
    if (chance(party, 3))
        llk_host_room_add_computer(party->host);
    llk_host_room_set_sitting_out(party->host, chance(party, 4));
    llk_host_room_set_head_start(party->host, party_member(party, 0, 1), chance(party, 4) * 2);
    wire_set_max_delay(party->wire, llk_random_below(&party->random, 900));
    llk_host_room_start_with(party->host, board);
    play_to_the_end(party, stores, totals);

    wire_set_max_delay(party->wire, 0);
    for (int machine = 1; machine <= GUESTS; machine++)
        wire_set_offline(party->wire, machine, FALSE);
    party_wait(party, 3000);
    for (int machine = 1; machine <= GUESTS; machine++)
        if (llk_room_get_closure(party->rooms[machine]) == LLK_CLOSURE_NO_ANSWER)
            party_join(party, machine, stores[machine]);
    party_wait(party, 1000);
    for (int machine = 1; machine <= GUESTS; machine++) {
        const int seat = llk_room_get_own_seat(party->rooms[machine]);

        party_assert_agrees(party, machine);
        /* No honest player was taken for a cheat, or lost a seat. */
        g_assert_cmpint(seat, !=, LLK_NO_SEAT);
        g_assert_cmpint(llk_racer_get_state(party_racer(party, 0, seat)), ==, LLK_RACER_FINISHED);
    }
    /* Each place went to the earlier time, and the win to the first. */
    LlkRace *race = llk_room_get_race(party->rooms[0]);
    gint64 latest_ms = 0;
    int place = 0;

    for (int i = 0; i < llk_race_count_entries(race); i++) {
        const LlkEntry *entry = llk_race_get_entry(race, i);
        const LlkLane *lane = llk_race_get_lane(race, entry->seat);

        if (entry->kind != LLK_ENTRY_FINISH)
            continue;
        g_assert_cmpint(lane->place, ==, ++place);
        g_assert_cmpint(lane->progress_ms, ==, llk_log_elapsed_ms(lane->log));
        g_assert_cmpint(lane->progress_ms, >=, latest_ms);
        g_assert_cmpint(llk_member_get_wins(party_member_in_seat(party, 0, lane->seat)), ==,
                        place == 1);
        latest_ms = lane->progress_ms;
    }
    totals->hits += count_hits(llk_room_get_race(party->rooms[0]));
}

static void test_every_copy_agrees(void)
{
    LlkStore *stores[GUESTS + 1] = {NULL, party_new_store("1"), party_new_store("2"),
                                    party_new_store("3")};
    const int races = g_test_slow() ? RACES * 20 : RACES;
    Totals totals = {0};

    for (int seed = 1; seed <= races; seed++) {
        g_test_message("seed %d", seed);
        race((guint64)seed, stores, &totals);
    }
    g_test_message("%d attacks landed, %d outages, %d kills", totals.hits, totals.outages,
                   totals.kills);
    g_assert_cmpint(totals.hits, >, races / 2);
    g_assert_cmpint(totals.outages, >, races);
    g_assert_cmpint(totals.kills, >, races / 2);
    g_assert_cmpint(totals.pauses, >, races / 4);
    for (int machine = 1; machine <= GUESTS; machine++)
        g_object_unref(stores[machine]);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/net/agreement/every-copy-agrees", test_every_copy_agrees);
    return g_test_run();
}
