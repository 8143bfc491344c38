#pragma once

#include "store/words/dividers.h"

/* A line of a list that has something in it, or several lines that a quoted cell joins. */
typedef struct {
    int line;
    char *text;
    LlkDivider guess;
} LlkWordRecord;

/* A list's lines, without comments, numbering and what programs put around them. */
typedef struct {
    GArray *records;     /* of LlkWordRecord */
    gboolean is_cut;     /* there were far more than any list may have */
    LlkDivider divider;  /* the one that the file declares, or else that most lines suggest */
    char *title;         /* from a "title:" line or a leading comment, or NULL */
    gboolean is_html;    /* these two are from Anki's header */
    guint32 own_columns; /* a bit for each that holds Anki's data, not the card's */
} LlkWordRecords;

/* `text` is decoded: see llk_encoding_decode(). */
void llk_word_records_read(LlkWordRecords *self, const char *text, LlkDivider divider);
void llk_word_records_clear(LlkWordRecords *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LlkWordRecords, llk_word_records_clear)

static inline LlkWordRecord *llk_word_records_get(const LlkWordRecords *self, guint index)
{
    return &g_array_index(self->records, LlkWordRecord, index);
}
