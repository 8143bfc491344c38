/* The page's server, on real loopback sockets. Its clock and its ticks are turned by hand. */
#include <glib/gstdio.h>
#include <malloc.h>
#include <netinet/in.h>
#include <netinet/tcp.h>

#include "bot.h"
#include "net/channel.h"
#include "net/host-room.h"
#include "net/protocol.h"
#include "net/secret.h"
#include "net/sockets.h"
#include "small-site.h"

#define HOST "Host: 127.0.0.1:21106\r\n"
#define ORIGIN "Origin: http://127.0.0.1:21106\r\n"
#define GET(path, headers) "GET " path " HTTP/1.1\r\n" HOST headers "\r\n"
#define POST(path) "POST " path " HTTP/1.1\r\n" HOST ORIGIN

/* Meson's time limit ends one that never comes true. */
#define wait_until(condition)                                                                      \
    while (!(condition))                                                                           \
    g_main_context_iteration(NULL, FALSE)

/* What stands in for a room, at the far end of a browser's link. */
typedef struct {
    LlkLink *link; /* NULL once lost */
    GString *heard;
} Seat;

typedef struct {
    LlkNetwork network;
    LlkClock clock;
    gint64 now_ms;
    LlkListener *listener;
    GPtrArray *seats;
    GPtrArray *clients;
    guint16 port;
    int sockets_before;
} Fixture;

typedef struct {
    GSocket *socket;
    GString *input;
    char *head; /* of the latest reply */
    GString *body;
    gboolean ended;
} Client;

static void on_received(gpointer seat, const char *data, gsize length)
{
    g_string_append_len(((Seat *)seat)->heard, data, (gssize)length);
}

static void on_drained(gpointer seat)
{
}

static void hang_up(Seat *seat)
{
    if (seat->link != NULL)
        seat->link->close(seat->link);
    seat->link = NULL;
}

static void on_lost(gpointer seat, LlkFault fault)
{
    hang_up(seat);
}

static void on_arrived(gpointer owner, LlkLink *link)
{
    static const LlkLinkHandlers handlers = {on_received, on_drained, on_lost};
    Seat *seat = g_new(Seat, 1);

    *seat = (Seat){link, g_string_new(NULL)};
    link->handlers = &handlers;
    link->owner = seat;
    g_ptr_array_add(((Fixture *)owner)->seats, seat);
}

static void free_seat(gpointer data)
{
    Seat *seat = data;

    hang_up(seat);
    g_string_free(seat->heard, TRUE);
    g_free(seat);
}

static void free_client(gpointer data)
{
    Client *client = data;

    llk_clear_socket(&client->socket);
    g_string_free(client->input, TRUE);
    g_string_free(client->body, TRUE);
    g_free(client->head);
    g_free(client);
}

static gint64 read_clock(gpointer fixture)
{
    return ((Fixture *)fixture)->now_ms;
}

static void describe(gpointer owner, LlkBeacon *beacon)
{
    g_assert_not_reached();
}

static void set_up(Fixture *f, gconstpointer data)
{
    static const LlkListenerHandlers handlers = {on_arrived, describe};

    f->sockets_before = bot_count_sockets();
    f->clock = llk_unsleeping_clock;
    f->clock.monotonic_ms = read_clock;
    f->clock.data = f;
    f->network = llk_system_network;
    f->network.clock = &f->clock;
    f->network.site = small_site;
    f->network.port = 0;
    f->seats = g_ptr_array_new_with_free_func(free_seat);
    f->clients = g_ptr_array_new_with_free_func(free_client);
    f->listener = f->network.listen(&f->network, &handlers, f, NULL);
    f->port = f->listener->web_port;
}

static void settle(void)
{
    while (g_main_context_iteration(NULL, FALSE))
        continue;
}

static void tear_down(Fixture *f, gconstpointer data)
{
    f->listener->close(f->listener);
    g_ptr_array_unref(f->seats);
    g_ptr_array_unref(f->clients);
    settle();
    g_assert_cmpint(bot_count_sockets(), ==, f->sockets_before);
}

static void pass_ticks(Fixture *f, int ticks)
{
    settle();
    for (int i = 0; i < ticks; i++) {
        f->now_ms += LLK_TICK_MS;
        f->listener->tick(f->listener);
    }
}

