#pragma once

#include "ui/dialogs/sheet.h"

/* Edits the free-play-* settings, and stores them only when the player confirms.
 *
 * ::chosen () once they are stored, just before the dialog closes */
#define LLK_TYPE_FREE_PLAY_DIALOG (llk_free_play_dialog_get_type())
G_DECLARE_FINAL_TYPE(LlkFreePlayDialog, llk_free_play_dialog, LLK, FREE_PLAY_DIALOG, LlkSheet)

GtkWindow *llk_free_play_dialog_new(void);
