#pragma once

#include "game/card.h"
#include "net/room.h"
#include "ui/shell/shell.h"
#include "ui/shell/status-line.h"

/* The foot of the room's screen. During a race it has the code for latecomers, the news, the time
 * and the controls. Afterwards it has the result's buttons.
 *
 * ::others-toggled () when the places behind the podium are asked for, or put away */
#define LLK_TYPE_SCREEN_BAR (llk_screen_bar_get_type())
G_DECLARE_FINAL_TYPE(LlkScreenBar, llk_screen_bar, LLK, SCREEN_BAR, GtkGrid)

LlkScreenBar *llk_screen_bar_new(LlkShell *shell);
LlkStatusLine *llk_screen_bar_get_status(LlkScreenBar *self);

void llk_screen_bar_show_race(LlkScreenBar *self, LlkRoom *room);
void llk_screen_bar_show_result(LlkScreenBar *self, const LlkCard *card, gboolean has_others);
gboolean llk_screen_bar_wants_others(LlkScreenBar *self);