/* From 127.0.0.NUMBER. */
static Client *dial(Fixture *f, guint number)
{
    g_autoptr(GSocketAddress) server = llk_address_to_socket((LlkAddress){LLK_LOOPBACK, f->port});
    Client *client = g_new(Client, 1);

    *client = (Client){llk_socket_new(G_SOCKET_TYPE_STREAM, NULL), g_string_new(NULL),
                       .body = g_string_new(NULL)};
    g_assert_true(
        llk_socket_bind(client->socket, (LlkAddress){LLK_LOOPBACK - 1 + number, 0}, FALSE, NULL));
    g_socket_set_option(client->socket, IPPROTO_TCP, TCP_NODELAY, TRUE, NULL);
    g_socket_set_blocking(client->socket, TRUE);
    g_assert_true(g_socket_connect(client->socket, server, NULL, NULL));
    g_socket_set_blocking(client->socket, FALSE);
    g_ptr_array_add(f->clients, client);
    settle();
    return client;
}

/* Stops early if the server hangs up. */
static void put(Client *client, const char *text)
{
    for (gsize left = strlen(text); left > 0; settle()) {
        g_autoptr(GError) error = NULL;
        const gssize sent = g_socket_send(client->socket, text, left, NULL, &error);

        if (sent < 0 && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
            return;
        text += MAX(sent, 0);
        left -= (gsize)MAX(sent, 0);
    }
}

/* Reads what has come. */
static gboolean has_ended(Client *client)
{
    while (!client->ended) {
        g_autoptr(GError) error = NULL;
        char buffer[65536];
        const gssize length = g_socket_receive(client->socket, buffer, sizeof buffer, NULL, &error);

        if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
            break;
        client->ended = length <= 0;
        g_string_append_len(client->input, buffer, MAX(length, 0));
    }
    return client->ended;
}

/* Empty if the latest reply has none. */
static const char *header(const Client *client, const char *name)
{
    static char value[256];
    g_autofree char *start = g_strdup_printf("\r\n%s: ", name);
    const char *found = strstr(client->head, start);

    found = found != NULL ? found + strlen(start) : "";
    g_strlcpy(value, found, MIN(sizeof value, strcspn(found, "\r") + 1));
    return value;
}

/* The next reply's status, or 0 if the server hung up first. */
static int read_head(Client *client)
{
    wait_until(has_ended(client) || strstr(client->input->str, "\r\n\r\n") != NULL);

    const char *end = strstr(client->input->str, "\r\n\r\n");

    if (end == NULL)
        return 0;
    g_free(client->head);
    client->head = g_strndup(client->input->str, (gsize)(end - client->input->str) + 4);
    g_string_erase(client->input, 0, (gssize)strlen(client->head));
    return (int)g_ascii_strtoll(client->head + strlen("HTTP/1.1 "), NULL, 10);
}

static int read_reply(Client *client)
{
    const int status = read_head(client);
    const gsize length = status ? g_ascii_strtoull(header(client, "Content-Length"), NULL, 10) : 0;

    wait_until(has_ended(client) || client->input->len >= length);
    g_assert_cmpuint(client->input->len, >=, length);
    g_string_append_len(g_string_truncate(client->body, 0), client->input->str, (gssize)length);
    g_string_erase(client->input, 0, (gssize)length);
    return status;
}

static int ask(Client *client, const char *request)
{
    put(client, request);
    return read_reply(client);
}

static int post(Client *client, const char *start, const char *body)
{
    g_autofree char *request =
        g_strdup_printf("%sContent-Length: %zu\r\n\r\n%s", start, strlen(body), body);

    return ask(client, request);
}

static Seat *join(Fixture *f, Client *stream)
{
    g_assert_cmpint(post(stream, POST("/join"), "hello"), ==, 200);
    return f->seats->pdata[f->seats->len - 1];
}

static int say(Client *client, const Client *stream, const char *line)
{
    g_autofree char *start =
        g_strdup_printf(POST("/say") "Link-Key: %s\r\n", header(stream, "Link-Key"));

    return post(client, start, line);
}

static void assert_plays_on(Seat *seat, Client *stream, Client *client)
{
    g_string_truncate(seat->heard, 0);
    g_string_truncate(stream->input, 0);
    g_assert_cmpint(say(client, stream, "tap"), ==, 204);
    g_assert_cmpstr(seat->heard->str, ==, "tap\n");
    seat->link->write(seat->link, "view\n", 5);
    wait_until(has_ended(stream) || stream->input->len >= 5);
    g_assert_cmpstr(stream->input->str, ==, "view\n");
}

static void test_a_file_comes_with_its_guards(Fixture *f, gconstpointer data)
{
    Client *client = dial(f, 1);

    g_assert_cmpint(ask(client, GET("/?from=chat", "Range: bytes=0-1,3-4\r\n")), ==, 200);
    g_assert_cmpstr(client->body->str, ==, SMALL_SITE_PAGE);
    g_assert_cmpstr(header(client, "Content-Type"), ==, "text/html; charset=utf-8");
    g_assert_cmpstr(header(client, "Content-Security-Policy"), ==,
                    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
                    "img-src 'self' blob:; frame-ancestors 'none'; base-uri 'none'; "
                    "form-action 'none'");
    g_assert_cmpstr(header(client, "X-Content-Type-Options"), ==, "nosniff");
    g_assert_cmpstr(header(client, "Referrer-Policy"), ==, "same-origin");
    g_assert_null(strstr(client->head, "Access-Control"));
    g_assert_cmpint(ask(client, GET("/../etc/passwd", "")), ==, 404);
    g_assert_nonnull(strstr(client->body->str, "open the address"));
    g_assert_cmpint(post(client, POST("/"), "hello"), ==, 404);
    g_assert_cmpint(ask(client, GET("/join", "")), ==, 404);
    put(client, "HEAD / HTTP/1.1\r\n" HOST "Connection: close\r\n\r\n");
    g_assert_cmpint(read_head(client), ==, 200);
    wait_until(has_ended(client));
    g_assert_cmpstr(client->input->str, ==, "");
}

static void test_a_file_is_zipped_if_that_is_accepted(Fixture *f, gconstpointer data)
{
    g_autoptr(GZlibDecompressor) gunzip = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP);
    g_autofree char *expected = g_strnfill(SMALL_SITE_BIG_SIZE, 'x');
    g_autofree char *plain = g_malloc(SMALL_SITE_BIG_SIZE + 1);
    Client *client = dial(f, 1);
    gsize taken;
    gsize length;

    g_assert_cmpint(ask(client, GET("/big", "Accept-Encoding: gzip, deflate\r\n")), ==, 200);
    g_assert_cmpstr(header(client, "Content-Encoding"), ==, "gzip");
    g_assert_cmpstr(header(client, "Vary"), ==, "Accept-Encoding, Accept-Language");
    g_assert_cmpint(g_converter_convert(G_CONVERTER(gunzip), client->body->str, client->body->len,
                                        plain, SMALL_SITE_BIG_SIZE + 1, G_CONVERTER_INPUT_AT_END,
                                        &taken, &length, NULL),
                    ==, G_CONVERTER_FINISHED);
    g_assert_cmpmem(plain, length, expected, SMALL_SITE_BIG_SIZE);
    g_assert_cmpint(ask(client, GET("/big", "Accept-Encoding: gzip;q=0\r\n")), ==, 200);
    g_assert_cmpstr(header(client, "Content-Encoding"), ==, "");
    g_assert_cmpmem(client->body->str, client->body->len, expected, SMALL_SITE_BIG_SIZE);
}

