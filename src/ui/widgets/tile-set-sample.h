#pragma once

#include <gtk/gtk.h>

#include "ui/art/tile-set.h"

/* A few of a set's tiles on the table. */
#define LLK_TYPE_TILE_SET_SAMPLE (llk_tile_set_sample_get_type())
G_DECLARE_FINAL_TYPE(LlkTileSetSample, llk_tile_set_sample, LLK, TILE_SET_SAMPLE, GtkDrawingArea)

GtkWidget *llk_tile_set_sample_new(LlkTileSet *set, int width, int height);
