#pragma once

#include "core/command.h"

/* The rules of the item commands, for a racer's log. */

/* After a match of `type`. */
void llk_item_rules_earn(LlkItemState *state, LlkCell type);

/* Plays a use, a hit or a block, or returns FALSE and changes nothing. */
gboolean llk_item_rules_play(LlkItemState *state, LlkPosition *position, const LlkPosition *deal,
                             const LlkCommand *command);
