#include "net/socket-link.h"

#include <netinet/in.h>
#include <netinet/tcp.h>

#include "net/sockets.h"

/* Small, so that one busy peer never holds the main loop for long. */
#define READ_SIZE 8192
/* The kernel would otherwise hide megabytes that a peer has not read. */
#define SEND_BUFFER 65536

typedef struct {
    LlkLink link;
    GSocket *socket;
    gboolean connected;
    GByteArray *queue;
    GSource *reading;
    GSource *writing; /* while connecting, or while anything is queued */
    guint failure_id;
    LlkFault fault;
} SocketLink;

static void lose(SocketLink *self, LlkFault fault)
{
    self->connected = FALSE;
    llk_clear_watch(&self->reading);
    llk_clear_watch(&self->writing);
    self->link.handlers->lost(self->link.owner, fault);
}

static LlkFault fault_of(const GError *error)
{
    return g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CONNECTION_REFUSED) ? LLK_FAULT_REFUSED
                                                                             : LLK_FAULT_BROKEN;
}

static gboolean would_block(const GError *error)
{
    return g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK);
}

static gboolean on_readable(GSocket *socket, GIOCondition condition, gpointer data)
{
    SocketLink *self = data;
    g_autoptr(GError) error = NULL;
    char buffer[READ_SIZE];
    const gssize length = g_socket_receive(socket, buffer, sizeof buffer, NULL, &error);

    if (length > 0)
        self->link.handlers->received(self->link.owner, buffer, (gsize)length);
    else if (!would_block(error))
        lose(self, LLK_FAULT_BROKEN);
    return G_SOURCE_CONTINUE;
}

static void start_reading(SocketLink *self)
{
    self->connected = TRUE;
    self->reading = llk_socket_watch(self->socket, G_IO_IN, on_readable, self);
}

static void send_queue(SocketLink *self)
{
    g_autoptr(GError) error = NULL;

    if (self->queue->len == 0)
        return;

    const gssize sent =
        g_socket_send(self->socket, (char *)self->queue->data, self->queue->len, NULL, &error);

    /* A failure is left for reading to find, after the peer's last words. */
    if (!would_block(error))
        g_byte_array_remove_range(self->queue, 0, sent >= 0 ? (guint)sent : self->queue->len);
}

static gboolean on_writable(GSocket *socket, GIOCondition condition, gpointer data)
{
    SocketLink *self = data;
    g_autoptr(GError) error = NULL;

    if (!self->connected) {
        if (!g_socket_check_connect_result(socket, &error)) {
            lose(self, fault_of(error));
            return G_SOURCE_REMOVE;
        }
        start_reading(self);
    }
    send_queue(self);
    if (self->queue->len == 0)
        llk_clear_watch(&self->writing);
    self->link.handlers->drained(self->link.owner);
    return G_SOURCE_CONTINUE;
}

/* Sending waits for the next turn of the main loop, which makes one packet of a busy turn. */
static void write_bytes(LlkLink *link, const char *data, gsize length)
{
    SocketLink *self = (SocketLink *)link;

    g_byte_array_append(self->queue, (const guint8 *)data, (guint)length);
    if (self->connected && self->writing == NULL)
        self->writing = llk_socket_watch(self->socket, G_IO_OUT, on_writable, self);
}

static gsize count_queued(LlkLink *link)
{
    return ((SocketLink *)link)->queue->len;
}

static void close_link(LlkLink *link)
{
    SocketLink *self = (SocketLink *)link;

    if (self->connected)
        send_queue(self);
    g_clear_handle_id(&self->failure_id, g_source_remove);
    llk_clear_watch(&self->reading);
    llk_clear_watch(&self->writing);
    llk_clear_socket(&self->socket);
    g_byte_array_unref(self->queue);
    g_free(self);
}

static SocketLink *link_new(GSocket *socket, guint32 peer_ip)
{
    SocketLink *self = g_new0(SocketLink, 1);

    self->link = (LlkLink){write_bytes, count_queued, close_link, .peer_ip = peer_ip};
    self->socket = g_object_ref(socket);
    self->queue = g_byte_array_new();
    g_socket_set_blocking(socket, FALSE);
    /* Nagle's algorithm would hold a second small write back for 40 ms. */
    g_socket_set_option(socket, IPPROTO_TCP, TCP_NODELAY, TRUE, NULL);
    g_socket_set_option(socket, SOL_SOCKET, SO_SNDBUF, SEND_BUFFER, NULL);
    return self;
}

LlkLink *llk_socket_link_new_accepted(GSocket *socket)
{
    g_autoptr(GSocketAddress) peer = g_socket_get_remote_address(socket, NULL);
    SocketLink *self = link_new(socket, llk_address_from_socket(peer).ip);

    start_reading(self);
    return &self->link;
}

static gboolean on_failure(gpointer data)
{
    SocketLink *self = data;

    self->failure_id = 0;
    lose(self, self->fault);
    return G_SOURCE_REMOVE;
}

LlkLink *llk_socket_link_new_connecting(GSocket *socket, LlkAddress address)
{
    SocketLink *self = link_new(socket, address.ip);
    g_autoptr(GSocketAddress) peer = llk_address_to_socket(address);
    g_autoptr(GError) error = NULL;

    if (g_socket_connect(socket, peer, NULL, &error) ||
        g_error_matches(error, G_IO_ERROR, G_IO_ERROR_PENDING)) {
        self->writing = llk_socket_watch(socket, G_IO_OUT, on_writable, self);
    } else {
        self->fault = fault_of(error);
        self->failure_id = g_idle_add(on_failure, self);
    }
    return &self->link;
}
