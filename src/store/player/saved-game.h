#pragma once

#include "core/history.h"
#include "core/score.h"
#include "store/player/envelope.h"
#include "store/player/setup.h"

/* Whether it is won, lost or in progress follows from these. */
typedef struct {
    LlkSetup setup;
    LlkHistory *history;
    LlkScore score;
    gint64 elapsed_ms;
    gboolean started;
} LlkSavedGame;

void llk_saved_game_free(LlkSavedGame *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LlkSavedGame, llk_saved_game_free)

extern const LlkFormat llk_saved_game_format;

/* The mode to come back to; the value is an LlkMode. */
extern const LlkFormat llk_current_mode_format;
