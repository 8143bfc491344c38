#pragma once

#include "ui/shell/shell.h"

/* An icon, and a label that shows unless the shell's property `hidden_by` is true. With NULL for
 * that, the label shows only where the window is wide. */
GtkWidget *llk_tool_content_new(const char *icon, const char *label, LlkShell *shell,
                                const char *hidden_by);

/* Gives a button the icon and the title of a catalogued action such as "win.hint". */
GtkWidget *llk_tool_set_up(GtkWidget *button, const char *action, LlkShell *shell,
                           const char *hidden_by);

/* A button for any other action. A narrow window hides its label. */
GtkWidget *llk_tool_new(GType type, const char *action, const char *icon, const char *label,
                        LlkShell *shell);