static void test_a_reload_fetches_only_what_has_changed(Fixture *f, gconstpointer data)
{
    Client *client = dial(f, 1);

    ask(client, GET("/language", ""));
    g_assert_cmpstr(client->body->str, ==, "en");
    g_assert_cmpstr(header(client, "Cache-Control"), ==, "no-cache");

    g_autofree char *same =
        g_strdup_printf(GET("/language", "If-None-Match: %s\r\n"), header(client, "ETag"));
    g_autofree char *other = g_strdup_printf(
        GET("/language", "If-None-Match: %s\r\nAccept-Language: en;q=0.5, fr, zh-HK;q=0.8\r\n"),
        header(client, "ETag"));

    g_assert_cmpint(ask(client, same), ==, 304);
    g_assert_cmpstr(client->body->str, ==, "");
    g_assert_cmpint(ask(client, other), ==, 200);
    g_assert_cmpstr(client->body->str, ==, "zh_TW");
}

static void test_a_join_is_a_link(Fixture *f, gconstpointer data)
{
    Client *other_stream = dial(f, 1);
    Seat *other = join(f, other_stream);
    Client *stream = dial(f, 7);
    Client *client = dial(f, 7);

    g_assert_cmpint(post(stream, POST("/join") "Accept-Language: zh-CN\r\n", "hello\n"), ==, 200);
    g_assert_cmpstr(header(stream, "Content-Type"), ==, "application/x-ndjson");
    g_assert_cmpstr(header(stream, "Content-Length"), ==, "");
    g_assert_cmpstr(header(stream, "Transfer-Encoding"), ==, "");
    g_assert_true(llk_secret_is_valid(header(stream, "Link-Key"), LLK_TOKEN_LENGTH));

    Seat *seat = f->seats->pdata[1];

    g_assert_cmpstr(seat->heard->str, ==, "hello\n");
    g_assert_cmpstr(seat->link->page_language, ==, "zh_CN");
    g_assert_cmpstr(other->link->page_language, ==, "en");
    g_assert_cmphex(seat->link->peer_ip, ==, 0x7f000007);
    assert_plays_on(seat, stream, client);
    g_assert_cmpuint(strlen(client->head), <, 80);
    g_assert_cmpint(say(client, stream, "two\nlines"), ==, 400);
    g_assert_cmpint(post(client, POST("/say"), "no key"), ==, 410);
    g_assert_cmpint(post(client, POST("/say") "Link-Key: 0\r\n", "wrong key"), ==, 410);
    g_assert_cmpstr(seat->heard->str, ==, "tap\n");
    g_assert_cmpstr(other->heard->str, ==, "hello\n");

    seat->link->write(seat->link, "bye\n", 4);
    hang_up(seat);
    wait_until(has_ended(stream));
    g_assert_cmpstr(stream->input->str, ==, "view\nbye\n");
    g_assert_cmpint(say(client, stream, "late"), ==, 410);
    g_ptr_array_remove(f->clients, other_stream);
    wait_until(other->link == NULL);
}

