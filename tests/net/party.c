#include "party.h"

#include <glib/gstdio.h>
#include <stdlib.h>

#define STEP_MS 50

Party *party_new_empty(guint64 seed)
{
    Party *party = g_new0(Party, 1);

    party->seed = seed;
    party->wire = wire_new(seed);
    party->random = (LlkRandom){~seed};
    party->peers = g_ptr_array_new_with_free_func((GDestroyNotify)peer_free);
    return party;
}

Party *party_new(guint64 seed, int guests)
{
    Party *party = party_new_empty(seed);

    party_host(party);
    for (int machine = 1; machine <= guests; machine++)
        party_join(party, machine, NULL);
    party_wait(party, 300);
    return party;
}

void party_free(Party *party)
{
    for (int machine = 0; machine < WIRE_MACHINES; machine++)
        g_clear_object(&party->rooms[machine]);
    g_ptr_array_unref(party->peers);
    g_assert_cmpint(wire_count_open(party->wire), ==, 0);
    while (g_main_context_iteration(NULL, FALSE))
        continue;
    wire_free(party->wire);
    g_free(party);
}

void party_host(Party *party)
{
    const LlkSeat player = bot_player("Host");
    const LlkRaceOptions options = {.strength = LLK_STRENGTH_QUICK, .items = TRUE};

    g_clear_object(&party->rooms[0]);
    party->host =
        llk_host_room_new(wire_network(party->wire, 0), &player, &options, NULL, party->seed, NULL);
    party->rooms[0] = LLK_ROOM(party->host);
}

LlkRoom *party_join(Party *party, int machine, LlkStore *store)
{
    g_autofree char *name = g_strdup_printf("Guest %d", machine);
    const LlkSeat player = bot_player(name);

    g_clear_object(&party->rooms[machine]);
    party->rooms[machine] = LLK_ROOM(
        llk_guest_room_new(wire_network(party->wire, machine), WIRE_HOST, &player, store, NULL));
    return party->rooms[machine];
}

void party_kill(Party *party, int machine)
{
    g_clear_object(&party->rooms[machine]);
    wire_break(party->wire, machine);
}

Peer *party_dial(Party *party, int machine)
{
    Peer *peer = peer_new_guest(wire_network(party->wire, machine));

    g_ptr_array_add(party->peers, peer);
    return peer;
}

Peer *party_greet(Party *party, int machine)
{
    Peer *peer = party_dial(party, machine);

    peer_say(peer, "{'type':'hello','version':4,'token':'%032x','name':'Peer','picture':1}",
             machine);
    party_wait(party, 300);
    return peer;
}

Peer *party_listen(Party *party)
{
    Peer *peer = peer_new_host(wire_network(party->wire, 0));

    g_ptr_array_add(party->peers, peer);
    return peer;
}

static void run_timers(LlkRoom *room, gboolean tick)
{
    LlkRaceDriver *driver = llk_room_get_driver(room);

    if (driver != NULL &&
        llk_race_driver_get_due_ms(driver) <= llk_race_get_time_ms(llk_room_get_race(room)))
        llk_race_driver_run(driver);
    if (tick)
        llk_room_tick(room);
}

void party_wait(Party *party, int ms)
{
    for (int waited = 0; waited < ms; waited += STEP_MS) {
        wire_advance(party->wire, STEP_MS);

        const gboolean tick = wire_now(party->wire) % LLK_TICK_MS == 0;

        for (int machine = 0; machine < WIRE_MACHINES; machine++)
            if (party->rooms[machine] != NULL)
                run_timers(party->rooms[machine], tick);
        for (guint i = 0; tick && i < party->peers->len; i++)
            peer_tick(party->peers->pdata[i]);
    }
}

void party_start(Party *party)
{
    g_autoptr(LlkRaceSetup) board = bot_board(1, 4, 6, LLK_SLIDE_NONE, FALSE);

    llk_host_room_start_with(party->host, board);
    party_wait(party, LLK_COUNTDOWN_MS + 500);
}

static int own_pairs_left(Party *party, int machine)
{
    return llk_racer_get_pairs_left(
        party_racer(party, machine, llk_room_get_own_seat(party->rooms[machine])));
}

void party_play(Party *party, int machine, int pairs)
{
    for (int tries = 0; pairs > 0; tries++) {
        g_assert_cmpint(tries, <, 1000);
        pairs -= bot_match(party->rooms[machine], &party->random);
        party_wait(party, STEP_MS);
    }
}

void party_finish(Party *party, int machine)
{
    party_play(party, machine, own_pairs_left(party, machine));
    party_wait(party, 500);
}

