#include "ui/race/flights.h"

#include <math.h>

#include "ui/art/image-node.h"
#include "ui/art/paint-star.h"
#include "ui/art/svg.h"
#include "ui/kit/compat.h"
#include "ui/kit/shorthand.h"

#define RADIUS_EMS 3.1
#define BLAST_COLOR 0xff7a1a
#define RIM_COLOR 0xe03131
#define CORE_COLOR 0xfffaf0
#define ARC_SHARE 0.3
#define TRAIL_DOTS 9
#define TRAIL_STEP 0.025

typedef struct {
    GskRenderNode *picture; /* around the origin */
    graphene_point_t from;
    graphene_point_t to;
    gint64 start;
    int duration_ms;
} Flight;

struct _LlkFlights {
    GtkWidget parent_instance;
    GArray *flights;
    guint tick_callback;
};

G_DEFINE_FINAL_TYPE(LlkFlights, llk_flights, GTK_TYPE_WIDGET)

static double get_radius(LlkFlights *self)
{
    return round(RADIUS_EMS * llk_widget_get_font_pixels(GTK_WIDGET(self)));
}

static double get_progress(const Flight *flight)
{
    return (double)(g_get_monotonic_time() - flight->start) / G_TIME_SPAN_MILLISECOND /
           flight->duration_ms;
}

/* Thrown in an arc that bends towards the middle of the page, where it cannot be missed. */
static graphene_point_t locate(LlkFlights *self, const Flight *flight, double progress)
{
    const double way = adw_easing_ease(ADW_EASE_IN_OUT_SINE, progress);
    const graphene_point_t middle = {(float)gtk_widget_get_width(GTK_WIDGET(self)) / 2, 0};
    graphene_point_t point;

    graphene_point_interpolate(&flight->from, &flight->to, way, &point);
    graphene_point_interpolate(&point, &middle, ARC_SHARE * sin(G_PI * way), &point);
    return GRAPHENE_POINT_INIT(roundf(point.x), roundf(point.y));
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
    LlkFlights *self = LLK_FLIGHTS(widget);

    for (guint i = self->flights->len; i > 0; i--)
        if (get_progress(&g_array_index(self->flights, Flight, i - 1)) >= 1)
            g_array_remove_index(self->flights, i - 1);
    gtk_widget_queue_draw(widget);
    if (self->flights->len > 0)
        return G_SOURCE_CONTINUE;
    self->tick_callback = 0;
    return G_SOURCE_REMOVE;
}

static GskRenderNode *paint_missile(const char *picture, double radius)
{
    const float reach = (float)radius + 2;
    GskRenderNode *node =
        gsk_cairo_node_new(&GRAPHENE_RECT_INIT(-reach, -reach, 2 * reach, 2 * reach));
    cairo_t *cr = gsk_cairo_node_get_draw_context(node);

    llk_paint_star(cr, radius, 2, (LlkStarShape){12, 0.78, RIM_COLOR, 1});
    cairo_arc(cr, 0, 0, 0.62 * radius, 0, 2 * G_PI);
    llk_paint_color(cr, CORE_COLOR, 1);
    cairo_fill(cr);
    cairo_translate(cr, -radius / 2, -radius / 2);
    llk_svg_paint(cr, picture, radius, radius, NULL);
    cairo_destroy(cr);
    return node;
}

static gboolean find_centre(LlkFlights *self, GtkWidget *widget, graphene_point_t *centre)
{
    graphene_rect_t box;

    if (widget == NULL || !gtk_widget_get_mapped(widget) ||
        !gtk_widget_compute_bounds(widget, GTK_WIDGET(self), &box))
        return FALSE;
    graphene_rect_get_center(&box, centre);
    return TRUE;
}

void llk_flights_launch(LlkFlights *self, const char *picture, GtkWidget *from, GtkWidget *to,
                        int duration_ms)
{
    g_return_if_fail(LLK_IS_FLIGHTS(self));

    Flight flight = {.start = g_get_monotonic_time(), .duration_ms = duration_ms};

    if (!llk_animations_enabled(GTK_WIDGET(self)) || !find_centre(self, from, &flight.from) ||
        !find_centre(self, to, &flight.to))
        return;
    flight.picture = llk_flatten(GTK_WIDGET(self), paint_missile(picture, get_radius(self)));
    g_array_append_val(self->flights, flight);
    if (self->tick_callback == 0)
        self->tick_callback = gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL);
}

void llk_flights_clear(LlkFlights *self)
{
    g_array_set_size(self->flights, 0);
}

static void draw_dot(GtkSnapshot *snapshot, graphene_point_t centre, float radius, LlkColor color)
{
    const graphene_rect_t box =
        GRAPHENE_RECT_INIT(centre.x - radius, centre.y - radius, 2 * radius, 2 * radius);
    const GdkRGBA rgba = llk_color_to_rgba(color, 1);
    GskRoundedRect dot;

    gtk_snapshot_push_rounded_clip(snapshot, gsk_rounded_rect_init_from_rect(&dot, &box, radius));
    gtk_snapshot_append_color(snapshot, &rgba, &box);
    gtk_snapshot_pop(snapshot);
}

static void llk_flights_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    LlkFlights *self = LLK_FLIGHTS(widget);

    for (guint i = 0; i < self->flights->len; i++) {
        const Flight *flight = &g_array_index(self->flights, Flight, i);
        const double progress = MIN(get_progress(flight), 1);
        const graphene_point_t head = locate(self, flight, progress);

        for (int dot = 1; dot <= TRAIL_DOTS && progress > dot * TRAIL_STEP; dot++)
            draw_dot(snapshot, locate(self, flight, progress - dot * TRAIL_STEP),
                     (float)(get_radius(self) * 0.035 * (TRAIL_DOTS + 2 - dot)),
                     dot % 2 == 0 ? RIM_COLOR : BLAST_COLOR);
        gtk_snapshot_save(snapshot);
        gtk_snapshot_translate(snapshot, &head);
        gtk_snapshot_append_node(snapshot, flight->picture);
        gtk_snapshot_restore(snapshot);
    }
}

static void clear_flight(gpointer flight)
{
    gsk_render_node_unref(((Flight *)flight)->picture);
}

static void llk_flights_finalize(GObject *object)
{
    g_array_unref(LLK_FLIGHTS(object)->flights);
    G_OBJECT_CLASS(llk_flights_parent_class)->finalize(object);
}

static void llk_flights_class_init(LlkFlightsClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_flights_finalize;
    GTK_WIDGET_CLASS(klass)->snapshot = llk_flights_snapshot;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void llk_flights_init(LlkFlights *self)
{
    self->flights = g_array_new(FALSE, FALSE, sizeof(Flight));
    g_array_set_clear_func(self->flights, clear_flight);
    gtk_widget_set_can_target(GTK_WIDGET(self), FALSE);
}