static void test_requests_may_be_cut_or_run_together(Fixture *f, gconstpointer data)
{
    Client *client = dial(f, 1);

    put(client, GET("/big", "") POST("/say") "Content-Length: 2\r\n\r\n{}" GET("/language", ""));
    g_assert_cmpint(read_reply(client), ==, 200);
    g_assert_cmpint(read_reply(client), ==, 410);
    g_assert_cmpint(read_reply(client), ==, 200);
    g_assert_cmpstr(client->body->str, ==, "en");
    for (const char *c = POST("/join") "Content-Length: 5\r\n\r\nhello"; *c != '\0'; c++)
        put(client, (char[]){*c, '\0'});
    g_assert_cmpint(read_reply(client), ==, 200);
    g_assert_cmpstr(((Seat *)f->seats->pdata[0])->heard->str, ==, "hello\n");
}

static void test_another_site_can_neither_read_nor_act(Fixture *f, gconstpointer data)
{
    static const struct {
        const char *headers;
        int get;
        int post;
    } cases[] = {
        {HOST ORIGIN, 200, 204},
        {"Host: localhost:8\r\nOrigin: http://localhost:8\r\n", 200, 204},
        {"Host: 127.0.0.1\r\nOrigin: http://127.0.0.1\r\n", 200, 204},
        {HOST, 200, 403},
        {HOST "Origin: null\r\n", 403, 403},
        {HOST "Origin: http://other.example\r\n", 403, 403},
        {HOST "Origin: http://127.0.0.1:8\r\n", 403, 403},
        {HOST "Origin: https://127.0.0.1:21106\r\n", 403, 403},
        {"Host: other.example\r\nOrigin: http://other.example\r\n", 403, 403},
        {"Host: 127.0.0.1.example\r\nOrigin: http://127.0.0.1.example\r\n", 403, 403},
        {"Host: 127.0.0.2\r\nOrigin: http://127.0.0.2\r\n", 403, 403},
        {"", 403, 403},
    };
    Client *stream = dial(f, 1);
    Seat *seat = join(f, stream);

    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *headers = cases[i].headers;
        g_autofree char *get = g_strdup_printf("GET / HTTP/1.0\r\n%s\r\n", headers);
        g_autofree char *entry = g_strdup_printf("POST /join HTTP/1.0\r\n%s", headers);
        g_autofree char *act = g_strdup_printf("POST /say HTTP/1.0\r\n%sLink-Key: %s\r\n", headers,
                                               header(stream, "Link-Key"));
        const gboolean allowed = cases[i].post == 204;
        const guint seats = f->seats->len;

        g_string_truncate(seat->heard, 0);
        g_assert_cmpint(ask(dial(f, 1), get), ==, cases[i].get);
        g_assert_cmpint(post(dial(f, 1), act, "tap"), ==, cases[i].post);
        g_assert_cmpstr(seat->heard->str, ==, allowed ? "tap\n" : "");
        g_assert_cmpint(post(dial(f, 1), entry, "hello"), ==, allowed ? 200 : 403);
        g_assert_cmpuint(f->seats->len, ==, seats + (guint)allowed);
    }
}

