#include "net/network.h"

#include <glib/gi18n.h>

#include "net/error.h"
#include "net/interfaces.h"
#include "net/room-finder.h"
#include "net/socket-link.h"
#include "net/sockets.h"
#include "net/web-server.h"

typedef struct Listener Listener;

/* A socket that accepts connections. */
typedef struct {
    Listener *listener;
    GSocket *socket;
    GSource *watch;
    guint rest_id;
} Gate;

struct Listener {
    LlkListener listener;
    guint16 discovery_port;
    guint32 ip; /* 0 for every interface */
    Gate guests;
    Gate browsers;
    LlkWebServer *web; /* NULL with no site */
    LlkResponder *responder;
    const LlkListenerHandlers *handlers;
    gpointer owner;
};

static gboolean start_accepting(gpointer data);

static gboolean on_arrival(GSocket *socket, GIOCondition condition, gpointer data)
{
    Gate *gate = data;
    Listener *self = gate->listener;
    g_autoptr(GError) error = NULL;
    g_autoptr(GSocket) accepted = g_socket_accept(socket, NULL, &error);

    if (accepted != NULL && gate == &self->browsers) {
        llk_web_server_take(self->web, llk_socket_link_new_accepted(accepted),
                            llk_socket_get_address(accepted));
    } else if (accepted != NULL) {
        self->handlers->arrived(self->owner, llk_socket_link_new_accepted(accepted));
    } else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK)) {
        /* Out of file descriptors, the socket stays ready, and this would spin. */
        llk_clear_watch(&gate->watch);
        gate->rest_id = g_timeout_add(LLK_TICK_MS, start_accepting, gate);
    }
    return G_SOURCE_CONTINUE;
}

static gboolean start_accepting(gpointer data)
{
    Gate *gate = data;

    gate->rest_id = 0;
    gate->watch = llk_socket_watch(gate->socket, G_IO_IN, on_arrival, gate);
    return G_SOURCE_REMOVE;
}

static void close_gate(Gate *gate)
{
    g_clear_handle_id(&gate->rest_id, g_source_remove);
    llk_clear_watch(&gate->watch);
    llk_clear_socket(&gate->socket);
}

/* In place of any other socket. Returns its port. */
static guint16 open_gate(Listener *self, Gate *gate, GSocket *socket)
{
    close_gate(gate);
    *gate = (Gate){self, .socket = g_object_ref(socket)};
    start_accepting(gate);
    return llk_socket_get_address(socket).port;
}

static GSocket *listen_at(LlkAddress address, GError **error)
{
    g_autoptr(GSocket) socket = llk_socket_new(G_SOCKET_TYPE_STREAM, error);

    if (socket == NULL || !llk_socket_bind(socket, address, TRUE, error))
        return NULL;
    g_socket_set_listen_backlog(socket, LLK_MAX_WEB_CONNECTIONS);
    return g_socket_listen(socket, error) ? g_steal_pointer(&socket) : NULL;
}

static GSocket *listen_at_any_port(LlkAddress wanted, GError **error)
{
    GSocket *socket = listen_at(wanted, NULL);

    return socket != NULL ? socket : listen_at((LlkAddress){wanted.ip, 0}, error);
}

/* Adds the page's socket to that for guests. Nothing changes if it fails. */
static gboolean listen_with(Listener *self, GSocket *for_guests, guint32 ip, GError **error)
{
    if (self->web != NULL) {
        g_autoptr(GSocket) socket =
            listen_at_any_port((LlkAddress){ip, self->listener.web_port}, error);

        if (socket == NULL)
            return FALSE;
        self->listener.web_port = open_gate(self, &self->browsers, socket);
    }
    self->listener.port = open_gate(self, &self->guests, for_guests);
    self->ip = ip;
    g_clear_pointer(&self->responder, llk_responder_free);
    self->responder =
        llk_responder_new(self->discovery_port, self->handlers->describe, self->owner);
    return TRUE;
}

/* Confined to one interface, the sockets are bound to an address that it may lose. */
static void follow_interface(Listener *self)
{
    guint32 ip = 0;
    g_autoptr(GSocket) socket = llk_interfaces_choose(&ip, NULL) && ip != self->ip
                                    ? listen_at((LlkAddress){ip, self->listener.port}, NULL)
                                    : NULL;

    if (socket != NULL)
        listen_with(self, socket, ip, NULL);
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

static void tick(LlkListener *listener)
{
    llk_web_server_tick(((Listener *)listener)->web);
}

static void close_listener(LlkListener *listener)
{
    Listener *self = (Listener *)listener;

    g_clear_pointer(&self->responder, llk_responder_free);
    close_gate(&self->guests);
    close_gate(&self->browsers);
    g_clear_pointer(&self->web, llk_web_server_free);
    g_free(self);
}

static LlkListener *listen_for_guests(const LlkNetwork *network,
                                      const LlkListenerHandlers *handlers, gpointer owner,
                                      GError **error)
{
    guint32 ip;

    if (!llk_interfaces_choose(&ip, error))
        return NULL;

    g_autoptr(GSocket) socket = listen_at_any_port((LlkAddress){ip, network->port}, error);

    if (socket == NULL)
        return NULL;

    Listener *self = g_new0(Listener, 1);

    self->listener = (LlkListener){list_addresses, .close = close_listener};
    self->discovery_port = network->port;
    self->handlers = handlers;
    self->owner = owner;
    if (network->site != NULL) {
        self->web = llk_web_server_new(network, handlers, owner, error);
        self->listener.web_port = LLK_WEB_PORT;
        self->listener.tick = tick;
    }
    if ((network->site == NULL || self->web != NULL) && listen_with(self, socket, ip, error))
        return &self->listener;
    close_listener(&self->listener);
    return NULL;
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
