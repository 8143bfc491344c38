#pragma once

#include "game/editor/editor.h"
#include "game/session.h"
#include "ui/kit/sheet.h"

/* Offers shapes to start from: a blank grid, the board on the table, and every level. */
#define LLK_TYPE_START_DIALOG (llk_start_dialog_get_type())
G_DECLARE_FINAL_TYPE(LlkStartDialog, llk_start_dialog, LLK, START_DIALOG, LlkSheet)

/* The choice replaces the editor's design, as a step that can be undone. */
void llk_show_starts(GtkWindow *parent, LlkEditor *editor, LlkSession *session);
