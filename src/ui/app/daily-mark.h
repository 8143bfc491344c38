#pragma once

#include <gtk/gtk.h>

/* Marks the button in `overlay` for a Daily Challenge that is waiting: with the streak that depends
 * on it, or else with a dot. The button keeps its size. */
void llk_daily_mark_set(GtkOverlay *overlay, gboolean is_waiting, int streak);

/* What the mark means, in one or two lines. */
char *llk_daily_mark_describe(int streak);
