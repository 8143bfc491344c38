#pragma once

#include "store/player/games.h"
#include "store/player/records.h"

#define LLK_KEPT_LOGS 200

/* What a game leaned on. */
typedef enum {
    LLK_HELP_NONE = 0,
    LLK_HELP_HINT = 1 << 0,
    LLK_HELP_SHUFFLE = 1 << 1,
    LLK_HELP_FREE_SHUFFLE = 1 << 2,
    LLK_HELP_UNDO = 1 << 3,
    LLK_HELP_AUTO = 1 << 4, /* in this game, or in another on its deal */
    LLK_HELP_KNOWN_DEAL = 1 << 5,
    LLK_HELP_OVERTIME = 1 << 6, /* played on after Time's Up */
} LlkHelp;

/* With any of these a game sets no record. A hint rules out the best time alone. */
#define LLK_HELP_SETS_NO_RECORD (LLK_HELP_AUTO | LLK_HELP_KNOWN_DEAL | LLK_HELP_OVERTIME)

/* A finished game. */
typedef struct {
    char id[LLK_GAME_ID_SIZE]; /* the game's; empty for a best from before results were kept */
    LlkCategory category;
    gint64 finished; /* Unix time, or 0 for such a best */
    gint64 time_ms;  /* of such a best: whole seconds, or 0 if it had a hint */
    int score;
    gboolean won;
    LlkHelp help;
    gboolean has_log; /* set by the store */
} LlkGameResult;

/* Replaces an earlier result of the same game. The stored game's log is kept with it, even when the
 * game is removed, while it is among the latest LLK_KEPT_LOGS or its category's best. */
void llk_store_add_result(LlkStore *store, const LlkGameResult *result);

/* Among its category's wins that could set a best time, by time. The place is 0 for any other. */
typedef struct {
    int place;
    int count;
} LlkStanding;

LlkStanding llk_store_get_standing(LlkStore *store, const LlkGameResult *result);

/* Each is a new array of at most `limit` LlkGameResult. The first two hold a category's wins that
 * could set a record: the fastest first and those with a hint last, or the latest dated first. */
GArray *llk_store_list_best_results(LlkStore *store, const LlkCategory *category, int limit);
GArray *llk_store_list_recent_wins(LlkStore *store, const LlkCategory *category, int limit);
GArray *llk_store_list_latest_results(LlkStore *store, int limit);

/* These return FALSE if there is none. The top score is found among the results with a log. */
gboolean llk_store_find_top_score(LlkStore *store, const LlkCategory *category,
                                  LlkGameResult *result);
gboolean llk_store_find_result(LlkStore *store, const char *id, LlkGameResult *result);

/* As llk_store_load_game(), for a game whose result has a log. */
LlkLog *llk_store_load_kept_game(LlkStore *store, const char *id, LlkSetup *setup);

/* The title in that game's setup, or NULL. */
char *llk_store_dup_kept_title(LlkStore *store, const char *id);

/* Classic rounds won one after another, as far as they have come. */
typedef struct {
    char id[LLK_NAME_SIZE];
    int first_types;
    int first_time_limit; /* 0 when untimed or relaxed */
    gboolean slides;
    int rounds;
    int score;
    gboolean completed;
    gint64 finished; /* Unix time of its last round */
} LlkRun;

/* Replaces an earlier state of the same run. Timed and untimed runs are kept apart: from its first
 * untimed round on a run is untimed, and its timed part stays as it stood. Returns whether there
 * are other runs of its kind, and it beats them all. */
gboolean llk_store_submit_run(LlkStore *store, const LlkRun *run);
GArray *llk_store_list_best_runs(LlkStore *store, gboolean timed, int limit); /* of LlkRun */
