#include "net/interfaces.h"

#include <glib/gi18n.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include "net/error.h"

/* A smaller subnet has no broadcast address. */
#define LONGEST_MASK 0xfffffffcu

enum {
    RANK_LAN,
    RANK_VIRTUAL,
    RANK_TUNNEL,
    RANK_LOOPBACK,
    N_RANKS,
};

static const char *only_name(void)
{
    const char *name = g_getenv("LIANLIANKAN_INTERFACE");

    return name != NULL && *name != '\0' ? name : NULL;
}

gboolean llk_interfaces_are_confined(void)
{
    return only_name() != NULL;
}

static guint32 ip_of(const struct sockaddr *address)
{
    return g_ntohl(((const struct sockaddr_in *)address)->sin_addr.s_addr);
}

static gboolean is_usable(const struct ifaddrs *entry)
{
    if (entry->ifa_addr == NULL || entry->ifa_netmask == NULL ||
        entry->ifa_addr->sa_family != AF_INET || !(entry->ifa_flags & IFF_UP))
        return FALSE;
    /* Some machines keep a routable address on lo. */
    if ((entry->ifa_flags & IFF_LOOPBACK) && !llk_ip_is_loopback(ip_of(entry->ifa_addr)))
        return FALSE;
    return only_name() == NULL || g_str_equal(entry->ifa_name, only_name());
}

static int rank(const struct ifaddrs *entry)
{
    static const char *const virtual_prefixes[] = {"docker", "br-",   "virbr",   "lxc",
                                                   "lxd",    "vmnet", "vboxnet", "podman"};

    if (entry->ifa_flags & IFF_LOOPBACK)
        return RANK_LOOPBACK;
    if (!(entry->ifa_flags & IFF_BROADCAST))
        return RANK_TUNNEL;
    for (gsize i = 0; i < G_N_ELEMENTS(virtual_prefixes); i++)
        if (g_str_has_prefix(entry->ifa_name, virtual_prefixes[i]))
            return RANK_VIRTUAL;
    return entry->ifa_flags & IFF_RUNNING ? RANK_LAN : RANK_VIRTUAL;
}

static void explain_absence(GError **error)
{
    g_autofree char *name = only_name() != NULL ? g_utf8_make_valid(only_name(), -1) : NULL;

    if (name != NULL)
        g_set_error(error, LLK_NET_ERROR, LLK_NET_ERROR_INTERFACE,
                    _("LIANLIANKAN_INTERFACE names “%s”, which is not a connected network "
                      "interface."),
                    name);
    else
        g_set_error_literal(error, LLK_NET_ERROR, LLK_NET_ERROR_INTERFACE,
                            _("This computer is not connected to a network."));
}

GArray *llk_interfaces_list(GError **error)
{
    GArray *list = g_array_new(FALSE, FALSE, sizeof(LlkInterface));
    struct ifaddrs *entries = NULL;

    if (getifaddrs(&entries) != 0)
        entries = NULL;
    for (int wanted = 0; wanted < N_RANKS; wanted++) {
        for (const struct ifaddrs *entry = entries; entry != NULL; entry = entry->ifa_next) {
            if (!is_usable(entry) || rank(entry) != wanted)
                continue;

            const guint32 mask = ip_of(entry->ifa_netmask);
            const LlkInterface interface = {ip_of(entry->ifa_addr), mask,
                                            wanted < RANK_TUNNEL && mask <= LONGEST_MASK};

            g_array_append_val(list, interface);
        }
    }
    g_clear_pointer(&entries, freeifaddrs);
    if (list->len == 0)
        explain_absence(error);
    return list;
}

gboolean llk_interfaces_choose(guint32 *ip, GError **error)
{
    *ip = 0;
    if (!llk_interfaces_are_confined())
        return TRUE;

    g_autoptr(GArray) list = llk_interfaces_list(error);

    if (list->len > 0)
        *ip = g_array_index(list, LlkInterface, 0).ip;
    return list->len > 0;
}

gboolean llk_interfaces_reach(GArray *interfaces, guint32 ip)
{
    for (guint i = 0; i < interfaces->len; i++)
        if (llk_interface_reaches(&g_array_index(interfaces, LlkInterface, i), ip))
            return TRUE;
    return FALSE;
}
