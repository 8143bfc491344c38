#pragma once

#include "game/auto-play.h"
#include "game/ledger.h"
#include "game/modes.h"

/* All that a player has going: a game for each mode, of which one is on the table, always saved.
 *
 * ::game-replaced () when another game is on the table
 * ::changed () after that, and after any change to the game on the table or to Auto-play
 * ::problem (const char *message) for a stored file that cannot be read or written */
#define LLK_TYPE_SESSION (llk_session_get_type())
G_DECLARE_FINAL_TYPE(LlkSession, llk_session, LLK, SESSION, GObject)

/* Loads the last game, or deals one. Problems are signalled later, from the main loop. */
LlkSession *llk_session_new(GSettings *settings, const char *folder, const LlkClock *clock);

/* Pauses, and waits until everything is on disk. */
void llk_session_close(LlkSession *self);

LlkGame *llk_session_get_game(LlkSession *self);
LlkLedger *llk_session_get_ledger(LlkSession *self);
LlkAutoPlay *llk_session_get_auto_play(LlkSession *self);
GSettings *llk_session_get_settings(LlkSession *self);

/* Of the game on the table, once it is finished. */
const LlkResult *llk_session_get_result(LlkSession *self);

/* As llk_game_set_held(), for whichever game is on the table. Holds nest. */
void llk_session_hold(LlkSession *self);
void llk_session_release(LlkSession *self);

gboolean llk_session_has_unfinished_game(LlkSession *self, LlkMode mode);
void llk_session_switch_mode(LlkSession *self, LlkMode mode);

void llk_session_new_game(LlkSession *self);
void llk_session_restart(LlkSession *self);
/* After a win: the next round or level. */
void llk_session_advance(LlkSession *self);
void llk_session_play_level(LlkSession *self, const LlkLevel *level);
void llk_session_play_free(LlkSession *self, const LlkFreeChoice *choice);
gboolean llk_session_play_file(LlkSession *self, const LlkBoardFile *file,
                               const char *fallback_title, GError **error);

/* Each of the above keeps the game in progress that it replaces, so that it can be taken back. */
gboolean llk_session_can_take_back(LlkSession *self);
gboolean llk_session_should_offer_take_back(LlkSession *self); /* until the new game starts */
void llk_session_take_back(LlkSession *self);
