#include "core/item-rules.h"

#include "core/item-effects.h"
#include "core/packing.h"

void llk_item_rules_earn(LlkItemState *state, LlkCell type)
{
    for (int slot = 0; slot < LLK_TRAY_SIZE; slot++) {
        if (state->tray[slot] == LLK_ITEM_NONE) {
            state->tray[slot] = state->marks.of_type[type];
            state->marks.of_type[type] = LLK_ITEM_NONE;
            return;
        }
    }
}

static gboolean unpack(const LlkCommand *command, LlkPosition *position)
{
    return command->cells != NULL && llk_unpack_cells(command->cells, position);
}

static gboolean use(LlkItemState *state, LlkPosition *position, const LlkCommand *command)
{
    LlkPosition before = *position;

    if (command->slot < 0 || command->slot >= LLK_TRAY_SIZE ||
        state->tray[command->slot] != command->item)
        return FALSE;
    state->tray[command->slot] = LLK_ITEM_NONE;

    switch (command->item) {
    case LLK_ITEM_COMPASS:
        return llk_move_play(&before, command->pair, NULL) == LLK_MOVE_LEGAL;
    case LLK_ITEM_SHUFFLE:
        return unpack(command, position) && llk_position_is_rearrangement(&before, position);
    case LLK_ITEM_BOMB:
        return llk_item_bomb(position, command->pair);
    case LLK_ITEM_SHIELD:
        if (state->shielded)
            return FALSE;
        state->shielded = TRUE;
        return TRUE;
    default:
        return llk_item_is_attack(command->item);
    }
}

static gboolean hit(LlkItemState *state, LlkPosition *position, const LlkPosition *deal,
                    const LlkCommand *command)
{
    LlkPosition before = *position;

    state->immune_until_ms = command->time_ms + llk_item_respite_ms(command->item);
    switch (command->item) {
    case LLK_ITEM_MIRROR:
        llk_item_mirror(&before);
        return unpack(command, position) && llk_position_equal(&before, position);
    case LLK_ITEM_OBSTACLE:
        return unpack(command, position) && llk_item_is_obstruction(&before, position, deal);
    case LLK_ITEM_BLINDFOLD:
        state->blind_until_ms = command->time_ms + LLK_BLINDFOLD_MS;
        return TRUE;
    default:
        return FALSE;
    }
}

static gboolean play(LlkItemState *state, LlkPosition *position, const LlkPosition *deal,
                     const LlkCommand *command)
{
    if (command->kind == LLK_COMMAND_USE)
        return use(state, position, command);
    if (command->time_ms < state->immune_until_ms ||
        state->shielded != (command->kind == LLK_COMMAND_BLOCK))
        return FALSE;
    if (command->kind == LLK_COMMAND_HIT)
        return hit(state, position, deal, command);
    state->shielded = FALSE;
    state->immune_until_ms = command->time_ms + LLK_IMMUNITY_MS;
    return llk_item_is_attack(command->item);
}

gboolean llk_item_rules_play(LlkItemState *state, LlkPosition *position, const LlkPosition *deal,
                             const LlkCommand *command)
{
    LlkItemState next_state = *state;
    LlkPosition next_position = *position;

    if (!play(&next_state, &next_position, deal, command))
        return FALSE;
    *state = next_state;
    *position = next_position;
    return TRUE;
}
