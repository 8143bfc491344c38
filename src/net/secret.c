#include "net/secret.h"

#include <string.h>
#include <sys/random.h>

static const char hex_digits[] = "0123456789abcdef";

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
