#pragma once

#include <gtk/gtk.h>

#include "game/session.h"
#include "ui/audio/speaker.h"
#include "ui/pages/problem-bar.h"

/* The window's whole content, showing whichever game is on the table. */
#define LLK_TYPE_PLAY_VIEW (llk_play_view_get_type())
G_DECLARE_FINAL_TYPE(LlkPlayView, llk_play_view, LLK, PLAY_VIEW, GtkWidget)

/* Borrows the speaker. Call llk_play_view_update() once the view is in its window. */
LlkPlayView *llk_play_view_new(LlkSession *session, LlkSpeaker *speaker);
void llk_play_view_update(LlkPlayView *self);

/* Chooses the arrangement for a window of this size. */
void llk_play_view_fit(LlkPlayView *self, int width, int height);

void llk_play_view_show_note(LlkPlayView *self, const char *text);
void llk_play_view_show_problem(LlkPlayView *self, const char *text, LlkProblemScope scope);
