#pragma once

#include "core/position.h"
#include "core/random.h"

/* A simulated ordinary player, as docs/maintaining/levels.md describes it. It sees only the legal
 * pairs, and never looks ahead. No real player was measured. */
typedef struct {
    LlkRandom random;
    LlkSpot pointer;
    double seconds; /* spent so far */
} LlkPlayer;

/* Takes in a board that was dealt or rearranged, or one whose tiles have slid. */
void llk_player_take_in(LlkPlayer *player);
void llk_player_follow_slide(LlkPlayer *player);

/* Looks until a pair catches the eye. FALSE, at no cost, when there is none. */
gboolean llk_player_search(LlkPlayer *player, const LlkPosition *position, LlkPair *pair);
void llk_player_click(LlkPlayer *player, LlkPair pair);

/* What a search takes on average, or 0 when there is no legal pair. */
double llk_player_mean_search_seconds(const LlkPosition *position);

/* The legal pair that is easiest to see, if there is one. */
gboolean llk_player_find_plainest(const LlkPosition *position, LlkPair *pair);
