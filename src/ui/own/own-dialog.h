#pragma once

#include "ui/kit/sheet.h"
#include "ui/shell/own-kind.h"

/* "Your Own": where the player's things are listed, played, renamed and removed. */
#define LLK_TYPE_OWN_DIALOG (llk_own_dialog_get_type())
G_DECLARE_FINAL_TYPE(LlkOwnDialog, llk_own_dialog, LLK, OWN_DIALOG, LlkSheet)

void llk_show_your_own(LlkShell *shell, const LlkOwnKind *const *kinds);
