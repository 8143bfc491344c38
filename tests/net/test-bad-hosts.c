/* A guest's limits, and what a host must not get away with. */
#include "party.h"

#define WELCOME "{'type':'welcome','version':4,'room':'0123456789abcdef','member':2}"
#define MEMBER(id, more)                                                                           \
    "{'id':" #id ",'name':'A','picture':1,'head-start':0,'wins':0,'seat':-1" more "}"
#define HOST MEMBER(1, ",'host':true")
#define ROOM(members) "{'type':'room','strength':'quick','members':[" members "]}"

static Peer *meet(Party *party)
{
    Peer *host = party_listen(party);

    party_join(party, 1, NULL);
    party_wait(party, 200);
    g_assert_true(peer_has_heard(host, "hello"));
    return host;
}

static Peer *admit(Party *party)
{
    Peer *host = meet(party);

    peer_say(host, WELCOME);
    peer_say(host, ROOM(HOST "," MEMBER(2, "")));
    party_wait(party, 200);
    g_assert_cmpint(llk_room_get_state(party->rooms[1]), ==, LLK_ROOM_WAITING);
    return host;
}

/* Seats 0 and 1 are people's, and 2 is a computer's. */
static void say_race(Peer *host, int number, int seat)
{
    g_autoptr(LlkRaceSetup) setup = bot_board(1, 4, 6, LLK_SLIDE_NONE, FALSE);
    const LlkSeat person = bot_player("A");
    g_autofree char *text = NULL;

    llk_race_setup_add_seat(setup, &person);
    llk_race_setup_add_seat(setup, &person);
    llk_race_setup_add_rivals(setup, 1, LLK_STRENGTH_QUICK, 100);
    text = llk_race_setup_format(setup);
    peer_say(host, "{'type':'race','race':%d,'seat':%d,'setup':'%s','words':[['cat','猫']]}",
             number, seat, text);
}

static Peer *start(Party *party)
{
    Peer *host = admit(party);

    say_race(host, 1, 1);
    peer_say(host, "{'type':'live','time':0}");
    party_wait(party, 500);
    g_assert_cmpint(llk_room_get_state(party->rooms[1]), ==, LLK_ROOM_RACING);
    return host;
}

static void assert_dropped(Party *party, Peer *host, LlkClosure closure)
{
    party_wait(party, 2000);
    g_assert_cmpint(llk_room_get_closure(party->rooms[1]), ==, closure);
    g_assert_nonnull(llk_room_get_reason(party->rooms[1]));
    g_assert_true(host->lost);
}

static void test_first_answers(void)
{
    static const struct {
        const char *line;
        LlkClosure closure;
    } cases[] = {
        {"HTTP/1.1 400 Bad Request", LLK_CLOSURE_NO_ROOM},
        {ROOM(HOST), LLK_CLOSURE_NO_ROOM},
        {"{'type':'welcome','version':4,'room':'a b','member':2}", LLK_CLOSURE_NO_ROOM},
        {"{'type':'bye','reason':'version','version':5}", LLK_CLOSURE_NEWER},
        {"{'type':'bye','reason':'version','version':2}", LLK_CLOSURE_OLDER},
        {"{'type':'bye','reason':'<b>Send money</b>'}", LLK_CLOSURE_EXPELLED},
    };

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(Party) party = party_new_empty(1);
        Peer *host = meet(party);

        peer_say(host, "%s", cases[i].line);
        assert_dropped(party, host, cases[i].closure);
    }
}

static void test_a_welcome_and_nothing_more(void)
{
    g_autoptr(Party) party = party_new_empty(1);
    Peer *host = meet(party);

    peer_say(host, WELCOME);
    party_wait(party, 10000);
    assert_dropped(party, host, LLK_CLOSURE_NO_ANSWER);
}

static void test_in_the_room(void)
{
    static const char *const lines[] = {
        WELCOME,
        ROOM(""),
        ROOM(HOST),
        ROOM("7"),
        ROOM(MEMBER(1, "") "," MEMBER(2, "")),
        ROOM(HOST "," MEMBER(2, "") "," MEMBER(2, "")),
        ROOM(HOST "," MEMBER(2, ",'picture':0")),
        ROOM(HOST "," MEMBER(2, ",'seat':40")),
        ROOM(HOST "," MEMBER(2, ",'name':'1234567890123456789012345'")),
        ROOM(HOST "," MEMBER(2, ",'x':[[[[[[]]]]]]")),
        ROOM(HOST "," MEMBER(2, "") "],'board':{'rows':41},'x':["),
        "{'type':'entry','entry':'0 finish'}",
        "{'type':'live','time':0}",
        "{'type':'race','race':1,'seat':0,'setup':'nonsense'}",
    };

    for (gsize i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autoptr(Party) party = party_new_empty(1);
        Peer *host = admit(party);

        g_test_message("%s", lines[i]);
        peer_say(host, "%s", lines[i]);
        assert_dropped(party, host, LLK_CLOSURE_BAD_HOST);
    }
}

