#pragma once

#include "ui/audio/speaker.h"
#include "ui/pages/status-line.h"

/* Tells the player what just happened: with a sound, in the status line and to a screen reader. */
#define LLK_TYPE_COMMENTARY (llk_commentary_get_type())
G_DECLARE_FINAL_TYPE(LlkCommentary, llk_commentary, LLK, COMMENTARY, GObject)

/* Borrows both. */
LlkCommentary *llk_commentary_new(LlkStatusLine *status, LlkSpeaker *speaker);
void llk_commentary_set_game(LlkCommentary *self, LlkGame *game);

/* Shown and spoken. */
void llk_commentary_note(LlkCommentary *self, const char *text);
/* Only spoken. */
void llk_commentary_say(LlkCommentary *self, const char *text);
void llk_commentary_list_twins(LlkCommentary *self, const LlkSpot *spot);
