#pragma once

#include "store/boards/board-file.h"

/* A board file's `word` and `lang` lines. A fault in them is only a warning, as it was when the
 * keys were unknown. Start with {0}. */
typedef struct {
    char *pairs[LLK_N_TYPES + 1]; /* by type, each a line of the stored form */
    char *shapes;                 /* likewise */
    gboolean has_pairs;
} LlkWordLines;

void llk_word_lines_clear(LlkWordLines *self);

/* `typed` is the whole line, and `value` what follows the key. */
void llk_word_lines_add_pair(LlkWordLines *self, const char *typed, int line, GPtrArray *warnings);
void llk_word_lines_add_shapes(LlkWordLines *self, const char *value, int line,
                               GPtrArray *warnings);

/* Gives the file the words of the tiles that its moves have left. */
void llk_word_lines_finish(const LlkWordLines *self, LlkBoardFile *file);
