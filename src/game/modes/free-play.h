#pragma once

#include "game/mode.h"
#include "game/shapes.h"

/* Any size, shape and slide rule. */
extern const LlkMode llk_free_play_mode;

LlkDealRequest *llk_free_play_request(const LlkFreeChoice *choice, guint64 seed);
