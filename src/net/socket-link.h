#pragma once

#include "net/network.h"

LlkLink *llk_socket_link_new_accepted(GSocket *socket);
LlkLink *llk_socket_link_new_connecting(GSocket *socket, LlkAddress address);
