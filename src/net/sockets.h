#pragma once

#include "net/address.h"

/* IPv4, and never blocking. Plain sockets also ignore the desktop's proxy, which would break
 * connections within the local network. */
GSocket *llk_socket_new(GSocketType type, GError **error);
gboolean llk_socket_bind(GSocket *socket, LlkAddress address, gboolean reuse, GError **error);
LlkAddress llk_socket_get_address(GSocket *socket); /* its own */

GSource *llk_socket_watch(GSocket *socket, GIOCondition condition, GSocketSourceFunc callback,
                          gpointer data);
void llk_clear_watch(GSource **watch);
/* Closes it at once, even from inside its own watch. */
void llk_clear_socket(GSocket **socket);
