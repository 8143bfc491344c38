#include "store/version-1/envelope.h"

#include <string.h>

#define GROUP "Lianliankan"
#define SEAL_PREFIX "# sha256 "
#define SEAL_LENGTH (strlen(SEAL_PREFIX) + 64 + 1)

G_DEFINE_QUARK(llk_envelope_error, llk_envelope_error)

static char *seal_for(const char *body, gsize length)
{
    g_autofree char *sum =
        g_compute_checksum_for_data(G_CHECKSUM_SHA256, (const guchar *)body, length);

    return g_strconcat(SEAL_PREFIX, sum, "\n", NULL);
}

static gboolean is_sealed(const char *text, gsize length)
{
    if (length < SEAL_LENGTH)
        return FALSE;

    g_autofree char *seal = seal_for(text, length - SEAL_LENGTH);
    return memcmp(text + length - SEAL_LENGTH, seal, SEAL_LENGTH) == 0;
}

GKeyFile *llk_envelope_open(const char *format, const char *text, gsize length, GError **error)
{
    g_autoptr(GKeyFile) file = g_key_file_new();

    if (!g_key_file_load_from_data(file, text, length, G_KEY_FILE_NONE, error))
        return NULL;

    /* The version comes first, because a later one may be sealed in another way. */
    const int version = g_key_file_get_integer(file, GROUP, "Version", NULL);
    if (version > 1) {
        g_set_error(error, LLK_ENVELOPE_ERROR, LLK_ENVELOPE_ERROR_NEWER, "version %d", version);
        return NULL;
    }

    g_autofree char *name = g_key_file_get_value(file, GROUP, "Format", NULL);
    if (version < 1 || g_strcmp0(name, format) != 0 || !is_sealed(text, length)) {
        g_set_error_literal(error, LLK_ENVELOPE_ERROR, LLK_ENVELOPE_ERROR_DAMAGED,
                            "wrong header or checksum");
        return NULL;
    }
    return g_steal_pointer(&file);
}
