/* Recorded exchanges, which are a promise: each is played to a real host and to a real guest.
 *
 *   > a line from the guest      ! start     the host starts on a small board
 *   < a line from the host       ! wait MS
 *                                ! break     the connection does
 *                                ! words     the host chooses a word list
 *                                ! rename    the host renames the guest
 *                                ! remove    the host removes the guest
 *                                ! let back  and lets it back in
 *
 * Pings and times are left out. `test-net-exchanges --record FILE` prints a new one with the host's
 * lines. */
#include "party.h"

#define ROOM_ID "0123456789abcdef"
#define TOKEN "00112233445566778899aabbccddeeff"
#define MOMENT_MS 150

static GStrv read_lines(const char *path)
{
    g_autofree char *text = NULL;

    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    return g_strsplit(g_strchomp(text), "\n", -1);
}

static void write_line(Peer *peer, const char *line)
{
    peer_write(peer, line, strlen(line));
    peer_write(peer, "\n", 1);
    peer->pings = TRUE;
}

static char *replace(const char *text, const char *old, const char *new)
{
    GString *result = g_string_new(text);

    g_string_replace(result, old, new, 0);
    return g_string_free(result, FALSE);
}

static int read_wait(const char *line)
{
    return g_str_has_prefix(line, "! wait ") ? (int)g_ascii_strtoll(line + 7, NULL, 10) : 0;
}

static void choose_words(Party *party, LlkRaceSetup *board)
{
    LlkRaceOptions options = *llk_room_get_options(party->rooms[0]);

    g_strlcpy(options.thing.id, "first-words", sizeof options.thing.id);
    llk_host_room_set_options(party->host, &options);
    g_assert_true(llk_race_setup_set_words(board, "cat\t猫\nhot dog\t热狗\n熊猫\tpanda\t1\n"));
}

/* The exchange as today's host makes it. */
static char *record(const char *path)
{
    g_auto(GStrv) lines = read_lines(path);
    g_autoptr(Party) party = party_new(1, 0);
    g_autoptr(GString) result = g_string_new(NULL);
    g_autoptr(LlkRaceSetup) board = bot_row();
    Peer *guest = party_dial(party, 1);
    LlkBeacon room;

    wire_describe(party->wire, &room);
    for (char **line = lines; *line != NULL; line++) {
        g_autofree char *actual = replace(*line, ROOM_ID, room.id);

        if (**line == '<')
            continue;
        g_string_append_printf(result, "%s\n", *line);
        if (**line == '>') {
            write_line(guest, actual + 2);
        } else if (g_str_equal(*line, "! start")) {
            llk_host_room_start_with(party->host, board);
        } else if (g_str_equal(*line, "! words")) {
            choose_words(party, board);
        } else if (g_str_equal(*line, "! rename")) {
            llk_host_room_rename(party->host, party_member(party, 0, 1), "Ana");
        } else if (g_str_equal(*line, "! remove")) {
            llk_host_room_remove(party->host, party_member(party, 0, 1));
        } else if (g_str_equal(*line, "! let back")) {
            g_assert_true(llk_host_room_let_back(party->host, 2));
        } else if (g_str_equal(*line, "! break")) {
            wire_break(party->wire, 1);
            party_wait(party, MOMENT_MS);
            guest = party_dial(party, 1);
        }
        party_wait(party, MOMENT_MS + read_wait(*line));
        for (char *heard; (heard = peer_take_line(guest)) != NULL; g_free(heard))
            g_string_append_printf(result, "< %s\n", heard);
    }
    return replace(result->str, room.id, ROOM_ID);
}

static void test_host(gconstpointer name)
{
    const char *path = g_test_get_filename(G_TEST_DIST, "net", "fixtures", name, NULL);
    g_autofree char *recorded = record(path);
    g_autofree char *promised = NULL;

    g_assert_true(g_file_get_contents(path, &promised, NULL, NULL));
    g_assert_cmpstr(recorded, ==, promised);
}

