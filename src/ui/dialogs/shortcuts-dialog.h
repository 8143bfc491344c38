#pragma once

#include "ui/kit/sheet.h"

#define LLK_TYPE_SHORTCUTS_DIALOG (llk_shortcuts_dialog_get_type())
G_DECLARE_FINAL_TYPE(LlkShortcutsDialog, llk_shortcuts_dialog, LLK, SHORTCUTS_DIALOG, LlkSheet)

GtkWindow *llk_shortcuts_dialog_new(void);
