#pragma once

#include "core/slide.h"
#include "ui/board/tile-button.h"

/* A button for every cell, with the keyboard's cursor among them. A gliding tile is only drawn on
 * its way: its button is already where the model has it.
 *
 * ::chosen (const LlkSpot *spot) by a key, a touch or assistive technology
 * ::cursor-moved (const LlkSpot *spot) while the keyboard is in use */
#define LLK_TYPE_TILE_GRID (llk_tile_grid_get_type())
G_DECLARE_FINAL_TYPE(LlkTileGrid, llk_tile_grid, LLK, TILE_GRID, GtkGrid)

typedef LlkLook (*LlkLookFunc)(LlkSpot spot, gpointer data);

LlkTileGrid *llk_tile_grid_new(LlkTileArt *art, int rows, int columns);

void llk_tile_grid_show(LlkTileGrid *self, const LlkPosition *position, LlkFuse fuse,
                        gboolean playable, LlkLookFunc get_look, gpointer data);
const LlkPosition *llk_tile_grid_get_shown(LlkTileGrid *self);

void llk_tile_grid_glide(LlkTileGrid *self, const LlkShifts *shifts, int delay_ms, int duration_ms);
void llk_tile_grid_stop_gliding(LlkTileGrid *self);
/* The tiles shake their heads. The two may be one. */
void llk_tile_grid_shake(LlkTileGrid *self, LlkPair tiles);

/* Puts the cursor where the pointer clicked, and hides its ring. */
void llk_tile_grid_point_at(LlkTileGrid *self, LlkSpot spot);
/* A kept cursor has its ring whatever the pointer does, and wherever the focus is. */
void llk_tile_grid_keep_cursor(LlkTileGrid *self, gboolean kept);
LlkSpot llk_tile_grid_get_cursor(LlkTileGrid *self);
