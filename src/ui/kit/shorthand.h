#pragma once

#include <adwaita.h>

/* Shorthand for building plain widgets. All text is plain, never markup. */

/* `style` is CSS classes separated by spaces, or NULL. */
GtkWidget *llk_box_new(GtkOrientation orientation, int spacing, const char *style);
GtkWidget *llk_label_new(const char *text, const char *style);
GtkWidget *llk_paragraph_new(const char *text, const char *style); /* wraps, centred */
GtkWidget *llk_scroller_new(GtkWidget *child); /* up and down, following the focus */

/* Appends, and returns the child. */
GtkWidget *llk_box_add(GtkWidget *box, GtkWidget *child);

typedef struct {
    int column;
    int row;
    int width;
    int height;
} LlkGridArea;

/* Moves a child of a GtkGrid. */
void llk_grid_place(gpointer child, LlkGridArea area);

/* Skips text that is already there, which would be laid out again. */
void llk_label_update(GtkWidget *label, const char *text);

double llk_widget_get_font_pixels(GtkWidget *widget);
void llk_widget_set_style(GtkWidget *widget, const char *css_class, gboolean present);
void llk_widget_set_accessible_label(GtkWidget *widget, const char *accessible_name);
void llk_widget_set_accessible_description(GtkWidget *widget, const char *description);
const char *llk_widget_get_accessible_description(GtkWidget *widget); /* as set above, or NULL */
void llk_widget_set_accessible_key(GtkWidget *widget, const char *key);
void llk_widget_unparent_children(GtkWidget *widget);

/* Keeps the classes "dark" and "contrast" on a window, as the old stack's CSS cannot ask. */
void llk_widget_follow_theme(GtkWidget *window);

/* If it is inside. Call it before the widget goes, or GTK moves the focus by itself, later. */
void llk_widget_drop_focus(GtkWidget *widget);
