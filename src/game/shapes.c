#include "game/shapes.h"

#include "core/slide.h"

const char *const llk_shape_names[LLK_N_SHAPES + 1] = {"rectangle", "oval",  "diamond", "heart",
                                                       "cross",     "frame", "pillars", NULL};

/* x and y run from -1 to 1 across the board, y downwards. */
static gboolean covers(LlkShape shape, double x, double y)
{
    const double lobe_x = (ABS(x) - 0.5) / 0.53;
    const double lobe_y = (y + 0.4) / 0.62;

    switch (shape) {
    case LLK_SHAPE_OVAL:
        return x * x + y * y <= 1.05;
    case LLK_SHAPE_DIAMOND:
        return ABS(x) + ABS(y) <= 1.1;
    case LLK_SHAPE_HEART:
        return y < -0.3 ? lobe_x * lobe_x + lobe_y * lobe_y <= 1 : ABS(x) <= (1.05 - y) * 0.85;
    case LLK_SHAPE_CROSS:
        return ABS(x) <= 0.5 || ABS(y) <= 0.5;
    case LLK_SHAPE_FRAME:
        return ABS(x) >= 0.5 || ABS(y) >= 0.45;
    case LLK_SHAPE_RECTANGLE:
    case LLK_SHAPE_PILLARS:
        break;
    }
    return TRUE;
}

/* Counted from the nearer edge, so that the stones stand symmetrically, and never side by side. */
static gboolean is_pillar_line(int line, int lines)
{
    const int from_edge = MIN(line, lines + 1 - line);

    return from_edge % 3 == 2 && 2 * from_edge != lines;
}

static void remove_tile_nearest_centre(LlkPosition *layout)
{
    LlkSpot nearest = {0, 0};
    int least = G_MAXINT;

    for (int i = 0; i < llk_position_size(layout); i++) {
        const LlkSpot spot = llk_position_spot(layout, i);
        const int distance =
            ABS(2 * spot.row - layout->rows - 1) + 2 * ABS(2 * spot.column - layout->columns - 1);

        if (llk_cell_is_tile(llk_position_get(layout, spot)) && distance < least) {
            nearest = spot;
            least = distance;
        }
    }
    llk_position_set(layout, nearest, LLK_CELL_EMPTY);
}

/* A settled layout that can be dealt. */
static void draw_shape(LlkShape shape, int rows, int columns, LlkSlide slide, LlkPosition *layout)
{
    g_return_if_fail(rows >= LLK_MIN_SHAPE_SIDE && columns >= LLK_MIN_SHAPE_SIDE);

    llk_position_init(layout, rows, columns, slide, LLK_CELL_EMPTY);
    for (int i = 0; i < llk_position_size(layout); i++) {
        const LlkSpot spot = llk_position_spot(layout, i);

        if (shape == LLK_SHAPE_PILLARS && is_pillar_line(spot.row, rows) &&
            is_pillar_line(spot.column, columns))
            llk_position_set(layout, spot, LLK_CELL_STONE);
        else if (covers(shape, (2.0 * spot.column - columns - 1) / columns,
                        (2.0 * spot.row - rows - 1) / rows))
            llk_position_set(layout, spot, LLK_CELL_UNDEALT);
    }
    if (llk_position_count_tiles(layout) % 2 != 0)
        remove_tile_nearest_centre(layout);
    llk_slide_settle(layout, NULL);
}

int llk_free_choice_draw(const LlkFreeChoice *choice, LlkPosition *layout)
{
    draw_shape(choice->shape, choice->rows, choice->columns, choice->slide, layout);
    return MIN(llk_position_count_tiles(layout) / 2, LLK_N_TYPES);
}
