#include "ui/kit/shorthand.h"

static GtkWidget *styled(GtkWidget *widget, const char *style)
{
    g_auto(GStrv) classes = g_strsplit(style != NULL ? style : "", " ", -1);

    for (int i = 0; classes[i] != NULL; i++)
        gtk_widget_add_css_class(widget, classes[i]);
    return widget;
}

GtkWidget *llk_box_new(GtkOrientation orientation, int spacing, const char *style)
{
    return styled(gtk_box_new(orientation, spacing), style);
}

GtkWidget *llk_label_new(const char *text, const char *style)
{
    return styled(gtk_label_new(text), style);
}

GtkWidget *llk_paragraph_new(const char *text, const char *style)
{
    GtkWidget *label = llk_label_new(text, style);

    g_object_set(label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "justify",
                 GTK_JUSTIFY_CENTER, NULL);
    return label;
}

/* Without a role, a current GTK would drop any name that it is given. */
GtkWidget *llk_scroller_new(GtkWidget *child)
{
    return g_object_new(
        GTK_TYPE_SCROLLED_WINDOW, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, "hscrollbar-policy",
        GTK_POLICY_NEVER, "child",
        g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", child, NULL), NULL);
}

GtkWidget *llk_box_add(GtkWidget *box, GtkWidget *child)
{
    gtk_box_append(GTK_BOX(box), child);
    return child;
}

void llk_grid_place(gpointer child, LlkGridArea area)
{
    GtkLayoutManager *layout = gtk_widget_get_layout_manager(gtk_widget_get_parent(child));

    g_object_set(gtk_layout_manager_get_layout_child(layout, child), "column", area.column, "row",
                 area.row, "column-span", area.width, "row-span", area.height, NULL);
}

void llk_label_update(GtkWidget *label, const char *text)
{
    if (!g_str_equal(gtk_label_get_text(GTK_LABEL(label)), text))
        gtk_label_set_text(GTK_LABEL(label), text);
}

double llk_widget_get_font_pixels(GtkWidget *widget)
{
    return pango_units_to_double(pango_font_description_get_size(
        pango_context_get_font_description(gtk_widget_get_pango_context(widget))));
}

void llk_widget_set_style(GtkWidget *widget, const char *css_class, gboolean present)
{
    if (present)
        gtk_widget_add_css_class(widget, css_class);
    else
        gtk_widget_remove_css_class(widget, css_class);
}

void llk_widget_set_accessible_label(GtkWidget *widget, const char *accessible_name)
{
    /* Older GTK would say both. */
    gtk_accessible_reset_relation(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   accessible_name, -1);
}

const char *llk_widget_get_accessible_description(GtkWidget *widget)
{
    return g_object_get_data(G_OBJECT(widget), "llk-description");
}

void llk_widget_set_accessible_description(GtkWidget *widget, const char *description)
{
    g_object_set_data_full(G_OBJECT(widget), "llk-description", g_strdup(description), g_free);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   description, -1);
}

void llk_widget_set_accessible_key(GtkWidget *widget, const char *key)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_KEY_SHORTCUTS,
                                   key, -1);
}

void llk_widget_drop_focus(GtkWidget *widget)
{
    if (gtk_widget_get_focus_child(widget) != NULL && gtk_widget_get_root(widget) != NULL)
        gtk_root_set_focus(gtk_widget_get_root(widget), NULL);
}

void llk_widget_unparent_children(GtkWidget *widget)
{
    while (gtk_widget_get_first_child(widget) != NULL)
        gtk_widget_unparent(gtk_widget_get_first_child(widget));
}

static void apply_theme(GtkWidget *window)
{
    AdwStyleManager *styles = adw_style_manager_get_default();

    llk_widget_set_style(window, "dark", adw_style_manager_get_dark(styles));
    llk_widget_set_style(window, "contrast", adw_style_manager_get_high_contrast(styles));
}

void llk_widget_follow_theme(GtkWidget *window)
{
    g_signal_connect_object(adw_style_manager_get_default(), "notify", G_CALLBACK(apply_theme),
                            window, G_CONNECT_SWAPPED);
    apply_theme(window);
}
