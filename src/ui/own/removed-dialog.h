#pragma once

#include "ui/kit/sheet.h"
#include "ui/shell/own-kind.h"

/* "Recently Removed": what was removed or replaced, each with a button that puts it back. */
#define LLK_TYPE_REMOVED_DIALOG (llk_removed_dialog_get_type())
G_DECLARE_FINAL_TYPE(LlkRemovedDialog, llk_removed_dialog, LLK, REMOVED_DIALOG, LlkSheet)

void llk_show_recently_removed(LlkShell *shell, const LlkOwnKind *const *kinds);
