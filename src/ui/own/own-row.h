#pragma once

#include "ui/shell/own-kind.h"

/* One thing in the list. It activates own.edit, own.race, own.rename and own.remove with its id. */
#define LLK_TYPE_OWN_ROW (llk_own_row_get_type())
G_DECLARE_FINAL_TYPE(LlkOwnRow, llk_own_row, LLK, OWN_ROW, GtkListBoxRow)

GtkWidget *llk_own_row_new(LlkShell *shell, const LlkOwnKind *kind, const LlkThing *thing,
                           gboolean is_built_in);
const LlkOwnKind *llk_own_row_get_kind(LlkOwnRow *self);
const char *llk_own_row_get_id(LlkOwnRow *self);
const char *llk_own_row_get_title(LlkOwnRow *self);
