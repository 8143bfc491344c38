#include "net/web-server.h"

#include "net/allowance.h"
#include "net/page-link.h"
#include "net/protocol.h"
#include "net/web-routes.h"

struct LlkWebServer {
    LlkHttp *http;
    LlkWebRoutes routes;
    GQueue connections; /* the longest idle first */
    GHashTable *visitors;
    const LlkClock *clock;
    const LlkListenerHandlers *handlers;
    gpointer owner;
};

/* An address that has connections, or has asked for something lately. */
typedef struct {
    LlkAllowance requests;
    LlkAllowance bytes;
    int n_connections;
} Visitor;

typedef struct {
    GList place;
    LlkWebServer *server;
    Visitor *visitor;
    LlkLink *link;
    GByteArray *input;
    LlkErrand errand;
    LlkAddress local;
    int ticks;            /* since a request began or ended */
    gboolean asking;      /* a request has begun to arrive */
    gboolean keeps_alive; /* or else it ends once the reply has gone */
} Connection;

static gint64 now_ms(const LlkWebServer *self)
{
    return self->clock->monotonic_ms(self->clock->data);
}

/* Frees all but the link. */
static LlkLink *release(Connection *connection)
{
    LlkLink *link = connection->link;

    g_queue_unlink(&connection->server->connections, &connection->place);
    connection->visitor->n_connections--;
    g_byte_array_unref(connection->input);
    g_free(connection);
    return link;
}

static void drop(Connection *connection)
{
    LlkLink *link = release(connection);

    link->close(link);
}

static void answer(gpointer owner, const LlkRequest *request)
{
    Connection *connection = owner;

    connection->errand =
        llk_web_routes_answer(&connection->server->routes, request, connection->local);
}

/* The room may close meanwhile, so this comes last. */
static void run_errand(Connection *connection)
{
    LlkWebServer *self = connection->server;
    g_auto(LlkErrand) errand = connection->errand;

    connection->errand = (LlkErrand){0};
    if (errand.line == NULL)
        return;

    g_autoptr(GPtrArray) links = g_ptr_array_ref(self->routes.links);

    if (errand.language != NULL)
        self->handlers->arrived(self->owner, llk_page_link_new(links, release(connection),
                                                               errand.key, errand.language));

    LlkLink *link = llk_page_link_find(links, errand.key);

    if (link != NULL)
        link->handlers->received(link->owner, errand.line->str, errand.line->len);
}

static void send_reply(Connection *connection, GBytes *reply)
{
    GQueue *connections = &connection->server->connections;

    connection->asking = FALSE;
    connection->ticks = 0;
    g_queue_unlink(connections, &connection->place);
    g_queue_push_tail_link(connections, &connection->place);
    connection->link->write(connection->link, g_bytes_get_data(reply, NULL),
                            g_bytes_get_size(reply));
    run_errand(connection);
}

/* A request waits until the last reply has gone, so only one is ever held for a slow reader. */
static void proceed(gpointer owner)
{
    Connection *connection = owner;
    LlkWebServer *self = connection->server;

    if (connection->link->count_queued(connection->link) > 0)
        return;
    if (!connection->keeps_alive) {
        drop(connection);
        return;
    }
    if (connection->input->len == 0)
        return;
    if (!connection->asking) {
        if (!llk_allowance_take(&connection->visitor->requests, now_ms(self))) {
            drop(connection);
            return;
        }
        connection->ticks = 0;
        connection->asking = TRUE;
    }

    g_autoptr(GBytes) reply = llk_http_reply(self->http, connection->input, connection->local,
                                             answer, connection, &connection->keeps_alive);

    if (reply != NULL && g_bytes_get_size(reply) == 0)
        drop(connection);
    else if (reply != NULL)
        send_reply(connection, reply);
}

static void on_received(gpointer owner, const char *data, gsize length)
{
    Connection *connection = owner;

    g_byte_array_append(connection->input, (const guint8 *)data, (guint)length);
    if (connection->input->len > LLK_MAX_REQUEST_HEAD + LLK_MAX_REQUEST_BODY ||
        !llk_allowance_take_many(&connection->visitor->bytes, MAX((gint64)length, LLK_LEAST_UPLOAD),
                                 now_ms(connection->server)))
        drop(connection);
    else
        proceed(connection);
}

