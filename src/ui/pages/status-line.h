#pragma once

#include <gtk/gtk.h>

#include "game/session.h"

/* One line under the board, with the buttons that go with it. Its height never changes, so the
 * tiles never move under the pointer. */
#define LLK_TYPE_STATUS_LINE (llk_status_line_get_type())
G_DECLARE_FINAL_TYPE(LlkStatusLine, llk_status_line, LLK, STATUS_LINE, GtkWidget)

LlkStatusLine *llk_status_line_new(LlkSession *session);
void llk_status_line_update(LlkStatusLine *self);

/* A note covers what the line would otherwise say, for a few seconds. NULL removes it. */
void llk_status_line_set_note(LlkStatusLine *self, const char *text);

/* What is said of a board that cannot be won, or NULL if it can or the player does not care. */
const char *llk_status_line_get_warning(LlkStatusLine *self);
