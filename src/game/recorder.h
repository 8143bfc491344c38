#pragma once

#include "game/mode.h"

/* Writes a game to the store as it is played: a row for each command, the marks that it puts on its
 * deal, and its result in one transaction with the command that ends it. */
typedef struct LlkRecorder LlkRecorder;

/* Borrows the context. It hears of a command before anyone who connects later. */
LlkRecorder *llk_recorder_new(const LlkModeContext *context, LlkGame *game, const char *id);
void llk_recorder_free(LlkRecorder *recorder);

/* All zeros until the game is finished. */
const LlkResult *llk_recorder_get_result(const LlkRecorder *recorder);
