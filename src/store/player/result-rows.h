#pragma once

#include "store/player/category-columns.h"
#include "store/player/game-rows.h"
#include "store/player/results.h"

/* A finished game as rows of the database. */

LlkRank llk_result_get_rank(const LlkGameResult *result);

/* Replaces an earlier result of the same game. `game` may be NULL. */
void llk_result_rows_add(LlkDatabase *db, const LlkGameResult *result, LlkStoredGame *game);

/* Lists a best from before results were kept among them. */
void llk_result_rows_add_undated(LlkDatabase *db, const LlkBest *best);