static const struct {
    const char *request;
    int status;
} nonsense[] = {
    {"\x16\x03\x01\x02\x01\x01", 0},
    {"OPTIONS /say HTTP/1.1\r\n" HOST ORIGIN "\r\n", 0},
    {"GET / HTTP/9.9\r\n" HOST "\r\n", 0},
    {GET("/", "host: other.example\r\n"), 0},
    {"GET / HTTP/1.1\r\n\r\n", 400},
    {"GET / HTTP/1.1\r\nHost: [\r\n\r\n", 400},
    {"POST ftp://127.0.0.1/join HTTP/1.1\r\n" HOST ORIGIN "\r\n", 400},
    {POST("/join") "Transfer-Encoding: gzip\r\n\r\n", 0},
    {POST("/join") "Content-Length: -1\r\n\r\n", 0},
    {GET("/%ff%00?%00=%ff", "Connection: close\r\nAccept-Language: \xff;q=,;;\r\n"), 404},
};

static void test_nonsense_ends_its_connection(Fixture *f, gconstpointer data)
{
    for (gsize i = 0; i < G_N_ELEMENTS(nonsense); i++) {
        Client *client = dial(f, 1);

        g_assert_cmpint(ask(client, nonsense[i].request), ==, nonsense[i].status);
        wait_until(has_ended(client));
    }
    g_assert_cmpuint(f->seats->len, ==, 0);

    Client *stream = dial(f, 1);
    Seat *seat = join(f, stream);

    put(stream, "more\n");
    wait_until(seat->link == NULL);
    g_assert_cmpstr(seat->heard->str, ==, "hello\n");
}

static void test_a_head_has_a_limit(Fixture *f, gconstpointer data)
{
    for (gsize over = 0; over <= 1; over++) {
        g_autofree char *cookie =
            g_strnfill(LLK_MAX_REQUEST_HEAD + over - strlen(GET("/", "Cookie: \r\n")), 'x');
        g_autofree char *request = g_strdup_printf(GET("/", "Cookie: %s\r\n"), cookie);
        g_autoptr(GString) tall = g_string_new("GET / HTTP/1.1\r\n" HOST);

        g_assert_cmpint(ask(dial(f, 1), request), ==, over ? 0 : 200);
        for (gsize lines = 3; lines < LLK_MAX_REQUEST_LINES + over; lines++)
            g_string_append(tall, "A: b\r\n");
        g_assert_cmpint(ask(dial(f, 1), g_string_append(tall, "\r\n")->str), ==, over ? 0 : 200);
    }
}

static void test_a_body_has_a_limit(Fixture *f, gconstpointer data)
{
    g_autofree char *too_long = g_strnfill(LLK_MAX_REQUEST_BODY + 1, 'x');
    const char *chunked = POST("/join") "Transfer-Encoding: chunked\r\n\r\n";
    const char *endless = POST("/join") "Content-Length: 99999999999\r\n\r\n";
    Client *stream = dial(f, 1);
    Seat *seat = join(f, stream);

    g_assert_cmpint(say(dial(f, 1), stream, too_long), ==, 0);
    g_assert_cmpint(ask(dial(f, 1), chunked), ==, 0);
    g_assert_cmpint(ask(dial(f, 1), endless), ==, 0);
    g_assert_cmpuint(f->seats->len, ==, 1);
    g_assert_cmpstr(seat->heard->str, ==, "hello\n");
    g_assert_cmpint(say(dial(f, 1), stream, too_long + 1), ==, 204);
    g_assert_cmpuint(seat->heard->len, ==, strlen("hello\n") + LLK_MAX_REQUEST_BODY + 1);

    /* What runs past a length that was too short is no request. */
    Client *liar = dial(f, 1);

    g_assert_cmpint(ask(liar, POST("/say") "Content-Length: 1\r\n\r\n{\"type\":1}"), ==, 410);
    g_assert_cmpint(read_reply(liar), ==, 0);
}

