#pragma once

#include "game/race/race.h"

/* What one copy of a race decides for all: this machine's against the computer, the host's in a
 * room. Its decisions are entries. */

/* Orders every attack and finish that is waiting. A refereeing driver does this by itself, from the
 * main loop; a host may also call it straight after appending a guest's command. */
void llk_referee_rule(LlkRace *race);
gboolean llk_referee_is_needed(LlkRace *race);

/* Takes a seat out, unless it is done. */
void llk_referee_retire(LlkRace *race, int seat);
/* Ends the race. Those still playing are ranked by pairs left. */
void llk_referee_end(LlkRace *race);

typedef enum {
    LLK_FOUL_NONE,
    LLK_FOUL_FUTURE,   /* its time is more than LLK_CLOCK_SLACK_MS ahead of the referee's */
    LLK_FOUL_TOO_FAST, /* more than LLK_MAX_COMMANDS_A_SECOND, by the times that they claim */
    LLK_FOUL_DODGE,    /* it plays on, LLK_GRACE_MS after an attack should have landed */
} LlkFoul;

#define LLK_CLOCK_SLACK_MS 2000
#define LLK_MAX_COMMANDS_A_SECOND 100
#define LLK_GRACE_MS 12000

/* What the rules alone cannot tell about a command from another machine. Ask before appending it.
 * `excused_ms` is the race time until which that machine could not have been seen to land an
 * attack, such as when it last joined. */
LlkFoul llk_referee_judge(LlkRace *race, int seat, const LlkCommand *command, gint64 excused_ms);
