#pragma once

#include "ui/board/board-view.h"

typedef enum {
    LLK_TONE_NONE,
    LLK_TONE_GOOD,
    LLK_TONE_LEAD,
    LLK_TONE_BEHIND,
    LLK_TONE_SHIELD,
    LLK_TONE_CLOSE,
    LLK_TONE_DANGER,
} LlkTone;

/* The player's board, with what must be noticed without looking away from it: a coloured edge, and
 * a banner on its top side that covers no tile and takes no click. */
#define LLK_TYPE_ARENA (llk_arena_get_type())
G_DECLARE_FINAL_TYPE(LlkArena, llk_arena, LLK, ARENA, GtkWidget)

LlkBoardView *llk_arena_get_board(LlkArena *self);

/* The edge's colour while there is no banner. */
void llk_arena_set_tone(LlkArena *self, LlkTone tone);

/* For a few seconds, or if it `lasts` until the next one. `picture` is among the resources. */
void llk_arena_show_banner(LlkArena *self, LlkTone tone, const char *picture, const char *text,
                           gboolean lasts);
void llk_arena_hide_banner(LlkArena *self);
