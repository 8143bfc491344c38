#include "net/names.h"

#include <string.h>
#include <sys/random.h>

#include "net/protocol.h"

static const char hex_digits[] = "0123456789abcdef";

/* By number, since Unicode's categories differ between versions of GLib. */
static gboolean is_control(gunichar c)
{
    return c < 0x20 || (c >= 0x7f && c <= 0x9f) || (c >= 0x2028 && c <= 0x202e) ||
           (c >= 0x2066 && c <= 0x2069);
}

gboolean llk_player_name_is_valid(const char *name)
{
    if (!g_utf8_validate(name, -1, NULL) || g_utf8_strlen(name, -1) > LLK_MAX_PLAYER_NAME)
        return FALSE;
    for (const char *at = name; *at != '\0'; at = g_utf8_next_char(at))
        if (is_control(g_utf8_get_char(at)))
            return FALSE;
    return TRUE;
}

char *llk_player_name_clean(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text != NULL ? text : "", -1);
    GString *name = g_string_new(NULL);
    int count = 0;

    for (const char *at = g_strstrip(valid); *at != '\0' && count < LLK_MAX_PLAYER_NAME;
         at = g_utf8_next_char(at), count++)
        g_string_append_unichar(name, is_control(g_utf8_get_char(at)) ? ' ' : g_utf8_get_char(at));
    return g_strstrip(g_string_free(name, FALSE));
}

char *llk_secret_new(gsize length)
{
    guchar *secret = g_malloc0(length + 1);
    /* GLib's generator is seeded by the kernel too, but its output can be predicted in time. */
    const gboolean from_kernel = getentropy(secret, length) == 0;

    for (gsize i = 0; i < length; i++)
        secret[i] = (guchar)hex_digits[(from_kernel ? secret[i] : g_random_int()) % 16];
    return (char *)secret;
}

gboolean llk_secret_is_valid(const char *text, gsize length)
{
    return strlen(text) == length && strspn(text, hex_digits) == length;
}

gboolean llk_secret_equal(const char *a, const char *b)
{
    const gsize length = strlen(a);
    int difference = 0;

    if (strlen(b) != length)
        return FALSE;
    for (gsize i = 0; i < length; i++)
        difference |= a[i] ^ b[i];
    return difference == 0;
}
