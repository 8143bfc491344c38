#pragma once

#include "game/editor/design.h"
#include "game/mode.h"

/* A board that was opened, pasted or painted. Anyone can make an easy one, so it sets no records.
 */
extern const LlkMode llk_file_mode;

LlkDealRequest *llk_file_request(const LlkModeContext *context, const LlkBoardFile *file,
                                 const char *fallback_title, GError **error);

/* For one of the player's own boards, whose game then remembers `id`. A flaw is an error. */
LlkDealRequest *llk_file_request_own(const LlkModeContext *context, const char *id,
                                     const LlkDesign *design, const char *title, GError **error);
const char *llk_file_get_own_id(LlkGame *game); /* NULL for any other game */

/* The shape and the rules of a game of any mode. */
LlkDesign llk_design_from_game(LlkGame *game);

/* Other programs draw a shape in ones and zeros, which reads as a board of one type. */
gboolean llk_file_could_be_shape(LlkGame *game);
LlkDealRequest *llk_file_request_as_shape(const LlkModeContext *context, LlkGame *game);
