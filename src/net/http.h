#pragma once

#include "net/address.h"

/* libsoup's server, kept away from the sockets, where it reads a body of any size and, in 3.2,
 * never closes one that a browser has left. It is handed one whole request at a time. */
typedef struct LlkHttp LlkHttp;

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
    gpointer message; /* libsoup's */
    const char *path;
    const char *body;
    gsize length;
    gboolean is_post; /* or else GET or HEAD */
} LlkRequest;

/* Calls llk_request_answer() or llk_request_answer_endlessly(). */
typedef void (*LlkRequestFunc)(gpointer owner, const LlkRequest *request);

/* Fails with a translated error. */
LlkHttp *llk_http_new(GError **error);
void llk_http_free(LlkHttp *self);

/* Takes the first request out of `input`, which came to the address `local`, and returns the bytes
 * of its reply. They are none if it is refused unread, and NULL if it is not whole yet.
 * `keeps_alive` is whether another may follow. */
GBytes *llk_http_reply(LlkHttp *self, GByteArray *input, LlkAddress local, LlkRequestFunc answer,
                       gpointer owner, gboolean *keeps_alive);

const char *llk_request_get_header(const LlkRequest *request, const char *name);
/* What a header such as Accept-Language accepts, the best first. */
GStrv llk_request_list_accepted(const LlkRequest *request, const char *name);

void llk_request_add_reply_header(const LlkRequest *request, const char *name, const char *value);
void llk_request_answer(const LlkRequest *request, LlkHttpStatus status,
                        GBytes *body /* or NULL */);
/* The body is whatever follows the reply, until the connection closes. */
void llk_request_answer_endlessly(const LlkRequest *request);
