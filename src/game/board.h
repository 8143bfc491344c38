#pragma once

#include <glib-object.h>

#include "core/history.h"

/* The position and the selection, for a view to watch. It has no rules, timer or settings.
 * Each signal comes after the change is complete.
 *
 * ::selection-changed ()
 * ::matched (const LlkOutcome *outcome)
 * ::refused (const LlkPair *pair, LlkMoveResult reason)
 * ::rearranged () after a shuffle, an undo or a redo */
#define LLK_TYPE_BOARD (llk_board_get_type())
G_DECLARE_FINAL_TYPE(LlkBoard, llk_board, LLK, BOARD, GObject)

LlkBoard *llk_board_new(const LlkHistory *history);

const LlkHistory *llk_board_get_history(LlkBoard *self);
const LlkPosition *llk_board_get_position(LlkBoard *self);
int llk_board_count_pairs_left(LlkBoard *self);
int llk_board_count_pairs_removed(LlkBoard *self);

/* NULL when nothing is selected. */
const LlkSpot *llk_board_get_selection(LlkBoard *self);
void llk_board_deselect(LlkBoard *self);

/* Selects, deselects or tries a match. Returns TRUE when a pair was removed. */
gboolean llk_board_choose(LlkBoard *self, LlkSpot spot);
gboolean llk_board_match(LlkBoard *self, LlkPair pair);
gboolean llk_board_shuffle(LlkBoard *self, LlkStepKind kind, guint64 seed, GError **error);
void llk_board_seek(LlkBoard *self, int index);
