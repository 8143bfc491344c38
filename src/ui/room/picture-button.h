#pragma once

#include <gtk/gtk.h>

/* Shows a setting such as player-picture, and opens a choice of others. */
GtkWidget *llk_picture_button_new(GSettings *settings, const char *key, const char *label);
