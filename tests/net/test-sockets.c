/* Real sockets, on loopback alone. Each test has a port of its own in place of 21105. */
#include "bot.h"
#include "net/error.h"
#include "net/guest-room.h"
#include "net/host-room.h"
#include "net/room-finder.h"
#include "net/sockets.h"

/* Meson's time limit ends one that never comes true. */
#define wait_until(condition)                                                                      \
    while (!(condition))                                                                           \
    g_main_context_iteration(NULL, TRUE)

static const LlkRaceOptions options = {.strength = LLK_STRENGTH_QUICK};

static GSocket *bind_udp(guint32 ip, guint16 port)
{
    GSocket *socket = llk_socket_new(G_SOCKET_TYPE_DATAGRAM, NULL);

    g_assert_true(llk_socket_bind(socket, (LlkAddress){ip, port}, FALSE, NULL));
    return socket;
}

/* The socket keeps every other program off the port at 127.0.0.1, so rooms answer at the
 * addresses after it. */
static GSocket *reserve_network(LlkNetwork *network)
{
    GSocket *socket = bind_udp(LLK_LOOPBACK, 0);

    *network = llk_system_network;
    network->port = llk_socket_get_address(socket).port;
    return socket;
}

static LlkRoom *host(const LlkNetwork *network, const char *name)
{
    const LlkSeat player = bot_player(name);

    return LLK_ROOM(llk_host_room_new(network, &player, &options, NULL, 1, NULL));
}

static LlkRoom *join(const LlkNetwork *network, const char *address, GError **error)
{
    const LlkSeat player = bot_player("Guest");

    return (LlkRoom *)llk_guest_room_new(network, address, &player, NULL, error);
}

static guint count(gpointer model)
{
    return g_list_model_get_n_items(model);
}

static LlkFoundRoom *found(LlkRoomFinder *finder, const char *name)
{
    for (guint i = 0; i < count(finder); i++) {
        LlkFoundRoom *room = g_list_model_get_item(G_LIST_MODEL(finder), i);
        const gboolean matches = g_str_equal(llk_found_room_get_name(room), name);

        g_object_unref(room);
        if (matches)
            return room;
    }
    return NULL;
}

static int obstacle(LlkRoomFinder *finder, const char *name)
{
    return found(finder, name) != NULL ? (int)llk_found_room_get_obstacle(found(finder, name)) : -1;
}

/* With nothing to wait for, the main loop sleeps for ever. */
static void assert_asleep(void)
{
    int priority;
    int timeout;
    GPollFD fds[8];

    while (g_main_context_iteration(NULL, FALSE))
        continue;
    g_assert_true(g_main_context_acquire(NULL));
    g_main_context_prepare(NULL, &priority);
    g_main_context_query(g_main_context_default(), priority, &timeout, fds, G_N_ELEMENTS(fds));
    g_main_context_release(NULL);
    g_assert_cmpint(timeout, ==, -1);
}

static gboolean is_over(LlkRoom *room)
{
    return llk_room_get_race(room) != NULL && llk_room_get_state(room) == LLK_ROOM_WAITING;
}

static void test_a_race_from_finding_to_leaving(void)
{
    LlkNetwork network;
    G_GNUC_UNUSED g_autoptr(GSocket) reserved = reserve_network(&network);
    const int sockets = bot_count_sockets();
    g_autoptr(LlkRoomFinder) finder = llk_room_finder_new(&network);
    g_autoptr(LlkRaceSetup) board = bot_board(1, 2, 4, LLK_SLIDE_NONE, TRUE);
    LlkRandom random = {1};
    LlkRoom *rooms[3];

    g_assert_cmpint(bot_count_sockets(), ==, sockets);
    rooms[0] = host(&network, "Mei");
    llk_room_finder_start(finder);
    wait_until(found(finder, "Mei") != NULL);
    g_assert_cmpstr(llk_found_room_get_address(found(finder, "Mei")), ==,
                    llk_room_get_addresses(rooms[0])[0]);
    for (int i = 1; i < 3; i++)
        rooms[i] = join(&network, llk_room_get_addresses(rooms[0])[0], NULL);
    llk_room_finder_stop(finder);
    wait_until(count(llk_room_get_members(rooms[0])) == 3);
    llk_host_room_start_with(LLK_HOST_ROOM(rooms[0]), board);
    while (!is_over(rooms[0]) || !is_over(rooms[1]) || !is_over(rooms[2])) {
        g_main_context_iteration(NULL, TRUE);
        for (int i = 0; i < 3; i++)
            while (bot_match(rooms[i], &random))
                continue;
    }
    for (int seat = 0; seat < 3; seat++) {
        LlkRacer *racer = llk_race_get_racer(llk_room_get_race(rooms[0]), seat);

        g_assert_cmpint(llk_racer_get_state(racer), ==, LLK_RACER_FINISHED);
        for (int i = 1; i < 3; i++)
            g_assert_cmpint(
                llk_racer_get_place(racer), ==,
                llk_racer_get_place(llk_race_get_racer(llk_room_get_race(rooms[i]), seat)));
    }

    llk_host_room_start_with(LLK_HOST_ROOM(rooms[0]), board);
    wait_until(llk_room_get_state(rooms[1]) == LLK_ROOM_RACING);
    llk_room_leave(rooms[1]);
    llk_room_leave(rooms[0]);
    wait_until(llk_room_get_state(rooms[2]) == LLK_ROOM_CLOSED);
    g_assert_cmpint(llk_room_get_closure(rooms[2]), ==, LLK_CLOSURE_HOST_LEFT);
    llk_room_leave(rooms[2]);
    g_assert_cmpint(bot_count_sockets(), ==, sockets);
    assert_asleep();
    for (int i = 0; i < 3; i++)
        g_object_unref(rooms[i]);
}

