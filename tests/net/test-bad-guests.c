/* The host's limits, and what a guest must not get away with. Machine 1 is an honest guest in seat
 * 1, and the peer has seat 2. */
#include "core/move.h"
#include "game/race/referee.h"
#include "party.h"

#define TOKEN "'token':'0123456789abcdef0123456789abcdef'"

static void assert_the_rest_play_on(Party *party)
{
    if (llk_room_get_race(party->rooms[0]) == NULL)
        party_start(party);
    party_finish(party, 1);
    g_assert_cmpint(llk_racer_get_place(party_racer(party, 0, 1)), ==, 1);
    party_assert_agrees(party, 1);
}

static char *legal_pair(Party *party)
{
    g_autoptr(GArray) pairs =
        llk_move_list(llk_game_get_position(llk_racer_get_game(party_racer(party, 0, 2))));
    const LlkPair pair = g_array_index(pairs, LlkPair, 0);

    return g_strdup_printf("%d,%d %d,%d", pair.first.row, pair.first.column, pair.second.row,
                           pair.second.column);
}

static void say_entry(Peer *peer, const char *entry)
{
    peer_say(peer, "{'type':'entry','race':1,'entry':'%s'}", entry);
}

static void test_bad_greetings(void)
{
    static const char *const lines[] = {
        "GET / HTTP/1.1",
        "",
        "{'type':'ping'}",
        "{'type':'entry','race':1,'entry':'1 finish'}",
        "{'type':'hello'}",
        "{'type':'hello','version':'1'," TOKEN ",'name':'A','picture':1}",
        "{'type':'hello','version':4,'token':'','name':'A','picture':1}",
        "{'type':'hello','version':4," TOKEN ",'name':'A','picture':106}",
        "{'type':'hello','version':4," TOKEN ",'name':'A\\nB','picture':1}",
        "{'type':'hello','version':4," TOKEN ",'name':'1234567890123456789012345','picture':1}",
        "{'type':'hello','version':4," TOKEN ",'name':'A','picture':1,'race':1,'entries':-1}",
        "{'type':'hello','version':4," TOKEN ",'name':'A','picture':1,'x':[[[[[[[[]]]]]]]]}",
    };
    g_autoptr(Party) party = party_new(1, 1);

    for (gsize i = 0; i < G_N_ELEMENTS(lines); i++) {
        Peer *peer = party_dial(party, 2);

        peer_say(peer, "%s", lines[i]);
        party_wait(party, 300);
        assert_sent_away(peer, "malformed");
        g_assert_false(peer_has_heard(peer, "Guest 1"));
    }
    g_assert_cmpint(party_count_members(party, 0), ==, 2);
    assert_the_rest_play_on(party);
}

static void test_names_stay_text_and_news_is_ignored(void)
{
    g_autoptr(Party) party = party_new(1, 1);
    Peer *peer = party_dial(party, 2);

    peer_say(peer, "{'type':'hello','version':4," TOKEN ",'name':'%s','picture':1,'hat':{'a':[]}}",
             "<b>%n\\'\\\\ 明");
    peer_say(peer, "{'type':'wave'}");
    party_wait(party, 300);
    party_start(party);
    g_assert_false(peer->lost);
    g_assert_cmpstr(llk_member_get_name(party_member(party, 1, 2)), ==, "<b>%n\"\\ 明");
    g_assert_cmpstr(llk_racer_get_seat(party_racer(party, 1, 2))->name, ==, "<b>%n\"\\ 明");
}

static void test_line_length(void)
{
    g_autoptr(Party) party = party_new(1, 1);
    Peer *member = party_greet(party, 2);
    Peer *stranger = party_dial(party, 3);
    g_autofree char *endless = g_strnfill(LLK_MAX_GUEST_LINE + 1, ' ');

    peer_say(member, "%-*s", LLK_MAX_GUEST_LINE, "{'type':'ping'}");
    peer_write(stranger, endless, LLK_MAX_HELLO_LINE + 1);
    party_wait(party, 1000);
    g_assert_false(member->lost);
    assert_sent_away(stranger, "too-long");
    peer_write(member, endless, LLK_MAX_GUEST_LINE + 1);
    party_wait(party, 1000);
    assert_sent_away(member, "too-long");
    assert_the_rest_play_on(party);
}

static void test_message_rate(void)
{
    g_autoptr(Party) party = party_new(1, 1);
    Peer *peer = party_greet(party, 2);

    for (int i = 0; i < LLK_MESSAGE_BURST - 10; i++)
        peer_say(peer, "{'type':'ping'}");
    party_wait(party, 200);
    g_assert_false(peer->lost);
    for (int i = 0; i < LLK_MESSAGES_PER_SECOND; i++)
        peer_say(peer, "{'type':'ping'}");
    party_wait(party, 300);
    assert_sent_away(peer, "too-fast");
    assert_the_rest_play_on(party);
}

