#include "ui/shell/tool.h"

#include <glib/gi18n.h>

#include "ui/kit/catalogue.h"
#include "ui/kit/compat.h"
#include "ui/kit/shorthand.h"

GtkWidget *llk_tool_content_new(const char *icon, const char *label, LlkShell *shell,
                                const char *hidden_by)
{
    GtkWidget *content = llk_box_new(GTK_ORIENTATION_HORIZONTAL, 7, NULL);

    gtk_widget_set_halign(content, GTK_ALIGN_CENTER);
    llk_box_add(content, gtk_image_new_from_icon_name(icon));
    g_object_bind_property(
        shell, hidden_by != NULL ? hidden_by : "wide", llk_box_add(content, gtk_label_new(label)),
        "visible", G_BINDING_SYNC_CREATE | (hidden_by != NULL ? G_BINDING_INVERT_BOOLEAN : 0));
    return content;
}

GtkWidget *llk_tool_set_up(GtkWidget *button, const char *action, LlkShell *shell,
                           const char *hidden_by)
{
    g_autofree char *icon = g_strdup_printf("llk-%s-symbolic", action + strlen("win."));

    gtk_button_set_child(
        GTK_BUTTON(button),
        llk_tool_content_new(icon, _(llk_catalogue_find(action)->title), shell, hidden_by));
    llk_catalogue_attach(action, button);
    return button;
}

GtkWidget *llk_tool_new(GType type, const char *action, const char *icon, const char *label,
                        LlkShell *shell)
{
    GtkWidget *button = g_object_new(type, "action-name", action, "child",
                                     llk_tool_content_new(icon, label, shell, "narrow"), NULL);

    llk_widget_set_tooltip(button, label);
    llk_widget_set_accessible_label(button, label);
    return button;
}
