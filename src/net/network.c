#include "net/network.h"

#include <glib/gi18n.h>

#include "net/error.h"
#include "net/interfaces.h"
#include "net/room-finder.h"
#include "net/socket-link.h"
#include "net/sockets.h"

typedef struct {
    LlkListener listener;
    guint16 discovery_port;
    guint32 ip; /* 0 for every interface */
    GSocket *socket;
    GSource *watch;
    guint rest_id;
    LlkResponder *responder;
    const LlkListenerHandlers *handlers;
    gpointer owner;
} Listener;

static gboolean start_accepting(gpointer data);

static gboolean on_arrival(GSocket *socket, GIOCondition condition, gpointer data)
{
    Listener *self = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(GSocket) accepted = g_socket_accept(socket, NULL, &error);

    if (accepted != NULL) {
        self->handlers->arrived(self->owner, llk_socket_link_new_accepted(accepted));
    } else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK)) {
        /* Out of file descriptors, the socket stays ready, and this would spin. */
        llk_clear_watch(&self->watch);
        self->rest_id = g_timeout_add(LLK_TICK_MS, start_accepting, self);
    }
    return G_SOURCE_CONTINUE;
}

static gboolean start_accepting(gpointer data)
{
    Listener *self = data;

    self->rest_id = 0;
    self->watch = llk_socket_watch(self->socket, G_IO_IN, on_arrival, self);
    return G_SOURCE_REMOVE;
}

static GSocket *listen_at(LlkAddress address, GError **error)
{
    g_autoptr(GSocket) socket = llk_socket_new(G_SOCKET_TYPE_STREAM, error);

    if (socket == NULL || !llk_socket_bind(socket, address, TRUE, error))
        return NULL;
    g_socket_set_listen_backlog(socket, LLK_MAX_STRANGERS);
    return g_socket_listen(socket, error) ? g_steal_pointer(&socket) : NULL;
}

static void stop_listening(Listener *self)
{
    g_clear_pointer(&self->responder, llk_responder_free);
    g_clear_handle_id(&self->rest_id, g_source_remove);
    llk_clear_watch(&self->watch);
    llk_clear_socket(&self->socket);
}

/* Takes over the socket, in place of any other. */
static void listen_with(Listener *self, GSocket *socket, guint32 ip)
{
    stop_listening(self);
    self->socket = socket;
    self->ip = ip;
    self->responder =
        llk_responder_new(self->discovery_port, self->handlers->describe, self->owner);
    start_accepting(self);
}

/* Confined to one interface, the sockets are bound to an address that it may lose. */
static void follow_interface(Listener *self)
{
    guint32 ip = 0;
    GSocket *socket = llk_interfaces_choose(&ip, NULL) && ip != self->ip
                          ? listen_at((LlkAddress){ip, self->listener.port}, NULL)
                          : NULL;

    if (socket != NULL)
        listen_with(self, socket, ip);
}

static GStrv list_addresses(LlkListener *listener)
{
    follow_interface((Listener *)listener);

    g_autoptr(GArray) interfaces = llk_interfaces_list(NULL);
    const guint count = llk_interfaces_are_confined() ? MIN(interfaces->len, 1) : interfaces->len;
    GStrv addresses = g_new0(char *, count + 1);

    for (guint i = 0; i < count; i++) {
        const guint32 ip = g_array_index(interfaces, LlkInterface, i).ip;

        /* Loopback comes last, and is worth showing only when there is nothing else. */
        if (i == 0 || !llk_ip_is_loopback(ip))
            addresses[i] = llk_address_format((LlkAddress){ip, listener->port});
    }
    return addresses;
}

static void close_listener(LlkListener *listener)
{
    stop_listening((Listener *)listener);
    g_free(listener);
}

static LlkListener *listen_for_guests(const LlkNetwork *network,
                                      const LlkListenerHandlers *handlers, gpointer owner,
                                      GError **error)
{
    guint32 ip;

    if (!llk_interfaces_choose(&ip, error))
        return NULL;

    GSocket *socket = listen_at((LlkAddress){ip, network->port}, NULL);

    if (socket == NULL)
        socket = listen_at((LlkAddress){ip, 0}, error);
    if (socket == NULL)
        return NULL;

    Listener *self = g_new0(Listener, 1);

    self->listener = (LlkListener){list_addresses, close_listener, llk_socket_get_port(socket)};
    self->discovery_port = network->port;
    self->handlers = handlers;
    self->owner = owner;
    listen_with(self, socket, ip);
    return &self->listener;
}

static gboolean is_within_reach(LlkAddress address, GError **error)
{
    if (!llk_interfaces_are_confined())
        return TRUE;

    g_autoptr(GArray) interfaces = llk_interfaces_list(NULL);

    if (llk_interfaces_reach(interfaces, address.ip))
        return TRUE;
    g_set_error_literal(
        error, LLK_NET_ERROR, LLK_NET_ERROR_INTERFACE,
        _("That address is outside the network that LIANLIANKAN_INTERFACE allows."));
    return FALSE;
}

static LlkLink *connect_to_host(const LlkNetwork *network, LlkAddress address, GError **error)
{
    guint32 ip;

    if (!llk_interfaces_choose(&ip, error) || !is_within_reach(address, error))
        return NULL;

    g_autoptr(GSocket) socket = llk_socket_new(G_SOCKET_TYPE_STREAM, error);

    if (socket == NULL || (ip != 0 && !llk_socket_bind(socket, (LlkAddress){ip, 0}, FALSE, error)))
        return NULL;
    return llk_socket_link_new_connecting(socket, address);
}

static GListModel *search(const LlkNetwork *network)
{
    LlkRoomFinder *finder = llk_room_finder_new(network);

    llk_room_finder_start(finder);
    return G_LIST_MODEL(finder);
}

const LlkNetwork llk_system_network = {
    .listen = listen_for_guests,
    .connect = connect_to_host,
    .search = search,
    .clock = &llk_unsleeping_clock,
    .port = LLK_DEFAULT_PORT,
};
