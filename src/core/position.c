#include "core/position.h"

#include <string.h>

void llk_position_init(LlkPosition *position, int rows, int columns, LlkSlide slide, LlkCell fill)
{
    g_return_if_fail(rows >= 1 && rows <= LLK_MAX_SIDE);
    g_return_if_fail(columns >= 1 && columns <= LLK_MAX_SIDE);

    *position = (LlkPosition){.rows = rows, .columns = columns, .slide = slide};
    for (int row = 1; row <= rows; row++)
        for (int column = 1; column <= columns; column++)
            position->cells[row][column] = fill;
}

void llk_position_set(LlkPosition *position, LlkSpot spot, LlkCell cell)
{
    g_return_if_fail(llk_position_contains(position, spot));

    position->cells[spot.row][spot.column] = cell;
}

gboolean llk_position_equal(const LlkPosition *a, const LlkPosition *b)
{
    return a->rows == b->rows && a->columns == b->columns && a->slide == b->slide &&
           memcmp(a->cells, b->cells, sizeof a->cells) == 0;
}

int llk_position_count(const LlkPosition *position, LlkCell cell)
{
    int count = 0;

    for (int row = 1; row <= position->rows; row++)
        for (int column = 1; column <= position->columns; column++)
            count += position->cells[row][column] == cell;
    return count;
}

int llk_position_count_tiles(const LlkPosition *position)
{
    return llk_position_size(position) - llk_position_count(position, LLK_CELL_EMPTY) -
           llk_position_count(position, LLK_CELL_STONE);
}

int llk_position_count_types(const LlkPosition *position)
{
    gboolean seen[G_MAXUINT8 + 1] = {FALSE};
    int count = 0;

    for (int i = 0; i < llk_position_size(position); i++)
        seen[llk_position_get(position, llk_position_spot(position, i))] = TRUE;
    for (int type = 1; type <= LLK_N_TYPES; type++)
        count += seen[type];
    return count;
}

gboolean llk_position_is_layout(const LlkPosition *position)
{
    return llk_position_count(position, LLK_CELL_UNDEALT) > 0;
}

gboolean llk_position_is_rearrangement(const LlkPosition *a, const LlkPosition *b)
{
    int surplus[G_MAXUINT8 + 1] = {0};

    for (int row = 1; row <= a->rows; row++) {
        for (int column = 1; column <= a->columns; column++) {
            const LlkCell of_a = a->cells[row][column];
            const LlkCell of_b = b->cells[row][column];

            if ((of_a == LLK_CELL_STONE) != (of_b == LLK_CELL_STONE))
                return FALSE;
            surplus[of_a]++;
            surplus[of_b]--;
        }
    }
    for (gsize cell = 0; cell < G_N_ELEMENTS(surplus); cell++)
        if (surplus[cell] != 0)
            return FALSE;
    return TRUE;
}
