#include "ui/map/route.h"

#include <math.h>

#define MIN_COLUMNS 2
#define MAX_COLUMNS 4
#define MIN_MARGIN 34
#define MIN_GAP 28
#define ROW_GAP 26
#define SKY 40
#define FOREGROUND 130 /* left clear of cards, because the best of a scene is there */
#define WAVE 13
#define SCENE_SHAPE 0.56 /* a wide map grows taller too, so that the scenes stay whole */

static double get_margin(int width)
{
    return MAX(MIN_MARGIN, 0.1 * width - 10);
}

int llk_route_max_card_width(int width)
{
    return (int)(width - 2 * get_margin(width) - MIN_GAP) / MIN_COLUMNS;
}

void llk_route_lay_out(GArray *route, LlkRouteSize size)
{
    LlkStop *stops = &g_array_index(route, LlkStop, 0);
    const int count = (int)route->len;
    const double span = size.width - 2 * get_margin(size.width) - size.card_width;
    const int columns = CLAMP(1 + (int)(span / (1.35 * size.card_width)), MIN_COLUMNS, MAX_COLUMNS);
    int first_row = 0;
    int top = 0;

    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && stops[end].chapter == stops[first].chapter)
            end++;

        const int rows = (end - first + columns - 1) / columns;
        const int height = MAX(rows * (size.card_height + ROW_GAP) + SKY + FOREGROUND,
                               (int)(SCENE_SHAPE * size.width));
        const double pitch = (double)(height - SKY - FOREGROUND) / rows;

        for (int i = first; i < end; i++) {
            const int row = (i - first) / columns;
            const int step = (i - first) % columns;
            const int heading = (first_row + row) % 2 == 0 ? 1 : -1;
            const int column = heading > 0 ? step : columns - 1 - step;

            stops[i].row = first_row + row;
            stops[i].heading = heading;
            stops[i].x = (size.width - span) / 2 + span * column / (columns - 1);
            stops[i].y = top + SKY + pitch * (row + 0.5) + (column % 2 ? WAVE : -WAVE);
            stops[i].chapter_top = top;
            stops[i].chapter_bottom = top + height;
        }
        first_row += rows;
        top += height;
    }
}

double llk_route_bend(const LlkStop *from, const LlkStop *to, LlkRouteSize size)
{
    /* A cubic curve gets three quarters of the way to its control points. */
    const double reach = (size.card_width / 2.0 + 0.55 * get_margin(size.width)) / 0.75;

    return from->row == to->row ? (from->x + to->x) / 2 : to->x + from->heading * reach;
}

static int find_along_path(const GArray *route, int from, int step)
{
    for (int i = from + step; i >= 0 && i < (int)route->len; i += step) {
        if (g_array_index(route, LlkStop, i).open)
            return i;
    }
    return -1;
}

static int find_in_row(const GArray *route, int row, double x)
{
    const LlkStop *stops = &g_array_index(route, LlkStop, 0);
    int nearest = -1;

    for (int i = 0; i < (int)route->len; i++) {
        if (stops[i].row == row && stops[i].open &&
            (nearest < 0 || fabs(stops[i].x - x) < fabs(stops[nearest].x - x)))
            nearest = i;
    }
    return nearest;
}

int llk_route_find_neighbor(const GArray *route, int from, GtkDirectionType direction)
{
    const LlkStop *stop = &g_array_index(route, LlkStop, from);

    switch (direction) {
    case GTK_DIR_UP:
        return find_in_row(route, stop->row - 1, stop->x);
    case GTK_DIR_DOWN:
        return find_in_row(route, stop->row + 1, stop->x);
    case GTK_DIR_LEFT:
        return find_along_path(route, from, -stop->heading);
    case GTK_DIR_RIGHT:
        return find_along_path(route, from, stop->heading);
    default:
        return find_along_path(route, from, direction == GTK_DIR_TAB_FORWARD ? 1 : -1);
    }
}
