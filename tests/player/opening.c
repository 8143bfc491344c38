#include "opening.h"

#include <string.h>

static void check_round_trip(const LlkFormat *format, gconstpointer value)
{
    g_autoptr(GError) error = NULL;
    gpointer copy = format->copy(value);
    g_autofree char *text = llk_envelope_seal(format, copy);
    gpointer reread = llk_envelope_open(format, text, strlen(text), &error);

    g_assert_no_error(error);
    g_autofree char *again = llk_envelope_seal(format, reread);
    g_assert_cmpstr(again, ==, text);
    format->free(reread);
    format->free(copy);
}

gboolean open_checked(const LlkFormat *format, const char *body, gsize length)
{
    g_autoptr(GString) text = g_string_new_len(body, (gssize)length);
    g_autofree char *sum =
        g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)body, length);
    g_autoptr(GError) error = NULL;

    g_string_append_printf(text, "# sha256 %s\n", sum);
    gpointer value = llk_envelope_open(format, text->str, text->len, &error);
    g_assert_true((value == NULL) == (error != NULL));
    if (value == NULL)
        return FALSE;
    check_round_trip(format, value);
    format->free(value);
    return TRUE;
}
