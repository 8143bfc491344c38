#pragma once

#include <gtk/gtk.h>

#include "core/position.h"
#include "ui/art/palette.h"

/* A layout's shape. A template sizes it with :content-width and :content-height. */
#define LLK_TYPE_LAYOUT_PREVIEW (llk_layout_preview_get_type())
G_DECLARE_FINAL_TYPE(LlkLayoutPreview, llk_layout_preview, LLK, LAYOUT_PREVIEW, GtkDrawingArea)

GtkWidget *llk_layout_preview_new(int width, int height);
void llk_layout_preview_set_layout(LlkLayoutPreview *self, const LlkPosition *layout); /* copies */

/* Its tiles and stones, centred, with no table. The layout has at least one cell. */
void llk_paint_layout(cairo_t *cr, const LlkPosition *layout, const LlkPalette *palette, int width,
                      int height, double margin);
