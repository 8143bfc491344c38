#pragma once

#include "store/words/dividers.h"
#include "store/words/words.h"

#define LLK_WORD_FILE_MAX_BYTES ((gsize)8 * 1024 * 1024)
#define LLK_WORD_FILE_MAX_NOTES 100
#define LLK_WORD_FILE_MAX_ROWS 8

typedef enum {
    LLK_HEADER_GUESS,
    LLK_HEADER_NONE,
    LLK_HEADER_FIRST_ROW,
} LlkHeader;

/* What the player may decide about a list. {0} leaves everything to be guessed. */
typedef struct {
    char encoding[32];  /* a name that g_convert() knows, or "" */
    LlkDivider divider; /* LLK_DIVIDER_NONE to guess */
    LlkHeader header;
    int columns[LLK_N_SIDES]; /* from 1; 0 to guess */
} LlkWordChoices;

/* A list as people have it: docs/reference/word-lists.md describes the forms. */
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
    /* As it was read. The encoding is "" for Unicode, workbooks and typed text. */
    LlkWordChoices choices;
    GStrv header;    /* the columns' names, or NULL */
    GPtrArray *rows; /* the first rows below the header, each a GStrv of `n_columns` clean cells */
    int n_columns;
    /* Why the player should look at the preview first, translated; or NULL. */
    char *doubt;
} LlkWordFile;

void llk_word_file_free(LlkWordFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LlkWordFile, llk_word_file_free)

/* Neither returns NULL. `text` is valid UTF-8, and no other encoding is considered for it.
 * `choices` may be NULL. Reading a file's text with its choices gives the same pairs again. */
LlkWordFile *llk_word_file_read(const char *bytes, gsize length, const LlkWordChoices *choices);
LlkWordFile *llk_word_file_read_text(const char *text, const LlkWordChoices *choices);
