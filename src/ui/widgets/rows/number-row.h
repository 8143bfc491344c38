#pragma once

#include <adwaita.h>

#define LLK_TYPE_NUMBER_ROW (llk_number_row_get_type())
G_DECLARE_FINAL_TYPE(LlkNumberRow, llk_number_row, LLK, NUMBER_ROW, AdwActionRow)

/* Takes the key's range too. */
void llk_number_row_bind(LlkNumberRow *self, GSettings *settings, const char *key);
GtkSpinButton *llk_number_row_get_button(LlkNumberRow *self);

/* Accepts the number that is still being typed in any such row of the window. */
void llk_number_row_commit_typing(GtkWindow *window);
