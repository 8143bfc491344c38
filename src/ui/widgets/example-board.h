#pragma once

#include <gtk/gtk.h>

#include "core/path.h"

/* A small board that cannot be played, with the line that joins a pair. */
#define LLK_TYPE_EXAMPLE_BOARD (llk_example_board_get_type())
G_DECLARE_FINAL_TYPE(LlkExampleBoard, llk_example_board, LLK, EXAMPLE_BOARD, GtkDrawingArea)

/* `words` is a static text in the form of LlkWords, or NULL for pictures. */
void llk_example_board_set_pair(LlkExampleBoard *self, const LlkPosition *position, LlkPair pair,
                                const char *words);
