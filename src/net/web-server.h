#pragma once

#include "net/network.h"

/* Keeps browsers' connections, within the limits of docs/maintaining/page.md. One that joins
 * becomes a link, which goes to `arrived`. */
typedef struct LlkWebServer LlkWebServer;

/* Fails with a translated error. */
LlkWebServer *llk_web_server_new(const LlkNetwork *network, const LlkListenerHandlers *handlers,
                                 gpointer owner, GError **error);
void llk_web_server_free(LlkWebServer *self);

/* Takes over a connection that came to the address `local`. */
void llk_web_server_take(LlkWebServer *self, LlkLink *link, LlkAddress local);
void llk_web_server_tick(LlkWebServer *self); /* every LLK_TICK_MS */
