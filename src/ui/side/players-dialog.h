#pragma once

#include "ui/widgets/options-sheet.h"

/* The names and pictures of the two players. */
#define LLK_TYPE_PLAYERS_DIALOG (llk_players_dialog_get_type())
G_DECLARE_FINAL_TYPE(LlkPlayersDialog, llk_players_dialog, LLK, PLAYERS_DIALOG, LlkOptionsSheet)

/* With the focus on that seat's name. */
GtkWindow *llk_players_dialog_new(int seat);
