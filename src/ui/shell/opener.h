#pragma once

#include "ui/shell/shell.h"

/* One thing that opened, dropped or pasted text can be. */
typedef struct {
    /* On another thread. NULL with no error says that the text is not of this kind; of the errors,
     * the last opener's is shown. */
    gpointer (*parse)(GBytes *text, GError **error);
    /* `name` is the file's, or NULL for the clipboard. */
    gboolean (*open)(LlkShell *shell, gpointer parsed, const char *name, GError **error);
    GDestroyNotify free;
} LlkOpener;
