#pragma once

#include "ui/kit/sheet.h"

#define LLK_TYPE_HOW_TO_PLAY_DIALOG (llk_how_to_play_dialog_get_type())
G_DECLARE_FINAL_TYPE(LlkHowToPlayDialog, llk_how_to_play_dialog, LLK, HOW_TO_PLAY_DIALOG, LlkSheet)

GtkWindow *llk_how_to_play_dialog_new(gboolean is_for_words);
