#pragma once

#include "ui/shell/shell.h"

/* Each says what comes next, above a shelf. What `news` has is marked there. */
GtkWidget *llk_picture_page_new(LlkShell *shell, const LlkEarnings *news);
GtkWidget *llk_scene_page_new(LlkShell *shell, const LlkEarnings *news);
GtkWidget *llk_trophy_page_new(LlkShell *shell, const LlkEarnings *news);