static void test_time_to_greet(void)
{
    g_autoptr(Party) party = party_new(1, 1);
    Peer *peer = party_dial(party, 2);

    for (int second = 0; second < 6; second++) {
        g_assert_false(peer->lost);
        peer_write(peer, " ", 1);
        party_wait(party, 1000);
    }
    g_assert_true(peer->lost);
}

static int count_held(Party *party)
{
    int count = 0;

    party_wait(party, 300);
    for (guint i = 0; i < party->peers->len; i++)
        count += !((Peer *)party->peers->pdata[i])->lost;
    return count;
}

static void test_connections(void)
{
    g_autoptr(Party) party = party_new(1, 0);

    for (int i = 0; i < 20; i++)
        party_dial(party, 2);
    g_assert_cmpint(count_held(party), ==, LLK_MAX_STRANGERS_PER_ADDRESS);
    for (int machine = 3; machine < 100; machine++)
        party_dial(party, machine);
    g_assert_cmpint(count_held(party), ==, LLK_MAX_STRANGERS);
    party_join(party, 1, NULL);
    party_wait(party, 300);
    assert_the_rest_play_on(party);
}

/* Each change makes a new list of members, far more often than a guest would put up with. */
static void churn(Party *party, int ms)
{
    for (int i = 0; i < ms / 10; i++) {
        llk_host_room_set_locked(party->host, i % 2 == 0);
        party_wait(party, i % 5 == 0 ? 50 : 0);
    }
}

static void test_a_guest_that_never_reads(void)
{
    g_autoptr(Party) party = party_new(1, 1);

    party_greet(party, 2);
    wire_set_deaf(party->wire, 2, TRUE);
    churn(party, 9000);
    g_assert_true(llk_member_is_connected(party_member(party, 0, 2)));
    churn(party, 9000);
    g_assert_false(llk_member_is_connected(party_member(party, 0, 2)));
    g_assert_cmpuint(wire_longest_queue(party->wire), >, LLK_BUSY_QUEUE);
    g_assert_cmpuint(wire_longest_queue(party->wire), <, LLK_BUSY_QUEUE + 1024);
    assert_the_rest_play_on(party);
}

static void test_a_name_is_no_key(void)
{
    g_autoptr(Party) party = party_new(1, 1);

    party_start(party);
    wire_set_offline(party->wire, 1, TRUE);
    party_wait(party, 8000);

    Peer *peer = party_dial(party, 2);

    peer_say(peer, "{'type':'hello','version':4," TOKEN ",'name':'Guest 1','picture':2,"
                   "'member':2,'seat':1}");
    party_wait(party, 300);
    g_assert_true(peer_has_heard(peer, "'race':1,'seat':-1"));
    g_assert_false(peer_has_heard(peer, "token"));
    say_entry(peer, "1 play 100 clock");
    wire_set_offline(party->wire, 1, FALSE);
    party_wait(party, 3000);
    assert_sent_away(peer, "foul");
    assert_the_rest_play_on(party);
}

/* PAIR stands for a legal one. The first two show that the rest fail for their own fault. */
static void test_entries(void)
{
    static const struct {
        const char *text;
        gboolean fair;
    } cases[] = {
        {"2 play 400 match PAIR", TRUE},
        {"2 play 2000 match PAIR", TRUE},
        {"1 play 400 match PAIR", FALSE},
        {"0 play 400 match PAIR", FALSE},
        {"39 play 400 match PAIR", FALSE},
        {"2 play 60000 match PAIR", FALSE},
        {"2 play 400 match 1,1 1,1", FALSE},
        {"2 play 400 match 9,9 40,40", FALSE},
        {"2 play 400 hint PAIR", FALSE},
        {"2 play 400 use mirror 0 1", FALSE},
        {"2 play 400 seek 0", FALSE},
        {"2 finish", FALSE},
        {"1 retire 0", FALSE},
        {"2 attack 900", FALSE},
        {"2 miss", FALSE},
        {"", FALSE},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Party) party = party_new(1, 1);
        Peer *peer = party_greet(party, 2);
        g_autoptr(GString) entry = g_string_new(cases[i].text);
        g_autofree char *pair = NULL;

        g_test_message("%s", cases[i].text);
        party_start(party);
        pair = legal_pair(party);
        g_string_replace(entry, "PAIR", pair, 1);
        say_entry(peer, entry->str);
        party_wait(party, 300);
        g_assert_cmpint(llk_racer_get_pairs_left(party_racer(party, 0, 2)), ==, 12 - cases[i].fair);
        if (!cases[i].fair) {
            assert_sent_away(peer, "foul");
            g_assert_cmpint(llk_racer_get_state(party_racer(party, 1, 2)), ==, LLK_RACER_RETIRED);
            assert_sent_away(party_greet(party, 2), "removed");
        }
        assert_the_rest_play_on(party);
    }
}

