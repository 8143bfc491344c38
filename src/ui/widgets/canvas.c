#include "ui/widgets/canvas.h"

#include <adwaita.h>

#include "ui/art/palette.h"

/* GTK also draws all that is scrolled out of view. So much of a frame may go to that. */
#define UNSEEN_MS 3

static gboolean is_scrolled_away(GtkWidget *widget)
{
    GtkWidget *scroller = gtk_widget_get_ancestor(widget, GTK_TYPE_SCROLLED_WINDOW);
    graphene_rect_t box;
    graphene_rect_t view;

    return scroller != NULL && gtk_widget_compute_bounds(widget, scroller, &box) &&
           gtk_widget_compute_bounds(scroller, scroller, &view) &&
           !graphene_rect_intersection(&box, &view, NULL);
}

static gboolean draw_again(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    gtk_widget_queue_draw(widget);
    return G_SOURCE_REMOVE;
}

/* One that waits is asked again in every frame, so it never comes into view blank. */
static void draw_in_turn(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer draw)
{
    static gint64 frame;
    static gint64 turn_end;
    GtkWidget *widget = GTK_WIDGET(area);

    if (is_scrolled_away(widget)) {
        const gint64 this_frame =
            gdk_frame_clock_get_frame_time(gtk_widget_get_frame_clock(widget));

        if (frame != this_frame) {
            frame = this_frame;
            turn_end = g_get_monotonic_time() + UNSEEN_MS * G_TIME_SPAN_MILLISECOND;
        } else if (g_get_monotonic_time() > turn_end) {
            gtk_widget_add_tick_callback(widget, draw_again, NULL, NULL);
            return;
        }
    }
    ((GtkDrawingAreaDrawFunc)draw)(area, cr, width, height, NULL);
}

void llk_canvas_init(gpointer area, GtkDrawingAreaDrawFunc draw)
{
    gtk_widget_set_halign(area, GTK_ALIGN_CENTER);
    gtk_widget_set_valign(area, GTK_ALIGN_CENTER);
    gtk_drawing_area_set_draw_func(area, draw_in_turn, draw, NULL);
    g_signal_connect_object(adw_style_manager_get_default(), "notify",
                            G_CALLBACK(gtk_widget_queue_draw), area, G_CONNECT_SWAPPED);
}

void llk_canvas_set_size(gpointer area, int width, int height)
{
    gtk_drawing_area_set_content_width(area, width);
    gtk_drawing_area_set_content_height(area, height);
}

GParamSpec *llk_canvas_new_size_spec(void)
{
    return g_param_spec_int("size", NULL, NULL, 0, G_MAXINT, 0,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS);
}

void llk_canvas_fill_table(cairo_t *cr, int width, int height, double radius)
{
    llk_paint_rounded(cr, 0, 0, width, height, radius);
    llk_paint_color(cr, llk_palette_get()->table, 1);
    cairo_fill(cr);
}
