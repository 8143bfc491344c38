#pragma once

#include "ui/shell/shell.h"

/* All that is in the window: the scenery, and on it the header bar, the problems and a page. */
#define LLK_TYPE_CONTENT (llk_content_get_type())
G_DECLARE_FINAL_TYPE(LlkContent, llk_content, LLK, CONTENT, GtkWidget)

/* Call once it is in the shell's window. It adds the pages' actions to that. */
void llk_content_open(LlkContent *self, LlkShell *shell);
void llk_content_retranslate(LlkContent *self);

gboolean llk_content_shows_words(LlkContent *self); /* a word board, or Word Games */

/* Of the pictured tiles in view, or 0. */
int llk_content_get_tile_width(LlkContent *self);
