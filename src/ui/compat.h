#pragma once

#include <gtk/gtk.h>

/* All that differs between the oldest GTK we run on and the newest. */

/* Has a screen reader speak the text. */
void llk_announce(GtkWidget *widget, const char *text);

gboolean llk_animations_enabled(GtkWidget *widget);
gboolean llk_toplevel_is_minimized(GdkToplevel *toplevel);
