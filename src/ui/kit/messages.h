#pragma once

#include <gtk/gtk.h>

GtkWindow *llk_about_dialog_new(void);

/* All text is plain, never markup. */
GtkWindow *llk_message_dialog_new(const char *heading, const char *cause);

/* An AdwMessageDialog with the responses "cancel", which is the default, and "accept".
 * `accept_label` may have a mnemonic. */
GtkWindow *llk_question_dialog_new(const char *heading, const char *body, const char *accept_label,
                                   gboolean destructive);

/* For a message that belongs to a dialog, which stays open. */
void llk_message_present_over(GtkWindow *message, GtkWindow *dialog);
