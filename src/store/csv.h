#pragma once

#include <glib.h>

/* Appends the text in quotes, with its own quotes doubled. */
void llk_csv_append_quoted(GString *text, const char *cell);
