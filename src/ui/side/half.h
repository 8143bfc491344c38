#pragma once

#include "game/race/driver.h"
#include "ui/board/board-view.h"
#include "ui/shell/shell.h"

/* One player's half of the window: a name plate, the board, its status line and the tray. Only the
 * half that the keys play on can take the focus, so the other player never moves it. */
#define LLK_TYPE_HALF (llk_half_get_type())
G_DECLARE_FINAL_TYPE(LlkHalf, llk_half, LLK, HALF, GtkWidget)

LlkHalf *llk_half_new(LlkShell *shell, int seat);
/* From the page's own close(). */
void llk_half_close(LlkHalf *self);

void llk_half_set_driver(LlkHalf *self, LlkRaceDriver *driver); /* or NULL */
void llk_half_arrange(LlkHalf *self, gboolean is_stacked);
void llk_half_use_item(LlkHalf *self, int slot);

LlkBoardView *llk_half_get_board(LlkHalf *self);
GtkWidget *llk_half_get_tray(LlkHalf *self);
