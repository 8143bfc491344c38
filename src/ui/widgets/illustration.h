#pragma once

#include <gtk/gtk.h>

/* A drawing that only decorates.
 *
 * :path is relative to the game's resources, such as "art/tea.svg"; NULL draws nothing
 * :size is its side in pixels */
#define LLK_TYPE_ILLUSTRATION (llk_illustration_get_type())
G_DECLARE_FINAL_TYPE(LlkIllustration, llk_illustration, LLK, ILLUSTRATION, GtkDrawingArea)

GtkWidget *llk_illustration_new(const char *path, int size);
