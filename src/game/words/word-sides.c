#include "game/words/word-sides.h"

#include "core/random.h"

int llk_word_sides_find_pair(const LlkPosition *deal, LlkCell type)
{
    gboolean is_dealt[G_MAXUINT8 + 1] = {FALSE};
    int lower = 0;

    for (int i = 0; i < llk_position_size(deal); i++)
        is_dealt[llk_position_get(deal, llk_position_spot(deal, i))] = TRUE;
    for (int other = 1; other < type; other++)
        lower += is_dealt[other];
    return llk_cell_is_tile(type) && is_dealt[type] ? lower : -1;
}

static guint64 order_of(LlkSpot spot)
{
    return (guint64)spot.row << 8 | (guint64)spot.column;
}

LlkWordSide llk_word_sides_of_pair(LlkCell type, LlkSpot spot, LlkSpot partner)
{
    const guint64 own = order_of(spot);
    const guint64 other = order_of(partner);
    LlkRandom coin = {(guint64)type << 32 | MIN(own, other) << 16 | MAX(own, other)};

    return llk_random_below(&coin, LLK_N_SIDES) == (own < other) ? LLK_SIDE_WORD : LLK_SIDE_MEANING;
}

LlkWordSide llk_word_sides_at(const LlkPosition *position, LlkSpot spot)
{
    const LlkCell type = llk_position_get(position, spot);

    for (int i = 0; i < llk_position_size(position); i++) {
        const LlkSpot other = llk_position_spot(position, i);

        if (llk_position_get(position, other) == type && !llk_spot_equal(other, spot))
            return llk_word_sides_of_pair(type, spot, other);
    }
    return LLK_SIDE_WORD;
}
