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
    if (!llk_cell_is_tile(cell))
        position->traits[spot.row][spot.column] = LLK_TRAIT_NONE;
}

void llk_position_set_trait(LlkPosition *position, LlkSpot spot, LlkTrait trait)
{
    if (llk_cell_is_tile(llk_position_get(position, spot)))
        position->traits[spot.row][spot.column] = (guint8)trait;
}

void llk_position_copy_cell(LlkPosition *to, LlkSpot to_spot, const LlkPosition *from,
                            LlkSpot from_spot)
{
    llk_position_set(to, to_spot, llk_position_get(from, from_spot));
    llk_position_set_trait(to, to_spot, llk_position_get_trait(from, from_spot));
}

void llk_position_drop_traits(LlkPosition *position)
{
    memset(position->traits, LLK_TRAIT_NONE, sizeof position->traits);
}

static gboolean have_same_traits(const LlkPosition *a, const LlkPosition *b)
{
    return memcmp(a->traits, b->traits, sizeof a->traits) == 0;
}

gboolean llk_position_equal(const LlkPosition *a, const LlkPosition *b)
{
    return a->rows == b->rows && a->columns == b->columns && a->slide == b->slide &&
           memcmp(a->cells, b->cells, sizeof a->cells) == 0 && have_same_traits(a, b);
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

int llk_position_count_trait(const LlkPosition *position, LlkTrait trait)
{
    int count = 0;

    for (int row = 1; row <= position->rows; row++)
        for (int column = 1; column <= position->columns; column++)
            count += position->traits[row][column] == trait;
    return count;
}

gboolean llk_position_has_traits(const LlkPosition *position)
{
    return llk_position_count_trait(position, LLK_TRAIT_NONE) < llk_position_size(position);
}

gboolean llk_position_lacks_key(const LlkPosition *position)
{
    return llk_position_count_trait(position, LLK_TRAIT_PADLOCK) > 0 &&
           llk_position_count_trait(position, LLK_TRAIT_KEY) == 0;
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
    return have_same_traits(a, b) || !llk_position_has_traits(b);
}
