#pragma once

#include <gtk/gtk.h>

#include "game/report/summary.h"

typedef enum {
    LLK_WORD_ROW_BRIEF,      /* to be read from afar */
    LLK_WORD_ROW_FULL,       /* with all its counts */
    LLK_WORD_ROW_OF_A_PUPIL, /* with none */
} LlkWordRowKind;

/* Neither keeps what it is given. Each has all that it says as its accessible description. */

/* A word and its meaning as tiles, how many missed it, and what they took it for. */
GtkWidget *llk_word_row_new(const LlkWordSummary *word, LlkWordRowKind kind);
GtkWidget *llk_pupil_row_new(const LlkPupilSummary *pupil);

char *llk_phrase_pupils(int count);
char *llk_phrase_races(int count);
