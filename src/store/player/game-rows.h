#pragma once

#include "store/player/games.h"
#include "store/player/line-chain.h"

/* A game as one instance knows it. Shared with g_atomic_rc_box_acquire(), and then not changed. */
typedef struct {
    LlkGameEntry entry;
    gint64 revision; /* 0 if the game could not be read */

    /* The rest is empty for a game that was only listed. */
    LlkSetup setup;
    LlkStep *deal;
    LlkLineChain *commands;
    gint64 earlier_revision; /* what the database is expected to hold, */
    int earlier_count;       /* and with how many of these commands */
} LlkStoredGame;

LlkStoredGame *llk_stored_game_new(const LlkGameEntry *entry, const LlkSetup *setup,
                                   const LlkLog *log);
LlkStoredGame *llk_stored_game_copy(const LlkStoredGame *game);
/* A new revision, with the commands that the log has beyond the game's. */
LlkStoredGame *llk_stored_game_continue(const LlkStoredGame *game, const LlkLog *log);
void llk_stored_game_unref(gpointer game);

/* NULL unless this store has added or loaded the game. */
LlkStoredGame *llk_store_dup_known_game(LlkStore *store, const char *id);

/* A UUID that follows from a text. */
void llk_game_id_derive(char id[LLK_GAME_ID_SIZE], const char *text);
/* For a line of play that has parted from the stored game of its id. */
void llk_game_id_branch(char id[LLK_GAME_ID_SIZE], gint64 revision);

/* Each takes an LlkStoredGame, as the `apply` of an LlkChange. */
void llk_game_rows_add(LlkDatabase *db, gconstpointer data);
void llk_game_rows_append(LlkDatabase *db, gconstpointer data);
void llk_game_rows_update(LlkDatabase *db, gconstpointer data);
void llk_game_rows_remove(LlkDatabase *db, gconstpointer data);
