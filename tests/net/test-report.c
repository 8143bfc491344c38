/* Who a room's report counts, and when it is stored. */
#include "game/words/word-lists.h"
#include "net/reporter.h"
#include "party.h"
#include "store/player/removed.h"

#define PENALTY_MS 6000

/* The host sits out, with a list of 24 words and two guests. */
static Party *gather(LlkStore *store, LlkStore *first_guests)
{
    Party *party = party_new_empty(1);
    const LlkSeat player = bot_player("Host");
    LlkRaceOptions options = {0};
    g_autoptr(GString) text = g_string_new(NULL);

    for (int i = 0; i < 24; i++)
        g_string_append_printf(text, "word%c\tsense%c\n", 'a' + i, 'a' + i);

    g_autoptr(LlkWordFile) file = llk_word_file_read_text(text->str, NULL);
    g_autofree char *id = llk_word_lists_add(store, file, "Unit 3");

    g_strlcpy(options.thing.id, id, sizeof options.thing.id);
    party->host = llk_host_room_new(wire_network(party->wire, 0), &player, &options, store,
                                    party->seed, NULL);
    party->rooms[0] = LLK_ROOM(party->host);
    llk_host_room_set_sitting_out(party->host, TRUE);
    for (int machine = 1; machine <= 2; machine++) {
        party_join(party, machine, machine == 1 ? first_guests : NULL);
        party_wait(party, 300);
    }
    return party;
}

static void start(Party *party)
{
    llk_host_room_start(party->host);
    party_wait(party, LLK_COUNTDOWN_MS + 500);
}

static void mix_up(Party *party, int machine, int word, int meaning)
{
    g_assert_true(bot_mix_up(party->rooms[machine], word, meaning));
    party_wait(party, PENALTY_MS);
}

