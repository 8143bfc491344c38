#pragma once

#include <gtk/gtk.h>

#include "game/session.h"

/* Above the board: what is being played, its slide rule, the time, the score and the pairs left. */
#define LLK_TYPE_SCOREBOARD (llk_scoreboard_get_type())
G_DECLARE_FINAL_TYPE(LlkScoreboard, llk_scoreboard, LLK, SCOREBOARD, GtkBox)

LlkScoreboard *llk_scoreboard_new(LlkSession *session);
void llk_scoreboard_update(LlkScoreboard *self);
void llk_scoreboard_set_stacked(LlkScoreboard *self, gboolean stacked);
