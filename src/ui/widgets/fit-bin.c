#include "ui/widgets/fit-bin.h"

#define MOST_ZOOM 16
#define N_HALVINGS 9

struct _LlkFitBin {
    AdwBin parent_instance;
    gboolean enlarges;
    gboolean keeps_lines;
};

G_DEFINE_FINAL_TYPE(LlkFitBin, llk_fit_bin, ADW_TYPE_BIN)

static gboolean fits(GtkWidget *child, int width, int height)
{
    int least = 0;
    int wanted = 0;

    gtk_widget_measure(child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &wanted, NULL, NULL);
    if ((LLK_FIT_BIN(gtk_widget_get_parent(child))->keeps_lines ? wanted : least) > width)
        return FALSE;

    int natural = 0;

    gtk_widget_measure(child, GTK_ORIENTATION_VERTICAL, width, NULL, &natural, NULL, NULL);
    return natural <= height;
}

static float find_zoom(GtkWidget *child, int width, int height)
{
    float fitting = 1;
    float too_much = MOST_ZOOM;

    for (int i = 0; i < N_HALVINGS; i++) {
        const float zoom = (fitting + too_much) / 2;

        if (fits(child, (int)((float)width / zoom), (int)((float)height / zoom)))
            fitting = zoom;
        else
            too_much = zoom;
    }
    return fitting;
}

static GtkSizeRequestMode llk_fit_bin_get_request_mode(GtkWidget *widget)
{
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void llk_fit_bin_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                int *minimum, int *natural, int *minimum_baseline,
                                int *natural_baseline)
{
    GtkWidget *child = adw_bin_get_child(ADW_BIN(widget));

    if (child != NULL)
        gtk_widget_measure(child, orientation,
                           orientation == GTK_ORIENTATION_VERTICAL ? for_size : -1, minimum,
                           natural, NULL, NULL);
}

static void llk_fit_bin_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GtkWidget *child = adw_bin_get_child(ADW_BIN(widget));

    if (child == NULL || !gtk_widget_should_layout(child))
        return;

    const float zoom = LLK_FIT_BIN(widget)->enlarges ? find_zoom(child, width, height) : 1;

    gtk_widget_allocate(child, (int)((float)width / zoom), (int)((float)height / zoom), -1,
                        gsk_transform_scale(NULL, zoom, zoom));
}

void llk_fit_bin_keep_lines(LlkFitBin *self)
{
    self->keeps_lines = TRUE;
}

void llk_fit_bin_set_enlarges(LlkFitBin *self, gboolean enlarges)
{
    if (enlarges == self->enlarges)
        return;
    self->enlarges = enlarges;
    gtk_widget_queue_allocate(GTK_WIDGET(self));
}

GtkWidget *llk_fit_bin_new(GtkWidget *child)
{
    return g_object_new(LLK_TYPE_FIT_BIN, "child", child, NULL);
}

static void llk_fit_bin_class_init(LlkFitBinClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    widget_class->get_request_mode = llk_fit_bin_get_request_mode;
    widget_class->measure = llk_fit_bin_measure;
    widget_class->size_allocate = llk_fit_bin_size_allocate;
}

static void llk_fit_bin_init(LlkFitBin *self)
{
    self->enlarges = TRUE;
    gtk_widget_set_layout_manager(GTK_WIDGET(self), NULL);
}
