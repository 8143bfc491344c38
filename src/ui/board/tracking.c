#include "ui/board/tracking.h"

#define UNREACHABLE G_MAXINT

typedef int (*Cost)(LlkSpot from, LlkSpot to, int argument);

/* `type` 0 stands for any. */
static LlkSpot find_cheapest(const LlkPosition *position, LlkCell type, LlkSpot from, Cost cost,
                             int argument)
{
    LlkSpot best = from;
    int least = UNREACHABLE;

    for (int row = 1; row <= position->rows; row++) {
        for (int column = 1; column <= position->columns; column++) {
            const LlkCell cell = position->cells[row][column];
            const LlkSpot spot = {row, column};

            if ((type == 0 ? llk_cell_is_tile(cell) : cell == type) &&
                cost(from, spot, argument) < least) {
                best = spot;
                least = cost(from, spot, argument);
            }
        }
    }
    return best;
}

static int distance_cost(LlkSpot from, LlkSpot to, int unused)
{
    return llk_spot_distance(from, to);
}

static int reading_order_cost(LlkSpot from, LlkSpot to, int sign)
{
    const int ahead = sign * ((to.row - from.row) * LLK_MAX_SIDE + to.column - from.column);

    return ahead > 0 ? ahead : UNREACHABLE;
}

static int vertical_cost(LlkSpot from, LlkSpot to, int sign)
{
    if (sign * (to.row - from.row) <= 0)
        return UNREACHABLE;
    return llk_spot_distance(from, to) + (to.column != from.column ? LLK_MAX_SIDE : 0);
}

LlkSpot llk_find_next_tile(const LlkPosition *position, LlkSpot from, GtkDirectionType direction)
{
    const gboolean is_vertical = direction == GTK_DIR_UP || direction == GTK_DIR_DOWN;

    return find_cheapest(position, 0, from, is_vertical ? vertical_cost : reading_order_cost,
                         direction == GTK_DIR_UP || direction == GTK_DIR_LEFT ? -1 : 1);
}

LlkSpot llk_find_nearest_tile(const LlkPosition *position, LlkSpot from)
{
    return find_cheapest(position, 0, from, distance_cost, 0);
}

void llk_find_shifts(const LlkPosition *before, const LlkPosition *after, LlkShifts *shifts)
{
    /* As in a shuffle, where ice must not seem to fly off with a face. */
    const gboolean traits_stay = memcmp(before->traits, after->traits, sizeof after->traits) == 0;
    LlkPosition leaving = *before;

    for (int i = 0; i < llk_position_size(after); i++) {
        const LlkSpot spot = llk_position_spot(after, i);

        if (llk_position_get(before, spot) == llk_position_get(after, spot))
            llk_position_set(&leaving, spot, LLK_CELL_EMPTY);
    }

    shifts->count = 0;
    for (int i = 0; i < llk_position_size(after); i++) {
        const LlkSpot to = llk_position_spot(after, i);
        const LlkCell type = llk_position_get(after, to);

        if (!llk_cell_is_tile(type) || llk_position_get(before, to) == type ||
            (traits_stay && llk_position_get_trait(after, to) != LLK_TRAIT_NONE))
            continue;

        const LlkSpot from = find_cheapest(&leaving, type, to, distance_cost, 0);
        if (!llk_spot_equal(from, to)) {
            llk_position_set(&leaving, from, LLK_CELL_EMPTY);
            shifts->items[shifts->count++] = (LlkShift){from, to};
        }
    }
}

LlkSpot llk_follow_tile(const LlkShifts *shifts, LlkSpot spot)
{
    for (int i = 0; i < shifts->count; i++)
        if (llk_spot_equal(shifts->items[i].from, spot))
            return shifts->items[i].to;
    return spot;
}

static void add_neighbours(GArray *spots, const LlkPosition *position, LlkSpot spot, gboolean held)
{
    for (int side = 0; side < LLK_N_NEIGHBOURS; side++) {
        const LlkSpot beside = llk_spot_beside(spot, side);

        if (llk_cell_is_tile(llk_position_get(position, beside)) &&
            llk_position_is_held(position, beside) == held)
            g_array_append_val(spots, beside);
    }
}

GArray *llk_find_freers(const LlkPosition *position, LlkSpot held)
{
    GArray *spots = g_array_new(FALSE, FALSE, sizeof(LlkSpot));

    if (llk_trait_melts(llk_position_get_trait(position, held))) {
        add_neighbours(spots, position, held, FALSE);
        if (spots->len == 0)
            add_neighbours(spots, position, held, TRUE);
        return spots;
    }
    for (int i = 0; i < llk_position_size(position); i++) {
        const LlkSpot spot = llk_position_spot(position, i);

        if (llk_position_get_trait(position, spot) == LLK_TRAIT_KEY)
            g_array_append_val(spots, spot);
    }
    return spots;
}
