#pragma once

#include <adwaita.h>

/* A drop-down list whose labels are never cut short: the chosen one stands under the title. */
#define LLK_TYPE_CHOICE_ROW (llk_choice_row_get_type())
G_DECLARE_FINAL_TYPE(LlkChoiceRow, llk_choice_row, LLK, CHOICE_ROW, AdwComboRow)

void llk_choice_row_add(LlkChoiceRow *self, const char *label);
void llk_choice_row_set(LlkChoiceRow *self, const char *const *labels, guint selected);

/* `key` is an enum whose values are the labels' positions, so add those first. */
void llk_choice_row_bind(LlkChoiceRow *self, GSettings *settings, const char *key);
