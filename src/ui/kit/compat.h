#pragma once

#include <gtk/gtk.h>

/* All that differs between the oldest GTK we run on and the newest. */

/* Has a screen reader speak the text. */
void llk_announce(GtkWindow *window, const char *text);
gboolean llk_has_announcements(void);

/* Whether a screen reader tells by itself that a toggle button is pressed. */
gboolean llk_toggles_are_spoken(void);

/* Older GTK would speak a mnemonic's underscore, and the class of a list that has no label. */
void llk_window_mend_names(GtkWindow *window);

/* Current GTK leaves the items of every menu nameless. Call it once, before any menu opens. */
void llk_mend_menu_names(void);

/* A short tooltip on one line, for the eye alone. GTK would wrap Chinese after every character, and
 * have a screen reader say it after the name that it repeats. */
void llk_widget_set_tooltip(GtkWidget *widget, const char *text);

gboolean llk_animations_enabled(GtkWidget *widget);
gboolean llk_toplevel_is_minimized(GdkToplevel *toplevel);
