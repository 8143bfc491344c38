#pragma once

#include <gtk/gtk.h>

/* Makes a double click on a button or a switch count once, as many players double-click everything.
 * Its second press would act again, or land on the tile beneath a card, a menu or a dialog that the
 * first has closed. Call it for each window and popover. The board judges its own clicks. */
void llk_double_click_filter(GtkWidget *native);

/* For a button that is meant to be clicked again and again. */
void llk_double_click_allow(GtkWidget *button);
