#pragma once

#include "game/mode.h"
#include "game/shapes.h"

/* Any size, shape and slide rule. */
extern const LlkMode llk_free_play_mode;

typedef struct {
    const char *title; /* untranslated, in the context "preset" */
    LlkFreeChoice choice;
} LlkFreePreset;

/* From easy to hard. */
#define LLK_N_FREE_PRESETS 5
extern const LlkFreePreset llk_free_presets[LLK_N_FREE_PRESETS];

/* A setup's name is its shape's, and then this if it has special tiles, which gives those games
 * records of their own. */
#define LLK_FREE_PLAY_SPECIAL_TILES "-special"

LlkDealRequest *llk_free_play_request(const LlkFreeChoice *choice, guint64 seed);
