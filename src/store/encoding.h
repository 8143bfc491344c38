#pragma once

#include <glib.h>

/* The encodings to choose from. They include every one that a file is read in unasked. */
int llk_encoding_count(void);
const char *llk_encoding_get_name(int index);  /* for g_convert() */
const char *llk_encoding_get_label(int index); /* translated, for a menu */
int llk_encoding_find(const char *name);       /* in any case; -1 if it is not among them */

typedef struct {
    const char *encoding; /* "" for valid UTF-8, and for UTF-16 with its mark */
    gboolean is_guess;    /* ICU was not sure of it */
    gboolean has_gaps;    /* U+FFFD stands for bytes that it does not have */
} LlkDecoding;

/* Gives UTF-8 with no byte-order mark, no NUL, and LF at the end of each line. `chosen` is a name
 * that g_convert() knows, or "" to go by the mark, then by valid UTF-8, and then by ICU. */
char *llk_encoding_decode(const char *bytes, gsize length, const char *chosen,
                          LlkDecoding *decoding, GError **error);

/* Ends a line in some program or other. */
static inline gboolean llk_is_line_break(gunichar c)
{
    return (c >= '\n' && c <= '\r') || c == 0x85 || c == 0x2028 || c == 0x2029;
}
