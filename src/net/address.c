#include "net/address.h"

#include <arpa/inet.h>
#include <glib/gi18n.h>

#include "net/error.h"
#include "net/protocol.h"

#define FIRST_MULTICAST 224

static char *to_half_width(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_autofree char *narrow = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKC);
    GString *result = g_string_new(g_strstrip(narrow));

    g_string_replace(result, "。", ".", 0);
    return g_string_free(result, FALSE);
}

static gboolean parse_ip(const char *text, guint32 *ip)
{
    struct in_addr parsed;

    if (g_ascii_strcasecmp(text, "localhost") == 0) {
        *ip = LLK_LOOPBACK;
        return TRUE;
    }
    if (inet_pton(AF_INET, text, &parsed) != 1)
        return FALSE;
    *ip = g_ntohl(parsed.s_addr);
    return TRUE;
}

static gboolean refuse(GError **error, const char *message)
{
    g_set_error_literal(error, LLK_NET_ERROR, LLK_NET_ERROR_ADDRESS, message);
    return FALSE;
}

/* Returns whether it was there. */
static gboolean strip_scheme(char *text)
{
    char *mark = strstr(text, "://");

    if (mark == NULL)
        return FALSE;
    memmove(text, mark + 3, strlen(mark + 3) + 1);
    text[strcspn(text, "/")] = '\0';
    return TRUE;
}

gboolean llk_address_parse(const char *text, LlkAddress *address, GError **error)
{
    g_autofree char *host = to_half_width(text);
    const gboolean is_for_browser = strip_scheme(host);
    char *colon = strchr(host, ':');
    guint64 port = LLK_DEFAULT_PORT;
    guint32 ip;

    if (colon != NULL)
        *colon = '\0';
    if (!parse_ip(host, &ip))
        return refuse(error, _("An address is four numbers from 0 to 255 with dots between them, "
                               "such as 192.168.1.20. The host’s screen shows it."));
    if (ip >> 24 == 0 || ip >> 24 >= FIRST_MULTICAST)
        return refuse(error, _("No single computer can have that address."));
    if (colon != NULL && !g_ascii_string_to_unsigned(colon + 1, 10, 1, G_MAXUINT16, &port, NULL))
        return refuse(error, _("The port after the colon must be a number from 1 to 65535."));
    /* People type the web address too. Only the usual port of a page tells the room's. */
    if (port == LLK_WEB_PORT)
        port = LLK_DEFAULT_PORT;
    else if (is_for_browser && port != LLK_DEFAULT_PORT)
        return refuse(error, _("That address is for a browser. Type the one below it on the host’s "
                               "screen, after “For the installed game”."));
    *address = (LlkAddress){ip, (guint16)port};
    return TRUE;
}

char *llk_address_format(LlkAddress address)
{
    GString *text = g_string_new(NULL);

    g_string_printf(text, "%u.%u.%u.%u", address.ip >> 24, address.ip >> 16 & 0xff,
                    address.ip >> 8 & 0xff, address.ip & 0xff);
    if (address.port != LLK_DEFAULT_PORT)
        g_string_append_printf(text, ":%u", address.port);
    return g_string_free(text, FALSE);
}

GSocketAddress *llk_address_to_socket(LlkAddress address)
{
    const guint32 bytes = g_htonl(address.ip);
    g_autoptr(GInetAddress) ip =
        g_inet_address_new_from_bytes((const guint8 *)&bytes, G_SOCKET_FAMILY_IPV4);

    return g_inet_socket_address_new(ip, address.port);
}

LlkAddress llk_address_from_socket(GSocketAddress *address)
{
    struct sockaddr_in native = {0};

    if (address != NULL)
        g_socket_address_to_native(address, &native, sizeof native, NULL);
    return (LlkAddress){g_ntohl(native.sin_addr.s_addr), g_ntohs(native.sin_port)};
}
