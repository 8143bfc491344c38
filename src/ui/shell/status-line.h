#pragma once

#include <gtk/gtk.h>

/* One line under the board, with a button that goes with it. Its height never changes, so the
 * tiles never move under the pointer. All text is plain. */
#define LLK_TYPE_STATUS_LINE (llk_status_line_get_type())
G_DECLARE_FINAL_TYPE(LlkStatusLine, llk_status_line, LLK, STATUS_LINE, GtkWidget)

typedef enum {
    LLK_STATUS_GUIDANCE,
    LLK_STATUS_WARNING, /* keeps its button beside a note */
    LLK_STATUS_BUSY,    /* has a spinner, and no note covers it */
} LlkStatusKind;

/* `offer` is a catalogued action for the button, or NULL. */
void llk_status_line_set_text(LlkStatusLine *self, const char *text, LlkStatusKind kind,
                              const char *offer);
gboolean llk_status_line_has_warning(LlkStatusLine *self);

/* A note covers what the line would otherwise say, for a few seconds. NULL removes it. */
void llk_status_line_set_note(LlkStatusLine *self, const char *text);
