#pragma once

#include "game/game.h"
#include "ui/shell/arena.h"

/* A dial that counts the combo, with a ring that runs out as the time for the next match does, and
 * rays that grow with its tier. The table's edge takes its colour. With no combo it is empty. */
#define LLK_TYPE_COMBO_METER (llk_combo_meter_get_type())
G_DECLARE_FINAL_TYPE(LlkComboMeter, llk_combo_meter, LLK, COMBO_METER, GtkWidget)

void llk_combo_meter_open(LlkComboMeter *self, LlkArena *arena);
void llk_combo_meter_set_game(LlkComboMeter *self, LlkGame *game); /* or NULL, to stop following */
