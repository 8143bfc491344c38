#pragma once

#include <gio/gio.h>

#define LLK_LOOPBACK 0x7f000001u

/* IPv4, in the machine's own byte order. Names are never looked up. */
typedef struct {
    guint32 ip;
    guint16 port;
} LlkAddress;

/* ADDRESS or ADDRESS:PORT, also as a Chinese input method types them. A room's web address on
 * the usual port gives that room's. */
gboolean llk_address_parse(const char *text, LlkAddress *address, GError **error);
/* Leaves the default port out. */
char *llk_address_format(LlkAddress address);

GSocketAddress *llk_address_to_socket(LlkAddress address);
LlkAddress llk_address_from_socket(GSocketAddress *address);

static inline gboolean llk_ip_is_loopback(guint32 ip)
{
    return ip >> 24 == 127;
}
