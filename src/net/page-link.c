#include "net/page-link.h"

#include "net/secret.h"

typedef struct {
    LlkLink link;
    LlkLink *connection;
    GPtrArray *links;
    char *key;
} PageLink;

static void write_bytes(LlkLink *link, const char *data, gsize length)
{
    LlkLink *connection = ((PageLink *)link)->connection;

    connection->write(connection, data, length);
}

static gsize count_queued(LlkLink *link)
{
    LlkLink *connection = ((PageLink *)link)->connection;

    return connection->count_queued(connection);
}

static void close_link(LlkLink *link)
{
    PageLink *self = (PageLink *)link;

    self->connection->close(self->connection);
    g_ptr_array_remove_fast(self->links, self);
    g_ptr_array_unref(self->links);
    g_free(self->key);
    g_free(self);
}

static void on_lost(gpointer owner, LlkFault fault)
{
    LlkLink *link = owner;

    link->handlers->lost(link->owner, fault);
}

/* No browser sends more after its request. */
static void on_received(gpointer owner, const char *data, gsize length)
{
    on_lost(owner, LLK_FAULT_MALFORMED);
}

static void on_drained(gpointer owner)
{
    LlkLink *link = owner;

    link->handlers->drained(link->owner);
}

LlkLink *llk_page_link_new(GPtrArray *links, LlkLink *connection, const char *key,
                           const char *language)
{
    static const LlkLinkHandlers handlers = {on_received, on_drained, on_lost};
    PageLink *self = g_new(PageLink, 1);

    self->link = (LlkLink){write_bytes, count_queued, close_link, .peer_ip = connection->peer_ip,
                           .page_language = language};
    self->connection = connection;
    self->links = g_ptr_array_ref(links);
    self->key = g_strdup(key);
    connection->handlers = &handlers;
    connection->owner = self;
    g_ptr_array_add(links, self);
    return &self->link;
}

LlkLink *llk_page_link_find(GPtrArray *links, const char *key)
{
    for (guint i = 0; key != NULL && i < links->len; i++)
        if (llk_secret_equal(((PageLink *)links->pdata[i])->key, key))
            return links->pdata[i];
    return NULL;
}
