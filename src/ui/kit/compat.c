#include "ui/kit/compat.h"

#include "ui/kit/shorthand.h"

#define TOOLTIP_KEY "llk-tooltip"

#if GTK_CHECK_VERSION(4, 14, 0)

/* GTK drops the words of a widget that no screen reader has visited yet. The window always has. */
void llk_announce(GtkWindow *window, const char *text)
{
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    gtk_accessible_announce(GTK_ACCESSIBLE(window), text,
                            GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
    G_GNUC_END_IGNORE_DEPRECATIONS
}

void llk_window_mend_names(GtkWindow *window)
{
}

static gboolean name_menu_item(GSignalInvocationHint *hint, guint n_values, const GValue *values,
                               gpointer unused)
{
    GtkWidget *widget = g_value_get_object(&values[0]);
    g_autofree char *text = NULL;

    /* The class of a menu's items is private. */
    if (g_str_equal(G_OBJECT_TYPE_NAME(widget), "GtkModelButton")) {
        g_object_get(widget, "text", &text, NULL);
        llk_widget_set_accessible_label(widget, text);
    }
    return TRUE;
}

/* A hook also reaches the menus that GTK makes by itself, such as a text field's. */
void llk_mend_menu_names(void)
{
    g_autoptr(GTypeClass) widget_class = g_type_class_ref(GTK_TYPE_WIDGET);

    g_signal_add_emission_hook(g_signal_lookup("map", GTK_TYPE_WIDGET), 0, name_menu_item, NULL,
                               NULL);
}

#else

static void lend_description(GtkWidget *widget, const char *text)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   text, -1);
}

static void restore_description(GtkWidget *widget)
{
    const char *own = llk_widget_get_accessible_description(widget);

    g_signal_handlers_disconnect_by_func(widget, restore_description, NULL);
    if (own != NULL)
        lend_description(widget, own);
}

/* Screen readers speak a new description of the focused widget, and take its text from the event.
 * It is withdrawn at once, or one that lags would also read it with the widget. The widget's own
 * returns when the focus has left, since it would be spoken too. */
void llk_announce(GtkWindow *window, const char *text)
{
    GtkWidget *focus = gtk_window_get_focus(window);

    if (focus == NULL)
        focus = GTK_WIDGET(window);
    lend_description(focus, text);
    lend_description(focus, "");
    g_signal_handlers_disconnect_by_func(focus, restore_description, NULL);
    g_signal_connect(focus, "notify::has-focus", G_CALLBACK(restore_description), NULL);
}

/* GTK has no other way to ask what an accessible has. */
static gboolean is_list_without_label(GtkWidget *widget)
{
    return (GTK_IS_LIST_BOX(widget) || GTK_IS_LIST_VIEW(widget) || GTK_IS_FLOW_BOX(widget) ||
            GTK_IS_FLOW_BOX_CHILD(widget)) &&
           !gtk_test_accessible_has_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL);
}

static void mend_names(GtkWidget *widget)
{
    GtkWidget *label = GTK_IS_BUTTON(widget) ? gtk_button_get_child(GTK_BUTTON(widget)) : NULL;

    if (is_list_without_label(widget))
        gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, "",
                                       -1);
    else if (GTK_IS_LABEL(label) && gtk_label_get_use_underline(GTK_LABEL(label)))
        llk_widget_set_accessible_label(widget, gtk_label_get_text(GTK_LABEL(label)));
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        mend_names(child);
}

void llk_window_mend_names(GtkWindow *window)
{
    g_signal_connect(window, "realize", G_CALLBACK(mend_names), NULL);
}

void llk_mend_menu_names(void)
{
}

#endif

gboolean llk_has_announcements(void)
{
    return GTK_CHECK_VERSION(4, 14, 0);
}

gboolean llk_toggles_are_spoken(void)
{
    return GTK_CHECK_VERSION(4, 14, 0);
}

static gboolean on_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keyboard,
                                 GtkTooltip *tooltip)
{
    gtk_tooltip_set_custom(tooltip,
                           gtk_label_new(g_object_get_data(G_OBJECT(widget), TOOLTIP_KEY)));
    return TRUE;
}

void llk_widget_set_tooltip(GtkWidget *widget, const char *text)
{
    const char *before = g_object_get_data(G_OBJECT(widget), TOOLTIP_KEY);

    if (g_strcmp0(before, text) == 0)
        return;
    if (before == NULL)
        g_signal_connect(widget, "query-tooltip", G_CALLBACK(on_query_tooltip), NULL);
    g_object_set_data_full(G_OBJECT(widget), TOOLTIP_KEY, g_strdup(text), g_free);
    gtk_widget_set_has_tooltip(widget, TRUE);
    if (gtk_widget_get_state_flags(widget) & GTK_STATE_FLAG_PRELIGHT)
        gtk_widget_trigger_tooltip_query(widget);
}

gboolean llk_animations_enabled(GtkWidget *widget)
{
    GtkSettings *settings = gtk_widget_get_settings(widget);
    gboolean enabled = TRUE;
    int reduced_motion = 0;

    g_object_get(settings, "gtk-enable-animations", &enabled, NULL);
#if GTK_CHECK_VERSION(4, 22, 0)
    g_object_get(settings, "gtk-interface-reduced-motion", &reduced_motion, NULL);
#endif
    return enabled && reduced_motion == 0;
}

gboolean llk_toplevel_is_minimized(GdkToplevel *toplevel)
{
    GdkToplevelState out_of_sight = GDK_TOPLEVEL_STATE_MINIMIZED;

#if GTK_CHECK_VERSION(4, 12, 0)
    /* Wayland never says minimised, only this. */
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    out_of_sight |= GDK_TOPLEVEL_STATE_SUSPENDED;
    G_GNUC_END_IGNORE_DEPRECATIONS
#endif
    return (gdk_toplevel_get_state(toplevel) & out_of_sight) != 0;
}
