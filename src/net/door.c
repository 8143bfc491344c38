#include "net/door.h"

#include "core/position.h"

struct LlkDoor {
    const LlkNetwork *network;
    LlkListener *listener;
    GPtrArray *strangers; /* the oldest first */
    guint64 arrivals;
    const LlkDoorHandlers *handlers;
    gpointer owner;
};

typedef struct {
    LlkDoor *door;
    LlkChannel *channel;
    const char *page_language;
    guint32 ip;
    guint64 arrival;
    int ticks;
} Stranger;

static void send_away(Stranger *stranger, const char *reason)
{
    llk_channel_close(stranger->channel, reason);
    g_ptr_array_remove(stranger->door->strangers, stranger);
}

static void on_message(gpointer owner, JsonObject *message)
{
    Stranger *stranger = owner;
    LlkDoor *self = stranger->door;
    LlkChannel *channel = stranger->channel;
    LlkReader reader = llk_reader_of(message);
    LlkHello hello = {
        .page_language = stranger->page_language, .ip = stranger->ip, .arrival = stranger->arrival};
    const gboolean is_page = hello.page_language != NULL;

    reader.ok = llk_message_is(message, "hello");
    /* A page comes from this very program. */
    if (!is_page && llk_reader_int(&reader, "version", 1, G_MAXINT) != LLK_PROTOCOL_VERSION &&
        reader.ok) {
        send_away(stranger, "version");
        return;
    }
    hello.token = llk_reader_hex(&reader, "token", LLK_TOKEN_LENGTH);
    if (llk_reader_has(&reader, "former"))
        hello.former = llk_reader_hex(&reader, "former", LLK_TOKEN_LENGTH);
    /* A page sends a name as it was typed. */
    hello.name = is_page ? llk_reader_text(&reader, "name") : llk_reader_name(&reader, "name");
    hello.picture = is_page ? 1 : llk_reader_int(&reader, "picture", 1, LLK_N_TYPES);
    hello.if_away = is_page && llk_reader_flag(&reader, "if-away");
    if (llk_reader_has(&reader, "room"))
        hello.room = llk_reader_text(&reader, "room");
    if (llk_reader_has(&reader, "race")) {
        hello.race_number = llk_reader_int(&reader, "race", 1, G_MAXINT);
        hello.n_entries = llk_reader_int(&reader, "entries", 0, G_MAXINT);
    }
    if (reader.ok) {
        g_ptr_array_remove(self->strangers, stranger);
        self->handlers->greeted(self->owner, channel, &hello);
    } else {
        send_away(stranger, "malformed");
    }
}

static void on_lost(gpointer stranger, LlkFault fault)
{
    send_away(stranger, llk_channel_blame(fault));
}

/* The oldest stranger makes way, so that those who only wait cannot bar the door. */
static void make_way(LlkDoor *self, guint32 ip)
{
    Stranger *oldest_alike = NULL;
    int alike = 0;

    for (guint i = self->strangers->len; i-- > 0;) {
        Stranger *stranger = self->strangers->pdata[i];

        if (stranger->ip == ip) {
            oldest_alike = stranger;
            alike++;
        }
    }
    if (alike >= LLK_MAX_STRANGERS_PER_ADDRESS)
        send_away(oldest_alike, NULL);
    else if (self->strangers->len >= LLK_MAX_STRANGERS)
        send_away(self->strangers->pdata[0], NULL);
}

static void on_arrived(gpointer owner, LlkLink *link)
{
    static const LlkChannelHandlers handlers = {.message = on_message, .lost = on_lost};
    LlkDoor *self = owner;
    Stranger *stranger = g_new(Stranger, 1);

    make_way(self, link->peer_ip);
    *stranger = (Stranger){self, .page_language = link->page_language, .ip = link->peer_ip,
                           .arrival = ++self->arrivals};
    stranger->channel =
        llk_channel_new(link, self->network->clock, LLK_MAX_HELLO_LINE, &handlers, stranger);
    g_ptr_array_add(self->strangers, stranger);
}

static void describe(gpointer owner, LlkBeacon *beacon)
{
    LlkDoor *self = owner;

    beacon->port = self->listener->port;
    self->handlers->describe(self->owner, beacon);
}

LlkDoor *llk_door_open(const LlkNetwork *network, const LlkDoorHandlers *handlers, gpointer owner,
                       GError **error)
{
    static const LlkListenerHandlers listener_handlers = {on_arrived, describe};
    g_autofree LlkDoor *self = g_new(LlkDoor, 1);

    *self = (LlkDoor){network, .handlers = handlers, .owner = owner};
    self->listener = network->listen(network, &listener_handlers, self, error);
    if (self->listener == NULL)
        return NULL;
    self->strangers = g_ptr_array_new_with_free_func(g_free);
    return g_steal_pointer(&self);
}

void llk_door_close(LlkDoor *self)
{
    while (self->strangers->len > 0)
        send_away(self->strangers->pdata[0], "closed");
    self->listener->close(self->listener);
    g_ptr_array_unref(self->strangers);
    g_free(self);
}

GStrv llk_door_list_addresses(LlkDoor *self)
{
    return self->listener->list_addresses(self->listener);
}

char *llk_door_dup_web_address(LlkDoor *self, const char *address)
{
    if (self->listener->web_port == 0 || address == NULL)
        return NULL;
    return g_strdup_printf("http://%.*s:%u", (int)strcspn(address, ":"), address,
                           self->listener->web_port);
}

void llk_door_tick(LlkDoor *self)
{
    if (self->listener->tick != NULL)
        self->listener->tick(self->listener);
    for (guint i = self->strangers->len; i-- > 0;) {
        Stranger *stranger = self->strangers->pdata[i];

        if (++stranger->ticks > LLK_GREETING_TICKS)
            send_away(stranger, NULL);
    }
}
