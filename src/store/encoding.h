#pragma once

#include <glib.h>

/* Turns UTF-8, UTF-16 or GB18030 into UTF-8 with no byte-order mark, no NUL, and LF at the end of
 * each line. `is_guess` is set when nothing but the failure of the others spoke for GB18030. */
char *llk_encoding_decode(const char *bytes, gsize length, gboolean *is_guess, GError **error);

/* Whether this UTF-8 would be decoded as GB18030. */
gboolean llk_encoding_looks_like_gb18030(const char *text, gsize length);

/* Whether text could be what a legacy encoding other than GB18030 was mistaken for. */
gboolean llk_encoding_looks_garbled(const char *text);

/* Ends a line in some program or other. */
static inline gboolean llk_is_line_break(gunichar c)
{
    return (c >= '\n' && c <= '\r') || c == 0x85 || c == 0x2028 || c == 0x2029;
}
