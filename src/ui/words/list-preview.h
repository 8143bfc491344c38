#pragma once

#include <adwaita.h>

#include "store/words/word-file.h"

/* Shows how a list was read, and lets the player decide otherwise.
 *
 * ::chosen () when the player has changed a choice */
#define LLK_TYPE_LIST_PREVIEW (llk_list_preview_get_type())
G_DECLARE_FINAL_TYPE(LlkListPreview, llk_list_preview, LLK, LIST_PREVIEW, AdwBin)

/* Only what the player chose; the rest is left to be guessed. */
const LlkWordChoices *llk_list_preview_get_choices(LlkListPreview *self);
void llk_list_preview_set_choices(LlkListPreview *self, const LlkWordChoices *choices);

/* `file` was read with those choices. */
void llk_list_preview_show(LlkListPreview *self, const LlkWordFile *file);
void llk_list_preview_focus(LlkListPreview *self);
