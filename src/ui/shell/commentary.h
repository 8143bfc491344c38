#pragma once

#include "ui/shell/audience.h"

/* Tells a player what just happened on a board: with a sound, in the status line and to a screen
 * reader. How a game ends is for its page to tell. */
#define LLK_TYPE_COMMENTARY (llk_commentary_get_type())
G_DECLARE_FINAL_TYPE(LlkCommentary, llk_commentary, LLK, COMMENTARY, GObject)

LlkCommentary *llk_commentary_new(LlkAudience *audience);         /* borrows it */
void llk_commentary_set_game(LlkCommentary *self, LlkGame *game); /* or NULL */

/* Says where the other tiles of that one's picture are. */
void llk_commentary_list_twins(LlkCommentary *self, const LlkSpot *spot);
