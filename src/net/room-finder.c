#include "net/room-finder.h"

#include <glib/gi18n.h>

#include "game/derived.h"
#include "net/interfaces.h"
#include "net/sockets.h"

/* Wi-Fi drops broadcasts freely, so a room is asked often and forgotten slowly. */
#define QUERY_INTERVAL_MS 500
#define QUERIES_TO_SEARCH 4
#define QUERIES_TO_FORGET 8

struct _LlkRoomFinder {
    GObject parent_instance;
    guint16 port;
    GPtrArray *rooms;
    GSocket *socket;
    guint32 bound_ip;
    GSource *watch;
    GArray *interfaces;
    guint timer_id;
    int queries;
    char *problem;
    int known[LLK_MAX_DERIVED];
};

static void list_model_init(GListModelInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(LlkRoomFinder, llk_room_finder, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static GType get_item_type(GListModel *model)
{
    return LLK_TYPE_FOUND_ROOM;
}

static guint get_n_items(GListModel *model)
{
    return LLK_ROOM_FINDER(model)->rooms->len;
}

static gpointer get_item(GListModel *model, guint index)
{
    GPtrArray *rooms = LLK_ROOM_FINDER(model)->rooms;

    return index < rooms->len ? g_object_ref(rooms->pdata[index]) : NULL;
}

static void list_model_init(GListModelInterface *interface)
{
    interface->get_item_type = get_item_type;
    interface->get_n_items = get_n_items;
    interface->get_item = get_item;
}

static void hear(LlkRoomFinder *self, const LlkBeacon *beacon, guint32 ip)
{
    for (guint i = 0; i < self->rooms->len; i++)
        if (llk_found_room_hear(self->rooms->pdata[i], beacon, ip))
            return;
    if (self->rooms->len < LLK_MAX_FOUND_ROOMS) {
        g_ptr_array_add(self->rooms, llk_found_room_new(beacon, ip));
        g_list_model_items_changed(G_LIST_MODEL(self), self->rooms->len - 1, 0, 1);
    }
}

static gboolean on_datagram(GSocket *socket, GIOCondition condition, gpointer data)
{
    g_autoptr(LlkRoomFinder) self = g_object_ref(data);
    g_autoptr(GSocketAddress) sender = NULL;
    char answer[LLK_QUERY_SIZE + 1];
    const gssize length = g_socket_receive_from(socket, &sender, answer, sizeof answer, NULL, NULL);
    const guint32 ip = llk_address_from_socket(sender).ip;
    LlkBeacon beacon;

    if (length > 0 && llk_interfaces_reach(self->interfaces, ip) &&
        llk_beacon_parse(answer, (gsize)length, &beacon))
        hear(self, &beacon, llk_ip_is_loopback(ip) ? LLK_LOOPBACK : ip);
    return G_SOURCE_CONTINUE;
}

static void close_socket(LlkRoomFinder *self)
{
    llk_clear_watch(&self->watch);
    llk_clear_socket(&self->socket);
}

static gboolean open_socket(LlkRoomFinder *self, GError **error)
{
    guint32 ip;

    if (!llk_interfaces_choose(&ip, error))
        return FALSE;
    if (self->socket != NULL && ip == self->bound_ip)
        return TRUE;
    close_socket(self);
    self->socket = llk_socket_new(G_SOCKET_TYPE_DATAGRAM, error);
    if (self->socket == NULL || !llk_socket_bind(self->socket, (LlkAddress){ip, 0}, FALSE, error)) {
        close_socket(self);
        return FALSE;
    }
    self->bound_ip = ip;
    g_socket_set_broadcast(self->socket, !llk_ip_is_loopback(ip));
    self->watch = llk_socket_watch(self->socket, G_IO_IN, on_datagram, self);
    /* A flood must not keep the window from drawing. */
    g_source_set_priority(self->watch, G_PRIORITY_DEFAULT_IDLE);
    return TRUE;
}

static void ask(LlkRoomFinder *self, guint32 ip, const char *query)
{
    g_autoptr(GSocketAddress) address = llk_address_to_socket((LlkAddress){ip, self->port});

    g_socket_send_to(self->socket, address, query, strlen(query), NULL, NULL);
}

/* 255.255.255.255 would need a default route, and would follow it into a VPN. */
static void ask_everywhere(LlkRoomFinder *self)
{
    g_autofree char *query = llk_beacon_format_query();

    for (guint i = 0; i < self->interfaces->len; i++) {
        const LlkInterface *interface = &g_array_index(self->interfaces, LlkInterface, i);

        if (interface->broadcasts)
            ask(self, llk_interface_broadcast(interface), query);
        else if (llk_ip_is_loopback(interface->ip))
            for (guint32 n = 0; n < (llk_interfaces_are_confined() ? LLK_LOOPBACK_ROOMS : 1); n++)
                ask(self, LLK_LOOPBACK + n, query);
    }
}

static int hash_problem(gpointer self)
{
    return LLK_ROOM_FINDER(self)->problem != NULL ? (int)g_str_hash(LLK_ROOM_FINDER(self)->problem)
                                                  : 0;
}

static const LlkDerived properties[] = {
    {"searched", G_TYPE_BOOLEAN, LLK_GETTER(llk_room_finder_has_searched)},
    {"problem", G_TYPE_INT, hash_problem},
    {0},
};

static void set_progress(LlkRoomFinder *self, int queries, const char *problem)
{
    self->queries = MIN(queries, QUERIES_TO_SEARCH + 1);
    g_free(self->problem);
    self->problem = g_strdup(problem);
    llk_derived_notify(self, properties, self->known);
}

static void forget_the_silent(LlkRoomFinder *self)
{
    for (guint i = self->rooms->len; i-- > 0;) {
        if (i < self->rooms->len &&
            llk_found_room_count_query(self->rooms->pdata[i]) > QUERIES_TO_FORGET) {
            g_ptr_array_remove_index(self->rooms, i);
            g_list_model_items_changed(G_LIST_MODEL(self), i, 1, 0);
        }
    }
}

static gboolean is_offline(GArray *interfaces)
{
    return !llk_interfaces_are_confined() &&
           (interfaces->len == 0 ||
            llk_ip_is_loopback(g_array_index(interfaces, LlkInterface, 0).ip));
}

static gboolean search(gpointer data)
{
    g_autoptr(LlkRoomFinder) self = g_object_ref(data);
    g_autoptr(GError) error = NULL;

    /* Wi-Fi may have come or gone since the last time. */
    g_clear_pointer(&self->interfaces, g_array_unref);
    self->interfaces = llk_interfaces_list(NULL);
    if (open_socket(self, &error))
        ask_everywhere(self);
    set_progress(self, self->queries + 1,
                 error != NULL                  ? error->message
                 : is_offline(self->interfaces) ? _("This computer is not connected to a network.")
                                                : NULL);
    forget_the_silent(self);
    return G_SOURCE_CONTINUE;
}

void llk_room_finder_start(LlkRoomFinder *self)
{
    if (self->timer_id != 0)
        return;
    self->timer_id = g_timeout_add(QUERY_INTERVAL_MS, search, self);
    search(self);
}

void llk_room_finder_stop(LlkRoomFinder *self)
{
    const guint count = self->rooms->len;

    g_clear_handle_id(&self->timer_id, g_source_remove);
    close_socket(self);
    g_ptr_array_set_size(self->rooms, 0);
    if (count > 0)
        g_list_model_items_changed(G_LIST_MODEL(self), 0, count, 0);
    set_progress(self, 0, NULL);
}

static void finalize(GObject *object)
{
    LlkRoomFinder *self = LLK_ROOM_FINDER(object);

    g_clear_handle_id(&self->timer_id, g_source_remove);
    close_socket(self);
    g_ptr_array_unref(self->rooms);
    g_clear_pointer(&self->interfaces, g_array_unref);
    g_free(self->problem);
    G_OBJECT_CLASS(llk_room_finder_parent_class)->finalize(object);
}

static void llk_room_finder_class_init(LlkRoomFinderClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    llk_derived_install(G_OBJECT_CLASS(class), properties);
}

static void llk_room_finder_init(LlkRoomFinder *self)
{
    self->rooms = g_ptr_array_new_with_free_func(g_object_unref);
}

LlkRoomFinder *llk_room_finder_new(const LlkNetwork *network)
{
    LlkRoomFinder *self = g_object_new(LLK_TYPE_ROOM_FINDER, NULL);

    self->port = network->port;
    return self;
}

gboolean llk_room_finder_has_searched(LlkRoomFinder *self)
{
    return self->queries > QUERIES_TO_SEARCH;
}

const char *llk_room_finder_get_problem(LlkRoomFinder *self)
{
    return self->problem;
}
