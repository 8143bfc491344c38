#pragma once

#include "store/words/word-file.h"

/* CSV that a spreadsheet opens with the right letters and no formulas. A picture becomes its
 * name. */
char *llk_words_export(const LlkWords *words);

/* Whether a file starts as an export does. One of numbers would also read as a board. */
gboolean llk_words_is_export(const char *bytes, gsize length);

/* Fills in an empty `file` if its text is exactly an export, and its choices agree. Nothing is then
 * guessed, so no word is taken for a heading, a reading or markup. */
gboolean llk_words_read_export(LlkWordFile *file);

/* Takes the apostrophes off the pairs of an export that was edited, and so read as any list is. */
void llk_words_unguard_edited_export(LlkWordFile *file);
