#include "ui/map/trail.h"

#include <adwaita.h>
#include <math.h>

#include "ui/art/scenery.h"
#include "ui/kit/shorthand.h"
#include "ui/map/paint-map.h"

#define MIN_WIDTH 320
#define CARD_EMS 7.5     /* not a least width in the style, since two cards must fit a row */
#define SIGN_OVERHANG 36 /* how much wider than the cards a sign may be */
#define FOCUS_MARGIN 44

struct _LlkTrail {
    GtkWidget parent_instance;
    GtkAdjustment *adjustment;
    GPtrArray *sceneries; /* by chapter */
    GPtrArray *widgets;   /* signs and cards, by stop */
    GArray *stops;
    GtkWidget *traveller;
    int traveller_stop;
    int last_walked;
    LlkRouteSize size;
    gboolean allocating;
};

enum {
    PROP_HADJUSTMENT = 1,
    PROP_VADJUSTMENT,
    PROP_HSCROLL_POLICY,
    PROP_VSCROLL_POLICY
};

G_DEFINE_FINAL_TYPE_WITH_CODE(LlkTrail, llk_trail, GTK_TYPE_WIDGET,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

static LlkStop *get_stop(LlkTrail *self, int index)
{
    return &g_array_index(self->stops, LlkStop, index);
}

static int count_stops(LlkTrail *self)
{
    return (int)self->stops->len;
}

static gboolean is_sign(LlkTrail *self, int index)
{
    return index == 0 || get_stop(self, index - 1)->chapter != get_stop(self, index)->chapter;
}

static gboolean has_scenes(void)
{
    return !adw_style_manager_get_high_contrast(adw_style_manager_get_default());
}

static void add_stop(LlkTrail *self, GtkWidget *widget, gboolean open)
{
    const LlkStop stop = {.chapter = (int)self->sceneries->len - 1, .open = open};

    g_array_append_val(self->stops, stop);
    g_ptr_array_add(self->widgets, widget);
    gtk_widget_set_parent(widget, GTK_WIDGET(self));
}

void llk_trail_add_chapter(LlkTrail *self, GtkWidget *sign, gboolean reached)
{
    LlkScenery *scenery = g_object_new(LLK_TYPE_SCENERY, NULL);

    llk_scenery_set_look(scenery, reached ? LLK_SCENE_LOOK_WHOLE : LLK_SCENE_LOOK_MISTY);
    gtk_widget_set_parent(GTK_WIDGET(scenery), GTK_WIDGET(self));
    g_ptr_array_add(self->sceneries, scenery);
    add_stop(self, sign, FALSE);
}

void llk_trail_add_card(LlkTrail *self, GtkWidget *card)
{
    if (gtk_widget_get_sensitive(card))
        self->last_walked = count_stops(self);
    add_stop(self, card, gtk_widget_get_sensitive(card));
}

void llk_trail_add_traveller(LlkTrail *self, GtkWidget *traveller)
{
    self->traveller = traveller;
    self->traveller_stop = count_stops(self) - 1;
    gtk_widget_set_parent(traveller, GTK_WIDGET(self));
}

static int measure(GtkWidget *widget, GtkOrientation orientation, int for_size)
{
    int natural = 0;

    gtk_widget_measure(widget, orientation, for_size, NULL, &natural, NULL, NULL);
    return natural;
}

static LlkRouteSize measure_cards(LlkTrail *self, int width)
{
    LlkRouteSize size = {width, (int)(CARD_EMS * llk_widget_get_font_pixels(GTK_WIDGET(self))), 1};

    for (int i = 0; i < count_stops(self); i++) {
        if (!is_sign(self, i))
            size.card_width = MAX(size.card_width,
                                  measure(self->widgets->pdata[i], GTK_ORIENTATION_HORIZONTAL, -1));
    }
    size.card_width = MIN(size.card_width, llk_route_max_card_width(MAX(width, MIN_WIDTH)));
    for (int i = 0; i < count_stops(self); i++) {
        if (!is_sign(self, i))
            size.card_height =
                MAX(size.card_height,
                    measure(self->widgets->pdata[i], GTK_ORIENTATION_VERTICAL, size.card_width));
    }
    return size;
}

/* The traveller, but with none of the chapter before, whose animal would be cut in half. */
static double find_first_middle(LlkTrail *self, int height)
{
    const LlkStop *stop = get_stop(self, self->traveller_stop);

    return MAX(stop->y, stop->chapter_top + height / 2.0);
}

/* After the first layout, the middle stays where it was. */
static void configure_scrolling(LlkTrail *self, int height, gboolean first)
{
    GtkAdjustment *adjustment = self->adjustment;
    const double length = MAX(get_stop(self, count_stops(self) - 1)->chapter_bottom, height);
    const double middle = first ? find_first_middle(self, height)
                                : (gtk_adjustment_get_value(adjustment) +
                                   gtk_adjustment_get_page_size(adjustment) / 2) *
                                      length / MAX(gtk_adjustment_get_upper(adjustment), 1);

    if (length == gtk_adjustment_get_upper(adjustment) &&
        height == gtk_adjustment_get_page_size(adjustment))
        return;
    self->allocating = TRUE;
    gtk_adjustment_configure(adjustment, middle - height / 2.0, 0, length, height / 10.0,
                             height * 0.9, height);
    self->allocating = FALSE;
}

static int get_offset(LlkTrail *self)
{
    return (int)round(gtk_adjustment_get_value(self->adjustment));
}

static GtkAllocation place(GtkWidget *widget, double x, double y, int width)
{
    const int height = measure(widget, GTK_ORIENTATION_VERTICAL, width);
    const GtkAllocation box = {(int)x - width / 2, (int)y - height / 2, width, height};

    gtk_widget_size_allocate(widget, &box, -1);
    return box;
}

/* Only the scenes within a screen of the view are painted and kept. */
static void place_scenery(LlkTrail *self, const LlkStop *stop, int height)
{
    const GtkAllocation box = {0, (int)stop->chapter_top - get_offset(self), self->size.width,
                               (int)(stop->chapter_bottom - stop->chapter_top)};
    const gboolean shown = box.y + box.height > -height && box.y < 2 * height && has_scenes();
    GtkWidget *scenery = self->sceneries->pdata[stop->chapter];

    measure(scenery, GTK_ORIENTATION_VERTICAL, -1);
    gtk_widget_size_allocate(scenery, &box, -1);
    llk_scenery_set_scene(LLK_SCENERY(scenery),
                          shown ? llk_scene_for_stage(stop->chapter) : LLK_SCENE_PLAIN);
}

static void llk_trail_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    LlkTrail *self = LLK_TRAIL(widget);
    const gboolean first = self->size.width == 0;

    self->size = measure_cards(self, width);
    llk_route_lay_out(self->stops, self->size);
    configure_scrolling(self, height, first);

    for (int i = 0; i < count_stops(self); i++) {
        const LlkStop *stop = get_stop(self, i);
        const GtkAllocation box =
            place(self->widgets->pdata[i], stop->x, stop->y - get_offset(self),
                  self->size.card_width + (is_sign(self, i) ? SIGN_OVERHANG : 0));

        if (is_sign(self, i))
            place_scenery(self, stop, height);
        if (self->traveller != NULL && i == self->traveller_stop)
            place(self->traveller, box.x + 4, box.y - 2,
                  measure(self->traveller, GTK_ORIENTATION_HORIZONTAL, -1));
    }
}

