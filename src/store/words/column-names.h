#pragma once

#include <glib.h>

/* Where a name has several parts, as "word type" does, the later kind decides. */
typedef enum {
    LLK_NAME_UNKNOWN,
    LLK_NAME_WORD,
    LLK_NAME_LANGUAGE,
    LLK_NAME_MEANING,
    LLK_NAME_FORM, /* another way to write the word */
    LLK_NAME_READING,
    LLK_NAME_EXAMPLE,
    LLK_NAME_LABEL,
} LlkNameKind;

typedef struct {
    LlkNameKind kind;
    int notion; /* the same for one name in any language; 0 if unknown */
    /* Seldom a word to learn, unlike "back" or "de". */
    gboolean is_telling;
} LlkColumnName;

/* What a header's cell says of its column. */
LlkColumnName llk_column_name_read(const char *cell);

/* Whether the cell is a part of speech or a gender: "n.", "Verb", "名词", "der". */
gboolean llk_cell_is_word_class(const char *cell);
