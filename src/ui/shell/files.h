#pragma once

#include "ui/shell/shell.h"

/* `files` is a GListModel of GFile, with at least one. */
typedef void (*LlkFilesChosen)(LlkShell *shell, GListModel *files, gpointer data);

/* Shows a chooser and holds the game. The native one goes through the portal, so the Flatpak needs
 * no access to files. `data` is freed whether or not anything is chosen. */
GtkFileChooser *llk_files_new_chooser(LlkShell *shell, const char *title,
                                      GtkFileChooserAction action);
void llk_files_add_filter(GtkFileChooser *chooser, const char *name, const char *const *patterns);
void llk_files_choose(LlkShell *shell, GtkFileChooser *chooser, LlkFilesChosen chosen,
                      gpointer data, GDestroyNotify free_data);

char *llk_files_get_name(GFile *file);

/* Why a file could not be read or written, in the player's language. */
const char *llk_files_explain(const GError *error);
