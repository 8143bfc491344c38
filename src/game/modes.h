#pragma once

#include "game/shapes.h"
#include "store/boards/board-file.h"
#include "store/levels/levels.h"
#include "store/player/saved-game.h"

/* How each mode deals. Each function returns an untouched game. */

#define LLK_TYPES_PER_ROUND 5

typedef struct {
    int rows;
    int columns;
    LlkShape shape;
    int types;
    LlkSlide slide;
    int time_limit;
} LlkFreeChoice;

LlkSavedGame *llk_deal_classic(int first_types, int first_time_limit, int round);
LlkSavedGame *llk_deal_level(const LlkLevel *level);
LlkSavedGame *llk_deal_free_play(const LlkFreeChoice *choice);
LlkSavedGame *llk_deal_daily(guint32 day);
LlkSavedGame *llk_deal_file(const LlkBoardFile *file, const char *fallback_title,
                            int preferred_time_limit, GError **error);

/* The same deal from its start. */
LlkSavedGame *llk_deal_again(const LlkSavedGame *game);

int llk_classic_types(int first_types, int round);
int llk_classic_time_limit(int first_types, int first_time_limit, int round);

/* Draws the choice, and returns the most types that it holds. */
int llk_free_choice_draw(const LlkFreeChoice *choice, LlkPosition *layout);

gboolean llk_classic_is_last_round(const LlkSetup *setup);

/* NULL outside the Journey, and for a level that this release does not have. */
const LlkLevel *llk_setup_find_level(const LlkSetup *setup);