static void test_time_has_limits(Fixture *f, gconstpointer data)
{
    Client *stream = dial(f, 1);
    Seat *seat = join(f, stream);
    Client *silent = dial(f, 1);
    Client *dripping = dial(f, 1);
    Client *bodiless = dial(f, 1);
    Client *busy = dial(f, 1);

    put(dripping, "GET /");
    put(bodiless, POST("/join") "Content-Length: 5\r\n\r\n");
    for (int i = 0; i < LLK_REQUEST_TICKS; i++) {
        put(dripping, "x");
        pass_ticks(f, 1);
    }
    g_assert_false(has_ended(dripping) || has_ended(bodiless));
    pass_ticks(f, 1);
    wait_until(has_ended(dripping) && has_ended(bodiless));
    assert_plays_on(seat, stream, busy);
    pass_ticks(f, LLK_KEEP_ALIVE_TICKS - LLK_REQUEST_TICKS - 1);
    g_assert_false(has_ended(silent));
    pass_ticks(f, 1);
    wait_until(has_ended(silent));
    assert_plays_on(seat, stream, busy);
}

static void test_a_reader_that_never_reads_is_dropped(Fixture *f, gconstpointer data)
{
    g_autofree char *filler = g_strnfill(LLK_MAX_REQUEST_HEAD + LLK_MAX_REQUEST_BODY + 1, 'x');
    Client *deaf = dial(f, 1);
    Client *pushy = dial(f, 1);

    put(deaf, GET("/big", "") POST("/join") "Content-Length: 2\r\n\r\n{}");
    put(pushy, GET("/big", ""));
    put(pushy, filler);
    wait_until(has_ended(pushy));
    g_assert_cmpuint(pushy->input->len, <, SMALL_SITE_BIG_SIZE);
    g_assert_cmpint(ask(dial(f, 1), GET("/", "")), ==, 200);
    pass_ticks(f, LLK_KEEP_ALIVE_TICKS + 1);
    wait_until(has_ended(deaf));
    g_assert_cmpuint(deaf->input->len, <, SMALL_SITE_BIG_SIZE);
    g_assert_cmpuint(f->seats->len, ==, 0);
}

static void note_fault(gpointer noted, LlkFault fault)
{
    *(LlkFault *)noted = fault;
}

static void test_a_stream_that_is_never_read_has_a_guests_limit(Fixture *f, gconstpointer data)
{
    static const LlkChannelHandlers handlers = {.lost = note_fault};
    g_autofree char *line = g_strnfill(LLK_BUSY_QUEUE, 'x');
    Seat *seat = join(f, dial(f, 1));
    LlkFault fault = LLK_FAULT_BROKEN;
    LlkChannel *channel =
        llk_channel_new(g_steal_pointer(&seat->link), &f->clock, 1, &handlers, &fault);

    for (int sent = 0; sent < SMALL_SITE_BIG_SIZE; sent += LLK_BUSY_QUEUE) {
        llk_channel_send_line(channel, line);
        settle();
    }
    g_assert_true(llk_channel_is_busy(channel));
    llk_channel_tick(channel);
    g_assert_cmpint(fault, ==, LLK_FAULT_NOT_READING);
    llk_channel_close(channel, NULL);
}

static guint count_open(Fixture *f, guint first, guint end)
{
    guint open = 0;

    for (guint i = first; i < end; i++)
        open += !has_ended(f->clients->pdata[i]);
    return open;
}

static void test_the_idlest_of_an_address_makes_way(Fixture *f, gconstpointer data)
{
    Client *neighbour = dial(f, 2);
    Client *stream = dial(f, 1);
    Seat *seat = join(f, stream);
    Client *busy = dial(f, 1);
    Client *idle = dial(f, 1);

    for (int i = 2; i < LLK_MAX_WEB_CONNECTIONS_PER_ADDRESS; i++)
        dial(f, 1);
    assert_plays_on(seat, stream, busy);
    g_assert_cmpuint(count_open(f, 0, f->clients->len), ==, f->clients->len);
    g_assert_cmpint(ask(dial(f, 1), GET("/", "")), ==, 200);
    wait_until(has_ended(idle));
    g_assert_cmpuint(count_open(f, 0, f->clients->len), ==, f->clients->len - 1);
    assert_plays_on(seat, stream, neighbour);
}

