#pragma once

#include <glib.h>

#define LLK_NAME_SIZE 64
#define LLK_MAX_TIME_LIMIT 1000000

/* What a game was dealt as. Only its mode knows what the fields mean. Preferences are copied in,
 * so changing them leaves the game alone. */
typedef struct {
    char mode[LLK_NAME_SIZE];
    int time_limit;           /* seconds; 0 is untimed */
    gboolean relaxed;         /* that limit is not counted down */
    char name[LLK_NAME_SIZE]; /* such as a level's id, a shape or a date */
    int round;                /* from 1, in a mode that has rounds */
    gboolean won_before;      /* this round is being played again after its win */
    int first_types;          /* as in round 1 */
    int first_time_limit;     /* as in round 1 */
    gboolean slides;          /* each round has another slide rule */
    int run_score;            /* of the rounds won so far */
    gboolean run_is_unranked; /* one of them could set no record */
    gboolean late;            /* played after its date */
    char *title;              /* the player's own text, or NULL */
    char *words;              /* the mode's own text, or NULL */
} LlkSetup;

LlkSetup llk_setup_copy(const LlkSetup *setup);
void llk_setup_clear(LlkSetup *setup);

/* The time limit of its log. */
static inline int llk_setup_get_countdown(const LlkSetup *setup)
{
    return setup->relaxed ? 0 : setup->time_limit;
}
