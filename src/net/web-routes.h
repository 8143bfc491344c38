#pragma once

#include "net/http.h"
#include "net/network.h"

/* What each request of docs/maintaining/page.md is answered with. */
typedef struct {
    LlkSiteFunc site;
    GHashTable *files; /* what has been worked out about each that was asked for */
    GPtrArray *links;  /* as in page-link.h */
} LlkWebRoutes;

/* What is left to do once the reply is on its way. */
typedef struct {
    GString *line;        /* for a link to receive, or NULL */
    char *key;            /* of that link */
    const char *language; /* if the connection is to become that link, and else NULL */
} LlkErrand;

void llk_web_routes_init(LlkWebRoutes *self, LlkSiteFunc site);
void llk_web_routes_clear(LlkWebRoutes *self);

/* `local` is the address that the request came to. */
LlkErrand llk_web_routes_answer(LlkWebRoutes *self, const LlkRequest *request, LlkAddress local);

void llk_errand_clear(LlkErrand *errand);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LlkErrand, llk_errand_clear)