int party_count_members(Party *party, int machine)
{
    return (int)g_list_model_get_n_items(llk_room_get_members(party->rooms[machine]));
}

LlkMember *party_member(Party *party, int machine, int index)
{
    LlkMember *member =
        g_list_model_get_item(llk_room_get_members(party->rooms[machine]), (guint)index);

    g_assert_nonnull(member);
    g_object_unref(member);
    return member;
}

LlkMember *party_member_in_seat(Party *party, int machine, int seat)
{
    for (int i = 0; i < party_count_members(party, machine); i++)
        if (llk_member_get_seat(party_member(party, machine, i)) == seat)
            return party_member(party, machine, i);
    return NULL;
}

LlkRacer *party_racer(Party *party, int machine, int seat)
{
    g_assert_nonnull(llk_room_get_race(party->rooms[machine]));
    return llk_race_get_racer(llk_room_get_race(party->rooms[machine]), seat);
}

static void assert_same_member(LlkMember *ours, LlkMember *theirs)
{
    int (*const getters[])(LlkMember *) = {
        llk_member_get_picture,  llk_member_get_head_start, llk_member_get_wins,
        llk_member_get_seat,     llk_member_is_computer,    llk_member_is_host,
        llk_member_is_connected, llk_member_has_left,       llk_member_is_sitting_out,
        llk_member_is_watching,
    };

    g_assert_cmpstr(llk_member_get_name(ours), ==, llk_member_get_name(theirs));
    for (gsize i = 0; i < G_N_ELEMENTS(getters); i++)
        g_assert_cmpint(getters[i](ours), ==, getters[i](theirs));
}

/* A seat that is playing also logs its clock now and then, and that may be on its way. */
static int count_moves(LlkRacer *racer)
{
    const LlkLog *log = llk_game_get_log(llk_racer_get_game(racer));
    int count = 0;

    for (int i = 0; i < llk_log_length(log); i++)
        count += llk_log_command(log, i)->kind != LLK_COMMAND_CLOCK;
    return count;
}

static void assert_same_racer(LlkRacer *ours, LlkRacer *theirs)
{
    g_assert_cmpint(llk_racer_get_place(ours), ==, llk_racer_get_place(theirs));
    g_assert_cmpint(llk_racer_is_done(ours), ==, llk_racer_is_done(theirs));
    g_assert_cmpint(llk_racer_get_finish_ms(ours), ==, llk_racer_get_finish_ms(theirs));
    /* Its own machine may have played on before it heard. */
    if (llk_racer_get_state(ours) == LLK_RACER_RETIRED)
        return;
    g_assert_cmpint(count_moves(ours), ==, count_moves(theirs));
    g_assert_cmpint(llk_racer_get_best_combo(ours), ==, llk_racer_get_best_combo(theirs));
    g_assert_true(llk_position_equal(llk_game_get_position(llk_racer_get_game(ours)),
                                     llk_game_get_position(llk_racer_get_game(theirs))));
    for (int slot = 0; slot < LLK_TRAY_SIZE; slot++)
        g_assert_cmpint(llk_racer_get_item(ours, slot), ==, llk_racer_get_item(theirs, slot));
}

void party_assert_agrees(Party *party, int machine)
{
    LlkRace *race = llk_room_get_race(party->rooms[0]);

    g_assert_cmpint(llk_room_get_state(party->rooms[machine]), ==,
                    llk_room_get_state(party->rooms[0]));
    g_assert_cmpint(party_count_members(party, machine), ==, party_count_members(party, 0));
    for (int i = 0; i < party_count_members(party, 0); i++)
        assert_same_member(party_member(party, 0, i), party_member(party, machine, i));
    for (int seat = 0; race != NULL && seat < llk_race_count_seats(race); seat++)
        assert_same_racer(party_racer(party, 0, seat), party_racer(party, machine, seat));
}

/* G_TEST_OPTION_ISOLATE_DIRS would do, but it leaks. */
static char *scratch;

static void remove_tree(const char *path)
{
    g_autoptr(GDir) dir = g_dir_open(path, 0, NULL);

    for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
        g_autofree char *child = g_build_filename(path, name, NULL);

        remove_tree(child);
    }
    g_remove(path);
}

static void remove_scratch(void)
{
    remove_tree(scratch);
    g_free(scratch);
}

LlkStore *party_new_store(const char *name)
{
    if (scratch == NULL) {
        scratch = g_dir_make_tmp("llk-net-XXXXXX", NULL);
        g_assert_nonnull(scratch);
        g_assert_cmpint(atexit(remove_scratch), ==, 0);
    }

    g_autofree char *folder = g_build_filename(scratch, g_test_get_path(), name, NULL);

    return llk_store_new(folder);
}
