#pragma once

#include "game/editor/editor.h"
#include "ui/kit/sheet.h"
#include "ui/shell/leaving.h"

#define LLK_TYPE_EDITOR_DIALOG (llk_editor_dialog_get_type())
G_DECLARE_FINAL_TYPE(LlkEditorDialog, llk_editor_dialog, LLK, EDITOR_DIALOG, LlkSheet)

/* `play_stored` starts the board if the player first had to agree to leave a room. */
void llk_show_editor(LlkShell *shell, LlkEditor *editor, LlkPlayFunc play_stored);
