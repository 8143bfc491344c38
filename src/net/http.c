#include "net/http.h"

#include <libsoup/soup.h>

#include "net/inlet.h"
#include "net/protocol.h"
#include "store/library.h"

#define SOUP(function) LLK_FROM(library, soup_##function)
/* Of a header such as Accept-Language. Thousands of entries would take milliseconds to sort. */
#define MAX_LIST_LENGTH 256

static gpointer library;

struct LlkHttp {
    SoupServer *server;
    GMainContext *context;
    LlkExchange *running;
};

struct LlkExchange {
    LlkHttp *http;
    GByteArray *input;
    LlkInlet *inlet; /* NULL until libsoup has the request */
    GOutputStream *output;
    SoupServerMessage *message; /* while it is being answered */
    LlkRequestFunc answer;
    gpointer owner;
    LlkAddress local;
    gboolean keeps_alive;
};

static void on_headers(SoupServer *server, SoupServerMessage *message, const char *path,
                       GHashTable *query, gpointer data)
{
    llk_inlet_allow(((LlkHttp *)data)->running->inlet, LLK_MAX_REQUEST_BODY);
}

static void on_request(SoupServer *server, SoupServerMessage *message, const char *path,
                       GHashTable *query, gpointer data)
{
    LlkExchange *self = ((LlkHttp *)data)->running;
    SoupMessageHeaders *headers = SOUP(server_message_get_request_headers)(message);
    const SoupMessageBody *body = SOUP(server_message_get_request_body)(message);
    const LlkRequest request = {self, path, body->length > 0 ? body->data : "", (gsize)body->length,
                                g_str_equal(SOUP(server_message_get_method)(message), "POST")};

    /* libsoup would copy the file once for each of thousands of ranges. */
    SOUP(message_headers_remove)(headers, "Range");
    self->keeps_alive = SOUP(server_message_get_http_version)(message) == SOUP_HTTP_1_1 &&
                        !SOUP(message_headers_header_contains)(headers, "Connection", "close");
    self->message = message;
    self->answer(self->owner, &request);
    self->message = NULL;
    llk_inlet_allow(self->inlet, 0);
}

LlkHttp *llk_http_new(GError **error)
{
    library = llk_library_load("libsoup-3.0.so.0", error);
    if (library == NULL)
        return NULL;

    LlkHttp *self = g_new0(LlkHttp, 1);

    self->context = g_main_context_new();
    self->server = SOUP(server_new)("raw-paths", TRUE, NULL);
    SOUP(server_add_early_handler)(self->server, NULL, on_headers, self, NULL);
    SOUP(server_add_handler)(self->server, NULL, on_request, self, NULL);
    return self;
}

void llk_http_free(LlkHttp *self)
{
    g_object_unref(self->server);
    g_main_context_unref(self->context);
    g_free(self);
}

LlkExchange *llk_exchange_new(LlkHttp *http, GByteArray *input, LlkAddress local,
                              LlkRequestFunc answer, gpointer owner)
{
    LlkExchange *self = g_new(LlkExchange, 1);

    *self = (LlkExchange){http, input, .answer = answer, .owner = owner, .local = local};
    return self;
}

static void hand_to_soup(LlkExchange *self)
{
    self->inlet = llk_inlet_new(self->input);
    self->output = g_memory_output_stream_new_resizable();
    llk_inlet_allow(self->inlet, LLK_MAX_REQUEST_HEAD);

    g_autoptr(GIOStream) stream = g_simple_io_stream_new(G_INPUT_STREAM(self->inlet), self->output);
    g_autoptr(GSocketAddress) address = llk_address_to_socket(self->local);

    SOUP(server_accept_iostream)(self->http->server, stream, address, address, NULL);
}

/* libsoup closes the streams when it is done. */
static void run_soup(LlkExchange *self)
{
    LlkHttp *http = self->http;

    http->running = self;
    g_main_context_push_thread_default(http->context);
    if (self->inlet == NULL)
        hand_to_soup(self);
    else
        llk_inlet_wake(self->inlet);
    while (!g_output_stream_is_closed(self->output) &&
           g_main_context_iteration(http->context, FALSE))
        continue;
    g_main_context_pop_thread_default(http->context);
    http->running = NULL;
}

void llk_exchange_free(LlkExchange *self)
{
    if (self->inlet != NULL && !g_output_stream_is_closed(self->output)) {
        llk_inlet_allow(self->inlet, 0);
        run_soup(self);
    }
    g_clear_object(&self->inlet);
    g_clear_object(&self->output);
    g_free(self);
}

/* libsoup keeps the name of every method for ever. This also turns HTTPS away at once, which a
 * browser may try first. */
static gboolean has_known_method(const GByteArray *input)
{
    return memcmp(input->data, "GET /", 5) == 0 || memcmp(input->data, "HEAD ", 5) == 0 ||
           memcmp(input->data, "POST ", 5) == 0;
}

GBytes *llk_exchange_run(LlkExchange *self)
{
    if (self->inlet == NULL && self->input->len < strlen("POST "))
        return NULL;
    if (self->inlet == NULL && !has_known_method(self->input))
        return g_bytes_new(NULL, 0);
    run_soup(self);
    return g_output_stream_is_closed(self->output)
               ? g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(self->output))
               : NULL;
}

gboolean llk_exchange_keeps_alive(const LlkExchange *self)
{
    return self->keeps_alive;
}

const char *llk_request_get_header(const LlkRequest *request, const char *name)
{
    return SOUP(message_headers_get_one)(
        SOUP(server_message_get_request_headers)(request->exchange->message), name);
}

GStrv llk_request_list_accepted(const LlkRequest *request, const char *name)
{
    const char *header = llk_request_get_header(request, name);
    g_autofree char *list = g_strndup(header != NULL ? header : "", MAX_LIST_LENGTH);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    GSList *refused = NULL; /* some versions leak these unless they are asked for */
    GSList *accepted = SOUP(header_parse_quality_list)(list, &refused);

    for (const GSList *item = accepted; item != NULL; item = item->next)
        g_strv_builder_add(builder, item->data);
    g_slist_free_full(accepted, g_free);
    g_slist_free_full(refused, g_free);
    return g_strv_builder_end(builder);
}

void llk_request_add_reply_header(const LlkRequest *request, const char *name, const char *value)
{
    SOUP(message_headers_append)
    (SOUP(server_message_get_response_headers)(request->exchange->message), name, value);
}

void llk_request_answer(const LlkRequest *request, LlkHttpStatus status, GBytes *body)
{
    SoupServerMessage *message = request->exchange->message;

    SOUP(server_message_set_status)(message, status, NULL);
    if (body != NULL && g_bytes_get_size(body) > 0)
        SOUP(message_body_append_bytes)(SOUP(server_message_get_response_body)(message), body);
}

void llk_request_answer_endlessly(const LlkRequest *request)
{
    SoupServerMessage *message = request->exchange->message;
    SoupMessageHeaders *headers = SOUP(server_message_get_response_headers)(message);

    llk_request_add_reply_header(request, "Connection", "close");
    llk_request_answer(request, LLK_HTTP_OK, NULL);
    SOUP(message_headers_set_encoding)(headers, SOUP_ENCODING_EOF);
    SOUP(message_body_complete)(SOUP(server_message_get_response_body)(message));
}
