#pragma once

#include "game/race/race.h"

/* What one copy of a race decides for all: this machine's in a local race, the host's in a room.
 * Its decisions are entries. */

/* Answers every attack, and makes a place final once no other seat can turn out to have been
 * faster. A refereeing driver does this by itself; a host also does so when it hears of a guest. */
void llk_referee_rule(LlkRace *race);
gint64 llk_referee_get_due_ms(LlkRace *race); /* or LLK_NEVER */

/* Takes a seat out, unless it has cleared its board. */
void llk_referee_retire(LlkRace *race, int seat);
/* Takes a seat out of the standings, or puts it back, also once the race is over. */
void llk_referee_set_removed(LlkRace *race, int seat, gboolean removed);
/* Ends the race. Those still playing are ranked by pairs left. */
void llk_referee_end(LlkRace *race);

typedef enum {
    LLK_FOUL_NONE,
    LLK_FOUL_FUTURE,      /* its time is more than LLK_MAX_LEAD_MS ahead of the referee's */
    LLK_FOUL_TOO_FAST,    /* more than LLK_MAX_COMMANDS_A_SECOND, by the times that they claim */
    LLK_FOUL_FALSE_START, /* it has come before the seat's Go, whatever time it claims */
    LLK_FOUL_BACKDATED,   /* to before llk_race_get_heard_ms() */
    LLK_FOUL_DODGE,       /* it plays on, LLK_GRACE_MS after an attack should have landed */
} LlkFoul;

#define LLK_MAX_LEAD_MS 10000
#define LLK_MAX_COMMANDS_A_SECOND 100
#define LLK_GRACE_MS 12000

/* What the rules alone cannot tell about a command from another machine. Ask before appending it.
 * `excused_ms` is the race time until which that machine could not have been seen to land an
 * attack, such as when it last joined. */
LlkFoul llk_referee_judge(LlkRace *race, int seat, const LlkCommand *command, gint64 excused_ms);
