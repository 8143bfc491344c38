#pragma once

#include "ui/editor/design-grid.h"

/* The brushes and the mirrors. Their keys work throughout the window, except in its text fields. */
#define LLK_TYPE_DESIGN_TOOLS (llk_design_tools_get_type())
G_DECLARE_FINAL_TYPE(LlkDesignTools, llk_design_tools, LLK, DESIGN_TOOLS, GtkBox)

/* Once. Both outlive the tools' use. */
void llk_design_tools_attach(LlkDesignTools *self, LlkEditor *editor, LlkDesignGrid *grid);
