#pragma once

#include <glib.h>

/* The messages are translated sentences, fit to be shown. */
#define LLK_NET_ERROR (llk_net_error_quark())
GQuark llk_net_error_quark(void);

typedef enum {
    LLK_NET_ERROR_ADDRESS,   /* what was typed is no address */
    LLK_NET_ERROR_INTERFACE, /* LIANLIANKAN_INTERFACE rules it out */
    LLK_NET_ERROR_SOCKET,
} LlkNetError;
