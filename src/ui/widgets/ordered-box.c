#include "ui/widgets/ordered-box.h"

G_DEFINE_TYPE(LlkOrderedBox, llk_ordered_box, GTK_TYPE_BOX)

static gboolean llk_ordered_box_focus(GtkWidget *widget, GtkDirectionType direction)
{
    const gboolean forward = direction == GTK_DIR_TAB_FORWARD;
    GtkWidget *child = gtk_widget_get_focus_child(widget);

    if (!forward && direction != GTK_DIR_TAB_BACKWARD)
        return GTK_WIDGET_CLASS(llk_ordered_box_parent_class)->focus(widget, direction);
    if (child == NULL)
        child = forward ? gtk_widget_get_first_child(widget) : gtk_widget_get_last_child(widget);
    while (child != NULL && !gtk_widget_child_focus(child, direction))
        child = forward ? gtk_widget_get_next_sibling(child) : gtk_widget_get_prev_sibling(child);
    return child != NULL;
}

static void llk_ordered_box_class_init(LlkOrderedBoxClass *klass)
{
    GTK_WIDGET_CLASS(klass)->focus = llk_ordered_box_focus;
}

static void llk_ordered_box_init(LlkOrderedBox *self)
{
}
