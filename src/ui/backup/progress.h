#pragma once

#include "ui/shell/shell.h"

/* Long work on another thread, behind a dialog with a bar and Cancel. The game is held meanwhile.
 */
typedef struct {
    /* It counts the atomic `progress` up to LLK_PROGRESS_END. */
    gboolean (*work)(LlkStore *store, gpointer data, int *progress, GCancellable *cancellable,
                     GError **error);
    /* With NULL for success. It is not called for cancelled work, or once the window has closed. */
    void (*done)(LlkShell *shell, gpointer data, const GError *error);
    GDestroyNotify free_data;
} LlkLongWork;

void llk_run_with_progress(LlkShell *shell, const char *heading, const LlkLongWork *kind,
                           gpointer data);
