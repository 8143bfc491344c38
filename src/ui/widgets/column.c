#include "ui/widgets/column.h"

#include "ui/kit/shorthand.h"

struct _LlkColumn {
    GtkWidget parent_instance;
    int ems;
};

G_DEFINE_FINAL_TYPE(LlkColumn, llk_column, GTK_TYPE_WIDGET)

static int get_child_width(GtkWidget *widget, int width)
{
    const int most = (int)(LLK_COLUMN(widget)->ems * llk_widget_get_font_pixels(widget));
    int least = 0;

    gtk_widget_measure(gtk_widget_get_first_child(widget), GTK_ORIENTATION_HORIZONTAL, -1, &least,
                       NULL, NULL, NULL);
    return MAX(least, MIN(width, most));
}

static GtkSizeRequestMode llk_column_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void llk_column_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                               int *minimum, int *natural, int *minimum_baseline,
                               int *natural_baseline)
{
    if (orientation == GTK_ORIENTATION_HORIZONTAL) {
        *minimum = get_child_width(widget, 0);
        *natural = get_child_width(widget, G_MAXINT);
    } else {
        gtk_widget_measure(gtk_widget_get_first_child(widget), orientation,
                           get_child_width(widget, for_size < 0 ? G_MAXINT : for_size), minimum,
                           natural, NULL, NULL);
    }
}

static void llk_column_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    const int child_width = get_child_width(widget, width);

    gtk_widget_size_allocate(gtk_widget_get_first_child(widget),
                             &(GtkAllocation){(width - child_width) / 2, 0, child_width, height},
                             -1);
}

static void llk_column_dispose(GObject *object)
{
    llk_widget_unparent_children(GTK_WIDGET(object));
    G_OBJECT_CLASS(llk_column_parent_class)->dispose(object);
}

static void llk_column_class_init(LlkColumnClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = llk_column_dispose;
    widget_class->get_request_mode = llk_column_get_request_mode;
    widget_class->measure = llk_column_measure;
    widget_class->size_allocate = llk_column_size_allocate;
}

static void llk_column_init(LlkColumn *self)
{
}

GtkWidget *llk_column_new(GtkWidget *child, int ems)
{
    LlkColumn *self = g_object_new(LLK_TYPE_COLUMN, NULL);

    self->ems = ems;
    gtk_widget_set_parent(child, GTK_WIDGET(self));
    return GTK_WIDGET(self);
}
