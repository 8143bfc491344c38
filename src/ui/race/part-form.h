#pragma once

#include <adwaita.h>

#include "game/words/turns.h"

/* The rows that choose the part of a word list to race on, and show which words come next. */
#define LLK_TYPE_PART_FORM (llk_part_form_get_type())
G_DECLARE_FINAL_TYPE(LlkPartForm, llk_part_form, LLK, PART_FORM, AdwPreferencesGroup)

/* Before a list is set. */
void llk_part_form_show_turns(LlkPartForm *self, LlkTurnsKind kind);

/* It hides for what is no list. `id` may be NULL. */
void llk_part_form_set_list(LlkPartForm *self, LlkStore *store, const char *id);

/* Until then, all changes are a draft. */
void llk_part_form_save(LlkPartForm *self);
