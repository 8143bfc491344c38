#include "core/item-effects.h"

#include "core/arrange.h"
#include "core/deal.h"

static gboolean are_stones_symmetric(const LlkPosition *position)
{
    for (int row = 1; row <= position->rows; row++)
        for (int column = 1; column <= position->columns; column++)
            if (position->cells[row][column] == LLK_CELL_STONE &&
                position->cells[row][position->columns + 1 - column] != LLK_CELL_STONE)
                return FALSE;
    return TRUE;
}

void llk_item_mirror(LlkPosition *position)
{
    const gboolean tiles_only = !are_stones_symmetric(position);
    const LlkPosition before = *position;

    for (int row = 1; row <= position->rows; row++) {
        LlkSpot left = {row, 1};
        LlkSpot right = {row, position->columns};

        while (left.column < right.column) {
            if (tiles_only && !llk_cell_is_tile(llk_position_get(&before, left))) {
                left.column++;
            } else if (tiles_only && !llk_cell_is_tile(llk_position_get(&before, right))) {
                right.column--;
            } else {
                llk_position_copy_cell(position, left, &before, right);
                llk_position_copy_cell(position, right, &before, left);
                left.column++;
                right.column--;
            }
        }
    }
    llk_slide_settle(position, NULL);
}

gboolean llk_item_bomb(LlkPosition *position, LlkPair pair)
{
    const LlkCell type = llk_position_get(position, pair.first);

    if (!llk_cell_is_tile(type) || llk_position_get(position, pair.second) != type ||
        llk_spot_equal(pair.first, pair.second))
        return FALSE;
    llk_move_remove(position, pair, NULL);
    return TRUE;
}

#define CELLS_AROUND 9

static int count_filled_around(const LlkPosition *position, LlkSpot spot)
{
    int count = 0;

    for (int row = spot.row - 1; row <= spot.row + 1; row++)
        for (int column = spot.column - 1; column <= spot.column + 1; column++)
            count += position->cells[row][column] != LLK_CELL_EMPTY;
    return count;
}

/* Among the mates of `of`, or among all tiles when that is NULL. */
static LlkSpot find_most_buried(const LlkPosition *position, const LlkItemMarks *marks,
                                const LlkSpot *of)
{
    LlkSpot found = {0, 0};
    int most = 0;

    for (int i = 0; i < llk_position_size(position); i++) {
        const LlkSpot spot = llk_position_spot(position, i);
        const LlkCell cell = llk_position_get(position, spot);

        if (!llk_cell_is_tile(cell) ||
            (of != NULL && (cell != llk_position_get(position, *of) || llk_spot_equal(spot, *of))))
            continue;

        const int depth = count_filled_around(position, spot) +
                          (marks->of_type[cell] == LLK_ITEM_NONE ? CELLS_AROUND : 0);
        if (depth > most) {
            most = depth;
            found = spot;
        }
    }
    return found;
}

LlkPair llk_item_aim_bomb(const LlkPosition *position, const LlkItemMarks *marks,
                          const LlkSpot *chosen)
{
    const LlkSpot first = chosen != NULL ? *chosen : find_most_buried(position, marks, NULL);

    return (LlkPair){first, find_most_buried(position, marks, &first)};
}

static int count_obstacle_tiles(const LlkPosition *position, const LlkPosition *deal)
{
    return MIN(llk_position_count_tiles(deal) - llk_position_count_tiles(position),
               2 * LLK_OBSTACLE_PAIRS);
}

/* A cell where the deal had a tile. With `free_in`, one that is empty there. */
static LlkSpot pick_dealt_spot(const LlkPosition *deal, const LlkPosition *free_in,
                               LlkRandom *random)
{
    LlkSpot picked = {0, 0};
    int seen = 0;

    for (int i = 0; i < llk_position_size(deal); i++) {
        const LlkSpot spot = llk_position_spot(deal, i);

        if (llk_cell_is_tile(llk_position_get(deal, spot)) &&
            (free_in == NULL || llk_position_get(free_in, spot) == LLK_CELL_EMPTY) &&
            llk_random_below(random, ++seen) == 0)
            picked = spot;
    }
    return picked;
}

void llk_item_obstruct(LlkPosition *position, const LlkPosition *deal, LlkRandom *random)
{
    for (int pairs = count_obstacle_tiles(position, deal) / 2; pairs > 0; pairs--) {
        const LlkCell type = llk_position_get(deal, pick_dealt_spot(deal, NULL, random));

        /* Each comes to rest against tiles that have settled already, and so pushes none. */
        for (int i = 0; i < 2; i++) {
            llk_position_set(position, pick_dealt_spot(deal, position, random), type);
            llk_slide_settle(position, NULL);
        }
    }
}

gboolean llk_item_is_obstruction(const LlkPosition *before, const LlkPosition *after,
                                 const LlkPosition *deal)
{
    int added = 0;

    for (int i = 0; i < llk_position_size(before); i++) {
        const LlkSpot spot = llk_position_spot(before, i);
        const LlkCell was = llk_position_get(before, spot);
        const LlkCell is = llk_position_get(after, spot);

        if (llk_position_get_trait(before, spot) != llk_position_get_trait(after, spot))
            return FALSE;
        if (was == is)
            continue;
        if (was != LLK_CELL_EMPTY || !llk_cell_is_tile(is) || llk_position_count(deal, is) == 0)
            return FALSE;
        added++;
    }
    return added == count_obstacle_tiles(before, deal);
}

void llk_item_arrange_as_dealt(LlkPosition *position, const LlkPosition *deal, const GArray *proof,
                               LlkRandom *random)
{
    LlkCell types[LLK_MAX_CELLS / 2];
    LlkPosition ending = *deal;
    LlkField played;
    LlkField field;
    guint n_pairs = 0;

    for (int type = 1; type <= LLK_N_TYPES; type++)
        for (int i = llk_position_count(position, (LlkCell)type) / 2; i > 0; i--)
            types[n_pairs++] = (LlkCell)type;
    g_return_if_fail(n_pairs <= proof->len);
    llk_arrange_at_random(types, (int)n_pairs, random);

    const guint first = proof->len - n_pairs;
    llk_position_drop_traits(&ending);
    for (guint i = 0; i < first; i++)
        llk_move_play(&ending, g_array_index(proof, LlkPair, i), NULL);
    llk_field_init(&field, &ending);
    played = field;
    for (guint i = 0; i < n_pairs; i++) {
        const LlkPair pair = g_array_index(proof, LlkPair, first + i);
        const LlkMatch match = {played.tile_at[pair.first.row][pair.first.column],
                                played.tile_at[pair.second.row][pair.second.column]};

        llk_field_set_type(&field, match.first, types[i]);
        llk_field_set_type(&field, match.second, types[i]);
        llk_field_play(&played, match, NULL);
    }
    llk_field_to_position(&field, position);
}

void llk_item_shuffle(LlkPosition *position, const LlkPosition *deal, const GArray *proof,
                      LlkRandom *random)
{
    const LlkPosition before = *position;

    if (!llk_shuffle(&before, random, position, NULL, NULL))
        llk_item_arrange_as_dealt(position, deal, proof, random);
}
