#pragma once

#include "ui/shell/shell.h"

/* Pictured buttons, three to a row, or one under another in a compact window. */
#define LLK_TYPE_CHOICES (llk_choices_get_type())
G_DECLARE_FINAL_TYPE(LlkChoices, llk_choices, LLK, CHOICES, GtkGrid)

LlkChoices *llk_choices_new(LlkShell *shell);

/* Returns the button. The style sheet sizes the picture. */
GtkWidget *llk_choices_add(LlkChoices *self, GtkWidget *picture, const char *title,
                           const char *details);
void llk_choices_clear(LlkChoices *self);

/* Gives the keyboard to the first choice, or to the one in the place that had it before clearing.
 */
void llk_choices_focus(LlkChoices *self);
