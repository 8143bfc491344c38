#pragma once

#include <glib.h>

/* The word list in an .xlsx file, as tab-separated text. If sheets with text in them were passed
 * over, `remark` gets a translated sentence that says so. */
char *llk_sheets_read_list(const char *bytes, gsize length, char **remark, GError **error);