static void test_two_rooms_on_one_machine(void)
{
    LlkNetwork network;
    G_GNUC_UNUSED g_autoptr(GSocket) reserved = reserve_network(&network);
    g_autoptr(LlkRoom) first = host(&network, "First");
    g_autoptr(LlkRoom) second = host(&network, "Second");
    g_autoptr(LlkRoomFinder) finder = llk_room_finder_new(&network);

    g_assert_cmpstr(llk_room_get_addresses(first)[0], !=, llk_room_get_addresses(second)[0]);
    llk_room_finder_start(finder);
    llk_host_room_set_locked(LLK_HOST_ROOM(second), TRUE);
    wait_until(llk_room_finder_has_searched(finder) &&
               obstacle(finder, "First") == LLK_OBSTACLE_NONE &&
               obstacle(finder, "Second") == LLK_OBSTACLE_LOCKED);
    g_assert_cmpuint(count(finder), ==, 2);
    g_assert_null(llk_room_finder_get_problem(finder));
    llk_room_leave(first);
    wait_until(count(finder) == 1 && found(finder, "Second") != NULL);
}

static gboolean answer_for_many(GSocket *socket, GIOCondition condition, gpointer data)
{
    g_autoptr(GSocketAddress) sender = NULL;
    char query[LLK_QUERY_SIZE];

    g_socket_receive_from(socket, &sender, query, sizeof query, NULL, NULL);
    g_socket_send_to(socket, sender, "{", 1, NULL, NULL);
    for (int i = 0; i < LLK_MAX_FOUND_ROOMS + 8; i++) {
        LlkBeacon beacon = {.version = LLK_PROTOCOL_VERSION + 1, .port = 1, .name = "Future"};
        g_autofree char *answer = NULL;

        g_snprintf(beacon.id, sizeof beacon.id, "%016x", i);
        answer = llk_beacon_format(&beacon);
        g_socket_send_to(socket, sender, answer, strlen(answer), NULL, NULL);
    }
    return G_SOURCE_CONTINUE;
}

static void test_many_rooms_of_another_version(void)
{
    LlkNetwork network;
    g_autoptr(GSocket) reserved = reserve_network(&network);
    g_autoptr(LlkRoomFinder) finder = llk_room_finder_new(&network);
    GSource *watch = llk_socket_watch(reserved, G_IO_IN, answer_for_many, NULL);

    llk_room_finder_start(finder);
    wait_until(count(finder) >= LLK_MAX_FOUND_ROOMS && !g_main_context_pending(NULL));
    g_assert_cmpuint(count(finder), ==, LLK_MAX_FOUND_ROOMS);
    g_assert_cmpint(obstacle(finder, "Future"), ==, LLK_OBSTACLE_NEWER);
    g_assert_nonnull(strstr(llk_found_room_get_reason(found(finder, "Future")), "newer"));
    llk_clear_watch(&watch);
}

static void test_a_short_query_gets_no_answer(void)
{
    LlkNetwork network;
    g_autoptr(GSocket) reserved = reserve_network(&network);
    G_GNUC_UNUSED g_autoptr(LlkRoom) room = host(&network, "Mei");
    g_autoptr(GSocket) terse = bind_udp(LLK_LOOPBACK, 0);
    g_autoptr(GSocketAddress) address =
        llk_address_to_socket((LlkAddress){LLK_LOOPBACK + 1, network.port});
    g_autofree char *query = llk_beacon_format_query();

    g_socket_send_to(terse, address, query, LLK_QUERY_SIZE - 1, NULL, NULL);
    g_socket_send_to(reserved, address, query, LLK_QUERY_SIZE, NULL, NULL);
    wait_until(g_socket_get_available_bytes(reserved) > 0);
    g_assert_cmpint(g_socket_get_available_bytes(reserved), <=, LLK_QUERY_SIZE);
    g_assert_cmpint(g_socket_get_available_bytes(terse), ==, 0);
}

static void test_nothing_listens(void)
{
    g_autoptr(GSocket) closed = llk_socket_new(G_SOCKET_TYPE_STREAM, NULL);
    g_autofree char *address = NULL;
    g_autoptr(LlkRoom) room = NULL;

    g_assert_true(llk_socket_bind(closed, (LlkAddress){LLK_LOOPBACK, 0}, FALSE, NULL));
    address = g_strdup_printf("localhost:%d", llk_socket_get_address(closed).port);
    room = join(&llk_system_network, address, NULL);
    wait_until(llk_room_get_state(room) == LLK_ROOM_CLOSED);
    g_assert_cmpint(llk_room_get_closure(room), ==, LLK_CLOSURE_NO_ROOM);
    assert_asleep();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_setenv("LIANLIANKAN_INTERFACE", "lo", TRUE);
    g_test_add_func("/net/sockets/a-race-from-finding-to-leaving",
                    test_a_race_from_finding_to_leaving);
    g_test_add_func("/net/sockets/two-rooms-on-one-machine", test_two_rooms_on_one_machine);
    g_test_add_func("/net/sockets/many-rooms-of-another-version",
                    test_many_rooms_of_another_version);
    g_test_add_func("/net/sockets/a-short-query-gets-no-answer", test_a_short_query_gets_no_answer);
    g_test_add_func("/net/sockets/nothing-listens", test_nothing_listens);
    return g_test_run();
}
