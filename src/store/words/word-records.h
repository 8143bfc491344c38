#pragma once

#include "store/words/dividers.h"

/* A line of a list that has something in it, or several lines that a quoted cell joins. */
typedef struct {
    char *text;
    int line;
    gboolean follows_gap;   /* a blank line or a comment */
    gboolean is_barred;     /* it had a bar at each end, as in a Markdown table */
    gboolean is_underlined; /* by the rule below such a table's header */
    gboolean is_prose;      /* it lies between the items of a Markdown list */
} LlkWordRecord;

/* A list's lines, without comments, numbering and what programs put around them. */
typedef struct {
    GArray *records;     /* of LlkWordRecord */
    GPtrArray *sample;   /* the texts of enough records to judge by, from all over the list */
    char *title;         /* from a "title:" line or a leading comment, or NULL */
    char *column_names;  /* from Anki's header, or NULL */
    guint32 own_columns; /* a bit for each that holds Anki's data, not the card's */
    LlkDivider divider;  /* the one that the file declares, or else that its lines suggest */
    gboolean has_rival;  /* another divider would do about as well */
    gboolean is_cut;     /* there were far more than any list may have */
    gboolean is_html;
    gboolean is_markdown;
} LlkWordRecords;

/* `text` is decoded: see llk_encoding_decode(). */
void llk_word_records_read(LlkWordRecords *self, const char *text, LlkDivider divider);
void llk_word_records_clear(LlkWordRecords *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LlkWordRecords, llk_word_records_clear)

static inline LlkWordRecord *llk_word_records_get(const LlkWordRecords *self, guint index)
{
    return &g_array_index(self->records, LlkWordRecord, index);
}
