#pragma once

#include <gtk/gtk.h>

/* Brings the keys of play back to a board, wherever the other player's mouse has left the focus.
 * What Tab has reached keeps Space and Enter. Returns a controller for the window. */
GtkEventController *llk_side_keys_new(GtkWidget *board);
