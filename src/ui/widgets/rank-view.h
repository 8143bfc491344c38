#pragma once

#include <gtk/gtk.h>

#include "game/race/rank.h"

/* The player's racing title: its badge, and the way to the next one. With the style class "plate"
 * it stands by itself. */
#define LLK_TYPE_RANK_VIEW (llk_rank_view_get_type())
G_DECLARE_FINAL_TYPE(LlkRankView, llk_rank_view, LLK, RANK_VIEW, GtkBox)

/* `gain` is the points of it that were won just now. */
GtkWidget *llk_rank_view_new(LlkRaceRank rank, int gain, int badge_size);

/* What it says, for a screen reader. */
char *llk_rank_view_describe(LlkRaceRank rank, int gain);
