#pragma once

#include "store/player/things.h"
#include "store/words/word-file.h"

#define LLK_WORD_LIST_KIND "words"

/* The player's word lists and the built-in ones, by id. */

/* Both give NULL for a list that is not there. */
LlkWords *llk_word_lists_load(LlkStore *store, const char *id);
char *llk_word_lists_dup_title(LlkStore *store, const char *id);

/* What the list was read from, to edit. A built-in one has its pictures' names in their place. */
char *llk_word_lists_dup_source(LlkStore *store, const char *id);

/* The id of the list that has the same pairs as `file`, or that the player made of the same `bytes`
 * by correcting how they are read. Else NULL. */
char *llk_word_lists_recognise(LlkStore *store, const LlkWordFile *file, GBytes *bytes);

/* For these two, a NULL title gives one made of the first words. */

/* Returns its id, which is that of a list with the same pairs if the player has one. */
char *llk_word_lists_add(LlkStore *store, const LlkWordFile *file, const char *title);

/* The pairs that stay keep their progress, and the list as it was goes to Recently Removed. */
void llk_word_lists_replace(LlkStore *store, const char *id, const LlkWordFile *file,
                            const char *title);
