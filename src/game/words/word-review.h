#pragma once

#include "core/log.h"
#include "store/words/words.h"

/* A pair to look at again. All text is plain and translated. */
typedef struct {
    const char *heading; /* of the group that it begins, or NULL */
    char *word;
    char *meaning; /* NULL where it would only repeat the word */
    char *note;    /* what went wrong, or NULL */
    GStrv quoted;  /* the list's own texts in the note, in order; NULL without a note */
    LlkWordSide quoted_side;
} LlkReviewLine;

/* What one player should go over after a word game. */
typedef struct {
    const char *title; /* NULL where the card has said it */
    GArray *lines;     /* of LlkReviewLine, never empty */
    LlkLetterShapes shapes[LLK_N_SIDES];
} LlkWordReview;

/* `board` has the words that `log` was played on. */

/* The given pairs by their first senses. They may have been missed on an earlier board. */
LlkWordReview *llk_word_review_new(const LlkWords *pairs, const LlkWords *board, const LlkLog *log);
/* What one seat of a race missed, and then what it did not reach. NULL if there is nothing.
 * The texts are whole, since a race leaves no time to read them. */
LlkWordReview *llk_word_review_new_for_race(const LlkWords *board, const LlkLog *log);

void llk_word_review_free(LlkWordReview *review);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LlkWordReview, llk_word_review_free)

char *llk_review_line_describe(const LlkReviewLine *line); /* "cat — 猫" */
