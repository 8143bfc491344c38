#pragma once

#include "core/position.h"
#include "game/words/turns.h"
#include "store/player/things.h"

#define LLK_MAX_RACE_TITLE_CHARS 40

typedef enum {
    LLK_RACE_THING_NONE,
    LLK_RACE_THING_WORDS,
    LLK_RACE_THING_BOARD,
} LlkRaceThingKind;

/* A word list or one of the player's boards, as something to race on. A plain value. */
typedef struct {
    char id[LLK_THING_ID_SIZE]; /* never sent to a guest */
    LlkRaceThingKind kind;
    char title[LLK_MAX_RACE_TITLE_CHARS * 4 + 1];
    LlkTurnsKind turns; /* whose races it is for */
    LlkListPart part;   /* of a list; zeros for all of it */
    int next;           /* the number of the word that the next race starts at; 0 for the first */
} LlkRaceThing;

/* Takes any bytes, and keeps one short line. */
void llk_race_thing_set_title(LlkRaceThing *thing, const char *title);
char *llk_race_thing_describe(const LlkRaceThing *thing); /* "Words: Unit 3"; NULL for none */
/* The same with the part, and where the next race starts. */
char *llk_race_thing_describe_turn(const LlkRaceThing *thing);

/* Fills in the rest from the id and `turns`. For a thing that is gone, damaged or unfinished, the
 * kind is none and the error says why. `store` may be NULL, and then has only the built-in lists.
 */
gboolean llk_race_thing_look_up(LlkRaceThing *thing, LlkStore *store, GError **error);

/* Of LlkRaceThing: the player's lists, their finished boards, and then the built-in lists. */
GArray *llk_race_things_list(LlkStore *store);

/* What one race is dealt from. */
typedef struct {
    LlkPosition layout;
    int types;
    char *words; /* as in LlkRaceSetup */
    char *list_title;
} LlkRacePlan;

LlkRacePlan *llk_race_plan_new_for_words(const LlkWords *board, const char *title);
void llk_race_plan_free(LlkRacePlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LlkRacePlan, llk_race_plan_free)

/* For the next race, or NULL if the thing cannot be raced on. It changes nothing: a list goes on to
 * other words only by llk_race_turn_hear(). */
LlkRacePlan *llk_race_thing_plan_next(const LlkRaceThing *thing, LlkStore *store);
