#pragma once

#include "game/race/setup.h"
#include "store/player/store.h"

/* The ladder of titles that races won climb. A rank follows from the counters of wins, so it is
 * merged as they are. It never falls, not even when the records are cleared. */

#define LLK_N_RANKS 9

/* Whom a win was over: an LlkStrength of the computer, or one of these. */
enum {
    LLK_WIN_OVER_FRIENDS = LLK_N_STRENGTHS,
    LLK_WIN_OVER_GHOST,
    LLK_N_KINDS_OF_WIN,
};

typedef struct {
    int points;
    int level; /* from 0 */
    int first; /* the points at which this title begins */
    int next;  /* and the next one; 0 at the top */
} LlkRaceRank;

LlkRaceRank llk_race_rank_at(int points);
LlkRaceRank llk_race_rank_get(LlkStore *store);

const char *llk_race_rank_title(int level);   /* translated */
const char *llk_race_rank_picture(int level); /* among the resources */

int llk_race_rank_points_for(int kind_of_win);
char *llk_race_rank_name_counter(int kind_of_win);
