#pragma once

#include <pango/pangocairo.h>

#include "store/words/words.h"

/* A tile's text, as large as its box allows. Call these on the main thread, which has the fonts. */
typedef struct {
    const char *text; /* shortened already */
    LlkWordSide side;
    LlkLetterShapes shapes;
} LlkWordText;

/* Centres the text in a box at the origin. */
void llk_word_text_paint(cairo_t *cr, LlkWordText text, double width, double height);

/* The height that the text needs in a box this wide, at the smallest size that it is given. */
int llk_word_text_measure(LlkWordText text, double width);

/* Adds the text's letter shapes to the attributes of a sentence, wherever that quotes it. */
void llk_word_text_mark(LlkWordText text, const char *sentence, PangoAttrList *attributes);
