#pragma once

#include <glib.h>

/* A row is a GStrv of clean cells: see llk_cell_text_clean(). Empty past the row's end. */
const char *llk_row_get(GStrv row, guint column);

/* What one column of a sample of rows holds. The counts are of cells. */
typedef struct {
    GUnicodeScript script; /* of most cells that have letters */
    guint in_script;
    guint filled;
    guint distinct;
    guint numbers;  /* with no letters */
    guint counting; /* one more than the number above */
    guint labels;   /* ids, levels, parts of speech, addresses and files */
    guint phonetics;
    guint pinyin;
    guint romaji;
    guint with_han;
    guint with_kana; /* or zhuyin */
    guint sentences;
} LlkProfile;

LlkProfile llk_profile_take(const GPtrArray *rows, guint column);

/* How the cells of one column go with those of another. Each is a share, from 0 to 1. */
typedef struct {
    double echoing;     /* the second has the first's stem, as its plural or an example does */
    double same_length; /* as in simplified and traditional characters */
    double in_step;     /* the square of their lengths' correlation, high for a transliteration */
} LlkLikeness;

LlkLikeness llk_profile_compare(const GPtrArray *rows, guint first, guint second);
