#pragma once

#include <glib.h>

/* What every stored file shares: a key file with a format name and version at its top, and a
 * checksum on its last line, so that one cut short never passes for an earlier game. */

#define LLK_ENVELOPE_ERROR (llk_envelope_error_quark())
GQuark llk_envelope_error_quark(void);

typedef enum {
    LLK_ENVELOPE_ERROR_DAMAGED,
    LLK_ENVELOPE_ERROR_NEWER,
} LlkEnvelopeError;

typedef struct {
    const char *name;
    int version;
    void (*write)(gconstpointer value, GKeyFile *file);
    gpointer (*read)(GKeyFile *file, GError **error);
    gpointer (*copy)(gconstpointer value);
    GDestroyNotify free;
} LlkFormat;

char *llk_envelope_seal(const LlkFormat *format, gconstpointer value);
gpointer llk_envelope_open(const LlkFormat *format, const char *text, gsize length, GError **error);
