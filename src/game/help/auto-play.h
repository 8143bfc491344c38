#pragma once

#include <gio/gio.h>

#include "game/help/assistant.h"

/* Removes pair after pair until it is switched off, a move is undone or the game ends, waiting
 * through pauses. It cannot be started during one. Its one property is "active". */
#define LLK_TYPE_AUTO_PLAY (llk_auto_play_get_type())
G_DECLARE_FINAL_TYPE(LlkAutoPlay, llk_auto_play, LLK, AUTO_PLAY, GObject)

/* It plays whichever game the assistant has. */
LlkAutoPlay *llk_auto_play_new(LlkAssistant *assistant, GSettings *settings);

/* Before the next move: as preferred, or less when the clock is short. */
int llk_auto_play_get_delay_ms(LlkAutoPlay *self);

gboolean llk_auto_play_get_active(LlkAutoPlay *self);
void llk_auto_play_set_active(LlkAutoPlay *self, gboolean active);
