#pragma once

#include "game/words/rounds.h"
#include "store/player/store.h"

/* How far the player is in a list. */
typedef struct {
    int round;   /* the next to be won, from 1 */
    char *marks; /* an LlkWordMark for each pair; empty for a list that is not there */
} LlkBookmark;

LlkBookmark llk_bookmark_load(LlkStore *store, const char *id);
void llk_bookmark_clear(LlkBookmark *place);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LlkBookmark, llk_bookmark_clear)

int llk_bookmark_count(const LlkBookmark *place, LlkWordMark mark);

/* The place from which to pick the next round of `list`: its start, once all of it is done. */
LlkBookmark llk_bookmark_prepare(LlkStore *store, const char *id, const LlkWords *list);

/* Notes a pair that the player did not know, until its round is won. */
void llk_bookmark_note_miss(LlkStore *store, const char *id, const LlkWordPair *pair);

/* The board's pairs are now done or, if they were missed, to be reviewed. */
void llk_bookmark_win_round(LlkStore *store, const char *id, const LlkWords *list, int round,
                            const LlkWords *board);

/* Those that were missed in the round last won, or NULL. */
LlkWords *llk_bookmark_load_review(LlkStore *store, const char *id);

/* For a list that was edited. `before` is NULL for a new one. */
void llk_bookmark_carry_over(LlkStore *store, const char *id, const LlkWords *before,
                             const LlkWords *after);