static void test_a_full_room_outlasts_a_flood(Fixture *f, gconstpointer data)
{
    const guint each = 7; /* a stream, and a browser's six connections */
    const guint players = LLK_MAX_PLAYERS * each;
    const guint spare = LLK_MAX_WEB_CONNECTIONS - (players - LLK_MAX_PLAYERS);

    for (guint i = 0; i < players; i++) {
        Client *client = dial(f, 1 + i / each / 2);

        if (i % each == 0)
            join(f, client);
    }
    for (int i = 0; i < 100; i++)
        put(dial(f, 99), "GET /slowly");
    wait_until(count_open(f, players, f->clients->len) <= spare);
    g_assert_cmpuint(count_open(f, 0, f->clients->len), ==, players + spare);
    g_assert_cmpint(ask(dial(f, 50), GET("/", "")), ==, 200);
    g_assert_cmpuint(count_open(f, 0, players), ==, players);
    for (guint i = 0; i < players; i += each)
        assert_plays_on(f->seats->pdata[i / each], f->clients->pdata[i], f->clients->pdata[i + 1]);
}

static int count_answers(Client *client)
{
    int answers = 0;

    while (ask(client, GET("/", "")) == 200)
        g_assert_cmpint(++answers, <=, LLK_REQUEST_BURST);
    return answers;
}

static void test_an_address_has_a_rate(Fixture *f, gconstpointer data)
{
    Client *stream = dial(f, 2);
    Seat *seat = join(f, stream);

    g_assert_cmpint(count_answers(dial(f, 1)), ==, LLK_REQUEST_BURST - 1);
    g_assert_cmpint(read_reply(dial(f, 1)), ==, 0);
    assert_plays_on(seat, stream, dial(f, 2));
    pass_ticks(f, 1000 / LLK_TICK_MS);
    g_assert_cmpint(count_answers(dial(f, 1)), ==, LLK_REQUESTS_PER_SECOND - 1);
}

static void test_an_address_has_a_rate_of_bytes(Fixture *f, gconstpointer data)
{
    g_autofree char *line = g_strnfill(LLK_MAX_REQUEST_BODY, 'x');
    Client *stream = dial(f, 2);
    Seat *seat = join(f, stream);
    Client *heavy = dial(f, 1);
    Client *dripping = dial(f, 3);
    const int most = LLK_UPLOAD_BURST / LLK_MAX_REQUEST_BODY;
    int answers = 0;

    while (post(heavy, POST("/say"), line) == 410)
        g_assert_cmpint(++answers, <, most);
    g_assert_cmpint(answers, >=, most * 9 / 10);
    put(dripping, "GET /");
    for (int i = 1; i < LLK_UPLOAD_BURST / LLK_LEAST_UPLOAD; i++)
        put(dripping, "x");
    g_assert_false(has_ended(dripping));
    put(dripping, "x");
    wait_until(has_ended(dripping));
    assert_plays_on(seat, stream, dial(f, 2));
    pass_ticks(f, 1);
    g_assert_cmpint(post(dial(f, 1), POST("/say"), line), ==, 410);
}

/* Each way for a connection to end, from a new address and with a new method. */
static void come_and_go(Fixture *f, guint round)
{
    g_autofree char *method = g_strdup_printf("M%0500u / HTTP/1.1\r\n" HOST "\r\n", round);
    Client *stream = dial(f, round);

    assert_plays_on(join(f, stream), stream, dial(f, round));
    ask(dial(f, round), GET("/", "Accept-Encoding: gzip\r\nAccept-Language: a;q=0\r\n"));
    ask(dial(f, round), method);
    ask(dial(f, round), nonsense[round % G_N_ELEMENTS(nonsense)].request);
    put(dial(f, round), "GET / HTTP/1.1\r\nHo");
    put(dial(f, round), POST("/say") "Content-Length: 5\r\n\r\nx");
    dial(f, round);
    if (round % 2 == 0)
        pass_ticks(f, LLK_KEEP_ALIVE_TICKS + 1);
    g_ptr_array_set_size(f->clients, 0);
    g_ptr_array_set_size(f->seats, 0);
    settle();
}

static void test_connections_leave_nothing_behind(Fixture *f, gconstpointer data)
{
    const guint rounds = 400;

    for (guint round = 1; round <= rounds / 4; round++)
        come_and_go(f, round);

    const gsize before = mallinfo2().uordblks;

    for (guint round = 1; round <= rounds; round++)
        come_and_go(f, rounds + round);
    g_assert_cmpuint(mallinfo2().uordblks, <=, before + (gsize)rounds * 40);
}

static LlkRoom *host(const LlkNetwork *network, GError **error)
{
    const LlkSeat player = bot_player("Host");
    const LlkRaceOptions options = {.strength = LLK_STRENGTH_QUICK};

    return (LlkRoom *)llk_host_room_new(network, &player, &options, NULL, 1, error);
}

