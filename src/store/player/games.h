#pragma once

#include "core/log.h"
#include "store/player/setup.h"
#include "store/player/store.h"

#define LLK_GAME_ID_SIZE 40

/* Where a stored game stands among the others. */
typedef struct {
    char id[LLK_GAME_ID_SIZE]; /* a UUID */
    char mode[LLK_NAME_SIZE];
    gboolean is_current; /* its mode's own game; making one so ends it for any other */
    gint64 queued;       /* its place in line for Back to Previous Game, or 0 */
    gint64 left;         /* larger for a game that was left later */
    int rounds_won;
} LlkGameEntry;

/* A new array of LlkGameEntry. It reads no log. */
GArray *llk_store_list_games(LlkStore *store);

/* With the commands that the log has so far. */
void llk_store_add_game(LlkStore *store, const LlkGameEntry *entry, const LlkSetup *setup,
                        const LlkLog *log);
void llk_store_update_game(LlkStore *store, const LlkGameEntry *entry);
void llk_store_remove_game(LlkStore *store, const char *id);

/* Stores the log's last command, at a cost that does not depend on the log's length. */
void llk_store_append_command(LlkStore *store, const char *id, const LlkLog *log);

/* Replays the game through the rules. NULL if it is gone or of no use; then `setup` is not set. */
LlkLog *llk_store_load_game(LlkStore *store, const char *id, LlkSetup *setup);

/* The mode to come back to, or NULL. */
char *llk_store_dup_last_mode(LlkStore *store);
void llk_store_set_last_mode(LlkStore *store, const char *mode);

/* What stays with a deal, when its games and the records are long gone. */
typedef enum {
    LLK_DEAL_UNMARKED = 0,
    LLK_DEAL_PLAYED = 1 << 0,
    LLK_DEAL_ASSISTED = 1 << 1,
} LlkDealMarks;

/* Adds to the marks that this game has put on the deal. */
void llk_store_mark_deal(LlkStore *store, const LlkPosition *deal, const char *id,
                         LlkDealMarks marks);
/* The marks of all games but this one. */
LlkDealMarks llk_store_get_deal_marks(LlkStore *store, const LlkPosition *deal, const char *id);
