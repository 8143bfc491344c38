#include "net/sockets.h"

#include <glib/gi18n.h>

#include "net/error.h"

static void explain(GError **error, const GError *cause)
{
    g_set_error(error, LLK_NET_ERROR, LLK_NET_ERROR_SOCKET, _("The network cannot be used: %s"),
                cause->message);
}

GSocket *llk_socket_new(GSocketType type, GError **error)
{
    g_autoptr(GError) cause = NULL;
    GSocket *socket = g_socket_new(G_SOCKET_FAMILY_IPV4, type, G_SOCKET_PROTOCOL_DEFAULT, &cause);

    if (socket == NULL)
        explain(error, cause);
    else
        g_socket_set_blocking(socket, FALSE);
    return socket;
}

gboolean llk_socket_bind(GSocket *socket, LlkAddress address, gboolean reuse, GError **error)
{
    g_autoptr(GSocketAddress) local = llk_address_to_socket(address);
    g_autoptr(GError) cause = NULL;

    if (g_socket_bind(socket, local, reuse, &cause))
        return TRUE;
    explain(error, cause);
    return FALSE;
}

LlkAddress llk_socket_get_address(GSocket *socket)
{
    g_autoptr(GSocketAddress) local = g_socket_get_local_address(socket, NULL);

    return llk_address_from_socket(local);
}

GSource *llk_socket_watch(GSocket *socket, GIOCondition condition, GSocketSourceFunc callback,
                          gpointer data)
{
    GSource *watch = g_socket_create_source(socket, condition, NULL);

    g_source_set_callback(watch, G_SOURCE_FUNC(callback), data, NULL);
    g_source_attach(watch, NULL);
    return watch;
}

void llk_clear_watch(GSource **watch)
{
    if (*watch != NULL)
        g_source_destroy(*watch);
    g_clear_pointer(watch, g_source_unref);
}

void llk_clear_socket(GSocket **socket)
{
    if (*socket != NULL)
        g_socket_close(*socket, NULL);
    g_clear_object(socket);
}
