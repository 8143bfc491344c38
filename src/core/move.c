#include "core/move.h"

#include "core/field.h"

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

/* Stops after the first tile that brings the list to `enough` pairs. */
static GArray *list_moves(const LlkPosition *position, guint enough)
{
    GArray *pairs = g_array_new(FALSE, FALSE, sizeof(LlkPair));
    LlkTile reached[LLK_MAX_CELLS];
    LlkField field;

    llk_field_init(&field, position);
    for (LlkTile tile = 0; tile < field.n_tiles && pairs->len < enough; tile++) {
        const int count = llk_field_reach(&field, tile, reached);

        for (int i = 0; i < count; i++) {
            if (reached[i] > tile && field.type[reached[i]] == field.type[tile]) {
                const LlkPair pair = {llk_field_spot(&field, tile),
                                      llk_field_spot(&field, reached[i])};

                g_array_append_val(pairs, pair);
            }
        }
    }
    return pairs;
}

GArray *llk_move_list(const LlkPosition *position)
{
    return list_moves(position, G_MAXUINT);
}

gboolean llk_move_exists(const LlkPosition *position)
{
    g_autoptr(GArray) pairs = list_moves(position, 1);

    return pairs->len > 0;
}
