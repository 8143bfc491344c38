#include "ui/app/daily-mark.h"

#include <glib/gi18n.h>

#include "ui/kit/shorthand.h"

static GtkWidget *mark_new(int streak)
{
    g_autofree char *days = g_strdup_printf("%d", streak);
    GtkWidget *mark = g_object_new(GTK_TYPE_BOX, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START,
                                   "can-target", FALSE, NULL);

    gtk_widget_add_css_class(mark, "daily-mark");
    if (streak == 0)
        return mark;
    gtk_widget_add_css_class(mark, "streak");
    /* The button's description says it in words. */
    llk_box_add(mark, g_object_new(GTK_TYPE_IMAGE, "icon-name", "llk-streak-symbolic",
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    llk_box_add(mark, g_object_new(GTK_TYPE_LABEL, "label", days, "accessible-role",
                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    return mark;
}

void llk_daily_mark_set(GtkOverlay *overlay, gboolean is_waiting, int streak)
{
    GtkWidget *old = gtk_widget_get_next_sibling(gtk_overlay_get_child(overlay));

    if (old != NULL)
        gtk_overlay_remove_overlay(overlay, old);
    if (is_waiting)
        gtk_overlay_add_overlay(overlay, mark_new(streak));
}

char *llk_daily_mark_describe(int streak)
{
    if (streak == 0)
        return g_strdup(_("Today’s board is waiting."));
    return g_strdup_printf(_("Today’s board is waiting.\nClear it to keep your %d-day streak."),
                           streak);
}
