#pragma once

#include "game/clock.h"
#include "net/address.h"
#include "net/responder.h"

/* What rooms talk through. It is passed in, so that tests can simulate it. */

typedef enum {
    LLK_FAULT_BROKEN,  /* closed by the peer, or unreachable */
    LLK_FAULT_REFUSED, /* nothing listens there */
    /* A channel finds the rest. */
    LLK_FAULT_SILENT,
    LLK_FAULT_NOT_READING,
    LLK_FAULT_LONG_LINE,
    LLK_FAULT_MALFORMED,
} LlkFault;

/* These come from the main loop, never from inside a call on the link, and may close it. */
typedef struct {
    void (*received)(gpointer owner, const char *data, gsize length);
    void (*drained)(gpointer owner); /* some of what was queued has gone */
    void (*lost)(gpointer owner, LlkFault fault);
} LlkLinkHandlers;

/* A stream of bytes. It can be written to while it is still connecting. */
typedef struct LlkLink LlkLink;
struct LlkLink {
    void (*write)(LlkLink *link, const char *data, gsize length);
    gsize (*count_queued)(LlkLink *link);
    void (*close)(LlkLink *link); /* sends what it can at once, and frees it */
    guint32 peer_ip;
    const char *page_language; /* as in store/language.h for a browser's link, and else NULL */
    /* Whoever takes the link sets these. */
    const LlkLinkHandlers *handlers;
    gpointer owner;
};

typedef struct {
    void (*arrived)(gpointer owner, LlkLink *link);
    LlkDescribeFunc describe;
} LlkListenerHandlers;

typedef struct LlkListener LlkListener;
struct LlkListener {
    GStrv (*list_addresses)(LlkListener *listener); /* the likeliest first; asked now and then */
    void (*close)(LlkListener *listener);
    guint16 port;
    guint16 web_port;                    /* or 0 */
    void (*tick)(LlkListener *listener); /* every LLK_TICK_MS, unless it is NULL */
};

/* The web page's file at a path such as "/page.css", with its media type, or NULL. The language is
 * as in store/language.h. The same arguments give the same bytes, which are never freed. */
typedef GBytes *(*LlkSiteFunc)(const char *path, const char *language, const char **type);

typedef struct LlkNetwork LlkNetwork;
struct LlkNetwork {
    LlkListener *(*listen)(const LlkNetwork *network, const LlkListenerHandlers *handlers,
                           gpointer owner, GError **error);
    LlkLink *(*connect)(const LlkNetwork *network, LlkAddress address, GError **error);
    /* A list of LlkFoundRoom, which is kept up to date until it is dropped. */
    GListModel *(*search)(const LlkNetwork *network);
    const LlkClock *clock;
    LlkSiteFunc site; /* what a host serves to browsers, or NULL to let none in */
    guint16 port;     /* for discovery, and for a room while it is free */
    /* Rooms then set no timer, and are moved on by llk_room_tick(). */
    gboolean simulated;
    gpointer data;
};

/* TCP and UDP over IPv4, within LIANLIANKAN_INTERFACE. */
extern const LlkNetwork llk_system_network;
