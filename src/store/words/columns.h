#pragma once

#include "store/words/words.h"

/* A row is a GStrv of clean cells: see llk_cell_text_clean(). */

/* Whether the row names columns, as "English,中文" does. "English,英语" is a pair. */
gboolean llk_columns_is_header(GStrv row);

/* Finds the word's and the meaning's column among `rows`, passing over numbering, pronunciation,
 * parts of speech, and those with a bit in `ruled_out`. `header` may be NULL. */
void llk_columns_choose(const GPtrArray *rows, GStrv header, guint32 ruled_out,
                        guint columns[LLK_N_SIDES]);

/* Empty past the row's end. */
const char *llk_columns_get(GStrv row, guint column);
