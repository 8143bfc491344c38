#include "core/walls.h"

typedef struct {
    const LlkField *field;
    guint64 closed[LLK_FIELD_SIDE];
    LlkPlace pending[LLK_FIELD_SIDE * LLK_FIELD_SIDE];
    int n_pending;
} Flood;

static void visit(Flood *flood, int row, int column)
{
    if (row < 0 || row > flood->field->lines[LLK_ROWS] + 1 || column < 0 ||
        column > flood->field->lines[LLK_COLUMNS] + 1 || flood->closed[row] & llk_bit(column))
        return;
    flood->closed[row] |= llk_bit(column);
    flood->pending[flood->n_pending++] = (LlkPlace){{(guint8)row, (guint8)column}};
}

/* A chamber that was flooded before counts as empty. */
static gboolean chamber_is_odd(Flood *flood, LlkSpot inside, gboolean by_type)
{
    const LlkField *field = flood->field;
    guint64 odd_types[4] = {0};

    visit(flood, inside.row, inside.column);
    while (flood->n_pending > 0) {
        const LlkPlace place = flood->pending[--flood->n_pending];
        const int row = place.line[LLK_ROWS];
        const int column = place.line[LLK_COLUMNS];

        if (field->taken[LLK_ROWS][row] & llk_bit(column)) {
            const LlkCell type = by_type ? field->type[field->tile_at[row][column]] : 0;

            odd_types[type / 64] ^= llk_bit(type % 64);
        }
        visit(flood, row - 1, column);
        visit(flood, row + 1, column);
        visit(flood, row, column - 1);
        visit(flood, row, column + 1);
    }
    return (odd_types[0] | odd_types[1] | odd_types[2] | odd_types[3]) != 0;
}

gboolean llk_walls_strand_a_tile(const LlkField *field, gboolean by_type)
{
    Flood flood = {.field = field};

    for (int row = 0; row < LLK_FIELD_SIDE; row++)
        flood.closed[row] = field->stones[LLK_ROWS][row];
    for (LlkTile tile = 0; tile < field->n_tiles; tile++)
        if (chamber_is_odd(&flood, llk_field_spot(field, tile), by_type))
            return TRUE;
    return FALSE;
}

static LlkTile find_held(const LlkField *field)
{
    for (LlkTile tile = 0; tile < field->n_tiles; tile++)
        if (llk_field_is_held(field, tile))
            return tile;
    return LLK_NO_TILE;
}

LlkTile llk_walls_find_held_for_good(const LlkField *field)
{
    if (field->n_held == 0 || field->n_left - field->n_held < 2)
        return find_held(field);
    if (field->slide != LLK_SLIDE_NONE)
        return LLK_NO_TILE;

    LlkField hoped = *field;
    for (int before = -1; before != hoped.n_left && hoped.n_held > 0;) {
        before = hoped.n_left;
        for (LlkTile tile = 0; tile < hoped.n_tiles; tile++) {
            if (!hoped.is_removed[tile] && !llk_field_is_held(&hoped, tile)) {
                llk_field_lift(&hoped, tile);
                llk_field_free_after(&hoped, tile, NULL);
            }
        }
    }
    return find_held(&hoped);
}
