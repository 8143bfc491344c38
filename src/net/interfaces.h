#pragma once

#include "net/address.h"

/* One IPv4 address of a network interface that is up. */
typedef struct {
    guint32 ip;
    guint32 mask;
    gboolean broadcasts; /* unlike loopback and most VPNs */
    int rank;            /* the lower, the likelier to be the room's network */
} LlkInterface;

/* Whether LIANLIANKAN_INTERFACE names the only interface to use. */
gboolean llk_interfaces_are_confined(void);

/* Of LlkInterface: those that may be used just now, Wi-Fi and Ethernet first and loopback last.
 * Empty, with the error set, if there is none. */
GArray *llk_interfaces_list(GError **error);

/* The address to bind to: that of the only interface, or 0 for all. */
gboolean llk_interfaces_choose(guint32 *ip, GError **error);

static inline gboolean llk_interface_reaches(const LlkInterface *interface, guint32 ip)
{
    return ((interface->ip ^ ip) & interface->mask) == 0;
}

/* Computed, because the system can leave it unset. */
static inline guint32 llk_interface_broadcast(const LlkInterface *interface)
{
    return interface->ip | ~interface->mask;
}

/* Whether one of the interfaces reaches the address with no router. */
gboolean llk_interfaces_reach(GArray *interfaces, guint32 ip);
