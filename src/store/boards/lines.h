#pragma once

#include "core/trait.h"
#include "store/boards/fields.h"

/* Takes decoded text apart, in place. Start one with (LlkLines){.rest = text}. */
typedef struct {
    char *rest;
    int breaks_passed;
    int number; /* of the line last returned, from 1 */
} LlkLines;

/* NULL after the last line. */
const char *llk_lines_next(LlkLines *lines);

/* The rest take folded text: see llk_fold(). */

/* What other programs put around a board: Excel's "sep=;", or the code fence of a chat. */
gboolean llk_line_is_wrapping(const char *line);

/* For a `key: value` line, returns the key and points `value` into the line. Otherwise NULL. */
char *llk_line_split_key(const char *line, const char **value);

/* Whether this is a `key: value` line with that key. */
gboolean llk_line_has_key(const char *line, const char *key);

/* Whether the fields were meant as cells, typing errors or not, rather than as a title. */
gboolean llk_line_is_row(const LlkFields *fields);

/* The trait of a cell such as "12i" or "?k", and LLK_TRAIT_NONE for any other text. */
LlkTrait llk_cell_text_get_trait(const char *text);
