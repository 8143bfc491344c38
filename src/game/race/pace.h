#pragma once

#include "core/log.h"
#include "game/race/setup.h"

/* A pace is a player's times in percent of the ordinary simulated player's, so less is quicker. */
#define LLK_MIN_PACE 15
#define LLK_MAX_PACE 800
/* Words have to be read and recalled, where pictures are only seen. No real player was measured. */
#define LLK_READING_PERCENT 150

/* What recent races have shown of the player. Start it at zeros. */
typedef struct {
    int races;
    int pace;
} LlkRecentPace;

/* Takes in the player's log of one race, unless it has too few matches to tell. */
void llk_recent_pace_add(LlkRecentPace *recent, const LlkLog *log);
int llk_recent_pace_get(const LlkRecentPace *recent); /* a gentle guess before the first race */

/* The pace for a field of `rivals`. A matched field is beaten about every other time. */
int llk_pace_for_rivals(LlkStrength strength, int player_pace, int rivals, gboolean items);
