#pragma once

#include "core/position.h"
#include "ui/art/palette.h"
#include "ui/map/route.h"

/* The path between two stops: a road where it has been walked, and stepping stones beyond. */
void llk_map_append_path(GtkSnapshot *snapshot, const LlkStop *from, const LlkStop *to,
                         LlkRouteSize size, gboolean walked);

/* The bank of clouds that parts two scenes. */
#define LLK_CLOUDS_REACH 40
void llk_map_append_clouds(GtkSnapshot *snapshot, int width, double y);

void llk_map_paint_preview(cairo_t *cr, const LlkPosition *layout, const LlkPalette *palette,
                           gboolean locked, int width, int height);
void llk_map_paint_stars(cairo_t *cr, int stars, int width, int height);
