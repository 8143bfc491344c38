#pragma once

#include <glib.h>

/* What the files of version 1 share: a key file with a format name and version at its top, and a
 * checksum on its last line, so that one cut short never passes for an earlier game. */

#define LLK_ENVELOPE_ERROR (llk_envelope_error_quark())
GQuark llk_envelope_error_quark(void);

typedef enum {
    LLK_ENVELOPE_ERROR_DAMAGED,
    LLK_ENVELOPE_ERROR_NEWER,
} LlkEnvelopeError;

GKeyFile *llk_envelope_open(const char *format, const char *text, gsize length, GError **error);
