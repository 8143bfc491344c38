#pragma once

#include "core/position.h"

/* What plainly keeps a layout from being dealt. A layout with none may still jam. */
typedef enum {
    LLK_FLAW_NONE,
    LLK_FLAW_NO_TILES,
    LLK_FLAW_WALLED_IN,     /* marks the tiles of each closed chamber that holds an odd number */
    LLK_FLAW_ODD_COUNT,     /* marks a tile that could go */
    LLK_FLAW_OUT_OF_REACH,  /* marks the tiles from which no line leads to another */
    LLK_FLAW_NO_KEY,        /* marks the padlocks */
    LLK_FLAW_HELD_FOR_GOOD, /* marks a tile that nothing can free */
} LlkFlawKind;

typedef struct {
    LlkFlawKind kind;
    LlkSpot spot; /* the first that is marked */
    int tiles;    /* in that spot's chamber, or on the board for an odd count */
    guint64 marks[LLK_MAX_SIDE + 2];
} LlkFlaw;

/* Quick enough for every step of a stroke. */
LlkFlaw llk_flaw_find(const LlkPosition *layout);
char *llk_flaw_describe(const LlkFlaw *flaw); /* NULL for none */

static inline gboolean llk_flaw_marks(const LlkFlaw *flaw, LlkSpot spot)
{
    return (flaw->marks[spot.row] >> spot.column & 1) != 0;
}