static void llk_trail_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                              int *minimum, int *natural, int *minimum_baseline,
                              int *natural_baseline)
{
    *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? MIN_WIDTH : 0;
}

static gboolean is_in_view(LlkTrail *self, double top, double bottom)
{
    return bottom > get_offset(self) &&
           top < get_offset(self) + gtk_widget_get_height(GTK_WIDGET(self));
}

static void append_clouds_and_path(LlkTrail *self, GtkSnapshot *snapshot)
{
    const double reach = self->size.card_height;

    gtk_snapshot_save(snapshot);
    gtk_snapshot_translate(snapshot, &GRAPHENE_POINT_INIT(0, (float)-get_offset(self)));
    for (int i = 1; i < count_stops(self); i++) {
        const LlkStop *from = get_stop(self, i - 1);
        const LlkStop *to = get_stop(self, i);

        if (is_sign(self, i) && has_scenes() &&
            is_in_view(self, to->chapter_top - LLK_CLOUDS_REACH,
                       to->chapter_top + LLK_CLOUDS_REACH))
            llk_map_append_clouds(snapshot, self->size.width, to->chapter_top);
        if (is_in_view(self, from->y - reach, to->y + reach))
            llk_map_append_path(snapshot, from, to, self->size, i <= self->last_walked);
    }
    gtk_snapshot_restore(snapshot);
}

/* Leaves out what is out of view, as the software renderer would go through all of it. */
static void llk_trail_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    LlkTrail *self = LLK_TRAIL(widget);
    const double reach = self->size.card_height;

    for (int i = 0; i < count_stops(self); i++) {
        const LlkStop *stop = get_stop(self, i);

        if (is_sign(self, i) && is_in_view(self, stop->chapter_top, stop->chapter_bottom))
            gtk_widget_snapshot_child(widget, self->sceneries->pdata[stop->chapter], snapshot);
    }
    append_clouds_and_path(self, snapshot);
    for (int i = 0; i < count_stops(self); i++) {
        if (is_in_view(self, get_stop(self, i)->y - reach, get_stop(self, i)->y + reach))
            gtk_widget_snapshot_child(widget, self->widgets->pdata[i], snapshot);
    }
    if (self->traveller != NULL)
        gtk_widget_snapshot_child(widget, self->traveller, snapshot);
}

