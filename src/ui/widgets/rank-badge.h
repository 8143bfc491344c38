#pragma once

#include <gtk/gtk.h>

/* A racing title's animal in a medal, which has another shape and more finery at each level. It is
 * only decoration. */
GtkWidget *llk_rank_badge_new(int level, int size);
