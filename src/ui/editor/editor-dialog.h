#pragma once

#include "game/editor/editor.h"
#include "ui/kit/sheet.h"
#include "ui/shell/shell.h"

#define LLK_TYPE_EDITOR_DIALOG (llk_editor_dialog_get_type())
G_DECLARE_FINAL_TYPE(LlkEditorDialog, llk_editor_dialog, LLK, EDITOR_DIALOG, LlkSheet)

void llk_show_editor(LlkShell *shell, LlkEditor *editor);
