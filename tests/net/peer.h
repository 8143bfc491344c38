#pragma once

#include "net/message.h"
#include "net/network.h"

/* One end of a simulated connection, with no rules of its own. */
typedef struct {
    LlkListener *listener; /* a host's, which takes each new connection in place of the last */
    LlkLink *link;
    GString *heard;
    gboolean lost;
    gboolean pings;
} Peer;

Peer *peer_new_guest(const LlkNetwork *network);
Peer *peer_new_host(const LlkNetwork *network);
void peer_free(Peer *peer);
void peer_tick(Peer *peer);

void peer_write(Peer *peer, const char *data, gsize length);
/* One line, in which ' stands for ". */
void peer_say(Peer *peer, const char *format, ...) G_GNUC_PRINTF(2, 3);
gboolean peer_has_heard(const Peer *peer, const char *text); /* likewise */
/* The oldest line that is no ping or time, and has not been taken, or NULL. */
char *peer_take_line(Peer *peer);

#define assert_sent_away(peer, reason)                                                             \
    g_assert_true((peer)->lost &&peer_has_heard(peer, "{'type':'bye','reason':'" reason "'"))
