#pragma once

#include <glib.h>

/* Whether the file starts as an .xlsx workbook does. */
gboolean llk_container_is_workbook(const char *bytes, gsize length);

/* Refuses a file of another program that holds no plain text, and says what to do about it. The
 * start of a large file is enough. */
gboolean llk_container_check_is_text(const char *bytes, gsize length, GError **error);
