#pragma once

#include <adwaita.h>

#include "game/session.h"

/* The frame around the play view: its size, its theme, its dialogs and its messages. */
#define LLK_TYPE_WINDOW (llk_window_get_type())
G_DECLARE_FINAL_TYPE(LlkWindow, llk_window, LLK, WINDOW, AdwApplicationWindow)

LlkWindow *llk_window_new(GtkApplication *application, LlkSession *session);
LlkSession *llk_window_get_session(LlkWindow *self);

/* Builds everything again in the current language. */
void llk_window_retranslate(LlkWindow *self);

/* Shows a dialog in place of any other, and holds the game until it closes. */
void llk_window_present_dialog(LlkWindow *self, GtkWindow *dialog);

/* Both take plain text. A note fades by itself; a warning stays as long as its game. */
void llk_window_show_note(LlkWindow *self, const char *text);
void llk_window_show_warning(LlkWindow *self, const char *text);
