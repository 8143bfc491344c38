#pragma once

#include <gtk/gtk.h>

/* Where the Journey's path runs: to and fro across the map, a row at a time. It keeps clear of the
 * faces in each chapter's scene. */

typedef struct {
    int chapter;   /* from 0 */
    gboolean open; /* a level that can be played */

    /* Set by llk_route_lay_out(). */
    int row;
    int heading; /* 1 where the path runs to the right, -1 to the left */
    double x, y;
    double chapter_top, chapter_bottom;
    double rows_top, rows_bottom; /* above and below these, the scene is left in view */
    double lane; /* of a chapter's first stop: the x at which the path comes down */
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

#define LLK_ROAD_WIDTH 22

/* Cubic curves, end to end: a start, then two control points and an end for each. */
typedef struct {
    int count;
    struct {
        double x, y;
    } points[10];
} LlkWay;

/* From one stop to the next. */
LlkWay llk_route_trace(const LlkStop *from, const LlkStop *to, LlkRouteSize size);
