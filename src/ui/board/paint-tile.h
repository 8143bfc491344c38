#pragma once

#include "core/position.h"
#include "ui/art/faces.h"
#include "ui/art/palette.h"

typedef enum {
    LLK_LOOK_PLAIN,
    LLK_LOOK_HOVERED,
    LLK_LOOK_PRESSED,
    LLK_LOOK_SELECTED,
    LLK_LOOK_HINTED,
    LLK_LOOK_TWIN,
    LLK_LOOK_WRONG,   /* a word and another word's meaning */
    LLK_LOOK_RIGHT,   /* a word and its meaning, with no way between them yet */
    LLK_LOOK_WAITING, /* during a racer's penalty */
    LLK_LOOK_FACE_DOWN,
    LLK_LOOK_FOCUS_RING, /* the ring alone, to lay over another look */
} LlkLook;

#define LLK_N_LOOKS (LLK_LOOK_FOCUS_RING + 1)

/* Paints a face's tile or a stone at the origin. A picture that cannot be loaded is an error,
 * and the tile then shows its type's number, so that the board stays playable.
 * LLK_CELL_UNDEALT is a blank tile. */
gboolean llk_paint_tile(cairo_t *cr, const LlkPalette *palette, LlkFaces *faces, LlkCell cell,
                        LlkLook look, int width, int height, GError **error);

/* The height that tiles of this width need for their words. */
int llk_measure_word_tile(LlkFaces *faces, int width);

/* Over a tile's corner. `path` is relative to the game's resources. */
void llk_paint_badge(cairo_t *cr, const char *path, int width);