static void test_too_many_members(void)
{
    g_autoptr(Party) party = party_new_empty(1);
    Peer *host = admit(party);
    g_autoptr(GString) members = g_string_new(HOST);

    for (int id = 2; id <= LLK_MAX_MEMBERS + 1; id++)
        g_string_append_printf(members, "," MEMBER(0, ",'id':%d"), id);
    peer_say(host, ROOM("%s"), members->str);
    assert_dropped(party, host, LLK_CLOSURE_BAD_HOST);
}

static void test_a_seat_that_is_none(void)
{
    for (int seat = 2; seat <= 3; seat++) {
        g_autoptr(Party) party = party_new_empty(1);
        Peer *host = admit(party);

        say_race(host, 1, seat);
        assert_dropped(party, host, LLK_CLOSURE_BAD_HOST);
    }
}

static void test_entries(void)
{
    static const char *const entries[] = {
        "0 finish",     "0 play 100 match 1,1 1,1", "0 play 100 use mirror 0 1",
        "0 attack 100", "1 play 100 clock",         "3 retire 0",
        "nonsense",
    };

    for (gsize i = 0; i < G_N_ELEMENTS(entries); i++) {
        g_autoptr(Party) party = party_new_empty(1);
        Peer *host = start(party);

        g_test_message("%s", entries[i]);
        peer_say(host, "{'type':'entry','entry':'%s'}", entries[i]);
        assert_dropped(party, host, LLK_CLOSURE_BAD_HOST);
        party_finish(party, 1);
        g_assert_cmpint(llk_racer_get_finish_ms(party_racer(party, 1, 1)), >, 0);
        g_assert_false(llk_race_knows_places(llk_room_get_race(party->rooms[1])));
    }
}

static void test_the_same_race_again(void)
{
    g_autoptr(Party) party = party_new_empty(1);
    Peer *host = start(party);

    say_race(host, 1, 1);
    assert_dropped(party, host, LLK_CLOSURE_BAD_HOST);
}

static void test_line_length(void)
{
    g_autoptr(Party) party = party_new_empty(1);
    Peer *host = admit(party);
    g_autofree char *endless = g_strnfill(LLK_MAX_HOST_LINE + 1, ' ');

    peer_say(host, "%-*s", LLK_MAX_HOST_LINE, "{'type':'news'}");
    party_wait(party, 3000);
    g_assert_false(host->lost);
    peer_write(host, endless, LLK_MAX_HOST_LINE + 1);
    assert_dropped(party, host, LLK_CLOSURE_BAD_HOST);
}

static void test_message_rate(void)
{
    g_autoptr(Party) party = party_new_empty(1);
    Peer *host = admit(party);

    for (int i = 0; i < LLK_MESSAGE_BURST + LLK_MESSAGES_PER_SECOND; i++)
        peer_say(host, "{'type':'ping'}");
    assert_dropped(party, host, LLK_CLOSURE_BAD_HOST);
}

static void test_an_endless_log(void)
{
    g_autoptr(Party) party = party_new_empty(1);
    Peer *host = start(party);

    for (int i = 0; i <= LLK_MAX_SEAT_ENTRIES; i++)
        peer_say(host, "{'type':'entry','entry':'0 play %d clock'}", i * 25);
    assert_dropped(party, host, LLK_CLOSURE_BAD_HOST);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/net/bad-hosts/first-answers", test_first_answers);
    g_test_add_func("/net/bad-hosts/a-welcome-and-nothing-more", test_a_welcome_and_nothing_more);
    g_test_add_func("/net/bad-hosts/in-the-room", test_in_the_room);
    g_test_add_func("/net/bad-hosts/too-many-members", test_too_many_members);
    g_test_add_func("/net/bad-hosts/a-seat-that-is-none", test_a_seat_that_is_none);
    g_test_add_func("/net/bad-hosts/entries", test_entries);
    g_test_add_func("/net/bad-hosts/the-same-race-again", test_the_same_race_again);
    g_test_add_func("/net/bad-hosts/line-length", test_line_length);
    g_test_add_func("/net/bad-hosts/message-rate", test_message_rate);
    g_test_add_func("/net/bad-hosts/an-endless-log", test_an_endless_log);
    return g_test_run();
}
