#include "core/move.h"

#include "core/field.h"

static void set_free(LlkPosition *position, LlkSpot spot, LlkOutcome *outcome)
{
    if (outcome != NULL)
        outcome->freed.items[outcome->freed.count++] =
            (struct LlkFreedTile){spot, llk_position_get_trait(position, spot)};
    llk_position_set_trait(position, spot, LLK_TRAIT_NONE);
}

static void melt_around(LlkPosition *position, LlkSpot spot, LlkOutcome *outcome)
{
    for (int side = 0; side < LLK_N_NEIGHBOURS; side++)
        if (llk_trait_melts(llk_position_get_trait(position, llk_spot_beside(spot, side))))
            set_free(position, llk_spot_beside(spot, side), outcome);
}

static void open_padlocks(LlkPosition *position, LlkOutcome *outcome)
{
    for (int i = 0; i < llk_position_size(position); i++)
        if (llk_position_get_trait(position, llk_position_spot(position, i)) == LLK_TRAIT_PADLOCK)
            set_free(position, llk_position_spot(position, i), outcome);
}

void llk_move_remove(LlkPosition *position, LlkPair pair, LlkOutcome *outcome)
{
    const LlkTrait first = llk_position_get_trait(position, pair.first);
    const LlkTrait second = llk_position_get_trait(position, pair.second);

    if (outcome != NULL) {
        outcome->pair = pair;
        outcome->type = llk_position_get(position, pair.first);
        outcome->traits[0] = first;
        outcome->traits[1] = second;
        outcome->freed.count = 0;
    }
    llk_position_set(position, pair.first, LLK_CELL_EMPTY);
    llk_position_set(position, pair.second, LLK_CELL_EMPTY);
    melt_around(position, pair.first, outcome);
    melt_around(position, pair.second, outcome);
    if ((first == LLK_TRAIT_KEY || second == LLK_TRAIT_KEY) && llk_position_lacks_key(position))
        open_padlocks(position, outcome);
    llk_slide_settle(position, outcome != NULL ? &outcome->shifts : NULL);
}

LlkMoveResult llk_move_play(LlkPosition *position, LlkPair pair, LlkOutcome *outcome)
{
    const LlkCell type = llk_position_get(position, pair.first);
    const LlkCell other = llk_position_get(position, pair.second);

    if (!llk_cell_is_tile(type) || !llk_cell_is_tile(other))
        return LLK_MOVE_NOT_A_TILE;
    if (llk_spot_equal(pair.first, pair.second))
        return LLK_MOVE_SAME_TILE;
    if (llk_position_is_held(position, pair.first) || llk_position_is_held(position, pair.second))
        return LLK_MOVE_HELD;
    if (type != other)
        return LLK_MOVE_DIFFERENT_TYPES;
    if (!llk_path_find(position, pair, outcome != NULL ? &outcome->path : NULL))
        return LLK_MOVE_NO_PATH;

    llk_move_remove(position, pair, outcome);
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
