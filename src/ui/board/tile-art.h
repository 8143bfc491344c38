#pragma once

#include "ui/board/paint-tile.h"

/* Tiles as textures, each painted on first use and kept for one size and theme.
 *
 * ::changed () when whatever shows them should draw again
 * ::failed (const char *message) once for a picture that cannot be loaded */
#define LLK_TYPE_TILE_ART (llk_tile_art_get_type())
G_DECLARE_FINAL_TYPE(LlkTileArt, llk_tile_art, LLK, TILE_ART, GObject)

LlkTileArt *llk_tile_art_new(void);

/* While a resize goes on, the old textures are stretched. */
void llk_tile_art_set_size(LlkTileArt *self, int width, int height, int scale);

/* Forgets every texture, so that the next size applies at once. */
void llk_tile_art_reset(LlkTileArt *self);

GdkTexture *llk_tile_art_get(LlkTileArt *self, LlkCell cell, LlkLook look);
