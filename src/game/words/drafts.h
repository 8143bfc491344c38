#pragma once

#include "store/player/removed.h"

/* What has been typed into a word list and not saved. `id` is the list's, or LLK_WORD_LIST_KIND for
 * a new one. NULL stands for no draft of the text, or of the name. */

char *llk_word_draft_dup_text(LlkStore *store, const char *id);
char *llk_word_draft_dup_name(LlkStore *store, const char *id);
void llk_word_draft_set(LlkStore *store, const char *id, const char *text, const char *name);

/* As a piece in Recently Removed. */
void llk_word_draft_keep(LlkStore *store, const char *id, const char *text, const char *name);
/* Makes such a piece the draft again, and keeps the one that it replaces. Returns the id of its
 * list, which lies in the piece, or NULL for a new one. */
const char *llk_word_draft_take_in(LlkStore *store, const LlkRemoved *piece);