static void test_a_room_takes_a_free_port_and_closes_it(Fixture *f, gconstpointer data)
{
    g_autofree char *too_long = g_strnfill(LLK_MAX_HELLO_LINE + 1, 'x');
    const int sockets = bot_count_sockets();
    g_autoptr(LlkRoom) room = host(&f->network, NULL);
    const char *url = llk_room_get_web_address(room);
    LlkAddress address;

    g_assert_true(g_str_has_prefix(url, "http://127.0.0.1:"));
    g_assert_true(llk_address_parse(url + strlen("http://"), &address, NULL));
    g_assert_cmpuint(address.port, !=, f->port);
    f->port = address.port;

    Client *wordy = dial(f, 1);
    Client *slow = dial(f, 1);
    Client *stream = dial(f, 1);
    Client *unfinished = dial(f, 1);

    post(wordy, POST("/join"), too_long);
    wait_until(has_ended(wordy));
    g_assert_cmpstr(wordy->input->str, ==, "{\"type\":\"bye\",\"reason\":\"too-long\"}\n");
    put(slow, "GET /");
    for (int i = 0; i <= LLK_REQUEST_TICKS; i++)
        llk_room_tick(room);
    wait_until(has_ended(slow));
    post(stream, POST("/join"),
         "{\"type\":\"hello\",\"name\":\"Mei\",\"picture\":1,"
         "\"token\":\"0123456789abcdef0123456789abcdef\","
         "\"version\":" G_STRINGIFY(LLK_PROTOCOL_VERSION) "}");
    g_assert_cmpuint(g_list_model_get_n_items(llk_room_get_members(room)), ==, 2);
    put(unfinished, "GET /");
    llk_room_leave(room);
    wait_until(has_ended(stream) && has_ended(unfinished));
    g_assert_true(g_str_has_prefix(stream->input->str, "{\"type\":\"welcome\""));
    g_assert_true(g_str_has_suffix(stream->input->str, "\"reason\":\"closed\"}\n"));
    g_ptr_array_set_size(f->clients, 0);
    g_assert_cmpint(bot_count_sockets(), ==, sockets);
}

static void open_rooms_with_no_library(void)
{
    LlkNetwork network = llk_system_network;
    g_autoptr(GError) error = NULL;
    const int sockets = bot_count_sockets();

    network.port = 0;
    network.site = small_site;
    g_assert_null(host(&network, &error));
    g_assert_nonnull(strstr(error->message, "libsoup-3.0.so.0, which is not installed"));
    g_assert_cmpint(bot_count_sockets(), ==, sockets);
    network.site = NULL;

    g_autoptr(LlkRoom) room = host(&network, NULL);

    g_assert_null(llk_room_get_web_address(room));
}

static void test_a_missing_library_is_named(void)
{
    if (g_test_subprocess()) {
        open_rooms_with_no_library();
        return;
    }

    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *empty = g_build_filename(folder, "libsoup-3.0.so.0", NULL);

    g_assert_true(g_file_set_contents(empty, "", 0, NULL));
    g_setenv("LD_LIBRARY_PATH", folder, TRUE);
    g_test_trap_subprocess(NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
    g_unlink(empty);
    g_rmdir(folder);
    g_test_trap_assert_passed();
}

#define ADD(name) g_test_add("/web/" #name, Fixture, NULL, set_up, test_##name, tear_down)

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_setenv("LIANLIANKAN_INTERFACE", "lo", TRUE);
    ADD(a_file_comes_with_its_guards);
    ADD(a_file_is_zipped_if_that_is_accepted);
    ADD(a_reload_fetches_only_what_has_changed);
    ADD(a_join_is_a_link);
    ADD(requests_may_be_cut_or_run_together);
    ADD(another_site_can_neither_read_nor_act);
    ADD(nonsense_ends_its_connection);
    ADD(a_head_has_a_limit);
    ADD(a_body_has_a_limit);
    ADD(time_has_limits);
    ADD(a_reader_that_never_reads_is_dropped);
    ADD(a_stream_that_is_never_read_has_a_guests_limit);
    ADD(the_idlest_of_an_address_makes_way);
    ADD(a_full_room_outlasts_a_flood);
    ADD(an_address_has_a_rate);
    ADD(an_address_has_a_rate_of_bytes);
    ADD(connections_leave_nothing_behind);
    ADD(a_room_takes_a_free_port_and_closes_it);
    g_test_add_func("/web/a_missing_library_is_named", test_a_missing_library_is_named);
    return g_test_run();
}
