#pragma once

#include <glib.h>

/* Without it, Excel reads a file in the system's old encoding. */
#define LLK_CSV_MARK "\xEF\xBB\xBF"

/* Appends the text in quotes, with its own quotes doubled. */
void llk_csv_append_quoted(GString *text, const char *cell);

/* Puts an apostrophe before whatever a spreadsheet could take for a formula, or for a number or a
 * date that it would show otherwise, such as 007 or 1/2; and takes it away again. Both take valid
 * UTF-8, and the second undoes the first for any text. */
char *llk_csv_guard(const char *cell);
char *llk_csv_unguard(const char *cell);

/* A table, written cell by cell. Its text is guarded. */
GString *llk_csv_new(void);
void llk_csv_add_text(GString *table, const char *text);
void llk_csv_add_number(GString *table, int number);
void llk_csv_end_row(GString *table);
