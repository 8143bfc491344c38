#include "net/interfaces.h"

#include <glib/gi18n.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include "net/error.h"

/* A smaller subnet has no broadcast address. */
#define LONGEST_MASK 0xfffffffcu

enum {
    RANK_WIRELESS, /* where the phones are */
    RANK_WIRED,
    RANK_VIRTUAL,
    RANK_UNPLUGGED,
    RANK_TUNNEL,
    RANK_LOOPBACK,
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

static gboolean has_entry(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);

    return g_file_test(path, G_FILE_TEST_EXISTS);
}

/* The kernel knows which interfaces are hardware, whatever they are called. A bridge, a bond or a
 * VLAN is as good as the best that lies under it. */
static int rank_hardware(const char *folder)
{
    if (has_entry(folder, "device"))
        return has_entry(folder, "phy80211") ? RANK_WIRELESS : RANK_WIRED;

    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    int best = RANK_VIRTUAL;

    for (const char *name; entries != NULL && (name = g_dir_read_name(entries)) != NULL;) {
        g_autofree char *lower = g_build_filename(folder, name, NULL);
        const int lower_rank = g_str_has_prefix(name, "lower_") ? rank_hardware(lower) : best;

        best = MIN(best, lower_rank);
    }
    return best;
}

static int rank(const struct ifaddrs *entry)
{
    if (entry->ifa_flags & IFF_LOOPBACK)
        return RANK_LOOPBACK;
    if (!(entry->ifa_flags & IFF_BROADCAST))
        return RANK_TUNNEL;
    if (!(entry->ifa_flags & IFF_RUNNING))
        return RANK_UNPLUGGED;

    /* A second address can have a label such as eth0:1. */
    g_autofree char *name = g_strndup(entry->ifa_name, strcspn(entry->ifa_name, ":"));
    g_autofree char *folder = g_build_filename("/sys/class/net", name, NULL);

    return rank_hardware(folder);
}

static int compare_ranks(gconstpointer a, gconstpointer b)
{
    return ((const LlkInterface *)a)->rank - ((const LlkInterface *)b)->rank;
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
    for (const struct ifaddrs *entry = entries; entry != NULL; entry = entry->ifa_next) {
        if (!is_usable(entry))
            continue;

        LlkInterface interface = {ip_of(entry->ifa_addr), ip_of(entry->ifa_netmask),
                                  .rank = rank(entry)};

        interface.broadcasts = interface.rank < RANK_TUNNEL && interface.mask <= LONGEST_MASK;
        g_array_append_val(list, interface);
    }
    g_array_sort(list, compare_ranks);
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
