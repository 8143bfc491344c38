#pragma once

#include <adwaita.h>

#define LLK_TYPE_SWITCH_ROW (llk_switch_row_get_type())
G_DECLARE_FINAL_TYPE(LlkSwitchRow, llk_switch_row, LLK, SWITCH_ROW, AdwActionRow)

void llk_switch_row_bind(LlkSwitchRow *self, GSettings *settings, const char *key);
GtkSwitch *llk_switch_row_get_switch(LlkSwitchRow *self);
