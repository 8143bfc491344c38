#pragma once

#include "core/position.h"
#include "core/random.h"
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
} LlkRaceThing;

/* Takes any bytes, and keeps one short line. */
void llk_race_thing_set_title(LlkRaceThing *thing, const char *title);
char *llk_race_thing_describe(const LlkRaceThing *thing); /* "Words: Unit 3"; NULL for none */

/* Fills in the kind and the title from the id. For a thing that is gone, damaged or unfinished, the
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

void llk_race_plan_free(LlkRacePlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LlkRacePlan, llk_race_plan_free)

/* For the next race, or NULL if the thing cannot be raced on. Each call goes on to other words of a
 * list, and leaves the player's own progress in it alone. */
LlkRacePlan *llk_race_thing_plan_next(const LlkRaceThing *thing, LlkStore *store,
                                      LlkRandom *random);
