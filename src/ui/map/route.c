#include "ui/map/route.h"

#include <math.h>

#include "ui/map/scene-faces.h"

#define MIN_COLUMNS 2
#define MAX_COLUMNS 6
#define MIN_MARGIN 34
#define MIN_GAP 28
#define ROW_GAP 26
#define SKY 24
#define CLEARANCE (LLK_ROAD_WIDTH / 2.0 + 4) /* from a face to the middle of the road */
#define STEP 12                              /* of the searches for a height and a lane */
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

typedef struct {
    int height;
    double rows_top, rows_bottom;
} Band;

/* The lowest picture of the scene that has `room` between the faces in its sky and those on its
 * ground. */
static Band find_band(LlkScene scene, int width, int room)
{
    for (int height = MAX(room + SKY + FOREGROUND, (int)(SCENE_SHAPE * width));; height += STEP) {
        const LlkSceneFaces faces = llk_scene_find_faces(scene, width, height);
        Band band = {height, SKY, height - FOREGROUND};

        for (int i = 0; i < faces.count; i++) {
            const double top = faces.boxes[i].origin.y;

            if (top < height / 2.0)
                band.rows_top = MAX(band.rows_top, top + faces.boxes[i].size.height + CLEARANCE);
            else
                band.rows_bottom = MIN(band.rows_bottom, top - CLEARANCE);
        }
        if (band.rows_bottom - band.rows_top >= room)
            return band;
    }
}

/* Whether a road at `x` would cross a face below a stop's rows, or else above them. */
static gboolean meets_face(const LlkStop *stop, int width, double x, gboolean below)
{
    const int height = (int)(stop->chapter_bottom - stop->chapter_top);
    const LlkSceneFaces faces =
        llk_scene_find_faces(llk_scene_for_stage(stop->chapter), width, height);

    for (int i = 0; i < faces.count; i++) {
        const graphene_rect_t *box = &faces.boxes[i];

        if ((box->origin.y >= height / 2.0) == below && x > box->origin.x - CLEARANCE &&
            x < box->origin.x + box->size.width + CLEARANCE)
            return TRUE;
    }
    return FALSE;
}

/* The free lane that is nearest to the margin where the path turns. */
static double find_lane(const LlkStop *from, const LlkStop *to, int width)
{
    const double outer = width / 2.0 + from->heading * (width / 2.0 - 0.5 * get_margin(width));

    for (int distance = 0; distance < width; distance += STEP) {
        for (int side = -1; side <= 1; side += 2) {
            const double x = outer + side * distance;

            if (x > CLEARANCE && x < width - CLEARANCE && !meets_face(from, width, x, TRUE) &&
                !meets_face(to, width, x, FALSE))
                return x;
        }
    }
    return outer;
}

static int count_chapter(const GArray *route, int first)
{
    const LlkStop *stops = &g_array_index(route, LlkStop, 0);
    int end = first;

    while (end < (int)route->len && stops[end].chapter == stops[first].chapter)
        end++;
    return end - first;
}

/* As many as fit, less those that would only leave a chapter's last row short. */
static int count_columns(const GArray *route, double span, int card_width)
{
    const int length = count_chapter(route, 0);
    const int most = CLAMP(1 + (int)(span / (1.25 * card_width)), MIN_COLUMNS, MAX_COLUMNS);
    const int rows = MAX((length + most - 1) / most, 1);

    return MAX((length + rows - 1) / rows, MIN_COLUMNS);
}

void llk_route_lay_out(GArray *route, LlkRouteSize size)
{
    LlkStop *stops = &g_array_index(route, LlkStop, 0);
    const double span = size.width - 2 * get_margin(size.width) - size.card_width;
    const int columns = count_columns(route, span, size.card_width);
    int first_row = 0;
    int top = 0;

    for (int first = 0, length = 0; first < (int)route->len; first += length) {
        length = count_chapter(route, first);

        const int rows = (length + columns - 1) / columns;
        const Band band = find_band(llk_scene_for_stage(stops[first].chapter), size.width,
                                    rows * (size.card_height + ROW_GAP) + 2 * WAVE);
        const double pitch = (band.rows_bottom - band.rows_top - 2 * WAVE) / rows;

        for (int i = 0; i < length; i++) {
            LlkStop *stop = &stops[first + i];
            const int row = i / columns;
            const int heading = (first_row + row) % 2 == 0 ? 1 : -1;
            const int column = heading > 0 ? i % columns : columns - 1 - i % columns;

            stop->row = first_row + row;
            stop->heading = heading;
            stop->chapter_top = top;
            stop->chapter_bottom = top + band.height;
            stop->rows_top = top + band.rows_top;
            stop->rows_bottom = top + band.rows_bottom;
            stop->x = (size.width - span) / 2 + span * column / (columns - 1);
            stop->y = stop->rows_top + WAVE + pitch * (row + 0.5) + (column % 2 ? WAVE : -WAVE);
        }
        if (first > 0)
            stops[first].lane = find_lane(&stops[first - 1], &stops[first], size.width);
        first_row += rows;
        top += band.height;
    }
}

LlkWay llk_route_trace(const LlkStop *from, const LlkStop *to, LlkRouteSize size)
{
    /* A cubic curve gets three quarters of the way to its control points. */
    const double reach = (size.card_width / 2.0 + 0.55 * get_margin(size.width)) / 0.75;
    const double bend =
        from->row == to->row ? (from->x + to->x) / 2 : to->x + from->heading * reach;

    if (from->chapter == to->chapter)
        return (LlkWay){4, {{from->x, from->y}, {bend, from->y}, {bend, to->y}, {to->x, to->y}}};

    const double lane = to->lane;
    const double leaves = from->rows_bottom;
    const double arrives = to->rows_top;

    return (LlkWay){10,
                    {{from->x, from->y},
                     {lane, from->y},
                     {lane, from->y},
                     {lane, leaves},
                     {lane, leaves},
                     {lane, arrives},
                     {lane, arrives},
                     {lane, to->y},
                     {lane, to->y},
                     {to->x, to->y}}};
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
