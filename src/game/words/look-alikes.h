#pragma once

#include "store/words/words.h"

/* Keeps pairs that could be taken for each other off one board: those that share a side, or one
 * sense of a side. */
typedef struct LlkLookAlikes LlkLookAlikes;

/* Starts with an empty board. The list must outlive it. */
LlkLookAlikes *llk_look_alikes_new(const LlkWords *list);
void llk_look_alikes_free(LlkLookAlikes *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LlkLookAlikes, llk_look_alikes_free)

/* Puts the list's pair on the board, unless it is like one there. */
gboolean llk_look_alikes_admit(LlkLookAlikes *self, int index);
void llk_look_alikes_clear_board(LlkLookAlikes *self);
