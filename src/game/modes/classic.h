#pragma once

#include "game/mode.h"

/* Rounds with ever more pictures, from the number and the time in Preferences. */
extern const LlkMode llk_classic_mode;

LlkDealRequest *llk_classic_request(int first_types, int first_time_limit, int round, guint64 seed);

/* The smallest of its boards that holds this many pictures. */
void llk_classic_get_size(int types, int *rows, int *columns);

/* A sentence for Preferences, while this game of any mode, or none, is in view. */
const char *llk_classic_say_when_changes_apply(LlkGame *game);
