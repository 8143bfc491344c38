#pragma once

#include "net/network.h"

/* A browser's link. What is written goes down the connection that it joined on, and what it says
 * comes in other requests, which name it by a secret key. It is listed in `links` until it closes.
 */
LlkLink *llk_page_link_new(GPtrArray *links, LlkLink *connection, const char *key,
                           const char *language);
LlkLink *llk_page_link_find(GPtrArray *links, const char *key); /* or NULL */
