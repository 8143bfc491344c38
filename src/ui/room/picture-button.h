#pragma once

#include <gtk/gtk.h>

/* Shows the setting player-picture, and opens a choice of others. */
GtkWidget *llk_picture_button_new(GSettings *settings);
