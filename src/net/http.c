#include "net/http.h"

#include <libsoup/soup.h>

#include "net/protocol.h"
#include "store/library.h"

#define SOUP(function) LLK_FROM(library, soup_##function)
/* Of a header such as Accept-Language. Thousands of entries would take milliseconds to sort. */
#define MAX_LIST_LENGTH 256

static gpointer library;

enum {
    REFUSED = -1,
    UNFINISHED = 0,
};

struct LlkHttp {
    SoupServer *server;
    GMainContext *context; /* so that libsoup runs only when it is called */
    /* Of the request in hand. */
    LlkRequestFunc answer;
    gpointer owner;
    gboolean keeps_alive;
};

static void on_request(SoupServer *server, SoupServerMessage *message, const char *path,
                       GHashTable *query, gpointer data)
{
    LlkHttp *self = data;
    SoupMessageHeaders *headers = SOUP(server_message_get_request_headers)(message);
    const SoupMessageBody *body = SOUP(server_message_get_request_body)(message);
    const LlkRequest request = {message, path, body->length > 0 ? body->data : "",
                                (gsize)body->length,
                                g_str_equal(SOUP(server_message_get_method)(message), "POST")};

    /* libsoup would copy the file once for each of thousands of ranges. */
    SOUP(message_headers_remove)(headers, "Range");
    self->keeps_alive = SOUP(server_message_get_http_version)(message) == SOUP_HTTP_1_1 &&
                        !SOUP(message_headers_header_contains)(headers, "Connection", "close");
    self->answer(self->owner, &request);
}

LlkHttp *llk_http_new(GError **error)
{
    library = llk_library_load("libsoup-3.0.so.0", error);
    if (library == NULL)
        return NULL;

    LlkHttp *self = g_new0(LlkHttp, 1);

    self->context = g_main_context_new();
    self->server = SOUP(server_new)("raw-paths", TRUE, NULL);
    SOUP(server_add_handler)(self->server, NULL, on_request, self, NULL);
    return self;
}

void llk_http_free(LlkHttp *self)
{
    g_object_unref(self->server);
    g_main_context_unref(self->context);
    g_free(self);
}

/* libsoup keeps the name of every method for ever. This also turns HTTPS away at once, which a
 * browser may try first. */
static gboolean may_have_known_method(const GByteArray *input)
{
    static const char *const methods[] = {"GET ", "HEAD ", "POST "};

    for (gsize i = 0; i < G_N_ELEMENTS(methods); i++)
        if (memcmp(input->data, methods[i], MIN(input->len, strlen(methods[i]))) == 0)
            return TRUE;
    return FALSE;
}

/* With its empty line. libsoup 3.6 would log a warning for each second Host. */
static int measure_head(const GByteArray *input)
{
    const int length = (int)MIN(input->len, LLK_MAX_REQUEST_HEAD);
    int line = 0;
    int n_lines = 0;
    int n_hosts = 0;

    for (int i = 0; i < length; i++) {
        if (input->data[i] != '\n')
            continue;
        if (i == line || (i == line + 1 && input->data[line] == '\r'))
            return i + 1;
        n_hosts +=
            i - line >= (int)strlen("Host:") &&
            g_ascii_strncasecmp((const char *)input->data + line, "Host:", strlen("Host:")) == 0;
        if (++n_lines == LLK_MAX_REQUEST_LINES || n_hosts > 1)
            return REFUSED;
        line = i + 1;
    }
    return length < LLK_MAX_REQUEST_HEAD ? UNFINISHED : REFUSED;
}

/* A browser always says how long a body is, and libsoup 3.2 leaks when it cannot tell. */
static int measure_request(const GByteArray *input)
{
    const int head = may_have_known_method(input) ? measure_head(input) : REFUSED;

    if (head == REFUSED || head == UNFINISHED)
        return head;

    SoupMessageHeaders *headers = SOUP(message_headers_new)(SOUP_MESSAGE_HEADERS_REQUEST);
    const guint status =
        SOUP(headers_parse_request)((const char *)input->data, head, headers, NULL, NULL, NULL);
    const SoupEncoding encoding = SOUP(message_headers_get_encoding)(headers);
    const goffset body = SOUP(message_headers_get_content_length)(headers);

    SOUP(message_headers_unref)(headers);
    if (status != SOUP_STATUS_OK || body < 0 || body > LLK_MAX_REQUEST_BODY ||
        (encoding != SOUP_ENCODING_NONE && encoding != SOUP_ENCODING_CONTENT_LENGTH))
        return REFUSED;
    return head + body <= input->len ? head + (int)body : UNFINISHED;
}

static GBytes *run_soup(LlkHttp *self, GBytes *request, LlkAddress local)
{
    g_autoptr(GInputStream) input = g_memory_input_stream_new_from_bytes(request);
    g_autoptr(GOutputStream) output = g_memory_output_stream_new_resizable();
    g_autoptr(GIOStream) stream = g_simple_io_stream_new(input, output);
    g_autoptr(GSocketAddress) address = llk_address_to_socket(local);

    g_main_context_push_thread_default(self->context);
    SOUP(server_accept_iostream)(self->server, stream, address, address, NULL);
    while (!g_io_stream_is_closed(stream) && g_main_context_iteration(self->context, FALSE))
        continue;
    g_main_context_pop_thread_default(self->context);
    return g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(output));
}

GBytes *llk_http_reply(LlkHttp *self, GByteArray *input, LlkAddress local, LlkRequestFunc answer,
                       gpointer owner, gboolean *keeps_alive)
{
    const int length = measure_request(input);

    if (length == UNFINISHED)
        return NULL;
    if (length == REFUSED)
        return g_bytes_new(NULL, 0);

    g_autoptr(GBytes) request = g_bytes_new(input->data, (gsize)length);

    g_byte_array_remove_range(input, 0, (guint)length);
    self->answer = answer;
    self->owner = owner;
    self->keeps_alive = FALSE;

    GBytes *reply = run_soup(self, request, local);

    *keeps_alive = self->keeps_alive;
    return reply;
}

const char *llk_request_get_header(const LlkRequest *request, const char *name)
{
    return SOUP(message_headers_get_one)(SOUP(server_message_get_request_headers)(request->message),
                                         name);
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
    SoupMessageHeaders *headers = SOUP(server_message_get_response_headers)(request->message);

    SOUP(message_headers_append)(headers, name, value);
}

void llk_request_answer(const LlkRequest *request, LlkHttpStatus status, GBytes *body)
{
    SoupServerMessage *message = request->message;

    SOUP(server_message_set_status)(message, status, NULL);
    if (body != NULL && g_bytes_get_size(body) > 0)
        SOUP(message_body_append_bytes)(SOUP(server_message_get_response_body)(message), body);
}

void llk_request_answer_endlessly(const LlkRequest *request)
{
    SoupServerMessage *message = request->message;
    SoupMessageHeaders *headers = SOUP(server_message_get_response_headers)(message);

    llk_request_add_reply_header(request, "Connection", "close");
    llk_request_answer(request, LLK_HTTP_OK, NULL);
    SOUP(message_headers_set_encoding)(headers, SOUP_ENCODING_EOF);
    SOUP(message_body_complete)(SOUP(server_message_get_response_body)(message));
}
