#pragma once

#include <gtk/gtk.h>

#include "game/session.h"

/* The card that lies over the board of a paused or finished game. */
typedef struct {
    GtkWidget *widget;
    GtkWidget *next_step; /* the button for Enter */
    char *spoken;         /* all that it says, for the caller to free */
} LlkScreen;

LlkScreen llk_screen_new(LlkSession *session, gboolean illustrated);