static void on_lost(gpointer connection, LlkFault fault)
{
    drop(connection);
}

/* The address with the most connections pays, so that a flood pushes out only its own. */
static void make_way(LlkWebServer *self, const Visitor *newcomer)
{
    const gboolean has_its_share = newcomer->n_connections >= LLK_MAX_WEB_CONNECTIONS_PER_ADDRESS;
    Connection *idlest = NULL;

    if (!has_its_share && self->connections.length < LLK_MAX_WEB_CONNECTIONS)
        return;
    for (const GList *place = self->connections.head; place != NULL; place = place->next) {
        Connection *connection = place->data;

        if ((!has_its_share || connection->visitor == newcomer) &&
            (idlest == NULL || connection->visitor->n_connections > idlest->visitor->n_connections))
            idlest = connection;
    }
    if (idlest != NULL)
        drop(idlest);
}

static Visitor *look_up_visitor(LlkWebServer *self, guint32 ip)
{
    Visitor *visitor = g_hash_table_lookup(self->visitors, GUINT_TO_POINTER(ip));

    if (visitor == NULL) {
        visitor = g_new0(Visitor, 1);
        visitor->requests =
            (LlkAllowance){.burst = LLK_REQUEST_BURST, .per_second = LLK_REQUESTS_PER_SECOND};
        visitor->bytes =
            (LlkAllowance){.burst = LLK_UPLOAD_BURST, .per_second = LLK_UPLOAD_PER_SECOND};
        g_hash_table_insert(self->visitors, GUINT_TO_POINTER(ip), visitor);
    }
    return visitor;
}

void llk_web_server_take(LlkWebServer *self, LlkLink *link, LlkAddress local)
{
    static const LlkLinkHandlers handlers = {on_received, proceed, on_lost};
    Visitor *visitor = look_up_visitor(self, link->peer_ip);

    if (!llk_allowance_take(&visitor->requests, now_ms(self))) {
        link->close(link);
        return;
    }
    make_way(self, visitor);

    Connection *connection = g_new(Connection, 1);

    *connection = (Connection){
        .place.data = connection,
        .server = self,
        .visitor = visitor,
        .link = link,
        .input = g_byte_array_new(),
        .local = local,
        .keeps_alive = TRUE,
    };
    visitor->n_connections++;
    g_queue_push_tail_link(&self->connections, &connection->place);
    link->handlers = &handlers;
    link->owner = connection;
}

static gboolean can_be_forgotten(gpointer ip, gpointer value, gpointer self)
{
    const Visitor *visitor = value;

    return visitor->n_connections == 0 && llk_allowance_is_full(&visitor->requests, now_ms(self)) &&
           llk_allowance_is_full(&visitor->bytes, now_ms(self));
}

void llk_web_server_tick(LlkWebServer *self)
{
    for (const GList *place = self->connections.head; place != NULL;) {
        Connection *connection = place->data;

        place = place->next;
        if (++connection->ticks > (connection->asking ? LLK_REQUEST_TICKS : LLK_KEEP_ALIVE_TICKS))
            drop(connection);
    }
    g_hash_table_foreach_remove(self->visitors, can_be_forgotten, self);
}

LlkWebServer *llk_web_server_new(const LlkNetwork *network, const LlkListenerHandlers *handlers,
                                 gpointer owner, GError **error)
{
    LlkHttp *http = llk_http_new(error);

    if (http == NULL)
        return NULL;

    LlkWebServer *self = g_new(LlkWebServer, 1);

    *self = (LlkWebServer){http, .clock = network->clock, .handlers = handlers, .owner = owner};
    self->visitors = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    llk_web_routes_init(&self->routes, network->site);
    return self;
}

void llk_web_server_free(LlkWebServer *self)
{
    while (!g_queue_is_empty(&self->connections))
        drop(g_queue_peek_head(&self->connections));
    g_hash_table_unref(self->visitors);
    llk_web_routes_clear(&self->routes);
    llk_http_free(self->http);
    g_free(self);
}
