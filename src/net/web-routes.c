#include "net/web-routes.h"

#include <glib/gi18n.h>

#include "net/page-link.h"
#include "net/protocol.h"
#include "net/secret.h"
#include "store/language.h"

#define POLICY                                                                                     \
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "                \
    "img-src 'self' blob:; frame-ancestors 'none'; base-uri 'none'; form-action 'none'"

typedef struct {
    GBytes *zipped;
    char *tag;
} File;

static GBytes *zip(GBytes *plain)
{
    g_autoptr(GZlibCompressor) gzip = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
    g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
    g_autoptr(GOutputStream) stream = g_converter_output_stream_new(memory, G_CONVERTER(gzip));
    g_autoptr(GInputStream) source = g_memory_input_stream_new_from_bytes(plain);

    g_output_stream_splice(stream, source, G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET, NULL, NULL);
    return g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(memory));
}

static const File *look_up_file(LlkWebRoutes *self, GBytes *plain)
{
    File *file = g_hash_table_lookup(self->files, plain);

    if (file == NULL) {
        g_autofree char *sum = g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, plain);

        file = g_new(File, 1);
        /* Weak, since it stands for both encodings. */
        *file = (File){zip(plain), g_strdup_printf("W/\"%.20s\"", sum)};
        g_hash_table_insert(self->files, plain, file);
    }
    return file;
}

static void free_file(gpointer data)
{
    File *file = data;

    g_bytes_unref(file->zipped);
    g_free(file->tag);
    g_free(file);
}

void llk_web_routes_init(LlkWebRoutes *self, LlkSiteFunc site)
{
    *self =
        (LlkWebRoutes){site, g_hash_table_new_full(NULL, NULL, NULL, free_file), g_ptr_array_new()};
}

void llk_web_routes_clear(LlkWebRoutes *self)
{
    g_hash_table_unref(self->files);
    g_ptr_array_unref(self->links);
}

void llk_errand_clear(LlkErrand *errand)
{
    if (errand->line != NULL)
        g_string_free(errand->line, TRUE);
    g_free(errand->key);
}

static const char *choose_language(const LlkRequest *request)
{
    g_auto(GStrv) tags = llk_request_list_accepted(request, "Accept-Language");

    return llk_language_choose((const char *const *)tags);
}

static void describe_body(const LlkRequest *request, const char *type)
{
    llk_request_add_reply_header(request, "Content-Type", type);
    llk_request_add_reply_header(request, "Content-Security-Policy", POLICY);
    llk_request_add_reply_header(request, "X-Content-Type-Options", "nosniff");
    llk_request_add_reply_header(request, "Referrer-Policy", "same-origin");
    llk_request_add_reply_header(request, "Cross-Origin-Resource-Policy", "same-origin");
}

/* For a person who typed the computer's name, or mistyped. */
static void turn_away(const LlkRequest *request, LlkHttpStatus status)
{
    LLK_IN_LANGUAGE(choose_language(request));
    const char *advice = _("To join the race, open the address that the host’s screen shows.");
    g_autoptr(GBytes) body = g_bytes_new(advice, strlen(advice));

    describe_body(request, "text/plain; charset=utf-8");
    llk_request_answer(request, status, body);
}

static void serve_file(LlkWebRoutes *self, const LlkRequest *request)
{
    const char *type = NULL;
    GBytes *plain = self->site(request->path, choose_language(request), &type);

    if (plain == NULL) {
        turn_away(request, LLK_HTTP_NOT_FOUND);
        return;
    }

    const File *file = look_up_file(self, plain);
    const char *held = llk_request_get_header(request, "If-None-Match");
    g_auto(GStrv) encodings = llk_request_list_accepted(request, "Accept-Encoding");
    const gboolean zips = g_strv_contains((const char *const *)encodings, "gzip");

    llk_request_add_reply_header(request, "ETag", file->tag);
    llk_request_add_reply_header(request, "Cache-Control", "no-cache");
    llk_request_add_reply_header(request, "Vary", "Accept-Encoding, Accept-Language");
    describe_body(request, type);
    if (held != NULL && strstr(held, file->tag) != NULL) {
        llk_request_answer(request, LLK_HTTP_NOT_MODIFIED, NULL);
        return;
    }
    if (zips)
        llk_request_add_reply_header(request, "Content-Encoding", "gzip");
    llk_request_answer(request, LLK_HTTP_OK, zips ? file->zipped : plain);
}

/* A name could be another site's, which it has pointed at this computer. */
static gboolean names_this_computer(const char *host, LlkAddress local)
{
    LlkAddress named;

    return host != NULL && g_str_is_ascii(host) && llk_address_parse(host, &named, NULL) &&
           named.ip == local.ip;
}

static gboolean is_from_own_page(const LlkRequest *request, LlkAddress local)
{
    const char *host = llk_request_get_header(request, "Host");
    const char *origin = llk_request_get_header(request, "Origin");

    if (!names_this_computer(host, local))
        return FALSE;
    if (origin == NULL)
        return !request->is_post;
    return g_str_has_prefix(origin, "http://") && g_str_equal(origin + strlen("http://"), host);
}

static GString *line_of(const LlkRequest *request)
{
    GString *line = g_string_new_len(request->body, (gssize)request->length);

    return line->len > 0 && line->str[line->len - 1] == '\n' ? line : g_string_append_c(line, '\n');
}

static LlkErrand join(const LlkRequest *request)
{
    char *key = llk_secret_new(LLK_TOKEN_LENGTH);

    describe_body(request, "application/x-ndjson");
    llk_request_add_reply_header(request, "Cache-Control", "no-store");
    llk_request_add_reply_header(request, "Link-Key", key);
    llk_request_answer_endlessly(request);
    return (LlkErrand){line_of(request), key, choose_language(request)};
}

static LlkErrand say(LlkWebRoutes *self, const LlkRequest *request)
{
    const char *key = llk_request_get_header(request, "Link-Key");
    const gboolean lasts = llk_page_link_find(self->links, key) != NULL;

    llk_request_answer(request, lasts ? LLK_HTTP_NO_CONTENT : LLK_HTTP_GONE, NULL);
    return lasts ? (LlkErrand){.line = line_of(request), .key = g_strdup(key)} : (LlkErrand){0};
}

LlkErrand llk_web_routes_answer(LlkWebRoutes *self, const LlkRequest *request, LlkAddress local)
{
    if (!is_from_own_page(request, local))
        turn_away(request, LLK_HTTP_FORBIDDEN);
    else if (!request->is_post)
        serve_file(self, request);
    else if (request->length > 0 && memchr(request->body, '\n', request->length - 1) != NULL)
        llk_request_answer(request, LLK_HTTP_BAD_REQUEST, NULL);
    else if (g_str_equal(request->path, "/say"))
        return say(self, request);
    else if (g_str_equal(request->path, "/join"))
        return join(request);
    else
        turn_away(request, LLK_HTTP_NOT_FOUND);
    return (LlkErrand){0};
}
