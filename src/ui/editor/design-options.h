#pragma once

#include <adwaita.h>

#include "game/editor/editor.h"

/* An editor's title, size, slide rule, pictures and time. */
#define LLK_TYPE_DESIGN_OPTIONS (llk_design_options_get_type())
G_DECLARE_FINAL_TYPE(LlkDesignOptions, llk_design_options, LLK, DESIGN_OPTIONS, GtkBox)

void llk_design_options_set_editor(LlkDesignOptions *self, LlkEditor *editor); /* once */

/* Takes in a number that was typed but not yet entered. */
void llk_design_options_commit(LlkDesignOptions *self);
