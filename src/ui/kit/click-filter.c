#include "ui/kit/click-filter.h"

#include <adwaita.h>

#define ALLOWED_KEY "llk-double-click-allowed"

typedef struct {
    gconstpointer surface; /* only compared; NULL when no second press is expected */
    guint32 time;
    double x;
    double y;
    gboolean counts_once;
} Press;

/* One for all windows, since the first press may close its own. */
static Press first;
static gboolean is_held; /* by the events so far */
static struct {
    gboolean is_down;
    const GdkEventSequence *finger; /* only compared; NULL for the mouse */
} dropped;

void llk_click_filter_allow_double(GtkWidget *button)
{
    g_object_set_data(G_OBJECT(button), ALLOWED_KEY, button);
}

static gboolean is_switch(GtkWidget *widget)
{
    return GTK_IS_SWITCH(widget) ||
           (ADW_IS_ACTION_ROW(widget) &&
            GTK_IS_SWITCH(adw_action_row_get_activatable_widget(ADW_ACTION_ROW(widget))));
}

/* A dialog's buttons step through numbers and months, or else close it. */
static gboolean counts_once(GtkWidget *native, double x, double y)
{
    double left = 0;
    double top = 0;

    gtk_native_get_surface_transform(GTK_NATIVE(native), &left, &top);
    for (GtkWidget *widget = gtk_widget_pick(native, x - left, y - top, GTK_PICK_DEFAULT);
         widget != NULL; widget = gtk_widget_get_parent(widget)) {
        if (is_switch(widget))
            return TRUE;
        if (GTK_IS_BUTTON(widget))
            return GTK_IS_APPLICATION_WINDOW(native) &&
                   g_object_get_data(G_OBJECT(widget), ALLOWED_KEY) == NULL;
    }
    return FALSE;
}

static int get_setting(const char *name)
{
    int value = 0;

    g_object_get(gtk_settings_get_default(), name, &value, NULL);
    return value;
}

static gboolean is_at_first_press(GdkEvent *event)
{
    const int reach = get_setting("gtk-dnd-drag-threshold");
    double x = 0;
    double y = 0;

    return gdk_event_get_surface(event) == first.surface && gdk_event_get_position(event, &x, &y) &&
           ABS(x - first.x) <= reach && ABS(y - first.y) <= reach;
}

/* Places in two windows cannot be compared, but a mouse that has moved has said so by now. */
static gboolean is_second_press(GdkEvent *event)
{
    if (first.surface == NULL ||
        gdk_event_get_time(event) - first.time > (guint32)get_setting("gtk-double-click-time"))
        return FALSE;
    if (gdk_event_get_surface(event) != first.surface)
        return gdk_event_get_event_type(event) == GDK_BUTTON_PRESS;
    return first.counts_once && is_at_first_press(event);
}

static gboolean on_press(GtkWidget *native, GdkEvent *event)
{
    dropped.is_down = is_second_press(event);
    dropped.finger = gdk_event_get_event_sequence(event);
    if (dropped.is_down) {
        first.surface = NULL;
        return GDK_EVENT_STOP;
    }
    first = (Press){.surface = gdk_event_get_surface(event), .time = gdk_event_get_time(event)};
    gdk_event_get_position(event, &first.x, &first.y);
    first.counts_once = counts_once(native, first.x, first.y);
    return GDK_EVENT_PROPAGATE;
}

/* A dropped press takes its release along, since a list activates a row on a release alone. */
static gboolean on_release(GdkEvent *event)
{
    if (!dropped.is_down || gdk_event_get_event_sequence(event) != dropped.finger)
        return GDK_EVENT_PROPAGATE;
    dropped.is_down = FALSE;
    return GDK_EVENT_STOP;
}

/* After each layout GTK makes up a motion, with no time, from the pointer as it is by then. If that
 * overtakes a release which is still on its way, the button beneath forgets its press. */
static gboolean on_motion(GdkEvent *event)
{
    const gboolean has_button = (gdk_event_get_modifier_state(event) & GDK_BUTTON1_MASK) != 0;

    if (gdk_event_get_time(event) == GDK_CURRENT_TIME)
        return is_held && !has_button ? GDK_EVENT_STOP : GDK_EVENT_PROPAGATE;
    is_held = has_button;
    if (!is_at_first_press(event))
        first.surface = NULL;
    return GDK_EVENT_PROPAGATE;
}

static gboolean on_event(GtkWidget *native, GdkEvent *event)
{
    const GdkEventType type = gdk_event_get_event_type(event);
    const gboolean is_primary = (type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE) &&
                                gdk_button_event_get_button(event) == GDK_BUTTON_PRIMARY;

    if (type == GDK_MOTION_NOTIFY)
        return on_motion(event);
    if (type == GDK_KEY_PRESS)
        first.surface = NULL;
    if (is_primary)
        is_held = type == GDK_BUTTON_PRESS;
    if (type == GDK_TOUCH_END || (is_primary && !is_held))
        return on_release(event);
    /* A window may also hear its popovers' presses, which they judge themselves. */
    if ((type == GDK_TOUCH_BEGIN || (is_primary && is_held)) &&
        gdk_event_get_surface(event) == gtk_native_get_surface(GTK_NATIVE(native)))
        return on_press(native, event);
    return GDK_EVENT_PROPAGATE;
}

void llk_click_filter_attach(GtkWidget *native)
{
    GtkEventController *controller = gtk_event_controller_legacy_new();

    gtk_event_controller_set_propagation_phase(controller, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(controller, "event", G_CALLBACK(on_event), native);
    gtk_widget_add_controller(native, controller);
}
