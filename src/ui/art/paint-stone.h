#pragma once

#include "ui/art/palette.h"

/* The stone of the palette's scene, filling a cell. Safe on any thread. */
void llk_paint_stone(cairo_t *cr, const LlkPalette *palette, int width, int height);
