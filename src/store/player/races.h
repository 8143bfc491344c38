#pragma once

#include "store/player/games.h"

/* Finished races. They are listed beside the results, and are compared with nothing. */

typedef enum {
    LLK_RACE_KIND_COMPUTER,
    LLK_RACE_KIND_GHOST,
    LLK_RACE_KIND_ROOM,
} LlkRaceKind;

#define LLK_RACE_RIVALS_SIZE 512

typedef struct {
    char id[LLK_GAME_ID_SIZE];
    gint64 finished_ms; /* Unix time */
    LlkRaceKind kind;
    int seat; /* the player's */
    int seats;
    int place; /* 0 when the host never learnt of the player's last moves */
    int pairs_left;
    gint64 time_ms;
    char rivals[LLK_RACE_RIVALS_SIZE]; /* the first few, in a form that is up to the caller */
    gboolean has_lines;                /* set by the store */
} LlkRaceResult;

/* If that id is there, only its standings and `lines` are replaced. The latest LLK_KEPT_LOGS races
 * are kept, and their `lines` as far as those are of a usual size. */
void llk_store_add_race(LlkStore *store, const LlkRaceResult *result, const char *lines);

GArray *llk_store_list_races(LlkStore *store, int limit); /* of LlkRaceResult, the latest first */
gboolean llk_store_find_race(LlkStore *store, const char *id, LlkRaceResult *result);
char *llk_store_dup_race_lines(LlkStore *store, const char *id); /* or NULL */
