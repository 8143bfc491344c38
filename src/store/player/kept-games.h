#pragma once

#include "store/player/game-rows.h"

/* Keeps the log of a result that was just added, unless `game` is NULL, and drops the logs that
 * this leaves neither recent nor a best. */
void llk_kept_games_add(LlkDatabase *db, gint64 result, gint64 category, const LlkStoredGame *game);
