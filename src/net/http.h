#pragma once

#include "net/address.h"

/* libsoup's server, kept away from the sockets, where it reads a body of any size and, in 3.2,
 * never closes one that a browser has left. It is handed one request's bytes at a time and hands
 * back the reply's, and runs only inside these calls. */
typedef struct LlkHttp LlkHttp;
/* One request and its reply. */
typedef struct LlkExchange LlkExchange;

typedef enum {
    LLK_HTTP_OK = 200,
    LLK_HTTP_NO_CONTENT = 204,
    LLK_HTTP_NOT_MODIFIED = 304,
    LLK_HTTP_BAD_REQUEST = 400,
    LLK_HTTP_FORBIDDEN = 403,
    LLK_HTTP_NOT_FOUND = 404,
    LLK_HTTP_GONE = 410,
} LlkHttpStatus;

typedef struct {
    LlkExchange *exchange;
    const char *path;
    const char *body;
    gsize length;
    gboolean is_post; /* or else GET or HEAD */
} LlkRequest;

/* Calls llk_request_answer() or llk_request_answer_endlessly(), and frees no exchange. */
typedef void (*LlkRequestFunc)(gpointer owner, const LlkRequest *request);

/* Fails with a translated error. */
LlkHttp *llk_http_new(GError **error);
void llk_http_free(LlkHttp *self); /* after its exchanges */

/* Takes its request from the start of `input`, which came to the address `local`. */
LlkExchange *llk_exchange_new(LlkHttp *http, GByteArray *input, LlkAddress local,
                              LlkRequestFunc answer, gpointer owner);
void llk_exchange_free(LlkExchange *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LlkExchange, llk_exchange_free)

/* NULL while it needs more input. The reply is empty if the request is too long, or no request. */
GBytes *llk_exchange_run(LlkExchange *self);
/* Whether another request may follow the reply. */
gboolean llk_exchange_keeps_alive(const LlkExchange *self);

const char *llk_request_get_header(const LlkRequest *request, const char *name);
/* What a header such as Accept-Language accepts, the best first. */
GStrv llk_request_list_accepted(const LlkRequest *request, const char *name);

void llk_request_add_reply_header(const LlkRequest *request, const char *name, const char *value);
void llk_request_answer(const LlkRequest *request, LlkHttpStatus status,
                        GBytes *body /* or NULL */);
/* The body is whatever follows the reply, until the connection closes. */
void llk_request_answer_endlessly(const LlkRequest *request);
