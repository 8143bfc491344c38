#pragma once

#include "game/help/auto-play.h"
#include "game/mode.h"

/* A player's single-player games, of which one is on the table, and the mode that is in view.
 *
 * :held :dealing :can-take-back :offers-take-back
 * ::game-leaving () before the game on the table is paused and put away
 * ::game-replaced () when another is on the table, or the same one is back in view
 * ::mode-changed () after that, and when a mode with a page of its own comes into view
 * ::mode-kept () when the mode that is asked for is the current one, and nothing has to change
 * ::progress-changed () when a game ends, a backup is merged in, or the date may have changed
 * ::deal-failed (const char *title, const char *cause); the game on the table stays */
#define LLK_TYPE_SESSION (llk_session_get_type())
G_DECLARE_FINAL_TYPE(LlkSession, llk_session, LLK, SESSION, GObject)

/* Loads the last game, or deals one. Every deal and shuffle follows from the seed. */
LlkSession *llk_session_new(GSettings *settings, LlkStore *store, const LlkClock *clock,
                            guint64 seed);

/* Pauses, and waits until everything is on disk. */
void llk_session_close(LlkSession *self);

/* After a backup was merged in, which may have brought games, or later moves of this one. */
void llk_session_reload(LlkSession *self);

const LlkModeContext *llk_session_get_context(LlkSession *self);
const LlkMode *llk_session_get_mode(LlkSession *self);
LlkGame *llk_session_get_game(LlkSession *self);
const LlkResult *llk_session_get_result(LlkSession *self);
LlkAssistant *llk_session_get_assistant(LlkSession *self);
LlkAutoPlay *llk_session_get_auto_play(LlkSession *self);

/* As llk_game_set_held(), for whichever game is on the table. Holds nest. */
void llk_session_hold(LlkSession *self);
void llk_session_release(LlkSession *self);
gboolean llk_session_is_held(LlkSession *self);

/* The action that should ask what to play in this mode, or NULL if there is a game to go to. */
const char *llk_session_find_chooser(LlkSession *self, const LlkMode *mode);
void llk_session_switch_mode(LlkSession *self, const LlkMode *mode);

/* Deals on another thread, and takes over the request. A later request or mode cancels it. */
void llk_session_play(LlkSession *self, LlkDealRequest *request);
gboolean llk_session_is_dealing(LlkSession *self);

/* The round that New Game would give up, which calls for a question; or 0. */
int llk_session_get_round_at_stake(LlkSession *self);
void llk_session_new_game(LlkSession *self);
void llk_session_restart(LlkSession *self);
/* From a finished game: the next round or level for a win, and a new deal for a loss. */
void llk_session_advance(LlkSession *self);
/* Turns Relaxed on, and goes on with this board even after Time's Up. */
void llk_session_relax(LlkSession *self);
/* Replaces an untouched board that its mode would no longer deal, as after midnight. */
void llk_session_renew(LlkSession *self);
/* For the signals' handlers: whether the new game is such a replacement, which nobody asked for. */
gboolean llk_session_is_renewing(LlkSession *self);

/* Each of the above keeps the game that it replaces, if that is worth keeping. */
gboolean llk_session_can_take_back(LlkSession *self);
gboolean llk_session_offers_take_back(LlkSession *self); /* until the new game starts */
void llk_session_take_back(LlkSession *self);
