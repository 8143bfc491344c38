#pragma once

#include <adwaita.h>

/* The box in which a list is typed, with an example while it is empty. */
#define LLK_TYPE_LIST_TEXT (llk_list_text_get_type())
G_DECLARE_FINAL_TYPE(LlkListText, llk_list_text, LLK, LIST_TEXT, AdwBin)

GtkTextView *llk_list_text_get_view(LlkListText *self);
char *llk_list_text_dup(LlkListText *self);
gboolean llk_list_text_is_empty(LlkListText *self);

/* With the cursor at the start, and nothing to undo. */
void llk_list_text_set(LlkListText *self, const char *text);
