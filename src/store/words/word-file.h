#pragma once

#include "store/words/words.h"

#define LLK_WORD_FILE_MAX_BYTES ((gsize)8 * 1024 * 1024)
#define LLK_WORD_FILE_MAX_NOTES 100

/* A list as people have it: docs/words.md describes the forms. */
typedef struct {
    char *text;  /* decoded, for editing; NULL if it is not text */
    char *title; /* or NULL */
    LlkWords *words;
    int n_left_out;   /* lines, other than blank ones, comments, the title and the header */
    GPtrArray *notes; /* translated sentences, which name the first of those lines */
    /* Why it cannot be played, translated; or NULL. */
    char *refusal;
    /* FALSE for what is more likely prose, or a board with a mistake in it. */
    gboolean looks_like_list;
} LlkWordFile;

void llk_word_file_free(LlkWordFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LlkWordFile, llk_word_file_free)

/* Neither returns NULL. `text` is valid UTF-8, and no other encoding is considered for it. */
LlkWordFile *llk_word_file_read(const char *bytes, gsize length);
LlkWordFile *llk_word_file_read_text(const char *text);
