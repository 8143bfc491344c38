#pragma once

#include <glib.h>

/* All text here is valid UTF-8. */

/* The ASCII character that `c` stands for when a Chinese input method or a word processor typed
 * it, or else `c` itself. */
gunichar llk_fold_character(gunichar c);

/* Folds each character, and drops those that have no width. */
char *llk_fold(const char *text);

static inline gunichar llk_folded_at(const char *text)
{
    return llk_fold_character(g_utf8_get_char(text));
}

/* What a spreadsheet puts between cells. Unlike spaces, two of these enclose an empty cell. */
static inline gboolean llk_is_separator(gunichar c)
{
    return c == ',' || c == ';' || c == '\t';
}

static inline gboolean llk_is_gap(gunichar c)
{
    return c == ' ' || llk_is_separator(c);
}

const char *llk_skip_spaces(const char *text);
const char *llk_skip_gaps(const char *text);

/* When `text` starts with a whole quoted cell, returns where that ends. Otherwise NULL. */
const char *llk_skip_quoted(const char *text);

/* What the cell that llk_skip_quoted() found holds. */
char *llk_unquote(const char *start, const char *end);

/* A whole number in folded text. A spreadsheet may have added ".0" or ".00". Returns -1 for
 * anything else, and for a number above `maximum`. */
int llk_parse_number(const char *text, int maximum);
