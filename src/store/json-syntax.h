#pragma once

#include <glib.h>

/* Moves `*text` past one value in strict JSON and the space after it, or else to the fault. The
 * text is valid UTF-8. json-glib alone will not do for a stranger's text: it recurses without
 * limit, takes comments and other quotes, and aborts on half a surrogate pair. */
gboolean llk_json_skip_value(const char **text, const char *end, int max_nesting);
