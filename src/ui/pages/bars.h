#pragma once

#include <gtk/gtk.h>

#include "game/session.h"

/* The rows of buttons above and below the board. Both follow the boolean property "narrow" of
 * `owner`. */

GtkWidget *llk_header_bar_new(GObject *owner, LlkSession *session);
GtkWidget *llk_tool_bar_new(GObject *owner);
