#pragma once

#include "game/mode.h"

#define LLK_MAX_PREVIOUS_GAMES 10

/* The games that a player can come back to: each mode's current one, and a line of previous ones.
 * Each is loaded on first need, and every change goes to the store. */
typedef struct LlkSavedGames LlkSavedGames;

/* Borrows both. */
LlkSavedGames *llk_saved_games_new(LlkStore *store, const LlkClock *clock);
void llk_saved_games_free(LlkSavedGames *games);

/* Reads the list again. `in_use` stays on it, unless it `may_replace` and its mode has a current
 * game, which the caller then has to use. */
void llk_saved_games_reload(LlkSavedGames *games, LlkGame *in_use, gboolean may_replace);

/* A game with moves that can still go on, or with rounds won. */
gboolean llk_game_is_worth_keeping(LlkGame *game);

/* Either may be NULL. The previous game is the first in line. */
LlkGame *llk_saved_games_get_current(LlkSavedGames *games, const LlkMode *mode);
LlkGame *llk_saved_games_get_previous(LlkSavedGames *games);
gboolean llk_saved_games_has_previous(const LlkSavedGames *games);

const char *llk_saved_games_get_id(const LlkSavedGames *games, LlkGame *game);

typedef enum {
    LLK_DISPLACED_GOES_FIRST,
    LLK_DISPLACED_GOES_LAST, /* so that going back again and again reaches every game */
    /* The new game carries its rounds on, so only moves in progress make it worth keeping. */
    LLK_DISPLACED_IS_CONTINUED,
} LlkDisplaced;

/* Makes a new or a previous game its mode's. The one that it displaces joins the line if it is
 * worth keeping or was lost after some moves, and then TRUE is returned. */
gboolean llk_saved_games_make_current(LlkSavedGames *games, LlkGame *game, LlkDisplaced displaced);

/* Puts a current game first in line too, as the player is led away from it. */
void llk_saved_games_queue(LlkSavedGames *games, LlkGame *game);
