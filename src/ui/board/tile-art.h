#pragma once

#include "ui/art/paint-trait.h"
#include "ui/board/paint-tile.h"

/* Tiles as bitmaps, each painted on first use and kept for one size and look.
 *
 * ::changed () when whatever shows them should draw again
 * ::failed (const char *message) once for a picture that cannot be loaded */
#define LLK_TYPE_TILE_ART (llk_tile_art_get_type())
G_DECLARE_FINAL_TYPE(LlkTileArt, llk_tile_art, LLK, TILE_ART, GObject)

LlkTileArt *llk_tile_art_new(void);

void llk_tile_art_set_look(LlkTileArt *self, LlkFaces *faces, LlkScene scene);
LlkFaces *llk_tile_art_get_faces(LlkTileArt *self);
const LlkPalette *llk_tile_art_get_palette(LlkTileArt *self);

/* `path` is as for llk_paint_badge(), or NULL. `name` is what a screen reader calls it. */
void llk_tile_art_set_badge(LlkTileArt *self, LlkCell type, const char *path, const char *name);
const char *llk_tile_art_get_badge_name(LlkTileArt *self, LlkCell face); /* or NULL */

/* While a resize goes on, the old bitmaps are stretched. */
void llk_tile_art_set_size(LlkTileArt *self, int width, int height, int scale);

/* Forgets every bitmap, so that the next size applies at once. */
void llk_tile_art_reset(LlkTileArt *self);

/* Both are for `widget`'s snapshot function. Preparing is optional: when nothing is kept yet, it
 * paints a position's pictures on several cores. */
void llk_tile_art_prepare(LlkTileArt *self, GtkWidget *widget, const LlkPosition *position);
void llk_tile_art_append(LlkTileArt *self, GtkWidget *widget, GtkSnapshot *snapshot, LlkCell cell,
                         LlkLook look, const graphene_rect_t *box);
/* Over a tile that was appended in the same box. */
void llk_tile_art_append_trait(LlkTileArt *self, GtkWidget *widget, GtkSnapshot *snapshot,
                               LlkTrait trait, LlkFuse fuse, const graphene_rect_t *box);
/* A drawing from the resources, for a square box of about a tile's size. */
void llk_tile_art_append_picture(LlkTileArt *self, GtkWidget *widget, GtkSnapshot *snapshot,
                                 const char *path, const graphene_rect_t *box);
