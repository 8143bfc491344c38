#include "core/move.h"

LlkMoveResult llk_move_play(LlkPosition *position, LlkPair pair, LlkOutcome *outcome)
{
    const LlkCell type = llk_position_get(position, pair.first);
    const LlkCell other = llk_position_get(position, pair.second);

    if (!llk_cell_is_tile(type) || !llk_cell_is_tile(other))
        return LLK_MOVE_NOT_A_TILE;
    if (llk_spot_equal(pair.first, pair.second))
        return LLK_MOVE_SAME_TILE;
    if (type != other)
        return LLK_MOVE_DIFFERENT_TYPES;
    if (!llk_path_find(position, pair, outcome != NULL ? &outcome->path : NULL))
        return LLK_MOVE_NO_PATH;

    llk_position_set(position, pair.first, LLK_CELL_EMPTY);
    llk_position_set(position, pair.second, LLK_CELL_EMPTY);
    llk_slide_settle(position, outcome != NULL ? &outcome->shifts : NULL);
    if (outcome != NULL) {
        outcome->pair = pair;
        outcome->type = type;
    }
    return LLK_MOVE_LEGAL;
}

GArray *llk_move_list(const LlkPosition *position)
{
    GArray *pairs = g_array_new(FALSE, FALSE, sizeof(LlkPair));

    for (int i = 0; i < llk_position_size(position); i++) {
        for (int j = i + 1; j < llk_position_size(position); j++) {
            const LlkPair pair = {llk_position_spot(position, i), llk_position_spot(position, j)};
            const LlkCell type = llk_position_get(position, pair.first);

            if (llk_cell_is_tile(type) && type == llk_position_get(position, pair.second) &&
                llk_path_find(position, pair, NULL))
                g_array_append_val(pairs, pair);
        }
    }
    return pairs;
}

gboolean llk_move_exists(const LlkPosition *position)
{
    g_autoptr(GArray) pairs = llk_move_list(position);

    return pairs->len > 0;
}
