#pragma once

#include <glib.h>

/* Whether valid UTF-8 starts as only JSON does. A list in plain text may start with "[n.]". */
gboolean llk_json_list_detect(const char *text);

/* As a board is, where a list is mostly strings. The JSON may be faulty. */
gboolean llk_json_list_is_mostly_numbers(const char *text);

/* The entries of a JSON or JSON Lines file as tab-separated text. Their keys, if they have any, are
 * its header, in Anki's way. */
char *llk_json_list_read(const char *text, GError **error);
