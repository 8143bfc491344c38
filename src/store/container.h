#pragma once

#include <glib.h>

/* Refuses a file that holds no plain text, such as a workbook, and says what to do about it. */
gboolean llk_container_check_is_text(const char *bytes, gsize length, GError **error);
