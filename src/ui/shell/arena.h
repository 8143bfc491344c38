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
    LLK_TONE_PRAISE,
} LlkTone;

/* The player's board, with what must be noticed without looking away from it: a coloured edge, and
 * a banner on its top side that covers no tile and takes no click. */
#define LLK_TYPE_ARENA (llk_arena_get_type())
G_DECLARE_FINAL_TYPE(LlkArena, llk_arena, LLK, ARENA, GtkWidget)

LlkBoardView *llk_arena_get_board(LlkArena *self);

/* A widget that runs along the table's top side, as wide as the table. */
void llk_arena_set_rail(LlkArena *self, GtkWidget *rail);

/* The edge's colour while no banner gives it one. 0 is none. */
void llk_arena_set_edge(LlkArena *self, LlkColor color);
void llk_arena_set_tone(LlkArena *self, LlkTone tone);

/* For a few seconds, or if it `lasts` until the next one. `picture` is among the resources. */
void llk_arena_show_banner(LlkArena *self, LlkTone tone, const char *picture, const char *text,
                           gboolean lasts);
/* A short banner that is larger for a higher tier. It gives way to any other. */
void llk_arena_show_praise(LlkArena *self, const char *text, int tier);
void llk_arena_hide_banner(LlkArena *self);
