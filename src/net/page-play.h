#pragma once

#include "net/message.h"
#include "net/protocol.h"

/* A page's `play` message, as docs/maintaining/page.md has it. */

typedef enum {
    LLK_ACT_TAP,
    LLK_ACT_DESELECT,
    LLK_ACT_USE,
    LLK_ACT_AIM,
    LLK_ACT_LAND,
    LLK_ACT_ASK,
} LlkActKind;

typedef struct {
    LlkActKind kind;
    int value; /* the tile's id, the slot or the seat */
    int time_ms;
} LlkAct;

typedef struct {
    int race_number;
    int first; /* the number of the first act */
    int time_ms;
    gboolean turned;
    gboolean resting;
    int n_acts;
    LlkAct acts[LLK_MAX_ACTS];
} LlkPagePlay;

/* Checks the form alone. */
gboolean llk_page_play_read(JsonObject *message, LlkPagePlay *play);
