#pragma once

#include <glib-object.h>

#include "core/log.h"

/* The position and the selection, for a view to watch. It has no rules, timer or settings, and only
 * its game changes it. Each signal comes after the change is complete.
 *
 * ::selection-changed () when a tile is selected or deselected, but not by a move
 * ::matched (const LlkOutcome *outcome, int points, int firecrackers) as LlkEffect has them
 * ::refused (const LlkPair *pair, LlkMoveResult reason) for pictures; the second is now selected
 * ::mistaken (const LlkPair *pair) for a word and another word's meaning; nothing is selected now
 * ::blocked (const LlkPair *pair) for a word and its own meaning that no line joins; likewise
 * ::too-soon (const LlkSpot *spot) when a tile is chosen during a racer's penalty; nothing changes
 * ::held (const LlkSpot *spot) when a frozen, clouded or padlocked tile is chosen; nothing changes
 * ::rearranged () after a shuffle, an undo, a redo or an item */
#define LLK_TYPE_BOARD (llk_board_get_type())
G_DECLARE_FINAL_TYPE(LlkBoard, llk_board, LLK, BOARD, GObject)

LlkBoard *llk_board_new(const LlkPosition *position);

const LlkPosition *llk_board_get_position(LlkBoard *self);
const LlkSpot *llk_board_get_selection(LlkBoard *self); /* NULL when there is none */

void llk_board_select(LlkBoard *self, const LlkSpot *spot); /* or NULL */
void llk_board_refuse(LlkBoard *self, LlkPair pair, LlkMoveResult reason);
void llk_board_refuse_words(LlkBoard *self, LlkPair pair, LlkMoveResult reason);
void llk_board_refuse_held(LlkBoard *self, LlkSpot spot);
void llk_board_refuse_too_soon(LlkBoard *self, LlkSpot spot);

/* In two steps, so that the game can finish a change before anyone hears of it. */
void llk_board_set_position(LlkBoard *self, const LlkPosition *position);
void llk_board_emit_effect(LlkBoard *self, const LlkEffect *effect);
