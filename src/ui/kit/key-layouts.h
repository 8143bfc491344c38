#pragma once

#include <gtk/gtk.h>

/* The letter or digit at this key's place on a US keyboard, if the layout has none there: a digit
 * on AZERTY, a letter on a Russian one. Otherwise `keyval`. */
guint llk_key_to_latin(guint keyval, guint keycode);

/* Makes the application's shortcuts work by those places too. */
void llk_key_layouts_attach(GtkWindow *window);
