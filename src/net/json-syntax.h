#pragma once

#include <glib.h>

/* Whether the text is one object in strict JSON and UTF-8, nested no deeper than LLK_MAX_NESTING.
 * json-glib alone will not do for a stranger's text: it recurses without limit, takes comments and
 * other quotes, and aborts on half a surrogate pair. */
gboolean llk_json_is_safe(const char *text, gsize length);
