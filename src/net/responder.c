#include "net/responder.h"

#include "net/allowance.h"
#include "net/interfaces.h"
#include "net/sockets.h"

#define MAX_DATAGRAM 1500
#define QUERIES_PER_SECOND 200
#define INTERFACES_FRESH_MS 1000

typedef struct {
    GSocket *socket;
    GSource *watch;
} Ear;

struct LlkResponder {
    Ear direct;
    Ear broadcast; /* a socket bound to one address hears no broadcasts */
    LlkAllowance allowance;
    GArray *interfaces;
    gint64 listed_ms;
    LlkDescribeFunc describe;
    gpointer owner;
};

static gboolean is_neighbour(LlkResponder *self, guint32 ip, gint64 now_ms)
{
    if (self->interfaces == NULL || now_ms - self->listed_ms > INTERFACES_FRESH_MS) {
        g_clear_pointer(&self->interfaces, g_array_unref);
        self->interfaces = llk_interfaces_list(NULL);
        self->listed_ms = now_ms;
    }
    return llk_interfaces_reach(self->interfaces, ip);
}

static gboolean on_datagram(GSocket *socket, GIOCondition condition, gpointer data)
{
    LlkResponder *self = data;
    g_autoptr(GSocketAddress) sender = NULL;
    char query[MAX_DATAGRAM];
    const gssize length = g_socket_receive_from(socket, &sender, query, sizeof query, NULL, NULL);
    const gint64 now_ms = g_get_monotonic_time() / 1000;

    if (length > 0 && llk_allowance_take(&self->allowance, now_ms) &&
        is_neighbour(self, llk_address_from_socket(sender).ip, now_ms) &&
        llk_beacon_is_query(query, (gsize)length)) {
        LlkBeacon beacon = {0};
        g_autofree char *answer = NULL;

        self->describe(self->owner, &beacon);
        answer = llk_beacon_format(&beacon);
        if (strlen(answer) <= (gsize)length)
            g_socket_send_to(self->direct.socket, sender, answer, strlen(answer), NULL, NULL);
    }
    return G_SOURCE_CONTINUE;
}

static gboolean open_ear(LlkResponder *self, Ear *ear, LlkAddress address, gboolean shared)
{
    ear->socket = llk_socket_new(G_SOCKET_TYPE_DATAGRAM, NULL);
    if (ear->socket == NULL || !llk_socket_bind(ear->socket, address, shared, NULL)) {
        llk_clear_socket(&ear->socket);
        return FALSE;
    }
    ear->watch = llk_socket_watch(ear->socket, G_IO_IN, on_datagram, self);
    /* A flood must not keep the window from drawing. */
    g_source_set_priority(ear->watch, G_PRIORITY_DEFAULT_IDLE);
    return TRUE;
}

static void listen_on(LlkResponder *self, const LlkInterface *interface, guint16 port)
{
    if (llk_ip_is_loopback(interface->ip)) {
        for (guint32 i = 0; i < LLK_LOOPBACK_ROOMS; i++)
            if (open_ear(self, &self->direct, (LlkAddress){LLK_LOOPBACK + i, port}, FALSE))
                return;
    } else if (open_ear(self, &self->direct, (LlkAddress){interface->ip, port}, TRUE) &&
               interface->broadcasts) {
        open_ear(self, &self->broadcast, (LlkAddress){llk_interface_broadcast(interface), port},
                 TRUE);
    }
}

LlkResponder *llk_responder_new(guint16 port, LlkDescribeFunc describe, gpointer owner)
{
    LlkResponder *self = g_new0(LlkResponder, 1);
    g_autoptr(GArray) interfaces = llk_interfaces_list(NULL);

    self->allowance = (LlkAllowance){.burst = QUERIES_PER_SECOND, .per_second = QUERIES_PER_SECOND};
    self->describe = describe;
    self->owner = owner;
    if (!llk_interfaces_are_confined())
        open_ear(self, &self->direct, (LlkAddress){0, port}, TRUE);
    else if (interfaces->len > 0)
        listen_on(self, &g_array_index(interfaces, LlkInterface, 0), port);
    return self;
}

static void close_ear(Ear *ear)
{
    llk_clear_watch(&ear->watch);
    llk_clear_socket(&ear->socket);
}

void llk_responder_free(LlkResponder *self)
{
    close_ear(&self->direct);
    close_ear(&self->broadcast);
    g_clear_pointer(&self->interfaces, g_array_unref);
    g_free(self);
}
