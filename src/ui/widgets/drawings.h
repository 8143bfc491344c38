#pragma once

#include <gtk/gtk.h>

#include "core/path.h"

/* Small pictures that are drawn rather than loaded as icons. */

/* `path` is relative to the game's resources, such as "art/tea.svg". */
GtkWidget *llk_illustration_new(const char *path, int size);

GtkWidget *llk_slide_diagram_new(int size);
void llk_slide_diagram_set(GtkWidget *diagram, LlkSlide slide);

/* A layout's shape. */
GtkWidget *llk_preview_new(int width, int height);
void llk_preview_set(GtkWidget *preview, const LlkPosition *layout);

/* A small board with the line that joins `pair`. */
GtkWidget *llk_example_new(const LlkPosition *position, LlkPair pair, const char *name);