/* Has the guest's player do what makes it send that line, and checks that it does. */
static void expect_line(Party *party, Peer *host, const char *line)
{
    g_autoptr(JsonObject) message = llk_message_parse(line, strlen(line));
    g_auto(LlkEntry) entry = {0};

    if (llk_message_is(message, "entry")) {
        g_assert_true(llk_entry_parse(json_object_get_string_member(message, "entry"), &entry));
        g_assert_true(llk_race_append(llk_room_get_race(party->rooms[1]), &entry));
    } else if (llk_message_is(message, "bye")) {
        llk_room_leave(party->rooms[1]);
    }
    party_wait(party, MOMENT_MS);

    g_autofree char *sent = peer_take_line(host);
    g_autoptr(GRegex) token = g_regex_new("[0-9a-f]{32}", 0, 0, NULL);
    g_autofree char *plain = g_regex_replace_literal(token, sent, -1, 0, TOKEN, 0, NULL);

    g_assert_cmpstr(plain, ==, line);
}

static void test_guest(gconstpointer name)
{
    g_auto(GStrv) lines =
        read_lines(g_test_get_filename(G_TEST_DIST, "net", "fixtures", name, NULL));
    g_autoptr(Party) party = party_new_empty(1);
    Peer *host = party_listen(party);

    party_join(party, 1, NULL);
    for (char **line = lines; *line != NULL; line++) {
        if (**line == '>') {
            expect_line(party, host, *line + 2);
        } else if (**line == '<') {
            write_line(host, *line + 2);
            party_wait(party, 100);
        } else if (g_str_equal(*line, "! break")) {
            wire_break(party->wire, 1);
            party_wait(party, 2 * LLK_TICK_MS);
        } else {
            party_wait(party, read_wait(*line));
            g_assert_true(read_wait(*line) == 0 ||
                          peer_has_heard(host, "{'type':'time','race':1,'time':"));
        }
    }
    g_assert_cmpint(llk_room_get_closure(party->rooms[1]), ==, LLK_CLOSURE_LEFT);
    g_assert_cmpint(llk_member_get_wins(llk_room_get_own_member(party->rooms[1])), ==, 1);
    g_assert_cmpint(llk_racer_get_state(party_racer(party, 1, 1)), ==, LLK_RACER_FINISHED);
}

static void test_discovery(void)
{
    g_auto(GStrv) lines =
        read_lines(g_test_get_filename(G_TEST_DIST, "net", "fixtures", "discovery.txt", NULL));
    g_autoptr(Party) party = party_new(1, 1);
    g_autofree char *query = llk_beacon_format_query();
    g_autofree char *answer = NULL;
    LlkBeacon beacon;

    wire_describe(party->wire, &beacon);
    g_strlcpy(beacon.id, ROOM_ID, sizeof beacon.id);
    answer = llk_beacon_format(&beacon);
    g_assert_cmpstr(g_strchomp(query), ==, lines[0] + 2);
    g_assert_cmpstr(g_strchomp(answer), ==, lines[1] + 2);
    g_assert_true(llk_beacon_parse(lines[1] + 2, strlen(lines[1] + 2), &beacon));
    g_assert_cmpint(beacon.players, ==, 2);
}

int main(int argc, char **argv)
{
    if (argc == 3 && g_str_equal(argv[1], "--record")) {
        g_autofree char *recorded = record(argv[2]);

        g_print("%s", recorded);
        return 0;
    }
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/net/exchanges/host/race", "race.txt", test_host);
    g_test_add_data_func("/net/exchanges/host/rejoin", "rejoin.txt", test_host);
    g_test_add_data_func("/net/exchanges/host/refusals", "refusals.txt", test_host);
    g_test_add_data_func("/net/exchanges/host/order", "order.txt", test_host);
    g_test_add_data_func("/net/exchanges/host/words", "words.txt", test_host);
    g_test_add_data_func("/net/exchanges/guest/words", "words.txt", test_guest);
    g_test_add_data_func("/net/exchanges/guest/race", "race.txt", test_guest);
    g_test_add_data_func("/net/exchanges/guest/rejoin", "rejoin.txt", test_guest);
    g_test_add_func("/net/exchanges/discovery", test_discovery);
    return g_test_run();
}
