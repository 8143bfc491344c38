#include "ui/compat.h"

#if GTK_CHECK_VERSION(4, 14, 0)

/* GTK drops the words of a widget that no screen reader has visited yet. The window always has. */
void llk_announce(GtkWindow *window, const char *text)
{
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    gtk_accessible_announce(GTK_ACCESSIBLE(window), text,
                            GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
    G_GNUC_END_IGNORE_DEPRECATIONS
}

#else

/* Screen readers speak a new description of the focused widget. It is withdrawn when the focus
 * leaves, or it would be read again on the way back. */
static void withdraw_description(GtkWidget *widget)
{
    g_signal_handlers_disconnect_by_func(widget, withdraw_description, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "",
                                   -1);
}

void llk_announce(GtkWindow *window, const char *text)
{
    GtkWidget *focus = gtk_window_get_focus(window);

    if (focus == NULL)
        focus = GTK_WIDGET(window);
    withdraw_description(focus);
    gtk_accessible_update_property(GTK_ACCESSIBLE(focus), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                   -1);
    g_signal_connect(focus, "notify::has-focus", G_CALLBACK(withdraw_description), NULL);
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
    gtk_tooltip_set_custom(tooltip, gtk_label_new(gtk_widget_get_tooltip_text(widget)));
    return TRUE;
}

void llk_widget_set_tooltip(GtkWidget *widget, const char *text)
{
    if (gtk_widget_get_tooltip_text(widget) == NULL)
        g_signal_connect(widget, "query-tooltip", G_CALLBACK(on_query_tooltip), NULL);
    gtk_widget_set_tooltip_text(widget, text);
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
