#pragma once

#include "ui/widgets/options-sheet.h"

/* Edits the free-play-* settings. */
#define LLK_TYPE_FREE_PLAY_DIALOG (llk_free_play_dialog_get_type())
G_DECLARE_FINAL_TYPE(LlkFreePlayDialog, llk_free_play_dialog, LLK, FREE_PLAY_DIALOG,
                     LlkOptionsSheet)

GtkWindow *llk_free_play_dialog_new(void);
