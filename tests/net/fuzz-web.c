/* The input is what a browser's connection sends, through libsoup. Its last byte also chooses the
 * size of the pieces that it comes in, and KEY in it stands for another link's key. */
#include "fuzzing.h"
#include "net/protocol.h"
#include "net/web-server.h"
#include "small-site.h"

#define JOIN                                                                                       \
    "POST /join HTTP/1.1\r\nHost: localhost\r\nOrigin: http://localhost\r\n"                       \
    "Content-Length: 2\r\n\r\n{}"

typedef struct {
    LlkLink link;
    GString *sent;
    gboolean queued;
    gboolean closed;
} Connection;

static void write_bytes(LlkLink *link, const char *data, gsize length)
{
    Connection *self = (Connection *)link;

    g_assert_false(self->closed);
    g_assert_true(length > 5 && memcmp(data, "HTTP/", 5) == 0);
    g_string_append_len(g_string_truncate(self->sent, 0), data, (gssize)length);
    self->queued = TRUE;
}

static gsize count_queued(LlkLink *link)
{
    return (gsize)((Connection *)link)->queued;
}

static void close_link(LlkLink *link)
{
    g_assert_false(((Connection *)link)->closed);
    ((Connection *)link)->closed = TRUE;
}

static void on_received(gpointer link, const char *data, gsize length)
{
    g_assert_cmpuint(length, <=, LLK_MAX_REQUEST_BODY + 1);
    g_assert_true(memchr(data, '\n', length) == data + length - 1);
}

static void on_drained(gpointer link)
{
}

static void on_lost(gpointer link, LlkFault fault)
{
    ((LlkLink *)link)->close(link);
}

static void on_arrived(gpointer owner, LlkLink *link)
{
    static const LlkLinkHandlers handlers = {on_received, on_drained, on_lost};

    g_assert_nonnull(link->page_language);
    link->handlers = &handlers;
    link->owner = link;
}

static void open_and_send(LlkWebServer *server, Connection *self, const char *data, gsize length,
                          gsize piece)
{
    LlkLink *link = &self->link;

    *self = (Connection){{write_bytes, count_queued, close_link, .peer_ip = LLK_LOOPBACK},
                         .sent = g_string_new(NULL)};
    llk_web_server_take(server, link, (LlkAddress){LLK_LOOPBACK, LLK_WEB_PORT});
    for (gsize at = 0; at < length && !self->closed; at += piece) {
        link->handlers->received(link->owner, data + at, MIN(piece, length - at));
        while (self->queued && !self->closed) {
            self->queued = FALSE;
            link->handlers->drained(link->owner);
        }
    }
}

static void hang_up(Connection *self)
{
    if (!self->closed)
        self->link.handlers->lost(self->link.owner, LLK_FAULT_BROKEN);
    g_assert_true(self->closed);
    g_string_free(self->sent, TRUE);
}

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    g_log_set_always_fatal(G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const LlkListenerHandlers handlers = {.arrived = on_arrived};
    const LlkNetwork network = {.clock = &llk_unsleeping_clock, .site = small_site};
    LlkWebServer *server = llk_web_server_new(&network, &handlers, NULL, NULL);
    g_autoptr(GString) input = g_string_new_len((const char *)data, (gssize)size);
    Connection player;
    Connection stranger;

    open_and_send(server, &player, JOIN, strlen(JOIN), strlen(JOIN));

    g_autofree char *key =
        g_strndup(strstr(player.sent->str, "Link-Key: ") + strlen("Link-Key: "), LLK_TOKEN_LENGTH);

    g_string_replace(input, "KEY", key, 0);
    open_and_send(server, &stranger, input->str, input->len,
                  size > 0 ? (gsize)1 << data[size - 1] % 14 : 1);
    hang_up(&stranger);
    g_assert_false(player.closed);
    hang_up(&player);
    llk_web_server_free(server);
    return 0;
}
