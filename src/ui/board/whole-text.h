#pragma once

#include <gtk/gtk.h>

#include "ui/art/faces.h"

/* Beneath a word board: all the text of a tile that shows only its first senses. It asks for the
 * height of the board's longest, so that it neither covers tiles nor moves them. */
#define LLK_TYPE_WHOLE_TEXT (llk_whole_text_get_type())
G_DECLARE_FINAL_TYPE(LlkWholeText, llk_whole_text, LLK, WHOLE_TEXT, GtkWidget)

/* It is invisible unless some face is shortened. */
void llk_whole_text_set_faces(LlkWholeText *self, LlkFaces *faces);

/* For LLK_CELL_EMPTY, it shows how to get a text if there is one to get, and otherwise nothing. */
void llk_whole_text_show(LlkWholeText *self, LlkCell face, gboolean has_any);
