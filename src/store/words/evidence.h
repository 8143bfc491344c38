#pragma once

#include "store/words/dividers.h"
#include "store/words/words.h"

/* Tells a word list from prose and from a board with a mistake in it, whose owner needs to hear
 * of the mistake. Start one with {0}, and add every line. */
typedef struct {
    int pairs;
    int spaced_pairs; /* two words with a space between, which any phrase could be */
    int board_rows;
    int titles;
    int others;
    int lines_of_code;
} LlkEvidence;

void llk_evidence_add_pair(LlkEvidence *self, const char *line, const LlkWordPair *pair,
                           LlkDivider divider);
void llk_evidence_add_other(LlkEvidence *self, const char *line, gboolean could_be_title);
gboolean llk_evidence_is_list(const LlkEvidence *self);

/* Whether the line is one capital, as heads a part of a dictionary. */
gboolean llk_evidence_is_letter(const char *line);
/* Whether it is that, or starts as "Unit 3" or "第二课" does. */
gboolean llk_evidence_is_heading(const char *line);
