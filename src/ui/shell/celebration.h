#pragma once

#include "game/card.h"
#include "ui/audio/speaker.h"

#include <gtk/gtk.h>

/* A win has the window to itself for so long, before its card arrives. window.css agrees. */
#define LLK_WIN_BEAT_MS 700

/* Confetti, and with each greater moment stars, lanterns and fireworks too. It lies over a page,
 * takes no input, and draws nothing with reduced animation. */
#define LLK_TYPE_CELEBRATION (llk_celebration_get_type())
G_DECLARE_FINAL_TYPE(LlkCelebration, llk_celebration, LLK, CELEBRATION, GtkWidget)

LlkSound llk_moment_get_sound(LlkMoment moment); /* not for LLK_MOMENT_NONE */

/* With the moment's sound. */
void llk_celebration_start(LlkCelebration *self, LlkMoment moment, LlkSpeaker *speaker);
void llk_celebration_stop(LlkCelebration *self);
