#pragma once

#include <gtk/gtk.h>

/* Where the Journey's path runs: to and fro across the map, a row at a time. */

typedef struct {
    int chapter;   /* from 0 */
    gboolean open; /* a level that can be played */

    /* Set by llk_route_lay_out(). */
    int row;
    int heading; /* 1 where the path runs to the right, -1 to the left */
    double x, y;
    double chapter_top, chapter_bottom;
} LlkStop;

typedef struct {
    int width;
    int card_width;
    int card_height;
} LlkRouteSize;

/* The widest cards that leave room for two of them and the bends. */
int llk_route_max_card_width(int width);

/* A route is an array of LlkStop, in the order they are walked. */
void llk_route_lay_out(GArray *route, LlkRouteSize size);

/* The open stop that a key leads to, or -1. Left and right go round the bends. */
int llk_route_find_neighbor(const GArray *route, int from, GtkDirectionType direction);

/* The x of both control points of the curve from one stop to the next. */
double llk_route_bend(const LlkStop *from, const LlkStop *to, LlkRouteSize size);
