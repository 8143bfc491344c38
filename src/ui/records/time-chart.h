#pragma once

#include <gtk/gtk.h>

/* Two or more times, of gint64 milliseconds, as a line with the fastest marked. Screen readers pass
 * over it, so say the same in words. */
GtkWidget *llk_time_chart_new(GArray *times);
