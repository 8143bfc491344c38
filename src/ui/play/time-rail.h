#pragma once

#include <gtk/gtk.h>

#include "game/game.h"

/* The clock, and the long bar on which the time runs out, with a mark where each star is lost. With
 * nothing to show it keeps its room, so that the tiles never move. */
#define LLK_TYPE_TIME_RAIL (llk_time_rail_get_type())
G_DECLARE_FINAL_TYPE(LlkTimeRail, llk_time_rail, LLK, TIME_RAIL, GtkBox)

LlkTimeRail *llk_time_rail_new(GSettings *settings);
void llk_time_rail_set_game(LlkTimeRail *self, LlkGame *game); /* or NULL, to stop following */

/* Appends the time in words, if it is shown. */
void llk_time_rail_describe(LlkTimeRail *self, GString *line);
