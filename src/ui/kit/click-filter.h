#pragma once

#include <gtk/gtk.h>

/* Makes each click on a button or a switch count once. A short tap is not lost, and a double click
 * is one click, as many players double-click everything: its second press would act again, or land
 * on the tile beneath a card, a menu or a dialog that the first has closed. Call it for each window
 * and popover. The board judges its own clicks. */
void llk_click_filter_attach(GtkWidget *native);

/* For a button that is meant to be clicked again and again. */
void llk_click_filter_allow_double(GtkWidget *button);
