#include "ui/records/time-chart.h"

#include "game/phrases.h"

#define HEIGHT 104
#define MARGIN 10.0
#define DOT_RADIUS 3.0
#define BEST_RADIUS 6.0
#define GUIDE_ALPHA 0.2
#define SECOND ((gint64)1000)

typedef struct {
    const GArray *times;
    gint64 low; /* whole seconds around the times, in milliseconds */
    gint64 high;
    guint fastest;
    double left;
    double right;
    double bottom;
} Plot;

static gint64 time_at(const Plot *plot, guint i)
{
    return g_array_index(plot->times, gint64, i);
}

static void find_range(Plot *plot)
{
    for (guint i = 0; i < plot->times->len; i++) {
        plot->high = MAX(plot->high, time_at(plot, i));
        if (time_at(plot, i) < time_at(plot, plot->fastest))
            plot->fastest = i;
    }
    plot->low = time_at(plot, plot->fastest) / SECOND * SECOND;
    plot->high = (plot->high / SECOND + 1) * SECOND;
}

static double x_of(const Plot *plot, guint i)
{
    return plot->left + (plot->right - plot->left) * i / (plot->times->len - 1);
}

static double y_of(const Plot *plot, gint64 time)
{
    return plot->bottom -
           (plot->bottom - MARGIN) * (double)(time - plot->low) / (double)(plot->high - plot->low);
}

/* Moves the plot's left edge past the label. */
static void draw_guide(GtkWidget *widget, cairo_t *cr, Plot *plot, gint64 time, GdkRGBA ink)
{
    g_autofree char *text = llk_phrase_duration((int)(time / SECOND));
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, text);
    int width = 0;
    int height = 0;

    pango_layout_get_pixel_size(layout, &width, &height);
    plot->left = MAX(plot->left, width + MARGIN);
    gdk_cairo_set_source_rgba(cr, &ink);
    cairo_move_to(cr, 0, y_of(plot, time) - height / 2.0);
    pango_cairo_show_layout(cr, layout);
    cairo_new_path(cr);
    cairo_set_source_rgba(cr, ink.red, ink.green, ink.blue, GUIDE_ALPHA);
    cairo_rectangle(cr, plot->left, y_of(plot, time), plot->right - plot->left, 1);
    cairo_fill(cr);
}

static void add_dot(cairo_t *cr, const Plot *plot, guint i, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x_of(plot, i), y_of(plot, time_at(plot, i)), radius, 0, 2 * G_PI);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer times)
{
    static const GdkRGBA gold = {0.96F, 0.66F, 0.04F, 1};
    GtkWidget *widget = GTK_WIDGET(area);
    Plot plot = {.times = times, .right = width - MARGIN, .bottom = height - MARGIN};
    GdkRGBA ink;

    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &ink);
    find_range(&plot);
    draw_guide(widget, cr, &plot, plot.high, ink);
    draw_guide(widget, cr, &plot, plot.low, ink);

    gdk_cairo_set_source_rgba(cr, &ink);
    cairo_set_line_width(cr, 1.5);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    for (guint i = 0; i < plot.times->len; i++)
        cairo_line_to(cr, x_of(&plot, i), y_of(&plot, time_at(&plot, i)));
    cairo_stroke(cr);
    for (guint i = 0; i < plot.times->len; i++)
        add_dot(cr, &plot, i, DOT_RADIUS);
    cairo_fill(cr);

    add_dot(cr, &plot, plot.fastest, BEST_RADIUS);
    cairo_stroke_preserve(cr);
    gdk_cairo_set_source_rgba(cr, &gold);
    cairo_fill(cr);
}

GtkWidget *llk_time_chart_new(GArray *times)
{
    g_return_val_if_fail(times->len >= 2, NULL);

    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", HEIGHT,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

    gtk_widget_add_css_class(area, "time-chart");
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, g_array_ref(times),
                                   (GDestroyNotify)g_array_unref);
    return area;
}
