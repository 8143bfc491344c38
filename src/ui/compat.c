#include "ui/compat.h"

#if GTK_CHECK_VERSION(4, 14, 0)

void llk_announce(GtkWidget *widget, const char *text)
{
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    gtk_accessible_announce(GTK_ACCESSIBLE(widget), text,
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

void llk_announce(GtkWidget *widget, const char *text)
{
    GtkRoot *root = gtk_widget_get_root(widget);
    GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;

    if (focus == NULL)
        focus = widget;
    withdraw_description(focus);
    gtk_accessible_update_property(GTK_ACCESSIBLE(focus), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                   -1);
    g_signal_connect(focus, "notify::has-focus", G_CALLBACK(withdraw_description), NULL);
}

#endif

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