static void test_an_entry_before_any_race(void)
{
    g_autoptr(Party) party = party_new(1, 1);
    Peer *peer = party_greet(party, 2);

    say_entry(peer, "2 play 0 clock");
    party_wait(party, 300);
    assert_sent_away(peer, "foul");
}

static void test_a_false_start(void)
{
    g_autoptr(Party) party = party_new(1, 1);
    Peer *peer = party_greet(party, 2);
    g_autofree char *pair = NULL;

    llk_host_room_set_head_start(party->host, party_member(party, 0, 1), 10);
    party_start(party);
    pair = legal_pair(party);
    peer_say(peer, "{'type':'entry','race':1,'entry':'2 play 400 match %s'}", pair);
    party_wait(party, 300);
    assert_sent_away(peer, "foul");
}

static void test_an_endless_log(void)
{
    g_autoptr(Party) party = party_new(1, 1);
    Peer *peer = party_greet(party, 2);

    party_start(party);
    for (int i = 0; i <= LLK_MAX_SEAT_ENTRIES + 10 && !peer->lost; i++) {
        peer_say(peer, "{'type':'entry','race':1,'entry':'2 play %d clock'}", i * 25);
        party_wait(party, i % 2 * 50);
    }
    assert_sent_away(peer, "foul");
    g_assert_cmpint(llk_race_get_lane(llk_room_get_race(party->rooms[0]), 2)->n_commands, <=,
                    LLK_MAX_SEAT_ENTRIES);
    assert_the_rest_play_on(party);
}

static void test_dodging_an_attack(void)
{
    g_autoptr(Party) party = party_new(1, 1);
    Peer *peer = party_greet(party, 2);
    g_autoptr(LlkRaceSetup) board = bot_board(1, 4, 6, LLK_SLIDE_NONE, TRUE);
    g_autofree char *pair = NULL;

    for (int type = 1; type <= LLK_N_TYPES; type++)
        if (llk_position_count(&board->deal, (LlkCell)type) > 0)
            board->marks.of_type[type] = LLK_ITEM_MIRROR;
    llk_host_room_start_with(party->host, board);
    party_wait(party, LLK_COUNTDOWN_MS + 500);
    party_play(party, 1, 1);
    llk_race_driver_pick(llk_room_get_driver(party->rooms[1]), 2);
    g_assert_true(bot_use_item(party->rooms[1], &party->random));
    party_wait(party, LLK_WARNING_MS + LLK_GRACE_MS + 2000);
    g_assert_true(peer_has_heard(peer, "1 attack"));
    pair = legal_pair(party);
    peer_say(peer, "{'type':'entry','race':1,'entry':'2 play %d match %s'}",
             (int)llk_race_get_time_ms(llk_room_get_race(party->rooms[0])), pair);
    party_wait(party, 300);
    assert_sent_away(peer, "foul");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/net/bad-guests/bad-greetings", test_bad_greetings);
    g_test_add_func("/net/bad-guests/names-stay-text-and-news-is-ignored",
                    test_names_stay_text_and_news_is_ignored);
    g_test_add_func("/net/bad-guests/line-length", test_line_length);
    g_test_add_func("/net/bad-guests/message-rate", test_message_rate);
    g_test_add_func("/net/bad-guests/time-to-greet", test_time_to_greet);
    g_test_add_func("/net/bad-guests/connections", test_connections);
    g_test_add_func("/net/bad-guests/a-guest-that-never-reads", test_a_guest_that_never_reads);
    g_test_add_func("/net/bad-guests/a-name-is-no-key", test_a_name_is_no_key);
    g_test_add_func("/net/bad-guests/entries", test_entries);
    g_test_add_func("/net/bad-guests/an-entry-before-any-race", test_an_entry_before_any_race);
    g_test_add_func("/net/bad-guests/a-false-start", test_a_false_start);
    g_test_add_func("/net/bad-guests/an-endless-log", test_an_endless_log);
    g_test_add_func("/net/bad-guests/dodging-an-attack", test_dodging_an_attack);
    return g_test_run();
}
