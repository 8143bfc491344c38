#pragma once

#include "core/solver.h"
#include "game/game.h"

/* The solver at a player's side: the source of hints, shuffles, rewinds and assisted matches. It
 * never searches on the main thread.
 *
 * :verdict (LlkVerdict) :verdict-pending :can-rewind :shuffling
 * ::game-changed ()
 * ::shuffle-failed () as LlkShuffler::failed */
#define LLK_TYPE_ASSISTANT (llk_assistant_get_type())
G_DECLARE_FINAL_TYPE(LlkAssistant, llk_assistant, LLK, ASSISTANT, GObject)

LlkAssistant *llk_assistant_new(void);

/* The seed is for the game's shuffles. */
void llk_assistant_set_game(LlkAssistant *self, LlkGame *game, guint64 seed);
LlkGame *llk_assistant_get_game(LlkAssistant *self);

LlkVerdict llk_assistant_get_verdict(LlkAssistant *self);
gboolean llk_assistant_is_verdict_pending(LlkAssistant *self); /* about this very position */
gboolean llk_assistant_is_shuffling(LlkAssistant *self);
gboolean llk_assistant_is_idle(LlkAssistant *self);
gboolean llk_assistant_can_rewind(LlkAssistant *self);

/* These three wait a moment for an answer that is on its way, while the window goes on. */
void llk_assistant_hint(LlkAssistant *self);
void llk_assistant_auto_remove(LlkAssistant *self);
/* Back to the last winnable position, at the cost of one undo. */
void llk_assistant_rewind(LlkAssistant *self);

void llk_assistant_shuffle(LlkAssistant *self);
/* Shuffles a board that came with no legal pair, without starting the clock. */
void llk_assistant_unstick(LlkAssistant *self);
