#pragma once

#include <gtk/gtk.h>

/* The two ways in for files. Neither calls back once `window` has gone. */
typedef void (*LlkPhotosChosen)(gpointer window, GFile **files, int n_files);

/* Asks for a folder, or for image files. The result is the caller's to destroy and free. */
GtkNativeDialog *llk_photo_chooser_show(GtkWindow *window, gboolean wants_folder,
                                        LlkPhotosChosen chosen);

void llk_photo_chooser_accept_drops(GtkWindow *window, LlkPhotosChosen chosen);
