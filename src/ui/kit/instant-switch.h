#pragma once

#include <gtk/gtk.h>

/* Makes a switch turn on the click or the key itself. GTK turns it only when its slide ends, so the
 * change would be lost if the dialog closed first. */
void llk_switch_make_instant(GtkSwitch *toggle);