/* Each report that is listed, as "NAME races missed right;" for each pupil, and a bar. */
static void assert_stored(LlkStore *store, const char *expected)
{
    g_autoptr(GPtrArray) things = llk_store_list_things(store, LLK_REPORT_KIND);
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < things->len; i++) {
        const LlkThing *thing = things->pdata[i];
        g_autoptr(GPtrArray) sheets = llk_reports_load(store, thing->id);
        g_autoptr(LlkSummary) summary =
            llk_summary_new((LlkMarksheet **)sheets->pdata, sheets->len, LLK_EVERY_PUPIL);

        g_assert_true(g_str_has_prefix(thing->title, "Unit 3 · "));
        for (guint j = 0; j < summary->pupils->len; j++) {
            const LlkPupilSummary *pupil = summary->pupils->pdata[j];

            g_string_append_printf(text, "%s %d %d %d;", pupil->seat.name, pupil->n_races,
                                   pupil->counts.marks[LLK_MARK_MISSED],
                                   pupil->counts.marks[LLK_MARK_RIGHT]);
        }
        g_string_append_c(text, '|');
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_each_race_is_stored_as_it_ends(void)
{
    g_autoptr(LlkStore) store = party_new_store("host");
    g_autoptr(Party) party = gather(store, NULL);
    const LlkReporter *reporter = llk_host_room_get_reporter(party->host);

    start(party);
    llk_host_room_end_race(party->host);
    assert_stored(store, "");
    llk_host_room_add_computer(party->host);
    start(party);
    mix_up(party, 1, 0, 1);
    party_finish(party, 1);
    party_play(party, 2, 3);
    party_join(party, 3, NULL);
    party_wait(party, 500);
    g_assert_null(llk_reporter_sum_up_race(reporter));
    llk_host_room_end_race(party->host);
    assert_stored(store, "Guest 1 1 1 11;Guest 2 1 0 3;|");

    start(party);
    mix_up(party, 3, 2, 1);
    llk_room_leave(party->rooms[0]);
    assert_stored(store, "Guest 1 2 1 11;Guest 2 2 0 3;Guest 3 1 1 0;|");
}

static void test_a_pupil_who_returns_is_the_same(void)
{
    g_autoptr(LlkStore) store = party_new_store("host");
    g_autoptr(LlkStore) tickets = party_new_store("guest");
    g_autoptr(Party) party = gather(store, tickets);

    start(party);
    mix_up(party, 1, 0, 1);
    mix_up(party, 2, 0, 1);
    party_kill(party, 1);
    party_join(party, 1, tickets);
    llk_room_leave(party->rooms[2]);
    party_wait(party, 1000);
    mix_up(party, 1, 1, 0);
    llk_host_room_end_race(party->host);
    party_join(party, 2, NULL);
    party_wait(party, 500);
    start(party);
    mix_up(party, 2, 5, 1);
    llk_host_room_end_race(party->host);
    assert_stored(store, "Guest 1 2 2 0;Guest 2 2 2 0;|");
}

static void test_a_renamed_pupil_returns_under_the_typed_name(void)
{
    g_autoptr(LlkStore) store = party_new_store("host");
    g_autoptr(Party) party = gather(store, NULL);
    g_autoptr(LlkMember) pupil = g_list_model_get_item(llk_room_get_members(party->rooms[0]), 2);

    llk_host_room_rename(party->host, pupil, "Mei");
    for (int race = 0; race < 2; race++) {
        start(party);
        mix_up(party, 2, race, 5);
        llk_host_room_end_race(party->host);
        llk_room_leave(party->rooms[2]);
        party_wait(party, 1000);
        party_join(party, 2, NULL);
        party_wait(party, 500);
    }
    assert_stored(store, "Guest 1 2 0 0;Mei 2 2 0;|");
}

static void test_a_removed_player_is_left_out(void)
{
    g_autoptr(LlkStore) store = party_new_store("host");
    g_autoptr(Party) party = gather(store, NULL);

    for (int race = 0; race < 2; race++) {
        start(party);
        mix_up(party, 1, 0, 1);
        mix_up(party, 2, 2, 1);
    }

    const int first = llk_member_get_id(party_member(party, 0, 1));

    llk_host_room_remove(party->host, party_member(party, 0, 1));
    assert_stored(store, "Guest 2 1 1 0;|");
    llk_host_room_end_race(party->host);
    assert_stored(store, "Guest 2 2 1 0;|");
    llk_host_room_remove(party->host, party_member(party, 0, 1));
    assert_stored(store, "|");

    g_autoptr(LlkSummary) summary =
        llk_reporter_sum_up_race(llk_host_room_get_reporter(party->host));

    g_assert_cmpint(summary->n_missed, ==, 0);
    g_assert_true(llk_host_room_let_back(party->host, first));
    assert_stored(store, "Guest 1 2 1 0;|");
}

static void test_a_new_name_holds_for_every_race(void)
{
    g_autoptr(LlkStore) store = party_new_store("host");
    g_autoptr(Party) party = gather(store, NULL);

    start(party);
    mix_up(party, 1, 0, 1);
    llk_host_room_end_race(party->host);
    llk_host_room_rename(party->host, party_member(party, 0, 1), "Mei");
    llk_host_room_set_picture_names(party->host, TRUE);
    assert_stored(store, "Mei 1 1 0;Guest 2 1 0 0;|");
    start(party);
    mix_up(party, 1, 1, 0);
    llk_host_room_end_race(party->host);
    assert_stored(store, "Mei 2 2 0;Guest 2 2 0 0;|");
}

static void test_a_removed_report_stays_removed(void)
{
    g_autoptr(LlkStore) store = party_new_store("host");
    g_autoptr(Party) party = gather(store, NULL);

    start(party);
    mix_up(party, 1, 0, 1);
    start(party);

    g_autofree char *entry =
        llk_store_remove_thing(store, llk_reporter_get_id(llk_host_room_get_reporter(party->host)));

    mix_up(party, 2, 0, 1);
    llk_host_room_end_race(party->host);
    assert_stored(store, "Guest 1 1 0 0;Guest 2 1 1 0;|");
    llk_store_put_back(store, entry);

    g_autoptr(GPtrArray) things = llk_store_list_things(store, LLK_REPORT_KIND);

    g_assert_cmpuint(things->len, ==, 2);
}

static const char *words_of_race(Party *party)
{
    return llk_race_get_setup(llk_room_get_race(party->rooms[1]))->words;
}

static void test_missed_words_take_no_turn(void)
{
    g_autoptr(LlkStore) store = party_new_store("host");
    g_autoptr(Party) party = gather(store, NULL);

    start(party);
    mix_up(party, 1, 7, 9);
    party_finish(party, 1);
    party_finish(party, 2);

    g_autoptr(LlkSummary) summary =
        llk_reporter_sum_up_race(llk_host_room_get_reporter(party->host));
    g_autoptr(LlkWords) board = llk_summary_pick_board(summary);

    llk_host_room_start_on_words(party->host, board, "Missed words");
    party_wait(party, LLK_COUNTDOWN_MS + 500);
    g_assert_true(g_str_has_prefix(words_of_race(party), "wordh\tsenseh\nwordj\t"));
    g_assert_cmpint(llk_racer_get_pairs_left(party_racer(party, 1, 0)), ==, 6);
    party_finish(party, 1);
    start(party);
    g_assert_true(g_str_has_prefix(words_of_race(party), "wordm\t"));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/net/report/each-race-is-stored-as-it-ends",
                    test_each_race_is_stored_as_it_ends);
    g_test_add_func("/net/report/a-renamed-pupil-returns",
                    test_a_renamed_pupil_returns_under_the_typed_name);
    g_test_add_func("/net/report/a-pupil-who-returns-is-the-same",
                    test_a_pupil_who_returns_is_the_same);
    g_test_add_func("/net/report/a-removed-player-is-left-out", test_a_removed_player_is_left_out);
    g_test_add_func("/net/report/a-removed-report-stays-removed",
                    test_a_removed_report_stays_removed);
    g_test_add_func("/net/report/missed-words-take-no-turn", test_missed_words_take_no_turn);
    g_test_add_func("/net/report/a-new-name-holds-for-every-race",
                    test_a_new_name_holds_for_every_race);
    return g_test_run();
}
