#pragma once

#include <pango/pangocairo.h>

/* A tile's text, as large as its box allows. Call these on the main thread, which has the fonts. */

/* Centres the text in a box at the origin, in the colour that is set. */
void llk_word_text_paint(cairo_t *cr, const char *text, gboolean is_bold, double width,
                         double height);

/* The height that the text needs in a box this wide, at the smallest size that it is given. */
int llk_word_text_measure(const char *text, gboolean is_bold, double width);
