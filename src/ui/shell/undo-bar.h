#pragma once

#include "ui/shell/own-kind.h"

/* A dialog's short way to Recently Removed: it names the latest removal, and undoes them one after
 * another. It is no toast, since libadwaita 1.2 crashes when one quickly replaces another.
 *
 * ::undone (const char *id) of the thing that is back, or has its piece back */
#define LLK_TYPE_UNDO_BAR (llk_undo_bar_get_type())
G_DECLARE_FINAL_TYPE(LlkUndoBar, llk_undo_bar, LLK, UNDO_BAR, GtkBox)

/* Call it before the kind is told, so that it sees whether the thing was on the tiles. */
void llk_undo_bar_offer(LlkUndoBar *self, LlkShell *shell, const LlkOwnKind *kind, const char *id,
                        const char *entry_id, const char *title);
/* Once the focus has found its new place. */
void llk_undo_bar_announce(LlkUndoBar *self);
void llk_undo_bar_undo(LlkUndoBar *self);
void llk_undo_bar_withdraw(LlkUndoBar *self);