/* Only Tab leads out of the map. */
static gboolean llk_trail_focus(GtkWidget *widget, GtkDirectionType direction)
{
    LlkTrail *self = LLK_TRAIL(widget);
    guint from = 0;
    int to = -1;

    if (g_ptr_array_find(self->widgets, gtk_widget_get_focus_child(widget), &from))
        to = llk_route_find_neighbor(self->stops, (int)from, direction);
    else
        to = direction == GTK_DIR_TAB_BACKWARD
                 ? self->last_walked
                 : llk_route_find_neighbor(self->stops, 0, GTK_DIR_TAB_FORWARD);
    if (to >= 0)
        return gtk_widget_grab_focus(self->widgets->pdata[to]);
    return direction != GTK_DIR_TAB_FORWARD && direction != GTK_DIR_TAB_BACKWARD;
}

static void llk_trail_set_focus_child(GtkWidget *widget, GtkWidget *child)
{
    LlkTrail *self = LLK_TRAIL(widget);
    const double reach = self->size.card_height / 2.0 + FOCUS_MARGIN;
    guint index = 0;

    GTK_WIDGET_CLASS(llk_trail_parent_class)->set_focus_child(widget, child);
    if (self->size.width > 0 && g_ptr_array_find(self->widgets, child, &index))
        gtk_adjustment_clamp_page(self->adjustment, get_stop(self, (int)index)->y - reach,
                                  get_stop(self, (int)index)->y + reach);
}

static void on_view_changed(LlkTrail *self)
{
    if (self->allocating)
        return;
    gtk_widget_queue_allocate(GTK_WIDGET(self));
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void set_adjustment(LlkTrail *self, GtkAdjustment *adjustment)
{
    if (self->adjustment != NULL)
        g_signal_handlers_disconnect_by_func(self->adjustment, on_view_changed, self);
    g_clear_object(&self->adjustment);
    self->adjustment =
        g_object_ref_sink(adjustment != NULL ? adjustment : gtk_adjustment_new(0, 0, 0, 0, 0, 0));
    g_signal_connect_object(self->adjustment, "value-changed", G_CALLBACK(on_view_changed), self,
                            G_CONNECT_SWAPPED);
}

/* It scrolls only up and down. */
static void llk_trail_set_property(GObject *object, guint id, const GValue *value,
                                   GParamSpec *property)
{
    if (id == PROP_VADJUSTMENT)
        set_adjustment(LLK_TRAIL(object), g_value_get_object(value));
}

static void llk_trail_get_property(GObject *object, guint id, GValue *value, GParamSpec *property)
{
    if (id == PROP_VADJUSTMENT)
        g_value_set_object(value, LLK_TRAIL(object)->adjustment);
    else
        g_param_value_set_default(property, value);
}

static void llk_trail_dispose(GObject *object)
{
    llk_widget_unparent_children(GTK_WIDGET(object));
    G_OBJECT_CLASS(llk_trail_parent_class)->dispose(object);
}

static void llk_trail_finalize(GObject *object)
{
    LlkTrail *self = LLK_TRAIL(object);

    g_object_unref(self->adjustment);
    g_ptr_array_unref(self->sceneries);
    g_ptr_array_unref(self->widgets);
    g_array_unref(self->stops);
    G_OBJECT_CLASS(llk_trail_parent_class)->finalize(object);
}

static void llk_trail_class_init(LlkTrailClass *klass)
{
    GObjectClass *object_class = G_OBJECT_CLASS(klass);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    object_class->set_property = llk_trail_set_property;
    object_class->get_property = llk_trail_get_property;
    object_class->dispose = llk_trail_dispose;
    object_class->finalize = llk_trail_finalize;
    widget_class->measure = llk_trail_measure;
    widget_class->size_allocate = llk_trail_size_allocate;
    widget_class->snapshot = llk_trail_snapshot;
    widget_class->focus = llk_trail_focus;
    widget_class->set_focus_child = llk_trail_set_focus_child;
    g_object_class_override_property(object_class, PROP_HADJUSTMENT, "hadjustment");
    g_object_class_override_property(object_class, PROP_VADJUSTMENT, "vadjustment");
    g_object_class_override_property(object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
    g_object_class_override_property(object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
    gtk_widget_class_set_css_name(widget_class, "trail");
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void llk_trail_init(LlkTrail *self)
{
    self->sceneries = g_ptr_array_new();
    self->widgets = g_ptr_array_new();
    self->stops = g_array_new(FALSE, FALSE, sizeof(LlkStop));
    gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
    g_signal_connect_object(adw_style_manager_get_default(), "notify", G_CALLBACK(on_view_changed),
                            self, G_CONNECT_SWAPPED);
}
