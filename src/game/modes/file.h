#pragma once

#include "game/mode.h"
#include "store/boards/board-file.h"

/* A board that was opened or pasted. Anyone can write an easy one, so it sets no records. */
extern const LlkMode llk_file_mode;

LlkDealRequest *llk_file_request(const LlkModeContext *context, const LlkBoardFile *file,
                                 const char *fallback_title, GError **error);

/* Other programs draw a shape in ones and zeros, which reads as a board of one type. */
gboolean llk_file_could_be_shape(LlkGame *game);
LlkDealRequest *llk_file_request_as_shape(const LlkModeContext *context, LlkGame *game);
