#pragma once

#include "ui/board/tile-art.h"

/* One cell of the grid. It never toggles itself: it shows what it is told, and reports "clicked".
 */
#define LLK_TYPE_TILE_BUTTON (llk_tile_button_get_type())
G_DECLARE_FINAL_TYPE(LlkTileButton, llk_tile_button, LLK, TILE_BUTTON, GtkToggleButton)

/* In a crowd, a button without the focus may get its new name a moment late. */
LlkTileButton *llk_tile_button_new(LlkTileArt *art, LlkSpot spot, gboolean is_in_crowd);
LlkSpot llk_tile_button_get_spot(LlkTileButton *self);

/* What is in a cell. A tile whose face is hidden is LLK_CELL_UNDEALT, so that nothing can give it
 * away. */
typedef struct {
    LlkCell cell;
    LlkTrait trait;
    LlkFuse fuse;
} LlkShownTile;

/* Hovering and pressing are the button's own business. */
void llk_tile_button_show(LlkTileButton *self, LlkShownTile tile, LlkLook look, gboolean playable);
void llk_tile_button_show_focus(LlkTileButton *self, gboolean visible);

/* Names and draws it again, after the art has changed. */
void llk_tile_button_refresh(LlkTileButton *self);

/* As a screen reader names a tile or a stone. `item` is what its pair earns in a race, or NULL. */
char *llk_describe_tile(LlkFaces *faces, LlkShownTile tile, LlkSpot spot, const char *item);
/* The same for any cell, also one that is empty or face down. */
char *llk_name_cell(LlkFaces *faces, LlkShownTile tile, LlkSpot spot, const char *item);
/* Takes over such a name, and ends it with the trait if there is one. */
char *llk_describe_trait_on(char *name, LlkTrait trait, LlkFuse fuse);
