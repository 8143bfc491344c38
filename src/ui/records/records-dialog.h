#pragma once

#include "store/player/store.h"
#include "ui/kit/sheet.h"

/* Totals and best results, which lead to each setting's games. It asks before it clears them.
 *
 * ::game-chosen (const char *action, const char *id) asks for a window action on a kept game */
#define LLK_TYPE_RECORDS_DIALOG (llk_records_dialog_get_type())
G_DECLARE_FINAL_TYPE(LlkRecordsDialog, llk_records_dialog, LLK, RECORDS_DIALOG, LlkSheet)

/* `streak` is the Daily Challenge's, in days. */
GtkWindow *llk_records_dialog_new(LlkStore *store, int streak);
