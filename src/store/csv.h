#pragma once

#include <glib.h>

/* Appends the text in quotes, with its own quotes doubled. */
void llk_csv_append_quoted(GString *text, const char *cell);

/* Puts an apostrophe before whatever a spreadsheet could take for a formula, and takes it away
 * again. Both take valid UTF-8, and the second undoes the first for any text. */
char *llk_csv_guard(const char *cell);
char *llk_csv_unguard(const char *cell);
