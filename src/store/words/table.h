#pragma once

#include "store/words/columns.h"
#include "store/words/word-file.h"
#include "store/words/word-records.h"

/* The reading that a list's meanings start with. */
typedef enum {
    LLK_LEADING_NONE,
    LLK_LEADING_MARKED, /* pinyin with tones, or phonetics */
    LLK_LEADING_PIECES, /* anything, in as many pieces as the word has */
} LlkLeadingReading;

/* How a list's records fall into rows and columns. */
typedef struct {
    LlkWordRecords source;
    GStrv header;         /* or NULL */
    GHashTable *captions; /* words that only introduce something, as in "Example: …" */
    const char *doubt;    /* translated, or NULL; never about what the player chose */
    int header_index;     /* of its record, or -1 */
    guint start;          /* the first record below the title and the header */
    guint width;          /* the last of so many cells has the rest of a line */
    guint n_columns;      /* that any row has */
    LlkColumns columns;
    GUnicodeScript scripts[LLK_N_SIDES]; /* of nearly every word and meaning, or LLK_NO_SCRIPT */
    gboolean is_strict;                  /* a line without the divider has no pair */
    gboolean is_aligned;                 /* several tabs in a row are one */
    LlkLeadingReading leading;
    gboolean is_tight; /* a comma with a space after it is punctuation */
    gboolean has_sure_header;
} LlkTable;

void llk_table_read(LlkTable *self, const char *text, const LlkWordChoices *choices);
void llk_table_clear(LlkTable *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LlkTable, llk_table_clear)

/* Up to `most` cells of a record's text, by the table's divider. They are not yet clean. */
GStrv llk_table_split(const LlkTable *self, const char *text, guint most);
/* The same, as a row of clean cells. */
GStrv llk_table_make_row(const LlkTable *self, const char *text, guint most);

/* Past the reading that the list's meanings start with, if they do. */
const char *llk_table_skip_reading(const LlkTable *self, const char *meaning, const char *word);
