#include "peer.h"

#define PING "{\"type\":\"ping\"}"

static void on_received(gpointer owner, const char *data, gsize length)
{
    g_string_append_len(((Peer *)owner)->heard, data, (gssize)length);
}

static void on_drained(gpointer owner)
{
}

static void on_lost(gpointer owner, LlkFault fault)
{
    ((Peer *)owner)->lost = TRUE;
}

static void take_link(gpointer owner, LlkLink *link)
{
    static const LlkLinkHandlers handlers = {on_received, on_drained, on_lost};
    Peer *peer = owner;

    if (peer->link != NULL)
        peer->link->close(peer->link);
    peer->link = link;
    peer->lost = FALSE;
    peer->pings = FALSE;
    link->handlers = &handlers;
    link->owner = peer;
}

static Peer *peer_new(void)
{
    Peer *peer = g_new0(Peer, 1);

    peer->heard = g_string_new(NULL);
    return peer;
}

Peer *peer_new_guest(const LlkNetwork *network)
{
    Peer *peer = peer_new();

    take_link(peer, network->connect(network, (LlkAddress){0x0a000001, network->port}, NULL));
    return peer;
}

Peer *peer_new_host(const LlkNetwork *network)
{
    static const LlkListenerHandlers handlers = {.arrived = take_link};
    Peer *peer = peer_new();

    peer->listener = network->listen(network, &handlers, peer, NULL);
    return peer;
}

void peer_free(Peer *peer)
{
    if (peer->listener != NULL)
        peer->listener->close(peer->listener);
    if (peer->link != NULL)
        peer->link->close(peer->link);
    g_string_free(peer->heard, TRUE);
    g_free(peer);
}

void peer_tick(Peer *peer)
{
    if (peer->pings && !peer->lost)
        peer_write(peer, PING "\n", strlen(PING "\n"));
}

void peer_write(Peer *peer, const char *data, gsize length)
{
    peer->link->write(peer->link, data, length);
}

void peer_say(Peer *peer, const char *format, ...)
{
    va_list arguments;
    g_autofree char *line = NULL;

    va_start(arguments, format);
    line = g_strdelimit(g_strdup_vprintf(format, arguments), "'", '"');
    va_end(arguments);
    peer_write(peer, line, strlen(line));
    peer_write(peer, "\n", 1);
    peer->pings = TRUE;
}

gboolean peer_has_heard(const Peer *peer, const char *text)
{
    g_autofree char *quoted = g_strdelimit(g_strdup(text), "'", '"');

    return strstr(peer->heard->str, quoted) != NULL;
}

char *peer_take_line(Peer *peer)
{
    const char *end;

    while ((end = strchr(peer->heard->str, '\n')) != NULL) {
        g_autofree char *line = g_strndup(peer->heard->str, (gsize)(end - peer->heard->str));

        g_string_erase(peer->heard, 0, (gssize)strlen(line) + 1);
        if (!g_str_equal(line, PING) && !g_str_has_prefix(line, "{\"type\":\"time\""))
            return g_steal_pointer(&line);
    }
    return NULL;
}
