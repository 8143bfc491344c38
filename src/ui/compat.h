#pragma once

#include <gtk/gtk.h>

/* All that differs between the oldest GTK we run on and the newest. */

/* Has a screen reader speak the text. */
void llk_announce(GtkWindow *window, const char *text);
gboolean llk_has_announcements(void);

/* Whether a screen reader tells by itself that a toggle button is pressed. */
gboolean llk_toggles_are_spoken(void);

/* A short tooltip on one line. GTK would wrap Chinese after every character. */
void llk_widget_set_tooltip(GtkWidget *widget, const char *text);

gboolean llk_animations_enabled(GtkWidget *widget);
gboolean llk_toplevel_is_minimized(GdkToplevel *toplevel);
