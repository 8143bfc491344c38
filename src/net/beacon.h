#pragma once

#include "net/protocol.h"

#include <glib.h>

/* The two datagrams of discovery: a query, and a room's answer, which is never the larger. */
typedef struct {
    int version;
    char id[LLK_ROOM_ID_LENGTH + 1];
    guint16 port;
    char name[LLK_MAX_PLAYER_NAME * 4 + 1];
    /* The rest is zero in another version's answer. */
    int picture;
    int players;
    gboolean racing;
    gboolean locked;
    gboolean full;
} LlkBeacon;

char *llk_beacon_format_query(void);
gboolean llk_beacon_is_query(const char *data, gsize length);

char *llk_beacon_format(const LlkBeacon *beacon);
gboolean llk_beacon_parse(const char *data, gsize length, LlkBeacon *beacon);
