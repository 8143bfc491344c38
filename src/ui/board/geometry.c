#include "ui/board/geometry.h"

#include <math.h>

#define MAX_MARGIN 36
/* Tiles this wide are better left the way that everyone else sees them. */
#define COMFORTABLE_CELL 44
#define CLEARLY_LARGER_PERCENT 120
#define MIN_MARGIN 9
#define MAX_WIDE_MARGIN 14
#define USUAL_MOST_WIDE_CELL 300
/* In a narrow window, height is what there is to spare. */
#define ALWAYS_ALLOWED_HEIGHT 80
#define MAX_WIDE_UNIT 72

LlkGeometry llk_geometry_new(int rows, int columns, int cell_width)
{
    return (LlkGeometry){rows,
                         columns,
                         cell_width,
                         (cell_width * 11 + 5) / 10,
                         MIN(MAX(cell_width * 2 / 5, MIN_MARGIN), MAX_MARGIN),
                         0,
                         0};
}

LlkGeometry llk_geometry_fit(int rows, int columns, int least_cell, int width, int height)
{
    /* A board of a few tiles gets the same room as a small one, not giant tiles. */
    const int largest = MIN(LLK_MAX_CELL_WIDTH, MAX(width, height) / 7);
    LlkGeometry best = llk_geometry_new(rows, columns, least_cell);

    while (best.cell_width < largest) {
        const LlkGeometry larger = llk_geometry_new(rows, columns, best.cell_width + 1);

        if (llk_geometry_width(&larger) > width || llk_geometry_height(&larger) > height)
            break;
        best = larger;
    }
    best.x = MAX(width - llk_geometry_width(&best), 0) / 2;
    best.y = MAX(height - llk_geometry_height(&best), 0) / 2;
    return best;
}

LlkGeometry llk_geometry_fit_wide(int rows, int columns, int least_height, int width, int height)
{
    LlkGeometry fit = {rows, columns, .margin = CLAMP(width / 50, MIN_MARGIN, MAX_WIDE_MARGIN)};

    fit.cell_width = CLAMP((width - 2 * fit.margin) / columns, LLK_LEAST_WIDE_CELL,
                           MAX(width / 4, USUAL_MOST_WIDE_CELL));
    fit.cell_height = MAX(least_height, MIN((height - 2 * fit.margin) / rows,
                                            MAX(fit.cell_width / 2, ALWAYS_ALLOWED_HEIGHT)));
    fit.x = MAX(width - llk_geometry_width(&fit), 0) / 2;
    fit.y = MAX(height - llk_geometry_height(&fit), 0) / 2;
    return fit;
}

int llk_geometry_unit(const LlkGeometry *geometry)
{
    return geometry->cell_width < geometry->cell_height ? geometry->cell_width
                                                        : MIN(geometry->cell_height, MAX_WIDE_UNIT);
}

gboolean llk_geometry_should_turn(int rows, int columns, int width, int height)
{
    const int upright = llk_geometry_fit(rows, columns, 1, width, height).cell_width;
    const int turned = llk_geometry_fit(columns, rows, 1, width, height).cell_width;

    return height > width && upright < COMFORTABLE_CELL && turned >= LLK_USUAL_LEAST_CELL &&
           100 * turned >= CLEARLY_LARGER_PERCENT * upright;
}

int llk_geometry_zoom(int cell_width, int direction)
{
    static const int steps[] = {12, 16, LLK_USUAL_LEAST_CELL, 30, 40, 52, 66};
    const int count = G_N_ELEMENTS(steps);

    for (int i = direction > 0 ? 0 : count - 1; i >= 0 && i < count; i += direction)
        if ((steps[i] - cell_width) * direction > 0)
            return steps[i];
    return cell_width;
}

int llk_geometry_width(const LlkGeometry *geometry)
{
    return geometry->columns * geometry->cell_width + 2 * geometry->margin;
}

int llk_geometry_height(const LlkGeometry *geometry)
{
    return geometry->rows * geometry->cell_height + 2 * geometry->margin;
}

graphene_rect_t llk_geometry_cell(const LlkGeometry *geometry, LlkSpot spot)
{
    return GRAPHENE_RECT_INIT(
        (float)(geometry->x + geometry->margin + (spot.column - 1) * geometry->cell_width),
        (float)(geometry->y + geometry->margin + (spot.row - 1) * geometry->cell_height),
        (float)geometry->cell_width, (float)geometry->cell_height);
}

static float centre_of_line(int line, int lines, int cell, int margin)
{
    const float inner = ((float)line - 0.5F) * (float)cell;
    const float overhang = (float)margin / 2;

    return (float)margin + CLAMP(inner, -overhang, (float)(lines * cell) + overhang);
}

graphene_point_t llk_geometry_centre(const LlkGeometry *geometry, LlkSpot spot)
{
    return GRAPHENE_POINT_INIT(
        (float)geometry->x +
            centre_of_line(spot.column, geometry->columns, geometry->cell_width, geometry->margin),
        (float)geometry->y +
            centre_of_line(spot.row, geometry->rows, geometry->cell_height, geometry->margin));
}

LlkSpot llk_geometry_spot_at(const LlkGeometry *geometry, double x, double y)
{
    return (LlkSpot){(int)floor((y - geometry->y - geometry->margin) / geometry->cell_height) + 1,
                     (int)floor((x - geometry->x - geometry->margin) / geometry->cell_width) + 1};
}
