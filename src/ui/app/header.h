#pragma once

#include "ui/shell/shell.h"

/* The header bar: New Game, the modes and the main menu. */
#define LLK_TYPE_HEADER (llk_header_get_type())
G_DECLARE_FINAL_TYPE(LlkHeader, llk_header, LLK, HEADER, AdwBin)

GtkWidget *llk_header_new(LlkShell *shell);
