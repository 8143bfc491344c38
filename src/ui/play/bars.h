#pragma once

#include <gtk/gtk.h>

/* The rows of buttons above and below the board. Both follow the boolean property "narrow" of
 * `owner`. */

GtkWidget *llk_header_bar_new(GObject *owner);
GtkWidget *llk_tool_bar_new(GObject *owner);
