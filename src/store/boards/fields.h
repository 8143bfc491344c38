#pragma once

#include <glib.h>

typedef enum {
    LLK_SEPARATOR_SPACE,
    LLK_SEPARATOR_TAB,
    LLK_SEPARATOR_COMMA,
    LLK_SEPARATOR_SEMICOLON,
} LlkSeparator;

#define LLK_N_SEPARATORS (LLK_SEPARATOR_SEMICOLON + 1)

typedef struct {
    char *text; /* without quotes or padding, and never empty */
    int column; /* from 1 */
} LlkTextField;

/* A line cut into fields, up to its comment. */
typedef struct {
    GArray *filled; /* of LlkTextField */
    int count;      /* the empty ones too */
    LlkSeparator separator;
    gboolean has_comment;
    gboolean has_decimal_commas; /* as in "1,0;2,0", which may be two fields or four */
} LlkFields;

/* Lines are folded: see llk_fold(). */
void llk_fields_split(LlkFields *fields, const char *line);
void llk_fields_clear(LlkFields *fields);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LlkFields, llk_fields_clear)

static inline const LlkTextField *llk_fields_get(const LlkFields *fields, guint index)
{
    return &g_array_index(fields->filled, LlkTextField, index);
}

/* The last column that this line, comment and all, would fill in a spreadsheet. */
int llk_fields_reach(const char *line, LlkSeparator separator);

/* The words of a value, however they are quoted and spread over cells. */
GPtrArray *llk_fields_words(const char *text);

/* Whether the cell is what a spreadsheet shows for a broken formula, such as "#N/A". */
gboolean llk_fields_is_formula_error(const char *text);
