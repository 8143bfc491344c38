#pragma once

#include "store/player/store.h"
#include "ui/kit/sheet.h"

#define LLK_TYPE_PREFERENCES_DIALOG (llk_preferences_dialog_get_type())
G_DECLARE_FINAL_TYPE(LlkPreferencesDialog, llk_preferences_dialog, LLK, PREFERENCES_DIALOG,
                     LlkSheet)

/* The sentence stands above the Classic rows, as plain text. */
GtkWindow *llk_preferences_dialog_new(GSettings *settings, const char *when_classic_changes_apply);

/* Adds the player's own tile sets to those that can be chosen. */
void llk_preferences_dialog_offer_photos(LlkPreferencesDialog *self, LlkStore *store);
