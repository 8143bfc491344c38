/* Usage: bench-room HEADLESS [--all-read]
 *
 * Forty guests on loopback for ten seconds, at five moves a second each. One of them only pings and
 * never reads, unless all are to. The host is a process of its own. The guests share this one, so
 * a move's latency includes waiting for all the others to replay it. */
#include <stdio.h>
#include <sys/socket.h>

#include "bot.h"
#include "net/guest-room.h"
#include "net/sockets.h"

#define SECONDS 10
#define MOVE_MS 200
#define MAX_COMMANDS 256

typedef struct {
    LlkRoom *room;
    LlkRandom random;
} Guest;

static LlkNetwork networks[LLK_MAX_PLAYERS];
static Guest guests[LLK_MAX_PLAYERS];
static gint64 played_us[LLK_MAX_SEATS][MAX_COMMANDS];
static GArray *latencies_us;
static int moves;

static void on_entry(LlkRace *race, const LlkEntry *entry, Guest *guest)
{
    const int index = llk_race_get_lane(race, entry->seat)->n_commands;
    const gint64 now_us = g_get_monotonic_time();

    if (entry->kind != LLK_ENTRY_COMMAND || entry->command.kind != LLK_COMMAND_MATCH ||
        index >= MAX_COMMANDS)
        return;
    if (entry->seat == llk_room_get_own_seat(guest->room)) {
        played_us[entry->seat][index] = now_us;
        moves++;
    } else {
        g_array_append_vals(latencies_us, &(gint64){now_us - played_us[entry->seat][index]}, 1);
    }
}

static gboolean play(gpointer data)
{
    Guest *guest = data;

    bot_match(guest->room, &guest->random);
    return G_SOURCE_CONTINUE;
}

static void run_for(int ms)
{
    const gint64 end_us = g_get_monotonic_time() + (gint64)ms * 1000;
    g_autoptr(GSource) alarm = g_timeout_source_new((guint)ms);

    g_source_set_ready_time(alarm, end_us);
    g_source_set_dummy_callback(alarm);
    g_source_attach(alarm, NULL);
    while (g_get_monotonic_time() < end_us)
        g_main_context_iteration(NULL, TRUE);
    g_source_destroy(alarm);
}

static void send_text(GSocket *socket, const char *text)
{
    g_socket_send(socket, text, strlen(text), NULL, NULL);
}

static gboolean ping(gpointer socket)
{
    send_text(socket, "{\"type\":\"ping\"}\n");
    return G_SOURCE_CONTINUE;
}

static GSocket *join_without_reading(const char *text)
{
    GSocket *socket = llk_socket_new(G_SOCKET_TYPE_STREAM, NULL);
    LlkAddress address;
    g_autoptr(GSocketAddress) host = NULL;

    g_assert_true(llk_address_parse(text, &address, NULL) && llk_ip_is_loopback(address.ip));
    host = llk_address_to_socket(address);
    g_socket_set_blocking(socket, TRUE);
    g_socket_set_option(socket, SOL_SOCKET, SO_RCVBUF, 1, NULL);
    g_assert_true(g_socket_connect(socket, host, NULL, NULL));
    send_text(socket, "{\"type\":\"hello\",\"version\":4,\"name\":\"Deaf\",\"picture\":1,"
                      "\"token\":\"00112233445566778899aabbccddeeff\"}\n");
    g_timeout_add_seconds(1, ping, socket);
    return socket;
}

static double resident_mb(GSubprocess *process)
{
    g_autofree char *path =
        g_strdup_printf("/proc/%s/status", g_subprocess_get_identifier(process));
    g_autofree char *status = NULL;

    g_assert_true(g_file_get_contents(path, &status, NULL, NULL));
    return g_ascii_strtod(strstr(status, "VmRSS:") + strlen("VmRSS:"), NULL) / 1024;
}

static int compare(gconstpointer a, gconstpointer b)
{
    return (*(const gint64 *)a > *(const gint64 *)b) - (*(const gint64 *)a < *(const gint64 *)b);
}

static double percentile_ms(guint percent)
{
    const guint index = (latencies_us->len - 1) * percent / 100;

    return (double)g_array_index(latencies_us, gint64, index) / 1000;
}

static void join_all(const char *address, int count)
{
    const LlkSeat player = bot_player("Guest");

    for (int i = 0; i < count; i++) {
        networks[i] = bot_network_from(i + 1);
        guests[i] = (Guest){
            LLK_ROOM(llk_guest_room_new(&networks[i], address, &player, NULL, NULL)), {(guint64)i}};
        run_for(10);
    }
    for (int i = 0; i < count; i++) {
        while (llk_room_get_race(guests[i].room) == NULL ||
               llk_race_get_time_ms(llk_room_get_race(guests[i].room)) < 0) {
            g_assert_cmpint(llk_room_get_closure(guests[i].room), ==, LLK_CLOSURE_NONE);
            run_for(10);
        }
        g_signal_connect(llk_room_get_race(guests[i].room), "entry", G_CALLBACK(on_entry),
                         &guests[i]);
    }
}

int main(int argc, char **argv)
{
    g_assert_cmpint(argc, >=, 2);
    g_setenv("LIANLIANKAN_INTERFACE", "lo", TRUE);

    const int count = LLK_MAX_PLAYERS - (argc == 2);
    g_autoptr(GSubprocess) host = g_subprocess_new(
        G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, argv[1], "host", "--sit-out", "--port=0",
        "--players=41", "--rows=10", "--columns=18", "--seconds=60", NULL);
    g_autoptr(GDataInputStream) output =
        g_data_input_stream_new(g_subprocess_get_stdout_pipe(host));
    g_autofree char *line = g_data_input_stream_read_line(output, NULL, NULL, NULL);
    const char *address = line + strlen("address ");
    G_GNUC_UNUSED g_autoptr(GSocket) deaf = argc == 2 ? join_without_reading(address) : NULL;

    latencies_us = g_array_new(FALSE, FALSE, sizeof(gint64));
    join_all(address, count);
    for (int i = 0; i < count; i++) {
        g_timeout_add(MOVE_MS, play, &guests[i]);
        run_for(MOVE_MS / count);
    }
    printf("host's memory, MB, each 2 s: %.1f", resident_mb(host));
    for (int second = 0; second < SECONDS; second += 2) {
        run_for(2000);
        printf(" %.1f", resident_mb(host));
    }
    g_array_sort(latencies_us, compare);
    printf("\n%d guests made %d moves, heard %u times\n"
           "latency, ms: median %.1f, 99th percentile %.1f, worst %.1f\n",
           count, moves, latencies_us->len, percentile_ms(50), percentile_ms(99),
           percentile_ms(100));
    g_subprocess_force_exit(host);
    return 0;
}
