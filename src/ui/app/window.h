#pragma once

#include "ui/shell/shell.h"

/* The frame around the content: its size, its theme, its actions and its keys. */
#define LLK_TYPE_WINDOW (llk_window_get_type())
G_DECLARE_FINAL_TYPE(LlkWindow, llk_window, LLK, WINDOW, AdwApplicationWindow)

LlkWindow *llk_window_new(GtkApplication *application, LlkSession *session);
LlkShell *llk_window_get_shell(LlkWindow *self);

/* Builds everything again in the current language. */
void llk_window_retranslate(LlkWindow *self);
